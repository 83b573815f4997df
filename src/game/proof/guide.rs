//! How near a position looks to a win, as a hasty player would judge it. It proves nothing.

use super::bound::{Bound, is_catching};
use super::mover::{Mover, Position, strides};
use crate::content::{Find, Pace, Stance, Terrain};
use crate::game::State;
use crate::game::rules::{Command, Goal, Monster, Status, World};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Matchup, Mind, Table};

/// What a heart, a flip and a chasing monster each count for, in steps.
const HEART: i64 = 40;
const FLIP: i64 = 6;
const MONSTER: i64 = 4;
/// The same for a round-up, in sixteenths of a step. The quickest often costs hearts.
const STEP: i64 = 16;
const PREY_IN_A_HERD: i64 = 48;
const PREY_TO_ROUND_UP: i64 = 64;
const HEART_IN_A_ROUND_UP: i64 = 64;
const FLIP_IN_A_ROUND_UP: i64 = 96;
const PREY_THAT_GETS_AWAY: i64 = 1000;
/// What the square root of the steps to a prey is multiplied by.
const PULL: i64 = 80;
/// A heart and a flip on a tour of the loot, in steps.
const HEART_ON_A_TOUR: i64 = 2;
const FLIP_ON_A_TOUR: i64 = 3;
/// A bolt is tried on a monster that is this near.
const BOLT_RANGE: i32 = 3;

/// What draws the player in a round-up. Neither is the better on every map.
#[derive(Clone, Copy)]
pub(super) enum Pull {
    /// The nearest prey pulls hardest, so that the player is not held between two.
    Nearest,
    /// All pull alike, which brings the player to where they are thickest.
    Herd,
}

pub(super) struct Guide {
    bound: Bound,
    loot: Vec<Pos>,
    locks: Vec<Pos>,
    exits: Vec<Pos>,
    machines: Vec<Pos>,
    has_switches: bool,
    /// What each errand counts for. It is more than any walk, so that doing one is a gain.
    per_errand: i64,
}

impl Guide {
    pub fn new(state: &State) -> Self {
        let terrain = state.world.terrain();
        let per_errand = terrain.cells().len() as i64;
        Self {
            bound: Bound::new(state),
            loot: terrain.find(|it| it.is_loot()).collect(),
            locks: terrain.find(|it| it.is_locked()).collect(),
            exits: terrain.find(|it| it.is_exit()).collect(),
            machines: terrain.find(|it| it.is_machine()).collect(),
            has_switches: terrain.cells().iter().any(|it| it.is_switch()),
            per_errand,
        }
    }

    pub fn may_win_by(&self, turn: u32, state: &State) -> bool {
        let is_won = state.world.status() == Status::Won;
        let left = if is_won { Some(0) } else { self.bound.turns_left(state) };
        left.is_some_and(|left| state.world.turn() + left <= turn)
    }

    /// Lower is better. `None` if there can be no win.
    pub fn work_left(&self, Position { state, .. }: &Position, mover: &mut Mover) -> Option<i64> {
        let world = &state.world;
        let player = world.player();
        if world.status() == Status::Won {
            return Some(i64::MIN);
        }
        if !self.bound.allows_a_win(state) {
            return None;
        }
        let (errands, places) = self.errands(world);
        let steps = if places.is_empty() {
            None
        } else {
            let steps_to = mover.steps_from_player(world);
            // What is out of reach may be opened up by a switch.
            let by_a_switch = || {
                let is_at_work = self.machines.iter().any(|&at| world.terrain()[at].is_timed());
                let switches = self.machines.iter().filter(|&&at| world.terrain()[at].is_switch());
                let nearest = switches.filter_map(|&at| steps_to(at)).min();
                let nearest = if is_at_work { 0 } else { nearest? };
                Some(nearest + self.per_errand as u32 / 2)
            };
            places.into_iter().filter_map(&steps_to).min().or_else(by_a_switch)
        };
        let steps = steps.or_else(|| self.bound.steps_to_exit(player.at))?;
        let chasers = world.monsters().all().filter(|it| it.stance == Stance::Chase).count();
        let owed = self.per_errand * errands as i64
            + i64::from(steps)
            + MONSTER * chasers as i64 * i64::from(player.charges.is_none());
        Some(
            owed - HEART * i64::from(player.hearts) - FLIP * i64::from(player.charges.unwrap_or(0)),
        )
    }

    /// As [`work_left`](Self::work_left), for one who plans the whole walk, and knows which prey can
    /// be run down.
    pub fn work_for_an_expert(
        &self,
        position: &Position,
        pull: Pull,
        mover: &mut Mover,
    ) -> Option<i64> {
        let world = &position.state.world;
        let player = world.player();
        let hearts = i64::from(player.hearts);
        let flips = i64::from(player.charges.unwrap_or(0));
        if !self.locks.is_empty() || self.has_switches || world.status() == Status::Won {
            self.work_left(position, mover)
        } else if is_catching(world) {
            let work = self.round_up(world, pull, mover);
            Some(work - HEART_IN_A_ROUND_UP * hearts - FLIP_IN_A_ROUND_UP * flips)
        } else if let Some(steps) = self.bound.whole_tour(world) {
            Some(i64::from(steps) - HEART_ON_A_TOUR * hearts - FLIP_ON_A_TOUR * flips)
        } else {
            self.work_left(position, mover)
        }
    }

    fn round_up(&self, world: &World, pull: Pull, mover: &mut Mover) -> i64 {
        let steps_to = mover.steps_from_player(world);
        let by_the_root = |steps: i64| (PULL * PULL * steps).isqrt();
        let mut work = 0;
        for prey in world.prey() {
            let steps = steps_to(prey.at).map_or(self.per_errand, i64::from);
            work += match pull {
                Pull::Nearest if gets_away(world, prey) => PREY_THAT_GETS_AWAY + by_the_root(steps),
                Pull::Nearest => PREY_TO_ROUND_UP + by_the_root(steps),
                Pull::Herd => PREY_IN_A_HERD + STEP * steps,
            };
        }
        work
    }

    /// How many things are left to do before the exit, and where they can be done.
    fn errands(&self, world: &World) -> (usize, Vec<Pos>) {
        let still = |tiles: &[Pos], is_it: fn(Terrain) -> bool| {
            Vec::from_iter(tiles.iter().copied().filter(|&at| is_it(world.terrain()[at])))
        };
        let keys = || world.finds().iter().filter(|it| it.1.opens_locks()).map(|it| it.0);
        let (mut errands, mut places) = match &world.goal() {
            _ if is_catching(world) => {
                (world.prey().count(), world.prey().map(|it| it.at).collect())
            }
            Goal::Map(goals) => (goals.loot_left as usize, still(&self.loot, Terrain::is_loot)),
            Goal::Task(task) if task.is_running() => {
                let quarry =
                    world.monsters().all().filter(|it| Some(it.kind) == task.kind.quarry());
                let is_wanted = |find: Find| {
                    Some(find) == task.kind.prize() || (task.kind.gives_keys() && find == Find::Key)
                };
                let prizes = world.finds().iter().filter(|it| is_wanted(it.1));
                (task.left as usize, quarry.map(|it| it.at).chain(prizes.map(|it| it.0)).collect())
            }
            _ => (0, Vec::new()),
        };
        // Where the player may be carried, the bound says nothing of the way out.
        if errands == 0 && !self.bound.knows_the_way_out() {
            places.extend(&self.exits);
        }
        let locks = still(&self.locks, Terrain::is_locked);
        if !locks.is_empty() {
            errands += locks.len() + keys().count();
            let doorsteps = locks.iter().flat_map(|lock| Dir::CARDINAL.map(|dir| *lock + dir));
            places.extend(keys().chain(doorsteps.filter(|_| world.player().keys > 0)));
        }
        (errands, places)
    }
}

/// Whether an evader wins its duel with the player, who has too few flips to call it back. It is
/// then caught only if another gets in its way.
fn gets_away(world: &World, prey: &Monster) -> bool {
    let player = world.player();
    let has_a_duel = prey.stance == Stance::Evade
        && prey.kind.species().pace == Pace::Even
        && world.own_mind(prey) == Some(Mind::Perfect)
        && !world.is_horde();
    let wins = |table: Table| table.value(0, &[player.at], prey.at) == Table::NEVER;
    player.charges.is_some_and(|flips| flips < 2)
        && has_a_duel
        && world.tables().table(Matchup::Even).is_some_and(wins)
}

/// The commands that take a turn and come first to mind: moves, and bolts straight at a monster.
pub(super) fn plain_commands(world: &World) -> impl Iterator<Item = Command> {
    let near = world.player().at.within(BOLT_RANGE).filter(|&at| world.monsters().occupies(at));
    strides(world).chain([Command::Wait]).chain(near.map(Command::Fire))
}
