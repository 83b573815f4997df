//! What can lie on the floor.

use super::{Ink, Item, Look};
use crate::text::{Named, capitalised};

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

    pub fn opens_locks(self) -> bool {
        self == Self::Key
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Idol => "idol",
            Self::Item(item) => item.name(),
        }
    }

    /// A bare `snare` in a legend is one that is set.
    pub fn legend_name(self) -> &'static str {
        if self == Self::Item(Item::Snare) { "item:snare" } else { self.name() }
    }

    /// The glyph that suits it best in a map's file.
    pub fn glyph(self) -> char {
        match self {
            Self::Key => 'k',
            Self::Idol => '*',
            Self::Item(_) => '!',
        }
    }

    pub fn look(self) -> Look {
        match self {
            Self::Key => Look { glyphs: ['o', '¬'], ink: Ink::Gold, drawing: "key" },
            Self::Idol => Look { glyphs: ['Ω', ' '], ink: Ink::Gold, drawing: "idol" },
            Self::Item(_) => Look { glyphs: ['!', ' '], ink: Ink::Violet, drawing: "item" },
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::Key => "A key to the stairs.".into(),
            Self::Idol => "The idol. Taking it opens the stairs, and wakes everything.".into(),
            Self::Item(item) => capitalised(&format!("{item}: {}", item.row().effect)),
        }
    }
}
