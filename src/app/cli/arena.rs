//! `quarry arena`.

use std::collections::BTreeMap;
use std::io::Write;

use super::output::write_json;
use super::{Outcome, play};
use crate::app::arena::{Gunner, Record, trials};
use crate::app::tui::Opening;
use crate::game::Options;
use crate::text::Named;

/// Fly, turn and fire in real time, or compare the enemy's two gunners
#[derive(clap::Args)]
pub(super) struct Args {
    /// Compare the gunners on N seeded starts, without a screen
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000_000))]
    trials: Option<u32>,
    /// Print the comparison as JSON
    #[arg(long, requires = "trials")]
    json: bool,
    /// Decides where the ships start
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let Some(count) = self.trials else {
            return play::show(Opening::Arena(self.seed), Options::default(), Default::default());
        };
        let record = |&gunner| (gunner, trials(gunner, count, self.seed));
        let records: BTreeMap<Gunner, Record> = Gunner::ALL.iter().map(record).collect();
        if self.json {
            return write_json(out, &records);
        }
        writeln!(out, "gunner     fired       hit    rate")?;
        for (gunner, Record { fired, hit }) in records {
            let rate = 100.0 * f64::from(hit) / f64::from(fired.max(1));
            writeln!(out, "{gunner:<6} {fired:>9} {hit:>9} {rate:>6.1}%")?;
        }
        Ok(())
    }
}
