//! The screens without a terminal, for `benches/frames.rs`.

use std::io;
use std::time::Instant;

use ratatui_core::backend::Backend;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_crossterm::CrosstermBackend;

use super::input::Input;
use super::terminal::Painter;
use super::theme::Colours;
use super::{App, Context, Opening};
use crate::app::input::keys::Key;
use crate::app::store::Home;
use crate::app::store::zoom::Zoom;
use crate::game::Options;

pub(crate) struct Offscreen {
    app: App,
    painter: Painter,
    /// What ratatui's backend was last sent.
    shown: Buffer,
}

impl Offscreen {
    /// With animation off.
    pub fn new(
        opening: Opening,
        home: Home,
        size: (u16, u16),
        zoom: Zoom,
        has_true_colour: bool,
    ) -> Self {
        let colours = if has_true_colour { Colours::True } else { Colours::Indexed };
        let mut cx = Context::new(home, Options::default(), colours.into());
        cx.zoom = Some(zoom);
        cx.settings.animation = false;
        let area = Rect::new(0, 0, size.0, size.1);
        Self {
            app: App::new(cx, opening),
            painter: Painter::new(area).erasing(true),
            shown: Buffer::empty(area),
        }
    }

    /// Returns once the game waits for the next key.
    pub fn press(&mut self, key: Key) {
        self.app.keyboard.push(Input::Key(key), Instant::now());
        loop {
            while self.app.take_input(Instant::now()) {}
            self.app.tick(Instant::now());
            let Some(alarm) = self.app.alarm() else { return };
            std::thread::sleep(alarm - Instant::now());
        }
    }

    /// Draws a frame, and returns how many bytes it takes.
    pub fn paint(&mut self) -> usize {
        self.painter.paint(|buffer| self.app.draw(buffer)).len()
    }

    /// The same, through ratatui's own backend.
    pub fn paint_by_peer(&mut self) -> io::Result<usize> {
        let mut frame = Buffer::empty(self.shown.area);
        let mut bytes = Vec::new();
        self.app.draw(&mut frame);
        CrosstermBackend::new(&mut bytes).draw(self.shown.diff(&frame).into_iter())?;
        self.shown = frame;
        Ok(bytes.len())
    }
}
