//! What a result on a map belongs to.

use serde::{Deserialize, Serialize};

use crate::app::store::fingerprint;
use crate::map::{HeaderKey, Map};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MapId {
    /// A bundled map or a generated puzzle.
    Named(String),
    Content(LevelId),
}

impl MapId {
    pub fn named(name: impl Into<String>) -> Self {
        Self::Named(name.into())
    }
}

/// A map by what is in it, so that its results outlast a move of its file or the reordering of a
/// pack, and lapse when it is changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct LevelId(pub(in crate::app::store) String);

impl LevelId {
    pub fn of(map: &Map) -> Self {
        use HeaderKey::{Author, Hint, Name, Pack, Par};
        let rules = map
            .header
            .entries()
            .filter(|(key, _)| !matches!(key, Author | Hint | Name | Pack | Par));
        let text: String = rules.map(|(key, value)| format!("{key}={value};")).collect();
        Self(fingerprint::of_bytes((text + &fingerprint::of_tiles(&map.tiles())).as_bytes()))
    }
}
