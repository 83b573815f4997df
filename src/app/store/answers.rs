//! The answers from the legend screen. They follow a file's content, and the file is never touched.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Checked, Home, Unreadable, files, fingerprint, json_line, parse_versioned};
use crate::map::Legend;
use crate::map::read::MapFile;
use crate::sort;

const FORMAT: u64 = 1;
const MAX_MEBIBYTES: u64 = 16;
/// Enough of a file's lines to know it by, after it has been moved and edited.
const LINES_KEPT: usize = 64;

#[derive(Serialize, Deserialize)]
pub(super) struct Answers {
    format: u64,
    /// Where the file was when they were given.
    path: String,
    /// The fingerprints of some of its lines.
    lines: Vec<String>,
    /// Each as a legend has it: `C=loot`.
    entries: Vec<String>,
}

/// A file, as far as it is needed to know it again.
pub(crate) struct Likeness {
    path: String,
    /// The fingerprints of its lines, without their line ends, and each once.
    lines: BTreeSet<String>,
    /// The fingerprint of them all, in order.
    whole: String,
}

impl Likeness {
    pub fn of(path: &Path, file: &MapFile) -> Self {
        let mut lines = BTreeSet::new();
        let mut whole = String::new();
        for line in file.text().split(['\r', '\n']).map(str::trim_end).filter(|it| !it.is_empty()) {
            lines.insert(fingerprint::of_bytes(line.as_bytes()));
            whole += line;
            whole.push('\n');
        }
        Self {
            path: fingerprint::real_path(path),
            lines,
            whole: fingerprint::of_bytes(whole.as_bytes()),
        }
    }

    fn file_in(&self, home: &Home) -> PathBuf {
        folder(home).join(format!("{}.json", self.whole))
    }

    pub fn remember(&self, home: &Home, legend: &Legend) -> io::Result<()> {
        let entry =
            |(glyph, tile): (&str, _)| Legend::from_iter([(glyph.into(), tile)]).to_string();
        let answers = Answers {
            format: FORMAT,
            path: self.path.clone(),
            lines: self.lines.iter().take(LINES_KEPT).cloned().collect(),
            entries: legend.entries().map(entry).collect(),
        };
        let path = self.file_in(home);
        if let Ok(Err(why @ Unreadable::Newer(_))) =
            files::read(&path, MAX_MEBIBYTES).map(|it| Answers::decode(&it))
        {
            return Err(io::Error::other(format!(
                "{} is left alone, as {why}",
                files::shown(&path)
            )));
        }
        files::replace(&path, &json_line(&answers))
    }
}

impl Answers {
    pub(super) fn decode(bytes: &[u8]) -> Checked<Self> {
        parse_versioned(bytes, FORMAT)
    }

    /// What cannot be read costs no more than being asked again.
    fn load(path: &Path) -> Option<Self> {
        Self::decode(&files::read(path, MAX_MEBIBYTES).ok()?).ok()
    }

    pub(super) fn legend(&self) -> Legend {
        let mut legend = Legend::default();
        for entry in self.entries.iter().filter_map(|it| it.parse().ok()) {
            legend.overlay(&entry);
        }
        legend
    }

    /// Whether `file` is the one that they were given for, since edited.
    fn fit(&self, likeness: &Likeness, file: &MapFile) -> bool {
        let kept = self.lines.iter().filter(|it| likeness.lines.contains(*it)).count();
        let has_most_lines = 2 * kept > self.lines.len();
        if self.path == likeness.path {
            has_most_lines || self.legend().entries().all(|(glyph, _)| file.text().contains(glyph))
        } else {
            // A copy in Quarry's own glyphs shares many rows with its original, and not their meaning.
            has_most_lines && !file.has_header()
        }
    }
}

/// The answers for this very content, or else the latest for an earlier state of it.
pub(crate) fn recall(home: &Home, path: &Path, file: &MapFile) -> Legend {
    by_content(home, path, file).or_else(|| by_path(home, path)).unwrap_or_default()
}

fn by_content(home: &Home, path: &Path, file: &MapFile) -> Option<Legend> {
    let mut stored = files::list(&folder(home));
    // Most players have none, and a large map takes a while to know by its lines.
    if stored.is_empty() {
        return None;
    }
    let likeness = Likeness::of(path, file);
    if let Some(answers) = Answers::load(&likeness.file_in(home)) {
        return Some(answers.legend());
    }
    sort::by_key(&mut stored, |it| Reverse(files::stamp(it)));
    let mut earlier = stored.iter().filter_map(|it| Answers::load(it));
    earlier.find(|it| it.fit(&likeness, file)).map(|it| it.legend())
}

/// Format 1 of `records/` kept an answer under the path of its file.
fn by_path(home: &Home, map: &Path) -> Option<Legend> {
    #[derive(Deserialize)]
    struct Record {
        legend: String,
    }
    let path = home.file("records").join(fingerprint::of_file(map) + ".json");
    let record: Record = parse_versioned(&files::read(&path, MAX_MEBIBYTES).ok()?, 1).ok()?;
    record.legend.parse().ok()
}

fn folder(home: &Home) -> PathBuf {
    home.file("answers")
}
