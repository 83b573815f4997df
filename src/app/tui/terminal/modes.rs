//! Putting the terminal into the game's modes, and back by one function on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture};
use crossterm::event::{EnableBracketedPaste, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};

/// In application mode the keypad sends codes that are not read.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// While the mouse is not captured, most terminals send the wheel as arrow keys, and the player would walk.
const NO_WHEEL_ARROWS: &str = "\x1b[?1007l";
const WHEEL_ARROWS: &str = "\x1b[?1007h";
/// Terminals differ in whether they start so. On Windows the answer would be read as keys.
const ASK_OF_WHEEL_ARROWS: &str = if cfg!(unix) { "\x1b[?1007$p" } else { "" };

/// A panic restores the terminal before it prints. Doing so again would move the cursor back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Under `--plain` only the keys are taken, and no escape code is written.
static IS_PLAIN: AtomicBool = AtomicBool::new(false);

static IS_WHEEL_MUTED: AtomicBool = AtomicBool::new(false);
/// Windows Terminal starts so, and any other terminal says if it did.
static HAD_WHEEL_ARROWS: AtomicBool = AtomicBool::new(cfg!(windows));
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
/// A release build ends at a panic with no unwinding, so the other threads are first given this long.
const TIME_TO_SAVE: std::time::Duration = std::time::Duration::from_secs(2);

pub(super) struct Modes {
    has_mouse: bool,
}

impl Modes {
    pub fn enter(is_plain: bool) -> io::Result<Self> {
        IS_PLAIN.store(is_plain, Ordering::SeqCst);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            HAS_PANICKED.store(true, Ordering::SeqCst);
            restore();
            report(panic);
            if cfg!(panic = "abort") {
                std::thread::sleep(TIME_TO_SAVE);
            }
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
        if IS_PLAIN.load(Ordering::SeqCst) {
            return Ok(());
        }
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, Print(NUMERIC_KEYPAD))?;
        // On Windows crossterm cannot report a paste.
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        Ok(())
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if !wanted && !IS_WHEEL_MUTED.swap(true, Ordering::SeqCst) {
            execute!(io::stdout(), Print(ASK_OF_WHEEL_ARROWS), Print(NO_WHEEL_ARROWS))?;
        }
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Whether a panic on any thread has given the terminal back for good.
    pub fn are_lost(&self) -> bool {
        HAS_PANICKED.load(Ordering::SeqCst)
    }

    /// False from a [`suspend`](Self::suspend) until the game is continued.
    pub fn is_taken(&self) -> bool {
        IS_TAKEN.load(Ordering::SeqCst)
    }

    /// Asks the whole process group to stop, so that a script above the game stops too.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

        restore();
        // With no shell above it, nothing would ever continue it.
        if getsid(None)? == getpgrp() {
            self.renew()
        } else {
            Ok(kill_current_process_group(Signal::TSTP)?)
        }
    }

    /// Windows has no job control.
    #[cfg(not(unix))]
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Gives the terminal back, and stops until the process is continued.
    pub fn stop(&mut self) -> io::Result<()> {
        let was_in_background = !is_in_foreground();
        restore();
        // Restoring from the background has stopped the process already, until now.
        if was_in_background && is_in_foreground() {
            return Ok(());
        }
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        Ok(())
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

#[cfg(unix)]
pub(super) fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).ok().is_none_or(|it| it == rustix::process::getpgrp())
}

#[cfg(not(unix))]
pub(super) fn is_in_foreground() -> bool {
    true
}

/// The terminal has said that the wheel sent arrows, so it will again once the game is left.
#[cfg(unix)]
pub(super) fn note_wheel_arrows() {
    HAD_WHEEL_ARROWS.store(true, Ordering::SeqCst);
}

/// Ends the process from any thread, without waiting for the disk.
pub(super) fn abort(why: &str) -> ! {
    restore();
    _ = writeln!(io::stderr(), "{why}");
    std::process::exit(1)
}

/// Errors are ignored, as the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        if !IS_PLAIN.load(Ordering::SeqCst) {
            restore_screen();
        }
        _ = terminal::disable_raw_mode();
    }
}

fn restore_screen() {
    _ = execute!(io::stdout(), DisableMouseCapture);
    _ = execute!(io::stdout(), DisableBracketedPaste);
    if IS_WHEEL_MUTED.swap(false, Ordering::SeqCst) && HAD_WHEEL_ARROWS.load(Ordering::SeqCst) {
        _ = execute!(io::stdout(), Print(WHEEL_ARROWS));
    }
    _ = execute!(io::stdout(), ResetColor, EnableLineWrap, LeaveAlternateScreen, Show);
}
