//! Putting the terminal into the game's modes, and back by one function on every way out.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture};
use crossterm::event::{EnableBracketedPaste, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};

/// In application mode the keypad sends codes that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// A panic restores the terminal before it prints. Doing so again would move the cursor back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Modes {
    has_mouse: bool,
}

impl Modes {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut modes = Self { has_mouse: false };
        modes.renew().map(|()| modes)
    }

    pub fn renew(&mut self) -> io::Result<()> {
        // Crossterm does nothing if it believes that raw mode is still on.
        restore();
        self.has_mouse = false;
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, Print(NUMERIC_KEYPAD))?;
        // An old Windows console has no such mode, and is playable without it.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Stops the whole process group, so that a `cargo run` above it stops too.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.renew()
    }

    /// Windows has no job control.
    #[cfg(not(unix))]
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored, as the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        _ = execute!(io::stdout(), DisableMouseCapture);
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), ResetColor, EnableLineWrap, LeaveAlternateScreen, Show);
        _ = terminal::disable_raw_mode();
    }
}
