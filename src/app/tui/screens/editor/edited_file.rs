//! A file of maps that is open in the editor: its text so far, and where that may be saved.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::{Home, files, fingerprint};
use crate::grid::{Grid, Pos};
use crate::map::read::{Basis, Format, Level, MapError, MapFile};
use crate::map::write::{self, Slot};
use crate::map::{Draft, FirstStance, Header, Tile};

#[derive(Clone)]
pub(crate) struct EditedFile {
    /// Where saving writes.
    pub path: PathBuf,
    /// Why that is not the file that was opened, if it is not.
    pub detour: Option<String>,
    /// Always in the typed format.
    text: Arc<MapFile>,
    /// The text as it was opened, or last saved.
    saved: Arc<MapFile>,
    /// The file at `path` as it was last read or written here. No other is ever overwritten.
    stamp: Option<files::Stamp>,
}

impl EditedFile {
    /// A file that is missing or empty opens as a bare room. It fails unless `level` can be edited.
    pub(super) fn open(choice: &MapChoice, level: usize, home: &Home) -> Result<Self, MapError> {
        let path = match &choice.source {
            MapSource::File(path) => path.clone(),
            other => home.maps().join(other.name()).with_extension("txt"),
        };
        let stamp = files::stamp(&path);
        let is_file = choice.source.path().is_some();
        let is_new = is_file && stamp.map_or(!path.exists(), |it| it.1 == 0);
        let text =
            if is_new { MapFile::typed(&write::typed(&bare_room())) } else { choice.load()? };
        let Level { format, glyphs, .. } = text.levels()?.known(level)?;
        let text = Arc::new(text);
        let mut file = Self { path, detour: None, saved: text.clone(), text, stamp };
        if format != Format::Typed {
            file.write_afresh(file.drafts(), &format!("The file is {}", format.in_words()));
        } else if glyphs.iter().any(|it| it.count > 0 && it.basis < Basis::Guess) {
            file.write_afresh(file.drafts(), "The file has glyphs that are guessed");
        } else if !is_file {
            file.divert("This map is bundled");
        }
        file.saved = file.text.clone();
        Ok(file)
    }

    pub fn draft(&self, level: usize) -> Result<Draft, MapError> {
        Ok(self.text.levels()?.known(level)?.draft)
    }

    /// Of every map, or why it cannot be read.
    pub fn drafts(&self) -> Vec<Result<Draft, MapError>> {
        match self.text.levels() {
            Ok(levels) => (1..=levels.count()).map(|it| Ok(levels.level(it)?.draft)).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    pub(super) fn count(&self) -> usize {
        self.text.levels().map_or(1, |it| it.count())
    }

    /// The text, if the disk does not have it.
    pub(super) fn unsaved_text(&self) -> Option<Arc<MapFile>> {
        Some(self.text.clone()).filter(|it| !Arc::ptr_eq(it, &self.saved))
    }

    pub(super) fn saved_text(&self) -> Arc<MapFile> {
        self.saved.clone()
    }

    pub(super) fn restore(&mut self, text: String) {
        self.text = Arc::new(self.text.with_text(text));
    }

    pub fn go_back_to(&mut self, earlier: &Self) {
        self.text = earlier.text.clone();
    }

    /// Puts `draft` in place of a map whose tiles have moved by `shift`.
    pub(super) fn put(&mut self, level: usize, draft: &Draft, shift: Pos) {
        match write::patched(&self.text, level, draft, shift) {
            Some(text) => self.text = Arc::new(text),
            None => {
                let mut drafts = self.drafts();
                drafts[level - 1] = Ok(draft.clone());
                self.write_afresh(drafts, "The file's layout cannot hold this map");
            }
        }
    }

    pub(super) fn arrange(&mut self, order: Vec<Slot>) {
        if let Some(text) = write::arranged(&self.text, &order) {
            self.text = Arc::new(text);
            return;
        }
        let old = self.drafts();
        let credits = old[0].as_ref().map(|it| it.header.clone()).unwrap_or_default();
        let draft = |slot| match slot {
            Slot::Old(level) => old[level - 1].clone(),
            Slot::New(draft) => Ok(*draft),
        };
        let mut drafts: Vec<_> = order.into_iter().map(draft).collect();
        for (index, Draft { header, .. }) in drafts.iter_mut().flatten().enumerate() {
            header.pack = credits.pack.clone().filter(|_| index == 0);
            header.author = header.author.take().or(credits.author.clone().filter(|_| index == 0));
        }
        self.write_afresh(drafts, "The file's layout cannot hold this order");
    }

    pub(super) fn save(&mut self) -> io::Result<()> {
        if files::stamp(&self.path).is_some_and(|now| Some(now) != self.stamp) {
            self.give_way();
        }
        files::replace(&self.path, &self.text.encode())?;
        self.saved = self.text.clone();
        self.stamp = files::stamp(&self.path);
        Ok(())
    }

    /// Leaves the file to whatever else has changed it.
    pub(super) fn give_way(&mut self) {
        self.divert("Something else has changed the file");
    }

    fn divert(&mut self, reason: &str) {
        // A legend that is not in the text would not go with it.
        if !self.text.legend().is_empty() {
            return self.write_afresh(self.drafts(), reason);
        }
        self.path = unused_name(&self.path);
        self.stamp = None;
        self.detour = Some(format!("{reason}, so your work goes to {}.", files::shown(&self.path)));
    }

    /// A map that cannot be read keeps its place in the new file as a room that says so.
    fn write_afresh(&mut self, drafts: Vec<Result<Draft, MapError>>, reason: &str) {
        let stand_in = |error: MapError| {
            let mut room = bare_room();
            room.header.hint = Some(format!("This map could not be read: {}", error.summary()));
            room
        };
        let drafts = drafts.into_iter().map(|it| it.unwrap_or_else(stand_in));
        self.text = Arc::new(MapFile::typed(&write::pack(drafts)));
        self.divert(reason);
    }
}

pub(super) fn fingerprint_of(file: &MapFile) -> String {
    fingerprint::of_bytes(file.text().as_bytes())
}

/// Writes every map of `file` in Quarry's own glyphs, beside `path`, and says where.
pub(in crate::app::tui::screens) fn write_own_copy(
    file: &MapFile,
    path: &Path,
    adds_no_monsters: bool,
) -> io::Result<PathBuf> {
    let unreadable = |error: MapError| io::Error::other(error.summary());
    let levels = file.levels().map_err(unreadable)?;
    let drafts = (1..=levels.count()).map(|level| Ok(levels.level(level)?.draft));
    let mut drafts: Vec<Draft> = drafts.collect::<Result<_, _>>().map_err(unreadable)?;
    if adds_no_monsters {
        for draft in &mut drafts {
            draft.header.monsters = Some(0);
        }
    }
    let copy = unused_name(path);
    files::replace(&copy, write::pack(drafts).as_bytes())?;
    Ok(copy)
}

/// The first of `stem-1.txt`, `stem-2.txt` and so on that is free.
pub(super) fn unused_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    files::first_unused(|number| path.with_file_name(format!("{stem}-{number}.txt")))
}

/// It is played as it is drawn: a capital chases, and no monster is added.
pub(super) fn bare_room() -> Draft {
    let width = 21;
    let height = 13;
    let is_inside = |at: Pos| (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y);
    let mut tiles =
        Grid::from_fn(width, height, |at| if is_inside(at) { Tile::FLOOR } else { Tile::WALL });
    tiles[Pos::new(3, height / 2)] = Tile::Player;
    let header = Header { stance: Some(FirstStance::Case), monsters: Some(0), ..Header::default() };
    Draft { header, tiles }
}
