//! How the text of a row divides into cells, one for each tile.

use crate::map::glyphs::is_invisible;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Spacing {
    #[default]
    Plain,
    /// `# # #` or `#', '#', '#`, with tiles this many characters apart.
    Every(usize),
    /// `#,#,#` or `wall;;wall`. A space stands for any run of blanks.
    Separated(char),
    /// `+---+`, with posts this many characters apart.
    Posts(usize),
}

impl Spacing {
    /// Each cell is a slice of `text`, and is empty where a spreadsheet has nothing.
    pub fn cells<'a>(self, text: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let glyphs = text.split_inclusive(|_| true);
        let visible = glyphs.clone().filter(|glyph| !glyph.starts_with(is_invisible));
        match self {
            Self::Plain => Box::new(visible),
            Self::Every(step) => Box::new(glyphs.step_by(step)),
            Self::Separated(' ') => Box::new(text.split_whitespace()),
            Self::Separated(mark) if text.split(mark).any(opens_a_quote) => {
                Box::new(fields(text, mark).into_iter().map(bare))
            }
            Self::Separated(mark) => Box::new(text.split_terminator(mark).map(bare)),
            Self::Posts(pitch) => {
                let mut glyphs = visible;
                // The gap between two posts is one cell, which stands for its most prominent glyph.
                Box::new([1, pitch - 1].into_iter().cycle().map_while(move |length| {
                    glyphs.by_ref().take(length).min_by_key(|it| (it.trim().is_empty(), *it == "-"))
                }))
            }
        }
    }
}

/// A `"` by itself is grass.
fn opens_a_quote(piece: &str) -> bool {
    piece.starts_with('"') && !piece.ends_with('"')
}

/// The fields of a line of CSV, each as it is written.
fn fields(text: &str, mark: char) -> Vec<&str> {
    let mut csv = csv::ReaderBuilder::new();
    let mut reader = csv.has_headers(false).delimiter(mark as u8).from_reader(text.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    let mut ends = text.match_indices(mark).map(|(end, _)| end);
    let mut start = 0;
    let written = |field: &str| {
        let end = ends.nth(field.matches(mark).count()).unwrap_or(text.len());
        let written = &text[start..end];
        start = text.len().min(end + 1);
        written
    };
    let mut fields: Vec<_> = record.iter().map(written).collect();
    fields.pop_if(|last| last.is_empty());
    fields
}

/// A cell without its padding, and without the quotes that a spreadsheet may put round it.
pub(super) fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    match ['"', '\''].into_iter().find_map(|quote| cell.strip_prefix(quote)?.strip_suffix(quote)) {
        Some(inside @ "\"\"") => &inside[1..],
        inside => inside.unwrap_or(cell),
    }
}

/// The value of a cell such as `14`, `-1` or `1.0`.
pub(super) fn number_in(cell: &str) -> Option<i64> {
    let whole = cell.split_once('.').filter(|(_, tail)| tail.bytes().all(|it| it == b'0'));
    let whole = whole.map_or(cell, |(whole, _)| whole);
    match whole.strip_prefix('−') {
        Some(digits) => digits.parse::<u32>().ok().map(|it| -i64::from(it)),
        None => whole.parse().ok(),
    }
}
