//! Every flight from one hunter, played out at once.
//!
//! TrailMax finds the best tile to run to and wait on, and so is blind to loops. This runs on: it
//! follows the evader to every tile that it could be on, turn after turn, each with a hunter of its
//! own on a shortest path. Of two flights that meet only the one further ahead goes on, so there are
//! never more flights than tiles.

use crate::pursuit::{Order, TileGraph};

/// The moves, of all flights together, that one decision may play out.
const BUDGET: usize = 6000;
/// The first moves that are tried, at a bit each. Only a floor of links can offer more, and the
/// evader lists its likeliest first.
const MOST_OPENINGS: usize = u16::BITS as usize;

#[derive(Clone, Copy)]
struct Flight {
    evader: usize,
    hunter: usize,
    gap: i16,
    /// Bit `n` is set if the `n`th first move leads here.
    openings: u16,
}

/// The earliest of `moves` that starts the longest flight or, if the budget ends first, the one that
/// is then furthest ahead. `phase` is the one that follows the move.
pub(super) fn longest(
    area: &TileGraph,
    order: Order,
    phase: usize,
    hunter: usize,
    moves: &[usize],
) -> Option<usize> {
    let flights = play_out(area, order, phase, hunter, moves, |_| {});
    let widest = flights.iter().map(|flight| flight.gap).max()?;
    let best = openings(flights.iter().filter(|flight| flight.gap == widest));
    Some(moves[best.trailing_zeros() as usize])
}

/// For each of `moves`, how many moves of either side [`longest`] kept it for, and its widest gap then.
pub(super) fn lengths(
    area: &TileGraph,
    order: Order,
    phase: usize,
    hunter: usize,
    moves: &[usize],
) -> Vec<(i32, i32)> {
    let mut lengths = vec![(0, 0); moves.len()];
    play_out(area, order, phase, hunter, moves, |flights| {
        for (opening, length) in lengths.iter_mut().enumerate() {
            let own = flights.iter().filter(|flight| flight.openings >> opening & 1 == 1);
            if let Some(gap) = own.map(|flight| flight.gap).max() {
                *length = (length.0 + 1, gap.into());
            }
        }
    });
    lengths
}

/// The flights that last longest. `watch` is shown those that are left after each move.
fn play_out(
    area: &TileGraph,
    order: Order,
    mut phase: usize,
    hunter: usize,
    moves: &[usize],
    mut watch: impl FnMut(&[Flight]),
) -> Vec<Flight> {
    let gaps = area.distances(hunter);
    let open =
        |n: usize| Flight { evader: moves[n], hunter, gap: gaps[moves[n]], openings: 1 << n };
    let mut flights: Vec<_> = (0..moves.len().min(MOST_OPENINGS)).map(open).collect();
    let mut places = vec![usize::MAX; gaps.len()];
    let mut spent = 0;
    watch(&flights);
    while spent < BUDGET && openings(flights.iter()).count_ones() > 1 {
        let next = if order.pursuers_move(phase) {
            flights.iter().filter_map(|flight| flight.pursued(area)).collect()
        } else {
            branch(area, &flights, &mut places)
        };
        if next.is_empty() {
            break;
        }
        spent += flights.len();
        flights = next;
        phase = order.after(phase);
        watch(&flights);
    }
    flights
}

fn openings<'a>(flights: impl Iterator<Item = &'a Flight>) -> u16 {
    flights.fold(0, |any, flight| any | flight.openings)
}

impl Flight {
    /// After the step that a `field` hunter would take, unless that is the capture.
    fn pursued(self, area: &TileGraph) -> Option<Self> {
        let steps = area.graph().moves(self.hunter);
        let line = |&to: &usize| area.distance_squared(to, self.evader);
        let is_nearer = |&to: &usize| area.distances(to)[self.evader] < self.gap;
        // The straightest step is nearly always nearer, and each tile asked about costs a flood.
        let straightest = steps.clone().min_by_key(line).filter(is_nearer);
        let hunter = straightest.or_else(|| steps.filter(is_nearer).min_by_key(line))?;
        (hunter != self.evader).then_some(Self { hunter, gap: self.gap - 1, ..self })
    }
}

/// Gives each flight every move of the evader's. `places` is scratch: by node, where its flight is.
fn branch(area: &TileGraph, flights: &[Flight], places: &mut [usize]) -> Vec<Flight> {
    let mut next: Vec<Flight> = Vec::with_capacity(2 * flights.len());
    for &flight in flights {
        let gaps = area.distances(flight.hunter);
        for evader in area.graph().moves(flight.evader).filter(|&to| to != flight.hunter) {
            let new = Flight { evader, gap: gaps[evader], ..flight };
            match next.get_mut(places[evader]) {
                Some(old) if new.gap > old.gap => *old = new,
                Some(old) if new.gap == old.gap => old.openings |= new.openings,
                Some(_) => {}
                None => {
                    places[evader] = next.len();
                    next.push(new);
                }
            }
        }
    }
    for flight in &next {
        places[flight.evader] = usize::MAX;
    }
    next
}
