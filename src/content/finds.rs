//! What can lie on the floor, or mark it. What each does is among the rules.

use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Item {
    Decoy,
    Snare,
    Smoke,
    Swap,
    Gust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Find {
    Key,
    Idol,
    Item(Item),
}

impl Find {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Key, Self::Idol].into_iter().chain(Item::ALL.iter().copied().map(Self::Item))
    }

    pub fn item(self) -> Option<Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }

    /// In a legend, where a bare `snare` is one that is set.
    pub fn name(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Idol => "idol",
            Self::Item(Item::Snare) => "item:snare",
            Self::Item(item) => item.name(),
        }
    }
}

/// A place that a task is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Site {
    Pen,
    Burrow,
}
