//! The overlays: a tint and a number for each tile, and a legend.

use std::collections::BTreeMap;

use ratatui_core::text::{Line, Span};

use super::Tint;
use super::tiles::{arrow, letter};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::Stance;
use crate::game::{FORESIGHT, Footstep, Overlay, OverlayView};
use crate::grid::Pos;
use crate::pursuit::Value;
use crate::text::{capitalised, count};

/// The cells of a legend's gradient.
const SCALE_WIDTH: i64 = 12;
const OUTSIDE_THE_DUEL: &str =
    "By steps alone: no shoves, dashes, flips, snares or other monsters.";

/// The least and the greatest of some values, which are the ends of their gradient.
#[derive(Clone, Copy)]
struct Range(Value, Value);

impl Range {
    fn of(values: impl Iterator<Item = Value> + Clone) -> Option<Self> {
        let finite = values.filter(|value| value.amount().is_some());
        Some(Self(
            finite.clone().min_by_key(|it| it.amount())?,
            finite.max_by_key(|it| it.amount())?,
        ))
    }

    fn tint(range: Option<Self>, value: Value) -> Tint {
        let heat = |Self(least, most)| {
            let least = least.amount()?;
            let most = most.amount()?;
            Some(heat(value.amount()? - least, most - least))
        };
        Tint::of(value, range.and_then(heat).unwrap_or(Hue::Endless))
    }
}

fn footstep(Footstep { kind, stance, turn, dir }: Footstep) -> Tint {
    let brief = format!("{}{turn}", letter(kind, stance));
    let full = brief.chars().chain(dir.map(arrow)).collect();
    Tint { labels: vec![brief, full], paper: path_heat(stance, turn) }
}

fn heat(part: i64, whole: i64) -> Hue {
    Hue::Heat((part * 255 / whole.max(1)) as u8)
}

/// Chasers start at the hot end and evaders at the cold, and both fade toward the middle.
fn path_heat(stance: Stance, turn: u32) -> Hue {
    let turn = i64::from(turn) - 1;
    let whole = i64::from(FORESIGHT) * 5 / 2;
    heat(if stance == Stance::Chase { turn } else { whole - turn }, whole)
}

fn values(view: &OverlayView) -> Option<&BTreeMap<Pos, Value>> {
    match view {
        OverlayView::Distance(values)
        | OverlayView::Safety(values)
        | OverlayView::Verdict { values, .. } => Some(values),
        OverlayView::Paths(_) | OverlayView::Pending | OverlayView::Unavailable(_) => None,
    }
}

pub(super) fn tints(view: &OverlayView) -> Vec<(Pos, Tint)> {
    if let OverlayView::Paths(paths) = view {
        return paths.iter().map(|(&at, &step)| (at, footstep(step))).collect();
    }
    let values = values(view).into_iter().flatten();
    let range = Range::of(values.clone().map(|(_, &value)| value));
    values.map(|(&at, &value)| (at, Range::tint(range, value))).collect()
}

/// What the overlay says of one tile, in full.
pub(in crate::app::tui) fn reading_at(view: &OverlayView, at: Pos) -> Option<String> {
    let value = || values(view)?.get(&at);
    Some(match view {
        OverlayView::Distance(_) => format!("Distance {}.", value()?),
        OverlayView::Safety(_) => format!("Safety {}.", value()?),
        OverlayView::Paths(paths) => {
            let Footstep { kind, turn, .. } = paths.get(&at)?;
            format!("The {kind} is here in {}.", count(*turn, "turn"))
        }
        _ => format!("Verdict {}.", value()?),
    })
}

pub(in crate::app::tui) fn legend(
    overlay: Overlay,
    view: &OverlayView,
    player: Pos,
    theme: Theme,
) -> Vec<Line<'static>> {
    let say = |text: &str| theme.span(text, Hue::Text);
    let swatch = |text: &str, paper| {
        Span::styled(text.to_owned(), theme.ink(Hue::Player).patch(theme.paper(paper)))
    };
    let range = values(view).and_then(|values| Range::of(values.values().copied()));
    let scale = range.into_iter().flat_map(|Range(least, most)| {
        let blank = if theme.has_colour() { " " } else { "·" };
        let gradient = (0..SCALE_WIDTH).map(move |cell| swatch(blank, heat(cell, SCALE_WIDTH - 1)));
        [say(&format!("{least} "))].into_iter().chain(gradient).chain([say(&format!(" {most}  "))])
    });
    let mut spans =
        vec![theme.strong(format!("{}: ", capitalised(&overlay.to_string())), Hue::Accent)];
    match view {
        OverlayView::Distance(_) => spans.extend(scale.chain([say("steps to you.")])),
        OverlayView::Safety(_) => {
            spans.extend(scale.chain([say("Evaders climb to higher numbers.")]))
        }
        OverlayView::Paths(_) => spans.extend([
            swatch("M1", path_heat(Stance::Chase, 1)),
            say(" a chaser and "),
            swatch("e3", path_heat(Stance::Evade, 3)),
            say(" an evader, by turn, if you stand still."),
        ]),
        OverlayView::Verdict { player_hunts, values } => {
            let (verdict, hue) =
                match (player_hunts, values.get(&player).and_then(|it| it.amount())) {
                    (false, Some(turns)) => (format!("caught in {turns}"), Hue::Chase),
                    (false, None) => ("you can escape for ever".into(), Hue::Good),
                    (true, Some(turns)) => (format!("you catch in {turns}"), Hue::Good),
                    (true, None) => ("it can escape for ever".into(), Hue::Warning),
                };
            spans.push(theme.strong(verdict + ".  ", hue));
            spans.extend(scale.chain(range.map(|_| say("turns left  "))));
            if values.values().any(|it| it.amount().is_none()) {
                spans.extend([swatch("∞ ", Hue::Endless), say(" no capture")]);
            }
        }
        OverlayView::Pending => spans.push(say("solving...")),
        OverlayView::Unavailable(why) => spans.push(say(&format!("{why}."))),
    }
    let caveat = matches!(view, OverlayView::Verdict { .. })
        .then(|| theme.span(OUTSIDE_THE_DUEL, Hue::Dim).into());
    [spans.into()].into_iter().chain(caveat).collect()
}
