//! The tiles to choose from, in the editor and on the legend screen, and the keys that type them.

use ratatui_core::layout::{Position, Rect};
use ratatui_core::text::{Line, Span};

use crate::app::input::bindings::Action;
use crate::app::input::keys::{self, Key};
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::tiles::Appearance;
use crate::app::tui::widgets::{Canvas, fit, key_label};
use crate::content::{Kind, Terrain};
use crate::grid::Pos;
use crate::map::Tile;

/// What is shown or offered where any monster would do.
pub(super) const USUAL_MONSTER: Kind = Kind::Mastiff;

/// What a glyph most often means. The legend screen shows these, and its arrows come to them first.
pub(super) const LIKELIEST: [Tile; 10] = [
    Tile::FLOOR,
    Tile::WALL,
    Tile::monster(USUAL_MONSTER),
    Tile::Ground(Terrain::Loot),
    Tile::Player,
    Tile::Ground(Terrain::Exit),
    Tile::Ground(Terrain::Water),
    Tile::Ground(Terrain::Grass),
    Tile::Ground(Terrain::Door),
    Tile::Ground(Terrain::Snare),
];

/// The width of each of the two columns.
const SWATCH: u16 = 13;

pub(super) struct Palette {
    /// Each has a left tile, and all but the last a right one.
    rows: Vec<Vec<Tile>>,
    /// The first row in view.
    top: usize,
    /// Where those in view were last drawn.
    area: Rect,
}

impl Palette {
    pub fn of_the_likeliest() -> Self {
        Self { rows: LIKELIEST.chunks(2).map(Vec::from).collect(), top: 0, area: Rect::ZERO }
    }

    /// Down one column and then the other, as the brushes follow each other.
    pub fn of_every_tile() -> Self {
        let height = Tile::all().count().div_ceil(2);
        let rows = (0..height).map(|row| Tile::all().skip(row).step_by(height).collect());
        Self { rows: rows.collect(), top: 0, area: Rect::ZERO }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    /// If it is too long, it scrolls to keep `current` in view, and its last line counts the rest.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, current: Tile) {
        let theme = canvas.theme;
        let is_cut = area.height < self.height();
        let height = if is_cut { area.height.saturating_sub(1) } else { self.height() };
        self.area = Rect { height, ..area };
        let height = usize::from(height);
        // A monster with traits has the swatch of its kind.
        let is_current = |tile: &Tile| tile.name() == current.name();
        if let Some(row) = self.rows.iter().position(|row| row.iter().any(is_current)) {
            self.top = self.top.max((row + 1).saturating_sub(height)).min(row);
        }
        self.top = self.top.min(self.rows.len() - height);
        let shown = &self.rows[self.top..][..height];
        let line = |row: &Vec<Tile>| {
            row.iter().flat_map(|tile| swatch(*tile, is_current(tile), theme)).collect::<Line>()
        };
        let hidden = self.rows.concat().len() - shown.concat().len();
        let more = is_cut.then(|| theme.span(format!("and {hidden} more"), Hue::Dim).into());
        canvas.lines(area, shown.iter().map(line).chain(more));
    }

    pub fn tile_at(&self, point: Position) -> Option<Tile> {
        let area = Some(self.area).filter(|it| it.contains(point))?;
        let row = self.rows.get(self.top + usize::from(point.y - area.y))?;
        row.get(usize::from(point.x - area.x >= SWATCH)).copied()
    }
}

/// It leaves out what the tile shows when it is drawn beside it: that it is an item, a hole or a lever.
pub(in crate::app::tui) fn short_name(tile: Tile) -> &'static str {
    tile.name().trim_start_matches("item:").trim_end_matches("-hole").trim_end_matches("-lever")
}

/// The tile and its name, and the key that types it unless that is how it is drawn.
fn swatch(tile: Tile, is_current: bool, theme: Theme) -> [Span<'static>; 4] {
    let look = Appearance::of_tile(tile, Pos::default(), theme);
    let name = fit(short_name(tile), SWATCH - 4).trim_end().to_owned();
    // Tiles that share a glyph are reached from the first of them.
    let is_typed = typed_tiles().find(|it| it.glyph() == tile.glyph()) == Some(tile);
    let key = if is_typed && !look.glyphs[0].eq_ignore_ascii_case(&tile.glyph()) {
        format!(" ({})", tile.glyph().to_ascii_uppercase())
    } else {
        String::new()
    };
    let key = theme.span(fit(&key, SWATCH - 3 - name.chars().count() as u16), Hue::Dim);
    let style = if is_current { theme.block(Hue::Accent) } else { theme.ink(Hue::Text) };
    [look.span(theme), " ".into(), Span::styled(name, style), key]
}

/// The machines have no keys, since their glyphs would take those that move and zoom. The
/// stoker has none, since `K` types the key.
fn typed_tiles() -> impl Iterator<Item = Tile> {
    Tile::all().filter(|tile| !tile.terrain().is_machine() && *tile != Tile::monster(Kind::Stoker))
}

/// The tile that a key types, as it would in a file. Some small letters are commands, but no capital.
pub(super) fn typed_tile(key: Key) -> Option<Tile> {
    let name = keys::name(key);
    let is_typed = |tile: &Tile| name.eq_ignore_ascii_case(&tile.glyph().to_string());
    typed_tiles().find(is_typed).or((key == Key::DELETE).then_some(Tile::FLOOR))
}

/// Without `+` and `=`, which paint a door and a lock.
pub(super) fn zoom_keys(canvas: &Canvas) -> String {
    let free = |action| canvas.keys.keys(action).filter(|&key| typed_tile(key).is_none()).last();
    let keys = [Action::ZoomIn, Action::ZoomOut].into_iter().filter_map(free);
    keys.map(|key| key_label(key, canvas.theme.is_ascii)).collect::<Vec<_>>().join(" ")
}
