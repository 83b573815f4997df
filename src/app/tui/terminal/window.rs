//! Whether there is a terminal, and how large it is.

use std::io::{self, IsTerminal};

use ratatui_core::layout::Rect;

/// No real window is larger, and a buffer for a false one could take gigabytes.
pub(crate) const LARGEST: (u16, u16) = (1000, 400);

#[derive(Debug, thiserror::Error)]
pub(crate) enum NoTerminal {
    #[error(
        "this needs a terminal, and standard output is not one (`--plain` and `quarry bot` play without)"
    )]
    Redirected,
    #[error(
        "this needs a terminal that can move its cursor, and TERM is dumb (`--plain` plays on any)"
    )]
    Dumb,
    #[cfg(windows)]
    #[error(
        "this needs a console that takes escape codes, such as Windows Terminal (`--plain` plays on any)"
    )]
    OldConsole,
    #[error("cannot use the terminal: {0}")]
    Unusable(#[from] io::Error),
}

pub(in crate::app::tui) fn ensure_usable() -> Result<(), NoTerminal> {
    match std::env::var_os("TERM") {
        _ if !io::stdout().is_terminal() => Err(NoTerminal::Redirected),
        Some(term) if term == "dumb" => Err(NoTerminal::Dumb),
        // To ask is also to turn them on.
        #[cfg(windows)]
        _ if !crossterm::ansi_support::supports_ansi() => Err(NoTerminal::OldConsole),
        _ => Ok(()),
    }
}

/// A serial line or a bare pty has no size, or one of 0.
pub(in crate::app::tui) fn window_area() -> Rect {
    let size = crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = size.unwrap_or((80, 24));
    Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1))
}
