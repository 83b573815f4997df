//! The marks: what each move would cost, and from whom. A move is played on a copy, unless the rows
//! of all that is near rule out any hit.

use std::cell::LazyCell;

use super::{Forecast, Hit};
use crate::content::{Pace, Stance, Trait};
use crate::game::State;
use crate::game::rules::{
    Command, DASH_LENGTH, Excerpt, Intent, Monster, MonsterId, World, check, linked_monsters,
};
use crate::grid::Pos;
use crate::pursuit::Minds;
use crate::text::Named;

/// With no more monsters than this, a copy of the whole world is as quick as an excerpt.
const FEW: usize = 32;

/// A tile, and what a move to it or a shove at it would cost.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub at: Pos,
    /// Empty only in a recording that did not keep them.
    pub hits: Vec<Hit>,
}

#[derive(Default)]
pub(super) struct Marks {
    /// For waiting, steps and dashes, by the tile that they are aimed at. A step in a snare, or at
    /// a lock or a machine, does not get there.
    pub moves: Vec<Mark>,
    /// By the tile of the monster that is shoved.
    pub shoves: Vec<Mark>,
}

impl Marks {
    pub fn of(state: &State, minds: &mut Minds) -> Self {
        let mut marks = Self::default();
        if state.is_floor_over() {
            return marks;
        }
        let world = &state.world;
        let here = world.player().at;
        let has_kit = state.kit().is_some();
        let dangers = Dangers::of(world, has_kit);
        // An upgrade may reach any monster, so a game with a kit is always rehearsed whole.
        let is_crowd = !has_kit && !world.has_machines() && world.monsters().count() > FEW;
        let linked = LazyCell::new(|| linked_monsters(world));

        for command in Command::moves() {
            let intents = check(world, command);
            let at = command.target(here);
            let (list, end) = match intents.as_deref() {
                Ok([Intent::Step(_) | Intent::Dash(_)]) => (&mut marks.moves, at),
                Ok([Intent::Wait | Intent::Struggle | Intent::Unlock(_) | Intent::Push(_)]) => {
                    (&mut marks.moves, here)
                }
                Ok([Intent::Shove(_)]) => (&mut marks.shoves, here),
                _ => continue,
            };
            // A lock that opens may let through what it held back, and a machine may do anything.
            let opens_a_lock = matches!(intents.as_deref(), Ok([Intent::Unlock(_)]));
            if !opens_a_lock && !world.has_machines() && !dangers.exposes(end) {
                continue;
            }
            let cast = if !is_crowd {
                None
            } else if !opens_a_lock && dangers.are_plain_at(end) {
                Some(dangers.biters(world, at, end))
            } else {
                linked.clone()
            };
            let hits = match cast {
                Some(cast) => hits_among(world, &cast, minds, command),
                None => Forecast::of(state, minds, command).hits,
            };
            if !hits.is_empty() {
                list.push(Mark { at, hits });
            }
        }
        marks
    }
}

/// In a crowd, only the monsters that can bear on a move are rehearsed.
fn hits_among(world: &World, cast: &[MonsterId], minds: &mut Minds, command: Command) -> Vec<Hit> {
    let excerpt = Excerpt::of(world, cast);
    let hits = Forecast::of(&State::plain(excerpt.world.clone()), minds, command).hits;
    hits.into_iter().map(|hit| Hit { by: excerpt.original(hit.by), ..hit }).collect()
}

/// What could hit the player within a turn. A move that none of it reaches needs no rehearsal.
struct Dangers<'a> {
    near: Vec<(MonsterId, &'a Monster)>,
    /// The tiles that shots and wind-ups are about to strike.
    lanes: Vec<Pos>,
    has_wind_up: bool,
    /// With an upgrade, a bolt that lands can drag a monster up from anywhere.
    may_drag: bool,
}

impl<'a> Dangers<'a> {
    fn of(world: &'a World, has_kit: bool) -> Self {
        let most_recoil: i32 = Trait::ALL.iter().map(|it| it.row().recoil_steps).sum();
        let farthest = DASH_LENGTH + Pace::Fast.stride() + most_recoil;
        let mut near = Vec::new();
        let mut lanes = Vec::new();
        let mut has_wind_up = false;
        for (id, monster) in world.monsters().iter() {
            if monster.at.steps_to(world.player().at) <= farthest {
                near.push((id, monster));
            }
            if monster.is_wound_up() {
                has_wind_up = true;
                lanes.extend(world.marked_tiles(monster));
            }
        }
        lanes.extend(world.shots().iter().flat_map(|shot| world.lines().sweep(shot)));
        let may_drag = has_kit && world.shots().iter().any(|shot| shot.shooter.is_none());
        Self { near, lanes, has_wind_up, may_drag }
    }

    /// Those that are near enough to strike `at`, whatever their stance: a catch or a bolt in
    /// flight may change it.
    fn reaching(&self, at: Pos) -> impl Iterator<Item = (MonsterId, &'a Monster)> {
        self.near
            .iter()
            .copied()
            .filter(move |(_, it)| it.at.steps_to(at) <= it.striking_distance())
    }

    fn exposes(&self, at: Pos) -> bool {
        self.may_drag || self.lanes.contains(&at) || self.reaching(at).next().is_some()
    }

    /// Whether nothing but plain bites can reach a tile.
    fn are_plain_at(&self, at: Pos) -> bool {
        self.lanes.is_empty()
            && !self.has_wind_up
            && self.reaching(at).all(|(_, it)| it.is_plain_biter())
    }

    /// Those that bite a player who ends on `end`, and the one that the move is aimed `at`.
    fn biters(&self, world: &World, at: Pos, end: Pos) -> Vec<MonsterId> {
        let takes_part = |it: &Monster| {
            it.at == at || (it.stance == Stance::Chase && world.floor().joins(it.at, end))
        };
        self.reaching(end).filter(|(_, it)| takes_part(it)).map(|(id, _)| id).collect()
    }
}
