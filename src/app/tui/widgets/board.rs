//! A scene as squares: the map, with everything on it.

use super::overlay;
use super::square::{Occupant, Role, Sign, Spark, Square, Thing, VICTIM, digit};
use super::squares::{Lamp, Squares};
use super::{Camera, Canvas, Tint, chosen_kills};
use crate::app::tui::theme::Hue;
use crate::content::{GroundLook, Stance, Terrain};
use crate::game::{Aim, Death, GoalView, Landmark, MonsterView, Move, OverlayView, Scene, Status};
use crate::grid::{Dir, Pos, Ray};
use crate::text::Named;

/// In fog, the tiles over which the player's light falls off.
const TORCH_REACH: f32 = 6.5;
/// The same for each lamp of a dark floor, and for the player there.
const LAMP_REACH: f32 = 4.0;
/// How far a lamp gives the player away.
const POOL: i32 = 2;
/// Anything that has moved further in a turn has not walked there, and does not slide.
const LONGEST_SLIDE: i32 = 8;

/// A moment between two scenes.
#[derive(Clone, Copy)]
pub(in crate::app::tui) struct Slide<'a> {
    pub before: &'a Scene,
    /// What is left of a step of one tile, in rows.
    pub rows_left: u16,
}

impl Slide<'_> {
    /// The `rows_left` of each moment between two scenes, for tiles of so many rows. There are none
    /// if nobody has moved, or on a new floor.
    pub fn steps(before: &Scene, after: &Scene, rows: u16) -> impl Iterator<Item = u16> + use<> {
        let has_moved = |it: &MonsterView| before.monster(it.id).is_some_and(|was| was.at != it.at);
        let slides = rows > 1
            && before.floor == after.floor
            && (before.player.at != after.player.at || after.monsters.iter().any(has_moved));
        (1..if slides { rows } else { 1 }).rev()
    }
}

/// What is drawn over the scene.
#[derive(Default)]
pub(in crate::app::tui) struct Highlights<'a> {
    pub cursor: Option<Pos>,
    pub aim: Option<Aim>,
    /// Whether the shot that is being aimed would cost a heart.
    pub is_aim_costly: bool,
    /// The monsters that it would get killed.
    pub aim_kills: Vec<Death>,
    /// What the monsters would do after the move that is being examined, in their order.
    pub moves: Vec<Move>,
    /// Where a dash could land, the rest of a bolt's flight, or what a clue or a review suggests.
    pub suggested: Vec<Pos>,
    /// Where to aim the bolt that is suggested.
    pub target: Option<Pos>,
    /// The tiles of a line of play, which are numbered in this order.
    pub stops: Vec<Pos>,
    pub overlay: Option<&'a OverlayView>,
    /// In place of the overlay's.
    pub tints: Vec<(Pos, Tint)>,
    pub sparks: &'a [(Pos, Spark)],
    pub slide: Option<Slide<'a>>,
    /// Shown beside the player, while aiming and turning.
    pub heading: Option<Dir>,
}

pub(in crate::app::tui) struct Board<'a> {
    pub scene: &'a Scene,
    pub highlights: &'a Highlights<'a>,
    /// Whether the player bears an arrow even when not aiming, for want of a caption.
    pub shows_heading: bool,
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let Self { scene, highlights, .. } = self;
        let mut squares = Squares::new(camera, |at| self.ground(at, camera.scale.rows));
        squares.place = scene.place;
        if scene.knowledge.sight.is_some() {
            self.add_light(&mut squares, camera);
        }
        let tints = match highlights.overlay {
            Some(view) if highlights.tints.is_empty() => overlay::tints(view),
            _ => highlights.tints.clone(),
        };
        for (at, tint) in tints {
            squares.change(at, |it| it.tint = Some(tint));
        }
        self.add_things(&mut squares);
        // The marks are those of the turn to come, so they wait until everyone has arrived.
        if highlights.slide.is_none() {
            self.add_marks(&mut squares);
        }
        self.add_actors(&mut squares);
        for &(at, spark) in highlights.sparks {
            squares.change(at, |it| it.spark = Some(spark));
        }
        if let Some(at) = highlights.cursor {
            squares.change(at, |it| it.is_under_cursor = true);
        }
        squares.draw(canvas);
        canvas.cursor = camera.middle_of(highlights.cursor.unwrap_or(scene.player.at));
    }

    fn ground(&self, at: Pos, rows: u16) -> Square {
        let known = &self.scene.knowledge;
        let is_masonry = |it: Terrain| matches!(it.row().look, GroundLook::Masonry);
        let is_wall = |at| known.at(at).is_some_and(is_masonry) || !known.terrain.contains(at);
        // Rock that faces nothing is left out, so that the shape of the place shows. Among
        // larger tiles the gap would look like a pit.
        let terrain = known.at(at).filter(|_| rows > 1 || !at.within(1).all(is_wall));
        Square {
            terrain,
            is_remembered: terrain.is_some() && !known.is_lit(at),
            is_shut: terrain.is_some_and(Terrain::is_exit) && is_shut(self.scene),
            ..Square::default()
        }
    }

    fn add_light(&self, squares: &mut Squares, camera: &Camera) {
        let known = &self.scene.knowledge;
        let is_lamp = |&at: &Pos| known.at(at).is_some_and(Terrain::is_lamp);
        // A lamp that is just out of view still shines into it.
        let corner = camera.corner();
        let (columns, rows) = camera.span();
        let row = |y| (-POOL..columns + POOL).map(move |x| Pos::new(corner.x + x, corner.y + y));
        let mut lamps: Vec<_> = (-POOL..rows + POOL).flat_map(row).filter(is_lamp).collect();
        for &lamp in &lamps {
            let is_reached =
                |&at: &Pos| Ray::sees(lamp, at, POOL + 1, |it| known.guess(it).is_opaque());
            for at in lamp.within(POOL).filter(is_reached) {
                squares.change(at, |it| it.is_lamplit = true);
            }
        }
        let reach = if lamps.is_empty() { TORCH_REACH } else { LAMP_REACH };
        lamps.push(self.scene.player.at);
        squares.lamp = Lamp::Torches { at: lamps, reach };
    }

    fn add_things(&self, squares: &mut Squares) {
        let scene = self.scene;
        let mut add = |at, thing| squares.change(at, |it| it.thing = Some(thing));
        for &(at, landmark) in &scene.landmarks {
            let number = match landmark {
                Landmark::Stairs(_) if scene.stairs().count() > 1 => {
                    scene.stairs().take_while(|it| it.0 != at).count() as u32 + 1
                }
                _ => 0,
            };
            add(at, Thing::Landmark(landmark, number));
        }
        for &(at, find) in &scene.finds {
            add(at, Thing::Find(find));
        }
        if let Some(at) = scene.decoy {
            add(at, Thing::Decoy);
        }
        for shot in &scene.shots {
            add(shot.at, Thing::Shot(if shot.is_bolt { Hue::Evade } else { Hue::Warning }));
        }
        for (step, number) in self.highlights.moves.iter().zip(1..) {
            if let Some(monster) = scene.monster(step.who.id).filter(|it| it.at != step.to) {
                add(step.to, Thing::Ghost(monster.kind, monster.stance, number));
            }
        }
    }

    fn add_marks(&self, squares: &mut Squares) {
        let Self { scene, highlights, .. } = self;
        let player = scene.player.at;
        for dir in barred_steps(scene) {
            squares.change(player + dir, |it| it.barred_step = Some(dir));
        }
        let mut add = |at, sign| squares.change(at, |it| it.sign = Some(sign));
        let ghosts = highlights.moves.iter().filter(|it| it.to != it.who.at).map(|it| it.to);
        let is_free = |at: &&Pos| !ghosts.clone().any(|it| it == **at);
        for &at in scene.machine_lines.iter().filter(is_free) {
            add(at, Sign::Course);
        }
        let sightline =
            highlights.aim.iter().flat_map(|aim| &aim.path).chain(&highlights.suggested);
        let bolts = scene.shots.iter().filter(|it| it.is_bolt).map(|it| &it.at);
        for &at in sightline.chain(bolts) {
            add(at, Sign::Sightline);
        }
        for &at in scene.lanes.iter().filter(is_free) {
            add(at, Sign::Lane);
        }
        for kills in chosen_kills(scene).filter(|_| highlights.aim.is_none()) {
            add(kills.at, Sign::Kill(kills.victims.len() as u32));
        }
        // While a shot is being aimed, the player's own mark is that of the shot.
        let marks = scene.marks.iter().filter(|it| it.at != player || highlights.aim.is_none());
        for mark in marks.chain(&scene.costly_shoves) {
            add(mark.at, Sign::Mark(mark.hits.len().max(1) as u32));
        }
        if let Some(at) = highlights.aim.as_ref().and_then(|it| it.lead).or(highlights.target) {
            add(at, Sign::Lead);
        }
        if highlights.aim.is_some() && highlights.is_aim_costly {
            add(player, Sign::Mark(1));
        }
        for (&at, number) in highlights.stops.iter().zip(1..) {
            add(at, Sign::Stop(number));
        }
    }

    fn add_actors(&self, squares: &mut Squares) {
        let Self { scene, highlights, .. } = self;
        let player = scene.player;
        let before = highlights.slide.map(|slide| slide.before);
        let lag = |from: Option<Pos>, to: Pos| match (highlights.slide, from) {
            (Some(slide), Some(from)) if from.steps_to(to) <= LONGEST_SLIDE => {
                let left = i32::from(slide.rows_left);
                ((from.x - to.x) * left, (from.y - to.y) * left)
            }
            _ => (0, 0),
        };
        for monster in &scene.monsters {
            squares.change(monster.at, |square| {
                let lag =
                    lag(before.and_then(|it| it.monster(monster.id)).map(|it| it.at), monster.at);
                let faces_west = faces_west(monster, player.at);
                square.occupant = Some(Occupant {
                    role: Role::Monster(*monster),
                    faces_west,
                    lag,
                    tag: self.tag(monster),
                });
            });
        }
        let role =
            Role::Player(highlights.heading.or(self.shows_heading.then_some(player.heading)));
        let faces_west = highlights.heading.unwrap_or(player.heading).offset().0 < 0;
        let lag = lag(before.map(|it| it.player.at), player.at);
        let victim = before
            .and_then(|it| it.monster_at(player.at))
            .filter(|it| scene.monster(it.id).is_none());
        squares.change(player.at, |square| {
            square.occupant = Some(Occupant { role, faces_west, lag, tag: None });
            square.spark = victim.copied().map(Spark::Victim);
        });
    }

    /// Its number while a move is examined, and otherwise whether it can be got killed.
    fn tag(&self, monster: &MonsterView) -> Option<char> {
        let Self { scene, highlights, .. } = self;
        let is_victim = |death: &Death| death.who.id == monster.id;
        if let Some(index) = highlights.moves.iter().position(|it| it.who.id == monster.id) {
            Some(digit(index as u32 + 1))
        } else if highlights.aim.is_some() {
            highlights.aim_kills.iter().any(is_victim).then_some(VICTIM)
        } else {
            scene.kills.iter().flat_map(|it| &it.victims).any(is_victim).then_some(VICTIM)
        }
    }
}

/// Whether the exit or the stairs wait for a task or for the last of the loot.
pub(super) fn is_shut(scene: &Scene) -> bool {
    // The goal of a lost game tells only of the loss.
    let has_loot = || scene.knowledge.terrain.cells().iter().flatten().any(|it| it.is_loot());
    let is_lost = matches!(scene.status, Status::Lost(..));
    matches!(scene.goal, GoalView::Task { .. } | GoalView::Loot { .. })
        || (is_lost && (scene.gear.tool.is_some() || has_loot()))
}

/// While there is danger. A tile that a corner puts out of reach has no mark, and must not look safe.
pub(super) fn barred_steps(scene: &Scene) -> impl Iterator<Item = Dir> {
    let known = &scene.knowledge;
    let here = scene.player.at;
    Dir::ALL.iter().copied().filter(move |&dir| {
        !scene.marks.is_empty()
            && dir.is_diagonal()
            && known.at(here + dir).is_some_and(Terrain::is_walkable)
            && !known.lines().can_step(here, dir)
    })
}

/// A chaser faces the player and an evader turns its back, unless it has a heading of its own.
fn faces_west(monster: &MonsterView, player: Pos) -> bool {
    match monster.heading.map(|dir| dir.offset().0) {
        Some(across @ (-1 | 1)) => across < 0,
        _ => (player.x < monster.at.x) == (monster.stance == Stance::Chase),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui_core::buffer::Buffer;
    use ratatui_core::layout::Rect;

    use super::*;
    use crate::app::store::settings::{Settings, ThemeName};
    use crate::app::store::zoom::Zoom;
    use crate::app::tui::theme::{Colours, Theme};
    use crate::chance::{Stream, dice};
    use crate::game::tests::brawling_hunt;

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(30))]

        /// Without colour, so that neither a shot nor an item can stand in for the glyph.
        #[test]
        fn every_tile_that_costs_a_heart_is_drawn_with_a_cross(seed: u64, rows in 1..=2u16) {
            let dice = &mut dice(seed, Stream::Lab, 0);
            let mut game = brawling_hunt(dice);
            let keys = Settings::default().keys;
            let zoom = Zoom::of_rows(rows);
            for _ in 0..40 {
                let scene = game.scene();
                let area = Rect::new(0, 0, 60 * rows, 20 * rows);
                let mut buffer = Buffer::empty(area);
                let mut camera = Camera::default();
                camera.frame(area, &scene.knowledge.terrain, None, zoom);
                let theme = Theme::new(ThemeName::Monochrome, Colours::Banned);
                let mut canvas = Canvas::new(&mut buffer, theme, &keys, zoom);
                let highlights = &Highlights::default();
                Board { scene: &scene, highlights, shows_heading: false }.draw(&mut canvas, &camera);
                for mark in scene.marks.iter().chain(&scene.costly_shoves) {
                    let cells = camera.cells_of(mark.at).unwrap().positions();
                    let cells = Vec::from_iter(cells.map(|it| buffer[it].symbol()));
                    prop_assert!(cells.contains(&"×"), "{cells:?} at {:?}", mark.at);
                }
                _ = game.play(game.any_command(dice));
            }
        }
    }
}
