//! Starting a game on a map.

mod added;
mod hunt;

use added::{Additions, NoRoom};
use hunt::HuntKeys;
pub(crate) use hunt::header_choices;

use super::{Game, State};
use crate::content::{Breed, Stance, Terrain};
use crate::game::rules::{Goal, MapGoals, Monster, Mood, Player, TaskKind, World};
use crate::game::run::Kit;
use crate::map::{Map, floor_of};
use crate::pursuit::{DuelTables, Mind};

/// How far the player sees on a map with fog.
const SIGHT: i32 = 20;
/// The most tiles of a map that its game keeps a copy of, for the recording.
const LARGEST_KEPT: usize = 512 * 512;

/// The flags, which override a map's header and its legend.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub seed: u64,
    pub stance: Option<Stance>,
    pub mind: Option<Mind>,
    /// How many to add. The default is a few if the map has none.
    pub monsters: Option<usize>,
    pub fog: bool,
}

/// All that a game on a map starts from.
#[derive(Clone)]
pub(crate) struct Outset {
    pub map: Map,
    pub name: String,
    pub options: Options,
}

impl Game {
    /// What would start this game again, with the mind that its monsters now share.
    pub fn outset(&self) -> Option<Outset> {
        let mut outset = Outset::clone(self.outset.as_ref()?);
        outset.options.mind = self.given_mind();
        Some(outset)
    }

    pub fn on_map(map: &Map, name: &str, options: Options) -> Result<Self, NoRoom> {
        let header = &map.header;
        let tables = DuelTables::new(floor_of(&map.terrain), map.start);
        let additions = Additions::to(map, tables.floor(), options.monsters)?;
        let added = additions.place(map, tables.floor(), options.seed);
        let HuntKeys { kit, task, .. } = HuntKeys::of(map);
        let is_heist = task.as_ref().is_some_and(|task| task.kind == TaskKind::Heist);
        let born = |(breed, at)| {
            let breed = header.applied_to(breed);
            let monster =
                Monster::of(Breed { stance: options.stance.or(breed.stance), ..breed }, at);
            Monster { mood: if is_heist { Mood::Asleep } else { Mood::Awake }, ..monster }
        };
        let monsters: Vec<_> = map.monsters.iter().copied().chain(added).map(born).collect();
        let goal = task.map_or_else(|| Goal::Map(goals(map, &monsters)), Goal::Task);
        let hearts = header.hearts.or(kit.as_ref().map(Kit::hearts)).unwrap_or(Player::HEARTS);
        let player = Player { charges: header.flips, ..Player::new(map.start, hearts) };
        let sight = (options.fog || header.fog == Some(true)).then_some(SIGHT);
        let world = World::new(tables, map.terrain.clone(), sight, player, monsters, goal);
        let mut world = World { mind: options.mind, finds: map.finds.clone(), ..world };
        for kit in kit.iter() {
            kit.equip(&mut world, header.charges);
        }
        Ok(Self {
            name: header.name.as_deref().unwrap_or(name).into(),
            par: header.par,
            outset: (map.terrain.cells().len() <= LARGEST_KEPT)
                .then(|| Outset { map: map.clone(), name: name.into(), options }.into()),
            is_altered: options.stance.is_some()
                || options.mind.is_some()
                || options.monsters.is_some_and(|count| count != added::wanted_by(map)),
            ..Self::new(State { world, run: None, kit })
        })
    }
}

fn goals(map: &Map, monsters: &[Monster]) -> MapGoals {
    let count = |wanted| map.terrain.find(|&terrain| terrain == wanted).count() as u32;
    let loot_left = count(Terrain::Loot);
    MapGoals {
        loot_left,
        has_loot: loot_left > 0,
        has_exit: count(Terrain::Exit) > 0,
        has_prey: monsters.iter().any(Monster::is_prey),
    }
}

/// What the header says that a game cannot obey.
pub(crate) fn header_faults(map: &Map) -> Vec<String> {
    HuntKeys::of(map).faults
}

/// Where a game on this map will differ from what its file and the flags say.
pub(crate) fn setup_notes(map: &Map, options: Options) -> Vec<String> {
    let added = options.monsters.is_none().then(|| added::note(map)).flatten();
    header_faults(map).into_iter().chain(added).collect()
}
