//! How a command ends badly: a message on standard error, and an exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::map::read::MapError;
use crate::text::printable;

pub(super) type Outcome<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    /// A bad file or bad data, with the whole message.
    Data(String),
    Usage(String),
    /// Bad data that has been reported already.
    Reported,
    /// Whoever was reading the output has had enough, as `head` does.
    ClosedPipe,
    /// By Ctrl-C, after whatever had been found was printed.
    Interrupted,
}

impl Failure {
    pub fn data(cause: impl std::fmt::Display) -> Self {
        Self::Data(format!("error: {cause}"))
    }

    pub fn usage(cause: impl std::fmt::Display) -> Self {
        Self::Usage(format!("error: {cause}"))
    }

    /// Reports it in its place among the output, so that the command can go on.
    pub fn report_now(self, out: &mut impl Write) -> Self {
        _ = out.flush();
        self.report();
        Self::Reported
    }

    pub fn report(self) -> ExitCode {
        let (message, code) = match &self {
            Self::Data(message) => (message.as_str(), 1),
            Self::Usage(message) => (message.as_str(), 2),
            Self::Reported => ("", 1),
            Self::ClosedPipe => ("", 0),
            Self::Interrupted => ("", 130),
        };
        complain(message);
        ExitCode::from(code)
    }
}

/// Unlike `eprintln!`, this neither passes on escape codes nor panics at a closed terminal.
pub(super) fn complain(message: &str) {
    let text: String = message.lines().map(|line| printable(line) + "\n").collect();
    _ = io::stderr().write_all(text.as_bytes());
}

impl From<MapError> for Failure {
    fn from(error: MapError) -> Self {
        Self::Data(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::data(error) }
    }
}
