//! What can lie on the floor.

use super::{Ink, Item, Look};
use crate::text::{Named, capitalised};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Find {
    Key,
    Idol,
    Item(Item),
    Bell,
    Chest,
    Heart,
}

impl Find {
    pub fn all() -> impl Iterator<Item = Self> {
        let items = Item::ALL.iter().copied().map(Self::Item);
        [Self::Key, Self::Idol].into_iter().chain(items).chain([
            Self::Bell,
            Self::Chest,
            Self::Heart,
        ])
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
            Self::Bell => "bell",
            Self::Chest => "chest",
            Self::Heart => "heart",
            Self::Item(item) => item.name(),
        }
    }

    /// A bare `snare` in a legend is one that is set, and a bare `ram` is loose.
    pub fn legend_name(self) -> &'static str {
        match self {
            Self::Item(Item::Snare) => "item:snare",
            Self::Item(Item::Ram) => "item:ram",
            _ => self.name(),
        }
    }

    /// The glyph that suits it best in a map's file.
    pub fn glyph(self) -> char {
        match self {
            Self::Key => 'k',
            Self::Idol | Self::Bell | Self::Chest | Self::Heart => '*',
            Self::Item(_) => '!',
        }
    }

    pub fn look(self) -> Look {
        match self {
            Self::Key => Look { glyphs: ['o', '¬'], ink: Ink::Gold, drawing: "key" },
            Self::Idol => Look { glyphs: ['Ω', ' '], ink: Ink::Gold, drawing: "idol" },
            Self::Bell => Look { glyphs: ['♫', ' '], ink: Ink::Gold, drawing: "bell" },
            Self::Chest => Look { glyphs: ['▣', ' '], ink: Ink::Violet, drawing: "chest" },
            Self::Heart => Look { glyphs: ['♥', ' '], ink: Ink::Gold, drawing: "heart" },
            Self::Item(_) => Look { glyphs: ['!', ' '], ink: Ink::Violet, drawing: "item" },
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::Key => "A key to the stairs.".into(),
            Self::Idol => "The idol. Taking it opens the stairs, and wakes everything.".into(),
            Self::Bell => "A bell. Step on it to ring it. In a hunt that calls a wave.".into(),
            Self::Chest => {
                "A chest. Step on it to take what it holds, and fill your charges.".into()
            }
            Self::Heart => "A new heart, for whoever gets to it first.".into(),
            Self::Item(item) => capitalised(&format!("{item}: {}", item.row().effect)),
        }
    }
}
