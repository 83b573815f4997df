//! Every monster and what it does in each stance, every trait, and every place.

use ratatui_core::text::Line;

use super::Next;
use super::page::Page;
use crate::app::store::zoom::Zoom;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::tiles::{letter, stance_word};
use crate::app::tui::widgets::{Canvas, Square, fit, portraits};
use crate::content::{Breed, Kind, Place, Stance, Trait};
use crate::map::Tile;
use crate::text::{Named, capitalised};

/// The page's width when it has room for the larger figures.
const WIDE: u16 = 100;
/// From this many rows in the window, the figures are at their largest.
const TALL: u16 = 54;
/// The most columns of a machine with its words.
const MACHINE_WIDTH: u16 = 80;

pub(super) fn open() -> Next {
    let page = Page::new("Bestiary", |canvas, _| {
        let theme = canvas.theme;
        let kinds = Kind::ALL.iter();
        let traits = Trait::ALL.iter().flat_map(|&it| trait_entry(it, theme));
        kinds
            .flat_map(|&kind| monster_entry(kind, canvas))
            .chain(traits)
            .chain(Place::ALL.iter().flat_map(|&it| place_entry(it, canvas)))
            .collect()
    });
    Next::push(page.widened(WIDE))
}

/// The rows of a figure, as the window allows unless the zoom is set.
fn figure_rows(canvas: &Canvas) -> u16 {
    let window = canvas.area();
    let largest = match (window.width, window.height) {
        (..WIDE, _) => 2,
        (_, ..TALL) => 3,
        _ => Zoom::LARGEST,
    };
    canvas.zoom.rows().unwrap_or(largest).min(largest)
}

/// The picture, with a line of words beside each of its rows and under it for any more.
fn beside(mut picture: Vec<Line<'static>>, words: Vec<Line<'static>>) -> Vec<Line<'static>> {
    let blank = Line::from(" ".repeat(picture[0].width()));
    picture.resize(picture.len().max(words.len()), blank);
    for (line, words) in picture.iter_mut().zip(words) {
        line.push_span("  ");
        line.extend(words);
    }
    picture
}

fn monster_entry(kind: Kind, canvas: &Canvas) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let pose = |&stance: &Stance| {
        let breed = Breed { stance: Some(stance), ..Breed::of(kind) };
        Square::of_tile(if breed.first_stance() == stance {
            Tile::Monster(breed)
        } else {
            Tile::FLOOR
        })
    };
    let poses = Vec::from_iter(Stance::ALL.iter().map(pose));
    let name = Line::from(vec![
        theme.strong(capitalised(kind.name()), Hue::Text),
        theme.span(format!(", {}", kind.speed_in_words()), Hue::Dim),
    ]);
    let words = [name].into_iter().chain(habits(kind, theme)).collect();
    let mut lines = beside(portraits(canvas, &poses, figure_rows(canvas)), words);
    lines.push(Line::default());
    lines
}

fn place_entry(place: Place, canvas: &Canvas) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let row = place.row();
    let monster = format!(" Its own monster is the {}.", row.monster);
    let mut lines = vec![Line::default(), rule_of(place, theme)];
    lines[1].push_span(theme.span(monster, Hue::Dim));
    let rows = figure_rows(canvas);
    let width = canvas.area().width.min(MACHINE_WIDTH).saturating_sub(2 * rows + 6);
    for &terrain in row.machines {
        let picture = portraits(canvas, &[Square::of_tile(Tile::Ground(terrain))], rows);
        lines.extend(beside(picture, canvas.wrapped(terrain.row().description, width, Hue::Dim)));
    }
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
