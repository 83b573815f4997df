//! Choosing a map, with a preview of each.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::editor::Document;
use super::{Next, Opening, Screen, legend};
use crate::app::input::bindings::{Action, Scope};
use crate::app::session::Pack;
use crate::app::store::maps::{MapChoice, MapSource, in_folder};
use crate::app::store::results::{LevelId, MapId, Standing};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::{
    Camera, Canvas, Menu, Picked, Square, Squares, centred, cut_foot, cut_right, fit,
};
use crate::grid::{Dir, Grid};
use crate::map::Tile;
use crate::map::bundled::{Bundled, MAPS};
use crate::map::read::{Format, MapError, Reading};
use crate::text::count;

const LIST_WIDTH: u16 = 31;
/// The place of the map that is yet to be made.
const NEW: &str = "new";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PickFor {
    Play,
    Edit,
}

struct Listing {
    source: MapSource,
    /// Where it is kept.
    place: &'static str,
}

/// The selected map. No other is read, since a folder may hold anything.
struct Preview {
    /// With the level that is shown.
    choice: MapChoice,
    pack: Option<Pack>,
    map: Result<(Reading, Grid<Tile>), MapError>,
    /// What its results belong to.
    id: Option<MapId>,
}

impl Preview {
    fn of(mut choice: MapChoice, cx: &Context) -> Self {
        let mut pack = None;
        let reading = choice.load().and_then(|file| {
            let levels = file.levels()?;
            pack = Pack::of(&levels, &choice.source.name());
            let file = choice.source.fingerprint();
            let left = pack.as_ref().map(|pack| pack.opening(file.as_deref(), &cx.results()));
            levels.read(*choice.level.get_or_insert(left.unwrap_or(1)))
        });
        let id = match (&choice.source, &reading) {
            (MapSource::Bundled(map), _) => Some(MapId::named(map.name)),
            (_, Ok(reading)) => Some(MapId::Content(LevelId::of(&reading.map))),
            (_, Err(_)) => None,
        };
        let map = reading.map(|reading| {
            let tiles = reading.map.tiles();
            (reading, tiles)
        });
        Self { choice, pack, map, id }
    }

    /// The one that is `steps` levels on, if the file has it.
    fn turned(&self, steps: isize, cx: &Context) -> Option<Self> {
        let level = self.choice.level?.saturating_add_signed(steps);
        let levels = self.pack.as_ref()?.levels.len();
        (1..=levels).contains(&level).then(|| Self::of(self.choice.at_level(level), cx))
    }

    fn facts(&self, reading: &Reading, cx: &Context) -> String {
        let Reading { map, format, level, levels, .. } = reading;
        let results = cx.results();
        let best = self.id.as_ref().and_then(|id| results.best(id));
        let facts = [
            (*format != Format::Typed).then(|| format.in_words().into()),
            Some(format!("{}x{}", map.terrain.width(), map.terrain.height())),
            Some(count(map.monsters.len(), "monster")),
            map.header.flips.map(|flips| count(flips, "flip")),
            map.header.par.map(|par| format!("par {par}")),
            best.map(|best| format!("your best {best}")),
        ];
        let pack = self.pack.as_ref().map(|pack| {
            format!("{}: level {level} of {levels}, {} won\n", pack.credit(), pack.wins(&results))
        });
        pack.unwrap_or_default() + &facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

pub(super) struct Picker {
    title: &'static str,
    pick_for: PickFor,
    /// Lessons or puzzles. Without them, every other map is listed.
    course: Option<&'static [Bundled]>,
    listings: Vec<Listing>,
    menu: Menu,
    preview: Option<Preview>,
    /// The selection moves on to it when it changes.
    first_unwon: Option<usize>,
    camera: Camera,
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
            listings: Vec::new(),
            menu: Menu::default(),
            preview: None,
            first_unwon: None,
            camera: Camera::default(),
        };
        picker.resume(cx);
        picker
    }

    fn preview(&mut self, cx: &Context) -> &mut Preview {
        let source = &self.listings[self.menu.selected].source;
        self.preview.take_if(|shown| shown.choice.source != *source);
        let read = || Preview::of(MapChoice::whole(source.clone()).recalled(&cx.home), cx);
        self.preview.get_or_insert_with(read)
    }

    fn open(&self, choice: MapChoice, cx: &Context) -> Result<Next, MapError> {
        Ok(Next::push(match self.pick_for {
            PickFor::Play => legend::play_or_ask(choice, cx)?,
            PickFor::Edit => Opening::Editor(Document::open(&choice, &cx.home)?.into()),
        }))
    }

    fn draw_preview(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let is_new = self.listings[self.menu.selected].place == NEW;
        let preview = &*self.preview(cx);
        let (reading, tiles) = match &preview.map {
            Ok(map) => map,
            Err(error) => {
                let (title, text) = match error.wants_legend {
                    _ if is_new => ("New map", "A bare room to start from.".into()),
                    Some(_) => (
                        "Unknown glyphs",
                        format!("{}\nPlay it to say what they mean.", error.summary()),
                    ),
                    None => ("Not a map", error.summary()),
                };
                let inside = canvas.card(area, title, Hue::Warning);
                canvas.prose(inside, &text, Hue::Dim);
                return;
            }
        };
        let map = &reading.map;
        let name = map.header.name.clone().unwrap_or_else(|| preview.choice.source.name());
        let inside =
            canvas.card(area, fit(&name, area.width.saturating_sub(6)).trim_end(), Hue::Accent);
        let mut lines =
            canvas.wrapped(map.header.hint.as_deref().unwrap_or_default(), inside.width, Hue::Text);
        if !reading.guesses.unseen.is_empty() {
            lines.extend(canvas.wrapped("Its glyphs are guessed.", inside.width, Hue::Warning));
        }
        lines.extend(canvas.wrapped(&preview.facts(reading, cx), inside.width, Hue::Dim));
        let chapter =
            if let MapSource::Bundled(map) = preview.choice.source { map.chapter() } else { None };
        lines.splice(
            ..0,
            chapter.iter().flat_map(|it| canvas.wrapped(&it.heading(), inside.width, Hue::Accent)),
        );
        lines.insert(0, Line::default());
        let [picture, words] = cut_foot(inside, lines.len().min(9) as u16);
        let mut camera = Camera::default();
        camera.frame(picture, tiles, Some(map.start), canvas.zoom);
        Squares::new(&camera, |at| Square::of_tile(tiles[at])).draw_preview(canvas);
        self.camera = camera;
        canvas.lines(words, lines);
    }
}

pub(super) fn standing_tag(standing: Option<Standing>, theme: Theme) -> Span<'static> {
    match standing {
        Some(Standing::AtPar) => theme.strong("at par", Hue::Loot),
        Some(Standing::Won) => theme.span("won", Hue::Good),
        Some(Standing::WithClues) => theme.span("clues", Hue::Accent),
        None => Span::default(),
    }
}

impl Screen for Picker {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let body = canvas.body();
        let theme = canvas.theme;
        let body = centred(body, 176, 54);
        let [list, preview] = cut_right(body, body.width.saturating_sub(LIST_WIDTH));
        self.draw_preview(canvas, preview, cx);
        let inside = canvas.card(list, self.title, Hue::Accent);
        self.menu.draw(canvas, inside, self.listings.len(), |index| {
            let Listing { source, place } = &self.listings[index];
            let (standing, number) = match source {
                MapSource::Bundled(map) => (
                    cx.results().standing(&MapId::named(map.name), map.par()),
                    map.chapter().map(|it| it.number()),
                ),
                _ => (None, None),
            };
            let tag = if standing.is_some() {
                standing_tag(standing, theme)
            } else {
                theme.span(*place, Hue::Dim)
            };
            let name = number.map_or(source.name(), |number| format!("{number} {}", source.name()));
            Line::from(vec![theme.span(fit(&name, LIST_WIDTH - 13) + " ", Hue::Text), tag])
        });
        let deed = if self.pick_for == PickFor::Play { "play" } else { "edit" };
        let level = self.preview(cx).pack.is_some().then(|| canvas.left_right("level"));
        let rest = [
            canvas.hint(Action::Confirm, deed),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ];
        canvas.hints([canvas.up_down("choose")].into_iter().chain(level).chain(rest));
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        cx.follow_zoom(action, &self.camera);
        let picked = self.menu.handle(input, action, self.listings.len());
        if let Some(Action::Step(dir @ (Dir::E | Dir::W))) = action {
            let turned = self.preview(cx).turned(if dir == Dir::E { 1 } else { -1 }, cx);
            self.preview = turned.or(self.preview.take());
        }
        let Some(Picked(_)) = picked else { return Next::by_default(action) };
        let choice = self.preview(cx).choice.clone();
        let name = choice.source.name();
        self.open(choice, cx).unwrap_or_else(|error| {
            cx.notices.push(format!("{name}: {}.", error.summary()));
            Next::Stay
        })
    }

    /// Lists the maps afresh, since the editor may have saved one.
    fn resume(&mut self, cx: &mut Context) {
        cx.records.refresh();
        let listings = |place, sources: Vec<MapSource>| {
            sources.into_iter().map(move |source| Listing { source, place })
        };
        self.listings =
            listings("", self.course.unwrap_or(MAPS).iter().map(MapSource::Bundled).collect())
                .collect();
        if let Some(course) = self.course {
            let unwon = course.iter().position(|map| !cx.results().is_won(&MapId::named(map.name)));
            if std::mem::replace(&mut self.first_unwon, unwon) != unwon {
                self.menu.selected = unwon.unwrap_or(self.menu.selected);
            }
        } else {
            self.listings.extend(listings("yours", in_folder(&cx.home.maps())));
            self.listings.extend(listings("here", in_folder(Path::new("."))));
        }
        if self.pick_for == PickFor::Edit {
            self.listings
                .insert(0, Listing { source: Document::fresh(&cx.home).source, place: NEW });
        }
        self.menu.selected = self.menu.selected.min(self.listings.len() - 1);
        self.preview = None;
    }
}
