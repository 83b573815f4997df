//! What makes a puzzle hard for a person: the tempting move loses, and few others win. Both are
//! counted along a shortest win, and are `None` if some position is too large to judge.

use crate::game::proof::guide::Guide;
use crate::game::proof::mover::{Mover, Position, strides};
use crate::game::proof::search::Search;
use crate::game::proof::{Budget, Verdict};
use crate::game::{Command, State};
use crate::grid::Pos;

/// A position that takes more than this to solve is passed over.
const WORK: u64 = 1500;

/// One command of the line, and the steps and the wait that would not be fatal in its place.
struct Fork {
    taken: Position,
    /// False for a flip, which any safe move is more tempting than.
    is_move: bool,
    others: Vec<Position>,
}

fn choices(start: &State, line: &[Command]) -> (Mover, Vec<Fork>) {
    let (mut mover, mut position) = Mover::start(start);
    let budget = &mut Budget::of(u64::MAX);
    let choose = |&right: &Command| {
        let moves = strides(&position.state.world).chain([Command::Wait]).filter(|&it| it != right);
        let others = moves.filter_map(|it| mover.play(&position, it, budget)).collect();
        position = mover.play(&position, right, budget).expect("the line wins");
        Fork {
            taken: position.clone(),
            is_move: matches!(right, Command::Step(_) | Command::Wait),
            others,
        }
    };
    let choices = line.iter().map(choose).collect();
    (mover, choices)
}

fn loses(position: &Position, search: &mut Search) -> Option<bool> {
    Some(solved(&position.state, search))
        .filter(|it| *it != Verdict::Unknown)
        .map(|it| it == Verdict::Impossible)
}

/// Where each temptation leads. One is the best looking of the other safe moves, if it looks as
/// good as the right one. Another is to press Tab as soon as a chaser comes near.
pub(super) fn temptations(start: &State, line: &[Command]) -> Vec<Position> {
    let (mut mover, choices) = choices(start, line);
    let guide = Guide::new(start);
    let is_pressed = |Fork { taken, .. }: &&Fork| {
        let world = &taken.state.world;
        world.monsters().all().any(|it| it.is_coming() && it.at.steps_to(world.player().at) <= 2)
    };
    let pressed = choices.iter().take_while(|it| it.is_move).find(is_pressed);
    let panic =
        pressed.and_then(|it| mover.play(&it.taken, Command::Flip, &mut Budget::of(u64::MAX)));
    let tempting = |Fork { taken, is_move, others }| {
        let mut work = |position: &Position| guide.work_left(position, &mut mover);
        let to_match = work(&taken).filter(|_| is_move).unwrap_or(i64::MAX);
        let others = Vec::into_iter(others).filter_map(|it| Some((work(&it)?, it)));
        Some(others.filter(|it| it.0 <= to_match).min_by_key(|it| it.0)?.1)
    };
    choices.into_iter().filter_map(tempting).chain(panic).collect()
}

/// The temptations that leave no way to win.
pub(super) fn traps(temptations: &[Position], search: &mut Search) -> Option<u32> {
    temptations.iter().map(|it| loses(it, search).map(u32::from)).sum()
}

/// The turns on which there are other safe moves, and all of them lose.
pub(super) fn only_moves(start: &State, line: &[Command], search: &mut Search) -> Option<u32> {
    let mut is_only_move = |Fork { others, .. }: &Fork| {
        others
            .iter()
            .map(|it| loses(it, search))
            .find(|&it| it != Some(true))
            .unwrap_or(Some(!others.is_empty()))
    };
    choices(start, line).1.iter().map(|choice| is_only_move(choice).map(u32::from)).sum()
}

/// Where anyone stands in the win, and where the player could safely step instead.
pub(super) fn tiles_in_play(start: &State, line: &[Command]) -> Vec<Pos> {
    let tiles = |Fork { taken, others, .. }: &Fork| {
        let players = others.iter().chain([taken]).map(|it| it.state.world.player().at);
        Vec::from_iter(players.chain(taken.state.world.monsters().all().map(|it| it.at)))
    };
    choices(start, line).1.iter().flat_map(tiles).collect()
}

pub(super) fn solved(state: &State, search: &mut Search) -> Verdict {
    search.restart(state);
    search.run(&mut Budget::of(WORK))
}
