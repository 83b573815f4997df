//! The minds, through the door that the game uses.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::chance::{Stream, dice};
use crate::grid::{Floor, Pos};
use crate::text::Named;

fn moment(phase: usize) -> Moment<fn(Pos) -> bool> {
    Moment { order: Order::EVEN, phase, free: |_| true }
}

/// The turn on which `pack` catches a `field` evader in a pillar hall too large for any table.
fn capture_in_a_great_hall(mind: Mind, mut pack: Vec<Pos>) -> Option<u32> {
    let mut prey = Pos::new(9, 9);
    let tables = DuelTables::new(Floor::new(50, 50, |at| at.x % 4 != 2 || at.y % 4 != 2), prey);
    assert!(!tables.can_solve(Matchup::Even));
    let (mut minds, mut trail) = (Minds::new(tables), Trail::default());
    (1..150).find(|_| {
        pack = minds.hunt(mind, &pack, prey, moment(0), &mut trail);
        let is_caught = pack.contains(&prey);
        prey = minds.flee(Mind::Field, prey, &pack, false, moment(1));
        is_caught
    })
}

#[test]
fn past_its_limit_perfect_plays_as_cunning() {
    let pack = vec![Pos::new(17, 13), Pos::new(13, 17)];
    let cunning = capture_in_a_great_hall(Mind::Cunning, pack.clone());
    assert!(cunning.is_some());
    assert_eq!(capture_in_a_great_hall(Mind::Perfect, pack), cunning);
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(40))]

    #[test]
    fn a_pack_moves_legally_onto_different_tiles_whatever_its_caches_hold(
        seed: u64, mind in prop::sample::select(Mind::ALL), size in 1..6usize,
    ) {
        let mut dice = dice(seed, Stream::Lab, 0);
        let floor = Floor::new(9, 6, |_| dice.random_bool(0.8));
        let mut pack: Vec<_> = Vec::from_iter(floor.tiles()).sample(&mut dice, size + 1).copied().collect();
        let mut prey = pack.remove(0);
        let tables = DuelTables::new(floor.clone(), prey);
        let (mut minds, mut trail) = (Minds::new(tables.clone()), Trail::default());
        for _ in 0..6 {
            let afresh = Minds::new(tables.clone()).hunt(mind, &pack, prey, moment(0), &mut trail.clone());
            let goals = minds.hunt(mind, &pack, prey, moment(0), &mut trail);
            prop_assert_eq!(&goals, &afresh);
            for (from, goal) in pack.iter_mut().zip(goals) {
                prop_assert!(floor.moves(*from).any(|to| to == goal));
                // One that strikes stays where it is.
                *from = if goal == prey { *from } else { goal };
            }
            prop_assert_eq!(BTreeSet::from_iter(&pack).len(), size);
            prey = minds.flee(mind, prey, &pack, false, moment(1));
            prop_assert!(!pack.contains(&prey));
        }
    }
}
