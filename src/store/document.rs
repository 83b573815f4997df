//! A map that is open in the editor: where it may be saved, and its unsaved work.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::draft_copy::DraftCopy;
use super::maps::{MapChoice, MapSource};
use super::unsaved::Stash;
use super::{BackgroundWriter, Home, files};
use crate::grid::{Grid, Pos};
use crate::map::read::{Format, MapError, MapFile, Surroundings};
use crate::map::{Draft, Edit, Header, Tile, write};

const STASH: &str = "the editor's unsaved work";
const CHANGED: &str = "Something else has changed the file";

pub(crate) struct UnsavedWork {
    tiles: Grid<Tile>,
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
    /// Why that is not the file that was opened, if it is not.
    pub detour: Option<String>,
    saved: Arc<Grid<Tile>>,
    /// How many tiles differ from `saved`, or `None` if its size does.
    differences: Option<usize>,
    surroundings: Option<Surroundings>,
    /// The file at `path` as it was last read or written here. No other is ever overwritten.
    stamp: Option<(SystemTime, u64)>,
    stash: Stash,
}

impl Document {
    /// A file that is missing or empty opens as a bare room.
    pub fn open(choice: &MapChoice, home: &Home) -> Result<Self, MapError> {
        let origin = match &choice.source {
            MapSource::File(path) => path.clone(),
            MapSource::Bundled(map) => home.maps().join(map.name).with_extension("txt"),
        };
        let (is_file, stamp) = (matches!(choice.source, MapSource::File(_)), files::stamp(&origin));
        let stash = Stash::of(home, &origin, choice.level);
        let (draft, surroundings, reason) =
            if is_file && stamp.map_or(!origin.exists(), |it| it.1 == 0) {
                (bare_room(), None, None)
            } else {
                let file = choice.source.load(choice.format)?;
                let levels = file.levels()?;
                let (surroundings, format) = (levels.surroundings(), levels.format());
                let reason = match format {
                    _ if !is_file => Some("This map is bundled".into()),
                    Format::Typed => surroundings
                        .is_none()
                        .then(|| "The file holds more than a plain map".into()),
                    _ => Some(format!("The file is in the {format} format")),
                };
                (levels.draft(choice.level)?.0, surroundings, reason)
            };
        let mut document = Self {
            copy: DraftCopy::of(draft.clone()),
            players: players(&draft.tiles),
            saved: Arc::new(draft.tiles.clone()),
            differences: Some(0),
            draft,
            path: origin,
            detour: None,
            surroundings,
            stamp,
            stash,
        };
        reason.inspect(|reason| document.divert(reason));
        Ok(document)
    }

    /// A new map in the user's folder.
    pub fn fresh(home: &Home) -> MapChoice {
        MapChoice::first_of(MapSource::File(unused_name(&home.maps().join("map"))))
    }

    fn divert(&mut self, reason: &str) {
        (self.path, self.stamp) = (unused_name(&self.path), None);
        self.detour = Some(format!("{reason}, so your work goes to {}.", files::shown(&self.path)));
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
        self.differences != Some(0)
    }

    /// Returns the edit that undoes this one, or `None` if nothing changed.
    pub fn apply(&mut self, edit: Edit) -> Option<Edit> {
        let undo = edit.clone().apply(&mut self.draft.tiles, |at, old, new| {
            if let Some(count) = &mut self.differences {
                *count = *count + usize::from(old == self.saved[at])
                    - usize::from(new == self.saved[at]);
            }
            if old == Tile::Player {
                self.players.remove(&at);
            } else if new == Tile::Player {
                self.players.insert(at);
            }
        })?;
        if matches!(edit, Edit::Replace(_)) {
            self.players = players(&self.draft.tiles);
            self.differences = differences(&self.draft.tiles, &self.saved);
        }
        self.copy.follow(edit);
        Some(undo)
    }

    pub fn save(&mut self, writer: &BackgroundWriter) -> io::Result<()> {
        if files::stamp(&self.path).is_some_and(|now| Some(now) != self.stamp) {
            self.divert(CHANGED);
        }
        let text = match &self.surroundings {
            Some(surroundings) => write::amid(&self.draft, surroundings),
            None => write::typed(&self.draft),
        };
        files::replace(&self.path, text.as_bytes())?;
        (self.saved, self.differences) = (Arc::new(self.draft.tiles.clone()), Some(0));
        self.stamp = files::stamp(&self.path);
        self.keep_safe(writer);
        Ok(())
    }

    /// Puts the changes, if there are any, where the next editor of this map will find them.
    pub fn keep_safe(&self, writer: &BackgroundWriter) {
        let stash = self.stash.clone();
        let work = self.is_changed().then(|| (self.copy(), self.saved.clone()));
        writer.snapshot(STASH, move || match work {
            Some((copy, base)) => stash.store(copy.read(write::literal), &base),
            None => stash.clear(),
        });
    }

    /// What an earlier editor left unsaved.
    pub fn unsaved_work(&self) -> io::Result<Option<UnsavedWork>> {
        let Some(unsaved) = self.stash.load()? else { return Ok(None) };
        let draft = MapFile::typed(&unsaved.text).levels().and_then(|levels| levels.draft(1));
        let tiles = draft.map_err(|error| io::Error::other(error.summary()))?.0.tiles;
        let is_outdated = !unsaved.is_based_on(&self.saved);
        Ok((tiles != *self.saved).then_some(UnsavedWork { tiles, is_outdated }))
    }

    /// Its tiles, for the editor to put in place.
    pub fn take_up(&mut self, work: UnsavedWork) -> Grid<Tile> {
        if work.is_outdated {
            self.divert(CHANGED);
        }
        work.tiles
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
    let mut names = (1..).map(|number| path.with_file_name(format!("{stem}-{number}.txt")));
    names.find(|name| !name.exists()).expect("the numbers never end")
}

fn bare_room() -> Draft {
    let (width, height) = (21, 13);
    let is_inside = |at: Pos| (1..width - 1).contains(&at.x) && (1..height - 1).contains(&at.y);
    let mut tiles =
        Grid::from_fn(width, height, |at| if is_inside(at) { Tile::FLOOR } else { Tile::WALL });
    tiles[Pos::new(3, height / 2)] = Tile::Player;
    Draft { header: Header::default(), tiles }
}
