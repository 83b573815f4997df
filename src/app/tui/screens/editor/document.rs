//! The map that is being edited, in the file that it is part of, and its unsaved work.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use super::draft_copy::DraftCopy;
use super::edited_file::{EditedFile, fingerprint_of, unused_name};
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::unsaved::{Stash, WholeFile, Work};
use crate::app::store::{BackgroundWriter, Home};
use crate::grid::{Grid, Pos};
use crate::map::read::{MapError, MapFile};
use crate::map::write::{self, Slot};
use crate::map::{Draft, Edit, Header, Tile};

/// What an earlier editor left unsaved.
pub(crate) struct UnsavedWork {
    file: EditedFile,
    level: usize,
    draft: Draft,
    /// Whether the file has changed since, so that saving over it would lose that change.
    is_outdated: bool,
}

pub(crate) struct Document {
    pub file: EditedFile,
    /// Which map of the file this is, from 1.
    pub level: usize,
    /// How many maps the file has.
    pub levels: usize,
    draft: Draft,
    copy: DraftCopy,
    /// Where the players are. A file may have several, though a map may not.
    players: BTreeSet<Pos>,
    /// This map as the file's text has it.
    base: Arc<Draft>,
    /// How many tiles differ from `base`, or `None` if its size does.
    differences: Option<usize>,
    /// How far resizing has moved the tiles of `base`.
    shift: Pos,
    stash: Stash,
    home: Home,
}

impl Document {
    pub fn open(choice: &MapChoice, home: &Home) -> Result<Self, MapError> {
        let level = choice.level.unwrap_or(1);
        let file = EditedFile::open(choice, level, home)?;
        let opened = choice
            .source
            .path()
            .map_or_else(|| home.maps().join(choice.source.name() + ".txt"), Into::into);
        Self::at(file, level, Stash::of(home, &opened), home.clone())
    }

    fn at(file: EditedFile, level: usize, stash: Stash, home: Home) -> Result<Self, MapError> {
        let draft = file.draft(level)?;
        Ok(Self {
            level,
            levels: file.count(),
            copy: DraftCopy::of(draft.clone()),
            players: players(&draft.tiles),
            base: Arc::new(draft.clone()),
            differences: Some(0),
            shift: Pos::default(),
            file,
            draft,
            stash,
            home,
        })
    }

    /// A new map in the user's folder.
    pub fn fresh(home: &Home) -> MapChoice {
        MapChoice::whole(MapSource::File(unused_name(&home.maps().join("map"))))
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
        self.is_draft_changed() || self.file.unsaved_text().is_some()
    }

    fn is_draft_changed(&self) -> bool {
        self.differences != Some(0) || self.draft.header != self.base.header
    }

    /// Returns the edit that undoes this one, or `None` if nothing changed.
    pub fn apply(&mut self, edit: Edit) -> Option<Edit> {
        let undo = edit.clone().apply(&mut self.draft, |at, old, new| {
            if let Some(count) = &mut self.differences {
                *count = *count + usize::from(old == self.base.tiles[at])
                    - usize::from(new == self.base.tiles[at]);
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
            self.differences = differences(&self.draft.tiles, &self.base.tiles);
        }
        self.copy.follow(edit);
        Some(undo)
    }

    /// Puts the draft into the file's text, though not yet on the disk.
    pub fn fold(&mut self) {
        if self.is_draft_changed() {
            self.file.put(self.level, &self.draft, self.shift);
            self.base = Arc::new(self.draft.clone());
            self.differences = Some(0);
            self.shift = Pos::default();
        }
    }

    /// Goes to another map of `file`, which is this document's as it is or was.
    pub fn turn_to(&mut self, file: EditedFile, level: usize) -> Result<(), MapError> {
        *self = Self::at(file, level, self.stash.clone(), self.home.clone())?;
        Ok(())
    }

    /// Gives the file's maps a new order, and goes to `level` of that.
    pub fn arrange(&mut self, order: Vec<Slot>, level: usize) -> Result<(), MapError> {
        self.fold();
        let mut file = self.file.clone();
        file.arrange(order);
        self.turn_to(file, level)
    }

    /// Changes the header of the first map, which has the pack's title and author.
    pub(super) fn set_first_header(&mut self, header: Header) -> Result<(), MapError> {
        self.fold();
        let mut file = self.file.clone();
        let draft = Draft { header, ..file.draft(1)? };
        file.put(1, &draft, Pos::default());
        self.turn_to(file, self.level)
    }

    pub fn save(&mut self, writer: &BackgroundWriter) -> io::Result<()> {
        self.fold();
        self.file.save()?;
        // From here on the work belongs to the file that was written.
        let stash = std::mem::replace(&mut self.stash, Stash::of(&self.home, &self.file.path));
        writer.write(stash.subject(), move || stash.clear());
        self.keep_safe(writer);
        Ok(())
    }

    /// Puts the changes, if there are any, where the next editor of this file will find them.
    pub fn keep_safe(&self, writer: &BackgroundWriter) {
        let stash = self.stash.clone();
        if !self.is_changed() {
            return writer.snapshot(stash.subject(), move || stash.clear());
        }
        let level = self.level;
        let copy = self.copy();
        let base = self.base.clone();
        let texts = self.file.unsaved_text().map(|text| (text, self.file.saved_text()));
        writer.snapshot(stash.subject(), move || {
            let file = texts.as_ref().map(|(text, saved)| WholeFile {
                text: text.text().into(),
                base: fingerprint_of(saved),
            });
            stash.store(Work { level, text: copy.read(write::typed), base: &base, file })
        });
    }

    pub fn unsaved_work(&self) -> io::Result<Option<UnsavedWork>> {
        let Some(unsaved) = self.stash.load()? else { return Ok(None) };
        let unreadable = |error: MapError| io::Error::other(error.summary());
        let read = MapFile::typed(&unsaved.text).levels().and_then(|levels| levels.known(1));
        let mut draft = read.map_err(unreadable)?.draft;
        let mut file = self.file.clone();
        if let Some(whole) = &unsaved.file {
            file.restore(whole.text.clone());
        }
        let level = unsaved.level.clamp(1, file.count());
        let base = file.draft(level).map_err(unreadable)?;
        if !unsaved.has_header {
            draft.header = base.header.clone();
        }
        let is_outdated = match &unsaved.file {
            Some(whole) => whole.base != fingerprint_of(&self.file.saved_text()),
            None => !unsaved.is_based_on(&base, &draft),
        };
        let is_news = unsaved.file.is_some() || draft != base;
        Ok(is_news.then_some(UnsavedWork { file, level, draft, is_outdated }))
    }

    /// Goes to the map that the work is on, and returns the edits that put it in place.
    pub fn take_up(&mut self, work: UnsavedWork) -> Result<[Edit; 2], MapError> {
        let UnsavedWork { mut file, level, draft, is_outdated } = work;
        if is_outdated {
            file.give_way();
        }
        self.turn_to(file, level)?;
        Ok([Edit::Replace(draft.tiles, Pos::default()), Edit::Header(draft.header.into())])
    }
}

fn players(tiles: &Grid<Tile>) -> BTreeSet<Pos> {
    tiles.find(|&tile| tile == Tile::Player).collect()
}

fn differences(a: &Grid<Tile>, b: &Grid<Tile>) -> Option<usize> {
    let count = || a.cells().iter().zip(b.cells()).filter(|(a, b)| a != b).count();
    ((a.width(), a.height()) == (b.width(), b.height())).then(count)
}
