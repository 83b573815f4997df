//! Drawing the editor.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Line;

use super::shapes::Shape;
use super::{Editor, Tool, typed_tile};
use crate::app::input::bindings::Action;
use crate::app::store::maps::MapSource;
use crate::app::tui::screens::Next;
use crate::app::tui::screens::help::entry;
use crate::app::tui::screens::page::Page;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::tiles::Appearance;
use crate::app::tui::widgets::{
    Canvas, Hint, Square, Squares, cut_foot, cut_right, fit, fold, key_label,
};
use crate::grid::Pos;
use crate::map::Tile;
use crate::text::excerpt;

const PANEL: u16 = 28;
/// The palette is two columns, each this wide.
const SWATCH: u16 = 13;

fn palette_rows() -> usize {
    Tile::all().count().div_ceil(2)
}

impl Editor {
    pub(super) fn show(&mut self, canvas: &mut Canvas) {
        if let Tool::Pack(form) = &mut self.tool {
            return form.show(canvas, self.remark.as_ref(), self.document.is_changed());
        }
        let [upper, notes] = cut_foot(canvas.body(), 3);
        let panel_width = if upper.width >= 60 { PANEL } else { 0 };
        let [board, panel] = cut_right(upper, panel_width);
        let board = self.show_header(canvas, board);
        let tiles = &self.document.draft().tiles;
        self.camera.frame(board, tiles, self.is_following.then_some(self.cursor), canvas.zoom);
        let mut outline = if let Tool::Shape(shape, from) = self.tool {
            shape.tiles(from, self.cursor)
        } else {
            Vec::new()
        };
        outline.sort_unstable();
        let square = |at| Square {
            is_under_cursor: at == self.cursor,
            ..Square::of_tile(if outline.binary_search(&at).is_ok() {
                self.brush
            } else {
                tiles[at]
            })
        };
        Squares::new(&self.camera, square).draw(canvas);
        self.show_panel(canvas, panel);

        let [mut notes, tools] =
            cut_foot(notes.inner(Margin::new(1, 0)), u16::from(self.remark.is_none()));
        if !self.tool.is_form() {
            canvas.render(tools, canvas.hint_line(tool_hints(canvas), tools.width));
        }
        if let Some((text, hue)) = &self.remark {
            notes = canvas.prose(notes, text, *hue);
        }
        if let Some((text, hue)) = &self.solution.words {
            notes = canvas.prose(notes, text, *hue);
        }
        let (verdict, hue) = &self.problems.verdict;
        canvas.prose(notes, verdict, *hue);
        match &mut self.tool {
            Tool::Header(form) => form.show(canvas),
            Tool::Breed(form) => form.show(canvas),
            _ => canvas.hints(self.hints(canvas)),
        }
    }

    /// Returns the area that is left.
    fn show_header(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let theme = canvas.theme;
        let header = &self.document.draft().header;
        let entry = |(key, value): (_, String)| {
            [
                theme.span(format!(" {key}: "), Hue::Dim),
                theme.span(excerpt(&value, 20) + " ", Hue::Text),
            ]
        };
        let line: Line = header.entries().flat_map(entry).collect();
        let lines = if line.spans.is_empty() { Vec::new() } else { fold(line, area.width) };
        canvas.lines(area, lines.into_iter().take(usize::from(area.height / 6)))
    }

    fn show_panel(&mut self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        canvas.fill(area, Hue::Card);
        let area = area.inner(Margin::new(1, 0));
        let tiles = self.tiles();
        let name = MapSource::File(self.document.file.path.clone()).name();
        let state = if self.document.is_changed() {
            theme.span("unsaved", Hue::Warning)
        } else {
            "".into()
        };
        let place = format!("{:?} {}", self.cursor.pair(), tiles[self.cursor].legend_name());
        let level = match self.document.level {
            (_, 1) => String::new(),
            (level, levels) => format!("map {level}/{levels} "),
        };
        let rest = canvas.lines(
            area,
            [
                theme.strong(fit(&name, area.width), Hue::Accent).into(),
                Line::from(vec![
                    theme.span(format!("{level}{}x{} ", tiles.width(), tiles.height()), Hue::Dim),
                    state,
                ]),
                theme.span(fit(&place, area.width), Hue::Text).into(),
                theme
                    .span(
                        fit(&format!("brush: {}", self.brush.legend_name()), area.width),
                        Hue::Dim,
                    )
                    .into(),
            ],
        );
        self.palette = Rect { height: rest.height.min(palette_rows() as u16), ..rest };
        let swatch = |tile: Tile| {
            let name = fit(&format!(" {}", tile.name().trim_start_matches("item:")), SWATCH - 5);
            let name = if tile.name() == self.brush.name() {
                theme.span(name, Hue::Accent).style(theme.block(Hue::Accent))
            } else {
                theme.span(name, Hue::Text)
            };
            // Tiles that share a glyph are reached from the first of them.
            let is_typed = Tile::all().find(|it| it.glyph() == tile.glyph()) == Some(tile);
            let key = if is_typed { tile.glyph().to_ascii_uppercase() } else { ' ' };
            let key = theme.span(format!("{key} "), Hue::Dim);
            [key, Appearance::of_tile(tile, Pos::default(), theme).span(theme), name, " ".into()]
        };
        let rows = palette_rows();
        let line = |row| Tile::all().skip(row).step_by(rows).flat_map(swatch).collect();
        canvas.lines(rest, (0..rows).map(line).collect::<Vec<Line>>());
    }

    pub(super) fn swatch_at(&self, point: Position) -> Option<Tile> {
        let column = point.x.checked_sub(self.palette.x)? / SWATCH;
        let row = point.y.checked_sub(self.palette.y)?;
        let index = usize::from(column) * palette_rows() + usize::from(row);
        Tile::all().nth(index).filter(|_| self.palette.contains(point))
    }

    fn hints(&self, canvas: &Canvas) -> Vec<Hint> {
        let hint = |action, deed| canvas.hint(action, deed);
        match &self.tool {
            &Tool::Shape(shape, _) => {
                let deed =
                    if shape == Shape::Line { "draw the line" } else { "draw the rectangle" };
                vec![
                    canvas.arrows("stretch"),
                    hint(Action::Paint, deed),
                    hint(Action::Cancel, "cancel"),
                ]
            }
            Tool::Resize(resize) => vec![
                canvas.arrows(if resize.moves_north_west {
                    "move the west and north edges"
                } else {
                    "move the east and south edges"
                }),
                hint(Action::NextBrush, "the other two"),
                hint(Action::Cancel, "done"),
            ],
            _ => vec![
                canvas.arrows("move"),
                hint(Action::Paint, "paint"),
                hint(Action::NextBrush, "brush"),
                hint(Action::TestPlay, "test"),
                hint(Action::Save, "save"),
                hint(Action::Pack, "pack"),
                hint(Action::Menu, "menu"),
                hint(Action::Help, "help"),
                hint(Action::Quit, "quit"),
            ],
        }
    }
}

fn tool_hints(canvas: &Canvas) -> [Hint; 8] {
    [
        (Action::Line, "line"),
        (Action::Rectangle, "rectangle"),
        (Action::Fill, "fill"),
        (Action::Resize, "resize"),
        (Action::Breed, "monster"),
        (Action::Header, "header"),
        (Action::Undo, "undo"),
        (Action::Redo, "redo"),
    ]
    .map(|(action, deed)| canvas.hint(action, deed))
}

/// Without `+` and `=`, which paint a door and a lock.
pub(in crate::app::tui::screens) fn zoom_keys(canvas: &Canvas) -> String {
    let free = |action| canvas.keys.keys(action).filter(|&key| typed_tile(key).is_none()).last();
    let keys = [Action::ZoomIn, Action::ZoomOut].into_iter().filter_map(free);
    keys.map(|key| key_label(key, canvas.theme.is_ascii)).collect::<Vec<_>>().join(" ")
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
            (key(Action::Resize), "resize with the arrows, at any edge"),
            (key(Action::Breed), "give a monster a stance, a mind and traits"),
            (key(Action::Header), "change the header: name, hearts, fog and the rest"),
            (format!("{} {}", key(Action::Undo), key(Action::Redo)), "undo, redo"),
            (key(Action::Pack), "list the file's maps, to add, order, remove and prove them"),
            (zoom_keys(canvas), "larger and smaller tiles"),
            (key(Action::TestPlay), "play the map as it stands, and come back"),
            (key(Action::Save), "save; only what you have edited changes in the file"),
            (key(Action::Quit), "quit; unsaved work is offered the next time"),
        ];
        entries.iter().map(|(keys, deed)| entry(canvas, keys, deed, 76)).collect()
    }))
}
