//! A kind of monster, with what a map or a floor adds to it.

use std::fmt;

use super::{Kind, Stance, Trait, Traits};
use crate::pursuit::Mind;
use crate::text::{Named, excerpt};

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
    /// With no trait.
    pub const fn of(kind: Kind) -> Self {
        Self { kind, traits: Traits::NONE, stance: None, mind: None }
    }

    pub fn with(self, added: Trait) -> Self {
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
        let by_trait = self.traits.has(Trait::Thieving).then_some(Stance::Evade);
        self.stance.or(by_trait).filter(|_| species.can_flip).unwrap_or(species.first_stance)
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
