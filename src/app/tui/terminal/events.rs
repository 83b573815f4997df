//! Keys and signals, each read on a thread of its own into one channel.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::app::input::keys::INTERRUPT;
use crate::app::tui::input::Input;

/// A second Ctrl-C this long after the first ends the process at once: a disk is not answering.
const STUCK: Duration = Duration::from_secs(1);

#[cfg_attr(not(unix), expect(dead_code, reason = "only a signal stops or continues the game"))]
pub(super) enum Happening {
    Input(Input, Instant),
    Resized,
    AskedToStop,
    /// The process was stopped, and whatever ran meanwhile has had the terminal.
    Continued,
    Ended,
}

/// The threads are never joined: on a closed terminal the read may not return.
pub(super) fn listen() -> io::Result<Receiver<Happening>> {
    let (sender, happenings) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    std::thread::spawn(move || {
        let mut first_interrupt = None;
        _ = read_terminal(|happening| {
            if let Happening::Input(Input::Key(key), at) = happening
                && key == INTERRUPT
                && at - *first_interrupt.get_or_insert(at) > STUCK
            {
                super::modes::abort(
                    "Quarry has left without waiting for the disk. The last moves may not be saved.",
                );
            }
            _ = sender.send(happening);
        });
        _ = sender.send(Happening::Ended);
    });
    Ok(happenings)
}

#[cfg(unix)]
fn read_terminal(mut send: impl FnMut(Happening)) -> io::Result<()> {
    use std::sync::mpsc::RecvTimeoutError;

    use super::decoder::{Decoded, Decoder};

    let reads = read_bytes()?;
    let mut decoder = Decoder::default();
    loop {
        let wait = decoder.deadline().map_or(Duration::MAX, |due| due - Instant::now());
        let (bytes, at) = match reads.recv_timeout(wait) {
            Ok(read) => read,
            Err(RecvTimeoutError::Timeout) => (Vec::new(), Instant::now()),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        for decoded in decoder.decode(&bytes, at) {
            match decoded {
                Decoded::Input(input) => send(Happening::Input(input, at)),
                Decoded::WheelSendsArrows => super::modes::note_wheel_arrows(),
            }
        }
    }
}

/// What each read gives, and when. A read cannot time out, so it has a thread of its own.
#[cfg(unix)]
fn read_bytes() -> io::Result<Receiver<(Vec<u8>, Instant)>> {
    use std::io::{IsTerminal, Read};

    // A map may have come by standard input.
    let mut terminal: Box<dyn Read + Send> = match io::stdin() {
        input if input.is_terminal() => Box::new(input),
        _ => Box::new(std::fs::File::open("/dev/tty")?),
    };
    let (sender, reads) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = [0; 8192];
        loop {
            match terminal.read(&mut bytes) {
                Ok(length @ 1..) => _ = sender.send((bytes[..length].to_vec(), Instant::now())),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return,
            }
        }
    });
    Ok(reads)
}

/// Windows has no signals. A closed console ends the process, and the last move is saved already.
#[cfg(not(unix))]
fn read_terminal(mut send: impl FnMut(Happening)) -> io::Result<()> {
    loop {
        match crossterm::event::read()? {
            crossterm::event::Event::Resize(..) => send(Happening::Resized),
            event => {
                if let Some(input) = Input::of(&event) {
                    send(Happening::Input(input, Instant::now()));
                }
            }
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: mpsc::Sender<Happening>) -> io::Result<()> {
    use signal_hook::consts::signal::*;

    /// A call that is refused to the background raises its signal again and again, so for this long
    /// after a stop one may be left over.
    const LEFT_OVER: Duration = Duration::from_millis(250);

    let ending =
        [SIGABRT, SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU];
    let watched = ending.into_iter().chain([SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH]);
    let mut signals = signal_hook::iterator::Signals::new(watched)?;
    std::thread::spawn(move || {
        let mut woken: Option<Instant> = None;
        for signal in &mut signals {
            _ = sender.send(match signal {
                SIGCONT => Happening::Continued,
                // The main thread is held in such a call, and the terminal is not the game's to restore.
                SIGTTOU if !super::modes::is_in_foreground() => {
                    _ = signal_hook::low_level::raise(SIGSTOP);
                    woken = Some(Instant::now());
                    continue;
                }
                SIGTTOU if woken.is_some_and(|it| it.elapsed() < LEFT_OVER) => continue,
                SIGTSTP | SIGTTOU => Happening::AskedToStop,
                // Unheard, a read from the background would stop the game before it saw a `kill`.
                SIGTTIN => continue,
                SIGWINCH => Happening::Resized,
                _ => Happening::Ended,
            });
        }
    });
    Ok(())
}
