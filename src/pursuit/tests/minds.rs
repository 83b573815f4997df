//! The minds, through their public methods.

use super::*;

/// The hunters' turn on which they catch the prey, if that is within `limit`. They move first.
fn capture(
    minds: &mut Minds,
    [hunting, fleeing]: [Mind; 2],
    places: &[Pos],
    limit: u32,
) -> Option<u32> {
    let mut prey = places[0];
    let mut pack = places[1..].to_vec();
    (1..=limit).find(|_| {
        pack = minds.hunt(hunting, Chase::new(&pack, prey)).unwrap();
        let is_caught = pack.contains(&prey);
        prey = minds.flee(fleeing, Chase::new(&pack, prey)).unwrap();
        is_caught
    })
}

fn corridor(row: &str) -> Minds {
    Minds::new(Floor::from_rows(Tiling::Square, [row], |glyph| glyph != '#'))
}

fn along(x: i32) -> Pos {
    Pos::new(x, 0)
}

#[test]
fn past_its_limit_perfect_plays_as_cunning() {
    let hall = Floor::new(50, 50, |at| at.x % 4 != 2 || at.y % 4 != 2);
    let places = [Pos::new(9, 9), Pos::new(17, 13), Pos::new(13, 17)];
    let [cunning, perfect] = [Mind::Cunning, Mind::Perfect]
        .map(|mind| capture(&mut Minds::new(hall.clone()), [mind, Mind::Field], &places, 150));
    assert!(cunning.is_some());
    assert_eq!(perfect, cunning);
}

#[test]
fn a_chase_with_nobody_out_of_turn_or_off_the_ground_is_refused() {
    let mut minds = corridor("..#..");
    for &mind in Mind::ALL {
        assert_eq!(minds.hunt(mind, Chase::new(&[], along(0))), Err(ChaseError::NoHunters));
        let hunter = [along(0)];
        let at_phase = |phase| Chase::new(&hunter, along(1)).in_order(Order::FAST_PURSUER, phase);
        assert_eq!(minds.hunt(mind, at_phase(1)), Err(ChaseError::OutOfTurn));
        assert_eq!(minds.flee(mind, at_phase(0)), Err(ChaseError::OutOfTurn));
        for at in [along(2), along(-1), Pos::new(i32::MAX, i32::MIN)] {
            let refusal = ChaseError::OffGround(at);
            assert_eq!(minds.hunt(mind, Chase::new(&[along(0), at], along(1))), Err(refusal));
            assert_eq!(minds.flee(mind, Chase::new(&[along(0)], at)), Err(refusal));
        }
    }
}

#[test]
fn the_tables_follow_the_prey_to_another_region_and_through_a_door() {
    let mut minds = corridor("......#.....");
    let turns = |minds: &mut Minds, places: [i32; 2]| {
        capture(minds, [Mind::Perfect; 2], &places.map(along), 20)
    };
    assert_eq!([[2, 0], [9, 7], [9, 0]].map(|it| turns(&mut minds, it)), [Some(5), Some(4), None]);
    minds.set_walkable(along(6), true);
    assert_eq!(turns(&mut minds, [2, 0]), Some(11));
}

#[test]
fn an_order_is_known_by_any_spelling() {
    let turn = |letters: &str, phase| {
        Chase::new(&[], along(0)).in_order(letters.parse().unwrap(), phase).turn(0)
    };
    assert_eq!([turn("EP", 0), turn("PEPE", 3), turn("PE", usize::MAX)], [(Order::EVEN, 1); 3]);
    assert_eq!(turn("PPEPE", 0), (Order::FAST_PURSUER, 2));
    assert_eq!(turn("PPE", 4), ("PPE".parse().unwrap(), 1));
}

#[test]
fn a_prey_keeps_out_of_reach_of_a_third_hunter() {
    let mut minds = Minds::new(Floor::new(9, 9, |_| true));
    let hunters = [Pos::new(2, 3), Pos::new(2, 5), Pos::new(6, 4)];
    let to = minds.flee(Mind::Perfect, Chase::new(&hunters, Pos::new(4, 4))).unwrap();
    assert!(hunters.iter().all(|&at| Tiling::Square.distance(at, to) > 1), "{to:?}");
}

#[test]
fn a_call_says_which_mind_plays() {
    use Mind::*;
    let hall = |side| Minds::new(Floor::new(side, side, |_| true));
    let ring = || Minds::new(Floor::new(9, 3, |at| at.y != 1 || at.x % 8 == 0));
    let pack = [0, 1, 2].map(along);
    let prey = Pos::new(6, 2);
    for (mut minds, size, letters, hunting, fleeing) in [
        (hall(8), 2, "PE", &[Perfect; 2][..], Perfect),
        (hall(8), 2, "PEEPE", &[Perfect; 2], Perfect),
        (hall(8), 1, "PPE", &[Perfect], Perfect),
        (hall(8), 3, "PE", &[Cunning, Perfect, Perfect], Cunning),
        (hall(21), 2, "PE", &[Cunning; 2], Cunning),
        (hall(18), 2, "PPE", &[Perfect; 2], Field),
        (hall(46), 1, "PE", &[Cunning], Cunning),
        (ring(), 1, "PE", &[Cunning], Perfect),
    ] {
        let order: Order = letters.parse().unwrap();
        let chase = |phase| Chase::new(&pack[..size], prey).in_order(order, phase);
        let mut told = minds.hunts_as(Perfect, chase(0)).unwrap();
        told.sort();
        assert_eq!(told, hunting, "{size} {letters}");
        let preys_phase = letters.find('E').unwrap();
        assert_eq!(minds.flees_as(Perfect, chase(preys_phase)), Ok(fleeing), "{size} {letters}");
        assert_eq!(minds.hunts_as(Field, chase(0)), Ok(vec![Field; size]));
    }
    let walled_off = || Chase::new(&pack[..1], along(4));
    assert_eq!(corridor("..#..").hunts_as(Perfect, walled_off()), Ok(vec![Brick]));
    assert_eq!(corridor("..#..").flees_as(Perfect, walled_off()), Ok(Brick));
}

#[test]
fn asking_which_mind_plays_leaves_no_trail() {
    let mut asked = Minds::new(Floor::new(13, 9, |at| at.x % 4 < 2 || at.y % 4 < 2));
    let mut unasked = asked.clone();
    let mut pack = vec![along(0), along(1)];
    let prey = Pos::new(12, 8);
    while !pack.contains(&prey) {
        let chase = || Chase::new(&pack, prey);
        for _ in 0..4 {
            asked.hunts_as(Mind::Cunning, chase()).unwrap();
        }
        let moves = asked.hunt(Mind::Cunning, chase()).unwrap();
        assert_eq!(unasked.hunt(Mind::Cunning, chase()).as_ref(), Ok(&moves));
        pack = moves;
    }
}

#[test]
fn a_hunter_that_does_not_move_now_does_not_strike() {
    let hunters = [along(1), along(6)];
    for &mind in Mind::ALL {
        let chase = |movers| Chase::new(&hunters, along(2)).moving(movers);
        let mut minds = corridor(".......");
        assert_eq!(minds.hunt(mind, chase(&[false; 2])), Ok(hunters.into()));
        assert_eq!(minds.hunt(mind, chase(&[false, true])).unwrap()[0], along(1));
        assert_eq!(minds.hunt(mind, chase(&[true, false])), Ok(vec![along(2), along(6)]));
        assert_eq!(minds.hunt(mind, chase(&[true])), Err(ChaseError::BadMovers));
    }
}

proptest! {
    #![proptest_config(seeded_cases(90))]

    #[test]
    fn perfect_minds_and_best_moves_take_exactly_the_duels_value(
        seed: u64, ground in any_ground(), hunters in 1..=2usize,
    ) {
        let mut dice = dice(seed, Stream::Lab, 0);
        let floor = floor_of(ground, (8, 6), 0.15, &mut dice);
        let (graph, tiles) = Graph::from_floor(&floor);
        let region = floor.nearest(*tiles.choose(&mut dice).unwrap(), usize::MAX);
        prop_assume!(region.len() > hunters);
        let places = Vec::from_iter(region.sample(&mut dice, hunters + 1).copied());
        let mut pack = Vec::from_iter(places.iter().map(|at| tiles.binary_search(at).unwrap()));
        let mut prey = pack.remove(0);
        let duel = Duel::solve(graph, Order::EVEN, hunters).unwrap();
        let value = duel.value(0, &pack, prey);
        prop_assert_eq!(capture(&mut Minds::new(floor), [Mind::Perfect; 2], &places, 60), value);
        let by_best_moves = (1..60).find(|_| {
            pack = duel.best_move(0, &pack, prey).unwrap();
            prey = duel.best_move(1, &pack, prey).unwrap()[0];
            pack.contains(&prey)
        });
        prop_assert_eq!(by_best_moves, value);
        prop_assert_eq!(duel.best_move(0, &pack, tiles.len()), Err(DuelError::BadPosition));
        prop_assert_eq!(duel.best_move(0, &[], prey), Err(DuelError::BadPosition));
    }

    #[test]
    fn a_pack_moves_legally_onto_different_tiles_whatever_its_caches_hold(
        seed: u64, ground in any_ground(), mind in prop::sample::select(Mind::ALL),
        size in prop::sample::select(&[1, 2, 2, 3, 5, 33][..]),
    ) {
        let mut dice = dice(seed, Stream::Lab, 0);
        let floor = floor_of(ground, (10, 6), 0.2, &mut dice);
        let mut pack = Vec::from_iter(Vec::from_iter(floor.tiles()).sample(&mut dice, size + 2).copied());
        let mut prey = pack.remove(0);
        let barrel = pack.remove(0);
        let mut minds = Minds::new(floor.clone());
        let mut trail = Trail::default();
        let is_free = |at| at != barrel;
        for _ in 0..6 {
            let some_rest: bool = dice.random();
            let movers = Vec::from_iter(pack.iter().map(|_| !some_rest || dice.random()));
            let chase = || {
                let chase = Chase::new(&pack, prey).only_onto(&is_free);
                if some_rest { chase.moving(&movers) } else { chase }
            };
            let afresh = Minds::new(floor.clone()).hunt(mind, chase().along(&mut trail.clone()))?;
            let goals = minds.hunt(mind, chase().along(&mut trail))?;
            prop_assert_eq!(&goals, &afresh);
            for ((from, goal), moves) in pack.iter_mut().zip(goals).zip(movers) {
                prop_assert!(moves || goal == *from);
                prop_assert!(floor.moves(*from).any(|to| to == goal));
                // One that strikes stays where it is.
                *from = if goal == prey { *from } else { goal };
            }
            let to = minds.flee(mind, Chase::new(&pack, prey).only_onto(&is_free))?;
            prop_assert!(floor.moves(prey).any(|it| it == to));
            prey = to;
            prop_assert_eq!(BTreeSet::from_iter(pack.iter().chain([&prey, &barrel])).len(), pack.len() + 2);
        }
    }

    #[test]
    fn any_places_and_any_order_get_legal_moves(
        seed: u64, ground in any_ground(), mind in prop::sample::select(Mind::ALL), size in 1..5usize,
        letters in prop::sample::select(&["PE", "EP", "PPE", "PEE", "PEPPE", "EEPEP"][..]), phase: usize,
    ) {
        let mut dice = dice(seed, Stream::Lab, 0);
        let floor = floor_of(ground, (5, 4), 0.3, &mut dice);
        let tiles = Vec::from_iter(floor.tiles());
        let mut minds = Minds::new(floor.clone());
        for _ in 0..20 {
            // They are drawn one by one, so some share a tile.
            let places = Vec::from_iter((0..=size).filter_map(|_| tiles.choose(&mut dice).copied()));
            let order: Order = letters.parse().unwrap();
            let chase = Chase::new(&places[1..], places[0]).in_order(order, phase);
            let (movers, moves) = if order.pursuers_move(phase) {
                (&places[1..], minds.hunt(mind, chase)?)
            } else {
                (&places[..1], vec![minds.flee(mind, chase)?])
            };
            prop_assert_eq!(moves.len(), movers.len());
            prop_assert!(movers.iter().zip(moves).all(|(&from, to)| floor.moves(from).any(|it| it == to)));
        }
    }
}
