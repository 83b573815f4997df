//! Finding a way to win a map without losing a heart.

use std::collections::{BTreeMap, HashSet};

use super::*;
use crate::pursuit::DistanceField;
use crate::rules::{Actor, Turn};
use crate::text::Named;

#[derive(Clone, Copy)]
pub(super) struct Search {
    /// How many positions are followed up each turn. With no limit the win is a shortest one.
    pub beam: usize,
    pub fires_bolts: bool,
    pub most_turns: u32,
}

impl Search {
    pub const EXHAUSTIVE: Self = Self { beam: usize::MAX, fires_bolts: true, most_turns: u32::MAX };
    pub const QUICK: Self = Self { beam: 40, fires_bolts: false, most_turns: 600 };

    pub fn win(self, game: &Game) -> Option<Vec<Command>> {
        let mut minds = game.minds.clone();
        let mut seen = HashSet::new();
        let mut by_turn = BTreeMap::from([(0, vec![(game.state.world.clone(), Vec::new())])]);
        while let Some((turn, mut lines)) = by_turn.pop_first() {
            if let Some(won) = lines.iter().position(|(world, _)| world.status == Status::Won) {
                return Some(lines.swap_remove(won).1);
            } else if turn >= self.most_turns {
                return None;
            }
            lines.retain(|(world, _)| seen.insert(self.position(world)));
            if lines.len() > self.beam {
                lines.sort_by_cached_key(|(world, _)| work_left(world));
                lines.truncate(self.beam);
            }
            for (world, line) in lines {
                // Two toggles in one turn are not the same as none: they stop a ram.
                let mut start = Some((world, line));
                for _ in 0..=2 {
                    let Some((world, line)) = start else { break };
                    let mut after = |command| {
                        let intents = world.check(command).ok()?;
                        let mut next = world.clone();
                        Turn::resolve(&mut next, &mut minds, intents, &mut None::<Run>);
                        let is_unhurt = next.player.hearts == world.player.hearts;
                        is_unhurt.then(|| (next, [&line[..], &[command]].concat()))
                    };
                    for next in self.moves(&world).filter_map(&mut after) {
                        by_turn.entry(next.0.turn).or_default().push(next);
                    }
                    start = after(Command::Toggle);
                }
            }
        }
        None
    }

    fn moves(self, world: &World) -> impl Iterator<Item = Command> {
        let bolts = world.terrain.positions().filter(move |_| self.fires_bolts).map(Command::Fire);
        Dir::ALL.iter().copied().map(Command::Step).chain([Command::Wait]).chain(bolts)
    }

    /// All that the future depends on, with times counted from now.
    fn position(self, world: &World) -> impl std::hash::Hash + Eq + use<> {
        let (player, flips) = (&world.player, world.player.charges);
        let heading_matters = (self.fires_bolts && flips != Some(0))
            || world.monsters.all().any(|monster| monster.kind == Kind::Adder);
        let monster = |(id, it): (MonsterId, &Monster)| {
            let charge = if let Mood::Charging(dir) = it.mood { Some(dir) } else { None };
            let gun = [it.spinner.heading(), it.spinner.speed()].map(f64::to_bits);
            let waits = [it.held_through, it.loaded_at].map(|turn| world.until(turn));
            (id.0, it.at, it.stance, it.course, charge, gun, waits)
        };
        let shot = |it: &Shot| {
            (
                it.shooter.map(|who| who.id.0),
                world.lines().flight(it.ray).collect::<Vec<_>>(),
                it.at(),
            )
        };
        let due = |(actor, delay)| match actor {
            Actor::Monster(id) => (Some(id.0), delay),
            Actor::Player | Actor::Shot(_) => (None, delay),
        };
        (
            (player.at, heading_matters.then_some(player.heading.to_bits()), flips),
            [player.shove_at, player.free_at].map(|turn| world.until(turn)),
            world
                .terrain
                .find(|it| matches!(it, Terrain::Loot | Terrain::Snare))
                .collect::<Vec<_>>(),
            world.monsters.iter().map(monster).collect::<Vec<_>>(),
            world.shots.iter().map(shot).collect::<Vec<_>>(),
            world.schedule.entries().map(due).collect::<Vec<_>>(),
        )
    }
}

/// Roughly, in steps. A flip in hand and a monster gone are each worth a few.
fn work_left(world: &World) -> i64 {
    let all = |wanted| world.terrain.find(|&it| it == wanted).collect::<Vec<_>>();
    let (loot, monsters) = (all(Terrain::Loot), world.prey().map(|it| it.at).collect::<Vec<_>>());
    let burdens = 200 * loot.len() + 30 * monsters.len();
    let goals = [loot, all(Terrain::Exit), monsters].into_iter().find(|it| !it.is_empty());
    let field = DistanceField::measured(world.floor().clone(), &goals.unwrap_or_default());
    let steps = field.get(world.player.at).unwrap_or(0);
    burdens as i64 + i64::from(steps) - 20 * i64::from(world.player.charges.unwrap_or(0))
}
