//! Both fields, and opening a door under them.

use super::*;

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn both_fields_agree_with_plain_relaxation(
        seed: u64, ground in any_ground(), size in (1..35u16, 1..35u16), walls in 0.0..0.45, lanes: bool,
    ) {
        let mut floor = floor_of(ground, size, walls, &mut dice(seed, Stream::Lab, 0));
        if let Some(tiling) = ground.filter(|_| lanes) {
            let is_post = |at: Pos| at.x % 2 == 1 && at.y % 2 == 1;
            floor = Floor::tiled(tiling, size.0, size.1, |at| floor.is_walkable(at) && !is_post(at));
        }
        let sources = [Pos::new(0, 0), Pos::new(16, 8), Pos::new(-3, 99)];
        let walkable = sources.into_iter().filter(|&at| floor.is_walkable(at));
        let distances = relaxed(&floor, walkable.map(|at| (at, 0)).collect(), 1);
        let dangers = relaxed(&floor, distances.iter().map(|(&at, d)| (at, -6 * d)).collect(), 5);

        let mut field = DistanceField::measured(floor.clone(), &[Pos::new(4, 4)]);
        let mut safety = SafetyField::new(&field);
        field.update(&sources);
        safety.update(&field);
        prop_assert_eq!(field.reach(), distances.len());
        for at in Pos::new(17, 17).within(18) {
            let distance = distances.get(&at).copied();
            prop_assert_eq!(field.get(at).map(i64::from), distance);
            prop_assert_eq!(safety.get(at), dangers.get(&at).copied());
            let nearer = field.next_step(at).filter(|&to| floor.joins(at, to));
            prop_assert_eq!(nearer.map(|to| distances[&to] + 1), distance.filter(|&it| it > 0));
            let danger = |to: Pos| Some((distances.get(&to)? <= &1, dangers[&to]));
            let open = floor.moves(at).filter(|to| *to == at || !sources.contains(to));
            prop_assert_eq!(danger(safety.next_step(at).unwrap_or(at)), open.map(danger).min().flatten());
        }
    }

    #[test]
    fn a_floor_with_doors_opened_and_shut_is_as_if_built_so(
        seed: u64, tiling in any_tiling(), doors in prop::collection::vec((-1..20, -1..20, any::<bool>()), 60),
    ) {
        let floor = floor_of(Some(tiling), (19, 18), 0.3, &mut dice(seed, Stream::Lab, 0));
        let source = [Pos::new(8, 8)];
        let mut field = DistanceField::measured(floor.clone(), &source);
        for &(x, y, is_open) in &doors {
            field.set_walkable(Pos::new(x, y), is_open);
        }
        let door = |at: Pos| doors.iter().rfind(|door| (door.0, door.1) == (at.x, at.y));
        let built = Floor::tiled(tiling, 19, 18, |at| door(at).map_or(floor.is_walkable(at), |it| it.2));
        let expected = DistanceField::measured(built.clone(), &source);
        for at in Pos::new(9, 9).within(11) {
            prop_assert!(field.floor().steps(at).eq(built.steps(at)));
            prop_assert_eq!(field.get(at), expected.get(at));
        }
    }
}

#[test]
fn a_linked_place_can_be_shut_and_opened() {
    let [west, gate, east] = [i32::MIN, 0, i32::MAX].map(|x| Pos::new(x, x));
    let mut field =
        DistanceField::measured(Floor::from_links([(west, gate), (gate, east)]), &[west]);
    assert_eq!((field.get(east), field.next_step(east)), (Some(2), Some(gate)));
    field.set_walkable(gate, false);
    assert_eq!((field.get(east), field.get(gate)), (None, None));
    field.set_walkable(gate, true);
    assert_eq!(field.get(east), Some(2));
}
