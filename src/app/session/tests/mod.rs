//! What is kept of a game, tested with no screen.

mod durability;
mod hunts;
mod maps;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::app::store::Home;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::save::SlotKind;
use crate::game::hunt::{FLOORS, Hunt, Hunter, Route, Wardens};
use crate::game::rules::{Goal, Task, TaskProgress};
use crate::game::tests::fog_scenario;
use crate::game::{Mode, Options};
use crate::grid::Dir;

const EAST: Deed = Deed::Command(Command::Step(Dir::E));
const WAIT: Deed = Deed::Command(Command::Wait);
const MASON: Terms = Terms { hunter: Hunter::Mason, rank: 0, practice: None };

/// One start of the program.
struct Program {
    records: Rc<Records>,
    solver: BackgroundSolver,
    notices: Vec<String>,
}

impl Program {
    fn start(folder: &Path) -> Self {
        let mut notices = Vec::new();
        let writer = Rc::new(BackgroundWriter::start());
        let records = Rc::new(Records::open(Home::at(folder.into()), writer, &mut notices));
        Self { records, solver: BackgroundSolver::start(), notices }
    }

    fn services(&self) -> Services<'_> {
        Services { records: &self.records, solver: &self.solver }
    }

    /// Returns what could not be written.
    fn flush(&self) -> Vec<String> {
        self.records.writer.flush()
    }

    fn saved_hunt(&self) -> Option<Session> {
        let (slot, opened) = self.records.open_slot(SlotKind::Main).unwrap();
        Some(Session::resume_hunt(opened.saved?, slot, self.services()))
    }

    fn open(&self, map: impl AsRef<Path>) -> Session {
        self.open_with(MapChoice::whole(MapSource::named(map.as_ref())), Options::default())
    }

    fn open_with(&self, choice: MapChoice, options: Options) -> Session {
        Session::on_map(LoadedMap::load(choice, options).unwrap(), self.services())
    }

    /// Each map that has been won, and its best.
    fn bests(&self) -> Vec<(String, Option<u32>)> {
        self.records.results().maps().map(|win| (win.name.clone(), win.turns)).collect()
    }
}

impl Session {
    fn walk(&mut self, steps: usize) -> &mut Self {
        for _ in 0..steps {
            self.perform(EAST).unwrap();
        }
        self
    }
}

/// The save of a hunt that one step east wins.
fn about_to_win() -> Vec<u8> {
    let mut state = fog_scenario("@>").state().clone();
    let hunt = Hunt::new(MASON, 3, Route::drawn(3), FLOORS);
    let task = Task::new(hunt.place.row().task, 0, 0, &[]);
    *state.world.goal_mut() = Goal::Task(Task { progress: TaskProgress::Done, ..task });
    state.mode = Mode::Hunt(Hunt { wardens: Wardens { due_turn: 99, ..hunt.wardens }, ..hunt });
    Saved { state, log: Vec::new(), replay: "run-1".into() }.encode()
}

/// A map that is won by so many steps east.
fn corridor(name: &str, steps: usize) -> String {
    let wall = "#".repeat(steps + 3);
    format!("name: {name}\nmonsters: 0\n{wall}\n#@{}>#\n{wall}\n\n", ".".repeat(steps - 1))
}

fn written(folder: &TempDir, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
