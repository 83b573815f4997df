//! The loop between the terminal and the app.
//!
//! The usual `ratatui::init` and `event::poll` loop spins for ever once the window is closed, and
//! then aborts on printing to it. So events come by a channel, with a timeout to notice a hang-up.

#[cfg(unix)]
mod decoder;
mod events;
mod modes;
mod painter;
mod pen;
mod window;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

pub(super) use painter::Painter;
pub(crate) use window::{LARGEST, NoTerminal};
pub(super) use window::{ensure_usable, window_area};

use super::app::App;
use crate::app::input::keys::{Key, SUSPEND};
use events::Happening;
use modes::Modes;

const REPAINT: Key = Key::ctrl('l');
const HEARTBEAT: Duration = Duration::from_millis(250);
/// However much input is pending, a frame is drawn this often.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// The terminal is the game's for as long as this lives.
pub(super) struct Terminal {
    modes: Modes,
    happenings: Receiver<Happening>,
    painter: Painter,
}

impl Terminal {
    pub fn take() -> Result<Self, NoTerminal> {
        ensure_usable()?;
        let happenings = events::listen()?;
        Ok(Self { modes: Modes::enter()?, happenings, painter: Painter::new(window_area()) })
    }

    pub fn run(&mut self, app: &mut App) -> io::Result<()> {
        let mut is_continued = false;
        loop {
            let start = Instant::now();
            while start.elapsed() < LONGEST_FRAME && app.take_input(Instant::now()) {}
            app.tick(Instant::now());
            if app.is_over() || self.modes.are_lost() {
                return Ok(());
            } else if app.is_stale && self.modes.is_taken() {
                self.modes.capture_mouse(app.cx.settings.mouse)?;
                let mut out = io::stdout().lock();
                out.write_all(&self.painter.paint(|buffer| app.draw(buffer))?)?;
                out.flush()?;
            }
            let is_behind = start.elapsed() >= LONGEST_FRAME;
            let wait = app.alarm().map_or(HEARTBEAT, |alarm| alarm - Instant::now());
            let wait = if is_behind { Duration::ZERO } else { wait.min(HEARTBEAT) };
            let first = self.happenings.recv_timeout(wait).ok();
            if !io::stdout().is_terminal() {
                return Ok(());
            }
            let is_quiet = first.is_none();
            for happening in first.into_iter().chain(self.happenings.try_iter()) {
                match happening {
                    Happening::Ended => return Ok(()),
                    Happening::Input(input, _) if input.key() == Some(SUSPEND) => {
                        self.modes.suspend()?
                    }
                    Happening::Input(input, _)
                        if input.key() == Some(REPAINT) && !app.cx.settings.keys.has(REPAINT) => {}
                    Happening::Input(input, at) => {
                        app.keyboard.push(input, at);
                        continue;
                    }
                    Happening::AskedToStop => self.modes.stop()?,
                    Happening::Continued => is_continued = true,
                    Happening::Resized => {}
                }
                self.painter = Painter::new(window_area());
                app.is_stale = true;
            }
            if is_continued && modes::is_in_foreground() {
                is_continued = false;
                self.modes.renew()?;
                self.painter = Painter::new(window_area());
                app.is_stale = true;
            } else if is_continued && is_quiet {
                // It was `bg`. A `kill` continues the game too, but its signal would have come by now.
                is_continued = false;
                self.modes.stop()?;
            }
        }
    }
}
