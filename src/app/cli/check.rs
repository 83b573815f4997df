//! `quarry check`.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::failure::complain;
use super::flags::ReadFlags;
use super::guess::guess_in_words;
use super::output::write_json;
use super::{Failure, Outcome};
use crate::app::store::files;
use crate::app::tui;
use crate::content::{Breed, Kind, Stance, Trait};
use crate::game::proof::puzzle_fault;
use crate::game::{Options, setup_notes};
use crate::grid::{Pos, Viewport};
use crate::map::read::{Format, MapError, Reading};
use crate::map::{Draft, Header, Map, Tile, write};
use crate::pursuit::Mind;
use crate::text::{Named, count};

/// The most tiles across and down that are drawn.
const PICTURE: (u16, u16) = (120, 80);

/// Say how each map is read, or what is wrong with it
#[derive(clap::Args)]
pub(super) struct Args {
    /// Files, names of bundled maps, or - for standard input
    #[arg(value_name = "MAP", required = true)]
    maps: Vec<PathBuf>,
    /// Print one line of JSON for each map
    #[arg(long)]
    json: bool,
    /// Print each map in the typed format
    #[arg(long, conflicts_with = "json")]
    ascii: bool,
    #[command(flatten)]
    read: ReadFlags,
}

#[derive(Serialize)]
struct Report {
    format: Format,
    width: i32,
    height: i32,
    start: [i32; 2],
    reachable: usize,
    monsters: Vec<Placed>,
    notes: Vec<String>,
    /// Each glyph that has no answer, with its meaning in a legend's words. A certain map has none.
    guesses: BTreeMap<String, String>,
    /// Only in a file of several maps.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
}

#[derive(Serialize)]
struct Placed {
    kind: Kind,
    at: [i32; 2],
    /// These three only where the map gives them.
    #[serde(skip_serializing_if = "Option::is_none")]
    stance: Option<Stance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mind: Option<Mind>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    traits: Vec<Trait>,
}

impl Placed {
    fn new(Breed { kind, traits, stance, mind }: Breed, at: Pos) -> Self {
        Self { kind, at: at.pair(), stance, mind, traits: traits.iter().collect() }
    }
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut outcome = Ok(());
        for path in &self.maps {
            match self.check_file(path, out) {
                Err(Failure::ClosedPipe) => break,
                Err(failure) => outcome = Err(failure.report_now(out)),
                Ok(()) => {}
            }
        }
        outcome
    }

    fn check_file(&self, path: &Path, out: &mut impl Write) -> Outcome {
        let choice = self.read.choice_as_played(path);
        let file = choice.load()?;
        let levels = file.levels()?;
        let read = |level| {
            let mut reading = levels.read(level)?;
            if *file.legend() != choice.legend {
                let flag = file.legend().as_flag();
                reading.notes.push(format!("the answers from the legend screen are used: {flag}"));
            }
            Ok::<_, MapError>(reading)
        };
        if let Some(level) = self.read.level {
            return self.print(path, read(level as usize)?, out);
        }
        let mut outcome = Ok(());
        for reading in (1..=levels.count()).map(read) {
            match reading {
                Ok(reading) => self.print(path, reading, out)?,
                Err(error) => outcome = Err(Failure::from(error).report_now(out)),
            }
        }
        outcome
    }

    fn print(&self, path: &Path, reading: Reading, out: &mut impl Write) -> Outcome {
        let guess = guess_in_words(&reading);
        let Reading { map, format, warnings, notes, guesses, level, levels, pack, author, .. } =
            reading;
        let mut notes = [warnings, notes].concat();
        let is_one_of_many = self.maps.len() > 1 || (levels > 1 && self.read.level.is_none());
        let gap = if is_one_of_many { "\n" } else { "" };
        if self.ascii {
            if let Some(guess) = guess {
                complain(&guess);
            }
            let draft = Draft { tiles: map.tiles(), header: map.header };
            return Ok(write!(out, "{}{gap}", write::typed(&draft))?);
        }
        let survey = map.survey();
        // The survey says better why a map is walled off.
        if survey.problems.is_empty() {
            notes.extend(puzzle_fault(&map));
        }
        notes.extend(survey.problems);
        notes.extend(setup_notes(&map, Options::default()));
        let report = Report {
            format,
            width: map.terrain.width(),
            height: map.terrain.height(),
            start: map.start.pair(),
            reachable: survey.reachable,
            monsters: map
                .monsters
                .iter()
                .map(|&(breed, at)| Placed::new(map.header.applied_to(breed), at))
                .collect(),
            notes,
            guesses: guesses
                .all
                .entries()
                .map(|(it, tile)| (it.into(), tile.legend_name()))
                .collect(),
            level: (levels > 1).then_some(level),
            pack,
            author,
        };
        if self.json {
            return write_json(out, &report);
        }
        let which = report.level.map(|level| format!(", level {level} of {levels}"));
        let name = map.header.name.as_ref().map(|name| format!(" \"{name}\""));
        let which = which.unwrap_or_default();
        let name = name.unwrap_or_default();
        writeln!(out, "{}{which}:{name} {}\n", files::shown(path), report.in_words())?;
        draw(&map, out)?;
        let header = Header { pack: report.pack, author: report.author, name: None, ..map.header };
        for (key, value) in header.entries() {
            writeln!(out, "{key}: {value}")?;
        }
        for note in &report.notes {
            writeln!(out, "note: {note}")?;
        }
        if let Some(guess) = guess {
            writeln!(out, "{guess}")?;
        }
        Ok(write!(out, "{gap}")?)
    }
}

impl Report {
    fn in_words(&self) -> String {
        let Self { format, width, height, start, reachable, .. } = self;
        let tally = |&kind: &Kind| {
            let number = self.monsters.iter().filter(|monster| monster.kind == kind).count();
            (number > 0).then(|| count(number, kind.name()))
        };
        let monsters: Vec<_> = Kind::ALL.iter().filter_map(tally).collect();
        let monsters = if monsters.is_empty() { "no monsters".into() } else { monsters.join(", ") };
        let reach = count(*reachable, "tile");
        format!("{format}, {width}x{height}, start {start:?}, {reach} in reach, {monsters}")
    }
}

fn draw(map: &Map, out: &mut impl Write) -> Outcome {
    let tiles = map.tiles();
    let size = (tiles.width() as u16, tiles.height() as u16);
    let coloured = tui::coloured_width();
    let span = (size.0.min(coloured.unwrap_or(PICTURE.0)), size.1.min(PICTURE.1));
    let mut view = Viewport::new((0, 0), (1, 1), span);
    view.follow(map.start, size);
    let glyph = |at| match coloured {
        Some(_) => tui::coloured_tile(tiles[at], at),
        None => tiles[at].glyph().to_string(),
    };
    let glyphs: Vec<_> = view.tiles().map(glyph).collect();
    for row in glyphs.chunks(span.0.into()) {
        writeln!(out, "{}", row.concat())?;
    }
    if span != size {
        writeln!(out, "(the part round the start; --ascii prints it all)")?;
    }
    writeln!(out)?;
    // Each tile that its glyph does not explain, where it is first seen.
    let mut seen = BTreeSet::new();
    let explained: Vec<_> = view
        .tiles()
        .filter_map(|at| Some((at, meaning(tiles[at], &map.header)?)))
        .filter(|(_, meaning)| seen.insert(meaning.clone()))
        .map(|(at, meaning)| format!("{} {meaning}", glyph(at)))
        .collect();
    if !explained.is_empty() {
        writeln!(out, "shown: {}", explained.join(", "))?;
    }
    Ok(())
}

/// In a legend's words. `None` for the player and common ground.
fn meaning(tile: Tile, header: &Header) -> Option<String> {
    match tile {
        Tile::Monster(breed) => {
            let breed = header.applied_to(breed);
            Some(Breed { stance: Some(breed.first_stance()), ..breed }.to_string())
        }
        Tile::Ground(terrain) if !terrain.is_lettered() => Some(tile.legend_name()),
        Tile::Find(_) | Tile::Site(_) => Some(tile.legend_name()),
        Tile::Ground(_) | Tile::Player => None,
    }
}
