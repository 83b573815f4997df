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
mod terminals;
mod zoom;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::input::{Gesture, Input};
use super::theme::Colours;
use super::{App, Context, Document, GuessedMap, Opening};
use crate::app::input::keys;
use crate::app::session::LoadedMap;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::replay::Replay;
use crate::app::store::zoom::Zoom;
use crate::app::store::{Home, replay};
use crate::game::Options;
use crate::game::hunt::Terms;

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

    fn opening(opening: Opening) -> Self {
        Self::in_folder(folder_with(&[]), Options::default(), |_| opening)
    }

    /// The title, once the lessons have been skipped.
    fn title() -> Self {
        let mut rig = Self::opening(Opening::Title);
        rig.press("s");
        rig
    }

    fn on_bundled(name: &str) -> Self {
        Self::in_folder(folder_with(&[]), Options::default(), |_| bundled(name))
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
        self.second_copy_at(|_| Opening::Hunt(super::HuntWish::Resume))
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
            if self.app.is_stale
                && ["are thinking", "solving...", "Solving..."]
                    .iter()
                    .any(|it| self.text().contains(it))
            {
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
        for _ in 0..10_000 {
            if self.wait(0).text().contains(wanted) {
                break;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        self.shows(wanted)
    }

    /// Waits, and lets that turn be written before the next.
    fn pass(&mut self, turns: u32) -> &mut Self {
        for _ in 0..turns {
            self.press(".").app.cx.writer.flush();
        }
        self
    }

    fn turns_in_the_replay(&self) -> usize {
        let replay = Replay::open(&replay::list(&self.app.cx.home)[0]).unwrap();
        assert!(!replay.is_damaged);
        replay.last()
    }

    /// Sends an input twice, so many milliseconds apart.
    fn twice(&mut self, input: Input, gap: u64) -> &mut Self {
        self.app.keyboard.push(input.clone(), self.now);
        if gap > 0 {
            self.wait(gap);
        }
        self.send(input).wait(1000)
    }

    fn click_on(&mut self, words: &str) -> Input {
        let text = self.text();
        let (y, row) = (0..).zip(text.lines()).find(|(_, row)| row.contains(words)).unwrap();
        let x = row[..row.find(words).unwrap()].chars().count();
        Input::Mouse(Gesture::Click, Position::new(x as u16, y))
    }

    fn saved_rows(&mut self) -> String {
        let text = self.press("s").file("map.txt");
        text.lines().filter(|line| line.starts_with('#')).collect::<Vec<_>>().join(" ")
    }

    /// Starts again on a file of that name, which now has this text.
    fn reopened(self, name: &'static str, text: &str) -> Self {
        std::fs::write(self.path(name), text).unwrap();
        self.restarted(playing(name))
    }

    /// Moves down the list to a glyph.
    fn select(&mut self, glyph: &str) -> &mut Self {
        for _ in 0..20 {
            if self.text().contains(&format!("▸ {glyph} ")) {
                break;
            }
            self.press("down");
        }
        self.shows(&format!("Make {glyph} mean"))
    }
}

fn typed(name: &str) -> Input {
    Input::Key(keys::parse(name).unwrap())
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files.iter() {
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

fn bundled(name: &str) -> Opening {
    let choice = MapChoice::whole(MapSource::named(name.as_ref()));
    Opening::Map(LoadedMap::load(choice, Options::default()).unwrap().into())
}

fn choice(path: PathBuf) -> MapChoice {
    MapChoice::whole(MapSource::File(path))
}

/// An empty walled room with the player at `start`.
fn room(width: usize, height: usize, start: (usize, usize)) -> String {
    let glyph = |x, y| match () {
        () if (x, y) == start => '@',
        () if x == 0 || y == 0 || x == width - 1 || y == height - 1 => '#',
        () => '.',
    };
    (0..height).flat_map(|y| (0..width).map(move |x| glyph(x, y)).chain(['\n'])).collect()
}
