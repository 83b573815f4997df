//! Drawing the editor.

use ratatui_core::layout::{Margin, Rect};
use ratatui_core::text::Line;

use super::shapes::Shape;
use super::tool::Tool;
use super::workbench::Workbench;
use crate::app::input::bindings::Action;
use crate::app::store::maps::MapSource;
use crate::app::tui::screens::Next;
use crate::app::tui::screens::help::entries;
use crate::app::tui::screens::page::Page;
use crate::app::tui::screens::palette::{Palette, zoom_keys};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{
    Camera, Canvas, Hint, Square, Squares, cut_foot, cut_right, fit, fold,
};
use crate::map::{Header, Tile};
use crate::text::excerpt;

const PANEL: u16 = 28;

/// What one frame shows.
pub(super) struct Desk<'a> {
    pub bench: &'a Workbench,
    pub brush: Tile,
    pub tool: &'a Tool,
}

/// What is kept from one frame to the next.
pub(super) struct View {
    pub camera: Camera,
    /// The camera does not follow the mouse, or the map would slide from under it.
    pub is_following: bool,
    pub palette: Palette,
}

impl Default for View {
    fn default() -> Self {
        Self { camera: Camera::default(), is_following: true, palette: Palette::of_every_tile() }
    }
}

impl View {
    pub fn draw(&mut self, canvas: &mut Canvas, desk: &Desk) {
        let [upper, notes] = cut_foot(canvas.body(), 3);
        let panel_width = if upper.width >= 60 { PANEL } else { 0 };
        let [board, panel] = cut_right(upper, panel_width);
        let board = draw_header(canvas, board, &desk.bench.document.draft().header);
        self.draw_map(canvas, board, desk);
        canvas.fill(panel, Hue::Card);
        let rest = draw_facts(canvas, panel.inner(Margin::new(1, 0)), desk);
        self.palette.draw(canvas, rest, desk.brush);

        // A remark may take the line of the tools.
        let [mut notes, tools] =
            cut_foot(notes.inner(Margin::new(1, 0)), u16::from(desk.bench.remark.is_none()));
        if !desk.tool.is_form() {
            canvas.render(tools, canvas.hint_line(tool_hints(canvas), tools.width));
        }
        for (text, hue) in &desk.bench.notes() {
            notes = canvas.prose(notes, text, *hue);
        }
    }

    fn draw_map(&mut self, canvas: &mut Canvas, area: Rect, desk: &Desk) {
        let tiles = desk.bench.tiles();
        self.camera.frame(area, tiles, self.is_following.then_some(desk.bench.cursor), canvas.zoom);
        let mut outline = match *desk.tool {
            Tool::Shape(shape, from) => shape.tiles(from, desk.bench.cursor),
            _ => Vec::new(),
        };
        outline.sort_unstable();
        let square = |at| {
            let tile = if outline.binary_search(&at).is_ok() { desk.brush } else { tiles[at] };
            Square { is_under_cursor: at == desk.bench.cursor, ..Square::of_tile(tile) }
        };
        Squares::new(&self.camera, square).draw(canvas);
        canvas.cursor = self.camera.middle_of(desk.bench.cursor);
    }
}

/// Returns the area that is left.
fn draw_header(canvas: &mut Canvas, area: Rect, header: &Header) -> Rect {
    let theme = canvas.theme;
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

/// Returns the area that is left.
fn draw_facts(canvas: &mut Canvas, area: Rect, desk: &Desk) -> Rect {
    let theme = canvas.theme;
    let document = &desk.bench.document;
    let tiles = &document.draft().tiles;
    let name = MapSource::File(document.file.path.clone()).name();
    let level = match document.levels {
        1 => String::new(),
        levels => format!("map {}/{levels} ", document.level),
    };
    let size = theme.span(format!("{level}{}x{} ", tiles.width(), tiles.height()), Hue::Dim);
    let state = theme.span(if document.is_changed() { "unsaved" } else { "" }, Hue::Warning);
    let place =
        format!("{:?} {}", desk.bench.cursor.pair(), tiles[desk.bench.cursor].legend_name());
    let brush = format!("brush: {}", desk.brush.legend_name());
    let lines = [
        theme.strong(fit(&name, area.width), Hue::Accent).into(),
        Line::from(vec![size, state]),
        theme.span(fit(&place, area.width), Hue::Text).into(),
        theme.span(fit(&brush, area.width), Hue::Dim).into(),
    ];
    canvas.lines(area, lines)
}

pub(super) fn hints(canvas: &Canvas, tool: &Tool) -> Vec<Hint> {
    let hint = |action, deed| canvas.hint(action, deed);
    match tool {
        &Tool::Shape(shape, _) => {
            let deed = if shape == Shape::Line { "draw the line" } else { "draw the rectangle" };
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
            hint(Action::Quit, "quit"),
            hint(Action::Menu, "menu"),
            hint(Action::Help, "help"),
        ],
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

pub(super) fn help() -> Next {
    Next::push(Page::new("The editor", |canvas, _| {
        let key = |action| canvas.key(action);
        let keys = [
            (key(Action::Paint), "paint with the brush; so does a click or a drag"),
            (
                "# ~ @ M".into(),
                "type a tile's glyph, or its (key), to paint it; letters as capitals",
            ),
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
        entries(canvas, &keys)
    }))
}
