//! The world as the player would picture it. The overlays and the lab's bots are given nothing else.

use std::sync::Arc;

use crate::content::Terrain;
use crate::game::rules::{World, what_if};
use crate::grid::Grid;
use crate::map::floor_of;
use crate::pursuit::{DuelTables, Minds};

/// Keeps the guessed floor from turn to turn, because it changes only when something new is seen.
#[derive(Clone, Default)]
pub(crate) struct Belief(Option<Guess>);

#[derive(Clone)]
struct Guess {
    known: Arc<Grid<Option<Terrain>>>,
    terrain: Arc<Grid<Terrain>>,
    minds: Minds,
    tables: Arc<DuelTables>,
    /// Whether every tile that the player could walk to has been seen.
    is_explored: bool,
}

impl Guess {
    fn new(world: &World) -> Self {
        let knowledge = world.knowledge();
        let known = knowledge.terrain.clone();
        let is_foggy = knowledge.sight.is_some();
        // Where all is known, as on a dark floor, the true tables serve, and are solved only once.
        let is_all_known = || {
            known
                .cells()
                .iter()
                .zip(world.terrain().cells())
                .all(|(&known, &truth)| known == Some(truth))
        };
        let (terrain, tables) = if is_foggy && !is_all_known() {
            let terrain = Grid::from_fn(known.width(), known.height(), |at| knowledge.guess(at));
            let tables = DuelTables::new(floor_of(&terrain), world.player().at);
            (Arc::new(terrain), tables)
        } else {
            (world.terrain().clone(), world.tables().clone())
        };
        let is_known = |&at| known[at].is_some();
        let is_explored =
            !is_foggy || tables.region().is_some_and(|it| it.tiles().iter().all(is_known));
        Self { known, terrain, minds: Minds::sharing(tables.clone()), tables, is_explored }
    }
}

/// A believed world, with the caches to play it by.
pub(crate) struct Believed<'a> {
    pub world: World,
    pub minds: &'a mut Minds,
    pub is_explored: bool,
}

impl Belief {
    /// `truth` without what the player has neither seen nor heard.
    pub fn of(&mut self, truth: &World) -> Believed<'_> {
        // A tunnel takes the player to another region, and may show nothing new.
        let here = truth.player().at;
        self.0.take_if(|guess| {
            !Arc::ptr_eq(&guess.known, &truth.knowledge().terrain)
                || (truth.tables().covers(here)
                    && guess.tables.region().is_some()
                    && !guess.tables.covers(here))
        });
        let guess = self.0.get_or_insert_with(|| Guess::new(truth));
        // A future that was played out with them may have changed its ground.
        guess.minds.attend(&guess.tables);
        let world = what_if::as_believed(
            truth,
            guess.terrain.clone(),
            guess.tables.clone(),
            guess.is_explored,
        );
        Believed { world, minds: &mut guess.minds, is_explored: guess.is_explored }
    }
}
