//! One screen of help, with the keys as they are bound.

use ratatui::text::Line;

use super::Target;
use super::bestiary::rule_of;
use super::page::Page;
use crate::app::input::bindings::Action;
use crate::app::input::keys::Key;
use crate::app::tui::context::Context;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::tiles::{Appearance, HASTE};
use crate::app::tui::widgets::{Canvas, KILL, VICTIM, fit, key_label};
use crate::content::{Find, Kind, Site, Stance, Terrain};
use crate::game::{Landmark, Scene, Tool, ToolView};
use crate::grid::{Dir, Pos};
use crate::map::Tile;
use crate::text::count;

const COLUMN: u16 = 38;
const DIAGONALS: [Dir; 4] = [Dir::NW, Dir::NE, Dir::SW, Dir::SE];
const STRAIGHTS: [Dir; 4] = [Dir::W, Dir::S, Dir::N, Dir::E];

/// With what the key that flips does in this game, and the rule of its place.
pub(super) fn page(scene: Option<&Scene>) -> Target {
    let tool = scene.and_then(|it| it.gear.tool);
    let place = scene.and_then(|it| it.place);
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
        rule.into_iter().chain(lines(canvas, cx, &flip)).collect()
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

fn lines(canvas: &Canvas, cx: &Context, flip: &str) -> Vec<Line<'static>> {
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
    let entries = [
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
    lines.extend(entries.map(row));
    lines.push(Line::default());
    lines.extend(rules(canvas));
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

fn rules(canvas: &Canvas) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let ground = |terrain| Appearance::of_tile(Tile::Ground(terrain), Pos::default(), theme);
    let floor = ground(Terrain::Floor);
    let marked = |glyph, ink, paper| Appearance { paper, ..floor.bearing([glyph, ' '], ink) };
    let item = |(look, meaning): (Appearance, &str)| {
        [look.span(theme), theme.span(format!(" {meaning}  "), Hue::Text)]
    };
    let rows = [
        vec![(
            floor.with_walker(Kind::Mastiff, Stance::Chase),
            "CHASE, a capital: it strikes from the next tile. Step at it to shove it.",
        )],
        vec![(
            floor.with_walker(Kind::Mastiff, Stance::Evade),
            "EVADE, a small letter: step onto it to catch it.",
        )],
        vec![(
            marked('×', Hue::Chase, Hue::Mark),
            "End your turn here, and you lose a heart; at ×2, two. Marks are exact.",
        )],
        vec![
            (marked(KILL, Hue::Player, Hue::Kill), "A move here kills."),
            (floor.bearing(['M', VICTIM], Hue::Chase), "can be got killed"),
            (marked('∘', Hue::Good, Hue::Course), "a machine's line"),
        ],
        vec![
            (marked(':', Hue::Loot, Hue::Lane), "A blow or shot crosses this next turn."),
            (floor.bearing(['*', ' '], Hue::Chase), "a shot"),
            (floor.bearing(['@', '→'], Hue::Player), "facing"),
            (floor.bearing(['C', HASTE], Hue::Chase), "2 steps"),
        ],
        vec![
            (ground(Terrain::Water), "drowns a shoved chaser"),
            (ground(Terrain::Snare), "holds for two turns"),
            (ground(Terrain::Loot), "loot"),
            (ground(Terrain::Exit), "exit"),
        ],
        vec![
            (ground(Terrain::Grass), "grass and"),
            (ground(Terrain::Door), "doors stop sight and shots. No step cuts wall or water."),
        ],
        vec![
            (floor.with_look(Find::Key.look()), "key"),
            (floor.bearing(['!', ' '], Hue::Item), "item"),
            (floor.bearing(['M', 'z'], Hue::Chase), "asleep"),
            (floor.bearing(['m', '4'], Hue::Evade), "flipped for 4 turns"),
            (floor.bearing(['e', '!'], Hue::Evade), "cornered: it bites"),
        ],
        vec![
            (floor.with_look(Find::Idol.look()), "idol"),
            (floor.with_look(Site::Pen.row().look), "pen"),
            (floor.with_look(Site::Burrow.row().look), "burrow"),
            (floor.with_landmark(Landmark::Arrival(Kind::Mastiff, 2), 0), "a monster in 2 turns"),
            (floor.bearing(['M', '×'], Hue::Chase), "a shove would cost"),
        ],
    ];
    rows.into_iter().map(|row| row.into_iter().flat_map(item).collect()).collect()
}
