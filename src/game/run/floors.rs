//! The eight floors, and stocking each. A floor depends only on the seed and its depth.

use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};

use super::{EARSHOT, Find, Item, Run, SIGHT, Upgrade};
use crate::bestiary::Kind;
use crate::chance::{Dice, Stream, dice};
use crate::game::{Mode, Monster, Mood, Player, World};
use crate::grid::{Grid, Pos};
use crate::map::generate::{Family, with_vault};
use crate::map::{Terrain, floor_of};
use crate::pursuit::{DistanceField, DuelTables};
use crate::text::Named;

pub(crate) const FLOORS: u32 = PLANS.len() as u32;
/// What fits beside the panel of an 80×24 terminal.
const SIZE: (i32, i32) = (28, 20);
/// A hall is nearly all floor, so it is drawn smaller.
const HALL_SIZE: (i32, i32) = (26, 17);
/// The time to solve a pair's table grows with the cube of the tiles.
const MOST_TILES: usize = 320;
/// No monster starts nearer than this, as the crow flies, so none sees the player arrive.
const SAFE_START: i32 = 7;
/// The fewest steps from the start to the stairs.
const FAR_STAIRS: u32 = 16;
/// A key starts this far from both, so that no floor is one straight walk.
const FAR_KEY: i32 = 10;
const SCATTERED: [Terrain; 4] = [Terrain::Loot, Terrain::Loot, Terrain::Snare, Terrain::Snare];

pub(crate) struct Plan {
    pub name: &'static str,
    pub family: Family,
    /// By their letters. Every ermine carries a key.
    monsters: &'static str,
    /// The turns until the warden comes.
    patience: u32,
}

const fn plan(name: &'static str, family: Family, patience: u32, monsters: &'static str) -> Plan {
    Plan { name, family, monsters, patience }
}

const PLANS: [Plan; 8] = [
    plan("Brickworks", Family::Rooms, 250, "ebbbb"),
    plan("Warrens", Family::Caves, 200, "emmbbb"),
    plan("Colonnade", Family::Pillars, 180, "ettmmmmbb"),
    plan("Sump", Family::Pits, 180, "errmmmmmbb"),
    plan("Kennels", Family::Rooms, 180, "eccmmmmtb"),
    plan("Snake Den", Family::Caves, 180, "eaaammmmccb"),
    plan("Flood", Family::Pits, 180, "essccccmmmma"),
    plan("Great Hall", Family::Pillars, 200, "eeecccmmmmassr"),
];

impl Run {
    pub fn plan(&self) -> &'static Plan {
        &PLANS[self.depth as usize - 1]
    }
}

/// The floor at the run's depth, entered on `turn`.
pub(super) fn build(run: Run, player: Player, turn: u32) -> World {
    let (plan, mut dice) = (run.plan(), dice(run.seed, Stream::Floor, run.depth.into()));
    let layout = std::iter::repeat_with(|| Layout::draw(plan, &mut dice)).flatten().next();
    let Layout { tables, terrain, start, monsters, finds } = layout.expect("the draws never end");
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
    let mut world = World {
        turn,
        ..World::new(tables, terrain, Some(SIGHT), player, monsters, Mode::Run(run))
    };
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
    tables: Arc<DuelTables>,
    terrain: Grid<Terrain>,
    start: Pos,
    monsters: Vec<Monster>,
    finds: Vec<(Pos, Find)>,
}

impl Layout {
    /// One try, which fails if the terrain has no room for what must stand on it.
    fn draw(plan: &Plan, dice: &mut Dice) -> Option<Self> {
        let is_hall = matches!(plan.family, Family::Pillars | Family::Pits);
        let (width, height) = if is_hall { HALL_SIZE } else { SIZE };
        let (mut terrain, prize) = with_vault(plan.family, width, height, dice);
        let floor =
            Arc::new(Some(floor_of(&terrain)).filter(|it| it.tiles().count() <= MOST_TILES)?);
        // Nothing is put in a passage, where it could bar the only way.
        let is_roomy = |&at: &Pos| at != prize && floor.steps(at).count() >= 5;
        let mut spots = Spots(terrain.find(|&it| it == Terrain::Floor).filter(is_roomy).collect());
        spots.0.shuffle(dice);

        let start = spots.take(|at| at.x.min(width - 1 - at.x) < width / 4)?;
        let distance = DistanceField::measured(floor.clone(), &[start]);
        let stairs = spots.take(|at| distance.height(at) >= FAR_STAIRS)?;
        terrain[stairs] = Terrain::Exit;
        let monsters = spots.take_lairs(plan.monsters, start, stairs)?;
        for scattered in SCATTERED {
            terrain[spots.take(|at| distance.height(at) >= 4)?] = scattered;
        }
        let finds = vec![(prize, Find::Item(*Item::ALL.choose(dice)?))];
        Some(Self { tables: DuelTables::new(floor, start), terrain, start, monsters, finds })
    }
}

/// The tiles on which nothing has been put yet, shuffled.
struct Spots(Vec<Pos>);

impl Spots {
    fn take(&mut self, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let index = self.0.iter().position(|&at| suits(at))?;
        Some(self.0.remove(index))
    }

    fn take_lairs(&mut self, letters: &str, start: Pos, stairs: Pos) -> Option<Vec<Monster>> {
        let mut monsters: Vec<Monster> = Vec::new();
        for (index, kind) in letters.chars().filter_map(Kind::lettered).enumerate() {
            let has_key = kind == Kind::Ermine;
            // The last one is in earshot, so that the horn has a use from the first turn.
            let reach = if index + 1 == letters.len() { EARSHOT } else { SIZE.0 };
            let at = self.take(|at| {
                (SAFE_START..=reach).contains(&at.steps_to(start))
                    && (!has_key || at.steps_to(start).min(at.steps_to(stairs)) >= FAR_KEY)
                    && monsters.iter().all(|other| other.at.steps_to(at) >= 3)
            })?;
            monsters.push(Monster { mood: Mood::Asleep, has_key, ..Monster::new(kind, at) });
        }
        Some(monsters)
    }
}
