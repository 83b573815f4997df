//! A plain breadth-first search, with none of the solver's short cuts. The tests check the solver
//! against it, and the benchmark times the two side by side.

use std::collections::{BTreeMap, HashSet};

use crate::game::rules::{
    Actor, Command, Monster, MonsterId, Mood, Shot, Status, World, check, resolve,
};
use crate::game::{Game, Mode};
use crate::grid::Dir;
use crate::pursuit::Minds;
use crate::text::Named;

/// A shortest win that loses no heart, on a map with no traits, no items and no hunter.
pub(crate) fn plain_win(game: &Game) -> Option<Vec<Command>> {
    let start = game.state().world.clone();
    let mut minds = Minds::sharing(start.tables().clone());
    let mut seen = HashSet::new();
    let mut by_turn = BTreeMap::from([(0, vec![(start, Vec::new())])]);
    while let Some((_, mut lines)) = by_turn.pop_first() {
        if let Some(won) = lines.iter().position(|(world, _)| world.status() == Status::Won) {
            return Some(lines.swap_remove(won).1);
        }
        lines.retain(|(world, _)| seen.insert(position(world)));
        for (world, line) in lines {
            // Two flips in one turn are not the same as none: they call off a wind-up.
            let mut start = Some((world, line));
            for _ in 0..=2 {
                let Some((world, line)) = start else { break };
                let mut after = |command| {
                    let intents = check(&world, command).ok()?;
                    let mut next = world.clone();
                    resolve(&mut next, &mut minds, intents, &mut Mode::Plain);
                    let is_unhurt = next.player().hearts == world.player().hearts;
                    is_unhurt.then(|| (next, [&line[..], &[command]].concat()))
                };
                let steps = Dir::ALL.iter().copied().map(Command::Step).chain([Command::Wait]);
                let moves = steps.chain(world.terrain().positions().map(Command::Fire));
                for next in moves.filter_map(&mut after) {
                    by_turn.entry(next.0.turn()).or_default().push(next);
                }
                start = after(Command::Flip);
            }
        }
    }
    None
}

fn position(world: &World) -> impl std::hash::Hash + Eq + use<> {
    let player = world.player();
    let flips = world.player().charges;
    let heading_matters =
        flips != Some(0) || world.monsters().all().any(|it| it.kind.tactic().watches_heading);
    let monster = |(id, it): (MonsterId, &Monster)| {
        let wind_up = match it.mood {
            Mood::Awake | Mood::Lurking => None,
            mood => Some(mood),
        };
        let gun = [it.spinner.heading(), it.spinner.speed()].map(f64::to_bits);
        let waits = [it.held_through, it.reload_turn].map(|turn| world.until(turn));
        (id.0, it.at, it.stance, it.course, wind_up, gun, waits)
    };
    let shot = |it: &Shot| {
        (it.shooter.map(|who| who.id.0), Vec::from_iter(world.lines().flight(it.ray)), it.at())
    };
    let due = |(actor, delay)| match actor {
        Actor::Monster(id) => (Some(id.0), delay),
        Actor::Player | Actor::Shot(_) => (None, delay),
    };
    (
        (player.at, heading_matters.then_some(player.heading.to_bits()), flips),
        [player.shove_turn, player.free_turn].map(|turn| world.until(turn)),
        (world.terrain().cells().to_vec(), world.trace()),
        // A jackal that is let out is fast, and so moves twice on every other turn.
        world.has_machines().then_some(world.turn() % 2),
        Vec::from_iter(world.monsters().iter().map(monster)),
        Vec::from_iter(world.shots().iter().map(shot)),
        Vec::from_iter(world.schedule().entries().map(due)),
    )
}
