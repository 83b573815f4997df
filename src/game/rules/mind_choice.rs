//! Which mind each monster thinks with, and which tables that calls for.

use super::{Monster, MonsterId, Mood, World};
use crate::content::{Pace, Stance};
use crate::pursuit::{Matchup, Mind, Minds};

/// Whether a planner is sure of a table. Without one it searches, which is far slower.
pub(crate) fn has_table(world: &World, planner: &Monster) -> bool {
    let matchup = if world.monsters.ids_given() > 1 { Matchup::Pair } else { Matchup::Even };
    world.own_mind(planner) == Some(Mind::Perfect) && world.tables.can_solve(matchup)
}

pub(super) fn mind_of(world: &World, monster: &Monster, is_horde: bool) -> Mind {
    let mind = world.own_mind(monster).unwrap_or(Mind::Brick);
    if is_horde { mind.min(Mind::Field) } else { mind }
}

/// Whether `other` is of the pack that `leader` hunts with.
pub(super) fn hunt_together(world: &World, leader: &Monster, other: &Monster) -> bool {
    other.is_pack_kind()
        && other.stance == Stance::Chase
        && other.kind.species().pace == leader.kind.species().pace
        && world.own_mind(other) == world.own_mind(leader)
        && world.lure(other) == world.lure(leader)
        && !world.barges(leader)
        && !world.barges(other)
}

/// The tables that the monsters which pass `counts` could ask for, in either stance.
fn tables_for(world: &World, counts: impl Fn(&Monster) -> bool) -> Vec<Matchup> {
    if world.is_horde() {
        return Vec::new();
    }
    let perfect = || {
        world.monsters.all().filter(|it| world.own_mind(it) == Some(Mind::Perfect) && counts(it))
    };
    let paced = |pace| perfect().filter(move |it| it.kind.species().pace == pace);
    let wanted = [
        (Matchup::Even, paced(Pace::Even).next().is_some()),
        (Matchup::FastPursuer, paced(Pace::Fast).next().is_some()),
        (Matchup::FastEvader, paced(Pace::Fast).any(|it| it.kind.species().can_flip)),
        (Matchup::Pair, paced(Pace::Even).filter(|it| it.is_pack_kind()).count() > 1),
    ];
    wanted.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(table, _)| table).collect()
}

/// The tables that are worth building in the background.
pub(crate) fn tables_wanted(world: &World) -> Vec<Matchup> {
    tables_for(world, |_| true)
}

/// Whether a turn can be played without waiting for a table.
pub(crate) fn is_ready(world: &World) -> bool {
    let needed = tables_for(world, |monster| monster.mood != Mood::Asleep);
    needed.into_iter().all(|table| world.tables.is_ready(table))
}

/// Tells the mind that a monster really moves by: its own, cut down by its tactic, the size of
/// the floor and the size of its pack. Any table that it asks for must be ready.
pub(crate) fn minds_in_use<'a>(
    world: &'a World,
    minds: &mut Minds,
) -> impl Fn(MonsterId) -> Option<Mind> + use<'a> {
    let is_horde = world.is_horde();
    let by_table = if is_horde { Vec::new() } else { led_by_table(world, minds) };
    move |id| {
        let monster = &world.monsters[id];
        let own = world.own_mind(monster)?;
        let best_evading_mind = monster.kind.tactic().best_evading_mind;
        let best = match monster.stance {
            _ if is_horde => Mind::Field,
            Stance::Chase if !monster.is_pack_kind() => Mind::Field,
            Stance::Chase if by_table.contains(&id) => Mind::Perfect,
            Stance::Chase => Mind::Cunning,
            Stance::Evade if world.tables.covers(monster.at) => best_evading_mind,
            Stance::Evade => best_evading_mind.min(Mind::Cunning),
        };
        Some(own.min(best))
    }
}

/// The chasers whose next move a table would choose.
fn led_by_table(world: &World, minds: &mut Minds) -> Vec<MonsterId> {
    let mut led = Vec::new();
    for pace in [Pace::Even, Pace::Fast] {
        let pack = world.monsters.select(|it| {
            it.is_pack_kind()
                && (it.stance, it.kind.species().pace) == (Stance::Chase, pace)
                && world.own_mind(it) == Some(Mind::Perfect)
                && it.mood != Mood::Asleep
                && world.tables.covers(it.at)
        });
        let Some(&first) = pack.first() else { continue };
        let places: Vec<_> = pack.iter().map(|&id| world.monsters[id].at).collect();
        let (order, _) = world.monsters[first].tempo(0);
        let indices = minds.led_by_table(&places, world.lure(&world.monsters[first]), order);
        led.extend(indices.into_iter().map(|index| pack[index]));
    }
    led
}
