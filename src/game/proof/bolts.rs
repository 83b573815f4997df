//! Which tiles are worth firing at. A bolt may go at any, but most miss, or fly as another does.

use std::collections::{BTreeMap, HashMap};

use super::Budget;
use super::feats::{Feat, Feats};
use super::mover::{Mover, Position};
use crate::content::{SHOT_RANGE, Terrain};
use crate::game::State;
use crate::game::rules::{Command, Monster, Shot, World};
use crate::grid::Pos;
use crate::sort;

/// On a larger map, trying every target would take more than any budget.
const MOST_TARGETS: usize = 20_000;
/// The targets that are remembered at once.
const ROOM: usize = 500_000;

/// The targets whose bolts cross the same ground on the same turns.
struct BoltPath {
    /// For each turn.
    sweeps: Vec<Vec<Pos>>,
    targets: Vec<Pos>,
}

/// How a bolt may come to hit.
#[derive(Clone, Copy, PartialEq)]
enum Impact {
    /// On this tile and on this turn from now, whatever the player does meanwhile.
    Sure(Pos, usize),
    Possible,
}

/// Caches, which are only ever looked up.
pub(super) struct Bolts {
    /// Whether to leave out nothing that could matter. Otherwise no miss is tried.
    is_exact: bool,
    /// By the tile that is fired from, and what the shifting tiles now are.
    paths: HashMap<(Pos, Vec<Terrain>), Vec<BoltPath>>,
    /// The tiles that can change their shape.
    shifting: Vec<Pos>,
    /// The turns spent swinging before the one of the shot, by heading and by the target's offset.
    delays: HashMap<(u64, [i32; 2]), usize>,
}

impl Bolts {
    pub fn new(world: &World, is_exact: bool) -> Self {
        let shifting =
            world.terrain().find(|it| it.can_change_shape() || it.is_machine()).collect();
        Self { is_exact, paths: HashMap::new(), shifting, delays: HashMap::new() }
    }

    pub fn worth_firing(
        &mut self,
        position: &Position,
        mover: &mut Mover,
        budget: &mut Budget,
    ) -> Vec<Command> {
        let state = &position.state;
        let world = &position.state.world;
        let feats = mover.feats(state);
        let here = world.player().at;
        let area = world.terrain().cells().len();
        // With no monster left, and no machine to let one out, a bolt does nothing that a wait does not.
        if !world.rules().has_bolt()
            || world.player().charges == Some(0)
            || (world.monsters().all().next().is_none() && !world.has_machines())
        {
            return Vec::new();
        } else if self.is_exact && area > MOST_TARGETS {
            budget.give_up();
            return Vec::new();
        } else if self.is_exact && can_gain_by_a_miss(world, feats) {
            return world.terrain().positions().map(Command::Fire).collect();
        }
        if self.paths.len() * area.min(MOST_TARGETS) > ROOM || self.delays.len() > ROOM {
            self.paths.clear();
            self.delays.clear();
        }
        let shape = self.shifting.iter().map(|&at| world.terrain()[at]).collect();
        let paths =
            self.paths.entry((here, shape)).or_insert_with(|| paths(world, self.is_exact, budget));

        // Until it hits, a bolt is a wait. So these say where the monsters will be.
        let next = mover.play(position, Command::Wait, budget);
        let after_next = next.as_ref().and_then(|next| mover.play(next, Command::Wait, budget));
        let ahead =
            [Some(position), next.as_ref(), after_next.as_ref()].map(|it| it.map(|it| &it.state));

        // The heading that a shot leaves counts only for the next shot.
        let is_last = !self.is_exact || world.player().charges == Some(1);
        let mut targets = Vec::new();
        let mut sure = Vec::new();
        for path in paths.iter() {
            for delay in 0..2 {
                let Some(hit) = path.hit(&ahead[delay..], delay, mover) else { continue };
                let mut timely = path.targets.iter().copied().filter(|&at| {
                    let aim = (world.player().heading.to_bits(), [at.x - here.x, at.y - here.y]);
                    delay == *self.delays.entry(aim).or_insert_with(|| world.swing(at).len() - 1)
                });
                if !is_last {
                    targets.extend(timely);
                } else if !sure.contains(&(delay, hit))
                    && let Some(target) = timely.next()
                {
                    targets.push(target);
                    sure.extend((hit != Impact::Possible).then_some((delay, hit)));
                }
            }
        }
        // A miss turns the player, and so steers whatever watches that.
        let is_steered = |it: &Monster| it.kind.tactic().watches_heading;
        if !self.is_exact && world.monsters().all().any(is_steered) {
            targets.extend(here.neighbours());
        }
        targets.into_iter().map(Command::Fire).collect()
    }
}

/// Whether a bolt that hits nothing can be better than a wait. It turns the player, which some
/// monsters watch. Turning early for a later bolt gains nothing over a slow swing, unless something that
/// takes no turn is done in between; and a miss, Tab and a bolt take three flips.
fn can_gain_by_a_miss(world: &World, feats: Feats) -> bool {
    [Feat::WatchHeading, Feat::Interpose, Feat::Reshape].into_iter().any(|it| feats.can(it))
        || world.player().charges.is_none_or(|flips| flips > 2)
}

fn paths(world: &World, is_exact: bool, budget: &mut Budget) -> Vec<BoltPath> {
    let here = world.player().at;
    let lines = world.lines();
    let terrain = world.terrain();
    let mut targets: Vec<_> = if is_exact {
        terrain.positions().collect()
    } else {
        here.within(SHOT_RANGE).filter(|&at| terrain.contains(at)).collect()
    };
    budget.spend(targets.len() as u64);
    // Of targets that are alike the first is used, and a person would aim at floor nearby.
    targets.retain(|&at| at != here);
    sort::by_key(&mut targets, |&at| (!terrain[at].is_walkable(), at.distance_squared(here)));
    let mut by_sweeps = BTreeMap::<_, Vec<_>>::new();
    for target in targets {
        let shot = Shot { id: 0, shooter: None, ray: lines.aimed(here, target), turns_flown: 0 };
        // Most targets in a small room are behind a wall that is right at hand.
        if !lines.flight(shot.ray).any(|at| terrain[at].is_walkable()) {
            continue;
        }
        let on_foot = |sweep: &mut dyn Iterator<Item = Pos>| {
            Vec::from_iter(sweep.filter(|&at| terrain[at].is_walkable()))
        };
        let sweeps: Vec<_> = lines.sweeps(shot).map(|mut sweep| on_foot(&mut sweep)).collect();
        by_sweeps.entry(sweeps).or_default().push(target);
    }
    by_sweeps.into_iter().map(|(sweeps, targets)| BoltPath { sweeps, targets }).collect()
}

impl BoltPath {
    /// `ahead` starts at the turn on which the bolt is fired, which is `delay` from now. `None` is
    /// a sure miss, or a death first.
    fn hit(&self, ahead: &[Option<&State>], delay: usize, mover: &Mover) -> Option<Impact> {
        let victim = |turn: usize, state: &State| {
            self.sweeps.get(turn)?.iter().copied().find(|&at| state.world.monsters().occupies(at))
        };
        if let Some(at) = victim(0, ahead[0]?) {
            return Some(Impact::Sure(at, delay));
        }
        let next = ahead[1]?;
        let world = &next.world;
        // The second sweep comes straight after the player's next move, before any monster's.
        let can_be_moved = || {
            [Feat::Recoil, Feat::Interpose].into_iter().any(|it| mover.feats(next).can(it))
                || world.monsters().all().any(|it| it.at.steps_to(world.player().at) <= 1)
        };
        match self.sweeps.len() {
            ..=1 => None,
            _ if can_be_moved() => Some(Impact::Possible),
            2 => victim(1, next).map(|at| Impact::Sure(at, delay + 1)),
            _ => Some(victim(1, next).map_or(Impact::Possible, |at| Impact::Sure(at, delay + 1))),
        }
    }
}
