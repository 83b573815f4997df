//! The steps that a monster could take, each with its value: as a table, and on the map.

use ratatui_core::text::{Line, Span};

use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::Tint;
use crate::app::tui::widgets::tiles::arrow;
use crate::game::Explanation;
use crate::grid::{Dir, Pos};
use crate::pursuit::{Choice, Prospect};

/// The widest that a column of the table is spread.
const COLUMN: usize = 10;

/// Whether another step has the value of the one that is picked, and the mind has a number to settle it.
pub(super) fn has_tie(choice: &Choice, explanation: &Explanation) -> bool {
    explanation
        .prospects
        .iter()
        .any(|it| it.to != choice.pick && is_level_with_pick(it, choice, explanation))
}

fn is_level_with_pick(prospect: &Prospect, choice: &Choice, explanation: &Explanation) -> bool {
    let pick = explanation.prospects.iter().find(|it| it.to == choice.pick);
    prospect.tie.is_some() && pick.is_some_and(|pick| pick.value == prospect.value)
}

/// Three rows of three, as the tiles lie round the monster.
pub(super) fn table(
    choice: &Choice,
    explanation: &Explanation,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let column = usize::from(width / 3).min(COLUMN);
    let has_tie = has_tie(choice, explanation);
    let label = |to: Pos| match explanation.prospects.iter().find(|it| it.to == to) {
        None | Some(Prospect { is_open: false, value: None, .. }) => ("#".into(), Hue::Dim),
        Some(Prospect { is_open: false, value: Some(value), .. }) => {
            (format!("{value}#"), Hue::Dim)
        }
        Some(_) if to != choice.pick && explanation.taken.contains(&to) => {
            ("taken".into(), Hue::Dim)
        }
        Some(Prospect { value: None, .. }) => ("-".into(), Hue::Dim),
        Some(it @ Prospect { value: Some(value), tie, .. }) => {
            let tie = tie.filter(|_| has_tie && is_level_with_pick(it, choice, explanation));
            (format!("{value}{}", tie.map(|tie| format!("/{tie}")).unwrap_or_default()), Hue::Text)
        }
    };
    let longest = choice.from.within(1).map(|to| label(to).0.chars().count()).max().unwrap_or(0);
    let cell = |to: Pos| -> [Span<'static>; 2] {
        let (text, hue) = label(to);
        let way = Dir::between(choice.from, to).map_or('·', arrow);
        let text = if longest + 3 <= column { format!("{way} {text}") } else { text };
        let gap = " ".repeat(column.saturating_sub(text.chars().count()));
        let style = if to == choice.pick { theme.block(Hue::Warning) } else { theme.ink(hue) };
        [Span::styled(text, style), gap.into()]
    };
    let row = |dy| {
        (-1..=1).flat_map(|dx| cell(Pos::new(choice.from.x + dx, choice.from.y + dy))).collect()
    };
    (-1..=1).map(row).collect()
}

/// Each step's value, on its tile.
pub(super) fn tints(explanation: &Explanation) -> Vec<(Pos, Tint)> {
    let pick = explanation.choice.as_ref().map(|choice| choice.pick);
    let tint = |it: &Prospect| {
        let paper = if Some(it.to) == pick { Hue::Lane } else { Hue::Sightline };
        Some((it.to, Tint::of(it.value?, paper)))
    };
    explanation.prospects.iter().filter(|it| it.is_open).filter_map(tint).collect()
}
