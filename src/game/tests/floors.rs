//! The generated floors.

use proptest::prelude::*;

use super::*;
use crate::map::generate::loops;
use crate::pursuit::{DistanceField, Matchup};

impl Game {
    /// Takes the stairs from wherever the player stands.
    pub(crate) fn skip_floor(&mut self, upgrade: Upgrade) {
        self.run().offer = vec![Ware::Upgrade(upgrade)];
        self.play_all([Command::Choose(0)]);
    }

    fn layout(&self) -> String {
        let has_item = |at| self.state.world.item_at(at).is_some();
        self.picture(|at| if has_item(at) { '!' } else { self.glyph(at) })
    }
}

fn floors(seed: u64) -> impl Iterator<Item = Game> {
    let next = |game: &Game| {
        let mut game = Some(game.clone()).filter(|it| it.state.run().unwrap().depth < 8)?;
        game.skip_floor(Upgrade::Mend);
        Some(game)
    };
    std::iter::successors(Some(Game::start_run(RunKind::Classic, seed)), next)
}

#[test]
fn a_seed_keeps_its_meaning() {
    let deepest = floors(1).last().unwrap();
    let pinned = [
        Game::start_run(RunKind::Classic, 0),
        Game::start_run(RunKind::Classic, u64::MAX),
        deepest,
    ];
    let pictures = pinned
        .iter()
        .chain(&floors(2).skip(1).take(3).collect::<Vec<_>>())
        .map(Game::layout)
        .collect::<Vec<_>>();
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn monsters_are_brought_in_one_at_a_time() {
    let mut met = vec![Kind::Ermine, Kind::Warden];
    for game in floors(0) {
        let before = met.len();
        met.extend(game.state.world.monsters().all().map(|monster| monster.kind));
        met.sort();
        met.dedup();
        assert!(met.len() <= before + 1);
    }
    assert_eq!(met.len(), 9);
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(25))]

    #[test]
    fn every_floor_fits_has_loops_and_has_everything_in_reach(seed: u64) {
        for Game { state: State { world, .. }, .. } in floors(seed) {
            prop_assert!(world.terrain().width() <= 28 && world.terrain().height() <= 20);
            prop_assert!(loops(world.terrain()) >= 2 && world.tables().can_solve(Matchup::Pair));
            let distance = DistanceField::measured(world.floor().clone(), &[world.player().at]);
            let stairs: Vec<_> = world.terrain().find(|&it| it == Terrain::Exit).collect();
            let keys = world.monsters().all().filter(|it| it.has_key).count();
            prop_assert!(stairs.len() == 1 && keys > 0);
            prop_assert_eq!(keys as u32, world.goal().keys_missing());
            let finds = world.finds().iter().map(|&(at, _)| at);
            let mut places = world.monsters().all().map(|it| it.at).chain(finds).chain(stairs);
            prop_assert!(places.all(|at| distance.get(at) > Some(0)));
        }
    }

    #[test]
    fn every_floor_starts_out_of_danger_with_something_in_earshot(seed: u64) {
        for mut game in floors(seed) {
            prop_assert_eq!(game.wait(5), []);
            prop_assert!(matches!(game.play_all([Command::Flip])[0], Event::HornBlown(1..)));
        }
    }

    #[test]
    fn a_seed_gives_the_same_floors_whatever_the_player_did(seed: u64) {
        let mut busy = Game::start_run(RunKind::Classic, seed);
        for idle in floors(seed).skip(1) {
            *busy.state.world.mind_mut() = Some(Mind::Field);
            busy.state.world.player_mut().charges = Some(5);
            busy.play_all([Command::Flip, Command::Wait, Command::Wait]);
            busy.skip_floor(Upgrade::Quiver);
            prop_assert_eq!(busy.layout(), idle.layout());
        }
    }
}
