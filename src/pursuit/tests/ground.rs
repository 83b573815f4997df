//! The geometry of each tiling, and the brick rule on it.

use super::*;

/// Of a regular tile.
fn regular_size(tiling: Tiling) -> (f64, f64) {
    let short = 3f64.sqrt() / 2.0;
    match tiling {
        Tiling::Hexagon => (short, 1.0),
        Tiling::Triangle => (1.0, short),
        _ => (1.0, 1.0),
    }
}

#[test]
fn a_tile_has_a_step_across_each_side_and_on_squares_across_corners() {
    let steps = |&tiling| Floor::tiled(tiling, 5, 5, |_| true).steps(Pos::new(2, 2)).count();
    assert_eq!(Vec::from_iter(Tiling::ALL.iter().map(steps)), [8, 8, 4, 6, 3]);
    let squeezes =
        |tiling| Floor::from_rows(tiling, [".#", "#."], |it| it == '.').steps(Pos::new(0, 0));
    assert_eq!(
        [Tiling::Square, Tiling::SquareCuttingCorners].map(|it| squeezes(it).count()),
        [0, 1]
    );
}

#[test]
fn rows_may_be_ragged_or_missing() {
    let floor = Floor::from_rows(Tiling::Square, "洞.\r\n\n...\n".lines(), |it| it == '.');
    assert_eq!(floor.size(), (3, 3));
    assert!(floor.tiles().map(Pos::pair).eq([[1, 0], [0, 2], [1, 2], [2, 2]]));
    for rows in [&[][..], &["", ""]] {
        let nothing = Floor::from_rows(Tiling::Hexagon, rows, |_| true);
        assert_eq!(DistanceField::measured(nothing, &[Pos::new(0, 0)]).get(Pos::new(0, 0)), None);
    }
}

#[test]
fn the_furthest_places_overflow_nothing() {
    let least = Pos::new(i32::MIN, i32::MIN);
    let most = Pos::new(i32::MAX, i32::MAX);
    for &tiling in Tiling::ALL {
        assert_eq!(tiling.distance(least, most), u32::MAX);
        assert_eq!(tiling.to_tile((1e300, 1e200), (1.0, 1.0)), most);
        assert_eq!(tiling.to_tile((0.0, 0.0), (0.0, 0.0)), Pos::new(0, 0));
        let long = Floor::tiled(tiling, u16::MAX, 1, |_| true);
        let end = Pos::new(65_534, 0);
        assert!(long.can_see(Pos::new(0, 0), end) && !long.can_see(least, end));
        assert_eq!([long.brick_chase(least, most), long.brick_evade(most, least)], [least, most]);
        let step = Minds::new(long).hunt(Mind::Perfect, Chase::new(&[Pos::new(0, 0)], end));
        assert_eq!(step, Ok(vec![Pos::new(1, 0)]));
    }
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn distance_and_the_brick_rule_agree_with_a_search_of_open_ground(
        tiling in any_tiling(), x in 8..12, y in 8..12,
    ) {
        let floor = Floor::tiled(tiling, 20, 20, |_| true);
let prey = Pos::new(x, y);
        let steps = relaxed(&floor, [(prey, 0)].into(), 1);
        for from in prey.within(7) {
            prop_assert_eq!(i64::from(tiling.distance(from, prey)), steps[&from]);
            prop_assert!(floor.can_see(from, prey));
            prop_assert_eq!(steps[&floor.brick_chase(from, prey)], (steps[&from] - 1).max(0));
            prop_assert!(from == prey || steps[&floor.brick_evade(from, prey)] > steps[&from]);
        }
    }

    #[test]
    fn a_point_is_in_the_tile_with_the_nearest_centre(
        tiling in any_tiling(), points in prop::collection::vec((-9.0..9.0f64, -9.0..9.0f64), 40),
    ) {
        let size = regular_size(tiling);
        for (x, y) in points {
            let gap = |tile| (tiling.to_screen(tile, size).0 - x).hypot(tiling.to_screen(tile, size).1 - y);
            let tile = tiling.to_tile((x, y), size);
            prop_assert!(tile.within(3).all(|other| gap(tile) <= gap(other) + 1e-9));
            prop_assert_eq!(tiling.to_tile(tiling.to_screen(tile, (7.0, 30.0)), (7.0, 30.0)), tile);
            prop_assert_eq!(tiling.to_tile((x * 8.0, y * 2.0), (size.0 * 8.0, size.1 * 2.0)), tile);
        }
    }

    #[test]
    fn sight_is_mutual_and_needs_a_shortest_way_to_be_open(seed: u64, tiling in any_tiling()) {
        let mut floor = floor_of(Some(tiling), (12, 9), 0.2, &mut dice(seed, Stream::Lab, 0));
        let eye = Pos::new(5, 4);
        floor.set_walkable(eye, true);
        let steps = relaxed(&floor, [(eye, 0)].into(), 1);
        for at in floor.tiles() {
            prop_assert_eq!(floor.can_see(eye, at), floor.can_see(at, eye));
            // A line over squares may pass a corner that a step may not.
            if floor.can_see(eye, at) && !tiling.is_square() {
                prop_assert_eq!(steps[&at], i64::from(tiling.distance(eye, at)));
            }
        }
    }
}
