//! `quarry lab`.

use std::io::Write;
use std::path::PathBuf;

use super::Outcome;
use super::flags::ReadFlags;
use crate::lab::tournament::{Pairing, play};
use crate::map::floor_of;
use crate::pursuit::Atlas;

/// Hold a tournament between the minds
#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, or names of bundled maps
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Decides the starts
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadFlags,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        for path in &self.maps {
            let map = self.read.read(path)?.map;
            let ground = (Atlas::new(floor_of(&map.terrain), map.start), map.start);
            let pairings = Pairing::all();
            let tallies = play(&[ground], &pairings, 20, self.seed, || ());
            for (pairing, tally) in pairings.iter().zip(tallies) {
                writeln!(out, "{pairing:?} {tally:?}")?;
            }
        }
        Ok(())
    }
}
