//! `quarry scores`.

use std::collections::BTreeMap;
use std::io::Write;
use std::rc::Rc;

use serde::Serialize;

use super::Outcome;
use super::failure::complain;
use super::output::write_json;
use crate::app::session::Records;
use crate::app::store::results::{LevelId, Results};
use crate::app::store::scores::Score;
use crate::app::store::{BackgroundWriter, Home, files};
use crate::game::hunt::Hunter;
use crate::sort;
use crate::text::{Named, count, excerpt};

/// List past hunts, best first
#[derive(clap::Args)]
pub(super) struct Args {
    /// List each map that has been won, with your best
    #[arg(long, conflicts_with = "share")]
    maps: bool,
    /// Print totals, and the highest rank that each hunter has opened
    #[arg(long, conflicts_with_all = ["maps", "share"])]
    stats: bool,
    /// Print one line of JSON for each hunt or map, or one for the totals
    #[arg(long)]
    json: bool,
    /// Print each result as a line to pass on, with the command that plays the same hunt
    #[arg(long, conflicts_with = "json")]
    share: bool,
}

#[derive(Serialize)]
struct HuntRow<'a> {
    format: u32,
    #[serde(flatten)]
    score: &'a Score,
}

#[derive(Serialize)]
struct MapRow<'a> {
    map: String,
    best: Option<u32>,
    /// Tells apart the user's maps that share a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<&'a LevelId>,
}

#[derive(Serialize)]
struct Totals {
    runs: usize,
    wins: usize,
    /// Of the hunters that have opened any.
    ranks: BTreeMap<Hunter, u32>,
    best_score: Option<u32>,
    turns: u64,
    maps: usize,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let home = Home::find()?;
        let writer = Rc::new(BackgroundWriter::start());
        let mut notices = Vec::new();
        let records = Records::open(home.clone(), writer.clone(), &mut notices);
        for warning in notices.into_iter().chain(records.warning()).chain(writer.flush()) {
            complain(&format!("warning: {warning}"));
        }
        let results = records.results();
        if self.maps {
            self.list_maps(&results, out)
        } else if self.stats {
            self.print_totals(&Totals::of(&results), out)
        } else {
            self.list_hunts(&results.scores(), &home, out)
        }
    }

    fn list_hunts(&self, scores: &[Score], home: &Home, out: &mut impl Write) -> Outcome {
        if self.json || self.share {
            for score in scores {
                if self.json {
                    write_json(out, &HuntRow { format: 1, score })?;
                } else {
                    writeln!(out, "{}", score.boast())?;
                }
            }
            return Ok(());
        }
        if scores.is_empty() {
            return Ok(writeln!(out, "No hunt has ended yet. Start one with `quarry run`.")?);
        }
        writeln!(out, "{}  replay", Score::HEADINGS)?;
        for score in scores {
            writeln!(out, "{}  {}", score.row(), score.replay)?;
        }
        let folder = files::shown(&home.replays());
        Ok(writeln!(out, "\nWatch one with `quarry replay NAME`. Summaries are in {folder}.")?)
    }

    fn list_maps(&self, results: &Results, out: &mut impl Write) -> Outcome {
        let rows = results.maps().map(|win| MapRow {
            map: excerpt(&win.name, 200),
            best: win.turns,
            content: win.content.as_ref(),
        });
        let mut rows: Vec<_> = rows.collect();
        sort::by(&mut rows, |a, b| {
            (a.content.is_some(), &a.map).cmp(&(b.content.is_some(), &b.map))
        });
        if self.json {
            for row in &rows {
                write_json(out, row)?;
            }
            return Ok(());
        }
        if rows.is_empty() {
            return Ok(writeln!(out, "No map has been won yet. Try `quarry puzzle`.")?);
        }
        writeln!(out, "{:>10}  map", "best")?;
        for MapRow { map, best, .. } in rows {
            let best = best.map_or("with clues".into(), |turns| count(turns, "turn"));
            writeln!(out, "{best:>10}  {map}")?;
        }
        Ok(())
    }

    fn print_totals(&self, totals: &Totals, out: &mut impl Write) -> Outcome {
        if self.json {
            return write_json(out, totals);
        }
        let Totals { runs, wins, ranks, best_score, turns, maps } = totals;
        writeln!(out, "Hunts       {runs}, of {} in all", count(*turns, "turn"))?;
        writeln!(out, "Wins        {wins}")?;
        if let Some(score) = best_score {
            writeln!(out, "Best score  {score}")?;
        }
        let ranks: Vec<_> = ranks.iter().map(|(hunter, rank)| format!("{hunter} {rank}")).collect();
        if !ranks.is_empty() {
            writeln!(out, "Open ranks  {}", ranks.join(", "))?;
        }
        Ok(writeln!(out, "Maps won    {maps}")?)
    }
}

impl Totals {
    fn of(results: &Results) -> Self {
        let scores = results.scores();
        let ranks = Hunter::ALL.iter().map(|&hunter| (hunter, results.open_rank(hunter)));
        Self {
            runs: scores.len(),
            wins: scores.iter().filter(|score| score.won).count(),
            ranks: ranks.filter(|&(_, rank)| rank > 0).collect(),
            best_score: scores.first().map(|score| score.score),
            turns: scores.iter().map(|score| u64::from(score.turns)).sum(),
            maps: results.maps().count(),
        }
    }
}
