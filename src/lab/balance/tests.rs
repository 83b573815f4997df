use super::*;
use crate::bestiary::Kind;
use crate::game::Blow;
use crate::game::tests::run_scenario;

fn choice(bot: Bot, picture: &str) -> Command {
    let state = believed(&mut Belief::default(), run_scenario(picture).state());
    bot.command(&state, Quest::new(&state.world, true).goal(&state.world, run_of(&state)))
}

/// Whether a bot gets the key within forty commands, unhurt.
fn takes_the_key(bot: Bot, picture: &str) -> bool {
    let mut game = run_scenario(picture);
    let (mut belief, mut quest) = (Belief::default(), Quest::new(&game.state().world, true));
    (0..40).any(|_| {
        let state = believed(&mut belief, game.state());
        _ = game.play(bot.command(&state, quest.goal(&state.world, run_of(&state))));
        game.state().world.goal.is_exit_open() && game.state().world.player.hearts == 3
    })
}

#[test]
fn a_bot_is_told_nothing_of_what_is_out_of_sight() {
    let belief = |picture| {
        let world = believed(&mut Belief::default(), run_scenario(picture).state()).world;
        (world.terrain, world.monsters.iter().count())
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
    assert_eq!(choices, [Command::Step(E), Command::Toggle, Command::Step(S)]);
}

#[test]
fn a_run_ends_and_shared_tables_do_not_change_it() {
    let alone = play(&[Bot::Walker], 1).remove(0);
    assert_ne!(alone.status, Status::Playing);
    assert!(play(&[Bot::Circler, Bot::Walker], 1).contains(&alone));
}

#[test]
fn a_report_counts_wins_deaths_and_upgrades() {
    let outcome = |status, depth, turns, upgrades: &[_]| Outcome {
        bot: Bot::Planner,
        status,
        depth,
        turns,
        upgrades: upgrades.to_vec(),
    };
    let outcomes = [
        outcome(Status::Won, 8, 700, &[Upgrade::Mend, Upgrade::Mend]),
        outcome(Status::Lost(Kind::Ram, Blow::Trample), 2, 90, &[Upgrade::Mend]),
        outcome(Status::Playing, 1, 900, &[]),
    ];
    let report = Report::of(Bot::Planner, &outcomes);
    assert_eq!((report.record.wins, report.unfinished, report.most_turns), (1, 1, 900));
    assert_eq!((report.turns_to_win, report.upgrades[&Upgrade::Mend].percent()), (Some(700), 50.0));
    assert_eq!((report.deaths_by_floor[1], report.deaths_by_monster[&Kind::Ram]), (1, 1));
}
