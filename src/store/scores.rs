//! Finished runs: a line for each, and a summary in plain text beside its recording.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Home, files, json_line, parse_versioned, replay};
use crate::game::{Message, RunView, Scene, Status};
use crate::text::excerpt;

const FORMAT: u64 = 1;
const MAX_MEBIBYTES: u64 = 64;
const FILE: &str = "scores.jsonl";
/// How much of the log a summary ends with.
const LAST_MESSAGES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    format: u64,
    /// By the local clock.
    pub date: String,
    pub seed: String,
    pub score: u32,
    pub depth: u32,
    pub turns: u32,
    pub won: bool,
    pub cause: String,
    /// The name of the recording, which may since have been pruned.
    pub replay: String,
    /// A classic run has neither.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunter: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<u32>,
}

impl Score {
    pub const HEADINGS: &str =
        "score  floor  run         date        cause                      seed      ";

    /// A line of the table under [`HEADINGS`](Self::HEADINGS).
    pub fn row(&self) -> String {
        let Self { score, depth, date, cause, seed, .. } = self;
        let run = self.hunt().map_or("classic".into(), |(hunter, rank)| format!("{hunter} {rank}"));
        format!("{score:>5}  {depth:>5}  {run:<10}  {date:<10}  {cause:<25}  {seed:<10}")
    }

    fn hunt(&self) -> Option<(&str, u32)> {
        self.hunter.as_deref().zip(self.rank)
    }

    /// The command that plays the same run.
    pub fn command(&self) -> String {
        let hunt = self.hunt().map(|(hunter, rank)| format!(" --hunter {hunter} --rank {rank}"));
        format!("quarry run{} --seed {}", hunt.unwrap_or_default(), self.seed)
    }

    /// The result as one line to pass on.
    pub fn boast(&self) -> String {
        let Self { score, depth, turns, cause, .. } = self;
        format!(
            "Quarry: {cause} on floor {depth}, turn {turns}, score {score}. Try it: {}",
            self.command()
        )
    }

    pub fn of(run: &RunView, scene: &Scene, replay: &str) -> Self {
        Self {
            format: FORMAT,
            date: jiff::Zoned::now().strftime("%Y-%m-%d").to_string(),
            seed: run.seed.to_string(),
            score: run.score,
            depth: run.depth,
            turns: scene.turn,
            won: scene.status == Status::Won,
            cause: scene.goal.to_string(),
            replay: replay.into(),
            hunter: run.kind.hunt().map(|hunt| hunt.hunter.to_string()),
            rank: run.kind.hunt().map(|hunt| hunt.rank),
        }
    }

    pub fn summary(&self, run: &RunView, scene: &Scene, log: &[Message]) -> String {
        let Self { date, seed, score, turns, cause, .. } = self;
        let upgrades: Vec<_> = run.upgrades.iter().map(|upgrade| upgrade.title()).collect();
        let mut lines = vec![
            format!("Quarry, {date}"),
            format!("{cause} on turn {turns}. {}.", scene.title),
            format!("Score {score}. Seed {seed}. Catches {}. Loot {}.", run.catches, run.loot),
            format!(
                "Upgrades: {}.",
                if upgrades.is_empty() { "none".into() } else { upgrades.join(", ") }
            ),
            format!("The same run: {}", self.command()),
            String::new(),
        ];
        let mut glyphs = scene.knowledge.terrain.map(|known| known.map_or(' ', |it| it.glyph()));
        scene
            .monsters
            .iter()
            .for_each(|monster| glyphs[monster.at] = monster.kind.species().letter);
        glyphs[scene.player.at] = '@';
        let rows = glyphs.rows().map(|row| String::from_iter(row).trim_end().to_owned());
        lines.extend(rows.filter(|row| !row.is_empty()).chain([String::new()]));
        let last = &log[log.len().saturating_sub(LAST_MESSAGES)..];
        lines.extend(last.iter().map(|message| format!("{:>5}  {}", message.turn, message.text)));
        lines.join("\n") + "\n"
    }

    pub fn store(&self, home: &Home) -> io::Result<()> {
        files::append(&home.file(FILE), &json_line(self))
    }

    pub fn store_summary(&self, home: &Home, summary: &str) -> io::Result<()> {
        files::replace(&replay::path(home, &self.replay).with_extension("txt"), summary.as_bytes())
    }
}

/// Every run, best first, and a warning if any line had to be passed over.
pub(crate) fn load(home: &Home) -> (Vec<Score>, Option<String>) {
    let path = home.file(FILE);
    let bytes = match files::read_if_any(&path, MAX_MEBIBYTES) {
        Ok(bytes) => bytes.unwrap_or_default(),
        Err(error) => {
            return (Vec::new(), Some(format!("cannot read {}: {error}", files::shown(&path))));
        }
    };
    let (mut scores, mut warning) = (Vec::new(), None);
    for (number, line) in
        (1..).zip(bytes.split(|&byte| byte == b'\n')).filter(|it| !it.1.trim_ascii().is_empty())
    {
        match parse_versioned::<Score>(line, FORMAT) {
            Ok(mut score) => {
                for text in [&mut score.date, &mut score.seed, &mut score.cause]
                    .into_iter()
                    .chain(&mut score.hunter)
                {
                    *text = excerpt(text, 60);
                }
                score.replay.retain(|c| c.is_ascii_alphanumeric() || c == '-');
                scores.push(score);
            }
            Err(why) => {
                _ = warning
                    .get_or_insert_with(|| format!("line {number} of {FILE} is passed over: {why}"))
            }
        }
    }
    scores.sort_by_key(|score| std::cmp::Reverse(score.score));
    (scores, warning)
}
