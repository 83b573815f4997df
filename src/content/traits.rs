//! What is known of each trait. The rule itself is where it applies, in `game/rules`.

use super::{Set, Trait};

pub(crate) type Traits = Set<Trait>;

pub(crate) struct TraitRow {
    /// Shown beside the monster's letter.
    pub badge: char,
    pub rule: &'static str,
    /// How to beat it.
    pub answer: &'static str,
    /// Whether the player must know of it before trying a catch. Its badge then hides a flip's count.
    pub spoils_a_catch: bool,
    /// The steps that it gives a monster as it is flipped.
    pub recoil_steps: i32,
    /// Whether its bearer's catch changes what other monsters do in that turn.
    pub stirs_others: bool,
    /// Whether it can make a chaser evade at no cost in flips.
    pub routs_chasers: bool,
    /// Whether its bearer may leave the floor by itself.
    pub leaves: bool,
}

impl Trait {
    pub fn row(self) -> &'static TraitRow {
        match self {
            Self::Stone => &TraitRow {
                badge: '▪',
                rule: "cannot be caught",
                answer: "shove it into water, or flip it with water behind it",
                spoils_a_catch: true,
                recoil_steps: 0,
                stirs_others: false,
                routs_chasers: false,
                leaves: false,
            },
            Self::Shelled => &TraitRow {
                badge: ')',
                rule: "cannot be caught from the front",
                answer: "take it from the side, or as it runs",
                spoils_a_catch: false,
                recoil_steps: 0,
                stirs_others: false,
                routs_chasers: false,
                leaves: false,
            },
            Self::Skittish => &TraitRow {
                badge: '\'',
                rule: "steps away at once when it is flipped",
                answer: "flip it with its back to a wall",
                spoils_a_catch: false,
                recoil_steps: 1,
                stirs_others: false,
                routs_chasers: false,
                leaves: false,
            },
            Self::Twinned => &TraitRow {
                badge: '=',
                rule: "flips with its twin, which has the other stance",
                answer: "choose which one hunts you",
                spoils_a_catch: false,
                recoil_steps: 0,
                stirs_others: false,
                routs_chasers: true,
                leaves: false,
            },
            Self::Deaf => &TraitRow {
                badge: '-',
                rule: "heeds no horn, snare or shadow",
                answer: "use a bolt, a shove or the ground",
                spoils_a_catch: false,
                recoil_steps: 0,
                stirs_others: false,
                routs_chasers: false,
                leaves: false,
            },
            Self::Howling => &TraitRow {
                badge: '♪',
                rule: "its catch turns evaders on you, and calls in a monster",
                answer: "take it last, or alone",
                spoils_a_catch: true,
                recoil_steps: 0,
                stirs_others: true,
                routs_chasers: false,
                leaves: false,
            },
            Self::Thieving => &TraitRow {
                badge: '$',
                rule: "makes for a heart, and then for the way out",
                answer: "head it off, or flip it and let it come",
                spoils_a_catch: false,
                recoil_steps: 0,
                stirs_others: false,
                routs_chasers: false,
                leaves: true,
            },
        }
    }

    /// "deaf - heeds no horn, snare or shadow: use a bolt, a shove or the ground."
    pub fn explained(self) -> String {
        let TraitRow { badge, rule, answer, .. } = self.row();
        format!("{self} {badge} {rule}: {answer}.")
    }
}

impl From<Trait> for u8 {
    fn from(it: Trait) -> Self {
        it as Self
    }
}
