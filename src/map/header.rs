//! What a map says of itself in `key: value` lines.

use super::{MAX_HEARTS, MAX_MONSTERS};
use crate::content::{Breed, Stance};
use crate::pursuit::Mind;
use crate::text::{Named, excerpt};

const MAX_CHARGES: u32 = 99;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    pub name: Option<String>,
    /// A line of advice, shown while the map is played.
    pub hint: Option<String>,
    pub hearts: Option<u32>,
    /// A limit on Tab and bolts together.
    pub flips: Option<u32>,
    /// The turns that a good solution takes.
    pub par: Option<u32>,
    /// For the monsters that have none of their own, as is `mind`.
    pub stance: Option<FirstStance>,
    pub mind: Option<Mind>,
    pub fog: Option<bool>,
    /// How many are added at random.
    pub monsters: Option<u32>,
    /// These three are names of the hunt's, which are looked up when the map is played.
    pub hunter: Option<String>,
    pub upgrades: Option<String>,
    pub goal: Option<String>,
    pub charges: Option<u32>,
    /// The title of the whole file.
    pub pack: Option<String>,
    pub author: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FirstStance {
    Chase,
    Evade,
    /// A capital chases and a small letter evades.
    Case,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum HeaderKey {
    Pack,
    Author,
    Name,
    Hint,
    Hearts,
    Flips,
    Par,
    Stance,
    Mind,
    Fog,
    Monsters,
    Hunter,
    Charges,
    Upgrades,
    Goal,
}

impl HeaderKey {
    /// What it takes, for whoever is typing it.
    pub fn help(self) -> &'static str {
        match self {
            Self::Pack => "the title of the whole file, above its first map",
            Self::Author => "who made the map, or above the first map the whole file",
            Self::Name => "the map's title",
            Self::Hint => "advice, shown while the map is played",
            Self::Hearts => "1 or more; 3 by default",
            Self::Flips => "a limit on Tab and bolts together; none by default",
            Self::Par => "the turns that a good solution takes",
            Self::Stance => "chase, evade, or case: a capital chases and a small letter evades",
            Self::Mind => "brick, field, cunning or perfect",
            Self::Fog => "yes or no",
            Self::Monsters => "how many to add at random; 0 adds none",
            Self::Hunter => "whose kit the player has, under the rules of the hunt",
            Self::Charges => "how many the hunter starts with",
            Self::Upgrades => "the hunter's upgrades, such as `vault heavy-hand`",
            Self::Goal => "a task of the hunt, and perhaps how many: `herd 2`, `stand 30`",
        }
    }

    /// The names that it takes, where a map knows them.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Stance => FirstStance::ALL.iter().map(|it| it.name()).collect(),
            Self::Mind => Mind::ALL.iter().map(|it| it.name()).collect(),
            Self::Fog => vec!["yes", "no"],
            _ => Vec::new(),
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Hearts | Self::Flips | Self::Par | Self::Monsters | Self::Charges)
    }

    /// Whether it marks its file as Quarry's own. Another game's may well say `goal: G`.
    pub(super) fn claims_the_file(self) -> bool {
        self != Self::Goal
    }

    /// Whether a bad value is an error. The other keys were once plain text, so a file that says
    /// `fog: thick` must go on loading.
    pub fn is_strict(self) -> bool {
        matches!(self, Self::Hearts | Self::Flips | Self::Par)
    }
}

impl Header {
    /// The value as a file has it.
    pub fn get(&self, key: HeaderKey) -> Option<String> {
        let number = |number: Option<u32>| number.map(|it| it.to_string());
        match key {
            HeaderKey::Pack => self.pack.clone(),
            HeaderKey::Author => self.author.clone(),
            HeaderKey::Name => self.name.clone(),
            HeaderKey::Hint => self.hint.clone(),
            HeaderKey::Hearts => number(self.hearts),
            HeaderKey::Flips => number(self.flips),
            HeaderKey::Par => number(self.par),
            HeaderKey::Stance => self.stance.map(|it| it.name().into()),
            HeaderKey::Mind => self.mind.map(|it| it.name().into()),
            HeaderKey::Fog => self.fog.map(|it| if it { "yes" } else { "no" }.into()),
            HeaderKey::Monsters => number(self.monsters),
            HeaderKey::Hunter => self.hunter.clone(),
            HeaderKey::Charges => number(self.charges),
            HeaderKey::Upgrades => self.upgrades.clone(),
            HeaderKey::Goal => self.goal.clone(),
        }
    }

    /// Sets a key, or with `None` clears it.
    pub fn set(&mut self, key: HeaderKey, value: Option<&str>) -> Result<(), String> {
        let words = |limit| value.filter(|it| !it.is_empty()).map(|it| excerpt(it, limit));
        // What follows a number or a name may be a comment.
        let word = value.map(|it| it.split([' ', '\t', '#', ';']).next().unwrap_or(it));
        let word = word.map(|it| it.trim_matches(['"', '\'']).to_lowercase());
        let word = word.as_deref();
        let wrong = |wanted: &str| {
            format!("`{key}` is `{}`, not {wanted}", excerpt(value.unwrap_or(""), 20))
        };
        let number = |least: u32, most: u32| {
            let parse = |word: &str| word.parse().ok().filter(|it| (least..=most).contains(it));
            let wrong = || wrong(&format!("a whole number from {least} to {most}"));
            word.map(|word| parse(word).ok_or_else(wrong)).transpose()
        };
        match key {
            HeaderKey::Pack => self.pack = words(80),
            HeaderKey::Author => self.author = words(80),
            HeaderKey::Name => self.name = words(80),
            HeaderKey::Hint => self.hint = words(300),
            HeaderKey::Hearts => self.hearts = number(1, MAX_HEARTS)?,
            HeaderKey::Flips if matches!(word, Some("none" | "unlimited")) => self.flips = None,
            HeaderKey::Flips => self.flips = number(0, u32::MAX)?,
            HeaderKey::Par => self.par = number(0, u32::MAX)?,
            HeaderKey::Stance => self.stance = word.map(Named::named).transpose()?,
            HeaderKey::Mind => self.mind = word.map(Named::named).transpose()?,
            HeaderKey::Fog => {
                self.fog = match word {
                    None => None,
                    Some("yes" | "true" | "on" | "1") => Some(true),
                    Some("no" | "false" | "off" | "0") => Some(false),
                    Some(_) => return Err(wrong("yes or no")),
                }
            }
            HeaderKey::Monsters if word == Some("none") => self.monsters = Some(0),
            HeaderKey::Monsters => self.monsters = number(0, MAX_MONSTERS as u32)?,
            HeaderKey::Hunter => self.hunter = words(80),
            HeaderKey::Charges => self.charges = number(0, MAX_CHARGES)?,
            HeaderKey::Upgrades => self.upgrades = words(300),
            HeaderKey::Goal => self.goal = words(80),
        }
        Ok(())
    }

    pub fn entries(&self) -> impl Iterator<Item = (HeaderKey, String)> {
        HeaderKey::ALL.iter().filter_map(|&key| Some((key, self.get(key)?)))
    }

    /// A monster of the map, with the header's stance and mind where it has none of its own.
    pub fn applied_to(&self, breed: Breed) -> Breed {
        let stance = match self.stance {
            Some(FirstStance::Chase) => Some(Stance::Chase),
            Some(FirstStance::Evade) => Some(Stance::Evade),
            // The case of each letter was heeded as it was read.
            Some(FirstStance::Case) | None => None,
        };
        Breed { stance: breed.stance.or(stance), mind: breed.mind.or(self.mind), ..breed }
    }

    pub fn is_by_case(&self) -> bool {
        self.stance == Some(FirstStance::Case)
    }
}
