//! The overlays: a tint and a figure for each tile, and a legend.

use std::collections::BTreeMap;

use ratatui::text::{Line, Span};

use super::tiles::Appearance;
use crate::bestiary::Stance;
use crate::game::{Overlay, OverlayView};
use crate::grid::Pos;
use crate::tui::theme::{HEAT_STEPS, Hue, Theme};

const COOLEST: u8 = HEAT_STEPS - 1;
const OUTSIDE_THE_DUEL: &str =
    "By steps alone: no shoves, dashes, flips, snares or other monsters.";

/// The figure says what the colour does, for those who have none.
#[derive(Clone, Copy)]
pub(super) struct Tint {
    figure: [char; 2],
    heat: u8,
}

impl Tint {
    const FOR_EVER: Self = Self { figure: ['∞', ' '], heat: COOLEST - 1 };

    /// One digit: two would run together with the neighbours'.
    fn digit(number: i64, heat: u8) -> Self {
        Self { figure: [char::from(b'0' + number.rem_euclid(10) as u8), ' '], heat }
    }

    fn path(stance: Stance) -> Self {
        let (glyph, heat) = if stance == Stance::Chase { ('O', 0) } else { ('o', COOLEST - 1) };
        Self { figure: [glyph, ' '], heat }
    }

    fn verdict(turns: Option<u32>) -> Self {
        match turns {
            Some(turns @ ..10) => Self::digit(turns.into(), u8::from(turns > 4)),
            Some(_) => Self { figure: ['+', ' '], heat: 3 },
            None => Self::FOR_EVER,
        }
    }

    pub fn over(self, look: Appearance, is_bare: bool) -> Appearance {
        let glyphs = if is_bare { self.figure } else { look.glyphs };
        Appearance { glyphs, ink: Hue::Player, paper: Hue::Heat(self.heat), ..look }
    }

    fn sample(self, theme: Theme) -> Span<'static> {
        self.over(Appearance::VOID, true).span(theme)
    }
}

pub(super) fn tints(view: &OverlayView) -> Vec<(Pos, Tint)> {
    /// Each value with its step on a scale from the least to the greatest.
    fn ranked(values: &BTreeMap<Pos, i64>) -> impl Iterator<Item = (Pos, i64, u8)> {
        let (least, most) =
            (values.values().min().unwrap_or(&0), values.values().max().unwrap_or(&0));
        let step =
            move |value| ((value - least) * i64::from(HEAT_STEPS) / (most - least + 1)) as u8;
        values.iter().map(move |(&at, &value)| (at, value, step(value)))
    }
    match view {
        OverlayView::Distance(steps) => {
            ranked(steps).map(|(at, steps, heat)| (at, Tint::digit(steps, heat))).collect()
        }
        OverlayView::Safety(values) => {
            let tint = |safety: u8| Tint::digit(safety.into(), safety);
            ranked(values).map(|(at, _, danger)| (at, tint(COOLEST - danger))).collect()
        }
        OverlayView::Paths(paths) => {
            paths.iter().map(|(&at, &stance)| (at, Tint::path(stance))).collect()
        }
        OverlayView::Verdict { values, .. } => {
            values.iter().map(|(&at, &turns)| (at, Tint::verdict(turns))).collect()
        }
        OverlayView::Pending | OverlayView::Unavailable(_) => Vec::new(),
    }
}

pub(in crate::tui) fn legend(
    overlay: Overlay,
    view: &OverlayView,
    player: Pos,
    theme: Theme,
) -> Vec<Line<'static>> {
    let say = |text: &str| theme.span(text, Hue::Text);
    let scale = |tint: fn(u8) -> Tint| (0..HEAT_STEPS).map(move |heat| tint(heat).sample(theme));
    let mut spans = vec![
        theme.strong(format!("{}: ", crate::text::capitalised(&overlay.to_string())), Hue::Accent),
    ];
    match view {
        OverlayView::Distance(_) => {
            spans.extend(
                [say("near ")].into_iter().chain(scale(|heat| Tint { figure: ['·', ' '], heat })),
            );
            spans.push(say("   far. Steps to you, by their last digit."));
        }
        OverlayView::Safety(_) => {
            spans.extend(
                [say("cornered ")].into_iter().chain(scale(|heat| Tint::digit(heat.into(), heat))),
            );
            spans.push(say(" safe. Evaders make for higher figures."));
        }
        OverlayView::Paths(_) => spans.extend([
            Tint::path(Stance::Chase).sample(theme),
            say(" chasers  "),
            Tint::path(Stance::Evade).sample(theme),
            say(" evaders, for ten turns, if you stand still."),
        ]),
        OverlayView::Verdict { player_hunts, values } => {
            let (verdict, hue) = match (player_hunts, values.get(&player).copied().flatten()) {
                (false, Some(turns)) => (format!("caught in {turns}"), Hue::Chase),
                (false, None) => ("you can escape for ever".into(), Hue::Good),
                (true, Some(turns)) => (format!("you catch in {turns}"), Hue::Good),
                (true, None) => ("it can escape for ever".into(), Hue::Warning),
            };
            spans.push(theme.strong(verdict + ".  ", hue));
            for (turns, meaning) in
                [(Some(3), " turns left  "), (Some(10), " over 9  "), (None, " no capture")]
            {
                spans.extend([Tint::verdict(turns).sample(theme), say(meaning)]);
            }
        }
        OverlayView::Pending => spans.push(say("solving...")),
        OverlayView::Unavailable(why) => spans.push(say(&format!("{why}."))),
    }
    let caveat = matches!(view, OverlayView::Verdict { .. })
        .then(|| theme.span(OUTSIDE_THE_DUEL, Hue::Dim).into());
    [spans.into()].into_iter().chain(caveat).collect()
}
