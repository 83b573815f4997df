//! What is on offer at the stairs.

use super::Upgrade;
use crate::content::Item;
use crate::text::Named;

/// Something to choose at the stairs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ware {
    /// Taking it leads down.
    Upgrade(Upgrade),
    /// Going down with no upgrade.
    Leave,
    Bandage,
    Item(Item),
}

impl Ware {
    pub fn name(self) -> &'static str {
        match self {
            Self::Upgrade(upgrade) => upgrade.name(),
            Self::Leave => "leave",
            Self::Bandage => "bandage",
            Self::Item(item) => item.name(),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let upgrades = Upgrade::ALL.iter().copied();
        let items = Item::ALL.iter().copied();
        upgrades.map(Self::Upgrade).chain([Self::Leave, Self::Bandage]).chain(items.map(Self::Item))
    }
}
