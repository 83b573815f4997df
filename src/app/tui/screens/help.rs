//! One screen of help, with the keys as they are bound.

use ratatui_core::text::Line;

use super::bestiary::rule_of;
use super::page::Page;
use super::{Target, plain_help};
use crate::app::input::bindings::Action;
use crate::app::input::keys::Key;
use crate::app::tui::context::Context;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, fit, gallery, key_label};
use crate::game::{Scene, Tool, ToolView};
use crate::grid::Dir;
use crate::text::count;

const COLUMN: u16 = 38;
const DIAGONALS: [Dir; 4] = [Dir::NW, Dir::NE, Dir::SW, Dir::SE];
const STRAIGHTS: [Dir; 4] = [Dir::W, Dir::S, Dir::N, Dir::E];

/// With what the key that flips does in this game, the rule of its place, and the upgrades.
pub(super) fn page(scene: Option<&Scene>, tile_rows: u16) -> Target {
    let tool = scene.and_then(|it| it.gear.tool);
    let place = scene.and_then(|it| it.place);
    let upgrades = scene.map_or(Vec::new(), |it| it.gear.upgrades.clone());
    let flip = tool.map_or("flip every monster".into(), |ToolView { tool, cost }| {
        let deed = match tool {
            Tool::Horn => "blow the horn",
            Tool::Snare => "set a snare",
            Tool::Shadow => "leave a shadow",
        };
        format!("{deed}, for {}", count(cost, "charge"))
    });
    let page = move |canvas: &Canvas, cx: &Context| {
        let rule = place.map(|it| rule_of(it, canvas.theme));
        let keys = if canvas.is_plain() {
            plain_help::lines(canvas)
        } else {
            lines(canvas, cx, &flip, tile_rows)
        };
        let explained = upgrades.iter().map(|upgrade| {
            Line::from(vec![
                canvas.theme.strong(format!("{}. ", upgrade.title()), Hue::Item),
                canvas.theme.span(upgrade.effect(), Hue::Text),
            ])
        });
        rule.into_iter().chain(explained).chain(keys).collect()
    };
    Page::new("Help", page).into()
}

/// A key's column, then what it does.
pub(super) fn entry(canvas: &Canvas, keys: &str, deed: &str, width: u16) -> Line<'static> {
    let keys = format!("{keys:<8} ");
    let rest = width.saturating_sub(keys.chars().count() as u16);
    let theme = canvas.theme;
    Line::from(vec![theme.strong(keys, Hue::Accent), theme.span(fit(deed, rest), Hue::Text)])
}

/// A page's width of them, one to a line.
pub(super) fn entries(canvas: &Canvas, keys: &[(String, &str)]) -> Vec<Line<'static>> {
    keys.iter().map(|(keys, deed)| entry(canvas, keys, deed, 2 * COLUMN)).collect()
}

fn lines(canvas: &Canvas, cx: &Context, flip: &str, tile_rows: u16) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let heading = |text: &str| theme.strong(fit(text, 9), Hue::Text);
    let say = |text: &str| theme.span(text, Hue::Text);
    let keys = |text: String| theme.strong(text, Hue::Accent);
    let chord = (cx.settings.chord_ms > 0 && canvas.arrows_step())
        .then(|| "two arrows together   ".to_owned());
    let runs = canvas.keys_of(STRAIGHTS.into_iter().chain(DIAGONALS).map(Action::Run));
    let mut lines = vec![
        Line::from(vec![
            heading("Step"),
            keys(key_sets(canvas, STRAIGHTS)),
            say("   keep going "),
            keys(runs),
        ]),
        Line::from(vec![
            heading("Diagonal"),
            keys(chord.unwrap_or_default() + &key_sets(canvas, DIAGONALS)),
        ]),
        Line::default(),
    ];
    let key = |action| canvas.key(action);
    let both = |first, second| format!("{} {}", key(first), key(second));
    let pairs = [
        [(key(Action::Flip), flip), (key(Action::Wait), "wait a turn")],
        [
            (key(Action::FlipOne), "flip one (or right click it)"),
            (key(Action::Examine), "examine (or hover)"),
        ],
        [
            (key(Action::Fire), "aim a bolt: it flips one"),
            ("Click".into(), "travel; on a monster, fire"),
        ],
        [
            (both(Action::UndoMove, Action::RedoMove), "undo, redo (on a map)"),
            (both(Action::Exit, Action::Explore), "go to the way out; explore"),
        ],
        [
            (both(Action::Clue, Action::Review), "a clue; review a death"),
            (both(Action::Retry, Action::Legend), "a map again; its legend"),
        ],
        [
            (both(Action::Dash, Action::GiveUp), "dash; give up (in a hunt)"),
            (both(Action::Explain, Action::Overlay), "explain a move; overlays"),
        ],
        [
            (both(Action::FirstItem, Action::SecondItem), "use an item"),
            (key(Action::Mind), "change their mind (on a map)"),
        ],
        [
            (key(Action::Take), "take the item underfoot"),
            (both(Action::Watch, Action::Conduct), "let a map run; choose how"),
        ],
        [
            (both(Action::Bestiary, Action::History), "bestiary; past messages"),
            (both(Action::ZoomIn, Action::ZoomOut), "larger and smaller tiles"),
        ],
        [(key(Action::Cancel), "cancel"), (key(Action::SavePicture), "save the screen as SVG")],
        [(key(Action::Menu), "the menu"), (key(Action::Quit), "quit; the game is saved")],
    ];
    let row = |pair: [(String, &str); 2]| {
        pair.iter().flat_map(|(keys, deed)| entry(canvas, keys, deed, COLUMN)).collect()
    };
    lines.extend(pairs.map(row));
    lines.push(Line::default());
    lines.extend(gallery(canvas, tile_rows));
    lines
}

/// The keys for four directions, in sets: the first of each, then the second of each, and so on.
fn key_sets(canvas: &Canvas, dirs: [Dir; 4]) -> String {
    let set = |index| {
        let keys: Vec<_> =
            dirs.iter().filter_map(|&dir| canvas.keys.keys(Action::Step(dir)).nth(index)).collect();
        let labels: Vec<_> =
            keys.iter().map(|&key| key_label(key, canvas.theme.is_ascii)).collect();
        let names: Vec<_> = keys.iter().map(Key::to_string).collect();
        match names.join(" ").as_str() {
            "left down up right" => "arrows".into(),
            "shift-left shift-up shift-down shift-right" => "Shift+arrow".into(),
            "home pageup end pagedown" => "Home..PgDn".into(),
            _ => {
                labels.join(if labels.iter().all(|it| it.chars().count() == 1) { "" } else { " " })
            }
        }
    };
    (0..).map(set).take_while(|set: &String| !set.is_empty()).collect::<Vec<_>>().join("   ")
}
