//! The screens, driven as a player would drive them, on a clock of their own.

mod answers;
mod disks;
mod echoes;
mod editor;
mod hunts;
mod legend;
mod lessons;
mod lists;
mod looks;
mod menus;
mod packs;
mod pictures;
mod places;
mod plain;
mod play;
mod records;
mod results;
mod saving;
mod study;
mod zoom;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use tempfile::TempDir;

use super::input::{Gesture, Input};
use super::theme::Colours;
use super::{App, Context, Document, GuessedMap, HuntWish, Opening};
use crate::app::input::keys;
use crate::app::session::LoadedMap;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::replay::Replay;
use crate::app::store::save::Saved;
use crate::app::store::zoom::Zoom;
use crate::app::store::{Home, replay};
use crate::game::hunt::{Hunter, Terms};
use crate::game::{Options, State};

const YARD: &str = "\
name: Yard

###########
#@..#...m.#
#.$.#.~~..#
#......e.>#
###########
";

struct Rig {
    app: App,
    now: Instant,
    size: (u16, u16),
    folder: TempDir,
}

impl Rig {
    fn in_folder(
        folder: TempDir,
        options: Options,
        opening: impl FnOnce(&Home) -> Opening,
    ) -> Self {
        let home = Home::at(folder.path().into());
        let opening = opening(&home);
        let luck = rand::SeedableRng::seed_from_u64(1);
        let app = App::new(
            Context {
                luck,
                budget: 4000,
                zoom: Some(Zoom::One),
                ..Context::new(home, options, Colours::Indexed.into())
            },
            opening,
        );
        let mut rig = Self { now: app.cx.now, app, size: (80, 24), folder };
        rig.wait(0);
        rig
    }

    fn with_files(files: &[(&str, &str)], opening: impl FnOnce(&Home) -> Opening) -> Self {
        Self::in_folder(folder_with(files), Options::default(), opening)
    }

    fn opening(opening: Opening) -> Self {
        Self::with_files(&[], |_| opening)
    }

    /// A saved hunt that goes on from `state`.
    fn resuming(state: &State, settings: &str) -> Self {
        let save = Saved { state: state.clone(), log: Vec::new(), replay: "test".into() }.encode();
        let files = [("save.json", str::from_utf8(&save).unwrap()), ("settings.toml", settings)];
        Self::with_files(&files, |_| Opening::Hunt(HuntWish::Resume))
    }

    /// The title, once the lessons have been skipped.
    fn title() -> Self {
        let mut rig = Self::opening(Opening::Title);
        rig.press("s");
        rig
    }

    fn on_bundled(name: &str) -> Self {
        Self::opening(bundled(name))
    }

    fn on_map(text: &str) -> Self {
        Self::on_map_with(text, "")
    }

    fn on_map_with(text: &str, settings: &str) -> Self {
        let folder = folder_with(&[("map.txt", text), ("settings.toml", settings)]);
        let options = Options { monsters: Some(0), ..Options::default() };
        let map = LoadedMap::load(choice(folder.path().join("map.txt")), options).unwrap();
        Self::in_folder(folder, options, |_| Opening::Map(Box::new(map)))
    }

    /// Leaves, and starts the program again in the same folder.
    fn restarted(self, opening: impl FnOnce(&Home) -> Opening) -> Self {
        self.app.finish();
        Self::in_folder(self.folder, Options::default(), opening)
    }

    /// The program started again in the same folder, while this one goes on.
    fn second_copy(&self) -> Self {
        self.second_copy_at(|_| Opening::Hunt(HuntWish::Resume))
    }

    fn second_copy_at(&self, opening: impl FnOnce(&Home) -> Opening) -> Self {
        let cx =
            Context::new(self.app.cx.home.clone(), Options::default(), Colours::Indexed.into());
        Self { app: App::new(cx, opening(&self.app.cx.home)), ..Self::opening(Opening::Title) }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Lets time pass, without counting the time that a table takes to solve.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        loop {
            while self.app.take_input(self.now) {}
            self.app.tick(self.now);
            if self.app.is_stale && self.is_solving() {
                self.app.is_stale = true;
                std::thread::sleep(Duration::from_millis(2));
            } else if self.now < end {
                self.now = self
                    .app
                    .alarm()
                    .unwrap_or(end)
                    .max(self.now + Duration::from_millis(1))
                    .min(end);
            } else {
                return self;
            }
        }
    }

    fn is_solving(&mut self) -> bool {
        let text = self.text();
        ["are thinking", "solving...", "Solving..."].iter().any(|it| text.contains(it))
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.keyboard.push(input, self.now);
        self.wait(120)
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.send(typed(key));
        }
        self
    }

    /// Uses the mouse on the tile that is `offset` tiles from the first `glyph` on the screen.
    fn point(&mut self, gesture: Gesture, glyph: char, offset: (i16, i16)) -> &mut Self {
        let (x, y) = self.find(glyph);
        self.send(Input::Mouse(
            gesture,
            Position::new((x + 2 * offset.0) as u16, (y + offset.1) as u16),
        ))
    }

    fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let rows = frame.content.chunks(usize::from(self.size.0).max(1));
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn find(&mut self, glyph: char) -> (i16, i16) {
        let text = self.text();
        let in_row = |(y, row): (_, &str)| Some((row.chars().position(|c| c == glyph)? as i16, y));
        (0..).zip(text.lines()).find_map(in_row).unwrap_or_else(|| panic!("no {glyph} in\n{text}"))
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
        self
    }

    #[track_caller]
    fn hides(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in\n{text}");
        self
    }

    /// Waits for another thread to put something on the screen.
    #[track_caller]
    fn comes_to_show(&mut self, wanted: &str) -> &mut Self {
        self.comes_to_show_in_steps_of(0, wanted)
    }

    #[track_caller]
    fn comes_to_show_in_steps_of(&mut self, milliseconds: u64, wanted: &str) -> &mut Self {
        for _ in 0..10_000 {
            if self.wait(milliseconds).text().contains(wanted) {
                break;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        self.shows(wanted)
    }

    /// Where the words first begin.
    #[track_caller]
    fn place_of(&mut self, words: &str) -> Position {
        let text = self.shows(words).text();
        let (y, row) = (0..).zip(text.lines()).find(|(_, row)| row.contains(words)).unwrap();
        Position::new(row[..row.find(words).unwrap()].chars().count() as u16, y)
    }

    fn click_on(&mut self, words: &str) -> Input {
        Input::Mouse(Gesture::Click, self.place_of(words))
    }
}

fn typed(name: &str) -> Input {
    Input::Key(keys::parse(name).unwrap())
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// As `quarry NAME` opens a file of the rig's folder.
fn playing(name: &'static str) -> impl FnOnce(&Home) -> Opening {
    move |home| {
        let choice = choice(home.settings().with_file_name(name)).recalled(home);
        let loaded = LoadedMap::load(choice.clone(), Options::default());
        match GuessedMap::if_needed(choice, &loaded).unwrap() {
            Some(guessed) => Opening::Legend(Box::new(guessed)),
            None => Opening::Map(Box::new(loaded.unwrap())),
        }
    }
}

/// As `quarry edit NAME` opens a file of the rig's folder.
fn editor(name: &'static str) -> impl FnOnce(&Home) -> Opening {
    move |home| {
        let path = home.settings().with_file_name(name);
        Opening::Editor(Box::new(Document::open(&choice(path), home).unwrap()))
    }
}

fn latest_replay(home: &Home) -> Opening {
    Opening::Replay(Box::new(Replay::open(&replay::list(home)[0]).unwrap()))
}

fn hunting(hunter: Hunter, seed: u64) -> Opening {
    Opening::Hunt(HuntWish::New(Terms { hunter, ..Terms::FIRST }, Some(seed)))
}

fn bundled(name: &str) -> Opening {
    let choice = MapChoice::whole(MapSource::named(name.as_ref()));
    Opening::Map(LoadedMap::load(choice, Options::default()).unwrap().into())
}

fn choice(path: PathBuf) -> MapChoice {
    MapChoice::whole(MapSource::File(path))
}

/// An empty walled room with the player at `start`.
fn room(width: usize, height: usize, start: (usize, usize)) -> String {
    let is_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    let glyph = |x, y| {
        if (x, y) == start {
            '@'
        } else if is_edge(x, y) {
            '#'
        } else {
            '.'
        }
    };
    (0..height).flat_map(|y| (0..width).map(move |x| glyph(x, y)).chain(['\n'])).collect()
}
