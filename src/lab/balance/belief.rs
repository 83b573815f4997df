//! The world as a player would picture it. It is all that a bot is given.

use std::sync::Arc;

use crate::game::World;
use crate::grid::{Grid, Pos};
use crate::map::{Terrain, floor_of};
use crate::pursuit::{DuelTables, Mind, Trail};

/// Keeps the guessed floor from turn to turn, because it changes only when something new is seen.
#[derive(Default)]
pub(super) struct Belief(Option<Guess>);

struct Guess {
    known: Arc<Grid<Option<Terrain>>>,
    terrain: Arc<Grid<Terrain>>,
    tables: Arc<DuelTables>,
}

impl Guess {
    /// Unseen ground is taken for floor, inside an outer wall.
    fn new(world: &World) -> Self {
        let known = world.knowledge.terrain.clone();
        let is_inside = |at: Pos| at.neighbours().all(|beside| known.contains(beside));
        let unseen = |at| if is_inside(at) { Terrain::Floor } else { Terrain::Wall };
        let tile = |at| known[at].unwrap_or_else(|| unseen(at));
        let terrain = Grid::from_fn(known.width(), known.height(), tile);
        let tables = DuelTables::new(floor_of(&terrain), world.player.at);
        Self { known, terrain: Arc::new(terrain), tables }
    }
}

impl Belief {
    /// `truth` without what is out of sight. Its monsters think with the `field` mind, which a
    /// player could work out, and not with the tables that the real ones have.
    pub fn of(&mut self, truth: &World) -> World {
        self.0.take_if(|guess| !Arc::ptr_eq(&guess.known, &truth.knowledge.terrain));
        let guess = self.0.get_or_insert_with(|| Guess::new(truth));
        let mut world = World {
            terrain: guess.terrain.clone(),
            tables: guess.tables.clone(),
            mind: Some(Mind::Field),
            trail: Trail::default(),
            ..truth.as_seen()
        };
        if let Some(run) = world.run_mut() {
            run.seed = 0;
            run.finds.retain(|&(at, _)| guess.known[at].is_some());
        }
        world
    }
}
