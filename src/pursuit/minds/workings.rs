//! What the minds keep from move to move: the fields, the tables, and a pair's memory.

use std::sync::Arc;

use super::advice::Advice;
use super::fields::Fields;
use super::notebook::Notebook;
use crate::grid::{Floor, Pos};
use crate::pursuit::{
    DistanceField, DuelTables, Mind, Order, SafetyField, TileGraph, Trail, cunning,
};

#[derive(Clone)]
pub(super) struct Workings {
    pub tables: Arc<DuelTables>,
    /// The tables of each region and order that have been asked about, or `None` if they are the
    /// game's to choose.
    own_tables: Option<Vec<Arc<DuelTables>>>,
    pub fields: Fields,
    pub advice: Advice,
    window: Option<(Pos, Arc<TileGraph>)>,
    pub trail: Trail,
    pub notebook: Notebook,
}

impl Workings {
    pub fn new(floor: Arc<Floor>) -> Self {
        Self { own_tables: Some(Vec::new()), ..Self::sharing(DuelTables::without_region(floor)) }
    }

    pub fn sharing(tables: Arc<DuelTables>) -> Self {
        Self {
            fields: Fields::new(tables.floor().clone()),
            tables,
            own_tables: None,
            advice: Advice::default(),
            window: None,
            trail: Trail::default(),
            notebook: Notebook::default(),
        }
    }

    pub fn floor(&self) -> &Floor {
        self.tables.floor()
    }

    pub fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        if self.floor().is_walkable(at) != is_walkable && self.floor().has_place(at) {
            self.fields.set_walkable(at, is_walkable);
            self.tables = DuelTables::without_region(self.fields.distance().floor().clone());
            self.own_tables = Some(Vec::new());
            self.advice = Advice::default();
            self.window = None;
        }
    }

    /// The game's monsters move by its rules, which puzzles and stored games depend on. Under those
    /// a pack keeps to its table even where that sees no capture, and to its search at any speed.
    pub fn serves_the_game(&self) -> bool {
        self.own_tables.is_none()
    }

    /// Turns to the tables of the region that `prey` is in, if `mind` would use them.
    pub fn find_region(&mut self, mind: Mind, prey: Pos, order: Order) {
        let Some(own) = self.own_tables.as_mut().filter(|_| mind >= Mind::Cunning) else { return };
        let known = own.iter().find(|tables| tables.covers(prey) && tables.has_order(order));
        self.tables = known.cloned().unwrap_or_else(|| {
            let tables = DuelTables::in_order(self.tables.floor().clone(), prey, order);
            own.extend(tables.covers(prey).then(|| tables.clone()));
            tables
        });
    }

    pub fn distance(&mut self, sources: &[Pos]) -> &DistanceField {
        self.fields.measure_distance(sources)
    }

    pub fn safety(&mut self, hunters: &[Pos]) -> &SafetyField {
        self.fields.measure_safety(hunters)
    }

    /// The tiles that the `cunning` mind searches, when the prey is at `centre`.
    pub fn window(&mut self, centre: Pos) -> Arc<TileGraph> {
        if let Some(region) = self.tables.region().filter(|area| area.node(centre).is_some()) {
            return region.clone();
        }
        self.window.take_if(|(at, _)| *at != centre);
        let area =
            || (centre, Arc::new(TileGraph::around(self.tables.floor(), centre, cunning::WINDOW)));
        self.window.get_or_insert_with(area).1.clone()
    }
}
