//! The maps that ship with the game.

use std::collections::HashSet;

use super::*;
use crate::content::Terrain;
use crate::game::Scene;
use crate::game::proof::appraisal::Appraisal;
use crate::game::proof::fallible;
use crate::game::rules::{Command, Refusal};
use crate::grid::Pos;
use crate::map::Map;
use crate::map::bundled::{Bundled, LESSONS, PUZZLES, all, named};
use crate::map::read::{MapFile, Reading};
use crate::text::Named;

/// A line for each map: its name and the keys that win it. `T` is Tab, `D` a dash, and
/// `(x,y)` a bolt.
const SOLUTIONS: &str = include_str!("solutions.txt");
/// In the order of [`Dir`].
const STEP_KEYS: &str = "lnjbhyku";

fn read(bundled: &Bundled) -> Reading {
    MapFile::typed(bundled.text).read(1).expect(bundled.name)
}

fn start(map: &Map) -> Game {
    Game::on_map(map, "test", Options::default()).expect("no monster is added")
}

fn commands(keys: &str) -> Vec<Command> {
    let mut keys = keys.chars();
    let dir = |key| Dir::ALL[STEP_KEYS.find(key).expect("a step's key")];
    let command = || {
        Some(match keys.next()? {
            '.' => Command::Wait,
            'T' => Command::Flip,
            '(' => {
                let mut number = |end| String::from_iter(keys.by_ref().take_while(|&it| it != end));
                Command::Fire(Pos::from_pair([',', ')'].map(|end| number(end).parse().unwrap())))
            }
            'D' => Command::Dash(dir(keys.next()?)),
            key => Command::Step(dir(key)),
        })
    };
    std::iter::from_fn(command).collect()
}

fn keys(commands: Vec<Command>) -> String {
    let key = |command| match command {
        Command::Step(dir) => STEP_KEYS[dir as usize..][..1].to_owned(),
        Command::Fire(at) => format!("({},{})", at.x, at.y),
        Command::Flip => "T".into(),
        Command::Dash(dir) => format!("D{}", &STEP_KEYS[dir as usize..][..1]),
        _ => ".".into(),
    };
    commands.into_iter().map(key).collect()
}

fn solution(bundled: &Bundled) -> Vec<Command> {
    let mut lines = SOLUTIONS.lines().filter_map(|line| line.split_once(' '));
    lines.find(|&(name, _)| name == bundled.name).map_or(Vec::new(), |(_, keys)| commands(keys))
}

/// The turns in which `commands` win, if they do.
fn turns_to_win(map: &Map, commands: Vec<Command>) -> Option<u32> {
    let mut game = start(map);
    commands.into_iter().try_for_each(|command| game.play(command).map(drop)).ok()?;
    (game.state().world.status() == Status::Won).then_some(game.state().world.turn())
}

#[test]
fn every_map_reads_without_a_guess_and_has_its_goals_in_reach() {
    for bundled in all() {
        let Reading { map, notes, levels, .. } = read(bundled);
        let is_stocked = !map.monsters.is_empty() || map.header.monsters == Some(0);
        assert!(is_stocked, "{} would be given monsters at random", bundled.name);
        assert_eq!((notes, map.survey().problems, levels), (vec![], vec![], 1), "{}", bundled.name);
    }
}

#[test]
fn every_map_but_the_catacombs_fits_the_smallest_screen() {
    let fits = |map: Map| map.terrain.width() <= 28 && map.terrain.height() <= 20;
    let large: Vec<_> = all().filter(|it| !fits(read(it).map)).map(|it| it.name).collect();
    assert_eq!(large, ["catacombs"]);
}

#[test]
fn every_hint_fits_two_lines() {
    for bundled in all() {
        let hint = read(bundled).map.header.hint.expect(bundled.name);
        let first_line = hint.get(..=78).map_or(hint.len(), |it| it.rfind(' ').unwrap() + 1);
        assert!(hint.len() - first_line <= 78, "{}", bundled.name);
    }
}

#[test]
fn every_map_is_won_by_its_stored_solution() {
    // They were won under earlier releases, so this also shows that the rules of a map still hold.
    let is_unsolved =
        |bundled: &&Bundled| turns_to_win(&read(bundled).map, solution(bundled)).is_none();
    let repair = |bundled: &Bundled| {
        let found =
            verdict(&start(&read(bundled).map), Budget::FULL).win().map(|it| keys(it.line.clone()));
        format!("{} {}\n", bundled.name, found.unwrap_or("(none found)".into()))
    };
    let is_stored = |it: &&Bundled| !PUZZLES.contains(it) || !solution(it).is_empty();
    let repairs: String = all().filter(is_stored).filter(is_unsolved).map(repair).collect();
    assert!(repairs.is_empty(), "these lines would mend solutions.txt:\n{repairs}");
}

/// Whether any line of these commands wins. Positions that look alike are taken to be alike.
fn can_be_won_by(map: &Map, allowed: &str) -> bool {
    let mut seen = HashSet::new();
    let mut open = vec![start(map)];
    while let Some(game) = open.pop() {
        for command in commands(allowed).into_iter().filter(|&it| game.refusal(it).is_none()) {
            let mut next = game.clone();
            next.play_all([command]);
            let scene = Scene { turn: 0, ..next.scene() };
            match scene.status {
                Status::Won => return true,
                Status::Playing if seen.insert(format!("{scene:?}")) => open.push(next),
                _ => {}
            }
        }
    }
    false
}

#[test]
fn the_lessons_have_one_size_and_so_one_zoom() {
    let size = |it| Some(read(it).map.terrain).map(|it| (it.width(), it.height()));
    assert!(LESSONS.iter().all(|lesson| size(lesson) == size(&LESSONS[0])));
}

#[test]
fn a_lesson_cannot_be_passed_without_what_it_teaches() {
    let lesson = |name: &str| read(named(&format!("lesson-{name}")).unwrap()).map;
    assert!(can_be_won_by(&lesson("move"), "lnjbhyku."));
    assert!(!can_be_won_by(&lesson("move"), STEP_KEYS), "without a wait");

    // With one heart, a win is a game in which no mark was stepped on.
    assert_eq!(lesson("marks").header.hearts, Some(1));
    assert_eq!(turns_to_win(&lesson("marks"), commands(&"l".repeat(10))), None);

    let mut flipless = lesson("flip");
    flipless.header.flips = Some(0);
    assert_eq!(shortest(&start(&flipless)), None);

    let mut without_pillar = lesson("corners");
    without_pillar.terrain[Pos::new(2, 3)] = Terrain::Floor;
    assert_eq!(shortest(&start(&without_pillar)), None);

    // With no flip there is no catch, so only the water can take the mastiff.
    let mut dry = lesson("shove");
    dry.terrain = dry.terrain.map(|&it| if it == Terrain::Water { Terrain::Wall } else { it });
    assert_eq!(shortest(&start(&dry)), None);

    assert!(!can_be_won_by(&lesson("bolt"), "lh.T"), "without a bolt");
}

#[test]
fn an_older_lesson_cannot_be_passed_without_what_it_teaches() {
    let lesson = |name| read(named(name).unwrap()).map;
    for name in ["toggle", "catching", "aiming"] {
        let mut map = lesson(name);
        map.header.hearts = Some(1);
        map.header.flips = Some(0);
        assert_eq!(shortest(&start(&map)), None, "{name}");
    }
    assert_eq!(turns_to_win(&lesson("dodging"), commands(&"l".repeat(18))), None);
}

#[test]
fn each_older_lesson_of_the_hunt_punishes_the_mistake_that_it_warns_of() {
    let after = |name, keys: &str| {
        let mut game = start(&read(named(name).unwrap()).map);
        game.play_all(commands(keys));
        game
    };
    assert_eq!(after("charges", "l").refusal(Command::Flip), Some(Refusal::NoCharges(3)));
    assert_eq!(
        after("countdown", &"lllljjhhhhkk".repeat(2)).state().world.status(),
        Status::Playing
    );
    assert!(!after("dashing", "llllll").state().world.goal().is_exit_open());
}

#[test]
fn a_puzzle_is_won_in_its_par_at_best_and_needs_every_flip() {
    for puzzle in PUZZLES {
        let map = read(puzzle).map;
        let Appraisal { verdict, flips } = appraise(&start(&map), &mut Budget::of(Budget::FULL));
        let turns = verdict.win().filter(|win| win.is_shortest).map(|win| win.turns);
        assert_eq!(
            (turns, flips),
            (puzzle.par(), map.header.flips.map(|it| (it, it))),
            "{}",
            puzzle.name
        );
        assert!(
            turns.is_some() && flips.is_some() && puzzle.chapter().is_some(),
            "{}",
            puzzle.name
        );
    }
    assert!(PUZZLES.len() >= 40);
}

#[test]
fn the_course_grows_harder_and_no_puzzle_in_it_is_a_guess() {
    let mut turns_played = Vec::new();
    for puzzle in PUZZLES {
        let par = puzzle.par().unwrap();
        let game = start(&read(puzzle).map);
        let tries = fallible::tries(game.state(), par, &mut Budget::of(Budget::FULL)).unwrap();
        assert!(tries < 300, "no player wins {}", puzzle.name);
        let strangeness = if puzzle.text.contains("legend:") { 3 } else { 1 };
        turns_played.push((tries * par * strangeness, puzzle.name));
    }
    assert!(turns_played.is_sorted_by_key(|it| it.0), "{turns_played:?}");
}

/// A guide that likes monsters to evade scatters them, and takes several times as long.
#[test]
fn a_round_up_is_found_nearly_as_short_as_it_can_be() {
    for (name, most_turns) in [("pillars", 13), ("menagerie", 30)] {
        let game = start(&read(named(name).unwrap()).map);
        let verdict = prove(&game, &mut Budget::of(2_000_000));
        assert!(verdict.win().is_some_and(|it| it.turns <= most_turns), "{name}: {verdict:?}");
    }
}

#[test]
fn a_walk_past_much_loot_is_proved_shortest_at_once() {
    let game = start(&read(named("moat").unwrap()).map);
    let verdict = prove(&game, &mut Budget::of(Budget::GLANCE));
    assert_eq!(verdict.win().map(|it| (it.turns, it.is_shortest)), Some((34, true)));
}
