//! Drawing the legend screen.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthChar;

use super::{LegendScreen, listed};
use crate::grid::Pos;
use crate::map::Tile;
use crate::map::read::Glyph;
use crate::store::bindings::Action;
use crate::tui::screens::Next;
use crate::tui::screens::editor::zoom_keys;
use crate::tui::screens::help::entry;
use crate::tui::screens::page::Page;
use crate::tui::theme::{Hue, Theme};
use crate::tui::widgets::tiles::Appearance;
use crate::tui::widgets::{Canvas, Hint, Mark, Square, Squares, Thing, cut_foot, cut_right, fit};

const PANEL: u16 = 34;

impl LegendScreen {
    pub(super) fn show(&mut self, canvas: &mut Canvas) {
        let [upper, notes] = cut_foot(canvas.body(), 3);
        let [board, panel] = cut_right(upper, PANEL);
        self.show_map(canvas, board);
        let (level, theme) = (&self.level, canvas.theme);
        let inside = canvas.card(panel, "What does each glyph mean?", Hue::Accent);
        let glyphs: Vec<_> = listed(level).map(|id| &level.glyphs[id]).collect();
        self.menu.draw(canvas, inside, glyphs.len(), |row| glyph_line(glyphs[row], theme));

        let (name, dialect) = (self.choice.source.name(), level.format.in_words());
        let title = format!("{name} is read as {dialect}, and will not be changed.");
        let notes = canvas.prose(notes.inner(Margin::new(1, 0)), &title, Hue::Dim);
        canvas.prose(notes, &self.verdict.0, self.verdict.1);
        canvas.hints([
            canvas.up_down("glyph"),
            canvas.left_right("meaning"),
            canvas.hint(Action::Confirm, "play"),
            Hint("#.@>$".into(), "type it"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Help, "help"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn show_map(&mut self, canvas: &mut Canvas, area: Rect) {
        let (level, selected) = (&self.level, self.selected());
        self.camera.frame(area, &level.cells, Some(level.glyphs[selected].first), canvas.zoom);
        let square = |at| {
            let id = usize::from(level.cells[at]);
            let mut square = Square::of_tile(level.draft.tiles[at]);
            if level.glyphs[id].meaning.is_none() {
                // A word or a wide glyph does not fit in a tile.
                let narrow =
                    level.glyphs[id].text.parse().ok().filter(|it: &char| it.width() == Some(1));
                (square.thing, square.occupant) =
                    (Some(Thing::Unknown(narrow.unwrap_or('?'))), None);
            }
            Square { mark: (id == selected).then_some(Mark::Chosen), ..square }
        };
        Squares::new(&self.camera, square).draw(canvas);
    }
}

fn glyph_line(glyph: &Glyph, theme: Theme) -> Line<'static> {
    let symbol = if glyph.text == " " { "space" } else { &glyph.text };
    let (meaning, hue) =
        glyph.meaning.map_or(("floor?", Hue::Warning), |it| (it.name(), Hue::Text));
    Line::from(vec![
        theme.strong(fit(symbol, 7), Hue::Accent),
        theme.span(format!("{:>6} ", glyph.count), Hue::Dim),
        Appearance::of_tile(glyph.meaning.unwrap_or(Tile::FLOOR), Pos::default(), theme)
            .span(theme),
        theme.span(format!(" {meaning}"), hue),
    ])
}

pub(super) fn help() -> Next {
    Next::push(Page::new("The legend", |canvas, _| {
        let entries = [
            (canvas.up_down("").0, "choose a glyph; so does a click on the map"),
            (canvas.left_right("").0, "change its meaning; so does a click on its row"),
            ("# . @ >".into(), "make it wall, floor, the player or the exit"),
            ("$ ~ \" +".into(), "make it loot, water, grass or a door"),
            ("K ^ ! *".into(), "make it a key, a snare, an item or the idol"),
            ("& (".into(), "make it a pen or a burrow"),
            ("M E B".into(), "make it the monster of that letter"),
            ("Delete".into(), "take back your answer for it"),
            (zoom_keys(canvas), "larger and smaller tiles"),
            (canvas.key(Action::Confirm), "play; a glyph with no answer is floor"),
        ];
        entries.iter().map(|(keys, deed)| entry(canvas, keys, deed, 76)).collect()
    }))
}
