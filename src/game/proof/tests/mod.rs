//! The solver, against searches that take no short cut.

mod bundled;
mod hindsight;
mod oracle;
mod puzzles;
mod room;

use super::*;
use crate::game::{Command, Game, Options, State, Status};
use crate::grid::Dir;
use crate::map::read::MapFile;

/// A map's header, with `;` between its lines, and its rows, with spaces between them.
pub(super) fn game(header: &str, rows: &str) -> Game {
    typed(&format!(
        "monsters: 0\n{}\ngrid:\n{}\n",
        header.replace("; ", "\n"),
        rows.replace(' ', "\n")
    ))
}

fn typed(text: &str) -> Game {
    let map = MapFile::typed(text).read(1).expect("the map is sound").map;
    Game::on_map(&map, "test", Options::default()).expect("there is room")
}

/// A win is also played, to see that it is one.
fn verdict(game: &Game, budget: u64) -> Verdict {
    let verdict = prove(game, &mut Budget::of(budget));
    if let Some(win) = verdict.win() {
        let mut played = game.clone();
        played.play_all(win.line.iter().copied());
        assert_eq!(
            (played.state().world.status(), played.state().world.turn()),
            (Status::Won, win.turns)
        );
    }
    verdict
}

/// `None` if it is proved that there is no win.
fn shortest(game: &Game) -> Option<u32> {
    let verdict = verdict(game, Budget::FULL);
    assert!(
        verdict == Verdict::Impossible || verdict.win().is_some_and(|it| it.is_shortest),
        "{verdict:?}"
    );
    verdict.win().map(|win| win.turns)
}

#[test]
fn a_win_may_cost_hearts() {
    let turns = |hearts| shortest(&game(&format!("hearts: {hearts}; flips: 0"), "b@^.>"));
    assert_eq!([1, 9].map(turns), [None, Some(5)]);
}

#[test]
fn a_bolt_does_what_tab_cannot() {
    let game = game("hearts: 1; flips: 1; legend: m=mastiff:deaf", "@..m>");
    assert!(
        verdict(&game, Budget::FULL)
            .win()
            .unwrap()
            .line
            .iter()
            .any(|it| matches!(it, Command::Fire(_)))
    );
}

#[test]
fn a_miss_may_turn_the_player_in_time_for_a_bolt_after_tab() {
    let header = "hearts: 1; flips: 4; legend: 1=ram:evade";
    assert_eq!(shortest(&game(header, ".b1.... ......@ .......")), Some(4));
}

#[test]
fn the_bound_lets_the_prey_come_half_way() {
    let bounds = |rows| {
        let game = game("flips: 2", rows);
        let bound = bound::Bound::new(game.state());
        [bound.turns_left(game.state()), bound.turns_left_by_a_bolt(game.state())]
    };
    assert_eq!(bounds("@.b"), [Some(2), Some(2)]);
    assert_eq!(bounds("@....b"), [Some(3), Some(4)]);
    assert_eq!(bounds("b....@....b"), [Some(4), Some(5)]);
}

#[test]
fn a_room_that_no_beam_wins_is_given_up_early() {
    let room = game(
        "hearts: 1; flips: 2",
        "......m..... #.......#... ..#......... ..m......m.. ...........@",
    );
    let mut budget = Budget::of(20_000);
    assert_eq!(prove(&room, &mut budget), Verdict::Unknown);
    assert!(budget.left() > 5000);
}

#[test]
fn a_tour_spends_hearts_where_that_is_quicker() {
    let rows = ".........$... ............$ ............. ...>.$....... ...$#..me.... ...@......... \
                ............. .......m.a.#. ............. ......#...#..";
    let win = verdict(&game("flips: 2", rows), Budget::FULL).win().cloned().unwrap();
    assert_eq!((win.turns, win.is_shortest), (20, true));
}

#[test]
fn keys_items_and_the_dash_are_searched() {
    assert_eq!(shortest(&game("legend: k=key L=lock", "k@L>")), Some(5));
    assert_eq!(shortest(&game("legend: k=key L=lock", "k@LL>")), None);
    assert_eq!(shortest(&game("flips: 0; legend: !=swap", "@!~b>")), Some(2));
    assert_eq!(shortest(&game("hunter: tracker", "@....>")), Some(4));
}

#[test]
fn a_gust_drowns_prey_that_cannot_be_reached() {
    assert_eq!(shortest(&game("legend: !=gust", "@!~m~~")), Some(1));
    assert_eq!(shortest(&game("legend: !=smoke", "@!~m~~")), None);
}

#[test]
fn a_walled_off_goal_is_impossible_at_no_cost() {
    for rows in ["@.m#>", "@.m>#$", "@..#m", "@.."] {
        assert_eq!(verdict(&game("hearts: 99", rows), 1), Verdict::Impossible, "{rows}");
    }
}

#[test]
fn a_spent_budget_is_never_taken_for_a_proof() {
    let puzzle = typed(crate::map::bundled::named("bullring").unwrap().text);
    for budget in [0, 10, 300, 3000] {
        let verdict = verdict(&puzzle, budget);
        assert!(
            verdict == Verdict::Unknown || verdict.win().is_some_and(|it| !it.is_shortest),
            "{budget}"
        );
    }
}

#[test]
fn a_map_that_is_too_large_to_prove_is_still_won() {
    let menagerie = typed(crate::map::bundled::named("menagerie").unwrap().text);
    assert!(verdict(&menagerie, 400_000).win().is_some());
}

#[test]
fn a_watcher_can_stop_the_search() {
    let puzzle = typed(crate::map::bundled::named("sheepdog").unwrap().text);
    assert_eq!(prove(&puzzle, &mut Budget::of(Budget::FULL).watched(|_| false)), Verdict::Unknown);
}

#[test]
fn an_appraisal_says_how_many_flips_are_needed() {
    let words = |flips, rows| {
        appraise(&game(&format!("hearts: 1; flips: {flips}"), rows), &mut Budget::of(Budget::FULL))
            .to_string()
    };
    assert_eq!(words(1, "@.b"), "won in 2, needs its flip");
    assert_eq!(words(2, "@.b"), "won in 2, needs 1 of 2 flips");
    assert_eq!(words(1, "b.@>"), "won in 1, needs no flip");
    assert_eq!(words(0, "@.b"), "cannot be won");
}

#[test]
fn only_a_proved_fault_of_a_puzzle_is_reported() {
    let fault = |header: &str| {
        puzzle_fault(&MapFile::typed(&format!("{header}\ngrid:\n@.b\n")).read(1).unwrap().map)
    };
    assert_eq!([fault("par: 2"), fault("hearts: 1")], [None, None]);
    assert_eq!(fault("par: 1").unwrap(), "par is 1, but the shortest win takes 2 turns");
    assert_eq!(fault("flips: 0").unwrap(), "the map cannot be won");
}

#[test]
fn each_machine_is_searched() {
    let turns =
        |legend, rows| shortest(&game(&format!("hearts: 1; flips: 0; legend: {legend}"), rows));
    assert_eq!(turns("C=cart R=rail", "@CRR #>##"), Some(3));
    assert_eq!(turns("H=gold-hole", "@H#H>"), Some(2));
    assert_eq!(turns("L=lever F=flood", "@LF>"), Some(3));
    assert_eq!(turns("L=latch C=cage", "L@C>"), None);
    assert_eq!(turns("P=pillar O=pit", "@POO>"), Some(5));
    assert_eq!(turns("S=seal", "@S>"), Some(3));
    assert_eq!(turns("X=crack", "b@X."), Some(2));
    assert_eq!(turns("X=crack", "$X@>"), None);
}

#[test]
fn a_first_win_is_shown_early_and_a_hopeless_proof_is_given_up() {
    let map = crate::map::bundled::named("open-field").unwrap().text;
    let (found, shown) = std::sync::mpsc::channel();
    let mut budget = Budget::of(Budget::GLANCE).shown_to(move |win| found.send(win.turns).unwrap());
    let verdict = prove(&typed(map), &mut budget);
    let turns: Vec<_> = shown.try_iter().collect();
    assert!(turns.len() > 1 && turns.is_sorted_by(|a, b| a > b), "{turns:?}");
    assert_eq!(
        verdict.win().map(|it| (it.turns, it.is_shortest)),
        turns.last().map(|&it| (it, false))
    );
    assert!(budget.left() > Budget::GLANCE / 2);
}
