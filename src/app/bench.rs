//! What `benches/` needs from inside the crate. **No part of the API**: it may change at any time.

use std::error::Error;
use std::rc::Rc;

use crate::app::input::keys;
use crate::app::lab::balance::planned_line;
use crate::app::session::{BackgroundSolver, LoadedMap, Records, Services, Session};
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::save::SlotKind;
use crate::app::store::zoom::Zoom;
use crate::app::store::{BackgroundWriter, Home};
use crate::app::tui::{HuntWish, Offscreen, Opening};
use crate::chance::{Stream, dice};
use crate::content::{Place, Stance};
use crate::game::hunt::Terms;
use crate::game::proof::puzzle::{Grade, PuzzleId};
use crate::game::proof::{Budget, plain_win, prove};
use crate::game::{Command, Deed, Game, Options};
use crate::grid::{Dir, Floor, Pos};
use crate::map::bundled::{Bundled, PUZZLES};
use crate::map::generate::{Family, generate};
use crate::map::read::MapFile;
use crate::map::{Draft, Header, Map, Tile, floor_of};
use crate::pursuit::{DuelTables, Graph, Matchup, Mind, TileGraph};
use crate::text::Named;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Level(Map);

impl Level {
    pub fn read(path: &str) -> Outcome<Self> {
        let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
        Ok(Self(MapFile::decode(path, &bytes, None)?.read(1)?.map))
    }

    pub fn generated(family: &str, width: i32, height: i32) -> Outcome<Self> {
        let mut dice = dice(1, Stream::Floor, 0);
        let terrain = generate(Family::named(family)?, width, height, &mut dice);
        let draft = Draft { header: Header::default(), tiles: terrain.map(|&it| Tile::Ground(it)) };
        Ok(Self(draft.finish(&mut Vec::new())?))
    }

    pub fn size(&self) -> (i32, i32) {
        (self.0.terrain.width(), self.0.terrain.height())
    }

    pub fn start(&self) -> Pos {
        self.0.start
    }

    pub fn floor(&self) -> Floor {
        floor_of(&self.0.terrain)
    }

    /// A game with `monsters` added. Without a `stance`, a fifth of them evade.
    pub fn game(&self, mind: &str, stance: Option<&str>, monsters: usize) -> Outcome<Play> {
        let header = Header { hearts: Some(u32::MAX), ..Header::default() };
        let options = Options {
            mind: Some(Mind::named(mind)?),
            stance: stance.map(Stance::named).transpose()?,
            monsters: Some(monsters),
            ..Options::default()
        };
        Ok(Play(Game::on_map(&Map { header, ..self.0.clone() }, "", options)?))
    }

    /// The graph of the `tiles` that are nearest to the start.
    pub fn graph(&self, tiles: usize) -> Graph {
        TileGraph::around(&self.floor(), self.start(), tiles).graph().clone()
    }

    /// Builds every table that a game could have on the `tiles` nearest to the start, all at once,
    /// and returns how many there were.
    pub fn build_tables(&self, tiles: usize) -> usize {
        let floor = self.floor();
        let floor = floor.keeping(floor.nearest(self.start(), tiles));
        let tables = &DuelTables::new(floor, self.start());
        std::thread::scope(|scope| {
            let builders = Matchup::ALL.map(|it| scope.spawn(move || tables.table(it).is_some()));
            builders.into_iter().filter_map(|it| it.join().ok()).filter(|&built| built).count()
        })
    }
}

/// A bundled puzzle.
pub struct Puzzle(&'static str, Map);

impl Puzzle {
    pub fn all() -> Outcome<Vec<Self>> {
        let read = |it: &Bundled| {
            Ok(Self(it.name, MapFile::decode(it.name, it.text.as_bytes(), None)?.read(1)?.map))
        };
        PUZZLES.iter().map(read).collect()
    }

    pub fn name(&self) -> &'static str {
        self.0
    }

    /// Solves it from nothing, tables included, and returns whether a win was found.
    pub fn prove(&self) -> Outcome<bool> {
        Ok(prove(&self.game()?, &mut Budget::of(Budget::FULL))
            .win()
            .is_some_and(|it| it.is_shortest))
    }

    /// The same by the plain search.
    pub fn search_plainly(&self) -> Outcome<bool> {
        Ok(plain_win(&self.game()?).is_some())
    }

    fn game(&self) -> Outcome<Game> {
        Ok(Game::on_map(&self.1, "", Options::default())?)
    }
}

/// Returns its par.
pub fn generate_puzzle(grade: &str, seed: u64) -> Outcome<Option<u32>> {
    Ok(PuzzleId { grade: Grade::named(grade)?, seed }.generate().header.par)
}

#[derive(Clone)]
pub struct Play(Game);

impl Play {
    /// One whole turn in which the player steps, so that the fields are made afresh.
    pub fn turn(&mut self) -> Outcome {
        let world = &self.0.state().world;
        let from = world.player().at;
        let free = world.floor().steps(from).find(|&to| world.is_vacant(to));
        let dir = free.and_then(|to| Dir::between(from, to)).ok_or("the player is hemmed in")?;
        self.0.play(Command::Step(dir)).map_err(|_| "the player's step was refused")?;
        Ok(())
    }
}

/// A hunt that the planner has played, to be played again as the screen would: saved, recorded, and
/// with its tables solved in the background.
pub struct PlannedHunt {
    session: Session,
    line: std::vec::IntoIter<Command>,
    _home: tempfile::TempDir,
}

impl PlannedHunt {
    pub fn new(seed: u64) -> Outcome<Self> {
        let line = planned_line(Terms::FIRST, seed).into_iter();
        let folder = tempfile::tempdir()?;
        let writer = Rc::new(BackgroundWriter::start());
        let records =
            &Rc::new(Records::open(Home::at(folder.path().into()), writer, &mut Vec::new()));
        let (slot, _) = records.open_slot(SlotKind::Main)?;
        let services = Services { records, solver: &BackgroundSolver::start() };
        let session = Session::start_hunt(Terms::FIRST, seed, Some(slot), services);
        Ok(Self { session, line, _home: folder })
    }

    pub fn places() -> impl Iterator<Item = &'static str> {
        Place::ALL.iter().map(|place| place.name())
    }

    pub fn place(&self) -> &'static str {
        self.session.scene.place.map_or("", Named::name)
    }

    pub fn turn(&self) -> u32 {
        self.session.scene.turn
    }

    pub fn is_over(&self) -> bool {
        self.line.len() == 0
    }

    /// Until it is, the screen holds a move back, and goes on drawing.
    pub fn is_ready(&self) -> bool {
        self.session.game.is_ready()
    }

    /// All that the input thread does for the next move, but for drawing.
    pub fn play_one(&mut self) -> Outcome {
        self.session.catch_up();
        let command = self.line.next().ok_or("the hunt is over")?;
        self.session.perform(Deed::Command(command))?;
        Ok(())
    }
}

pub struct Screen {
    offscreen: Offscreen,
    _home: tempfile::TempDir,
}

impl Screen {
    /// `game` is a map, or `hunt` for its first floor, or `dark` for that of the deeps.
    pub fn open(
        game: &str,
        fog: bool,
        size: (u16, u16),
        zoom: u16,
        has_true_colour: bool,
    ) -> Outcome<Self> {
        let opening = match game {
            "hunt" => Opening::Hunt(HuntWish::New(Terms::FIRST, Some(1))),
            "dark" => {
                let terms = Terms { practice: Some(Place::Deeps), ..Terms::FIRST };
                Opening::Hunt(HuntWish::New(terms, Some(1)))
            }
            map => {
                let choice = MapChoice::whole(MapSource::named(map.as_ref()));
                let map = LoadedMap::load(choice, Options { fog, ..Options::default() });
                Opening::Map(Box::new(map.map_err(|error| error.to_string())?))
            }
        };
        let folder = tempfile::tempdir()?;
        let offscreen = Offscreen::new(
            opening,
            Home::at(folder.path().into()),
            size,
            Zoom::of_rows(zoom),
            has_true_colour,
        );
        Ok(Self { offscreen, _home: folder })
    }

    pub fn press(&mut self, key: &str) -> Outcome {
        self.offscreen.press(keys::parse(key).map_err(|_| format!("`{key}` is no key"))?);
        Ok(())
    }

    /// Draws a frame, and returns its bytes: as the game sends it, or else as the stock backend would.
    pub fn paint(&mut self, by_peer: bool) -> Outcome<usize> {
        Ok(if by_peer { self.offscreen.paint_by_peer()? } else { self.offscreen.paint() })
    }
}
