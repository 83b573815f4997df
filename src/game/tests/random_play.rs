//! What must hold whatever the player does. All that is on a floor is drawn from the tables, so a
//! new row is tested by existing. The rules assert that nothing does what its row rules out.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::chance::{Dice, Stream, dice};
use crate::content::{Find, Item, Reach, TaskKind};
use crate::game::rules::{Intent, check};

/// Any command, sensible or not.
pub(crate) fn random_command(world: &World, dice: &mut Dice) -> Command {
    let dir = *Dir::ALL.choose(dice).unwrap();
    let nearby = world.player().at.within(4).choose(dice).unwrap();
    let monster = world.monsters().all().map(|monster| monster.at).choose(dice);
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
    let turn = game.state.world.turn();
    let upgrades: Vec<_> = Upgrade::ALL.sample(dice, 4).copied().collect();
    game.state.world.player_mut().items = [(); 2].map(|()| Item::ALL.choose(dice).copied());
    game.state.world.player_mut().charges = Some(30);
    game.run().wardens.due_turn = turn + 40;
    furnished(game.with_upgrades(&upgrades), dice)
}

/// A glyph of a picture: mostly floor, and often wall or whatever else is `commonest`.
fn any_ground(commonest: Terrain, dice: &mut Dice) -> char {
    match dice.random_range(0..20) {
        0..14 => Terrain::Floor,
        14 => Terrain::Wall,
        15..17 => commonest,
        // An exit would end most games at once.
        _ => *Terrain::ALL.iter().filter(|it| !it.is_exit()).choose(dice).unwrap(),
    }
    .glyph()
}

fn picture_of(glyphs: &Grid<char>) -> String {
    glyphs.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// A small room of every terrain, crowded with monsters of every kind. In a run, some are asleep.
pub(super) fn brawl(dice: &mut Dice) -> String {
    let commonest = *Terrain::ALL.iter().filter(|it| !it.is_exit()).choose(dice).unwrap();
    let favourite = *Kind::ALL.choose(dice).unwrap();
    let mut glyphs = Grid::from_fn(10, 8, |_| {
        let letter = Kind::ALL.choose(dice).unwrap().species().letter;
        match dice.random_range(0..40) {
            0..6 => letter,
            6..8 => favourite.species().letter,
            8 => letter.to_ascii_uppercase(),
            _ => any_ground(commonest, dice),
        }
    });
    glyphs[at(4, 4)] = '@';
    picture_of(&glyphs)
}

/// With many hearts, keys for its locks, and finds of every kind lying about.
fn furnished(mut game: Game, dice: &mut Dice) -> Game {
    let world = &mut game.state.world;
    let here = world.player().at;
    let near = world.floor().tiles().filter(|at| (1..=3).contains(&at.steps_to(here)));
    for at in near.sample(dice, 4) {
        world.finds_mut().extend(Find::all().choose(dice).map(|find| (at, find)));
    }
    world.player_mut().keys = dice.random_range(0..4);
    game.with_hearts(40)
}

pub(crate) fn brawling_run(dice: &mut Dice) -> Game {
    equipped(run_scenario(&brawl(dice)), dice)
}

/// Any hunter and any task, among monsters of every kind and trait.
pub(crate) fn brawling_hunt(dice: &mut Dice) -> Game {
    let game = hunt_scenario(*Hunter::ALL.choose(dice).unwrap(), &brawl(dice));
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
    let ids = game.state.world.monsters().ids_given() as u32;
    Trait::ALL.iter().fold(game, |game, &added| {
        game.with_trait(added, &Vec::from_iter((0..ids).filter(|_| dice.random_ratio(1, 4))))
    })
}

/// Everything that can change, to compare two worlds by.
fn state(world: &World) -> String {
    format!("{:?}", world.parts())
}

/// What the screen says that a command would cost.
fn promise(game: &mut Game, scene: &Scene, command: Command) -> Vec<Hit> {
    let world = &game.state.world;
    let here = scene.player.at;
    let mark = match check(world, command).as_deref() {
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
        for at in world.monsters().all().map(|monster| monster.at).chain([world.player().at]) {
            assert!(world.floor().is_walkable(at) && taken.insert(at), "{at:?} in\n{picture}");
        }
        let hits: Vec<_> = events.iter().filter_map(Hit::of).collect();
        assert_eq!(hits, promised, "{command:?} in\n{picture}");
        if command == Command::Flip && before.rules().horn_reach.is_some() {
            // The horn alone: what an upgrade makes of its flips comes after them.
            let mut minds = Minds::sharing(before.tables().clone());
            let (blown, _) = State::plain(before).rehearse(command, &mut minds).unwrap();
            for monster in &scene.monsters {
                let is_flipped = blown.world.monsters()[monster.id].stance != monster.stance;
                assert_eq!(monster.hears_horn, is_flipped, "{monster:?} in\n{picture}");
            }
        }
    }
}

/// A large map with a crowd in it, whose marks are made from excerpts.
fn crowd(dice: &mut Dice) -> String {
    // Crowds that only bite, and those with few kinds, are the ones with the smallest excerpts.
    let only_bites = dice.random_ratio(1, 3);
    let kinds = Kind::ALL.iter().filter(|it| !only_bites || it.tactic().reach == Reach::Bite);
    let variety = dice.random_range(1..=Kind::ALL.len());
    let kinds = kinds.sample(dice, variety);
    let mut glyphs = Grid::from_fn(70, 60, |tile| {
        let odds = if tile.steps_to(at(35, 30)) <= 4 { 10 } else { 100 };
        if dice.random_ratio(1, odds) {
            kinds.choose(dice).unwrap().species().letter
        } else {
            any_ground(Terrain::Floor, dice)
        }
    });
    glyphs[at(35, 30)] = '@';
    picture_of(&glyphs)
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(60))]

    #[test]
    fn random_play_on_a_map_keeps_actors_apart_and_marks_exact(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(furnished(scenario(&brawl(dice)), dice), dice);
    }

    #[test]
    fn random_play_on_a_map_in_fog_does_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        play_at_random(furnished(foggy(&brawl(dice)), dice), dice);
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
        let mut game = hunt_scenario(Hunter::Tracker, &brawl(dice));
        game.state.world.player_mut().charges = Some(30);
        play_at_random(game.with_upgrades(Upgrade::ALL).with_hearts(40), dice);
    }

    #[test]
    fn random_play_on_generated_floors_does_the_same(seed: u64, depth in 1..=8) {
        let mut game = Game::start_run(RunKind::Classic, seed);
        let dice = &mut dice(seed, Stream::Lab, 0);
        for _ in 1..depth {
            game.skip_floor(Upgrade::Mend);
        }
        // A floor's tables take too long to solve for every case.
        *game.state.world.mind_mut() = Some(Mind::Field);
        play_at_random(equipped(game, dice), dice);
    }
}
