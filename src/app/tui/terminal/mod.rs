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
mod pipe;
mod teller;
mod window;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

pub(super) use painter::Painter;
pub(super) use pipe::converse;
pub(crate) use window::{LARGEST, NoTerminal};
pub(super) use window::{ensure_usable, window_area};

use super::app::App;
use crate::app::input::keys::{REPAINT, SUSPEND};
use events::Happening;
use modes::Modes;
use teller::Teller;

const HEARTBEAT: Duration = Duration::from_millis(250);
/// However much input is pending, a frame is drawn this often.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// The terminal is the game's for as long as this lives.
pub(super) struct Terminal {
    modes: Modes,
    happenings: Receiver<Happening>,
    output: Output,
}

enum Output {
    Frames(Painter),
    Words(Teller),
}

impl Terminal {
    /// Words need only its keys, so they may go to a pipe or a terminal that is dumb.
    pub fn take(is_plain: bool) -> Result<Self, NoTerminal> {
        let output = if is_plain {
            Output::Words(Teller::default())
        } else {
            ensure_usable()?;
            Output::Frames(Painter::new(window_area()))
        };
        let happenings = events::listen()?;
        Ok(Self { modes: Modes::enter(is_plain)?, happenings, output })
    }

    fn show(&mut self, app: &mut App) -> io::Result<()> {
        match &mut self.output {
            Output::Words(teller) => teller.tell(app),
            Output::Frames(painter) => {
                self.modes.capture_mouse(app.cx.settings.mouse)?;
                let mut bytes = painter.paint(|buffer| app.draw(buffer))?;
                painter.rest_cursor(app.cursor, &mut bytes)?;
                let mut out = io::stdout().lock();
                out.write_all(&bytes)?;
                out.flush()
            }
        }
    }

    /// For when the terminal may show anything.
    fn repaint(&mut self, app: &mut App) {
        if let Output::Frames(painter) = &mut self.output {
            *painter = Painter::new(window_area());
        }
        app.is_stale = true;
    }

    pub fn run(&mut self, app: &mut App) -> io::Result<()> {
        let is_plain = matches!(self.output, Output::Words(_));
        let mut is_continued = false;
        loop {
            let start = Instant::now();
            while start.elapsed() < LONGEST_FRAME && app.take_input(Instant::now()) {
                // A frame may be skipped, but the answer to a key may not.
                if is_plain && self.modes.is_taken() {
                    app.tick(Instant::now());
                    self.show(app)?;
                }
            }
            app.tick(Instant::now());
            if app.is_over() || self.modes.are_lost() {
                return Ok(());
            } else if app.is_stale && self.modes.is_taken() {
                self.show(app)?;
            }
            let is_behind = start.elapsed() >= LONGEST_FRAME;
            let wait = app.alarm().map_or(HEARTBEAT, |alarm| alarm - Instant::now());
            let wait = if is_behind { Duration::ZERO } else { wait.min(HEARTBEAT) };
            let first = self.happenings.recv_timeout(wait).ok();
            if !is_plain && !io::stdout().is_terminal() {
                return Ok(());
            }
            let is_quiet = first.is_none();
            for happening in Vec::from_iter(first.into_iter().chain(self.happenings.try_iter())) {
                match happening {
                    Happening::Ended => return Ok(()),
                    Happening::Input(input, _) if input.key() == Some(SUSPEND) => {
                        self.modes.suspend()?
                    }
                    Happening::Input(input, _)
                        if !is_plain
                            && input.key() == Some(REPAINT)
                            && !app.cx.settings.keys.has(REPAINT) => {}
                    Happening::Input(input, at) => {
                        app.keyboard.push(input, at);
                        continue;
                    }
                    Happening::AskedToStop => self.modes.stop()?,
                    Happening::Continued => is_continued = true,
                    Happening::Resized => {}
                }
                self.repaint(app);
            }
            if is_continued && modes::is_in_foreground() {
                is_continued = false;
                self.modes.renew()?;
                self.repaint(app);
            } else if is_continued && is_quiet {
                // It was `bg`. A `kill` continues the game too, but its signal would have come by now.
                is_continued = false;
                self.modes.stop()?;
            }
        }
    }
}
