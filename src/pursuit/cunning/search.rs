//! Alpha-beta for a pair and its prey, over the few likeliest moves of each.
//!
//! It deepens until its budget is spent, which is a turn or two in an open hall and many more in a
//! maze, where the choices are few.

use std::cmp::Reverse;

use super::Trail;
use super::territory::Territory;
use crate::pursuit::TileGraph;

/// The positions that one search may judge.
const BUDGET: usize = 1500;
const MAX_DEPTH: usize = 24;
/// The moves that are followed up: of the side that is choosing, and at each turn after that.
const FIRST_BEAM: usize = 8;
const BEAM: usize = 4;
/// How many times over the last position of a line counts, since it stands for all that follows.
const HORIZON_WEIGHT: i32 = 2;

const GAP_WEIGHT: i32 = 60;
/// A position is a rut if it is within this many steps, of all three actors, of one on the trail.
const RUT_WIDTH: i32 = 6;
const RUT_WEIGHT: i32 = 100;

const UNBOUNDED: i32 = i32::MAX / 2;

/// The nodes that the actors stand on, and who is to move.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Position {
    pub pursuers: [usize; 2],
    pub evader: usize,
    pub evader_moves: bool,
}

/// A move, and the replies to it that have been looked at, best first.
struct Line {
    position: Position,
    /// What the position is worth to the side that moved to it, or 0 if the evader is as good as
    /// caught. A line is worth the sum along it, so progress now beats the same progress later.
    gain: i32,
    replies: Vec<Line>,
}

pub(super) struct Search<'a> {
    area: &'a TileGraph,
    trail: Vec<[usize; 3]>,
    judged: usize,
}

impl<'a> Search<'a> {
    pub fn new(area: &'a TileGraph, trail: &Trail) -> Self {
        let nodes = trail.0.iter().map(|places| places.map(|at| area.node(at)));
        let trail = nodes.filter_map(|[a, b, prey]| Some([a?, b?, prey?])).collect();
        Self { area, trail, judged: 0 }
    }

    /// The best of the positions that one side can move to. Ties go to the earliest.
    pub fn choose(mut self, moves: impl Iterator<Item = Position>) -> Option<Position> {
        let mut lines = self.likeliest(moves, FIRST_BEAM);
        self.deepen(&mut lines)?;
        Some(lines[0].position)
    }

    /// The exact value of each move that [`choose`](Self::choose) follows up, at the depth that decided.
    pub fn values(mut self, moves: impl Iterator<Item = Position>) -> Vec<(Position, i32)> {
        let mut lines = self.likeliest(moves, FIRST_BEAM);
        let depth = self.deepen(&mut lines).unwrap_or(0);
        let value = |line: &mut Line| {
            self.judged = 0;
            Some((
                line.position,
                self.best(std::slice::from_mut(line), depth, -UNBOUNDED, UNBOUNDED)?,
            ))
        };
        lines.iter_mut().filter_map(value).collect()
    }

    /// Searches until the budget is spent, and returns the depth at which the first line was found best.
    fn deepen(&mut self, lines: &mut [Line]) -> Option<usize> {
        // Every line ends on a move of the evader's, so that it has had its answer.
        let mut decided = usize::from(lines.first()?.position.evader_moves);
        for depth in (decided..MAX_DEPTH).step_by(2) {
            let leader = lines[0].position;
            let is_spent = self.best(lines, depth, -UNBOUNDED, UNBOUNDED).is_none();
            if !is_spent || lines[0].position != leader {
                decided = depth;
            }
            if is_spent {
                break;
            }
        }
        Some(decided)
    }

    /// Negamax. It brings the best of `lines` to the front and returns its value, or `None` if the
    /// budget ran out, and then the front holds the best so far.
    fn best(&mut self, lines: &mut [Line], depth: usize, alpha: i32, beta: i32) -> Option<i32> {
        let mut best = -UNBOUNDED;
        for index in 0..lines.len() {
            let Line { position, gain, ref mut replies } = lines[index];
            let value = if depth == 0 || gain == 0 {
                HORIZON_WEIGHT * gain
            } else {
                if replies.is_empty() {
                    *replies = self.replies(position)?;
                }
                gain - self.best(replies, depth - 1, gain - beta, gain - alpha.max(best))?
            };
            if value > best {
                best = value;
                lines[..=index].rotate_right(1);
            }
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn replies(&mut self, from: Position) -> Option<Vec<Line>> {
        if self.judged >= BUDGET {
            return None;
        }
        let area = self.area;
        let [a, b] = from.pursuers;
        let graph = area.graph();
        let next = Position { evader_moves: !from.evader_moves, ..from };
        Some(if from.evader_moves {
            self.likeliest(graph.moves(from.evader).map(|evader| Position { evader, ..next }), BEAM)
        } else {
            let pairs = graph.moves(a).flat_map(|a| graph.moves(b).map(move |b| [a, b]));
            let pressing = pairs.filter(|&to| to[0] != to[1] && from.is_pressed(area, to));
            self.likeliest(pressing.map(|pursuers| Position { pursuers, ..next }), BEAM)
        })
    }

    fn likeliest(&mut self, moves: impl Iterator<Item = Position>, count: usize) -> Vec<Line> {
        let line = |position: Position| {
            let sign = if position.evader_moves { -1 } else { 1 };
            Line { position, gain: sign * self.prospects(position), replies: Vec::new() }
        };
        let mut lines: Vec<_> = moves.map(line).collect();
        self.judged += lines.len();
        lines.sort_by_key(|line| Reverse(line.gain));
        lines.truncate(count);
        lines
    }

    /// How good a position looks for the evader.
    fn prospects(&self, Position { pursuers, evader, evader_moves }: Position) -> i32 {
        let own = self.area.distances(evader);
        let [first, second] = pursuers.map(|node| self.area.distances(node));
        let gaps = pursuers.map(|node| i32::from(own[node]));
        if gaps[0].min(gaps[1]) <= i32::from(!evader_moves) {
            return 0;
        }
        // Territory alone would have the pair hold its prey against a pillar for ever. A rut that
        // deepens with each visit makes it let go, and try from another side.
        let rut = |&[a, b, prey]: &[usize; 3]| {
            let steps = own[prey] + (first[a] + second[b]).min(first[b] + second[a]);
            (RUT_WIDTH - i32::from(steps)).max(0)
        };
        Territory::of([first, second], own, evader_moves.into()).worth()
            + GAP_WEIGHT * (gaps[0] + gaps[1])
            + RUT_WEIGHT * self.trail.iter().map(rut).sum::<i32>()
    }
}

impl Position {
    /// Whether a move of the pursuers brings either nearer. Only such moves are tried: a pair that
    /// may stand off will, since closing in always gives up some ground at first.
    pub fn is_pressed(self, area: &TileGraph, to: [usize; 2]) -> bool {
        let gap = area.distances(self.evader);
        gap[to[0]] < gap[self.pursuers[0]] || gap[to[1]] < gap[self.pursuers[1]]
    }
}
