//! One line of the log of results.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use super::LevelId;
use crate::app::store::names::is_well_formed;
use crate::app::store::scores::Score;
use crate::app::store::{Checked, Unreadable, parse, parse_versioned, replay};

const FORMAT: u64 = 1;

/// What tells one game, or one other fact, from every other on any machine.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct EntryId(pub(super) String);

impl EntryId {
    pub fn fresh() -> Self {
        Self(format!("{:016x}", RandomState::new().hash_one(jiff::Timestamp::now())))
    }

    /// Saves and scores of every format hold both of these, and a recording is named after the
    /// microsecond at which its hunt began.
    pub fn of_hunt(replay: &str, seed: u64) -> Self {
        Self(format!("{replay}/{seed}"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    format: u64,
    pub id: EntryId,
    pub fact: Fact,
}

/// Hunters, places and tips stay as text, so that those of a later release do no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fact {
    /// A hunt has ended.
    #[serde(rename = "run")]
    Hunt(Score),
    Map(MapWin),
    #[serde(rename = "place")]
    Bookmark(Bookmark),
    /// A hunt has begun, and the next is to be like it.
    Chose {
        hunter: String,
        rank: u32,
    },
    /// A hunt has come to this place.
    Seen(String),
    /// It has been shown.
    Tip(String),
    /// Wins that an older release counted, and whose scores are gone.
    UnscoredWins {
        hunter: String,
        rank: u32,
        count: u32,
    },
    /// The files of older releases have been read in. The id says what they held.
    Imported,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MapWin {
    pub name: String,
    /// Of one of the user's maps. One that is bundled or generated goes by its name.
    pub content: Option<LevelId>,
    /// `None` for a win with clues.
    pub turns: Option<u32>,
}

/// The level at which a pack reopens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// An older release kept only the number.
    pub content: Option<LevelId>,
    /// The fingerprint of the pack's path. It and `level` find a level that has been changed.
    pub file: String,
    pub level: usize,
}

impl Entry {
    pub fn new(id: EntryId, fact: Fact) -> Self {
        Self { format: FORMAT, id, fact }
    }

    pub fn of_hunt(score: Score) -> Self {
        Self::new(EntryId::of_hunt(&score.replay, score.seed.0), Fact::Hunt(score))
    }

    pub(super) fn parse(line: &str) -> Checked<Self> {
        // Reading the number first would double the time of every start.
        let entry = match parse::<Self>(line) {
            Ok(entry) if entry.format == FORMAT => entry,
            _ => parse_versioned(line.as_bytes(), FORMAT)?,
        };
        entry.check()?;
        Ok(entry)
    }

    /// A hunter's name goes into a command, and a replay's into a path.
    pub(super) fn check(&self) -> Checked<()> {
        match &self.fact {
            Fact::Hunt(score) if !score.hunter.as_deref().is_none_or(is_well_formed) => {
                Err(Unreadable::damaged("the hunter is not a name"))
            }
            Fact::Hunt(score) => replay::check_name(&score.replay),
            _ => Ok(()),
        }
    }
}
