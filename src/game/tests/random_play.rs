//! What must hold whatever the player does.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::chance::{Dice, Stream, dice};
use crate::game::run::{FLOORS, Item, Upgrade};
use crate::text::Named;

/// Any command, sensible or not.
pub(crate) fn random_command(world: &World, dice: &mut Dice) -> Command {
    let dir = *Dir::ALL.choose(dice).unwrap();
    let nearby = world.player.at.within(4).choose(dice).unwrap();
    let monster = world.monsters.all().map(|monster| monster.at).choose(dice);
    let target = monster.filter(|_| dice.random()).unwrap_or(nearby);
    match dice.random_range(0..30) {
        0..3 => Command::Wait,
        3 => Command::Toggle,
        4..6 => Command::Fire(target),
        6..8 => Command::Dash(dir),
        8 => Command::Use(dice.random_range(0..3), Some(target)),
        9 => Command::Take,
        10 => Command::Choose(dice.random_range(0..4)),
        _ => Command::Step(dir),
    }
}

/// Gives a run many hearts and charges, some upgrades and two items, and a warden on the way.
fn equipped(mut game: Game, dice: &mut Dice) -> Game {
    let turn = game.world.turn;
    let run = game.run();
    run.upgrades = Upgrade::ALL.sample(dice, 4).copied().collect();
    run.pack = [(); 2].map(|()| Item::ALL.choose(dice).copied());
    (run.charges, run.warden_at) = (30, turn + 40);
    game.with_hearts(40)
}

/// A small room of every terrain, crowded with monsters of every kind.
fn brawl(dice: &mut Dice) -> String {
    let glyphs = b"..........................................#####~~\"\"+^$bmectsratsraMEw";
    let mut glyphs = Grid::from_fn(10, 8, |_| char::from(*glyphs.choose(dice).unwrap()));
    glyphs[at(4, 4)] = '@';
    glyphs.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

pub(crate) fn brawling_run(dice: &mut Dice) -> Game {
    equipped(run_scenario(&brawl(dice)), dice)
}

/// Everything that can change, to compare two worlds by.
fn state(world: &World) -> String {
    let World { terrain, knowledge, player, monsters, shots, turn, status, mode, .. } = world;
    let queue: Vec<_> = world.schedule.entries().collect();
    format!("{:?}", (terrain, knowledge, player, monsters, shots, queue, turn, status, mode))
}

/// The tile whose mark speaks for a command.
fn marked_for(world: &World, command: Command) -> Option<Pos> {
    use crate::game::actions::Action;
    match world.check(command).ok()? {
        Action::Wait | Action::Struggle | Action::Shove(..) => Some(world.player.at),
        Action::Walk(dir) => Some(world.player.at + dir),
        Action::Dash(dir) => Some(world.player.at.ahead(dir, 2)),
        _ => None,
    }
}

fn play_at_random(game: Game, dice: &mut Dice) {
    let mut game = game.patient();
    for _ in 0..80 {
        let (before, scene) = (game.world.clone(), game.scene());
        let command = random_command(&before, dice);
        let Ok(events) = game.play(command) else {
            assert_eq!(state(&game.world), state(&before), "{command:?} was refused");
            continue;
        };
        let (world, picture) = (&game.world, game.picture(|at| game.glyph(at)));
        let mut taken = world.floor().no_tiles();
        for at in world.monsters.all().map(|monster| monster.at).chain([world.player.at]) {
            assert!(world.floor().is_walkable(at) && taken.insert(at), "{at:?} in\n{picture}");
        }
        if let Some(tile) = marked_for(&before, command) {
            let (is_marked, was_hit) = (scene.threats.contains(&tile), events.iter().any(is_hit));
            // Waiting and shoving share the player's own tile, which is marked if either is hit.
            let is_shared = tile == before.player.at && is_marked;
            assert!(is_marked == was_hit || is_shared, "{command:?}: {events:?} in\n{picture}");
        }
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(60))]

    #[test]
    fn random_play_on_a_map_keeps_actors_apart_and_marks_exact(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(scenario(&brawl(dice)).with_hearts(40), dice);
    }

    #[test]
    fn random_play_in_fog_never_costs_a_heart_without_a_mark(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(brawling_run(dice), dice);
    }

    #[test]
    fn random_play_on_generated_floors_does_the_same(seed: u64, depth in 1..=FLOORS) {
        let (mut game, dice) = (Game::start_run(seed), &mut dice(seed, Stream::Lab, 0));
        (1..depth).for_each(|_| game.skip_floor(Upgrade::Mend));
        // A floor's tables take too long to solve for every case.
        game.set_mind(Some(Mind::Field));
        play_at_random(equipped(game, dice), dice);
    }
}
