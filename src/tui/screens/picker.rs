//! Choosing a map, with a preview of each.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::play::Play;
use super::{Next, Screen, editor};
use crate::grid::{Dir, Grid};
use crate::map::Tile;
use crate::map::bundled::{Bundled, MAPS};
use crate::map::read::{MapError, Reading};
use crate::session::LoadedMap;
use crate::store::bindings::{Action, Scope};
use crate::store::document::Document;
use crate::store::maps::{MapChoice, MapSource, in_folder};
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::theme::Hue;
use crate::tui::widgets::tiles::Appearance;
use crate::tui::widgets::{Camera, Canvas, Menu, Picked, centred, cut_foot, cut_right, fit};

const LIST_WIDTH: u16 = 27;
/// The place of the map that is yet to be made.
const NEW: &str = "new";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PickFor {
    Play,
    Edit,
}

struct Entry {
    source: MapSource,
    /// Where it is kept.
    place: &'static str,
}

type Preview = Result<(Reading, Grid<Tile>), MapError>;

pub(super) struct Picker {
    title: &'static str,
    pick_for: PickFor,
    /// Lessons or puzzles. Without them, every other map is listed.
    course: Option<&'static [Bundled]>,
    entries: Vec<Entry>,
    menu: Menu,
    level: usize,
    /// Only the selected map is read, since a folder may hold anything.
    preview: Option<(MapChoice, Preview)>,
}

impl Picker {
    pub fn of_everything(pick_for: PickFor, cx: &mut Context) -> Self {
        Self::new(
            if pick_for == PickFor::Play { "Play a map" } else { "Edit a map" },
            pick_for,
            None,
            cx,
        )
    }

    pub fn of_course(title: &'static str, course: &'static [Bundled], cx: &mut Context) -> Self {
        Self::new(title, PickFor::Play, Some(course), cx)
    }

    fn new(
        title: &'static str,
        pick_for: PickFor,
        course: Option<&'static [Bundled]>,
        cx: &mut Context,
    ) -> Self {
        let mut picker = Self {
            title,
            pick_for,
            course,
            entries: Vec::new(),
            menu: Menu::default(),
            level: 1,
            preview: None,
        };
        picker.resume(cx);
        picker
    }

    fn choice(&self) -> MapChoice {
        MapChoice::whole(self.entries[self.menu.selected].source.clone()).at_level(self.level)
    }

    fn open(&self, cx: &mut Context) -> Result<Next, MapError> {
        Ok(match self.pick_for {
            PickFor::Play => {
                Next::push(Play::on_map(LoadedMap::load(self.choice(), cx.options)?, cx))
            }
            PickFor::Edit => {
                Next::Push(editor::open(Document::open(&self.choice(), &cx.home)?, cx))
            }
        })
    }

    fn levels(&self) -> usize {
        match &self.preview {
            Some((_, Ok((reading, _)))) => reading.levels,
            // A broken level must not hide the ones after it.
            _ => self.level + usize::from(self.level > 1),
        }
    }

    fn draw_preview(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let choice = self.choice();
        self.preview.take_if(|(shown, _)| *shown != choice);
        let read = || choice.read().map(|it| (it.map.tiles(), it)).map(|(tiles, it)| (it, tiles));
        let (reading, tiles) = match &self.preview.get_or_insert_with(|| (choice.clone(), read())).1
        {
            Ok(preview) => preview,
            Err(error) => {
                let is_new = self.entries[self.menu.selected].place == NEW;
                let text =
                    if is_new { "A bare room to start from.".into() } else { error.summary() };
                let inside =
                    canvas.card(area, if is_new { "New map" } else { "Not a map" }, Hue::Warning);
                canvas.prose(inside, &text, Hue::Dim);
                return;
            }
        };
        let (map, theme) = (&reading.map, canvas.theme);
        let name = map.header.name.clone().unwrap_or_else(|| choice.source.name());
        let inside =
            canvas.card(area, fit(&name, area.width.saturating_sub(6)).trim_end(), Hue::Accent);
        let best = if let MapSource::Bundled(map) = choice.source {
            cx.progress.best.get(map.name)
        } else {
            None
        };
        let facts = [
            Some(format!(
                "{}x{}, {}",
                tiles.width(),
                tiles.height(),
                count(map.monsters.len(), "monster")
            )),
            (reading.levels > 1).then(|| format!("level {} of {}", reading.level, reading.levels)),
            map.header.flips.map(|flips| count(flips, "flip")),
            map.header.par.map(|par| format!("par {par}")),
            best.map(|best| format!("your best {best}")),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let mut lines =
            canvas.wrapped(map.header.hint.as_deref().unwrap_or_default(), inside.width, Hue::Text);
        lines.extend(canvas.wrapped(&facts.join(", "), inside.width, Hue::Dim));
        lines.insert(0, Line::default());
        let [picture, words] = cut_foot(inside, lines.len().min(7) as u16);
        let mut camera = Camera::default();
        camera.frame(picture, tiles, Some(map.start));
        camera.draw(canvas, |at| Appearance::of_tile(tiles[at], at, theme));
        canvas.lines(words, lines);
    }
}

impl Screen for Picker {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (body, theme) = (canvas.body(), canvas.theme);
        let body = centred(body, 120, 34);
        let [list, preview] = cut_right(body, body.width.saturating_sub(LIST_WIDTH));
        self.draw_preview(canvas, preview, cx);
        let inside = canvas.card(list, self.title, Hue::Accent);
        self.menu.draw(canvas, inside, self.entries.len(), |index| {
            let Entry { source, place } = &self.entries[index];
            let is_won = matches!(source, MapSource::Bundled(map) if cx.progress.best.contains_key(map.name));
            let tag = if is_won { theme.span("won", Hue::Good) } else { theme.span(*place, Hue::Dim) };
            Line::from(vec![theme.span(fit(&source.name(), LIST_WIDTH - 12) + " ", Hue::Text), tag])
        });
        let deed = if self.pick_for == PickFor::Play { "play" } else { "edit" };
        let level = (self.levels() > 1).then(|| canvas.left_right("level"));
        let rest = [
            canvas.hint(Action::Confirm, deed),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ];
        canvas.hints([canvas.up_down("choose")].into_iter().chain(level).chain(rest));
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let (action, before) = (cx.action(Scope::Menu, input), self.menu.selected);
        let picked = self.menu.handle(input, action, self.entries.len());
        self.level = match action {
            _ if self.menu.selected != before => 1,
            Some(Action::Step(Dir::E)) => self.levels().min(self.level + 1),
            Some(Action::Step(Dir::W)) => (self.level - 1).max(1),
            _ => self.level,
        };
        let Some(Picked(_)) = picked else { return Next::by_default(action) };
        self.open(cx).unwrap_or_else(|error| {
            cx.notices.push(format!("{}: {}.", self.choice().source.name(), error.summary()));
            Next::Stay
        })
    }

    /// Lists the maps afresh, since the editor may have saved one.
    fn resume(&mut self, cx: &mut Context) {
        let entries = |place, sources: Vec<MapSource>| {
            sources.into_iter().map(move |source| Entry { source, place })
        };
        self.entries =
            entries("", self.course.unwrap_or(MAPS).iter().map(MapSource::Bundled).collect())
                .collect();
        if let Some(course) = self.course {
            let unwon = course.iter().position(|map| !cx.progress.best.contains_key(map.name));
            self.menu.selected = unwon.unwrap_or(self.menu.selected);
        } else {
            self.entries.extend(entries("yours", in_folder(&cx.home.maps())));
            self.entries.extend(entries("here", in_folder(Path::new("."))));
        }
        if self.pick_for == PickFor::Edit {
            self.entries.insert(0, Entry { source: Document::fresh(&cx.home).source, place: NEW });
        }
        (self.menu.selected, self.preview) = (self.menu.selected.min(self.entries.len() - 1), None);
    }
}
