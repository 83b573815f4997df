//! Every monster and what it does in each stance, and every trait.

use ratatui::text::Line;

use super::Next;
use super::page::Page;
use crate::bestiary::{Kind, Stance, Trait};
use crate::text::{Named, capitalised};
use crate::tui::theme::{Hue, Theme};
use crate::tui::widgets::fit;
use crate::tui::widgets::tiles::letter;

pub(super) fn open() -> Next {
    Next::push(Page::new("Bestiary", |canvas, _| {
        let (theme, kinds) = (canvas.theme, Kind::ALL.iter());
        let traits = Trait::ALL.iter().flat_map(|&it| trait_entry(it, theme));
        kinds.flat_map(|&kind| entry(kind, theme)).chain([Line::default()]).chain(traits).collect()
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

fn trait_entry(it: Trait, theme: Theme) -> [Line<'static>; 2] {
    let (row, name) = (it.row(), capitalised(it.name()));
    [
        vec![
            theme.strong(fit(&format!("{name:<9}{}", row.badge), 22), Hue::Warning),
            theme.span(row.rule, Hue::Text),
        ],
        vec![theme.span(fit("", 22), Hue::Dim), theme.span(row.answer, Hue::Dim)],
    ]
    .map(Line::from)
}

pub(super) fn habit(kind: Kind, stance: Stance, theme: Theme) -> Line<'static> {
    let habit =
        if stance == Stance::Chase { kind.species().chasing } else { kind.species().evading };
    let label = format!("{} {}  ", letter(kind, stance), stance.name().to_uppercase());
    Line::from(vec![theme.strong(label, Hue::of_stance(stance)), theme.span(habit, Hue::Text)])
}
