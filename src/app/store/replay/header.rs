//! A recording's first line.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::app::store::{Checked, parse_versioned};
use crate::text::excerpt;

/// A new field or variant in any part of a frame needs a new number. A new name does not.
pub(super) const FORMAT: u64 = 3;

const MINUTE: &str = "%Y-%m-%d %H:%M";

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    /// Of the first frames. A hunt that a later release has resumed goes on in that release's.
    pub format: u64,
    title: String,
    seed: String,
    /// In UTC.
    started: String,
}

impl Header {
    pub fn new(title: &str, seed: u64) -> Self {
        let started = jiff::Timestamp::now().strftime(MINUTE).to_string();
        Self { format: FORMAT, title: title.into(), seed: seed.to_string(), started }
    }

    pub fn parse(line: &[u8]) -> Checked<Self> {
        parse_versioned(line, FORMAT)
    }

    pub fn label(&self) -> Label {
        let instant =
            DateTime::strptime(MINUTE, &self.started).and_then(|it| TimeZone::UTC.to_timestamp(it));
        let local = instant.map(|it| it.to_zoned(TimeZone::system()).strftime(MINUTE).to_string());
        Label {
            started: excerpt(local.as_ref().unwrap_or(&self.started), 20),
            title: excerpt(&self.title, 80),
        }
    }

    pub fn caption(&self) -> String {
        let Label { started, title } = self.label();
        format!("{started}  {title}")
    }
}

/// What a list shows of a recording.
pub(crate) struct Label {
    /// By the local clock.
    pub started: String,
    pub title: String,
}
