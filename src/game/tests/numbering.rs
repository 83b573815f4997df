//! The ids that a bot is told.

use proptest::prelude::*;

use super::*;
use crate::chance::{Stream, dice, seeded_cases};
use crate::pursuit::Mind;

/// Each monster in sight, by its id and column.
fn told(game: &mut Game) -> Vec<(u32, i32)> {
    let scene = game.scene();
    let (scene, _) = game.numbered(scene, Vec::new());
    scene.monsters.iter().map(|it| (it.id.0, it.at.x)).collect()
}

/// Doors hide a turret at each end, and a wall hides another.
const GALLERY: &str = "t#t.+.@t#\n######.##\n######+##\n######.##\n######..t";

#[test]
fn without_fog_ids_are_in_reading_order() {
    assert_eq!(told(&mut scenario(GALLERY)), [(0, 0), (1, 2), (2, 7), (3, 8)]);
}

#[test]
fn in_fog_ids_follow_the_order_of_noticing_through_undo_and_redo() {
    let mut game = foggy(GALLERY).with_hearts(99);
    game.play_all([Command::Flip]);
    let mut history = History::new(&game);
    assert_eq!(told(&mut game), [(0, 7)]);
    let walk_west = |game: &mut Game, history: &mut History| {
        for _ in 0..2 {
            game.walk(Dir::W, 1);
            history.record(Deed::Command(Command::Step(Dir::W)), game);
        }
    };
    walk_west(&mut game, &mut history);
    assert_eq!(told(&mut game), [(0, 7), (1, 2)]);
    history.rewind(0, &mut game);
    assert_eq!(told(&mut game), [(0, 7)]);
    assert_eq!(game.unnumbered(Deed::FlipOne(MonsterId(1))), Err(Refusal::NoSuchMonster));
    walk_west(&mut game, &mut history);
    assert_eq!(told(&mut game), [(0, 7), (1, 2)]);
    history.rewind(0, &mut game);
    game.walk(Dir::S, 4);
    assert_eq!(told(&mut game), [(1, 8)]);

    let events = game.play_all([Command::Flip]);
    let scene = game.scene();
    let (_, mut events) = game.numbered(scene, events);
    let flipped = events.iter_mut().filter_map(Event::who_mut).map(|who| (who.id.0, who.at.x));
    assert_eq!(Vec::from_iter(flipped), [(1, 8)]);
    let mind = |id| Deed::Mind(Some(MonsterId(id)), Some(Mind::Field));
    assert_eq!(game.unnumbered(mind(1)), Ok(mind(3)));
}

proptest! {
    #![proptest_config(seeded_cases(20))]

    #[test]
    fn in_fog_each_new_id_is_the_next_and_keeps_its_monster(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let mut game = foggy("s..#.m\"..t\n.#.+.#\"#.r\ne..#.@..+.\n\"a.#..#.#c").with_hearts(99);
        let mut kinds = Vec::new();
        let mut events = Vec::new();
        for _ in 0..60 {
            let scene = game.scene();
            let (scene, mut told) = game.numbered(scene, events);
            let hits = scene.marks.iter().chain(&scene.costly_shoves).flat_map(|it| &it.hits);
            let mut named = Vec::from_iter(scene.monsters.iter().map(|it| (it.id, it.kind)));
            named.extend(told.iter_mut().filter_map(Event::who_mut).map(|it| (it.id, it.kind)));
            named.extend(hits.map(|hit| (hit.by.id, hit.by.kind)));
            named.sort();
            for (MonsterId(id), kind) in named {
                if id as usize == kinds.len() {
                    kinds.push(kind);
                }
                prop_assert_eq!(kinds.get(id as usize), Some(&kind));
            }
            events = game.play(game.any_command(dice)).unwrap_or_default();
        }
        prop_assert!(!kinds.is_empty());
    }
}
