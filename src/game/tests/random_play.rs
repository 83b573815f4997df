//! What must hold whatever the player does. All that is on a floor is drawn from the tables, so a
//! new row is tested by existing. The rules assert that nothing does what its row rules out.

use std::fmt;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::chance::{Dice, Stream, dice};
use crate::content::{Item, Machine, Reach, TaskKind};
use crate::game::rules::{Intent, check};

/// Any command, sensible or not.
pub(crate) fn random_command(world: &World, dice: &mut Dice) -> Command {
    let dir = *Dir::ALL.choose(dice).unwrap();
    let nearby = world.player().at.within(4).choose(dice).unwrap();
    let monster = world.monsters().all().map(|monster| monster.at).choose(dice);
    let target = monster.filter(|_| dice.random()).unwrap_or(nearby);
    match dice.random_range(0..30) {
        0..3 => Command::Wait,
        3 => Command::Flip,
        4..6 => Command::Fire(target),
        6..8 => Command::Dash(dir),
        8 => Command::Use(dice.random_range(0..3), Some(target)),
        9 => Command::Take,
        10 => Command::Choose(dice.random_range(0..4)),
        _ => Command::Step(dir),
    }
}

/// Most often a step toward a machine that the player can work, or at it.
pub(super) fn meddling_command(world: &World, dice: &mut Dice) -> Command {
    let here = world.player().at;
    let is_workable = |&at: &Pos| {
        let machine = world.terrain_at(at).row().machine;
        at != here
            && matches!(
                machine,
                Some(Machine::Pushed(_) | Machine::Trodden { .. } | Machine::Tunnel)
            )
    };
    let nearest = here.within(6).filter(is_workable).min_by_key(|at| at.distance_squared(here));
    match nearest.and_then(|at| Dir::between(here, at)) {
        Some(dir) if dice.random_ratio(2, 5) => Command::Step(dir),
        _ => random_command(world, dice),
    }
}

/// Gives a hunt many hearts and charges, some upgrades and two items, and a warden on the way.
fn equipped(mut game: Game, dice: &mut Dice) -> Game {
    let turn = game.state.world.turn();
    let upgrades: Vec<_> = Upgrade::ALL.sample(dice, 4).copied().collect();
    game.state.world.player_mut().items = [(); 2].map(|()| Item::ALL.choose(dice).copied());
    game.state.world.player_mut().charges = Some(30);
    game.hunt().wardens.due_turn = turn + 40;
    furnished(game.with_upgrades(&upgrades), dice)
}

/// What one random floor is made of. Any machine ends the short cuts of the marks and of the solver,
/// and a lamp hides most of a floor. So half of all floors have no machine, and few have a lamp.
pub(crate) struct Palette {
    pub terrain: Vec<Terrain>,
    pub kinds: Vec<Kind>,
}

impl Palette {
    pub fn drawn(dice: &mut Dice) -> Self {
        let has_machines = dice.random();
        let is_dark = dice.random_ratio(1, 3);
        Self::of(|it| (has_machines || !it.is_machine()) && (is_dark || !it.is_lamp()))
    }

    /// With no monster that would leave other terrain behind it.
    pub fn of(suits: impl Fn(Terrain) -> bool) -> Self {
        let kinds = Kind::ALL.iter().filter(|kind| kind.species().leaves.is_none_or(&suits));
        Self {
            kinds: kinds.copied().collect(),
            terrain: Terrain::ALL.iter().copied().filter(|&it| suits(it)).collect(),
        }
    }

    /// An exit would end most games at once.
    fn any_but_an_exit(&self, dice: &mut Dice) -> Terrain {
        *self.terrain.iter().filter(|it| !it.is_exit()).choose(dice).unwrap()
    }
}

/// A glyph of a picture: mostly floor, and often wall or whatever else is `commonest`.
fn any_ground(palette: &Palette, commonest: Terrain, dice: &mut Dice) -> char {
    match dice.random_range(0..20) {
        0..14 => Terrain::Floor,
        14 => Terrain::Wall,
        15..17 => commonest,
        _ => palette.any_but_an_exit(dice),
    }
    .glyph()
}

fn picture_of(glyphs: &Grid<char>) -> String {
    glyphs.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// A small room of every terrain, crowded with monsters of every kind. In a hunt, some are asleep.
pub(super) fn brawl(dice: &mut Dice) -> String {
    brawl_of(&Palette::drawn(dice), dice)
}

pub(super) fn brawl_of(palette: &Palette, dice: &mut Dice) -> String {
    let commonest = palette.any_but_an_exit(dice);
    let favourite = *palette.kinds.choose(dice).unwrap();
    let mut glyphs = Grid::from_fn(10, 8, |_| {
        let letter = palette.kinds.choose(dice).unwrap().species().letter;
        match dice.random_range(0..40) {
            0..6 => letter,
            6..8 => favourite.species().letter,
            8 => letter.to_ascii_uppercase(),
            _ => any_ground(palette, commonest, dice),
        }
    });
    glyphs[at(4, 4)] = '@';
    picture_of(&glyphs)
}

/// With many hearts, keys for its locks, and finds of every kind lying about.
fn furnished(mut game: Game, dice: &mut Dice) -> Game {
    let world = &mut game.state.world;
    let here = world.player().at;
    let near = world.floor().tiles().filter(|at| (1..=3).contains(&at.steps_to(here)));
    for at in near.sample(dice, 4) {
        world.finds_mut().extend(Find::all().choose(dice).map(|find| (at, find)));
    }
    world.player_mut().keys = dice.random_range(0..4);
    game.with_hearts(40)
}

pub(crate) fn brawling_in_fog(dice: &mut Dice) -> Game {
    equipped(fog_scenario(&brawl(dice)), dice)
}

/// Any hunter and any task, among monsters of every kind and trait.
pub(crate) fn brawling_hunt(dice: &mut Dice) -> Game {
    let game = hunt_scenario(*Hunter::ALL.choose(dice).unwrap(), &brawl(dice));
    let sites = game.state.world.floor().tiles().sample(dice, 2);
    equipped(
        with_random_traits(game, dice).with_task(
            *TaskKind::ALL.choose(dice).unwrap(),
            2,
            1,
            &sites,
        ),
        dice,
    )
}

fn with_random_traits(game: Game, dice: &mut Dice) -> Game {
    let ids = game.state.world.monsters().ids_given() as u32;
    Trait::ALL.iter().fold(game, |game, &added| {
        game.with_trait(added, &Vec::from_iter((0..ids).filter(|_| dice.random_ratio(1, 4))))
    })
}

/// Everything that can change, to compare two worlds by.
fn state(world: &World) -> String {
    format!("{:?}", world.parts())
}

/// What the screen says that a command would cost.
fn promise(game: &mut Game, scene: &Scene, command: Command) -> Vec<Hit> {
    let world = &game.state.world;
    let here = scene.player.at;
    let mark = match check(world, command).as_deref() {
        Ok([Intent::Wait | Intent::Struggle | Intent::Unlock(_) | Intent::Push(_)]) => {
            scene.mark_at(command.target(here))
        }
        Ok(&[Intent::Step(to)]) => scene.mark_at(to),
        Ok(&[Intent::Dash(dir)]) => scene.mark_at(here.ahead(dir, DASH_LENGTH)),
        Ok(&[Intent::Shove(dir)]) => scene.shove_cost(here + dir),
        Ok([Intent::Swing(..), ..]) => return game.forecast(command).hits,
        _ => None,
    };
    mark.map_or(Vec::new(), |mark| mark.hits.clone())
}

/// A game's layout, which is drawn only if an assertion fails.
struct Picture<'a>(&'a Game);

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.layout())
    }
}

/// A hit is always a monster's, so the ground takes none.
fn assert_only_hits_take_hearts(before: &World, after: &World, events: &[Event]) {
    let hits = events.iter().filter(|it| is_hit(it)).count() as u32;
    let has_bargained = after.player().max_hearts < before.player().max_hearts;
    assert!(after.player().hearts + hits >= before.player().hearts || has_bargained, "{events:?}");
}

fn assert_kills_were_told(scene: &Scene, command: Command, events: &[Event], picture: &Picture) {
    let is_a_move = matches!(command, Command::Wait | Command::Step(_) | Command::Dash(_));
    if !is_a_move || scene.monsters.len() > Kills::MOST_MONSTERS {
        return;
    }
    let kills = scene.kills.iter().filter(|it| it.at == command.target(scene.player.at));
    let told: Vec<_> = kills.flat_map(|it| &it.victims).map(|it| (it.who.id, it.blow)).collect();
    let death = |event: &Event| -> Option<(MonsterId, Blow)> {
        let &Event::Slain(who, blow) = event else { return None };
        scene.monster(who.id).map(|_| (who.id, blow))
    };
    assert_eq!(told, Vec::from_iter(events.iter().filter_map(death)), "{command:?} in\n{picture}");
}

pub(super) fn play_at_random(game: Game, dice: &mut Dice) {
    let mut game = game.patient();
    // A scene rehearses every move, which is most of the work, so a refusal makes no new one.
    let mut scene = game.scene();
    for _ in 0..80 {
        let before = game.state.world.clone();
        let command = meddling_command(&before, dice);
        let promised = promise(&mut game, &scene, command);
        let Ok(events) = game.play(command) else {
            assert_eq!(state(&game.state.world), state(&before), "{command:?} was refused");
            continue;
        };
        let world = &game.state.world;
        let picture = Picture(&game);
        let mut taken = world.floor().no_tiles();
        for at in world.monsters().all().map(|monster| monster.at).chain([world.player().at]) {
            assert!(world.floor().is_walkable(at) && taken.insert(at), "{at:?} in\n{picture}");
        }
        let hits: Vec<_> = events.iter().filter_map(Hit::of).collect();
        assert_eq!(hits, promised, "{command:?} in\n{picture}");
        assert!(hits.iter().all(|it| !it.by.kind.species().is_tame), "{hits:?} in\n{picture}");
        assert_only_hits_take_hearts(&before, world, &events);
        if before.knowledge().sight.is_none() && world.knowledge().sight.is_none() {
            assert_kills_were_told(&scene, command, &events, &picture);
        }
        if command == Command::Flip && before.rules().horn_reach.is_some() {
            // The horn alone: what an upgrade makes of its flips comes after them.
            let mut minds = Minds::sharing(before.tables().clone());
            let (blown, _) = State::plain(before).rehearse(command, &mut minds).unwrap();
            for monster in &scene.monsters {
                let is_flipped = blown.world.monsters()[monster.id].stance != monster.stance;
                assert_eq!(monster.hears_horn, is_flipped, "{monster:?} in\n{picture}");
            }
        }
        scene = game.scene();
    }
}

/// A large map with a crowd in it, whose marks are made from excerpts, since it has no machine.
fn crowd(dice: &mut Dice) -> String {
    // Crowds that only bite, and those with few kinds, are the ones with the smallest excerpts.
    let only_bites = dice.random_ratio(1, 3);
    let palette = Palette::of(|it| !it.is_machine());
    let kinds = palette.kinds.iter().filter(|it| !only_bites || it.tactic().reach == Reach::Bite);
    let variety = dice.random_range(1..=Kind::ALL.len());
    let kinds = kinds.sample(dice, variety);
    let mut glyphs = Grid::from_fn(70, 60, |tile| {
        let odds = if tile.steps_to(at(35, 30)) <= 4 { 10 } else { 100 };
        if dice.random_ratio(1, odds) {
            kinds.choose(dice).unwrap().species().letter
        } else {
            any_ground(&palette, Terrain::Floor, dice)
        }
    });
    glyphs[at(35, 30)] = '@';
    picture_of(&glyphs)
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(60))]

    #[test]
    fn random_play_on_a_map_keeps_actors_apart_and_marks_exact(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(furnished(scenario(&brawl(dice)), dice), dice);
    }

    #[test]
    fn random_play_on_a_map_in_fog_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(furnished(foggy(&brawl(dice)), dice), dice);
    }

    #[test]
    fn random_play_in_a_crowd_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let options = Options { mind: Some(Mind::Field), ..Options::default() };
        play_at_random(start(&drawn(&crowd(dice)), options).with_hearts(40), dice);
    }

    #[test]
    fn random_play_in_fog_never_costs_a_heart_without_a_mark(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(brawling_in_fog(dice), dice);
    }

    #[test]
    fn random_play_among_traits_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(brawling_hunt(dice), dice);
        play_at_random(with_random_traits(foggy(&brawl(dice)), dice).with_hearts(40), dice);
        let options = Options { mind: Some(Mind::Field), ..Options::default() };
        play_at_random(with_random_traits(start(&drawn(&crowd(dice)), options), dice).with_hearts(40), dice);
    }

    #[test]
    fn random_play_with_every_upgrade_at_once_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let mut game = hunt_scenario(Hunter::Tracker, &brawl(dice));
        game.state.world.player_mut().charges = Some(30);
        play_at_random(game.with_upgrades(Upgrade::ALL).with_hearts(40), dice);
    }

}
