//! The legend screen, on which the player says what the glyphs of a file mean.

mod view;

use crokey::key;

use super::editor::{judge, typed_tile};
use super::play::Play;
use super::{Next, Screen};
use crate::bestiary::Kind;
use crate::grid::Dir;
use crate::map::read::{Level, MapError, MapFile};
use crate::map::{Legend, Terrain, Tile};
use crate::session::LoadedMap;
use crate::store::bindings::{Action, Scope};
use crate::store::maps::MapChoice;
use crate::text::{capitalised, cycled};
use crate::tui::context::Context;
use crate::tui::input::{Gesture, Input};
use crate::tui::theme::Hue;
use crate::tui::widgets::{Camera, Canvas, Menu};

/// The meanings that the arrows come to first.
const LIKELIEST: [Tile; 6] = [
    Tile::FLOOR,
    Tile::WALL,
    Tile::Player,
    Tile::Ground(Terrain::Exit),
    Tile::Ground(Terrain::Loot),
    Tile::monster(Kind::Mastiff),
];

pub(crate) struct LegendScreen {
    choice: MapChoice,
    /// With the answer so far as its legend.
    file: MapFile,
    /// The level that is shown, from 1, as the answer so far has it.
    number: usize,
    level: Level,
    verdict: (String, Hue),
    menu: Menu,
    camera: Camera,
    /// Whether it lies over a game on the same map, which the new one then replaces.
    is_over_game: bool,
}

/// A game on the map; or this screen first, if some glyph has no meaning.
pub(super) fn play_or_ask(choice: MapChoice, cx: &Context) -> Result<Box<dyn Screen>, MapError> {
    match LoadedMap::load(choice.clone(), cx.options) {
        Ok(map) => Ok(Box::new(Play::on_map(map, cx))),
        Err(error) => Ok(Box::new(LegendScreen::to_mend(choice, error)?)),
    }
}

/// From a game, to change how its map was read.
pub(super) fn reconsider(map: &LoadedMap) -> Result<Next, String> {
    let choice = map.choice().filter(|it| it.source.path().is_some());
    let choice = choice.ok_or("only a map from a file has a legend to change")?;
    let screen =
        LegendScreen::new(choice.clone(), choice.level.unwrap_or(1)).map_err(|it| it.summary())?;
    Ok(Next::push(LegendScreen { is_over_game: true, ..screen }))
}

impl LegendScreen {
    /// Gives the error back if no legend could mend it.
    pub fn to_mend(choice: MapChoice, error: MapError) -> Result<Self, MapError> {
        let level = error.wants_legend.ok_or(error)?;
        Self::new(choice, level)
    }

    fn new(choice: MapChoice, number: usize) -> Result<Self, MapError> {
        let file = choice.load()?;
        let level = file.levels()?.level(number)?;
        let menu =
            Menu::at(listed(&level).position(|id| level.glyphs[id].meaning.is_none()).unwrap_or(0));
        let (verdict, camera) = (judge(&level.draft), Camera::default());
        Ok(Self { choice, file, number, level, verdict, menu, camera, is_over_game: false })
    }

    /// The index of the selected glyph.
    fn selected(&self) -> usize {
        listed(&self.level).nth(self.menu.selected).unwrap_or(0)
    }

    /// Gives the selected glyph a meaning, or with `None` the one that the reader would give it.
    fn answer(&mut self, meaning: Option<Tile>) {
        let (symbol, before) =
            (self.level.glyphs[self.selected()].text.clone(), self.file.legend().clone());
        let mut legend = before.clone();
        match meaning {
            Some(tile) => legend.define(&*symbol, tile),
            None => legend.forget(&symbol),
        }
        self.file.set_legend(legend);
        match self.file.levels().and_then(|levels| levels.level(self.number)) {
            Ok(level) => {
                // A legend may turn a line of text into a row, and so bring in more glyphs.
                self.menu.selected =
                    listed(&level).position(|id| level.glyphs[id].text == symbol).unwrap_or(0);
                (self.verdict, self.level) = (judge(&level.draft), level);
            }
            Err(error) => {
                self.file.set_legend(before);
                self.complain(&error);
            }
        }
    }

    fn cycle(&mut self, steps: isize) {
        let rest = Tile::all().filter(|tile| !LIKELIEST.contains(tile));
        let meanings: Vec<_> = LIKELIEST.into_iter().chain(rest).collect();
        let meaning = self.level.glyphs[self.selected()].meaning;
        let next = cycled(&meanings, |it| Some(it.name()) == meaning.map(Tile::name), steps);
        self.answer(Some(next));
    }

    fn complain(&mut self, error: &MapError) {
        self.verdict = (capitalised(&error.summary()) + ".", Hue::Chase);
    }

    /// Takes the map as it is drawn, with floor for each glyph that is still unanswered.
    fn play(&mut self, cx: &Context) -> Next {
        let mut legend = self.file.legend().clone();
        let unanswered = self.level.glyphs.iter().filter(|glyph| glyph.meaning.is_none());
        unanswered.for_each(|glyph| legend.define(&*glyph.text, Tile::FLOOR));
        let mut choice = MapChoice { legend: Legend::default(), ..self.choice.clone() };
        choice.record.legend = legend.clone();
        // Another level of the file may have more to ask.
        let screen = match play_or_ask(choice.clone(), cx) {
            Ok(screen) => screen,
            Err(error) => {
                self.complain(&error);
                return Next::Stay;
            }
        };
        choice.change_record(&cx.home, &cx.writer, move |record| record.legend = legend.clone());
        if self.is_over_game { Next::ReplaceTwo(screen) } else { Next::Replace(screen) }
    }
}

/// The glyphs that the map has, as indices.
fn listed(level: &Level) -> impl Iterator<Item = usize> {
    (0..level.glyphs.len()).filter(|&id| level.glyphs[id].count > 0)
}

impl Screen for LegendScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.show(canvas);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        let picked = self.menu.handle(input, action, listed(&self.level).count());
        match (input, action) {
            (Input::Mouse(Gesture::Click, _), _) if picked.is_some() => self.cycle(1),
            (Input::Mouse(Gesture::Click, point), _) => {
                let id = self.camera.tile_at(*point).and_then(|at| self.level.cells.get(at));
                let row = listed(&self.level).position(|it| Some(it) == id.map(|&id| id.into()));
                self.menu.selected = row.unwrap_or(self.menu.selected);
            }
            (_, Some(Action::Confirm)) => return self.play(cx),
            (_, Some(Action::Step(Dir::E))) => self.cycle(1),
            (_, Some(Action::Step(Dir::W))) => self.cycle(-1),
            (_, Some(Action::MenuUp | Action::MenuDown)) => {}
            (_, Some(Action::Help)) => return view::help(),
            (Input::Key(key!(delete)), _) => self.answer(None),
            _ => match input.key().and_then(typed_tile) {
                Some(tile) => self.answer(Some(tile)),
                None => {
                    cx.follow_zoom(action, &self.camera);
                    return Next::by_default(action);
                }
            },
        }
        Next::Stay
    }
}
