//! Drawing the editor.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Line;

use super::shapes::Shape;
use super::{Editor, Tool};
use crate::grid::Pos;
use crate::map::Tile;
use crate::store::bindings::Action;
use crate::store::maps::MapSource;
use crate::tui::screens::Next;
use crate::tui::screens::help::entry;
use crate::tui::screens::page::Page;
use crate::tui::theme::Hue;
use crate::tui::widgets::tiles::Appearance;
use crate::tui::widgets::{Canvas, Hint, cut_foot, cut_right, fit};

const PANEL: u16 = 28;
/// The palette is two columns of this many rows, and each is this wide.
const SWATCHES: (u16, u16) = (9, 13);

impl Editor {
    pub(super) fn show(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let [upper, notes] = cut_foot(canvas.body(), 3);
        let panel_width = if upper.width >= 60 { PANEL } else { 0 };
        let [board, panel] = cut_right(upper, panel_width);
        let tiles = &self.document.draft().tiles;
        self.camera.frame(board, tiles, self.is_following.then_some(self.cursor));
        let mut outline = if let Tool::Shape(shape, from) = self.tool {
            shape.tiles(from, self.cursor)
        } else {
            Vec::new()
        };
        outline.sort_unstable();
        self.camera.draw(canvas, |at| {
            let look = Appearance::of_tile(
                if outline.binary_search(&at).is_ok() { self.brush } else { tiles[at] },
                at,
                theme,
            );
            if at == self.cursor {
                look.under_cursor(tiles[at] == Tile::WALL || !outline.is_empty())
            } else {
                look
            }
        });
        self.show_panel(canvas, panel);

        let mut notes = notes.inner(Margin::new(1, 0));
        if let Some((text, hue)) = &self.remark {
            notes = canvas.prose(notes, text, *hue);
        }
        let (verdict, hue) = &self.problems.verdict;
        canvas.prose(notes, verdict, *hue);
        canvas.hints(self.hints(canvas));
    }

    fn show_panel(&mut self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        canvas.fill(area, Hue::Card);
        let area = area.inner(Margin::new(1, 0));
        let (tiles, name) = (self.tiles(), MapSource::File(self.document.path.clone()).name());
        let state = if self.document.is_changed() {
            theme.span("unsaved", Hue::Warning)
        } else {
            "".into()
        };
        let place = format!("{:?} {}", self.cursor.pair(), tiles[self.cursor].name());
        let rest = canvas.lines(
            area,
            [
                theme.strong(fit(&name, area.width), Hue::Accent).into(),
                Line::from(vec![
                    theme.span(format!("{}x{} ", tiles.width(), tiles.height()), Hue::Dim),
                    state,
                ]),
                theme.span(place, Hue::Text).into(),
                Line::default(),
            ],
        );
        self.palette = Rect { height: rest.height.min(SWATCHES.0), ..rest };
        let swatch = |tile: Tile| {
            let name = fit(&format!(" {}", tile.name()), SWATCHES.1 - 5);
            let name = if tile == self.brush {
                theme.span(name, Hue::Accent).style(theme.block(Hue::Accent))
            } else {
                theme.span(name, Hue::Text)
            };
            let key = theme.span(format!("{} ", tile.glyph().to_ascii_uppercase()), Hue::Dim);
            [key, Appearance::of_tile(tile, Pos::default(), theme).span(theme), name, " ".into()]
        };
        let rows = usize::from(SWATCHES.0);
        let mut lines: Vec<Line> = (0..rows)
            .map(|row| Tile::all().skip(row).step_by(rows).flat_map(swatch).collect())
            .collect();
        lines.push(Line::default());
        let hint = |action, deed| canvas.hint(action, deed);
        let pairs = [
            [hint(Action::Line, "line"), hint(Action::Rectangle, "rectangle")],
            [hint(Action::Fill, "fill"), hint(Action::Resize, "resize")],
            [hint(Action::Undo, "undo"), hint(Action::Redo, "redo")],
        ];
        lines.extend(pairs.map(|pair| canvas.hint_line(pair, area.width)));
        canvas.lines(rest, lines);
    }

    pub(super) fn swatch_at(&self, point: Position) -> Option<Tile> {
        let index =
            || (point.x - self.palette.x) / SWATCHES.1 * SWATCHES.0 + point.y - self.palette.y;
        Tile::all().nth(self.palette.contains(point).then(index)?.into())
    }

    fn hints(&self, canvas: &Canvas) -> Vec<Hint> {
        let hint = |action, deed| canvas.hint(action, deed);
        match self.tool {
            Tool::Shape(shape, _) => {
                let deed =
                    if shape == Shape::Line { "draw the line" } else { "draw the rectangle" };
                vec![
                    canvas.arrows("stretch"),
                    hint(Action::Paint, deed),
                    hint(Action::Cancel, "cancel"),
                ]
            }
            Tool::Resize => {
                vec![canvas.arrows("move the east and south edges"), hint(Action::Cancel, "done")]
            }
            Tool::Pen | Tool::Stroke(_) => vec![
                canvas.arrows("move"),
                hint(Action::Paint, "paint"),
                hint(Action::NextBrush, "brush"),
                hint(Action::TestPlay, "test"),
                hint(Action::Save, "save"),
                hint(Action::Menu, "menu"),
                hint(Action::Help, "help"),
                hint(Action::Quit, "quit"),
            ],
        }
    }
}

pub(super) fn help() -> Next {
    Next::push(Page::new("The editor", |canvas, _| {
        let key = |action| canvas.key(action);
        let entries = [
            (key(Action::Paint), "paint with the brush; so does a click or a drag"),
            ("# ~ @ M".into(), "type any glyph of the palette to paint it; monsters are capitals"),
            ("Delete".into(), "paint floor; so does a right click"),
            (
                key(Action::NextBrush),
                "the next brush; so does the wheel, or a click on the palette",
            ),
            (key(Action::Pick), "take the tile under the cursor as the brush"),
            (
                format!("{} {}", key(Action::Line), key(Action::Rectangle)),
                "start a line or a rectangle here; paint to finish it",
            ),
            (key(Action::Fill), "fill the tiles like this one that join it"),
            (key(Action::Resize), "resize with the arrows"),
            (format!("{} {}", key(Action::Undo), key(Action::Redo)), "undo, redo"),
            (key(Action::TestPlay), "play the map as it stands, and come back"),
            (key(Action::Save), "save; the header and comments are kept"),
            (key(Action::Quit), "quit; unsaved work is offered the next time"),
        ];
        entries
            .iter()
            .map(|(keys, deed)| Line::from(entry(canvas, keys, deed, 76).to_vec()))
            .collect()
    }))
}
