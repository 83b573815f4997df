//! Why a monster will move as it will, and where its tile is on the screen.

use ratatui_core::text::Line;

use super::steps::{has_tie, table};
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::tiles::{arrow, letter};
use crate::app::tui::widgets::{Camera, Canvas, wrap};
use crate::content::WindUp;
use crate::game::{Act, Explanation, MonsterView, Scene};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Basis, Choice, Value};
use crate::text::Named;

/// The most monsters that are stepped through, nearest first.
pub(super) const SUBJECTS: usize = 200;

pub(super) enum Account {
    /// A table must be solved first.
    Pending,
    /// The monster has no move to come.
    Empty,
    Given(Box<Explanation>),
}

pub(super) fn lines(
    canvas: &Canvas,
    scene: &Scene,
    monster: &MonsterView,
    account: &Account,
    width: u16,
) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let say = |text: &str, hue| canvas.wrapped(text, width, hue);
    let kind = monster.kind;
    let stance = monster.stance;
    let name = format!("{} {kind} {}", letter(kind, stance), stance.name().to_uppercase());
    let rank = scene.nearest(SUBJECTS).iter().position(|it| it.id == monster.id);
    let rank =
        rank.map(|rank| format!(" {}/{}", rank + 1, scene.monsters.len())).unwrap_or_default();
    let heading =
        Line::from(vec![theme.strong(name, Hue::of_stance(stance)), theme.span(rank, Hue::Dim)]);
    let explanation = match account {
        Account::Given(explanation) => explanation,
        Account::Pending => return [vec![heading], say("solving...", Hue::Dim)].concat(),
        Account::Empty => {
            return [vec![heading], say("It has no move to come.", Hue::Dim)].concat();
        }
    };
    let again = if monster.moves_twice { " Then it moves again." } else { "" };
    let is_followed =
        |choice: &&Choice| !matches!(explanation.act, Act::Step(to) if to != choice.pick);
    let reason = match (explanation.act, explanation.choice.as_ref().filter(is_followed)) {
        (Act::Step(_), Some(choice)) => reason(&choice.basis).into(),
        (Act::Sleep | Act::Wake | Act::Struggle, _) => String::new(),
        _ => format!("Its habit: {}.", kind.habit(stance)),
    };
    let act = act_in_words(explanation.act, monster);
    let forecast =
        format!("It is on {:?}. If you wait, it {act}.{again} {reason}", monster.at.pair());
    if canvas.is_plain() {
        // The rest is a table, and what its numbers mean.
        return say(forecast.trim_end(), Hue::Warning);
    }
    let mut lines = [vec![heading], say(forecast.trim_end(), Hue::Warning)].concat();
    match &explanation.choice {
        Some(choice) => {
            lines.extend(say(&mind_in_words(choice, explanation), Hue::Accent));
            if !is_followed(&choice) {
                lines.extend(say("Its habit overrules this.", Hue::Dim));
            }
            lines.extend(gaps(choice, theme));
            lines.extend(table(choice, explanation, theme, width));
            lines.extend(say(&rule(choice, explanation, scene.player.at), Hue::Text));
        }
        None if explanation.own_mind.is_some() => {
            lines.extend(say("Its mind has no part in this move.", Hue::Accent))
        }
        None => lines.extend(say("It has no mind.", Hue::Accent)),
    }
    let symbols = [
        (explanation.prospects.iter().any(|it| !it.is_open), "# blocked"),
        (explanation.prospects.iter().any(|it| it.is_open && it.value.is_none()), "- not tried"),
        (explanation.prospects.iter().any(|it| it.value == Some(Value::Endless)), "∞ never"),
    ];
    let symbols = Vec::from_iter(symbols.into_iter().filter(|it| it.0).map(|it| it.1));
    lines.extend(say(&symbols.join("  "), Hue::Dim));
    if scene.knowledge.sight.is_some() {
        lines.extend(say("This goes by what you have seen.", Hue::Dim));
    }
    lines
}

/// Why a mind picks its step, without the numbers.
fn reason(basis: &Basis) -> &'static str {
    match basis {
        Basis::BrickChase => "It heads straight in, and takes no detour.",
        Basis::BrickEvade => "It heads straight away, and takes no detour.",
        Basis::Distance => "That is its shortest way.",
        Basis::Burrows(_) => "That is its shortest safe way to a burrow.",
        Basis::Safety => "That leads to the safest ground.",
        Basis::Capture(..) => "No other move catches sooner.",
        Basis::Survival(..) | Basis::Flight { .. } => "No other move keeps it free for longer.",
        Basis::Search { .. } | Basis::Cover { .. } => "That leaves you the least room.",
    }
}

fn mind_in_words(choice: &Choice, explanation: &Explanation) -> String {
    let used = choice.basis.mind();
    match explanation.own_mind.filter(|&own| own != used) {
        Some(own) => format!("Mind: {own}, using {used} for this step"),
        None => format!("Mind: {used}"),
    }
}

/// The brick rule's arithmetic. No other mind has any.
fn gaps(choice: &Choice, theme: Theme) -> Vec<Line<'static>> {
    let &Choice { from, target, ref basis, .. } = choice;
    if !matches!(basis, Basis::BrickChase | Basis::BrickEvade) {
        return Vec::new();
    }
    let signed = |number: i32| if number == 0 { "0".into() } else { format!("{number:+}") };
    let axis = |(name, theirs, own): (_, i32, i32)| {
        let sum = theme.span(format!("{name} = {theirs}-{own} = {}, ", theirs - own), Hue::Text);
        Line::from(vec![
            sum,
            theme.strong(format!("sign {}", signed((theirs - own).signum())), Hue::Warning),
        ])
    };
    [("dx", target.x, from.x), ("dy", target.y, from.y)].map(axis).into()
}

/// What the numbers in the table are, and which wins.
fn rule(choice: &Choice, explanation: &Explanation, player: Pos) -> String {
    let target =
        if choice.target == player { "you".into() } else { format!("{:?}", choice.target.pair()) };
    let (numbers, tie) = match &choice.basis {
        Basis::BrickChase => {
            ("Choice 1 follows both signs. 2 and 3 follow one, the larger gap first.".into(), "")
        }
        Basis::BrickEvade => (
            "Choice 1 goes against both signs. 2 and 3 go against one, the larger gap first."
                .into(),
            "",
        ),
        Basis::Distance => {
            (format!("Steps to {target}. The lowest wins, and then the straightest."), "")
        }
        Basis::Burrows(_) => ("Steps to a burrow. The lowest out of your reach wins.".into(), ""),
        Basis::Safety => {
            ("Safety. The highest wins, of the steps that lead clear of you.".into(), "")
        }
        Basis::Capture(.., None) => {
            (format!("Turns to catch {target} if both play best. The lowest wins."), "distance")
        }
        Basis::Capture(.., Some(partner)) => (
            format!(
                "Turns to catch {target}, with its partner on {:?}. The lowest wins.",
                partner.pair()
            ),
            "distance",
        ),
        Basis::Survival(..) => {
            ("Turns that it lasts if both play best. The highest wins.".into(), "safety")
        }
        Basis::Search { .. } => (
            "A score for the ground that you would reach before it and its partner, some turns on. The lowest wins.".into(),
            "",
        ),
        Basis::Cover { .. } => ("Your lead over its pack, summed over the tiles that you would reach first. The lowest wins.".into(), ""),
        Basis::Flight { .. } => {
            ("It plays out every way to evade. This counts the moves that one lasts. The highest wins.".into(), "final gap")
        }
    };
    if has_tie(choice, explanation) {
        format!("{numbers} Ties go by {tie}, after the /.")
    } else {
        numbers
    }
}

fn act_in_words(act: Act, monster: &MonsterView) -> String {
    let from = monster.at;
    let wind_up = |words: fn(&WindUp) -> &str, dir: Option<Dir>| {
        let words = monster.kind.wind_up().map_or("", words);
        dir.map_or(words.into(), |dir| format!("{words} {}", arrow(dir)))
    };
    match act {
        Act::Step(to) => match Dir::between(from, to) {
            Some(dir) => format!("steps {}", arrow(dir)),
            None => "stays where it is".into(),
        },
        Act::Strike => "strikes you".into(),
        Act::Sleep => "sleeps on".into(),
        Act::Wake => "wakes".into(),
        Act::Struggle => "is held, and does nothing".into(),
        Act::Shoot(at) => format!("turns to {:?}, and fires if it comes to bear", at.pair()),
        Act::Aim(at) => format!("turns toward {:?}, and holds its fire", at.pair()),
        Act::WindUp(dir) => wind_up(|it| it.will_begin, dir),
        Act::Release(dir) => wind_up(|it| it.will_release, dir),
        Act::Plunge(dir) => format!("backs {} into the water", arrow(dir)),
        Act::Dive(hole) => format!("goes down the hole at {:?}", hole.pair()),
        Act::Maul(at) => format!("eats the evader at {:?}", at.pair()),
    }
}

/// The way from a tile to the screen: the viewport's sum, which counts columns and rows from 0.
pub(super) fn placement(
    canvas: &Canvas,
    camera: &Camera,
    tile: Pos,
    width: u16,
) -> Vec<Line<'static>> {
    let Some(cells) = camera.cells_of(tile) else { return Vec::new() };
    let screen = [cells.x, cells.y];
    let size = [cells.width, cells.height];
    let origin = [camera.area.x, camera.area.y];
    let tile = tile.pair();
    let corner = camera.corner().pair();
    let place = format!(
        "From a tile to the screen: {tile:?} starts at column {} and row {}.",
        cells.x, cells.y
    );
    let sum = format!(
        "{screen:?} = origin {origin:?} + (tile {tile:?} - camera {corner:?}) × size {size:?}"
    );
    // Its × is no mark, so it is not drawn as one.
    let sum = wrap(&sum, width).into_iter().map(|it| canvas.theme.span(it, Hue::Text).into());
    canvas.wrapped(&place, width, Hue::Dim).into_iter().chain(sum).collect()
}
