//! What each command would cost, and from whom. It is exact because the command is played on a copy.

use super::{Game, State};
use crate::content::{Pace, Stance, Trait};
use crate::game::rules::{
    Blow, Command, DASH_LENGTH, Event, Intent, Monster, MonsterId, Mood, Who, World,
};
use crate::grid::{Dir, Pos};
use crate::text::Named;

/// With no more monsters than this, a copy of the whole world is as quick as an excerpt.
const FEW: usize = 32;

/// One heart lost, or all that is carried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub by: Who,
    pub blow: Blow,
}

impl Hit {
    pub(super) fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Hit(by, blow) => Some(Self { by, blow }),
            Event::Robbed(by) => Some(Self { by, blow: Blow::Robbery }),
            _ => None,
        }
    }

    pub fn hearts(hits: &[Self]) -> usize {
        hits.iter().filter(|hit| hit.blow != Blow::Robbery).count()
    }
}

/// A tile, and what a move to it or a shove at it would cost.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub at: Pos,
    /// Empty only in a recording that did not keep them.
    pub hits: Vec<Hit>,
}

/// What one command would come to.
#[derive(Default)]
pub(crate) struct Forecast {
    pub hits: Vec<Hit>,
    /// With the player alive.
    pub ends_floor: bool,
    /// Whether it catches a monster that stands on open stairs, in a run that goes on.
    pub leaves_by_a_catch: bool,
}

#[derive(Default)]
pub(super) struct Marks {
    /// For waiting, steps and dashes, by the tile that they are aimed at. A step in a snare or at a
    /// lock does not get there.
    pub moves: Vec<Mark>,
    /// By the tile of the monster that is shoved.
    pub shoves: Vec<Mark>,
}

/// What could hit the player within a turn. A move that none of it reaches needs no rehearsal.
struct Dangers<'a> {
    near: Vec<(MonsterId, &'a Monster)>,
    /// The tiles that shots and rams are about to cross.
    lanes: Vec<Pos>,
    is_horn_raised: bool,
    /// With an upgrade, a bolt that lands can drag a monster up from anywhere.
    may_drag: bool,
}

impl<'a> Dangers<'a> {
    fn of(world: &'a World, may_have_upgrades: bool) -> Self {
        let mut near = Vec::new();
        let mut lanes = Vec::new();
        let mut is_horn_raised = false;
        for (id, monster) in world.monsters.iter() {
            is_horn_raised |= monster.mood == Mood::Raising;
            if monster.at.steps_to(world.player.at) <= DASH_LENGTH + Pace::Fast.stride() {
                near.push((id, monster));
            }
            if matches!(monster.mood, Mood::Charging(_)) {
                lanes.extend(world.marked_lane(monster));
            }
        }
        lanes.extend(world.shots.iter().flat_map(|shot| world.lines().sweep(shot)));
        let may_drag = may_have_upgrades && world.shots.iter().any(|shot| shot.shooter.is_none());
        Self { near, lanes, is_horn_raised, may_drag }
    }

    /// Those that are near enough to strike `at`, whatever their stance: a catch or a bolt in
    /// flight may change it.
    fn reaching(&self, at: Pos) -> impl Iterator<Item = (MonsterId, &'a Monster)> {
        let reaches = move |it: &Monster| {
            it.at.steps_to(at)
                <= it.kind.species().pace.stride() + i32::from(it.traits.has(Trait::Skittish))
        };
        self.near.iter().copied().filter(move |(_, monster)| reaches(monster))
    }

    fn exposes(&self, at: Pos) -> bool {
        self.may_drag || self.lanes.contains(&at) || self.reaching(at).next().is_some()
    }
}

impl Game {
    pub(super) fn marks(&mut self) -> Marks {
        let state = &self.state;
        let minds = &mut self.minds;
        let mut marks = Marks::default();
        if state.is_floor_over() {
            return marks;
        }
        let world = &state.world;
        let here = state.world.player.at;
        let may_have_upgrades = state.run.is_some() || state.kit.is_some();
        let dangers = Dangers::of(world, may_have_upgrades);
        let is_crowd = !may_have_upgrades && world.monsters.count() > FEW;
        let linked = std::cell::LazyCell::new(|| world.linked_monsters());

        let steps = Dir::ALL.iter().map(|&dir| Command::Step(dir));
        let dashes = Dir::ALL.iter().map(|&dir| Command::Dash(dir));
        for command in [Command::Wait].into_iter().chain(steps).chain(dashes) {
            let intents = world.check(command);
            let at = command.target(here);
            let (list, end) = match intents.as_deref() {
                Ok([Intent::Step(_) | Intent::Dash(_)]) => (&mut marks.moves, at),
                Ok([Intent::Wait | Intent::Struggle | Intent::Unlock(_)]) => {
                    (&mut marks.moves, here)
                }
                Ok([Intent::Shove(_)]) => (&mut marks.shoves, here),
                _ => continue,
            };
            // A lock that opens may let through what it held back.
            let opens_a_lock = matches!(intents.as_deref(), Ok([Intent::Unlock(_)]));
            if !opens_a_lock && !dangers.exposes(end) {
                continue;
            }
            let is_plain = !opens_a_lock
                && dangers.lanes.is_empty()
                && !dangers.is_horn_raised
                && dangers.reaching(end).all(|(_, it)| it.is_plain_biter());
            let takes_part = |it: &Monster| {
                it.at == at || (it.stance == Stance::Chase && world.floor().joins(it.at, end))
            };
            // In a crowd, only the monsters that can bear on the move are rehearsed.
            let cast = if !is_crowd {
                None
            } else if is_plain {
                Some(
                    dangers.reaching(end).filter(|(_, it)| takes_part(it)).map(|it| it.0).collect(),
                )
            } else {
                linked.clone()
            };
            let hits = match cast {
                Some(cast) => {
                    let excerpt = world.excerpt(&cast);
                    let part = State { world: excerpt.world.clone(), run: None, kit: None };
                    let hits = hits_in(part.rehearse(command, minds));
                    hits.into_iter()
                        .map(|hit| Hit { by: excerpt.original(hit.by), ..hit })
                        .collect()
                }
                None => hits_in(state.rehearse(command, minds)),
            };
            list.extend((!hits.is_empty()).then_some(Mark { at, hits }));
        }
        marks
    }

    /// It waits for any table that it needs. A command that would be refused comes to nothing.
    pub fn forecast(&mut self, command: Command) -> Forecast {
        let Some((next, events)) = self.state.rehearse(command, &mut self.minds) else {
            return Forecast::default();
        };
        let ends_floor = next.is_floor_over() && next.world.player.hearts > 0;
        let run_goes_on = self.floors_below().is_some_and(|floors| !floors.is_empty());
        let catches = events.iter().any(|event| matches!(event, Event::Caught(_)));
        Forecast {
            hits: events.iter().filter_map(Hit::of).collect(),
            ends_floor,
            leaves_by_a_catch: ends_floor && run_goes_on && catches,
        }
    }

    /// The tiles that a dash would end on, as far as the player knows.
    pub fn landings(&mut self) -> Vec<Pos> {
        let world = self.belief.of(&self.state.world).world;
        let allowed = Dir::ALL.iter().filter(|&&dir| world.check(Command::Dash(dir)).is_ok());
        allowed.map(|&dir| world.player.at.ahead(dir, DASH_LENGTH)).collect()
    }
}

fn hits_in(rehearsal: Option<(State, Vec<Event>)>) -> Vec<Hit> {
    rehearsal.iter().flat_map(|(_, events)| events).filter_map(Hit::of).collect()
}
