//! Every monster and what it does in each stance, and every trait.

use ratatui::text::Line;

use super::Next;
use super::page::Page;
use crate::app::store::zoom::Zoom;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::tiles::letter;
use crate::app::tui::widgets::{Canvas, fit, portraits};
use crate::content::{Breed, Kind, Stance, Trait};
use crate::map::Tile;
use crate::text::{Named, capitalised};

/// The page's width when it has room for the figures.
const ILLUSTRATED: u16 = 100;
/// From this many rows in the window, the figures are at their largest.
const TALL: u16 = 54;

pub(super) fn open() -> Next {
    let page = Page::new("Bestiary", |canvas, _| {
        let theme = canvas.theme;
        let kinds = Kind::ALL.iter();
        let traits = Trait::ALL.iter().flat_map(|&it| trait_entry(it, theme));
        kinds
            .flat_map(|&kind| illustrated(kind, canvas))
            .chain([Line::default()])
            .chain(traits)
            .collect()
    });
    Next::push(page.widened(ILLUSTRATED))
}

fn illustrated(kind: Kind, canvas: &Canvas) -> Vec<Line<'static>> {
    let words = entry(kind, canvas.theme);
    let window = canvas.area();
    if window.width < ILLUSTRATED || canvas.zoom == Zoom::One {
        return words.into();
    }
    let pose = |&stance: &Stance| {
        let breed = Breed { stance: Some(stance), ..Breed::of(kind) };
        if breed.first_stance() == stance { Tile::Monster(breed) } else { Tile::FLOOR }
    };
    let poses = Stance::ALL.iter().map(pose);
    let rows = if window.height >= TALL { Zoom::LARGEST } else { 3 };
    let mut lines = portraits(canvas, &Vec::from_iter(poses), rows);
    for (line, words) in lines[1..].iter_mut().zip(words) {
        line.extend(["  ".into()].into_iter().chain(words));
    }
    lines.push(Line::default());
    lines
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
    let row = it.row();
    let name = capitalised(it.name());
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
    let habit = kind.habit(stance);
    let label = format!("{} {}  ", letter(kind, stance), stance.name().to_uppercase());
    Line::from(vec![theme.strong(label, Hue::of_stance(stance)), theme.span(habit, Hue::Text)])
}
