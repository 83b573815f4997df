//! What each bot knows and does, and how its hunts are summed up.

use super::*;
use crate::content::{Blow, Kind};
use crate::game::hunt::{Route, Upgrade};
use crate::game::tests::{fog_scenario, tracking};
use crate::game::{Loss, Status};

/// What a bot would do now.
fn decide(bot: Bot, game: &mut Game, belief: &mut Belief, quest: &mut Quest) -> Command {
    let state = believed(belief, game.state());
    let notes = &mut FloorNotes::default();
    bot.command(&state, &game.scene(), quest.goal(&state, notes), notes)
}

fn choice(bot: Bot, picture: &str) -> Command {
    let mut game = fog_scenario(picture);
    let mut quest = Quest::new(game.state(), true, 0);
    decide(bot, &mut game, &mut Belief::default(), &mut quest)
}

/// Whether a bot gets the key within forty commands, unhurt.
fn takes_the_key(bot: Bot, picture: &str) -> bool {
    let mut game = fog_scenario(picture);
    let mut belief = Belief::default();
    let mut quest = Quest::new(game.state(), true, 0);
    (0..40).any(|_| {
        let command = decide(bot, &mut game, &mut belief, &mut quest);
        _ = game.play(command);
        game.state().world.goal().is_exit_open() && game.state().world.player().hearts == 3
    })
}

#[test]
fn a_bot_is_told_nothing_of_what_is_out_of_sight() {
    let belief = |picture| {
        let world = believed(&mut Belief::default(), fog_scenario(picture).state()).world;
        (world.terrain().clone(), world.monsters().iter().count())
    };
    assert_eq!(belief("######## #@.+.M~# ########"), belief("######## #@.+#$># ########"));
    assert_ne!(belief("######## #@...M~# ########"), belief("######## #@....~# ########"));
}

#[test]
fn only_the_planner_lures_an_ermine_off_a_loop() {
    let ring = "######### #@......# #.~~~~~.# #.~~~~~.# #.~~~~~.# #......e# #########";
    assert!(takes_the_key(Bot::Planner, ring));
    assert!(!takes_the_key(Bot::Walker, ring) && !takes_the_key(Bot::NoFlips, ring));
}

#[test]
fn each_simple_bot_has_its_one_idea() {
    use crate::grid::Dir::{E, S};
    let ring = "####### #@.m.># #.###.# #.....# #######";
    let choices = [Bot::Walker, Bot::Flipper, Bot::Circler].map(|bot| choice(bot, ring));
    assert_eq!(choices, [Command::Step(E), Command::Flip, Command::Step(S)]);
}

#[test]
fn the_routine_waits_flips_and_steps() {
    let mut game = fog_scenario("@..m.>");
    let mut belief = Belief::default();
    let mut quest = Quest::new(game.state(), true, 0);
    for _ in 0..5 {
        let command = decide(Bot::Routine, &mut game, &mut belief, &mut quest);
        game.play_all([command]);
    }
    let world = &game.state().world;
    assert_eq!((world.monsters().all().count(), world.player().hearts), (0, 3));
}

#[test]
fn a_hunt_ends_and_shared_tables_do_not_change_it() {
    let alone = play(Terms::FIRST, &[Bot::Walker], 1).remove(0);
    assert_ne!(alone.status, Status::Playing);
    assert!(play(Terms::FIRST, &[Bot::Circler, Bot::Walker], 1).contains(&alone));
}

#[test]
fn a_report_counts_wins_deaths_and_upgrades() {
    let played = |status, depth, turns, upgrades: &[_]| PlayedHunt {
        route: Route::drawn(0),
        bot: Bot::Planner,
        status,
        floors: vec![Visit { turns: 10, tense_turns: 4, ..Visit::default() }; depth],
        turns,
        upgrades: upgrades.to_vec(),
    };
    let played_hunts = [
        played(Status::Won, 8, 700, &[Upgrade::Mend, Upgrade::Mend]),
        played(Status::Lost(Loss::Slain(Kind::Ram, Blow::Trample)), 2, 90, &[Upgrade::Mend]),
        played(Status::Playing, 1, 900, &[]),
    ];
    let report = Report::of(Bot::Planner, 8, &played_hunts);
    assert_eq!((report.record.wins, report.unfinished, report.most_turns), (1, 1, 900));
    assert_eq!((report.turns_to_win, report.upgrades[&Upgrade::Mend].percent()), (Some(700), 50.0));
    assert_eq!((report.floors[1].visits, report.all_floors.tense_turns), (2, 44));
    assert_eq!((report.deaths_by_floor[1], report.deaths_by_monster[&Kind::Ram]), (1, 1));
}

#[test]
fn the_flipper_does_not_blow_a_horn_that_reaches_nothing() {
    let mut game = tracking("@......M.>");
    let mut quest = Quest::new(game.state(), false, 0);
    let command = decide(Bot::Flipper, &mut game, &mut Belief::default(), &mut quest);
    assert!(matches!(command, Command::Fire(_)), "{command:?}");
}
