//! What `quarry lab` prints about a tournament on one map, or one family of floors.

use std::io::{self, Write};

use serde::Serialize;

use crate::app::lab::tally::Tally;
use crate::app::lab::tournament::{Contest, Ground, Pairing, Tournament, Venue};
use crate::grid::Tiling;
use crate::text::{Named, count};

const BAR_WIDTH: usize = 10;
/// The share of the optimum that fills its bar, so that perfect play reaches the middle.
const FULL_SHARE: f64 = 2.0;

#[derive(Serialize)]
pub(super) struct Standings {
    map: String,
    tiling: &'static str,
    floors: usize,
    /// Of the largest floor.
    tiles: usize,
    cropped: bool,
    starts: u64,
    results: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    pairing: Pairing,
    /// Whether the floors have tables, without which `perfect` gives way to `cunning`.
    solved: bool,
    capture_rate: Option<f64>,
    mean_turns: Option<f64>,
    share_of_optimum: Option<f64>,
    escape_rate: Option<f64>,
    #[serde(flatten)]
    tally: Tally,
}

impl Standings {
    pub const LEGEND: &str = "\
caught     of the starts from which perfect pursuers can force a capture
turns      the pursuers' mean turns to those captures
optimum    those turns over the exact value: above 1 the chaser erred, below 1 the evader
gets away  of the starts from which a perfect evader escapes for ever
";

    pub fn new(venue: Venue, tournament: &Tournament, tallies: Vec<Tally>) -> Self {
        let Venue { name, tiling, grounds } = venue;
        let tiles = grounds.iter().map(Ground::size).max().unwrap_or(0);
        let row = |(&pairing, tally): (&Pairing, Tally)| Row {
            pairing,
            solved: tiles <= pairing.contest.matchup().tile_limit(),
            capture_rate: tally.capture_rate(),
            mean_turns: tally.mean_turns(),
            share_of_optimum: tally.share_of_optimum(),
            escape_rate: tally.escape_rate(),
            tally,
        };
        Self {
            map: name,
            tiling: tiling.name(),
            floors: grounds.len(),
            tiles,
            cropped: grounds.iter().any(|ground| ground.is_cropped),
            starts: tournament.starts * grounds.len() as u64,
            results: tournament.pairings.iter().zip(tallies).map(row).collect(),
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let tiles = count(self.tiles, "tile");
        let ground = match self.floors {
            1 if self.cropped => format!("the {tiles} nearest to the start (see --tiles)"),
            1 => tiles,
            floors => format!("{floors} floors of up to {tiles}"),
        };
        let is_square = self.tiling == Tiling::Square.name();
        let tiling = if is_square { String::new() } else { format!(", {}", self.tiling) };
        writeln!(out, "{}{tiling}: {} on {ground}\n", self.map, count(self.starts, "start"))?;
        for rows in self.results.chunk_by(|a, b| a.pairing.contest == b.pairing.contest) {
            let title = match rows[0].pairing.contest {
                Contest::Even => "One pursuer at equal speed",
                Contest::Fast => "One pursuer at 3:2",
                Contest::Pair => "Two pursuers",
            };
            let note = if rows[0].solved { "" } else { " (too large: perfect plays as cunning)" };
            writeln!(out, "  {title}{note}")?;
            writeln!(
                out,
                "  chaser   evader   caught              turns  optimum           gets away"
            )?;
            for row in rows {
                row.write(out)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl Row {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".into());
        let percent = |rate: Option<f64>| or_dash(rate.map(|it| format!("{:.1}%", 100.0 * it)));
        writeln!(
            out,
            "  {:<8} {:<8} {:>6} {} {:>7}  {:>6} {} {:>9}",
            self.pairing.chaser,
            self.pairing.evader,
            percent(self.capture_rate),
            bar(self.capture_rate),
            or_dash(self.mean_turns.map(|turns| format!("{turns:.1}"))),
            or_dash(self.share_of_optimum.map(|share| format!("{share:.3}"))),
            bar(self.share_of_optimum.map(|share| share / FULL_SHARE)),
            percent(self.escape_rate),
        )
    }
}

fn bar(fraction: Option<f64>) -> String {
    let Some(fraction) = fraction else { return " ".repeat(BAR_WIDTH) };
    let filled = (fraction.min(1.0) * BAR_WIDTH as f64).round() as usize;
    let [full, empty] = if crate::app::tui::has_unicode() { ["█", "·"] } else { ["#", "."] };
    full.repeat(filled) + &empty.repeat(BAR_WIDTH - filled)
}
