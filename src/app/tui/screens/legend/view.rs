//! Drawing the legend screen.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Line;

use super::{LIKELIEST, LegendScreen};
use crate::app::input::bindings::Action;
use crate::app::tui::screens::Next;
use crate::app::tui::screens::editor::zoom_keys;
use crate::app::tui::screens::help::entry;
use crate::app::tui::screens::page::Page;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::tiles::Appearance;
use crate::app::tui::widgets::{Canvas, Square, Squares, cut_foot, cut_right, fit};
use crate::content::Terrain;
use crate::grid::Pos;
use crate::map::read::{Basis, Format, Glyph};
use crate::map::{Draft, Map, Tile};
use crate::text::{capitalised, count};

const PANEL: u16 = 30;
/// The palette is two columns, each this wide.
const SWATCH: u16 = 13;
const PALETTE_ROWS: u16 = LIKELIEST.len() as u16 / 2;
/// More tiles than this would be a clutter of cursors.
const MOST_CURSORS: usize = 40;

/// The likeliest meanings, each with the key that gives it.
#[derive(Default)]
pub(super) struct Palette {
    /// Where it was last drawn.
    area: Rect,
}

impl Palette {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, current: Tile) {
        let theme = canvas.theme;
        let swatch = |&tile: &Tile| {
            let name = fit(&format!(" {}", tile.name()), SWATCH - 5);
            let name = if tile.name() == current.name() {
                theme.span(name, Hue::Accent).style(theme.block(Hue::Accent))
            } else {
                theme.span(name, Hue::Text)
            };
            let key = theme.strong(format!("{} ", tile.glyph().to_ascii_uppercase()), Hue::Accent);
            [key, Appearance::of_tile(tile, Pos::default(), theme).span(theme), name, " ".into()]
        };
        self.area = area;
        let lines = LIKELIEST.chunks(2).map(|pair| pair.iter().flat_map(swatch).collect::<Line>());
        canvas.lines(area, lines);
    }

    pub fn tile_at(&self, point: Position) -> Option<Tile> {
        let area = Some(self.area).filter(|it| it.contains(point))?;
        let index = 2 * (point.y - area.y) + ((point.x - area.x) / SWATCH).min(1);
        LIKELIEST.get(usize::from(index)).copied()
    }
}

impl LegendScreen {
    pub(super) fn show(&mut self, canvas: &mut Canvas) {
        let [left, panel] = cut_right(canvas.body(), PANEL.min(canvas.body().width * 2 / 3));
        let heading = left.inner(Margin::new(1, 0));
        let name = canvas.theme.strong(fit(&self.title(), heading.width), Hue::Accent);
        let rest = canvas.lines(heading, [name.into()]);
        let rest = canvas.prose(rest, &self.introduction(), Hue::Dim);
        let [board, notes] = cut_foot(rest, 4.min(rest.height / 3));
        let [notes, tools] = cut_foot(notes, u16::from(notes.height > 2));
        let more = [
            canvas.hint(Action::WriteOut, "save a copy"),
            canvas.hint(Action::OwnLetters, "use Quarry's own letters"),
        ];
        canvas.render(tools, canvas.hint_line(more, tools.width));
        self.show_map(canvas, Rect { x: left.x, width: left.width, ..board });
        let (text, hue) = self.remark.as_ref().unwrap_or(&self.verdict);
        canvas.prose(notes, text, *hue);
        self.show_panel(canvas, panel);
        canvas.hints([
            canvas.hint(Action::Confirm, "play"),
            canvas.up_down("glyph"),
            canvas.left_right("meaning"),
            canvas.hint(Action::NextReading, "another reading"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Help, "help"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn title(&self) -> String {
        match self.number {
            1 => self.choice.source.name(),
            number => format!("{}, map {number}", self.choice.source.name()),
        }
    }

    fn introduction(&self) -> String {
        let is_guess =
            !self.level.guesses.unseen.is_empty() || self.level.unknown().next().is_some();
        match self.level.format {
            Format::Typed | Format::Guessed if is_guess => {
                "Quarry has guessed what its glyphs mean.".into()
            }
            Format::Typed | Format::Guessed => "This is how it would be played.".into(),
            format => format!("It is read as {}.", format.in_words()),
        }
    }

    /// A few chosen tiles get a cursor each. Walls, and many of anything, stay lit while the rest dims.
    fn show_map(&mut self, canvas: &mut Canvas, area: Rect) {
        let selected = self.id_in(self.menu.selected);
        let level = &self.level;
        let Glyph { tile, count, first, .. } = level.glyphs[selected];
        let has_cursors = count <= MOST_CURSORS && tile != Tile::WALL;
        self.camera.frame(area, &level.cells, Some(first), canvas.zoom);
        let square = |at| {
            let is_selected = usize::from(level.cells[at]) == selected;
            Square {
                is_under_cursor: has_cursors && is_selected,
                is_remembered: !has_cursors && !is_selected,
                ..Square::of_tile(level.draft.tiles[at])
            }
        };
        Squares::new(&self.camera, square).draw(canvas);
    }

    fn show_panel(&mut self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let palette_height = if area.height >= 3 * PALETTE_ROWS { PALETTE_ROWS + 2 } else { 0 };
        let list_height = (self.rows.len().min(999) as u16 + 2).min(area.height - palette_height);
        let list = Rect { height: list_height, ..area };
        let inside = canvas.card(list, "The glyphs", Hue::Accent);
        let near = self.menu.selected.saturating_sub(list_height.into())..;
        let lines: Vec<_> = (near.clone().take(2 * usize::from(list_height)))
            .take_while(|&row| row < self.rows.len())
            .map(|row| glyph_line(&self.level.glyphs[self.id_in(row)], theme))
            .collect();
        self.menu.draw(canvas, inside, self.rows.len(), |row| lines[row - near.start].clone());

        let below = Rect { y: list.bottom(), height: palette_height, ..area };
        let title = format!("Make {} mean", fit(shown(self.selected()), 10).trim_end());
        let inside = canvas.card(below, &title, Hue::Text);
        self.palette.draw(canvas, inside, self.selected().tile);
    }
}

fn shown(glyph: &Glyph) -> &str {
    if glyph.text.trim().is_empty() { "space" } else { &glyph.text }
}

fn glyph_line(glyph: &Glyph, theme: Theme) -> Line<'static> {
    let (ending, hue) = match glyph.basis {
        Basis::Doubt => ("?", Hue::Warning),
        Basis::Proposal | Basis::Guess | Basis::Rule => ("", Hue::Text),
        Basis::Answer => ("", Hue::Good),
    };
    Line::from(vec![
        theme.strong(fit(shown(glyph), 6), Hue::Accent),
        " ".into(),
        Appearance::of_tile(glyph.tile, Pos::default(), theme).span(theme),
        theme.span(fit(&format!(" {}{ending}", glyph.tile.name()), 9), hue),
        theme.span(format!("{:>6}", glyph.count), Hue::Dim),
    ])
}

/// What keeps the map from being played or won, or else what the player would have to do.
pub(super) fn verdict(draft: &Draft) -> (String, Hue) {
    let map = match draft.finish(&mut Vec::new()) {
        Ok(map) => map,
        Err(flaw) => return (capitalised(&flaw.to_string()) + ".", Hue::Chase),
    };
    match map.survey().problems.first() {
        Some(problem) => {
            (format!("{} {}.", contents(&map, draft), capitalised(problem)), Hue::Warning)
        }
        None => (contents(&map, draft), Hue::Text),
    }
}

fn contents(map: &Map, draft: &Draft) -> String {
    let tiles_of = |terrain| map.terrain.find(|&it| it == terrain).count();
    let some =
        |number: usize, noun| if number == 0 { format!("no {noun}s") } else { count(number, noun) };
    let loot = match tiles_of(Terrain::Loot) {
        0 => "no loot".into(),
        loot => format!("{loot} loot"),
    };
    let start = if draft.tiles.cells().contains(&Tile::Player) {
        ""
    } else {
        " No glyph is the player, so Quarry picks a start."
    };
    format!(
        "It has {}, {loot} and {}.{start}",
        some(map.monsters.len(), "monster"),
        some(tiles_of(Terrain::Exit), "exit")
    )
}

pub(super) fn help() -> Next {
    Next::push(Page::new("The legend", |canvas, _| {
        let entries = [
            (canvas.key(Action::Confirm), "play the map as it is shown, and remember the answers"),
            (canvas.up_down("").0, "choose a glyph; so does a click on the map"),
            (canvas.left_right("").0, "go through its meanings; so does a click on one"),
            ("# . @ >".into(), "make it wall, floor, the player or the exit"),
            ("$ ~ \" + ^".into(), "make it loot, water, grass, a door or a snare"),
            ("K = ! *".into(), "make it a key, a lock, an item or the idol"),
            ("M E B".into(), "make it the monster of that letter"),
            ("Delete".into(), "take back your answer for it"),
            (
                canvas.key(Action::NextReading),
                "another reading of the whole map, such as wall for floor",
            ),
            (canvas.key(Action::OwnLetters), "read it as a map of Quarry's own"),
            (
                canvas.key(Action::WriteOut),
                "save a copy in Quarry's glyphs, beside the file, to pass on",
            ),
            (zoom_keys(canvas), "larger and smaller tiles"),
        ];
        entries.iter().map(|(keys, deed)| entry(canvas, keys, deed, 76)).collect()
    }))
}
