//! The exact search: A* over positions.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::bolts::{Bolts, can_fire};
use super::bound::Bound;
use super::key::Means;
use super::layers::Layers;
use super::mover::{Mover, Position, ROOM_FOR_STATES, standing_commands, strides};
use super::tree::{NodeId, Novelty, Tree};
use super::{Budget, Verdict, Win};
use crate::game::State;
use crate::game::rules::{Command, Status};

#[derive(Clone, Copy)]
pub(super) enum Objective {
    Win,
    /// To be alive on this turn, or to have left the floor.
    LastUntil(u32),
    /// The same, but quicker, and with no proof if it fails: it tries no bolt that misses.
    LastUntilPlainly(u32),
}

/// A position that is still to be searched. The least comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pending {
    /// The soonest turn on which it could succeed.
    soonest: u32,
    turns_left: u32,
    hearts: Reverse<u32>,
    node: NodeId,
    part: Part,
}

/// Which of a position's commands are still to be tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    All,
    /// They are many, and seldom the quickest way, so they wait for the layer in which they can win.
    Bolts,
}

pub(super) struct Search {
    objective: Objective,
    root: Position,
    mover: Mover,
    bolts: Bolts,
    /// Only for a win.
    bound: Option<Bound>,
    tree: Tree,
    frontier: BinaryHeap<Reverse<Pending>>,
    /// The positions of as much of the frontier as there is room for.
    kept: HashMap<NodeId, Box<Position>>,
    /// A line that cannot succeed before this turn is of no interest.
    too_late: u32,
    layers: Layers,
}

impl Search {
    pub fn new(state: &State, objective: Objective) -> Self {
        let (mover, root) = Mover::start(state);
        let is_win = matches!(objective, Objective::Win);
        let mut search = Self {
            objective,
            root,
            mover,
            bolts: Bolts::new(&state.world, !matches!(objective, Objective::LastUntilPlainly(_))),
            bound: is_win.then(|| Bound::new(state)),
            tree: Tree::default(),
            frontier: BinaryHeap::new(),
            kept: HashMap::new(),
            too_late: u32::MAX,
            layers: Layers::default(),
        };
        search.restart(state);
        search
    }

    /// Starts afresh from the first state or one that it leads to, with any number of flips.
    pub fn restart(&mut self, state: &State) {
        self.root = self.mover.position(state);
        self.too_late = u32::MAX;
        self.layers = Layers::default();
        self.tree = Tree::default();
        self.frontier = BinaryHeap::new();
        self.kept = HashMap::new();
        if !matches!(state.world.status(), Status::Lost(..)) {
            self.reach(self.root.clone(), None);
        }
    }

    /// From now on, `Impossible` means that no win takes fewer turns than this.
    pub fn keep_under(&mut self, turns: u32) {
        self.too_late = self.root.state.world.turn() + turns;
    }

    /// Whether it may yet get through every position that is of interest with this much work.
    pub fn has_hope(&self, work: u64) -> bool {
        !self.tree.is_full() && self.layers.work_before(self.too_late) <= work
    }

    /// After `Unknown` it can be run again, with more budget.
    pub fn run(&mut self, budget: &mut Budget) -> Verdict {
        self.run_for(u64::MAX, budget)
    }

    /// It pauses at the first position after `work` is done, so none of that is wasted.
    pub fn run_for(&mut self, work: u64, budget: &mut Budget) -> Verdict {
        let pause = budget.spent().saturating_add(work);
        while let Some(Reverse(pending)) =
            self.frontier.pop().filter(|it| it.0.soonest < self.too_late)
        {
            let kept = self.kept.remove(&pending.node);
            if self.tree.novelty(pending.node) == Novelty::Outdone {
                continue;
            }
            let position = kept.map_or_else(|| self.replay(pending.node, budget), |it| *it);
            if self.has_succeeded(&position.state) {
                let turns = position.state.world.turn() - self.root.state.world.turn();
                return Verdict::Won(Win {
                    line: self.tree.line(pending.node),
                    turns,
                    is_shortest: true,
                });
            }
            let spent = budget.spent();
            self.expand(pending, position, budget);
            self.layers.note(pending.soonest, budget.spent() - spent);
            if budget.is_spent() || self.tree.is_full() {
                // Its expansion may have been cut short, so the next run does it again.
                self.frontier.push(Reverse(pending));
                return Verdict::Unknown;
            } else if budget.spent() >= pause {
                return Verdict::Unknown;
            }
        }
        Verdict::Impossible
    }

    fn replay(&mut self, node: NodeId, budget: &mut Budget) -> Position {
        self.tree.line(node).into_iter().fold(self.root.clone(), |position, command| {
            self.mover.play(&position, command, budget).expect("the line has been played before")
        })
    }

    fn expand(&mut self, pending: Pending, position: Position, budget: &mut Budget) {
        let world = &position.state.world;
        if pending.part == Part::All {
            // A struggle is a wait, but turning a key is a step that leaves the heading as it is.
            let is_new = self.tree.novelty(pending.node) == Novelty::New;
            let is_at_a_lock = |dir| world.terrain_at(world.player().at + dir).is_locked();
            let unlocks = |command| matches!(command, Command::Step(dir) if is_at_a_lock(dir));
            let strides = strides(world).filter(|&command| is_new || unlocks(command));
            let mut commands = strides.chain(standing_commands(world));
            self.try_all(&mut commands, pending.node, &position, budget);
        }
        let turns_left = match &self.bound {
            _ if !can_fire(world) => None,
            Some(bound) => bound.turns_left_by_a_bolt(&position.state),
            None => Some(0),
        };
        let Some(turns_left) = turns_left else { return };
        let soonest = world.turn() + turns_left;
        if soonest <= pending.soonest {
            let turns = self.too_late - world.turn() - 1;
            let bolts = self.bolts.worth_firing(&position, turns, &mut self.mover, budget);
            self.try_all(&mut bolts.into_iter(), pending.node, &position, budget);
        } else if soonest < self.too_late {
            self.put_off(Pending { soonest, turns_left, part: Part::Bolts, ..pending }, position);
        }
    }

    fn try_all(
        &mut self,
        commands: &mut dyn Iterator<Item = Command>,
        node: NodeId,
        position: &Position,
        budget: &mut Budget,
    ) {
        for command in commands {
            if budget.is_spent() || self.tree.is_full() {
                return;
            } else if let Some(next) = self.mover.play(position, command, budget) {
                self.reach(next, Some((node, command)));
            }
        }
    }

    fn reach(&mut self, position: Position, came_by: Option<(NodeId, Command)>) -> Option<()> {
        let state = &position.state;
        let world = &position.state.world;
        let turns_left = match self.objective {
            _ if self.has_succeeded(state) => 0,
            Objective::Win => self.bound.as_ref()?.turns_left(state)?,
            Objective::LastUntil(turn) | Objective::LastUntilPlainly(turn) => world.until(turn),
        };
        let soonest = Some(world.turn() + turns_left).filter(|&turn| turn < self.too_late)?;
        let mut key = self.mover.key(&position);
        // In lasting, sooner is not better, so each turn's positions are kept apart.
        if !matches!(self.objective, Objective::Win) {
            key = key.on_turn(world.turn());
        }
        let means = Means::of(world);
        let node = self.tree.add(key, means, came_by)?;
        let hearts = Reverse(means.hearts);
        self.put_off(Pending { soonest, turns_left, hearts, node, part: Part::All }, position);
        Some(())
    }

    fn put_off(&mut self, pending: Pending, position: Position) {
        self.frontier.push(Reverse(pending));
        if (self.kept.len() + 1) * self.mover.bytes_per_state <= ROOM_FOR_STATES {
            self.kept.insert(pending.node, Box::new(position));
        }
    }

    fn has_succeeded(&self, state: &State) -> bool {
        match self.objective {
            _ if state.is_floor_over() => true,
            Objective::Win => false,
            Objective::LastUntil(turn) | Objective::LastUntilPlainly(turn) => {
                state.world.turn() >= turn
            }
        }
    }
}
