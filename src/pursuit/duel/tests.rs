//! The solver, against known values and the equations that define them.

use proptest::prelude::*;

use super::*;
use crate::grid::{Floor, Pos, Tiling};
use crate::pursuit::TileGraph;
use crate::text::Named;

fn solved(graph: &Graph, order: &str, pursuers: usize) -> Duel {
    Duel::solve(graph.clone(), order.parse().unwrap(), pursuers).unwrap()
}

fn ring(nodes: usize) -> Graph {
    Graph::new(nodes, (0..nodes).map(|node| (node, (node + 1) % nodes)))
}

/// The value of a picture in which `/` ends a row, `P` and `Q` pursue and `E` evades.
fn value_of(picture: &str, order: &str, pursuers: &str) -> Option<u32> {
    let rows: Vec<_> = picture.split('/').map(str::as_bytes).collect();
    let glyph = |at: Pos| rows[at.y as usize][at.x as usize];
    let floor = Floor::new(rows[0].len() as u16, rows.len() as u16, |at| glyph(at) != b'#');
    let place = |wanted| floor.tiles().find(|&at| glyph(at) == wanted).unwrap();
    let area = TileGraph::around(&floor, place(b'E'), usize::MAX);
    let node = |wanted| area.node(place(wanted)).unwrap();
    let pursuers: Vec<_> = pursuers.bytes().map(node).collect();
    let value = solved(area.graph(), order, pursuers.len()).value(0, &pursuers, node(b'E'));
    let order = order.parse().unwrap();
    let alone = Duel::solve_one(area.graph(), order, &pursuers, node(b'E'), |_, _| ());
    assert_eq!(alone, Ok(value));
    value
}

#[test]
fn small_maps_have_their_known_values() {
    for (picture, expected) in [
        ("QP.E...", [Some(5), Some(3), Some(2), Some(5)]),
        ("P..../Q..../..E../...../.....", [Some(4), Some(3), Some(2), Some(4)]),
        ("PQ./.#./..E", [None, Some(9), Some(6), Some(3)]),
        ("PQ...../.#####./...E...", [None, Some(12), Some(8), Some(7)]),
        ("PQ...../.##.##./...E.../.#####./.#.....", [None, Some(12), Some(8), Some(13)]),
    ] {
        let duels = [("PE", "P"), ("PEPPE", "P"), ("PPE", "P"), ("PE", "PQ")];
        assert_eq!(duels.map(|(order, who)| value_of(picture, order, who)), expected, "{picture}");
    }
}

#[test]
fn one_pursuer_wins_in_an_empty_room() {
    let area = TileGraph::around(&Floor::new(11, 7, |_| true), Pos::new(0, 0), usize::MAX);
    let duel = solved(area.graph(), "EP", 1);
    assert!(
        (0..77).all(|pursuer| (0..77).all(|evader| duel.value(0, &[pursuer], evader).is_some()))
    );
}

#[test]
fn a_ring_needs_two() {
    let alone = solved(&ring(9), "EP", 1);
    let pair = solved(&ring(9), "EP", 2);
    assert!((2..9).all(|evader| alone.value(0, &[0], evader).is_none()));
    assert!((2..9).all(|evader| pair.value(0, &[0, 1], evader).is_some()));
}

/// Mehrabian, arXiv 1008.4424.
#[test]
fn two_pursuers_best_placed_on_a_grid_need_half_its_sides_less_one() {
    for (m, n) in [(2, 4), (3, 3), (4, 5), (5, 6), (3, 8), (7, 7)] {
        let across = (0..m * n).filter(|node| node % m > 0).map(|node| (node - 1, node));
        let grid = Graph::new(m * n, across.chain((m..m * n).map(|node| (node - m, node))));
        let duel = solved(&grid, "PE", 2);
        let worst = |pair: [usize; 2]| (0..m * n).map(|e| duel.value(0, &pair, e).unwrap()).max();
        let best = (0..m * n).flat_map(|a| (0..a).map(move |b| [a, b])).filter_map(worst).min();
        assert_eq!(best, Some(((m + n) / 2 - 1) as u32), "{m} × {n}");
    }
}

#[test]
fn a_chase_can_outlast_a_byte() {
    let corridor = Graph::new(600, (1..600).map(|node| (node - 1, node)));
    let duel = solved(&corridor, "EP", 1);
    assert_eq!([0, 87].map(|pursuer| duel.value(0, &[pursuer], 100)), [Some(599), Some(512)]);
}

#[test]
fn a_graph_past_the_limit_is_refused() {
    let refusal = Duel::solve(ring(751), Order::EVEN, 2).err();
    assert_eq!(refusal, Some(DuelError::TooLarge { nodes: 751, limit: 750 }));
}

/// Only the true values satisfy these equations, so this proves every entry that it visits.
fn assert_values_follow_from_best_moves(graph: &Graph, letters: &str, pursuers: usize) {
    let nodes = graph.nodes();
    let duel = solved(graph, letters, pursuers);
    let value =
        |phase, pair: [usize; 2], e| duel.value(phase, &pair[..pursuers], e).unwrap_or(u32::MAX);
    for (phase, letter) in letters.chars().enumerate() {
        // All of a small graph, and some 5,000 places on a larger one.
        let places = (0..nodes).flat_map(|a| (0..nodes).map(move |e| (a, e)));
        for (a, e) in places.step_by(1 + nodes * nodes / 5000) {
            let b = (a * 7 + e * 3 + 1) % nodes;
            if a == e || b == e {
                continue;
            }
            let expected = if letter == 'E' {
                graph.moves(e).map(|e| value(phase + 1, [a, b], e)).max()
            } else {
                let pairs = graph.moves(a).flat_map(|a| graph.moves(b).map(move |b| [a, b]));
                let apart = pairs.filter(|[a, b]| pursuers == 1 || a != b);
                apart.map(|pair| value(phase + 1, pair, e).saturating_add(1)).min()
            };
            assert_eq!(Some(value(phase, [a, b], e)), expected);
        }
    }
}

/// Large enough to be shared between threads, and for a pair to change places across groups.
#[test]
fn values_hold_across_the_groups_of_a_large_hall() {
    let floor = Floor::new(19, 13, |at| at.x % 4 != 2 || at.y % 3 != 1);
    let hall = TileGraph::around(&floor, Pos::new(0, 0), usize::MAX);
    for (letters, pursuers) in [("PE", 2), ("PPEE", 2), ("PEPPE", 1)] {
        assert_values_follow_from_best_moves(hall.graph(), letters, pursuers);
    }
}

#[test]
fn values_hold_on_every_tiling() {
    for &tiling in Tiling::ALL {
        let floor = Floor::tiled(tiling, 10, 6, |at| at.x % 4 != 2 || at.y % 3 != 1);
        for (letters, pursuers) in [("PE", 2), ("PEPPE", 1)] {
            assert_values_follow_from_best_moves(&Graph::from_floor(&floor).0, letters, pursuers);
        }
    }
}

#[test]
fn progress_is_told_every_turn_and_never_goes_back() {
    let corridor = Graph::new(300, (1..300).map(|node| (node - 1, node)));
    let mut told = Vec::new();
    let value =
        Duel::solve_one(&corridor, Order::EVEN, &[0], 9, |turns, share| told.push((turns, share)));
    assert_eq!(value, Ok(Some(299)));
    assert!(told.iter().map(|it| it.0).eq(0..299) && told.is_sorted_by_key(|it| it.1));
    assert!(told[0].1 < 0.05 && told[298].1 > 0.95);
}

#[test]
fn a_graph_may_be_empty_or_in_pieces() {
    solved(&Graph::new(0, []), "PE", 2);
    solved(&Graph::new(0, []), "PE", 1);
    let pieces = Graph::new(130, (3..130).map(|node| (node - 3, node)));
    assert_values_follow_from_best_moves(&pieces, "EP", 2);
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(40))]

    #[test]
    fn one_pursuer_wins_on_a_tree(parents in prop::collection::vec(any::<usize>(), 1..90)) {
        let nodes = parents.len() + 1;
        let tree = Graph::new(nodes, (1..nodes).map(|node| (parents[node - 1] % node, node)));
        let duel = solved(&tree, "EP", 1);
        prop_assert!((0..nodes).all(|evader| duel.value(0, &[nodes / 2], evader).is_some()));
    }

    #[test]
    fn every_value_follows_from_its_best_move(
        nodes in 3..70usize, chords in prop::collection::vec((0..70usize, 0..70usize), 0..9),
        letters in prop::collection::vec(prop::sample::select(&['P', 'E'][..]), 0..5),
        pursuers in 1..=2usize,
    ) {
        let path = (1..nodes).map(|node| (node - 1, node));
        let graph = Graph::new(nodes, path.chain(chords.iter().map(|(a, b)| (a % nodes, b % nodes))));
        let letters = format!("{}PE{}", String::from_iter(&letters), letters.first().unwrap_or(&'E'));
        assert_values_follow_from_best_moves(&graph, &letters, pursuers);
    }
}
