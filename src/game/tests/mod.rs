//! The rules as pictures. A monster is drawn by its letter, and a capital one is asleep.

mod aiming;
mod beasts;
mod chambers;
mod darkness;
mod duels;
mod explaining;
mod gear;
mod headers;
mod hunt;
mod hunt_floors;
mod hunters;
mod machines;
mod marks;
mod monsters;
mod numbering;
mod previews;
mod random_play;
mod sight;
mod stairs;
mod steps;
mod tasks;
mod teamwork;
mod traits;
mod travel;
mod upgrades;

pub(crate) use random_play::{Palette, brawling_hunt, brawling_in_fog, random_command};

use super::hunt::Wardens;
use super::*;
use crate::content::{Blow, Breed, Find, Kind, Stance, TaskKind, Terrain, Trait};
use crate::game::hunt::{Hunter, Route, Terms, Upgrade, Ware};
use crate::game::rules::{Goal, Mood, Task, TaskProgress};
use crate::grid::{Dir, Grid, Pos};
use crate::map::Map;
use crate::text::Named;

const SIGHT_IN_FOG: i32 = 8;

/// A picture's rows are set apart by white space.
fn drawn(picture: &str) -> Map {
    let rows: Vec<_> = picture.split_whitespace().map(str::as_bytes).collect();
    let glyph = |at: Pos| char::from(rows[at.y as usize][at.x as usize]);
    let glyphs = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, glyph);
    let monster = |at| {
        let is_it = |kind: &&Kind| kind.species().letter == glyphs[at].to_ascii_lowercase();
        Some((Breed::of(*Kind::ALL.iter().find(is_it)?), at))
    };
    let terrain = glyphs.map(|&glyph| Terrain::of_glyph(glyph).unwrap_or(Terrain::Floor));
    let start = glyphs.find(|&glyph| glyph == '@').next().expect("the picture has a player");
    Map { monsters: glyphs.positions().filter_map(monster).collect(), ..Map::bare(terrain, start) }
}

fn start(map: &Map, options: Options) -> Game {
    Game::on_map(map, "test", Options { monsters: Some(0), ..options }).expect("none is added")
}

pub(crate) fn scenario(picture: &str) -> Game {
    start(&drawn(picture), Options::default())
}

/// The first floor of a hunt, with five charges, a long time to last, and no warden for as long.
fn hunt_scenario(hunter: Hunter, picture: &str) -> Game {
    let mut world = scenario(picture).state.world;
    let letters = picture.chars().filter(char::is_ascii_alphabetic);
    for (id, letter) in world.monsters().select(|_| true).into_iter().zip(letters) {
        world.monsters_mut()[id].mood =
            if letter.is_ascii_uppercase() { Mood::Asleep } else { Mood::Awake };
    }
    let hunt = Hunt {
        wardens: Wardens { entrance: world.player().at, due_turn: 1000, count: 0 },
        ..Hunt::new(Terms { hunter, ..Terms::FIRST }, 0, Route::drawn(0), 1)
    };
    *world.rules_mut() = hunt.rules();
    *world.goal_mut() = Goal::Task(Task::new(TaskKind::Stand, 1000, 0, &[]));
    world.player_mut().charges = Some(5);
    Game::new(State { world, mode: Mode::Hunt(hunt) })
}

/// As [`tracking`], but in fog. Every ermine has a key, and the stairs need them all.
pub(crate) fn fog_scenario(picture: &str) -> Game {
    let mut state = tracking(picture).state;
    let world = &mut state.world;
    let ermines = world.monsters().select(|monster| monster.kind == Kind::Ermine);
    for &id in &ermines {
        world.monsters_mut()[id].has_key = true;
    }
    let progress = if ermines.is_empty() { TaskProgress::Done } else { TaskProgress::Open };
    let keys = Task::new(TaskKind::Keys, ermines.len() as u32, 0, &[]);
    *world.goal_mut() = Goal::Task(Task { progress, ..keys });
    *world.knowledge_mut() = Knowledge::new(world.terrain(), Some(SIGHT_IN_FOG));
    Game::new(state)
}

pub(crate) fn tracking(picture: &str) -> Game {
    hunt_scenario(Hunter::Tracker, picture)
}

fn foggy(picture: &str) -> Game {
    start(&drawn(picture), Options { fog: true, ..Options::default() })
}

fn at(x: i32, y: i32) -> Pos {
    Pos::new(x, y)
}

impl Game {
    #[track_caller]
    pub(crate) fn play_all(&mut self, commands: impl IntoIterator<Item = Command>) -> Vec<Event> {
        let mut events = Vec::new();
        for command in commands {
            events.extend(self.play(command).expect("the command is allowed"));
        }
        events
    }

    #[track_caller]
    fn wait(&mut self, turns: usize) -> Vec<Event> {
        self.play_all(vec![Command::Wait; turns])
    }

    #[track_caller]
    fn walk(&mut self, dir: Dir, steps: usize) -> Vec<Event> {
        self.play_all(vec![Command::Step(dir); steps])
    }

    /// Waits up to twenty turns for an event, and returns the turn on which it came.
    fn wait_for(&mut self, is_it: impl Fn(&Event) -> bool) -> Option<u32> {
        let came = (0..20).any(|_| self.wait(1).iter().any(&is_it));
        came.then_some(self.state.world.turn())
    }

    fn with_hearts(mut self, hearts: u32) -> Self {
        self.state.world.player_mut().hearts = hearts;
        self.state.world.player_mut().max_hearts = hearts;
        self
    }

    pub(crate) fn any_command(&self, dice: &mut crate::chance::Dice) -> Command {
        random_command(&self.state.world, dice)
    }

    /// The state of a hunt whose warden comes in at `door` on the first turn.
    pub(crate) fn awaiting_warden(mut self, door: Pos) -> State {
        self.hunt().wardens.due_turn = 1;
        self.hunt().wardens.entrance = door;
        self.state
    }

    /// Gives a trait to each of these monsters, which are counted in reading order.
    fn with_trait(mut self, added: Trait, ids: &[u32]) -> Self {
        let monsters = self.state.world.monsters_mut();
        for id in ids.iter().copied().map(MonsterId) {
            monsters[id].traits = monsters[id].traits.with(added);
        }
        if added == Trait::Twinned {
            monsters.pair_twins();
        }
        self
    }

    fn with_task(mut self, kind: TaskKind, left: u32, spare: u32, sites: &[Pos]) -> Self {
        *self.state.world.goal_mut() = Goal::Task(Task::new(kind, left, spare, sites));
        self
    }

    /// Takes the stairs from wherever the player stands.
    pub(crate) fn skip_floor(&mut self, upgrade: Upgrade) {
        self.hunt().offer = vec![Ware::Upgrade(upgrade)];
        self.play_all([Command::Choose(0)]);
    }

    /// Puts walkable ground under whoever a picture has on a tile.
    fn with_ground(mut self, terrain: Terrain, at: Pos) -> Self {
        self.state.world.set_terrain(at, terrain);
        self
    }

    fn with_find(mut self, find: Find, at: Pos) -> Self {
        self.state.world.finds_mut().push((at, find));
        self
    }

    /// As if it were that floor of the hunt.
    fn at_depth(mut self, depth: u32) -> Self {
        let Hunt { terms, route, wardens, .. } = *self.hunt();
        *self.hunt() = Hunt { wardens, ..Hunt::new(terms, 0, route, depth) };
        *self.state.world.rules_mut() = self.hunt().rules();
        self
    }

    /// The turn on which a monster next dies of that blow, if that is within twenty.
    fn wait_for_a_death(&mut self, blow: Blow) -> Option<u32> {
        self.wait_for(|event| matches!(event, Event::Slain(_, it) if *it == blow))
    }

    fn hearts(&self) -> u32 {
        self.state.world.player().hearts
    }

    fn hunt(&mut self) -> &mut Hunt {
        let Mode::Hunt(hunt) = &mut self.state.mode else { panic!("the game is no hunt") };
        hunt
    }

    fn charges(&self) -> u32 {
        self.state.world.player().charges.expect("flips are limited")
    }

    pub(crate) fn with_upgrades(mut self, upgrades: &[Upgrade]) -> Self {
        self.hunt().kit.upgrades = upgrades.to_vec();
        *self.state.world.rules_mut() = self.hunt().rules();
        self
    }

    /// In reading order of where they started.
    fn stances(&self) -> Vec<Stance> {
        self.state.world.monsters().all().map(|monster| monster.stance).collect()
    }

    fn glyph(&self, at: Pos) -> char {
        match self.state.world.monsters().on(at) {
            Some(it) if it.mood == Mood::Asleep => it.kind.species().letter.to_ascii_uppercase(),
            Some(it) => it.kind.species().letter,
            None if at == self.state.world.player().at => '@',
            None => self.state.world.terrain()[at].glyph(),
        }
    }

    fn picture(&self, glyph: impl Fn(Pos) -> char) -> String {
        let glyphs = Grid::from_fn(
            self.state.world.terrain().width(),
            self.state.world.terrain().height(),
            glyph,
        );
        glyphs.rows().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }

    fn layout(&self) -> String {
        self.picture(|at| self.glyph(at))
    }

    #[track_caller]
    fn assert_map(&self, expected: &str) {
        self.assert_tiles(&[], expected);
    }

    /// As `assert_map`, with a `!` on each of `marks`.
    #[track_caller]
    fn assert_tiles(&self, marks: &[Pos], expected: &str) {
        let found = self.picture(|at| if marks.contains(&at) { '!' } else { self.glyph(at) });
        let expected = expected.split_whitespace().collect::<Vec<_>>().join("\n");
        assert!(found == expected, "expected\n{expected}\nbut found\n{found}");
    }

    #[track_caller]
    fn assert_marks(&mut self, expected: &str) {
        let marks = Vec::from_iter(self.scene().marks.iter().map(|mark| mark.at));
        self.assert_tiles(&marks, expected);
    }
}

fn is_hit(event: &Event) -> bool {
    matches!(event, Event::Hit(..))
}

fn deaths(events: &[Event]) -> Vec<(Kind, Blow)> {
    let death = |event: &Event| match *event {
        Event::Slain(who, blow) => Some((who.kind, blow)),
        _ => None,
    };
    events.iter().filter_map(death).collect()
}

fn is_shot_fired(event: &Event) -> bool {
    matches!(event, Event::Fired(Some(_)))
}
