//! Traits: single rules that any monster may carry.

use std::fmt;

use super::{Kind, Stance};
use crate::pursuit::Mind;
use crate::text::{Named, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trait {
    Stone,
    Shelled,
    Skittish,
    Twinned,
    Deaf,
    Howling,
}

pub(crate) struct TraitRow {
    /// Shown beside the monster's letter.
    pub badge: char,
    pub rule: &'static str,
    /// How to beat it.
    pub answer: &'static str,
}

impl Trait {
    pub fn row(self) -> TraitRow {
        let (badge, rule, answer) = match self {
            Self::Stone => {
                ('▪', "cannot be caught", "shove it into water, or flip it with water behind it")
            }
            Self::Shelled => {
                (')', "cannot be caught from the front", "take it from the side, or as it runs")
            }
            Self::Skittish => {
                ('\'', "steps away at once when it is flipped", "flip it with its back to a wall")
            }
            Self::Twinned => (
                '=',
                "flips with its twin, which has the other stance",
                "choose which one hunts you",
            ),
            Self::Deaf => {
                ('-', "heeds no horn, snare or shadow", "use a bolt, a shove or the ground")
            }
            Self::Howling => (
                '♪',
                "its catch turns evaders on you, and calls in a monster",
                "take it last, or alone",
            ),
        };
        TraitRow { badge, rule, answer }
    }

    /// "deaf - heeds no horn, snare or shadow: use a bolt, a shove or the ground."
    pub fn explained(self) -> String {
        let TraitRow { badge, rule, answer } = self.row();
        format!("{self} {badge} {rule}: {answer}.")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Traits(u8);

impl Traits {
    pub const NONE: Self = Self(0);

    pub const fn with(self, added: Trait) -> Self {
        Self(self.0 | 1 << added as u8)
    }

    pub fn has(self, wanted: Trait) -> bool {
        self.with(wanted) == self
    }

    pub fn iter(self) -> impl Iterator<Item = Trait> {
        Trait::ALL.iter().copied().filter(move |&it| self.has(it))
    }
}

impl FromIterator<Trait> for Traits {
    fn from_iter<I: IntoIterator<Item = Trait>>(traits: I) -> Self {
        traits.into_iter().fold(Self::NONE, Self::with)
    }
}

/// A monster as a map or a floor's pool names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Breed {
    pub kind: Kind,
    pub traits: Traits,
    /// In place of its kind's first stance, and of its kind's mind.
    pub stance: Option<Stance>,
    pub mind: Option<Mind>,
}

impl Breed {
    pub const fn with(self, added: Trait) -> Self {
        Self { traits: self.traits.with(added), ..self }
    }

    /// Adds the stance, mind or trait of that name.
    pub fn with_word(self, word: &str) -> Result<Self, String> {
        let stance = Stance::named(word).map(|it| Self { stance: Some(it), ..self });
        let mind = Mind::named(word).map(|it| Self { mind: Some(it), ..self });
        stance.or(mind).or(Trait::named(word).map(|it| self.with(it))).map_err(|_| {
            let names = Stance::ALL.iter().map(|it| it.name());
            let names = names.chain(Mind::ALL.iter().map(|it| it.name()));
            let names: Vec<_> = names.chain(Trait::ALL.iter().map(|it| it.name())).collect();
            format!("`{}` is no stance, mind or trait: {}", excerpt(word, 20), names.join(", "))
        })
    }

    /// A monster that cannot be flipped always chases.
    pub fn first_stance(self) -> Stance {
        let species = self.kind.species();
        self.stance.filter(|_| species.can_flip).unwrap_or(species.first_stance)
    }
}

impl Kind {
    /// With no trait.
    pub const fn plain(self) -> Breed {
        Breed { kind: self, traits: Traits::NONE, stance: None, mind: None }
    }
}

/// As a legend has it: `golem:evade:stone`.
impl fmt::Display for Breed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name())?;
        let words = self.stance.map(Named::name).into_iter().chain(self.mind.map(Named::name));
        words.chain(self.traits.iter().map(Named::name)).try_for_each(|it| write!(f, ":{it}"))
    }
}
