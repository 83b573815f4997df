//! The overlays, which look into the monsters' heads. They work from what the player believes.

use std::collections::BTreeMap;

use super::belief::Believed;
use crate::content::{Kind, Pace, Stance};
use crate::game::rules::{Command, Monster, World, is_ready, what_if};
use crate::game::{State, TablesWanted};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Matchup, Minds, Value};
use crate::sort;

/// How many turns of the monsters' paths are shown.
pub(crate) const FORESIGHT: u32 = 9;
/// How many monsters the verdict considers, nearest first.
const JUDGED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Overlay {
    Distance,
    Safety,
    Paths,
    Verdict,
}

/// The first monster to reach a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Footstep {
    pub kind: Kind,
    pub stance: Stance,
    /// From 1.
    pub turn: u32,
    /// The way that it came, if it ends its turn there.
    pub dir: Option<Dir>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OverlayView {
    /// Steps from the player.
    Distance(BTreeMap<Pos, Value>),
    /// Higher is safer for an evader.
    Safety(BTreeMap<Pos, Value>),
    /// Where each monster would go if the player stood still.
    Paths(BTreeMap<Pos, Footstep>),
    /// The duel's value with the player on each tile and to move. The player is
    /// the evader if anything chases, and otherwise the pursuer.
    Verdict {
        player_hunts: bool,
        values: BTreeMap<Pos, Value>,
    },
    /// A table must be solved first.
    Pending,
    Unavailable(&'static str),
}

impl OverlayView {
    pub(in crate::game) fn of(
        Believed { world, minds, is_explored }: Believed,
        overlay: Overlay,
        tiles: impl Iterator<Item = Pos>,
    ) -> Result<Self, TablesWanted> {
        let tiles =
            tiles.filter(|&at| world.knowledge().at(at).is_some() && world.floor().is_walkable(at));
        let wanted = |matchups| TablesWanted { tables: world.tables().clone(), matchups };
        let player = [world.player().at];
        Ok(match overlay {
            Overlay::Distance => {
                let field = minds.distance(&player);
                Self::Distance(
                    tiles.filter_map(|at| Some((at, Value::of_distance(field, at)?))).collect(),
                )
            }
            Overlay::Safety => {
                let field = minds.safety(&player);
                Self::Safety(
                    tiles.filter_map(|at| Some((at, Value::of_safety(field, at)?))).collect(),
                )
            }
            Overlay::Paths if !is_ready(&world) => return Err(TablesWanted::by(&world)),
            Overlay::Paths => Self::Paths(paths(&world, minds)),
            Overlay::Verdict if !is_explored => {
                Self::Unavailable("part of the ground is still unseen")
            }
            Overlay::Verdict => verdict(&world, tiles).map_err(wanted)?,
        })
    }
}

fn paths(world: &World, minds: &mut Minds) -> BTreeMap<Pos, Footstep> {
    let mut state = State::plain(what_if::immortal(world.clone()));
    let mut paths = BTreeMap::new();
    for turn in 1..=FORESIGHT {
        if state.play(Command::Wait, minds).is_err() {
            break;
        }
        for monster in state.world.monsters().all() {
            let step =
                Footstep { kind: monster.kind, stance: monster.stance, turn, dir: monster.course };
            // A fast monster may have taken two steps.
            let behind = monster.course.map(|dir| monster.at.ahead(dir, -1));
            let tiles = behind
                .map(|at| (at, Footstep { dir: None, ..step }))
                .into_iter()
                .chain([(monster.at, step)]);
            let known = tiles.filter(|it| world.knowledge().at(it.0).is_some());
            for (at, step) in known {
                paths.entry(at).or_insert(step);
            }
        }
    }
    paths
}

fn verdict(world: &World, tiles: impl Iterator<Item = Pos>) -> Result<OverlayView, Vec<Matchup>> {
    let mut walkers: Vec<_> = world.monsters().all().filter(|it| it.is_pack_kind()).collect();
    let player_hunts = walkers.iter().all(|monster| monster.stance == Stance::Evade);
    walkers.retain(|monster| player_hunts || monster.stance == Stance::Chase);
    sort::by_key(&mut walkers, |monster| monster.at.steps_to(world.player().at));
    walkers.truncate(JUDGED);

    // Each duel as its table, its phase with the player to move, and its monsters.
    let mut duels: Vec<(Matchup, usize, Vec<Pos>)> = Vec::new();
    let is_even = |monster: &Monster| monster.kind.species().pace == Pace::Even;
    for (index, monster) in walkers.iter().enumerate() {
        let (order, phase) = monster.tempo_of_player(world.schedule().now());
        duels.extend(Matchup::of(order, 1).map(|table| (table, phase, vec![monster.at])));
        let partners = walkers[..index]
            .iter()
            .filter(|other| !player_hunts && is_even(monster) && is_even(other));
        duels.extend(partners.map(|other| (Matchup::Pair, 1, vec![other.at, monster.at])));
    }
    if duels.is_empty() {
        return Ok(OverlayView::Unavailable(
            "no golem, mastiff, ermine, courser or warden is in sight",
        ));
    } else if !duels.iter().all(|duel| world.tables().can_solve(duel.0)) {
        return Ok(OverlayView::Unavailable(
            "too large to solve: 2,048 tiles for one, 420 for a pair",
        ));
    }
    let missing: Vec<_> =
        duels.iter().map(|duel| duel.0).filter(|&it| !world.tables().is_ready(it)).collect();
    if !missing.is_empty() {
        return Err(missing);
    }
    let value = |at: Pos| {
        let values = duels.iter().filter_map(|(matchup, phase, monsters)| {
            let table = world.tables().table(*matchup)?;
            Some(if player_hunts {
                table.value(*phase, &[at], monsters[0])
            } else {
                table.value(*phase, monsters, at)
            })
        });
        values.min().map_or(Value::Endless, Value::of_table)
    };
    let tiles = tiles.chain([world.player().at]).filter(|&at| world.tables().covers(at));
    Ok(OverlayView::Verdict { player_hunts, values: tiles.map(|at| (at, value(at))).collect() })
}
