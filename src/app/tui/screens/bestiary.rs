//! Every monster and what it does in each stance, every trait, and every place.

use ratatui::text::Line;

use super::Next;
use super::page::Page;
use crate::app::store::zoom::Zoom;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::tiles::{Appearance, letter, stance_word};
use crate::app::tui::widgets::{Canvas, fit, portraits};
use crate::content::{Breed, Kind, Place, Stance, Trait};
use crate::grid::Pos;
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
            .chain(Place::ALL.iter().flat_map(|&it| place_entry(it, theme)))
            .collect()
    });
    Next::push(page.widened(ILLUSTRATED))
}

fn illustrated(kind: Kind, canvas: &Canvas) -> Vec<Line<'static>> {
    let words = entry(kind, canvas.theme);
    let window = canvas.area();
    if window.width < ILLUSTRATED || canvas.zoom == Zoom::One {
        return words;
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

fn entry(kind: Kind, theme: Theme) -> Vec<Line<'static>> {
    let name = theme.strong(fit(&capitalised(kind.name()), 22), Hue::Text);
    let speed = theme.span(fit(&format!("  {}", kind.speed_in_words()), 22), Hue::Dim);
    let labelled = |(label, mut line): (_, Line<'static>)| {
        line.spans.insert(0, label);
        line
    };
    [name, speed].into_iter().zip(habits(kind, theme)).map(labelled).collect()
}

fn place_entry(place: Place, theme: Theme) -> Vec<Line<'static>> {
    let row = place.row();
    let monster = format!(" Its own monster is the {}.", row.monster);
    let mut lines = vec![Line::default(), rule_of(place, theme)];
    lines[1].push_span(theme.span(monster, Hue::Dim));
    lines.extend(row.machines.iter().map(|&terrain| {
        let look = Appearance::of_tile(Tile::Ground(terrain), Pos::default(), theme);
        Line::from(vec![
            look.span(theme),
            theme.span(format!(" {}", terrain.row().description), Hue::Dim),
        ])
    }));
    lines
}

pub(super) fn rule_of(place: Place, theme: Theme) -> Line<'static> {
    let row = place.row();
    Line::from(vec![
        theme.strong(format!("The {}. ", row.title), Hue::Accent),
        theme.span(row.rule, Hue::Text),
    ])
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

/// What it does in each stance. A tame beast has only the one.
pub(super) fn habits(kind: Kind, theme: Theme) -> impl Iterator<Item = Line<'static>> {
    let stances = Stance::ALL.iter().take(if kind.species().is_tame { 1 } else { 2 });
    stances.map(move |&stance| {
        let label = format!("{} {:<7}", letter(kind, stance), stance_word(kind, stance));
        let label = theme.strong(label, Hue::of_monster(kind, stance));
        Line::from(vec![label, theme.span(kind.habit(stance), Hue::Text)])
    })
}
