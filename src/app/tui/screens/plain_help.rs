//! The help of `--plain`, which has keys of its own and no pictures to explain.

use ratatui_core::text::Line;

use crate::app::input::bindings::Action;
use crate::app::tui::speech::bearings::ROSE;
use crate::app::tui::widgets::{Canvas, key_label};
use crate::game::compass;
use crate::text::capitalised;

/// The keys that only `--plain` has.
pub(super) const QUESTIONS: [(Action, &str); 6] = [
    (Action::ListGoal, "the goal and the way to it"),
    (Action::ListMonsters, "all monsters"),
    (Action::ListGround, "the ground around"),
    (Action::ListRows, "the map row by row"),
    (Action::ListGauges, "your gauges"),
    (Action::SayAgain, "this turn again"),
];
const MOVES: [(Action, &str); 4] = [
    (Action::Wait, "wait"),
    (Action::Flip, "flip, or in a hunt use your tool"),
    (Action::Fire, "aim a bolt, which flips one monster"),
    (Action::Exit, "travel to the exit or the stairs"),
];
const STUDY: [(Action, &str); 5] = [
    (Action::Examine, "examine a tile, or travel to it"),
    (Action::Explore, "explore, and fetch loot"),
    (Action::Explain, "explain a monster's move"),
    (Action::History, "past messages"),
    (Action::Bestiary, "the bestiary"),
];
const ON_A_MAP: [(Action, &str); 5] = [
    (Action::FlipOne, "flip one monster"),
    (Action::UndoMove, "undo"),
    (Action::RedoMove, "redo"),
    (Action::Clue, "a clue"),
    (Action::Retry, "start again"),
];
const IN_A_HUNT: [(Action, &str); 5] = [
    (Action::Dash, "dash two tiles"),
    (Action::FirstItem, "first item"),
    (Action::SecondItem, "second item"),
    (Action::Take, "take the item underfoot"),
    (Action::GiveUp, "give up the task"),
];
const ANYWHERE: [(Action, &str); 3] =
    [(Action::Cancel, "cancel"), (Action::Menu, "the menu"), (Action::Quit, "quit")];
const RULES: [&str; 4] = [
    "A marked move costs a heart. Marks are exact, so any other move is safe for this turn.",
    "A chaser hits from the next tile. Step at it to shove it. Step onto an evader to catch it.",
    "No diagonal step cuts a corner of wall or water.",
    "Places are counted from you: 3 east 1 north is three tiles right and one up.",
];

pub(super) fn lines(canvas: &Canvas) -> Vec<Line<'static>> {
    let step = |dir| {
        let keys = canvas.keys.keys(Action::Step(dir)).take(2).map(|key| key_label(key, true));
        format!("{}: {}.", capitalised(compass(dir)), Vec::from_iter(keys).join(" or "))
    };
    let lines = [
        ROSE.map(step).join(" "),
        listed(canvas, &MOVES),
        format!("To ask, which takes no turn. {}", listed(canvas, &QUESTIONS)),
        listed(canvas, &STUDY),
        format!("On a map. {}", listed(canvas, &ON_A_MAP)),
        format!("In a hunt. {}", listed(canvas, &IN_A_HUNT)),
        format!("{} Ctrl-L: the whole screen again.", listed(canvas, &ANYWHERE)),
    ];
    lines.into_iter().chain(RULES.map(String::from)).map(Line::from).collect()
}

pub(super) fn listed(canvas: &Canvas, keys: &[(Action, &'static str)]) -> String {
    let hints = keys.iter().filter_map(|&(action, deed)| canvas.hint(action, deed).in_words());
    Vec::from_iter(hints).join(" ")
}
