//! `quarry lab`.

use std::io::Write;
use std::path::PathBuf;

use clap::value_parser;

use super::Outcome;
use super::flags::{HuntFlags, ReadFlags, one_of};
use super::guess::tell_of_guess;
use super::output::{progress_bar, write_json};
use super::standings::Standings;
use crate::app::lab::balance::Bot;
use crate::app::lab::tournament::{Contest, Ground, Pairing, Tournament, Venue};
use crate::grid::Tiling;
use crate::map::generate::Family;
use crate::pursuit::{Matchup, Mind};
use crate::text::Named;

const FAMILIES: [Family; 4] = [Family::Rooms, Family::Caves, Family::Maze, Family::Pillars];

/// Hold a tournament between the minds
#[derive(clap::Args)]
#[command(mut_arg("hunter", |it| it.requires("runs")), mut_arg("rank", |it| it.requires("runs")))]
pub(super) struct Args {
    /// Files, or names of bundled maps [default: generated rooms, caves, mazes and pillar halls]
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// In place of the tournament, have the balance bots play N hunts each, from --seed up
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    #[arg(conflicts_with_all = ["maps", "starts", "floors", "tiles", "contest", "chaser", "evader", "tiling"])]
    runs: Option<u32>,
    #[command(flatten)]
    terms: HuntFlags,
    /// Only these bots play the hunts
    #[arg(long, value_delimiter = ',', requires = "runs", ignore_case = true, value_parser = one_of::<Bot>())]
    bot: Vec<Bot>,
    /// Decides the starts, and the generated floors
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Random starts on each floor
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    starts: u64,
    /// Generated floors of each family
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u16).range(1..=1000), conflicts_with = "maps")]
    floors: u16,
    /// Play a larger map on the N tiles nearest to its start
    #[arg(long, value_name = "N", default_value_t = Matchup::Even.tile_limit() as u32)]
    #[arg(value_parser = value_parser!(u32).range(3..))]
    tiles: u32,
    /// Lay the floors in these tilings, or in every one if none is named [default: square]
    #[arg(long, value_delimiter = ',', num_args = 0..=1, ignore_case = true)]
    #[arg(value_parser = one_of::<Tiling>())]
    tiling: Option<Vec<Tiling>>,
    /// Only these contests: one pursuer at equal speed, one at 3:2, or two
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of::<Contest>())]
    contest: Vec<Contest>,
    /// Only these minds chase
    #[arg(long, value_name = "MIND", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of::<Mind>())]
    chaser: Vec<Mind>,
    /// Only these minds evade
    #[arg(long, value_name = "MIND", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of::<Mind>())]
    evader: Vec<Mind>,
    /// Print JSON, one line for each map or family on each tiling
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadFlags,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        if let Some(runs) = self.runs {
            let bots = chosen(&self.bot);
            return super::balance::run(
                self.terms.terms(None),
                &bots,
                runs,
                self.seed,
                self.json,
                out,
            );
        }
        let venues = self.venues()?;
        let tournament =
            Tournament { pairings: self.pairings(), starts: self.starts, seed: self.seed };
        let grounds: usize = venues.iter().map(|venue| venue.grounds.len()).sum();
        let bar = progress_bar(grounds as u64 * self.starts, "{pos}/{len} starts, {eta} left");
        for venue in venues {
            bar.tick();
            let tallies = tournament.play(&venue.grounds, || bar.inc(1));
            let standings = Standings::new(venue, &tournament, tallies);
            bar.suspend(|| -> Outcome {
                if self.json {
                    write_json(out, &standings)?
                } else {
                    standings.write(out)?
                }
                Ok(out.flush()?)
            })?;
        }
        bar.finish_and_clear();
        if !self.json {
            write!(out, "{}", Standings::LEGEND)?;
        }
        Ok(())
    }

    /// Each map, or else each family, on each tiling. All are read first, so a bad one fails at once.
    fn venues(&self) -> Outcome<Vec<Venue>> {
        let tilings = chosen(self.tiling.as_deref().unwrap_or(&[Tiling::Square]));
        let mut venues = Vec::new();
        for path in &self.maps {
            let choice = self.read.choice(path);
            let reading = choice.read()?;
            tell_of_guess(&reading);
            for &tiling in &tilings {
                let grounds = vec![Ground::of_map(&reading.map, tiling, self.tiles as usize)];
                venues.push(Venue { name: choice.source.name(), tiling, grounds });
            }
        }
        if self.maps.is_empty() {
            for family in FAMILIES {
                for &tiling in &tilings {
                    let grounds =
                        Ground::generated(family, tiling, self.seed).take(self.floors.into());
                    venues.push(Venue {
                        name: family.to_string(),
                        tiling,
                        grounds: grounds.collect(),
                    });
                }
            }
        }
        Ok(venues)
    }

    fn pairings(&self) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for contest in chosen(&self.contest) {
            for chaser in chosen(&self.chaser) {
                for evader in chosen(&self.evader) {
                    pairings.push(Pairing { contest, chaser, evader });
                }
            }
        }
        pairings
    }
}

/// Those that were named, or all if none was.
fn chosen<T: Named>(named: &[T]) -> Vec<T> {
    T::ALL.iter().copied().filter(|it| named.is_empty() || named.contains(it)).collect()
}
