//! A map that is open in the editor: where it may be saved, and its unsaved work.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::draft_copy::DraftCopy;
use super::maps::{MapChoice, MapSource};
use super::unsaved::Stash;
use super::{BackgroundWriter, Home, files};
use crate::grid::{Grid, Pos};
use crate::map::read::{Format, MapError, MapFile};
use crate::map::{Draft, Edit, Header, Tile, write};

const CHANGED: &str = "Something else has changed the file";

pub(crate) struct UnsavedWork {
    draft: Draft,
    /// Whether the file has changed since, so that saving over it would lose that change.
    is_outdated: bool,
}

pub(crate) struct Document {
    draft: Draft,
    copy: DraftCopy,
    /// Where the players are. A file may have several, though a map may not.
    players: BTreeSet<Pos>,
    /// Where saving writes.
    pub path: PathBuf,
    /// Which map of that file this is, from 1, and how many it has.
    pub level: (usize, usize),
    /// Why that is not the file that was opened, if it is not.
    pub detour: Option<String>,
    saved: Arc<Draft>,
    /// How many tiles differ from `saved`, or `None` if its size does.
    differences: Option<usize>,
    /// How far resizing has moved the saved tiles.
    shift: Pos,
    /// The text that saving changes. Without one, it writes the map afresh.
    file: Option<MapFile>,
    /// The file at `path` as it was last read or written here. No other is ever overwritten.
    stamp: Option<files::Stamp>,
    stash: Stash,
    home: Home,
}

impl Document {
    /// A file that is missing or empty opens as a bare room.
    pub fn open(choice: &MapChoice, home: &Home) -> Result<Self, MapError> {
        let (path, is_file) = match &choice.source {
            MapSource::File(path) => (path.clone(), true),
            other => (home.maps().join(other.name()).with_extension("txt"), false),
        };
        let (level, stamp) = (choice.level.unwrap_or(1), files::stamp(&path));
        let is_new = is_file && stamp.map_or(!path.exists(), |it| it.1 == 0);
        let file = (!is_new).then(|| choice.load()).transpose()?;
        let (draft, format, levels) = match &file {
            None => (bare_room(), Format::Typed, 1),
            Some(file) => {
                let levels = file.levels()?;
                let found = levels.known(level)?;
                (found.draft, found.format, levels.count())
            }
        };
        let mut document = Self {
            copy: DraftCopy::of(draft.clone()),
            players: players(&draft.tiles),
            saved: Arc::new(draft.clone()),
            differences: Some(0),
            shift: Pos::default(),
            stash: Stash::of(home, &path, level),
            home: home.clone(),
            level: (level, levels),
            detour: None,
            draft,
            path,
            file,
            stamp,
        };
        if format != Format::Typed {
            document.write_afresh(&format!("The file is {}", format.in_words()));
        } else if !is_file {
            document.divert("This map is bundled");
        }
        Ok(document)
    }

    /// A new map in the user's folder.
    pub fn fresh(home: &Home) -> MapChoice {
        MapChoice::whole(MapSource::File(unused_name(&home.maps().join("map"))))
    }

    fn divert(&mut self, reason: &str) {
        (self.path, self.stamp) = (unused_name(&self.path), None);
        self.detour = Some(format!("{reason}, so your work goes to {}.", files::shown(&self.path)));
        // A legend that is not in the text would not go with it.
        if self.file.take_if(|file| !file.legend().is_empty()).is_some() {
            self.level = (1, 1);
        }
    }

    /// Has the map saved by itself, in a new file.
    fn write_afresh(&mut self, reason: &str) {
        (self.file, self.level) = (None, (1, 1));
        self.divert(reason);
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn copy(&self) -> DraftCopy {
        self.copy.clone()
    }

    pub fn players(&self) -> impl Iterator<Item = Pos> {
        self.players.iter().copied()
    }

    pub fn is_changed(&self) -> bool {
        self.differences != Some(0) || self.draft.header != self.saved.header
    }

    /// Returns the edit that undoes this one, or `None` if nothing changed.
    pub fn apply(&mut self, edit: Edit) -> Option<Edit> {
        let undo = edit.clone().apply(&mut self.draft, |at, old, new| {
            if let Some(count) = &mut self.differences {
                *count = *count + usize::from(old == self.saved.tiles[at])
                    - usize::from(new == self.saved.tiles[at]);
            }
            if old == Tile::Player {
                self.players.remove(&at);
            } else if new == Tile::Player {
                self.players.insert(at);
            }
        })?;
        if let Edit::Replace(_, shift) = edit {
            self.shift = Pos::new(self.shift.x + shift.x, self.shift.y + shift.y);
            self.players = players(&self.draft.tiles);
            self.differences = differences(&self.draft.tiles, &self.saved.tiles);
        }
        self.copy.follow(edit);
        Some(undo)
    }

    pub fn save(&mut self, writer: &BackgroundWriter) -> io::Result<()> {
        if files::stamp(&self.path).is_some_and(|now| Some(now) != self.stamp) {
            self.divert(CHANGED);
        }
        let patch = |file| write::patched(file, self.level.0, &self.draft, self.shift);
        let patched = self.file.as_ref().and_then(patch);
        if self.file.is_some() && patched.is_none() {
            self.write_afresh("The file's layout cannot hold this map");
        }
        let file = patched.unwrap_or_else(|| MapFile::typed(&write::typed(&self.draft)));
        files::replace(&self.path, &file.encode())?;
        (self.saved, self.differences) = (Arc::new(self.draft.clone()), Some(0));
        (self.file, self.shift, self.stamp) =
            (Some(file), Pos::default(), files::stamp(&self.path));
        // From here on the work belongs to the file that was written.
        let stash =
            std::mem::replace(&mut self.stash, Stash::of(&self.home, &self.path, self.level.0));
        writer.write(stash.subject(), move || stash.clear());
        self.keep_safe(writer);
        Ok(())
    }

    /// Puts the changes, if there are any, where the next editor of this map will find them.
    pub fn keep_safe(&self, writer: &BackgroundWriter) {
        let stash = self.stash.clone();
        let work = self.is_changed().then(|| (self.copy(), self.saved.clone()));
        writer.snapshot(stash.subject(), move || match &work {
            Some((copy, base)) => stash.store(copy.read(write::typed), &base.tiles),
            None => stash.clear(),
        });
    }

    /// What an earlier editor left unsaved.
    pub fn unsaved_work(&self) -> io::Result<Option<UnsavedWork>> {
        let Some(unsaved) = self.stash.load()? else { return Ok(None) };
        let read = MapFile::typed(&unsaved.text).levels().and_then(|levels| levels.known(1));
        let mut draft = read.map_err(|error| io::Error::other(error.summary()))?.draft;
        if !unsaved.has_header {
            draft.header = self.saved.header.clone();
        }
        let is_outdated = !unsaved.is_based_on(&self.saved.tiles);
        Ok((draft != *self.saved).then_some(UnsavedWork { draft, is_outdated }))
    }

    /// The edits that put it in place.
    pub fn take_up(&mut self, UnsavedWork { draft, is_outdated }: UnsavedWork) -> [Edit; 2] {
        if is_outdated {
            self.divert(CHANGED);
        }
        [Edit::Replace(draft.tiles, Pos::default()), Edit::Header(draft.header.into())]
    }
}

fn players(tiles: &Grid<Tile>) -> BTreeSet<Pos> {
    tiles.find(|&tile| tile == Tile::Player).collect()
}

fn differences(a: &Grid<Tile>, b: &Grid<Tile>) -> Option<usize> {
    let count = || a.cells().iter().zip(b.cells()).filter(|(a, b)| a != b).count();
    ((a.width(), a.height()) == (b.width(), b.height())).then(count)
}

/// The first of `stem-1.txt`, `stem-2.txt` and so on that is free.
fn unused_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    files::first_unused(|number| path.with_file_name(format!("{stem}-{number}.txt")))
}

fn bare_room() -> Draft {
    let (width, height) = (21, 13);
    let is_inside = |at: Pos| (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y);
    let mut tiles =
        Grid::from_fn(width, height, |at| if is_inside(at) { Tile::FLOOR } else { Tile::WALL });
    tiles[Pos::new(3, height / 2)] = Tile::Player;
    Draft { header: Header::default(), tiles }
}
