//! A finished hunt: its line in the table of scores, and its summary in plain text.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{HuntView, Message, Scene, Status};
use crate::text::excerpt;

/// The edition of the rules. A release in which a seed gives another game takes the next number.
pub(crate) const RULES: u32 = 3;

/// How much of the log a summary ends with.
const LAST_MESSAGES: usize = 10;

/// It is stored as a string, because many JSON readers round numbers past 2⁵³.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Seed(pub u64);

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "the seed is not a number")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// By the local clock.
    pub date: String,
    pub seed: Seed,
    pub score: u32,
    pub depth: u32,
    pub turns: u32,
    pub won: bool,
    pub cause: String,
    /// The name of the recording.
    pub replay: String,
    /// A result of the classic run, which earlier releases had, has neither.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunter: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<u32>,
    /// The edition that it ended under. The first two were not recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<u32>,
    /// Those that the hunt came to, in order. Earlier releases had none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<String>,
}

impl Score {
    pub const HEADINGS: &str =
        "score  floor  hunter      date        cause                      seed      ";

    /// A line of the table under [`HEADINGS`](Self::HEADINGS).
    pub fn row(&self) -> String {
        let Self { score, depth, date, cause, seed, .. } = self;
        let hunt =
            self.terms().map_or("classic".into(), |(hunter, rank)| format!("{hunter} {rank}"));
        format!("{score:>5}  {depth:>5}  {hunt:<10}  {date:<10}  {cause:<25}  {seed:<10}")
    }

    /// A stored score may say anything.
    pub(super) fn printable(&self) -> Self {
        Self { date: excerpt(&self.date, 60), cause: excerpt(&self.cause, 60), ..self.clone() }
    }

    pub fn terms(&self) -> Option<(&str, u32)> {
        self.hunter.as_deref().zip(self.rank)
    }

    /// The command that plays the same hunt.
    pub fn command(&self) -> String {
        let terms = self.terms().map(|(hunter, rank)| format!(" --hunter {hunter} --rank {rank}"));
        format!("quarry run{} --seed {}", terms.unwrap_or_default(), self.seed)
    }

    /// A seed means another hunt under other rules.
    fn rules_in_words(&self) -> String {
        match (self.rules, self.terms()) {
            (Some(edition), _) => format!("rules {edition}"),
            (None, Some(_)) => "earlier rules".into(),
            (None, None) => "classic run, earlier rules".into(),
        }
    }

    /// The result as one line to pass on.
    pub fn boast(&self) -> String {
        let Self { score, depth, turns, cause, .. } = self;
        format!(
            "Quarry: {cause} on floor {depth}, turn {turns}, score {score} ({}). Try it: {}",
            self.rules_in_words(),
            self.command()
        )
    }

    pub fn of(hunt: &HuntView, scene: &Scene, replay: &str) -> Self {
        Self {
            date: jiff::Zoned::now().strftime("%Y-%m-%d").to_string(),
            seed: Seed(hunt.seed),
            score: hunt.score,
            depth: hunt.depth,
            turns: scene.turn,
            won: scene.status == Status::Won,
            cause: scene.goal.to_string(),
            replay: replay.into(),
            hunter: Some(hunt.terms.hunter.to_string()),
            rank: Some(hunt.terms.rank),
            rules: Some(RULES),
            places: hunt.places.iter().map(ToString::to_string).collect(),
        }
    }

    pub fn summary(&self, hunt: &HuntView, scene: &Scene, log: &[Message]) -> String {
        let Self { date, seed, score, turns, cause, .. } = self;
        let upgrades: Vec<_> = hunt.upgrades.iter().map(|upgrade| upgrade.title()).collect();
        let mut lines = vec![
            format!("Quarry, {date}"),
            format!("{cause} on turn {turns}. {}.", scene.title),
            format!("Score {score}. Seed {seed}. Catches {}. Loot {}.", hunt.catches, hunt.loot),
            format!(
                "Upgrades: {}.",
                if upgrades.is_empty() { "none".into() } else { upgrades.join(", ") }
            ),
            format!("The same hunt, under {}: {}", self.rules_in_words(), self.command()),
            String::new(),
        ];
        let mut glyphs = scene.knowledge.terrain.map(|known| known.map_or(' ', |it| it.glyph()));
        for monster in &scene.monsters {
            glyphs[monster.at] = monster.kind.species().letter;
        }
        glyphs[scene.player.at] = '@';
        let rows = glyphs.rows().map(|row| String::from_iter(row).trim_end().to_owned());
        lines.extend(rows.filter(|row| !row.is_empty()).chain([String::new()]));
        let last = &log[log.len().saturating_sub(LAST_MESSAGES)..];
        lines.extend(last.iter().map(|message| format!("{:>5}  {}", message.turn, message.text)));
        lines.join("\n") + "\n"
    }
}
