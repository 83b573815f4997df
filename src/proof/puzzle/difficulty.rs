//! What makes a puzzle hard for a person: the tempting move loses, and few others win. Both are
//! counted along a shortest win, and are `None` if some position is too large to judge.

use super::candidate::solved;
use crate::game::{Command, State};
use crate::grid::Pos;
use crate::proof::guide::Guide;
use crate::proof::mover::{Mover, Position, strides};
use crate::proof::{Budget, Verdict};

/// One command of the line, and the steps and the wait that would not be fatal in its place.
struct Choice {
    taken: Position,
    /// False for a flip, which any safe move is more tempting than.
    is_move: bool,
    others: Vec<Position>,
}

fn choices(start: &State, line: &[Command]) -> (Mover, Vec<Choice>) {
    let ((mut mover, mut position), budget) = (Mover::start(start), &mut Budget::of(u64::MAX));
    let choose = |&right: &Command| {
        let moves = strides(&position.state.world).chain([Command::Wait]).filter(|&it| it != right);
        let others = moves.filter_map(|it| mover.play(&position, it, budget)).collect();
        position = mover.play(&position, right, budget).expect("the line wins");
        Choice {
            taken: position.clone(),
            is_move: matches!(right, Command::Step(_) | Command::Wait),
            others,
        }
    };
    let choices = line.iter().map(choose).collect();
    (mover, choices)
}

fn loses(position: &Position) -> Option<bool> {
    Some(solved(&position.state))
        .filter(|it| *it != Verdict::Unknown)
        .map(|it| it == Verdict::Impossible)
}

/// The turns on which the safe move that gains most ground gains more than the right one, and loses.
pub(super) fn traps(start: &State, line: &[Command]) -> Option<u32> {
    let ((mut mover, choices), guide, mut traps) = (choices(start, line), Guide::new(start), 0);
    for Choice { taken, is_move, others } in choices {
        let mut work =
            |position: &Position| guide.work_left(position, &mut mover).unwrap_or(i64::MAX);
        let to_beat = if is_move { work(&taken) } else { i64::MAX };
        let tempting = others
            .iter()
            .map(|it| (work(it), it))
            .filter(|it| it.0 < to_beat)
            .min_by_key(|it| it.0);
        traps += tempting.map_or(Some(false), |(_, it)| loses(it)).map(u32::from)?;
    }
    Some(traps)
}

/// The turns on which there are other safe moves, and all of them lose.
pub(super) fn only_moves(start: &State, line: &[Command]) -> Option<u32> {
    let is_only_move = |Choice { others, .. }: &Choice| {
        others.iter().map(loses).find(|&it| it != Some(true)).unwrap_or(Some(!others.is_empty()))
    };
    choices(start, line).1.iter().map(|choice| is_only_move(choice).map(u32::from)).sum()
}

/// Where anyone stands in the win, and where the player could safely step instead.
pub(super) fn tiles_in_play(start: &State, line: &[Command]) -> Vec<Pos> {
    let tiles = |Choice { taken, others, .. }: &Choice| {
        let players = others.iter().chain([taken]).map(|it| it.state.world.player.at);
        Vec::from_iter(players.chain(taken.state.world.monsters.all().map(|it| it.at)))
    };
    choices(start, line).1.iter().flat_map(tiles).collect()
}
