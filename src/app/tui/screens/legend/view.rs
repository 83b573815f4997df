//! Drawing the legend screen.

use ratatui_core::layout::{Margin, Position, Rect};
use ratatui_core::text::Line;

use super::GuessedMap;
use super::outlook::Outlook;
use crate::app::input::bindings::Action;
use crate::app::input::keys;
use crate::app::tui::input::Input;
use crate::app::tui::screens::Next;
use crate::app::tui::screens::help::entries;
use crate::app::tui::screens::page::Page;
use crate::app::tui::screens::palette::{Palette, short_name, zoom_keys};
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::tiles::Appearance;
use crate::app::tui::widgets::{
    Camera, Canvas, Hint, Menu, Square, Squares, cut_foot, cut_right, fit, row,
};
use crate::game::Options;
use crate::grid::{Dir, Pos};
use crate::map::Tile;
use crate::map::read::{Basis, Format, Glyph, Level};

const PANEL: u16 = 30;
/// More tiles than this would be a clutter of cursors.
const MOST_CURSORS: usize = 40;

pub(super) struct View {
    /// The glyphs as they are listed. The order is fixed, so that an answer moves no row.
    rows: Vec<String>,
    menu: Menu,
    outlook: Outlook,
    pub palette: Palette,
    pub camera: Camera,
    /// The tile to keep in view, until the player pans.
    focus: Option<Pos>,
}

impl View {
    pub fn of(map: &GuessedMap) -> Self {
        let outlook = Outlook::of(&map.level.draft);
        Self {
            rows: map.glyphs_by_doubt(),
            menu: Menu::default(),
            focus: outlook.start,
            outlook,
            palette: Palette::of_the_likeliest(),
            camera: Camera::default(),
        }
    }

    /// For when the map has been read again.
    pub fn follow(&mut self, map: &GuessedMap) {
        // Under a header, a legend may turn a line of text into a row.
        let glyphs = map.glyphs_by_doubt();
        if glyphs.len() != self.rows.len() {
            self.rows = glyphs;
            self.menu.selected = 0;
        }
        self.outlook = Outlook::of(&map.level.draft);
    }

    pub fn outlook(&self) -> (String, Hue) {
        self.outlook.words.clone()
    }

    /// Whether play would add monsters to those that are shown.
    pub fn gains_monsters(&self, options: Options) -> bool {
        options.monsters.map_or(self.outlook.gains_monsters, |count| count > 0)
    }

    pub fn pan(&mut self, dir: Dir) {
        self.focus = None;
        self.camera.pan(dir);
    }

    pub fn selected(&self) -> &str {
        &self.rows[self.menu.selected]
    }

    pub fn move_in_list(&mut self, input: &Input, action: Option<Action>, map: &GuessedMap) {
        let old = self.menu.selected;
        self.menu.handle(input, action, self.rows.len());
        let id = map.id_of(self.selected());
        let is_it = |at| map.level.cells.get(at).is_some_and(|&it| usize::from(it) == id);
        if self.menu.selected != old && !self.camera.viewport.tiles().any(is_it) {
            self.focus = Some(map.level.glyphs[id].first);
        }
    }

    pub fn select_on_map(&mut self, point: Position, map: &GuessedMap) {
        if let Some(&id) = self.camera.tile_at(point).and_then(|at| map.level.cells.get(at)) {
            let glyph = &map.level.glyphs[usize::from(id)].text;
            self.menu.selected = self.rows.iter().position(|it| it == glyph).unwrap_or(0);
        }
    }

    /// `adds_monsters` is `None` where none would be added anyway.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        map: &GuessedMap,
        remark: Option<&(String, Hue)>,
        adds_monsters: Option<bool>,
    ) {
        let [left, panel] = cut_right(canvas.body(), PANEL.min(canvas.body().width * 2 / 3));
        let heading = left.inner(Margin::new(1, 0));
        let name = canvas.theme.strong(fit(&title(map), heading.width), Hue::Accent);
        let rest = canvas.lines(heading, [name.into()]);
        let rest = canvas.prose(rest, &introduction(&map.level), Hue::Dim);
        let [board, notes] = cut_foot(rest, 5.min(rest.height / 3));
        let [notes, tools] = cut_foot(notes, u16::from(notes.height > 2));
        let more = [
            canvas.hint(Action::WriteOut, "save a copy"),
            canvas.hint(Action::OwnLetters, "use Quarry's own letters"),
        ];
        canvas.render(tools, canvas.hint_line(more, tools.width));
        self.draw_map(canvas, Rect { x: left.x, width: left.width, ..board }, map);
        if self.camera.cut_sides().next().is_some() {
            let line = canvas.hint_line([Hint(pan_keys(canvas), "pan")], heading.width);
            let [_, place] = cut_right(row(left, 0), line.width() as u16);
            canvas.render(place, line);
        }
        let [notes, foot] = cut_foot(notes, u16::from(notes.height > 1 && adds_monsters.is_some()));
        let key = canvas.key(Action::AddedMonsters);
        let (addition, hue) = match adds_monsters {
            Some(true) => {
                (format!("Play adds monsters at random. {key} stops that."), Hue::Warning)
            }
            _ => (format!("Play adds no monsters. {key} adds them again."), Hue::Good),
        };
        canvas.prose(foot, &addition, hue);
        let (text, hue) = remark.unwrap_or(&self.outlook.words);
        canvas.prose(notes, text, *hue);
        self.draw_panel(canvas, panel, map);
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

    /// A few chosen tiles get a cursor each. Walls, and many of anything, stay lit while the rest dims.
    fn draw_map(&mut self, canvas: &mut Canvas, area: Rect, map: &GuessedMap) {
        let selected = map.id_of(self.selected());
        let level = &map.level;
        let Glyph { tile, count, .. } = level.glyphs[selected];
        let has_cursors = count <= MOST_CURSORS && tile != Tile::WALL;
        self.camera.frame(area, &level.cells, self.focus, canvas.zoom);
        let square = |at| {
            let is_selected = usize::from(level.cells[at]) == selected;
            let square = Square::of_tile(level.draft.tiles[at]);
            // A dim wall is like floor, so it dims only to tell it from the wall that is chosen.
            let stays_lit = square.is_wall() && tile != Tile::WALL;
            Square {
                is_under_cursor: has_cursors && is_selected,
                is_remembered: !has_cursors && !is_selected && !stays_lit,
                ..square
            }
        };
        Squares::new(&self.camera, square).draw_preview(canvas);
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, area: Rect, map: &GuessedMap) {
        let theme = canvas.theme;
        let swatches = self.palette.height();
        let palette_height = if area.height >= 3 * swatches { swatches + 2 } else { 0 };
        let list_height = (self.rows.len().min(999) as u16 + 2).min(area.height - palette_height);
        let list = Rect { height: list_height, ..area };
        let inside = canvas.card(list, "The glyphs", Hue::Accent);
        self.menu.draw(canvas, inside, self.rows.len(), |row| {
            glyph_line(map.glyph(&self.rows[row]), theme)
        });

        let below = Rect { y: list.bottom(), height: palette_height, ..area };
        let selected = map.glyph(self.selected());
        let title = format!("Make {} mean", fit(shown(&selected.text), 10).trim_end());
        let inside = canvas.card(below, &title, Hue::Text);
        self.palette.draw(canvas, inside, selected.tile);
    }
}

fn title(map: &GuessedMap) -> String {
    match map.number {
        1 => map.choice.source.name(),
        number => format!("{}, map {number}", map.choice.source.name()),
    }
}

fn introduction(level: &Level) -> String {
    let is_guess = !level.guesses.unseen.is_empty() || level.unknown().next().is_some();
    match level.format {
        Format::Typed | Format::Guessed if is_guess => {
            "Quarry has guessed what its glyphs mean.".into()
        }
        Format::Typed | Format::Guessed => "This is how it would be played.".into(),
        format => format!("It is read as {}.", format.in_words()),
    }
}

fn pan_keys(canvas: &Canvas) -> String {
    let pans = [Action::PanWest, Action::PanNorth, Action::PanSouth, Action::PanEast];
    let keys =
        pans.map(|action| canvas.keys.keys(action).next().map(keys::name).unwrap_or_default());
    if keys == ["shift-left", "shift-up", "shift-down", "shift-right"] {
        "Shift+arrow".into()
    } else {
        canvas.keys_of(pans)
    }
}

pub(super) fn shown(glyph: &str) -> &str {
    if glyph.trim().is_empty() { "space" } else { glyph }
}

fn glyph_line(glyph: &Glyph, theme: Theme) -> Line<'static> {
    let (ending, hue) = match glyph.basis {
        Basis::Doubt => ("?", Hue::Warning),
        Basis::Proposal | Basis::Guess | Basis::Rule => ("", Hue::Text),
        Basis::Answer => ("", Hue::Good),
    };
    Line::from(vec![
        theme.strong(fit(shown(&glyph.text), 6), Hue::Accent),
        " ".into(),
        Appearance::of_tile(glyph.tile, Pos::default(), theme).span(theme),
        theme.span(fit(&format!(" {}{ending}", short_name(glyph.tile)), 9), hue),
        theme.span(format!("{:>6}", glyph.count), Hue::Dim),
    ])
}

pub(super) fn help() -> Next {
    Next::push(Page::new("The legend", |canvas, _| {
        let keys = [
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
            (
                canvas.key(Action::AddedMonsters),
                "play it without the monsters that are added at random",
            ),
            (pan_keys(canvas), "see the rest of a large map"),
            (zoom_keys(canvas), "larger and smaller tiles"),
        ];
        entries(canvas, &keys)
    }))
}
