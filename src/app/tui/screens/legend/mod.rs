//! The legend screen, which shows what the glyphs of a file are taken to mean, and lets that be mended.

mod answers;
mod view;

use crokey::key;
use ratatui::layout::Position;

use super::editor::typed_tile;
use super::play::Play;
use super::{Next, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::session::LoadedMap;
use crate::app::store::maps::MapChoice;
use crate::app::store::{edited_file, files};
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Menu};
use crate::content::{Kind, Terrain};
use crate::grid::Dir;
use crate::map::read::{Basis, Format, Glyph, Level, MapError, MapFile};
use crate::map::{Legend, Tile};
use crate::text::{capitalised, cycled};
use answers::Answers;
use view::Palette;

/// The meanings that are shown, and that the arrows come to first.
const LIKELIEST: [Tile; 10] = [
    Tile::FLOOR,
    Tile::WALL,
    Tile::monster(Kind::Mastiff),
    Tile::Ground(Terrain::Loot),
    Tile::Player,
    Tile::Ground(Terrain::Exit),
    Tile::Ground(Terrain::Water),
    Tile::Ground(Terrain::Grass),
    Tile::Ground(Terrain::Door),
    Tile::Ground(Terrain::Snare),
];

pub(crate) struct LegendScreen {
    choice: MapChoice,
    /// With the answers so far as its legend.
    file: MapFile,
    /// The level that is shown, from 1, as the answers so far have it.
    number: usize,
    level: Level,
    answers: Answers,
    /// The glyphs as they are listed. The order is fixed, so that an answer moves no row.
    rows: Vec<String>,
    /// Whole readings that differ from each other. The first is empty, and so changes nothing.
    readings: Vec<Legend>,
    /// What the map would be like to play.
    verdict: (String, Hue),
    /// What the last key did, where the map does not show it.
    remark: Option<(String, Hue)>,
    menu: Menu,
    palette: Palette,
    camera: Camera,
    /// Whether it lies over a game on the same map, which the new one then replaces.
    is_over_game: bool,
}

/// A game on the map; or this screen first, if the map has a guess that the player has not seen.
pub(super) fn play_or_ask(choice: MapChoice, cx: &Context) -> Result<Box<dyn Screen>, MapError> {
    let loaded = LoadedMap::load(choice.clone(), cx.options);
    Ok(match LegendScreen::if_needed(choice, &loaded)? {
        Some(screen) => Box::new(screen),
        None => Box::new(Play::on_map(loaded?, cx)),
    })
}

/// From a game, to change how its map was read.
pub(super) fn reconsider(map: &LoadedMap) -> Result<Next, String> {
    let choice = map.choice().filter(|it| it.source.path().is_some());
    let choice = choice.ok_or("only a map from a file has a legend to change")?;
    let screen =
        LegendScreen::new(choice.clone(), choice.level.unwrap_or(1)).map_err(|it| it.summary())?;
    Ok(Next::push(LegendScreen { is_over_game: true, ..screen }))
}

/// In place of a game whose map has gained a guess: by an edit, or as the next of its pack.
pub(super) fn ask_about(map: &LoadedMap) -> Option<Next> {
    let choice = map.choice().filter(|_| map.has_unseen_guess)?;
    Some(Next::Replace(Box::new(LegendScreen::new(choice.clone(), choice.level?).ok()?)))
}

/// In place of a game, the same with each letter's case for its stance.
pub(super) fn play_by_case(map: &LoadedMap, cx: &Context) -> Option<Next> {
    let (choice, by_case) = map.choice().zip(map.by_case.as_ref())?;
    let mut file = choice.load().ok()?;
    let mut legend = file.legend().clone();
    legend.overlay(by_case);
    file.set_legend(legend);
    play_answered(choice, &file, cx).ok().map(Next::Replace)
}

/// A game under the legend that `file` has. The answers are kept only if they can be played.
fn play_answered(
    choice: &MapChoice,
    file: &MapFile,
    cx: &Context,
) -> Result<Box<dyn Screen>, MapError> {
    let map = LoadedMap::load(choice.answered(file.legend().clone()), cx.options)?;
    choice.remember(file, &cx.home, &cx.writer);
    Ok(Box::new(Play::on_map(map, cx)))
}

impl LegendScreen {
    /// The screen, if the map was guessed at, or failed to load in a way that a legend could mend.
    pub fn if_needed(
        choice: MapChoice,
        loaded: &Result<LoadedMap, MapError>,
    ) -> Result<Option<Self>, MapError> {
        let level = match loaded {
            Ok(map) => map.choice().and_then(|it| it.level).filter(|_| map.has_unseen_guess),
            Err(error) => error.wants_legend,
        };
        level.map(|level| Self::new(choice, level)).transpose()
    }

    fn new(choice: MapChoice, number: usize) -> Result<Self, MapError> {
        let file = choice.load()?;
        let level = file.levels()?.level(number)?;
        let mut readings = level.readings();
        readings.retain(|it| present(&level).any(|glyph| it.get(&glyph.text) != Some(glyph.tile)));
        readings.dedup();
        readings.insert(0, Legend::default());
        Ok(Self {
            answers: Answers::new(file.legend().clone()),
            rows: by_doubt(&level),
            verdict: view::verdict(&level.draft),
            remark: None,
            menu: Menu::default(),
            palette: Palette::default(),
            camera: Camera::default(),
            is_over_game: false,
            choice,
            file,
            number,
            level,
            readings,
        })
    }

    /// The index of the glyph in a row.
    fn id_in(&self, row: usize) -> usize {
        self.level.glyphs.iter().position(|it| it.text == self.rows[row]).unwrap_or(0)
    }

    fn selected(&self) -> &Glyph {
        &self.level.glyphs[self.id_in(self.menu.selected)]
    }

    fn choose(&mut self, tile: Tile) {
        let glyph = self.selected();
        if tile == Tile::Player && glyph.count > 1 {
            let why = format!("There are {} of this glyph, and a map has one player.", glyph.count);
            self.remark = Some((why, Hue::Warning));
            return;
        }
        self.answers.choose(&self.rows[self.menu.selected], tile);
        self.read_again();
    }

    fn cycle(&mut self, steps: isize) {
        let Glyph { tile, count, .. } = *self.selected();
        let rest = Tile::all().filter(|it| !LIKELIEST.contains(it));
        let mut meanings: Vec<_> = LIKELIEST.into_iter().chain(rest).collect();
        meanings.retain(|&it| it != Tile::Player || count == 1);
        self.choose(cycled(&meanings, |it| it.name() == tile.name(), steps));
    }

    fn next_reading(&mut self) {
        let current = self.readings.iter().position(|it| *it == self.answers.reading);
        let next = current.map_or(0, |index| (index + 1) % self.readings.len());
        self.answers.reading = self.readings[next].clone();
        self.remark =
            Some((format!("Reading {} of {}.", next + 1, self.readings.len()), Hue::Text));
        self.read_again();
    }

    fn own_letters(&mut self) {
        let file = self.file.in_format(Format::Typed);
        match file.levels().and_then(|levels| levels.level(self.number)) {
            Ok(typed) => {
                self.answers.reading =
                    present(&typed).map(|it| (it.text.clone(), it.tile)).collect();
                self.remark =
                    Some(("Each glyph means what it does in Quarry's own maps.".into(), Hue::Text));
                self.read_again();
            }
            Err(error) => self.complain(&error),
        }
    }

    fn read_again(&mut self) {
        self.file.set_legend(self.answers.legend(|glyph| self.rows.iter().any(|it| it == glyph)));
        match self.file.levels().and_then(|levels| levels.level(self.number)) {
            Ok(level) => {
                // Under a header, a legend may turn a line of text into a row.
                if present(&level).count() != self.rows.len() {
                    self.rows = by_doubt(&level);
                    self.menu.selected = 0;
                }
                self.verdict = view::verdict(&level.draft);
                self.level = level;
            }
            Err(error) => self.complain(&error),
        }
    }

    fn complain(&mut self, error: &MapError) {
        self.remark = Some((capitalised(&error.summary()) + ".", Hue::Chase));
    }

    /// The answers, and every guess that has been shown and left as it was.
    fn accepted(&self) -> Legend {
        let mut legend = self.file.legend().clone();
        legend.overlay(&self.level.guesses.unseen);
        for glyph in self.level.unknown() {
            legend.define(&*glyph.text, glyph.tile);
        }
        legend
    }

    fn write_out(&mut self) {
        let mut file = self.file.clone();
        file.set_legend(self.accepted());
        let Some(path) = self.choice.source.path() else { return };
        self.remark = Some(match edited_file::write_own_copy(&file, path) {
            Ok(copy) => {
                (format!("Written as {}, a map of Quarry's own.", files::shown(&copy)), Hue::Good)
            }
            Err(error) => (format!("Cannot write a copy: {error}."), Hue::Chase),
        });
    }

    fn play(&mut self, cx: &Context) -> Next {
        let mut file = self.file.clone();
        file.set_legend(self.accepted());
        match play_answered(&self.choice.at_level(self.number), &file, cx) {
            Ok(game) if self.is_over_game => Next::ReplaceTwo(game),
            Ok(game) => Next::Replace(game),
            Err(error) => {
                self.complain(&error);
                Next::Stay
            }
        }
    }

    fn respond(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        // A row that followed the pointer would change on the way to the palette.
        if !matches!(input, Input::Mouse(Gesture::Hover, _)) {
            self.menu.handle(input, action, self.rows.len());
        }
        match (input, action) {
            (&Input::Mouse(Gesture::Click, point), _) => self.click(point),
            (_, Some(Action::Confirm)) => return self.play(cx),
            (_, Some(Action::Step(Dir::E))) => self.cycle(1),
            (_, Some(Action::Step(Dir::W))) => self.cycle(-1),
            (_, Some(Action::MenuUp | Action::MenuDown)) => {}
            (_, Some(Action::Help)) => return view::help(),
            (Input::Key(key!(delete)), _) => {
                self.answers.take_back(&self.rows[self.menu.selected]);
                self.read_again();
            }
            _ => match input.key().and_then(typed_tile) {
                Some(tile) => self.choose(tile),
                None => {
                    cx.follow_zoom(action, &self.camera);
                    return Next::by_default(action);
                }
            },
        }
        Next::Stay
    }

    fn click(&mut self, point: Position) {
        if let Some(tile) = self.palette.tile_at(point) {
            self.choose(tile);
        } else if let Some(&id) = self.camera.tile_at(point).and_then(|at| self.level.cells.get(at))
        {
            let glyph = &self.level.glyphs[usize::from(id)].text;
            self.menu.selected = self.rows.iter().position(|it| it == glyph).unwrap_or(0);
        }
    }
}

fn present(level: &Level) -> impl Iterator<Item = &Glyph> {
    level.glyphs.iter().filter(|it| it.count > 0)
}

/// The doubtful glyphs first. Among the rest, a rare one is likelier to be wrong than a common one.
fn by_doubt(level: &Level) -> Vec<String> {
    let mut glyphs: Vec<_> = present(level).collect();
    glyphs.sort_by_key(|it| {
        (it.basis != Basis::Doubt, it.basis >= Basis::Rule, it.tile == Tile::Player, it.count)
    });
    glyphs.into_iter().map(|it| it.text.clone()).collect()
}

impl Screen for LegendScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.show(canvas);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.is_press() {
            self.remark = None;
        }
        match cx.action(Scope::Legend, input) {
            Some(Action::NextReading) => self.next_reading(),
            Some(Action::OwnLetters) => self.own_letters(),
            Some(Action::WriteOut) => self.write_out(),
            _ => return self.respond(input, cx),
        }
        Next::Stay
    }
}
