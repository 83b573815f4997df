//! The eight floors, and stocking each. A floor depends only on the seed and its depth.

use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Find, Item, Run, SIGHT, Upgrade};
use crate::bestiary::Kind::{self, Adder, Courser, Ermine, Golem, Mastiff, Ram, Slinger, Turret};
use crate::chance::{Dice, Purpose, dice};
use crate::game::{Mode, Monster, Mood, Player, World};
use crate::grid::{Grid, Pos};
use crate::map::generate::{Family, with_vault};
use crate::map::{Terrain, floor_of};
use crate::pursuit::{Atlas, DistanceField, Matchup};
use crate::text::Named;

pub(crate) const FLOORS: u32 = PLANS.len() as u32;
/// What fits beside the panel of an 80×24 terminal.
const SIZE: (i32, i32) = (28, 20);
/// No monster starts nearer than this, as the crow flies, so none sees the player arrive.
const SAFE_START: i32 = 7;
const LOOT: usize = 3;

pub(crate) struct Plan {
    pub name: &'static str,
    pub family: Family,
    /// Every ermine carries a key.
    monsters: &'static [Kind],
    /// The turns until the warden comes.
    patience: u32,
}

const fn plan(
    name: &'static str,
    family: Family,
    patience: u32,
    monsters: &'static [Kind],
) -> Plan {
    Plan { name, family, monsters, patience }
}

const PLANS: [Plan; 8] = [
    plan("Brickworks", Family::Rooms, 250, &[Ermine, Golem, Golem, Golem]),
    plan("Warrens", Family::Caves, 200, &[Ermine, Mastiff, Golem, Golem, Golem]),
    plan("Colonnade", Family::Pillars, 180, &[Ermine, Turret, Turret, Mastiff, Golem, Golem]),
    plan("Sump", Family::Pits, 180, &[Ermine, Ram, Ram, Mastiff, Mastiff, Golem]),
    plan("Kennels", Family::Rooms, 180, &[Ermine, Courser, Mastiff, Mastiff, Turret, Golem]),
    plan("Snake Den", Family::Caves, 170, &[Ermine, Adder, Adder, Mastiff, Mastiff, Ram]),
    plan("Flood", Family::Pits, 170, &[Ermine, Slinger, Slinger, Courser, Mastiff, Adder]),
    plan(
        "Great Hall",
        Family::Pillars,
        200,
        &[Ermine, Ermine, Ermine, Mastiff, Mastiff, Slinger, Ram, Turret],
    ),
];

impl Run {
    pub fn plan(&self) -> &'static Plan {
        &PLANS[self.depth as usize - 1]
    }
}

/// The floor at the run's depth, entered on `turn`.
pub(super) fn build(run: Run, player: Player, turn: u32) -> World {
    let (plan, mut dice) = (run.plan(), dice(run.seed, Purpose::Floor, run.depth.into()));
    let layout = std::iter::repeat_with(|| Layout::draw(plan, &mut dice)).flatten().next();
    let Layout { atlas, terrain, start, monsters, finds } = layout.expect("the draws never end");
    let run = Run {
        finds,
        keys_missing: monsters.iter().filter(|monster| monster.has_key).count() as u32,
        entrance: start,
        warden_at: turn + plan.patience,
        wardens: 0,
        offer: Vec::new(),
        dash_at: 0,
        decoy: None,
        veiled_through: 0,
        ..run
    };
    let player = Player { max_hearts: player.max_hearts, ..Player::new(start, player.hearts) };
    let mut world =
        World { turn, ..World::new(atlas, terrain, Some(SIGHT), player, monsters, Mode::Run(run)) };
    if world.has(Upgrade::Nose) {
        world.reveal_stairs();
    }
    world
}

impl World {
    pub(super) fn reveal_stairs(&mut self) {
        let stairs = self.terrain.find(|&terrain| terrain == Terrain::Exit);
        stairs.for_each(|at| self.knowledge.learn(at, Terrain::Exit));
    }
}

struct Layout {
    atlas: Arc<Atlas>,
    terrain: Grid<Terrain>,
    start: Pos,
    monsters: Vec<Monster>,
    finds: Vec<(Pos, Find)>,
}

impl Layout {
    /// One try, which fails if the terrain has no room for what must stand on it.
    fn draw(plan: &Plan, dice: &mut Dice) -> Option<Self> {
        let (mut terrain, prize) = with_vault(plan.family, SIZE.0, SIZE.1, dice);
        let floor = Arc::new(floor_of(&terrain));
        let mut spots: Vec<_> =
            terrain.find(|&it| it == Terrain::Floor).filter(|&at| at != prize).collect();
        spots.shuffle(dice);
        // Nothing is put in a passage, where it could bar the only way.
        spots.retain(|&at| floor.steps(at).count() >= 5);
        let mut take = |suits: &dyn Fn(Pos) -> bool| {
            Some(spots.remove(spots.iter().position(|&at| suits(at))?))
        };

        let start = take(&|at| at.x < 7 || at.x >= SIZE.0 - 7)?;
        let distance = DistanceField::measured(floor.clone(), &[start]);
        terrain[take(&|at| distance.height(at) >= 16)?] = Terrain::Exit;
        let mut monsters: Vec<Monster> = Vec::new();
        for (index, &kind) in plan.monsters.iter().enumerate() {
            // The last one is in earshot, so that the horn has a use from the first turn.
            let reach = if index + 1 == plan.monsters.len() { SAFE_START + 1 } else { SIZE.0 };
            let is_apart = |at: Pos| monsters.iter().all(|other| other.at.steps_to(at) >= 3);
            let at =
                take(&|at| (SAFE_START..=reach).contains(&at.steps_to(start)) && is_apart(at))?;
            monsters.push(Monster {
                mood: Mood::Asleep,
                has_key: kind == Ermine,
                ..Monster::new(kind, at)
            });
        }
        for _ in 0..LOOT {
            terrain[take(&|at| distance.height(at) >= 5)?] = Terrain::Loot;
        }
        for _ in 0..2 {
            terrain[take(&|at| distance.height(at) >= 3)?] = Terrain::Snare;
        }
        let finds = vec![(prize, Find::Item(*Item::ALL.choose(dice)?))];
        let atlas = Atlas::new(floor, start);
        atlas.can_solve(Matchup::Pair).then_some(Self { atlas, terrain, start, monsters, finds })
    }
}
