//! Every monster, and what it does in each stance.

use ratatui::text::Line;

use super::Next;
use super::page::Page;
use crate::bestiary::{Kind, Stance};
use crate::text::{Named, capitalised};
use crate::tui::theme::{Hue, Theme};
use crate::tui::widgets::fit;
use crate::tui::widgets::tiles::letter;

pub(super) fn open() -> Next {
    Next::push(Page::new("Bestiary", |canvas, _| {
        Kind::ALL.iter().flat_map(|&kind| entry(kind, canvas.theme)).collect()
    }))
}

fn entry(kind: Kind, theme: Theme) -> [Line<'static>; 2] {
    let name = theme.strong(fit(&capitalised(kind.name()), 22), Hue::Text);
    let speed = theme.span(fit(&format!("  {}", kind.speed_in_words()), 22), Hue::Dim);
    [(name, Stance::Chase), (speed, Stance::Evade)].map(|(label, stance)| {
        let mut line = habit(kind, stance, theme);
        line.spans.insert(0, label);
        line
    })
}

pub(super) fn habit(kind: Kind, stance: Stance, theme: Theme) -> Line<'static> {
    let habit =
        if stance == Stance::Chase { kind.species().chasing } else { kind.species().evading };
    let label = format!("{} {}  ", letter(kind, stance), stance.name().to_uppercase());
    Line::from(vec![theme.strong(label, Hue::of_stance(stance)), theme.span(habit, Hue::Text)])
}
