//! What the subcommands print with.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use super::Outcome;

/// It hides itself unless standard error is a terminal.
pub(super) fn progress_bar(length: u64, caption: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {caption}"));
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

pub(super) fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> Outcome {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}
