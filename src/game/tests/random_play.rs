//! What must hold whatever the player does.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::chance::{Dice, Stream, dice};
use crate::content::Item;
use crate::game::rules::Intent;

/// Any command, sensible or not.
pub(crate) fn random_command(world: &World, dice: &mut Dice) -> Command {
    let dir = *Dir::ALL.choose(dice).unwrap();
    let nearby = world.player.at.within(4).choose(dice).unwrap();
    let monster = world.monsters.all().map(|monster| monster.at).choose(dice);
    let target = monster.filter(|_| dice.random()).unwrap_or(nearby);
    match dice.random_range(0..30) {
        0..3 => Command::Wait,
        3 => Command::Flip,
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
    let turn = game.state.world.turn;
    let upgrades: Vec<_> = game.run().table.upgrades.sample(dice, 4).copied().collect();
    game.state.world.player.items = [(); 2].map(|()| Item::ALL.choose(dice).copied());
    game.state.world.player.charges = Some(30);
    game.run().warden_turn = turn + 40;
    game.with_upgrades(&upgrades).with_hearts(40)
}

/// A small room of every terrain, crowded with monsters of every kind.
pub(super) fn brawl(dice: &mut Dice) -> String {
    let glyphs = b"..........................................#####~~\"\"+^$bmectsratsraMEw";
    let mut glyphs = Grid::from_fn(10, 8, |_| char::from(*glyphs.choose(dice).unwrap()));
    glyphs[at(4, 4)] = '@';
    glyphs.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

pub(crate) fn brawling_run(dice: &mut Dice) -> Game {
    equipped(run_scenario(&brawl(dice)), dice)
}

/// Any hunter and any task, among monsters of every kind and trait.
pub(crate) fn brawling_hunt(dice: &mut Dice) -> Game {
    let picture = brawl(dice)
        .replacen('b', "v", 1)
        .replacen('e', "h", 1)
        .replacen('t', "g", 1)
        .replacen('M', "o", 1);
    let game = hunt_scenario(*Hunter::ALL.choose(dice).unwrap(), &picture);
    let sites = game.state.world.floor().tiles().sample(dice, 2);
    equipped(
        with_random_traits(game, dice).with_task(
            *TaskKind::ALL.choose(dice).unwrap(),
            2,
            1,
            &sites,
        ),
        dice,
    )
}

fn with_random_traits(game: Game, dice: &mut Dice) -> Game {
    let ids = game.state.world.monsters.ids_given() as u32;
    Trait::ALL.iter().fold(game, |game, &added| {
        game.with_trait(added, &Vec::from_iter((0..ids).filter(|_| dice.random_ratio(1, 4))))
    })
}

/// Everything that can change, to compare two worlds by.
fn state(world: &World) -> String {
    let World { terrain, knowledge, player, monsters, shots, turn, status, goal, finds, .. } =
        world;
    let queue: Vec<_> = world.schedule.entries().collect();
    format!("{:?}", (terrain, knowledge, player, monsters, shots, queue, turn, status, goal, finds))
}

/// What the screen says that a command would cost.
fn promise(game: &mut Game, scene: &Scene, command: Command) -> Vec<Hit> {
    let world = &game.state.world;
    let here = scene.player.at;
    let mark = match world.check(command).as_deref() {
        Ok([Intent::Wait | Intent::Struggle | Intent::Unlock(_)]) => {
            scene.mark_at(command.target(here))
        }
        Ok(&[Intent::Step(to)]) => scene.mark_at(to),
        Ok(&[Intent::Dash(dir)]) => scene.mark_at(here.ahead(dir, 2)),
        Ok(&[Intent::Shove(dir)]) => scene.shove_cost(here + dir),
        Ok([Intent::Swing(..), ..]) => return game.forecast(command).hits,
        _ => None,
    };
    mark.map_or(Vec::new(), |mark| mark.hits.clone())
}

pub(super) fn play_at_random(game: Game, dice: &mut Dice) {
    let mut game = game.patient();
    for _ in 0..80 {
        let before = game.state.world.clone();
        let scene = game.scene();
        let command = random_command(&before, dice);
        let promised = promise(&mut game, &scene, command);
        let Ok(events) = game.play(command) else {
            assert_eq!(state(&game.state.world), state(&before), "{command:?} was refused");
            continue;
        };
        let world = &game.state.world;
        let picture = game.picture(|at| game.glyph(at));
        let mut taken = world.floor().no_tiles();
        for at in world.monsters.all().map(|monster| monster.at).chain([world.player.at]) {
            assert!(world.floor().is_walkable(at) && taken.insert(at), "{at:?} in\n{picture}");
        }
        let hits: Vec<_> = events.iter().filter_map(Hit::of).collect();
        assert_eq!(hits, promised, "{command:?} in\n{picture}");
        if command == Command::Flip && before.rules.horn_reach.is_some() {
            // The horn alone: what an upgrade makes of its flips comes after them.
            let mut minds = Minds::sharing(before.tables.clone());
            let (blown, _) = State { world: before, run: None, kit: None }
                .rehearse(command, &mut minds)
                .unwrap();
            for monster in &scene.monsters {
                let is_flipped = blown.world.monsters[monster.id].stance != monster.stance;
                assert_eq!(monster.hears_horn, is_flipped, "{monster:?} in\n{picture}");
            }
        }
    }
}

/// A large map with a crowd in it, whose marks are made from excerpts.
fn crowd(dice: &mut Dice) -> String {
    let monsters = *[&b"bbbbmea"[..], b"mmmmeba", b"bmectsra"].choose(dice).unwrap();
    let mut glyphs = Grid::from_fn(70, 60, |tile| {
        let odds = if tile.steps_to(at(35, 30)) <= 4 { 10 } else { 100 };
        let glyphs = if dice.random_ratio(1, odds) { monsters } else { b"..............#~^" };
        char::from(*glyphs.choose(dice).unwrap())
    });
    glyphs[at(35, 30)] = '@';
    glyphs.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(60))]

    #[test]
    fn random_play_on_a_map_keeps_actors_apart_and_marks_exact(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(scenario(&brawl(dice)).with_hearts(40), dice);
    }

    #[test]
    fn random_play_on_a_map_in_fog_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(foggy(&brawl(dice)).with_hearts(40), dice);
    }

    #[test]
    fn random_play_in_a_crowd_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let options = Options { mind: Some(Mind::Field), ..Options::default() };
        play_at_random(start(&drawn(&crowd(dice)), options).with_hearts(40), dice);
    }

    #[test]
    fn random_play_in_fog_never_costs_a_heart_without_a_mark(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(brawling_run(dice), dice);
    }

    #[test]
    fn random_play_among_traits_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(brawling_hunt(dice), dice);
        play_at_random(with_random_traits(foggy(&brawl(dice)), dice).with_hearts(40), dice);
        let options = Options { mind: Some(Mind::Field), ..Options::default() };
        play_at_random(with_random_traits(start(&drawn(&crowd(dice)), options), dice).with_hearts(40), dice);
    }

    #[test]
    fn random_play_with_every_upgrade_at_once_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let mut game = hunt_scenario(Hunter::Tracker, &brawl(dice).replace(['b', 'e'], "w"));
        let upgrades = game.run().table.upgrades.to_vec();
        game.state.world.player.charges = Some(30);
        play_at_random(game.with_upgrades(&upgrades).with_hearts(40), dice);
    }

    #[test]
    fn random_play_among_locks_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let mut game = scenario(&brawl(dice)).with_hearts(40);
        let world = &mut game.state.world;
        world.player.keys = 9;
        for at in Vec::from_iter(world.terrain.find(|&it| it == Terrain::Wall)) {
            world.set_terrain(at, Terrain::Lock);
        }
        play_at_random(game, dice);
    }

    #[test]
    fn random_play_on_generated_floors_does_the_same(seed: u64, depth in 1..=8) {
        let mut game = Game::start_run(RunKind::Classic, seed);
let dice = &mut dice(seed, Stream::Lab, 0);
        for _ in 1..depth {
game.skip_floor(Upgrade::Mend);
}
        // A floor's tables take too long to solve for every case.
        game.state.world.mind = Some(Mind::Field);
        play_at_random(equipped(game, dice), dice);
    }
}
