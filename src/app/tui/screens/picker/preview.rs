//! The map that is selected in a list: its picture, its facts, and the ways to open it.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use crate::app::session::Pack;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::results::{LevelId, MapId};
use crate::app::tui::context::Context;
use crate::app::tui::screens::{Document, Next, Opening, legend};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Square, Squares, cut_foot, fit};
use crate::grid::Grid;
use crate::map::Tile;
use crate::map::read::{Format, MapError, Reading};
use crate::text::count;

/// Of words under the picture.
const MOST_LINES: usize = 9;

/// The selected map. No other is read, since a folder may hold anything.
pub(super) struct Preview {
    /// With the level that is shown.
    choice: MapChoice,
    pack: Option<Pack>,
    map: Result<(Reading, Grid<Tile>), MapError>,
    /// What its results belong to.
    id: Option<MapId>,
}

impl Preview {
    /// What is in `shown` if it is of this source, and otherwise the source read afresh.
    pub fn kept_in<'a>(
        shown: &'a mut Option<Self>,
        source: &MapSource,
        cx: &Context,
    ) -> &'a mut Self {
        shown.take_if(|it| it.choice.source != *source);
        shown.get_or_insert_with(|| {
            Self::of(MapChoice::whole(source.clone()).recalled(&cx.home), cx)
        })
    }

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

    /// Shows the level that is `steps` on, if the file has it.
    pub fn turn(&mut self, steps: isize, cx: &Context) {
        let level = self.choice.level.unwrap_or(1).saturating_add_signed(steps);
        if self.pack.as_ref().is_some_and(|pack| (1..=pack.levels.len()).contains(&level)) {
            *self = Self::of(self.choice.at_level(level), cx);
        }
    }

    pub fn has_levels(&self) -> bool {
        self.pack.is_some()
    }

    pub fn play(&self, cx: &mut Context) -> Next {
        self.go(legend::play_or_ask(self.choice.clone(), cx), cx)
    }

    pub fn edit(&self, cx: &mut Context) -> Next {
        self.go(Document::open(&self.choice, &cx.home).map(|it| Opening::Editor(it.into())), cx)
    }

    fn go(&self, opening: Result<Opening, MapError>, cx: &mut Context) -> Next {
        match opening {
            Ok(opening) => Next::push(opening),
            Err(error) => {
                cx.notices.push(format!("{}: {}.", self.choice.source.name(), error.summary()));
                Next::Stay
            }
        }
    }

    /// Returns the camera that the map was drawn with.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Camera {
        let mut camera = Camera::default();
        let (reading, tiles) = match &self.map {
            Ok(map) => map,
            Err(error) => {
                let (title, advice) = match error.wants_legend {
                    Some(_) => ("Unknown glyphs", "\nPlay it to say what they mean."),
                    None => ("Not a map", ""),
                };
                let inside = canvas.card(area, title, Hue::Warning);
                canvas.prose(inside, &(error.summary() + advice), Hue::Dim);
                return camera;
            }
        };
        let name = reading.map.header.name.clone().unwrap_or_else(|| self.choice.source.name());
        let inside =
            canvas.card(area, fit(&name, area.width.saturating_sub(6)).trim_end(), Hue::Accent);
        let mut lines = vec![Line::default()];
        for (text, hue) in self.words(reading, cx) {
            lines.extend(canvas.wrapped(&text, inside.width, hue));
        }
        let [picture, words] = cut_foot(inside, lines.len().min(MOST_LINES) as u16);
        camera.frame(picture, tiles, Some(reading.map.start), canvas.zoom);
        Squares::new(&camera, |at| Square::of_tile(tiles[at])).draw_preview(canvas);
        canvas.lines(words, lines);
        camera
    }

    fn words(&self, reading: &Reading, cx: &Context) -> Vec<(String, Hue)> {
        let chapter =
            if let MapSource::Bundled(map) = self.choice.source { map.chapter() } else { None };
        let is_guessed = !reading.guesses.unseen.is_empty();
        let words = [
            chapter.map(|it| (it.heading(), Hue::Accent)),
            reading.map.header.hint.clone().map(|hint| (hint, Hue::Text)),
            is_guessed.then(|| ("Its glyphs are guessed.".into(), Hue::Warning)),
            Some((self.facts(reading, cx), Hue::Dim)),
        ];
        words.into_iter().flatten().collect()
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
