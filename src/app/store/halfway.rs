//! A map that was left half played. Its moves are kept, and are played again to resume it.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::names::{Name, restore_any};
use super::replay::deeds;
use super::results::{EntryId, LevelId};
use super::{Checked, Home, Subject, Unreadable, files, fingerprint, json_line, parse_versioned};
use crate::game::{Deed, Options};
use crate::pursuit::Mind;
use crate::text::Named;

const FORMAT: u64 = 1;
const MAX_MEBIBYTES: u64 = 4;

/// One try at a map, from its start.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    /// What every monster was given before the first move.
    pub mind: Option<Mind>,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Halfway {
    pub id: EntryId,
    pub has_clues: bool,
    /// What the latest restart gave up.
    pub before: Option<Attempt>,
    pub attempt: Attempt,
}

#[derive(Serialize, Deserialize)]
struct Schema {
    format: u64,
    id: EntryId,
    has_clues: bool,
    before: Option<StoredAttempt>,
    attempt: StoredAttempt,
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    mind: Option<Name>,
    deeds: Vec<String>,
}

impl StoredAttempt {
    fn of(Attempt { mind, deeds }: &Attempt) -> Self {
        Self {
            mind: mind.map(Name::of),
            deeds: deeds.iter().copied().map(deeds::in_words).collect(),
        }
    }

    fn restore(self) -> Checked<Attempt> {
        let deeds = self.deeds.iter().map(|words| deeds::parse(words)).collect::<Option<_>>();
        let deeds = deeds.ok_or_else(|| Unreadable::damaged("a move is unknown"))?;
        Ok(Attempt { mind: restore_any(&self.mind)?, deeds })
    }
}

impl Halfway {
    pub fn encode(&self) -> Vec<u8> {
        let Self { id, has_clues, before, attempt } = self;
        json_line(&Schema {
            format: FORMAT,
            id: id.clone(),
            has_clues: *has_clues,
            before: before.as_ref().map(StoredAttempt::of),
            attempt: StoredAttempt::of(attempt),
        })
    }

    pub fn decode(bytes: &[u8]) -> Checked<Self> {
        let Schema { id, has_clues, before, attempt, .. } = parse_versioned(bytes, FORMAT)?;
        let before = before.map(StoredAttempt::restore).transpose()?;
        Ok(Self { id, has_clues, before, attempt: attempt.restore()? })
    }

    /// Whether it is the same as a map that has never been opened.
    pub fn is_blank(&self) -> bool {
        !self.has_clues && self.before.is_none() && self.attempt.deeds.is_empty()
    }
}

/// Where the game on one map is kept.
#[derive(Clone)]
pub(crate) struct HalfwayFile(PathBuf);

impl HalfwayFile {
    /// Moves belong to the map's content, under the flags that it was played with.
    pub fn of(home: &Home, content: &LevelId, options: Options) -> Self {
        let Options { seed, stance, mind, monsters, fog } = options;
        let stance = stance.map_or("", Named::name);
        let mind = mind.map_or("", Named::name);
        let monsters = monsters.map(|count| count.to_string()).unwrap_or_default();
        let game = format!("{} {seed} {stance} {mind} {monsters} {fog}", content.0);
        Self(home.file("halfway").join(fingerprint::of_bytes(game.as_bytes()) + ".json"))
    }

    pub fn subject(&self) -> Subject {
        Subject::of_file("your moves on this map", &self.0)
    }

    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    pub fn load(&self) -> io::Result<Option<Halfway>> {
        files::read_or_set_aside(&self.0, MAX_MEBIBYTES, Halfway::decode)
    }

    /// Whether the game that is kept here, by this copy or another, has had a clue.
    pub fn has_clues(&self) -> bool {
        self.load().is_ok_and(|kept| kept.is_some_and(|kept| kept.has_clues))
    }

    pub fn note_clues(&self) -> io::Result<()> {
        let attempt = Attempt { mind: None, deeds: Vec::new() };
        let blank = Halfway { id: EntryId::fresh(), has_clues: true, before: None, attempt };
        self.write(&Halfway { has_clues: true, ..self.load()?.unwrap_or(blank) })
    }

    /// A clue that is noted here stays.
    pub fn store(&self, halfway: &Halfway) -> io::Result<()> {
        if !halfway.has_clues && self.has_clues() {
            self.write(&Halfway { has_clues: true, ..halfway.clone() })
        } else if halfway.is_blank() {
            self.clear()
        } else {
            self.write(halfway)
        }
    }

    fn write(&self, halfway: &Halfway) -> io::Result<()> {
        let bytes = halfway.encode();
        files::ensure_within(bytes.len() as u64, MAX_MEBIBYTES)?;
        files::replace(&self.0, &bytes)
    }

    pub fn clear(&self) -> io::Result<()> {
        files::remove_if_any(&self.0)
    }
}
