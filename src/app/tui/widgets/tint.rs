//! The colour and the number that an overlay lays on a tile.

use crate::app::tui::theme::Hue;
use crate::pursuit::Value;

/// The label says what the colour does, for those who have none.
#[derive(Clone)]
pub(in crate::app::tui) struct Tint {
    /// For each zoom from 1. The last serves any larger tile.
    pub(super) labels: Vec<String>,
    pub(super) paper: Hue,
}

impl Tint {
    /// Where a value is too long for two columns, they hold its last two digits.
    pub fn of(value: Value, paper: Hue) -> Self {
        let whole = value.rounded().to_string();
        let brief = whole.chars().skip(whole.chars().count().saturating_sub(2)).collect();
        Self { labels: vec![brief, whole, value.to_string()], paper }
    }

    /// The fullest label that fits a tile of so many rows, with a gap before the next.
    pub(super) fn label(&self, rows: u16) -> &str {
        let width = usize::from(2 * rows);
        self.labels
            .iter()
            .take(rows.into())
            .rfind(|it| it.chars().count() < width)
            .unwrap_or(&self.labels[0])
    }
}
