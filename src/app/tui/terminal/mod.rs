//! The loop between the terminal and the app.
//!
//! The usual `ratatui::init` and `event::poll` loop spins for ever once the window is closed, and
//! then aborts on printing to it. So events come by a channel, with a timeout to notice a hang-up.

mod code;
mod cursor;
#[cfg(unix)]
mod decoder;
mod events;
mod modes;
mod painter;
mod pen;
mod pipe;
mod stroke;
mod teller;
mod window;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

pub(super) use painter::Painter;
pub(super) use pen::Pen;
pub(super) use pipe::converse;
pub(crate) use window::{LARGEST, NoTerminal};
pub(super) use window::{ensure_usable, window_area};

use super::app::App;
use super::input::Input;
use super::theme::Abilities;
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
    /// Whether the process has been continued, and has yet to take the terminal again.
    is_continued: bool,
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
            Output::Frames(fresh_painter())
        };
        let happenings = events::listen()?;
        Ok(Self { modes: Modes::enter(is_plain)?, happenings, output, is_continued: false })
    }

    fn show(&mut self, app: &mut App) -> io::Result<()> {
        match &mut self.output {
            Output::Words(teller) => teller.tell(app),
            Output::Frames(painter) => {
                self.modes.capture_mouse(app.cx.settings.mouse)?;
                let mut bytes = painter.paint(|buffer| app.draw(buffer));
                if let Some(at) = app.cursor {
                    painter.rest_cursor(at, &mut bytes);
                }
                let mut out = io::stdout().lock();
                out.write_all(&bytes)?;
                out.flush()
            }
        }
    }

    /// For when the terminal may show anything.
    fn repaint(&mut self, app: &mut App) {
        if let Output::Frames(painter) = &mut self.output {
            *painter = fresh_painter();
        }
        app.is_stale = true;
    }

    fn is_plain(&self) -> bool {
        matches!(self.output, Output::Words(_))
    }

    /// Until the player leaves, or the terminal goes.
    pub fn run(&mut self, app: &mut App) -> io::Result<()> {
        loop {
            let start = Instant::now();
            while start.elapsed() < LONGEST_FRAME && app.take_input(Instant::now()) {
                // A frame may be skipped, but the answer to a key may not.
                if self.is_plain() && self.modes.is_taken() {
                    app.tick(Instant::now());
                    self.show(app)?;
                }
            }
            app.tick(Instant::now());
            if app.is_over() || self.modes.are_lost() {
                return Ok(());
            }
            if app.is_stale && self.modes.is_taken() {
                self.show(app)?;
            }
            let wait = match app.alarm() {
                _ if start.elapsed() >= LONGEST_FRAME => Duration::ZERO,
                Some(alarm) => HEARTBEAT.min(alarm - Instant::now()),
                None => HEARTBEAT,
            };
            if self.listen(wait, app)?.is_break() {
                return Ok(());
            }
        }
    }

    /// Waits for something to happen, and then deals with all that has.
    fn listen(&mut self, wait: Duration, app: &mut App) -> io::Result<ControlFlow<()>> {
        let first = self.happenings.recv_timeout(wait).ok();
        if !self.is_plain() && !io::stdout().is_terminal() {
            return Ok(ControlFlow::Break(()));
        }
        let is_quiet = first.is_none();
        for happening in Vec::from_iter(first.into_iter().chain(self.happenings.try_iter())) {
            match happening {
                Happening::Ended => return Ok(ControlFlow::Break(())),
                Happening::Input(input, at) => self.pass_on(input, at, app)?,
                Happening::Resized => self.repaint(app),
                Happening::AskedToStop => {
                    self.modes.stop()?;
                    self.repaint(app);
                }
                Happening::Continued => {
                    self.is_continued = true;
                    self.repaint(app);
                }
            }
        }
        if self.is_continued && modes::is_in_foreground() {
            self.is_continued = false;
            self.modes.renew()?;
            self.repaint(app);
        } else if self.is_continued && is_quiet {
            // It was `bg`. A `kill` continues the game too, but its signal would have come by now.
            self.is_continued = false;
            self.modes.stop()?;
        }
        // A Windows console need not report a new size unless the mouse is captured.
        if cfg!(windows) && matches!(&self.output, Output::Frames(it) if it.area() != window_area())
        {
            self.repaint(app);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Gives an input to the app, unless it is meant for the terminal.
    fn pass_on(&mut self, input: Input, at: Instant, app: &mut App) -> io::Result<()> {
        match input.key() {
            Some(SUSPEND) => {
                self.modes.suspend()?;
                self.repaint(app);
            }
            Some(REPAINT) if !self.is_plain() && !app.cx.settings.keys.has(REPAINT) => {
                self.repaint(app)
            }
            _ => app.keyboard.push(input, at),
        }
        Ok(())
    }
}

fn fresh_painter() -> Painter {
    Painter::new(window_area()).erasing(Abilities::of_environment().can_erase)
}
