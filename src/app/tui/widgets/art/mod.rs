//! The drawings for the larger tiles, which are kept as text beside this file.
//!
//! In a sheet, `: name` starts an entry and `;` a comment. An entry's drawings stand side by side,
//! largest first, with spaces between them. Each is twice as wide as it is high, and `.` is clear.
//!
//! A [picture] has a character for each quadrant of a cell: `#` plain, `=` worn, `o` bright, `+`
//! shaded and `x` hollow. Four `@` mark the cell that takes a letter or a glyph, so they start
//! on an even row and column. Pictures are 8, 6 and 4 rows high. [Lettering](lettering), at half that,
//! has a character for each cell, which is printed as it is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::app::tui::theme::Shading;
use crate::grid::Grid;

pub(super) const CLEAR: char = '.';
pub(super) const LETTER: char = '@';

pub(super) type Drawing = Grid<char>;
/// By name and height.
type Album = BTreeMap<(&'static str, i32), Vec<Drawing>>;

static PICTURES: LazyLock<Album> = LazyLock::new(|| {
    let sheets = [
        include_str!("figures.txt"),
        include_str!("ground.txt"),
        include_str!("machines.txt"),
        include_str!("things.txt"),
    ];
    sheets.into_iter().flat_map(parse).collect()
});
static LETTERING: LazyLock<Album> = LazyLock::new(|| parse(include_str!("lettering.txt")));

/// For a tile of so many `rows`. The variants repeat, so any number chooses one.
pub(super) fn picture(name: &'static str, rows: u16, variant: usize) -> Option<&'static Drawing> {
    PICTURES.get(&(name, 2 * i32::from(rows))).map(|all| &all[variant % all.len()])
}

/// The name of a kind's pictures: its own, or those that serve any monster.
pub(super) fn figure_of(kind: &'static str) -> &'static str {
    if picture(kind, 2, 0).is_some() { kind } else { "monster" }
}

pub(super) fn lettering(name: &'static str, rows: u16, variant: usize) -> Option<&'static Drawing> {
    LETTERING.get(&(name, rows.into())).map(|all| &all[variant % all.len()])
}

/// `None` where a picture is clear.
pub(super) fn shading(symbol: char) -> Option<Shading> {
    match symbol {
        '#' | LETTER => Some(Shading::Plain),
        '=' => Some(Shading::Worn),
        'o' => Some(Shading::Bright),
        '+' => Some(Shading::Shaded),
        'x' => Some(Shading::Hollow),
        _ => None,
    }
}

fn parse(text: &'static str) -> Album {
    let mut sheet = Album::new();
    for entry in text.split("\n: ").skip(1) {
        let mut lines = entry.lines().filter(|line| !line.starts_with(';'));
        let name = lines.next().unwrap_or_default();
        let lines: Vec<Vec<_>> = lines.map(|line| line.split_whitespace().collect()).collect();
        for index in 0..lines[0].len() {
            let rows = lines.iter().filter_map(|line| line.get(index));
            let rows: Vec<Vec<_>> = rows.map(|row| row.chars().collect()).collect();
            let height = rows.len();
            assert!(rows.iter().all(|row| row.len() == 2 * height), "{name} is not square");
            let drawing = Grid::from_fn(2 * height as i32, height as i32, |at| {
                rows[at.y as usize][at.x as usize]
            });
            sheet.entry((name, drawing.height())).or_default().push(drawing);
        }
    }
    sheet
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tui::theme::Glyphs;
    use crate::content::{Find, GroundLook, Kind, Look, Site, Terrain};
    use crate::grid::Pos;
    use crate::text::Named;

    #[test]
    fn every_entry_is_drawn_at_every_size_in_symbols_that_have_a_meaning() {
        for (&(name, _), drawings) in PICTURES.iter() {
            assert!((2..=4).all(|rows| picture(name, rows, 0).is_some()), "{name}");
            let mut symbols = drawings.iter().flat_map(Grid::cells);
            assert!(symbols.all(|&it| it == CLEAR || shading(it).is_some()), "{name}");
        }
        for &(name, _) in LETTERING.keys() {
            assert!((2..=4).all(|rows| lettering(name, rows, 0).is_some()), "{name}");
        }
    }

    #[test]
    fn every_row_has_its_drawings_and_its_glyphs_have_stand_ins() {
        let mut looks: Vec<_> = Find::all().map(Find::look).collect();
        looks.extend(Site::ALL.iter().map(|site| site.row().look));
        for terrain in Terrain::ALL {
            match terrain.row().look {
                GroundLook::Masonry | GroundLook::Bare | GroundLook::Track => {}
                GroundLook::Fixture(look) | GroundLook::OnTrack(look) => looks.push(look),
                GroundLook::Pool(it)
                | GroundLook::Growth(it)
                | GroundLook::Bed(it)
                | GroundLook::Chasm(it) => looks.extend(it.glyphs.map(|glyphs| Look {
                    glyphs,
                    ink: it.ink,
                    drawing: it.drawing,
                })),
            }
        }
        for Look { glyphs, drawing, .. } in looks {
            assert!(picture(drawing, 2, 0).is_some(), "{drawing} has no picture");
            assert!(lettering(drawing, 2, 0).is_some(), "{drawing} has no lettering");
            for glyph in glyphs.into_iter().filter(|glyph| !glyph.is_ascii()) {
                assert_ne!(Glyphs::Ascii.stand_in(glyph), Some('?'), "{drawing}");
            }
        }
    }

    #[test]
    fn each_figure_has_its_own_outline_in_each_stance_and_has_one_cell_for_its_letter() {
        let kinds = Kind::ALL.iter().map(|kind| (figure_of(kind.name()), kind.species().can_flip));
        let figures: BTreeMap<_, _> = kinds.chain([(figure_of("undrawn"), true)]).collect();
        for rows in 2..=4 {
            let mut seen = Vec::<(&str, Vec<bool>)>::new();
            for (&kind, &can_flip) in &figures {
                for pose in 0..=usize::from(can_flip) {
                    let figure = picture(kind, rows, pose).unwrap();
                    let letter: Vec<_> = figure.find(|&it| it == LETTER).collect();
                    let Pos { x, y } = letter[0];
                    let cell = [(0, 0), (1, 0), (0, 1), (1, 1)]
                        .map(|(dx, dy)| Pos::new(x / 2 * 2 + dx, y / 2 * 2 + dy));
                    assert_eq!(letter, cell, "{kind} at zoom {rows}");
                    let outline = Vec::from_iter(figure.cells().iter().map(|&it| it != CLEAR));
                    for (other, theirs) in &seen {
                        let unlike = std::iter::zip(&outline, theirs).filter(|(a, b)| a != b);
                        assert!(unlike.count() >= 3, "{kind} and {other} at zoom {rows}");
                    }
                    seen.push((kind, outline));
                }
            }
        }
    }
}
