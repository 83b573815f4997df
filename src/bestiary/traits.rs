//! Traits: single rules that any monster may carry.

use std::fmt;

use super::Kind;
use crate::text::Named;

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
                (')', "cannot be caught from the front", "let it turn and run, then dash")
            }
            Self::Skittish => {
                ('\'', "steps away at once when it is flipped", "corner it first, or dash after it")
            }
            Self::Twinned => (
                '=',
                "flips with its twin, which has the other stance",
                "choose which one hunts you",
            ),
            Self::Deaf => ('-', "ignores the horn", "use a bolt, or the ground"),
            Self::Howling => {
                ('♪', "its catch turns nearby evaders to the chase", "take it last, or alone")
            }
        };
        TraitRow { badge, rule, answer }
    }

    /// "deaf - ignores the horn: use a bolt, or the ground."
    pub fn explained(self) -> String {
        let TraitRow { badge, rule, answer } = self.row();
        format!("{self} {badge} {rule}: {answer}.")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breed {
    pub kind: Kind,
    pub traits: Traits,
}

impl Breed {
    pub const fn with(self, added: Trait) -> Self {
        Self { traits: self.traits.with(added), ..self }
    }
}

impl Kind {
    /// With no trait.
    pub const fn plain(self) -> Breed {
        Breed { kind: self, traits: Traits::NONE }
    }
}

/// As a legend has it: `golem:stone`.
impl fmt::Display for Breed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.traits.iter().try_for_each(|it| write!(f, ":{it}"))
    }
}
