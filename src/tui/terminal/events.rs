//! Keys and signals, each read on a thread of its own into one channel.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use crossterm::event::{self, Event};

use crate::tui::input::Input;

pub(super) enum Happening {
    Input(Input, Instant),
    Resized,
    /// The process was stopped, and whatever ran meanwhile has had the terminal.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    Ended,
}

/// The threads are never joined: on a closed terminal the read does not return.
pub(super) fn listen() -> io::Result<Receiver<Happening>> {
    let (sender, happenings) = mpsc::channel();
    forward_signals(sender.clone())?;
    // Crossterm starts to watch for resizes at its first poll, which must precede the first frame.
    event::poll(std::time::Duration::ZERO)?;
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            let input = Input::of(&event).map(|input| Happening::Input(input, Instant::now()));
            let resize = matches!(event, Event::Resize(..)).then_some(Happening::Resized);
            input.or(resize).into_iter().for_each(|happening| _ = sender.send(happening));
        }
        _ = sender.send(Happening::Ended);
    });
    Ok(happenings)
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Happening>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            _ = sender.send(if signal == SIGCONT {
                Happening::Continued
            } else {
                Happening::Ended
            });
        }
    });
    Ok(())
}

/// Windows has no signals. A closed console ends the process, and the last move is saved already.
#[cfg(not(unix))]
fn forward_signals(_: Sender<Happening>) -> io::Result<()> {
    Ok(())
}
