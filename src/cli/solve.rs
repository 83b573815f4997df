//! `quarry solve`.

use std::io::Write;
use std::path::PathBuf;

use super::flags::ReadFlags;
use super::{Failure, Outcome, write_json};
use crate::bestiary::Stance;
use crate::map::floor_of;
use crate::pursuit::{Chart, Duel, Order};
use crate::text::count;

/// Find the exact value of the duel on a map
#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or the name of a bundled map
    map: PathBuf,
    /// Who moves when, over and over: E is the evader and P the pursuers
    #[arg(long, default_value = "EP")]
    order: Order,
    /// Print {"value":N}, with null for an escape
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadFlags,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let map = self.read.read(&self.map)?.map;
        let chart = Chart::around(&floor_of(&map.terrain), map.start, usize::MAX);
        let chasers = map.monsters.iter().filter(|it| it.0.species().first_stance == Stance::Chase);
        let pursuers: Vec<_> = chasers.filter_map(|&(_, at)| chart.node(at)).collect();
        let value =
            Duel::solve_one(chart.graph(), self.order, &pursuers, 0).map_err(Failure::data)?;
        match value {
            _ if self.json => write_json(out, &serde_json::json!({ "value": value })),
            Some(turns) => Ok(writeln!(out, "Caught in {}.", count(turns, "turn"))?),
            None => Ok(writeln!(out, "The evader escapes for ever.")?),
        }
    }
}
