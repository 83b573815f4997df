//! Printing the lines of `--plain` on a terminal whose keys are read as they are pressed.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::app::tui::app::App;

/// A journey or a clue is told once, when it is done, unless it takes longer than this.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Teller {
    working_since: Option<Instant>,
}

impl Teller {
    pub fn tell(&mut self, app: &mut App) -> io::Result<()> {
        if app.is_working()
            && self.working_since.get_or_insert_with(Instant::now).elapsed() < PATIENCE
        {
            return Ok(());
        }
        self.working_since = None;
        // In raw mode a line feed alone would not return to the margin.
        let text: String = app.tell().into_iter().map(|line| line + "\r\n").collect();
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }
}
