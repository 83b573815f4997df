//! `quarry solve`.

use std::io::Write;
use std::path::PathBuf;

use super::flags::ReadFlags;
use super::guess::tell_of_guess;
use super::output::{progress_bar, write_json};
use super::{Failure, Outcome};
use crate::content::{Breed, Pace, Stance};
use crate::grid::Pos;
use crate::map::{Map, floor_of};
use crate::pursuit::{DistanceField, Duel, DuelError, Order, TileGraph};
use crate::text::count;

/// Find the exact value of the duel on a map
///
/// The map's chasing monsters, one or two, pursue the player. The value is the number of their turns
/// up to the capture, with neither side making a mistake. The limit is 10,000 tiles for one pursuer
/// and 750 for two.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, the name of a bundled map, or - for standard input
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
        let reading = self.read.choice_as_played(&self.map).read()?;
        tell_of_guess(&reading);
        let map = reading.map;
        let chasers: Vec<_> = map
            .monsters
            .iter()
            .filter(|(breed, _)| pursues(map.header.applied_to(*breed)))
            .collect();
        if !matches!(chasers.len(), 1 | 2) {
            let cure = "place one or two monsters that chase, such as `m`";
            return Err(Failure::data(format!("{}: {cure}", DuelError::Pursuers(chasers.len()))));
        }
        let pursuers = chasers.iter().map(|&&(_, at)| at).collect();
        let value = solve(&map, pursuers, self.order).map_err(Failure::data)?;
        if self.json {
            return write_json(out, &serde_json::json!({ "value": value }));
        }
        match value {
            Some(turns) => writeln!(out, "Caught in {}.", count(turns, "turn"))?,
            None => writeln!(out, "Never caught: the player, as the evader, escapes for ever.")?,
        }
        let (theirs, ours) = self.order.speeds();
        let fast = chasers.iter().find(|(breed, _)| breed.kind.species().pace == Pace::Fast);
        if let Some((breed, _)) = fast.filter(|_| theirs == ours) {
            writeln!(out, "That is at equal speed. For the {breed}'s own, add --order EPPEP.")?;
        }
        Ok(())
    }
}

fn pursues(breed: Breed) -> bool {
    breed.first_stance() == Stance::Chase && breed.kind.walks()
}

fn solve(map: &Map, mut pursuers: Vec<Pos>, order: Order) -> Result<Option<u32>, DuelError> {
    // A field measures the largest of maps in a moment, and an area would not.
    let field = DistanceField::measured(floor_of(&map.terrain), &[map.start]);
    pursuers.retain(|&at| field.get(at).is_some());
    if pursuers.is_empty() {
        return Ok(None);
    }
    Duel::check_size(field.reach(), order, pursuers.len())?;

    let area = TileGraph::around(field.floor(), map.start, field.reach());
    let node = |at| area.node(at).expect("the area holds every tile in reach");
    let pursuers: Vec<_> = pursuers.into_iter().map(node).collect();
    let bar = progress_bar(1000, "{percent}% of positions won, {msg}");
    let value = Duel::solve_one(area.graph(), order, &pursuers, node(map.start), |turns, share| {
        bar.set_message(format!("turn {turns}"));
        bar.set_position((share * 1000.0) as u64);
    });
    bar.finish_and_clear();
    value
}
