//! The table of monsters. Each file has a tactic, and the species that use it.

mod adder;
mod colossus;
mod ferret;
mod goat;
mod golem;
mod hare;
mod heron;
mod jackal;
mod ogre;
mod owl;
mod pack;
mod ram;
mod rival;
mod row;
mod senses;
mod slinger;
mod stalk;
mod stoker;
mod turret;
mod wind_up;

use row::NIGHT_SIGHT;
pub(crate) use row::{Pace, Reach, Species, Tactic};
pub(crate) use senses::{Plan, SHOT_RANGE, Senses};
pub(crate) use wind_up::{Area, Release, Struck, WindUp};

use super::{Kind, Stance};
use crate::text::{Named, with_article};

impl Kind {
    /// The kinds that a letter places. The list is closed, so that stored maps keep their meaning:
    /// a later monster is placed through a legend.
    const LETTERED: usize = 9;

    #[inline]
    pub fn species(self) -> &'static Species {
        match self {
            Self::Golem => &golem::GOLEM,
            Self::Mastiff => &pack::MASTIFF,
            Self::Ermine => &pack::ERMINE,
            Self::Courser => &pack::COURSER,
            Self::Turret => &turret::TURRET,
            Self::Slinger => &slinger::SLINGER,
            Self::Ram => &ram::RAM,
            Self::Adder => &adder::ADDER,
            Self::Warden => &pack::WARDEN,
            Self::Hare => &hare::HARE,
            Self::Goat => &goat::GOAT,
            Self::Ogre => &ogre::OGRE,
            Self::Rival => &rival::RIVAL,
            Self::Stoker => &stoker::STOKER,
            Self::Ferret => &ferret::FERRET,
            Self::Heron => &heron::HERON,
            Self::Jackal => &jackal::JACKAL,
            Self::Owl => &owl::OWL,
            Self::Colossus => &colossus::COLOSSUS,
            Self::Dog => &jackal::DOG,
        }
    }

    #[inline]
    pub fn tactic(self) -> &'static Tactic {
        self.species().tactic
    }

    pub fn wind_up(self) -> Option<&'static WindUp> {
        self.tactic().wind_up.as_ref()
    }

    pub fn lettered(letter: char) -> Option<Self> {
        let kinds = Self::ALL[..Self::LETTERED].iter();
        kinds.copied().find(|kind| kind.species().letter == letter.to_ascii_lowercase())
    }

    pub fn walks(self) -> bool {
        self.tactic().mind.is_some()
    }

    pub fn shoots(self) -> bool {
        matches!(self.tactic().reach, Reach::Shot { .. })
    }

    pub fn with_article(self) -> String {
        with_article(self.name())
    }

    /// What it does in that stance, in words.
    pub fn habit(self, stance: Stance) -> &'static str {
        match stance {
            Stance::Chase => self.species().chasing,
            Stance::Evade => self.species().evading,
        }
    }

    pub fn speed_in_words(self) -> &'static str {
        match self.species().pace {
            _ if !self.walks() => "stands still",
            Pace::Even => "your speed",
            Pace::Fast => "3 steps to your 2",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_monster_has_a_small_letter_of_its_own() {
        let mut letters = Vec::new();
        for kind in Kind::ALL {
            let letter = kind.species().letter;
            assert!(letter.is_ascii_lowercase() && !letters.contains(&letter), "{kind}");
            letters.push(letter);
        }
    }

    #[test]
    fn no_row_contradicts_itself() {
        for kind in Kind::ALL {
            let tactic = kind.tactic();
            // A stray shot kills, and a shooter can follow its own shot onto the line.
            assert!(!kind.shoots() || (tactic.kills_monsters && tactic.watches_courses), "{kind}");
            assert!(tactic.reach != Reach::Bite || tactic.wind_up.is_none(), "{kind}");
            assert!(!tactic.hunts_in_packs || kind.walks(), "{kind}");
        }
    }
}
