//! The stack of screens. It is given inputs and the time, so it runs as well without a terminal.

use std::time::{Duration, Instant};

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};

use super::context::Context;
use super::echo::{Choice, Echoes, View};
use super::export;
use super::input::{Gesture, Input};
use super::keyboard::{Chords, Keyboard};
use super::screens::{self, LeftMap, Next, Opening, Screen, Target};
use super::speech::{Part, Script};
use super::theme::{Colours, Hue, Theme};
use super::widgets::Canvas;
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::{INTERRUPT, Key, REPAINT};
use crate::app::store::files;
use crate::app::store::settings::ThemeName;
use crate::app::store::zoom::Zoom;
use crate::grid::Dir;
use crate::text::printable;

pub(crate) const SMALLEST: (u16, u16) = (30, 10);
/// The window that the screens are laid out in when they are told in words. It cuts no line short,
/// and its height is that of a page.
const UNSEEN_WINDOW: Rect = Rect::new(0, 0, 160, 32);
/// A notice outlasts keys for this long, or a running player would never see it.
const NOTICE_TIME: Duration = Duration::from_secs(3);

pub(super) struct App {
    pub cx: Context,
    pub keyboard: Keyboard,
    /// Empty once the player has left.
    stack: Vec<Box<dyn Screen>>,
    /// A game on a map that was left unfinished.
    parked: Option<(LeftMap, Box<dyn Screen>)>,
    notices: Vec<(String, Instant)>,
    farewell: Vec<String>,
    /// Whether the next frame may differ from the last.
    pub is_stale: bool,
    /// Where the terminal's cursor is to rest, after the last frame.
    pub cursor: Option<Position>,
    /// Of the last frame.
    area: Rect,
    view: View,
    echoes: Echoes,
    script: Script,
}

impl App {
    pub fn new(mut cx: Context, opening: Opening) -> Self {
        let stack = vec![screens::open(opening.into(), &mut cx)];
        Self {
            cx,
            keyboard: Keyboard::default(),
            stack,
            parked: None,
            notices: Vec::new(),
            farewell: Vec::new(),
            is_stale: true,
            cursor: None,
            area: Rect::ZERO,
            view: View::default(),
            echoes: Echoes::default(),
            script: Script::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// Whether words should wait. Some work is begun and collected by drawing, so this draws.
    pub fn is_working(&mut self) -> bool {
        self.take_down(&mut Script::default());
        self.stack.last().is_some_and(|screen| screen.is_working())
    }

    /// Handles one input if one is due, and says whether it did.
    pub fn take_input(&mut self, now: Instant) -> bool {
        let Some(screen) = self.stack.last() else { return false };
        let is_interrupt = |input: &Input| input.key() == Some(INTERRUPT);
        if screen.is_thinking() {
            let leaves =
                |it| is_interrupt(it) || self.cx.action(Scope::Game, it) == Some(Action::Quit);
            if self.keyboard.waiting().any(leaves) {
                self.follow(Next::Quit);
            }
            self.keyboard.refresh_bursts(now);
            return false;
        }
        let window = if screen.takes_chords() { self.chord_window() } else { Duration::ZERO };
        let chords = Chords { window, heading: &|input| arrow_heading(&self.cx, input) };
        let Some((input, at)) = self.keyboard.pop(now, &chords) else { return false };
        // Some terminals send Backspace as Ctrl-H.
        let is_backspace =
            input.key() == Some(Key::ctrl('h')) && !self.cx.settings.keys.has(Key::ctrl('h'));
        let input = if is_backspace { Input::Key(Key::BACKSPACE) } else { input };
        if !self.is_echo(&input, at) {
            self.handle(&input, at);
        }
        true
    }

    fn chord_window(&self) -> Duration {
        Duration::from_millis(self.cx.settings.chord_ms)
    }

    pub fn handle(&mut self, input: &Input, at: Instant) {
        self.cx.now = at;
        if input.is_press() {
            self.notices
                .retain(|&(_, since)| at - since < NOTICE_TIME && input.key() != Some(Key::ESC));
        }
        let next = match input.key().and_then(|key| self.cx.settings.keys.action_everywhere(key)) {
            _ if input.key() == Some(INTERRUPT) => Next::Quit,
            _ if self.cx.is_plain && self.answer_in_words(input) => Next::Stay,
            Some(Action::SaveText) => self.save_frame("txt", export::text),
            Some(Action::SavePicture) => self.save_frame("svg", export::still),
            _ => self.stack.last_mut().map_or(Next::Stay, |it| it.handle(input, &mut self.cx)),
        };
        self.follow(next);
    }

    /// Returns whether the input asks for words. No screen hears of it, so it cancels nothing.
    fn answer_in_words(&mut self, input: &Input) -> bool {
        let Some(key) = input.key() else { return false };
        let keys = &self.cx.settings.keys;
        // A key that has been bound to a move is that move.
        let is_question = self.script.shows_a_game() && keys.action(Scope::Game, key).is_none();
        match keys.action(Scope::Plain, key).filter(|_| is_question) {
            Some(Action::SayAgain) => self.script.repeat_turn(),
            Some(question) => self.script.question = Some(question),
            None if key == REPAINT && !keys.has(key) => self.script.repeat_screen(),
            None => {
                self.script.expect_a_reply();
                return false;
            }
        }
        true
    }

    fn is_echo(&mut self, input: &Input, at: Instant) -> bool {
        let choice = match *input {
            Input::Mouse(Gesture::Click, point) => Choice::Click(point),
            _ if self.cx.action(Scope::Menu, input) == Some(Action::Confirm) => Choice::Enter,
            _ if input.is_press() => {
                self.echoes.forget();
                return false;
            }
            _ => return false,
        };
        // Inputs can come faster than frames, and only a frame shows what is being asked.
        if self.is_stale && !self.cx.is_plain {
            self.draw(&mut Buffer::empty(self.area));
            self.is_stale = true;
        }
        !self.echoes.admit(choice, at, self.view)
    }

    /// Saves the screen as it stands, without any notice that is over it.
    fn save_frame(&mut self, extension: &str, encode: fn(&Buffer) -> String) -> Next {
        let mut frame = Buffer::empty(self.area);
        self.notices.clear();
        self.draw(&mut frame);
        let path = self.cx.home.fresh_picture(extension);
        // It is small, and the notice must not claim a file that could not be written.
        self.cx.notices.push(match files::replace(&path, encode(&frame).as_bytes()) {
            Ok(()) => format!("Saved as {}", files::shown(&path)),
            Err(error) => format!("Cannot write {}: {error}.", files::shown(&path)),
        });
        Next::Stay
    }

    pub fn tick(&mut self, now: Instant) {
        self.cx.now = now;
        if let Some(next) = self.stack.last_mut().and_then(|screen| screen.tick(&mut self.cx)) {
            self.follow(next);
        }
        for notice in self.cx.notices.drain(..).chain(self.cx.writer.troubles()) {
            self.notices.retain(|(shown, _)| *shown != notice);
            self.notices.push((notice, now));
            self.is_stale = true;
        }
    }

    /// When there is next something to do without any input.
    pub fn alarm(&self) -> Option<Instant> {
        let screen = self.stack.last()?;
        let chord = self.chord_window();
        let arrow = self.keyboard.oldest().filter(|_| !screen.is_thinking()).map(|at| at + chord);
        arrow.into_iter().chain(screen.alarm(&self.cx)).min()
    }

    fn follow(&mut self, next: Next) {
        self.is_stale = true;
        if !matches!(next, Next::Stay) {
            self.view.screen += 1;
            self.script.begin_screen();
        }
        match next {
            Next::Stay => {}
            Next::Push(target) => self.open(target, 0),
            Next::Replace(target) => self.open(target, 1),
            Next::ReplaceTwo(target) => self.open(target, 2),
            Next::Quit => self.farewell.extend(self.stack.drain(..).filter_map(|it| it.farewell())),
            Next::Unpark => {
                self.stack.extend(self.parked.take().map(|(_, game)| game));
                self.cx.has_parked_game = false;
            }
            Next::Back => {
                self.close();
                match self.stack.last_mut() {
                    Some(screen) => screen.resume(&mut self.cx),
                    None => self.open(Opening::Title.into(), 0),
                }
            }
        }
    }

    /// In place of so many screens.
    fn open(&mut self, target: Target, replaced: usize) {
        let screen = screens::open(target, &mut self.cx);
        self.stack.truncate(self.stack.len() - replaced);
        self.stack.push(screen);
    }

    fn close(&mut self) {
        let Some(mut screen) = self.stack.pop() else { return };
        let Some(left) = screen.leave() else { return };
        // This game has taken the place of any earlier one on the same map.
        self.parked.take_if(|(old, _)| left.content.is_some() && old.content == left.content);
        if left.is_unfinished {
            self.parked = Some((left, screen));
        }
        self.cx.has_parked_game = self.parked.is_some();
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.is_stale = false;
        self.area = buffer.area;
        let mut canvas =
            Canvas::new(buffer, self.cx.theme(), &self.cx.settings.keys, self.cx.zoom());
        let area = canvas.area();
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let (width, height) = SMALLEST;
            canvas.prose(area, &format!("Too small: Quarry needs {width}x{height}."), Hue::Warning);
        } else if let Some(screen) = self.stack.last_mut() {
            screen.draw(&mut canvas, &self.cx);
            canvas.banner(self.notices.iter().map(|(notice, _)| notice.as_str()));
        }
        self.cursor = canvas.cursor;
        self.view.prompt = canvas.finish();
    }

    /// The lines that tell what is new since they were last asked for.
    pub fn tell(&mut self) -> Vec<String> {
        self.is_stale = false;
        let mut script = std::mem::take(&mut self.script);
        self.take_down(&mut script);
        let lines = script.finish();
        self.script = script;
        lines
    }

    /// Draws a frame that nobody sees.
    fn take_down(&mut self, script: &mut Script) {
        self.area = UNSEEN_WINDOW;
        let Some(screen) = self.stack.last_mut() else { return };
        for (notice, _) in &self.notices {
            script.note(Part::Notice, printable(notice));
        }
        let mut buffer = Buffer::empty(self.area);
        // This theme gives keys by name, and its colours tell a tile from a word.
        let theme = Theme::new(ThemeName::Ascii, Colours::Indexed);
        let mut canvas = Canvas::new(&mut buffer, theme, &self.cx.settings.keys, Zoom::One);
        canvas.script = Some(script);
        screen.draw(&mut canvas, &self.cx);
        self.view.prompt = canvas.finish();
    }

    /// Waits for every write, and returns what the player has not yet been told.
    pub fn finish(mut self) -> Vec<String> {
        self.follow(Next::Quit);
        let failures = self.cx.writer.flush();
        if failures.is_empty() { self.farewell } else { failures }
    }
}

/// The way that an arrow key goes, as it is bound.
fn arrow_heading(cx: &Context, input: &Input) -> Option<Dir> {
    let is_arrow = matches!(input.key(), Some(Key::UP | Key::DOWN | Key::LEFT | Key::RIGHT));
    cx.action(Scope::Game, input)?.step().filter(|dir| is_arrow && !dir.is_diagonal())
}
