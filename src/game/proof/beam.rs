//! Looking for any win at all, by following only the lines that look best.

use super::bound::is_catching;
use super::guide::{Guide, Pull, plain_commands};
use super::key::Means;
use super::mover::{Mover, Position, ROOM_FOR_STATES};
use super::tree::{NodeId, Tree};
use super::{Budget, Win};
use crate::game::{Command, State, Status};

/// The lines that are followed at once, on each try.
const WIDTHS: [usize; 7] = [1, 4, 16, 64, 256, 1024, 4096];

pub(super) struct Beam {
    mover: Mover,
    guide: Guide,
    root: Position,
}

impl Beam {
    pub fn new(state: &State) -> Self {
        let (mover, root) = Mover::start(state);
        Self { mover, guide: Guide::new(state), root }
    }

    /// Those that there is room for. A turn holds its lines, the same after Tab, and the next turn's.
    pub fn widths(&self) -> impl Iterator<Item = usize> + use<> {
        let widest = (ROOM_FOR_STATES / self.mover.bytes_per_state / 3).max(1);
        WIDTHS.into_iter().filter(move |&width| width <= widest)
    }

    /// Whether the [`Pull`] makes any difference.
    pub fn is_a_round_up(&self) -> bool {
        is_catching(&self.root.state.world)
    }

    pub fn follow(
        &mut self,
        width: usize,
        pull: Pull,
        most_turns: u32,
        budget: &mut Budget,
    ) -> Option<Win> {
        let mut tree = Tree::default();
        let first_turn = self.root.state.world.turn();
        let last_turn = first_turn.saturating_add(most_turns);
        let root = tree.add(self.mover.key(&self.root), Means::of(&self.root.state.world), None)?;
        let mut lines = vec![(root, self.root.clone())];
        let mut least_work = i64::MAX;
        let mut stale_turns = 0;
        while !lines.is_empty() && stale_turns < patience(&self.root.state) && !tree.is_full() {
            for index in 0..lines.len() {
                lines.extend(self.extend(&mut tree, &lines[index], Command::Flip, budget));
            }
            let choices = self.choices(&lines, pull, last_turn, budget)?;
            let work = choices.first()?.0;
            stale_turns = if work < least_work { 0 } else { stale_turns + 1 };
            least_work = least_work.min(work);
            let next = choices.into_iter().filter_map(|(_, index, command)| {
                self.extend(&mut tree, &lines[index], command, budget)
            });
            lines = next.take(width).collect();
            if let Some((node, won)) =
                lines.iter().find(|it| it.1.state.world.status() == Status::Won)
            {
                let turns = won.state.world.turn() - first_turn;
                return Some(Win { line: tree.line(*node), turns, is_shortest: false });
            }
        }
        None
    }

    /// Each command that may still win by `last_turn`, with the work that it leaves, best first. The
    /// positions are not kept, since on a large map they would not fit.
    fn choices(
        &mut self,
        lines: &[(NodeId, Position)],
        pull: Pull,
        last_turn: u32,
        budget: &mut Budget,
    ) -> Option<Vec<(i64, usize, Command)>> {
        let mut choices = Vec::new();
        for (index, (_, position)) in lines.iter().enumerate() {
            for command in plain_commands(&position.state.world) {
                if budget.is_spent() {
                    return None;
                }
                let next = self.mover.play(position, command, budget);
                let next = next.filter(|it| self.guide.may_win_by(last_turn, &it.state));
                let work = next
                    .and_then(|next| self.guide.work_for_an_expert(&next, pull, &mut self.mover));
                choices.extend(work.map(|work| (work, index, command)));
            }
        }
        choices.sort_by_key(|choice| choice.0);
        Some(choices)
    }

    fn extend(
        &mut self,
        tree: &mut Tree,
        (node, position): &(NodeId, Position),
        command: Command,
        budget: &mut Budget,
    ) -> Option<(NodeId, Position)> {
        let next = self.mover.play(position, command, budget)?;
        let node =
            tree.add(self.mover.key(&next), Means::of(&next.state.world), Some((*node, command)))?;
        Some((node, next))
    }
}

/// The turns without progress after which a beam is given up.
fn patience(state: &State) -> i32 {
    40 + state.world.terrain().width() + state.world.terrain().height()
}
