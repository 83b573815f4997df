//! Where a game comes from, which decides what is kept of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::kept_hunt::KeptHunt;
use super::kept_map::KeptMap;
use super::{Help, LoadedMap, Records};
use crate::app::store::replay::{self, GameKind};
use crate::app::store::save::Slot;
use crate::game::{Game, Message, Scene, Status};

pub(crate) enum Origin {
    Map(Box<KeptMap>),
    Hunt(KeptHunt),
    /// A position from a game that was lost. Nothing is kept of it, but for any help on its map.
    SecondTry(Option<Help>),
    /// One place of the hunt, for practice. Nothing is kept of it.
    Practice,
    /// Nothing is kept but a recording that the bot has asked for.
    Bot,
}

impl Origin {
    pub fn map(&self) -> Option<&LoadedMap> {
        if let Self::Map(kept) = self { Some(&kept.map) } else { None }
    }

    pub fn has_clues(&self) -> bool {
        matches!(self, Self::Map(kept) if kept.help.is_given())
    }

    pub fn help(&self) -> Option<&Help> {
        match self {
            Self::Map(kept) => Some(&kept.help),
            Self::SecondTry(help) => help.as_ref(),
            Self::Hunt(_) | Self::Practice | Self::Bot => None,
        }
    }

    /// The fewest turns in which the map has been won.
    pub fn best(&self) -> Option<u32> {
        let Self::Map(kept) = self else { return None };
        kept.records.results().best(&kept.map.id()?)
    }

    /// Where the hunt is saved.
    pub fn slot(&self) -> Option<&Arc<Slot>> {
        if let Self::Hunt(kept) = self { kept.slot.as_ref() } else { None }
    }

    /// Keeps the result of a game that has just ended, if it has one, and says whether it has.
    pub(super) fn keep_result(&mut self, game: &Game, scene: &Scene, log: &[Message]) -> bool {
        match (self, scene.status) {
            (Self::Map(kept), Status::Won) => kept.win(game, scene.turn),
            (Self::Hunt(kept), Status::Won | Status::Lost(..)) => kept.end(scene, log),
            _ => return false,
        }
        true
    }

    /// For a floor that has just been entered. One that an earlier release saved is of no place.
    pub(super) fn note_place(&self, scene: &Scene) {
        if let (Self::Hunt(kept), Some(place)) = (self, scene.place) {
            kept.records.note_place(place);
        }
    }

    /// Where an attempt that begins now is recorded. A hunt has one recording, and a map one for
    /// each attempt.
    pub(super) fn recording(&self) -> Option<(PathBuf, &Records)> {
        let (name, records) = match self {
            Self::Map(kept) => (replay::fresh_name(GameKind::Map), &kept.records),
            Self::Hunt(kept) => (kept.replay.clone(), &kept.records),
            Self::SecondTry(_) | Self::Practice | Self::Bot => return None,
        };
        Some((replay::path(&records.home, &name), records))
    }
}
