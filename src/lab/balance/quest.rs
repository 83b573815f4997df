//! Where a bot wants to be: at the key, then at the stairs, and otherwise wherever it has not looked.

use crate::grid::{Grid, Pos};
use crate::map::Terrain;
use crate::pursuit::DistanceField;
use crate::rules::{Find, World};
use crate::run::Run;

/// No detour is made with the warden nearer than this many turns.
const TIME_TO_SPARE: u32 = 50;
/// How far a thrifty bot goes out of its way for loot or an item.
const DETOUR: u32 = 14;
/// A tile unseen for this long is as good a place to search as any.
const FORGOTTEN: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    /// The key's carrier, which is in sight there.
    Quarry(Pos),
    Tile(Pos),
}

impl Goal {
    pub fn at(self) -> Pos {
        let (Self::Quarry(at) | Self::Tile(at)) = self;
        at
    }
}

/// What a bot remembers of one floor.
pub(super) struct Quest {
    /// Whether it goes out of its way for loot and items.
    is_thrifty: bool,
    last_lit: Grid<u32>,
    /// Where it means to look next: where the quarry was last seen, if it has been.
    hunch: Option<Pos>,
}

impl Quest {
    pub fn new(world: &World, is_thrifty: bool) -> Self {
        Self { is_thrifty, last_lit: world.terrain.map(|_| 0), hunch: None }
    }

    pub fn goal(&mut self, world: &World, run: &Run) -> Goal {
        for &at in world.knowledge.lit.iter().flat_map(|lit| lit.iter()) {
            self.last_lit[at] = world.turn;
        }
        let distance = DistanceField::measured(world.floor().clone(), &[world.player.at]);
        let nearest = |tiles: &mut dyn Iterator<Item = Pos>| {
            tiles.filter_map(|at| Some((distance.get(at)?, at))).min()
        };
        let carriers = world.monsters.all().filter(|it| it.has_key);
        let quarry = nearest(&mut carriers.map(|it| it.at)).map(|(_, at)| at);
        self.hunch.take_if(|&mut at| world.knowledge.is_lit(at) || distance.get(at).is_none());
        self.hunch = quarry.or(self.hunch);

        let keys = world.finds.iter().filter(|&&(_, find)| find == Find::Key).map(|&(at, _)| at);
        let stairs =
            world.terrain.find(|&it| it == Terrain::Exit && world.goal.keys_missing() == 0);
        let errand = nearest(&mut keys.chain(stairs));
        let is_hunting = quarry.is_some() && world.player.charges > Some(0);
        let prize = nearest(&mut self.prizes(world, run)).filter(|&(steps, _)| {
            !is_hunting && (steps <= DETOUR || world.player.charges == Some(0))
        });
        match (prize.or(errand), quarry) {
            (Some((_, at)), _) => Goal::Tile(at),
            (None, Some(at)) => Goal::Quarry(at),
            (None, None) => {
                let at = self.hunch.unwrap_or_else(|| self.least_searched(world, &distance));
                Goal::Tile(*self.hunch.insert(at))
            }
        }
    }

    fn prizes(&self, world: &World, run: &Run) -> impl Iterator<Item = Pos> {
        let has_time = self.is_thrifty && world.until(run.warden_at) > TIME_TO_SPARE;
        let loot = world
            .terrain
            .find(|&it| it == Terrain::Loot && world.player.charges < world.rules.max_charges);
        let items =
            world.finds.iter().filter(|_| world.player.items.contains(&None)).map(|&(at, _)| at);
        loot.chain(items).filter(move |_| has_time)
    }

    /// The nearest tile never seen, or failing that one long unseen and not too far.
    fn least_searched(&self, world: &World, distance: &DistanceField) -> Pos {
        let cost = |at: Pos| {
            let age = (world.turn - self.last_lit[at]).min(FORGOTTEN);
            let freshness = world.knowledge.at(at).map_or(0, |_| 2 * FORGOTTEN - age);
            Some((distance.get(at)? + freshness, at))
        };
        let unlit = world.floor().tiles().filter(|&at| !world.knowledge.is_lit(at));
        unlit.filter_map(cost).min().map_or(world.player.at, |(_, at)| at)
    }
}
