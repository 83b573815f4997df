//! What a bolt would do, told before it is fired.

use super::{Death, Hit, MonsterView, Scene};
use crate::content::Stance;
use crate::game::State;
use crate::game::rules::{Command, Event, MonsterId, Shot, World};
use crate::grid::{Dir, Pos};
use crate::pursuit::Minds;

/// The line of a bolt at a tile, for the crosshair.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    /// The known tiles that it would cross.
    pub path: Vec<Pos>,
    /// How many of them it crosses before anything else moves.
    pub swift_tiles: usize,
    /// 1, or more if turning takes longer.
    pub turns: u32,
    /// Where to fire to meet the monster under the crosshair, if it holds its course.
    pub lead: Option<Pos>,
}

impl Aim {
    pub(in crate::game) fn at(world: &World, target: Pos) -> Self {
        let from = world.player().at;
        let lines = world.knowledge().lines();
        let turns = world.swing(target).len() as u32;
        let bolt = Shot { id: 0, shooter: None, ray: lines.aimed(from, target), turns_flown: 0 };
        let swift_tiles = if turns == 1 && target != from { lines.sweep(&bolt).count() } else { 0 };
        let flight = lines.flight(bolt.ray);
        let path =
            flight.take_while(|&at| target != from && world.knowledge().at(at).is_some()).collect();
        let victim = world.monsters().on(target).filter(|it| world.shows(it));
        let lead = victim.and_then(|it| lines.lead(from, it.at, it.course, turns - 1));
        Self {
            path,
            swift_tiles,
            turns,
            lead: lead.map(|ray| ray.toward).filter(|&at| at != target),
        }
    }

    /// The first monster on the line, as things stand.
    pub fn victim<'a>(&self, scene: &'a Scene) -> Option<&'a MonsterView> {
        self.path.iter().find_map(|&at| scene.monster_at(at))
    }

    pub fn lands_at_once(&self, at: Pos) -> bool {
        self.path.iter().take(self.swift_tiles).any(|&tile| tile == at)
    }
}

/// How the turn would end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ShotOutcome {
    pub hits: Vec<Hit>,
    pub kills: Vec<Death>,
    /// Of the monster that the bolt would put to flight, if the player would see it.
    pub reach: Option<Catch>,
}

/// What would catch a monster on the next turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Catch {
    Step,
    Dash,
    Beyond,
}

impl ShotOutcome {
    pub(in crate::game) fn of(state: &State, minds: &mut Minds, target: Pos) -> Self {
        let Some((next, events)) = state.rehearse(Command::Fire(target), minds) else {
            return Self::default();
        };
        let fugitive = events.iter().find_map(|event| match event {
            Event::Bolted(who, Some(Stance::Evade)) => Some(who.id),
            _ => None,
        });
        Self {
            hits: events.iter().filter_map(Hit::of).collect(),
            kills: Vec::new(),
            reach: fugitive.and_then(|id| reach(&next, minds, id)),
        }
    }
}

fn reach(state: &State, minds: &mut Minds, id: MonsterId) -> Option<Catch> {
    let at = state.world.shown(id)?.at;
    let Some(dir) = Dir::between(state.world.player().at, at) else { return Some(Catch::Beyond) };
    let ways = [(Command::Step(dir), Catch::Step), (Command::Dash(dir), Catch::Dash)];
    let way = ways.into_iter().find(|&(command, _)| {
        let events = state.rehearse(command, minds).map(|(_, events)| events);
        events.iter().flatten().any(|it| matches!(it, Event::Caught(who) if who.id == id))
    });
    Some(way.map_or(Catch::Beyond, |(_, reach)| reach))
}
