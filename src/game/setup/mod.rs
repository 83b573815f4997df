//! Starting a game on a map.

mod added;
mod hunt;

use added::Additions;
pub(crate) use added::{NoRoom, monsters_wanted};
use hunt::HuntKeys;
pub(crate) use hunt::header_choices;

use super::rules::{Rules, Setting};
use super::{Mode, State};
use crate::content::{Breed, Stance, Terrain};
use crate::game::rules::{Goal, MapGoals, Monster, Mood, Player, World};
use crate::map::{Map, floor_of};
use crate::pursuit::{DuelTables, Mind};

/// How far the player sees on a map with fog.
const SIGHT: i32 = 20;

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

impl Options {
    /// Whether they make the monsters other than the map's author did.
    pub(super) fn alter(self, map: &Map) -> bool {
        self.stance.is_some()
            || self.mind.is_some()
            || self.monsters.is_some_and(|count| count != monsters_wanted(map))
    }
}

/// All that a game on a map starts from.
#[derive(Clone)]
pub(crate) struct Outset {
    pub map: Map,
    pub name: String,
    pub options: Options,
}

pub(super) fn first_state(map: &Map, options: Options) -> Result<State, NoRoom> {
    let header = &map.header;
    let tables = DuelTables::new(floor_of(&map.terrain), map.start);
    let additions = Additions::to(map, tables.floor(), options.monsters)?;
    let added = additions.place(map, tables.floor(), options.seed);
    let HuntKeys { kit, task, .. } = HuntKeys::of(map);
    let is_stealthy = task.as_ref().is_some_and(|task| task.kind.row().is_stealthy);
    let mood = if is_stealthy { Mood::Asleep } else { Mood::Awake };
    let carrier =
        task.as_ref().filter(|task| task.kind.gives_keys()).and_then(|task| task.kind.quarry());
    let born = |(breed, at)| {
        let breed = header.applied_to(breed);
        let breed = Breed { stance: options.stance.or(breed.stance), ..breed };
        Monster { mood, has_key: carrier == Some(breed.kind), ..Monster::of(breed, at) }
    };
    let monsters: Vec<_> = map.monsters.iter().copied().chain(added).map(born).collect();
    let usual_hearts = kit.as_ref().map_or(Player::HEARTS, |kit| kit.table.hearts);
    let player = Player::new(map.start, header.hearts.unwrap_or(usual_hearts));
    let mut setting = Setting {
        tables,
        terrain: map.terrain.clone(),
        sight: (options.fog || header.fog == Some(true)).then_some(SIGHT),
        player: Player { charges: header.flips, ..player },
        goal: task.map_or_else(|| Goal::Map(goals(map, &monsters)), Goal::Task),
        monsters,
        turn: 0,
        mind: options.mind,
        rules: Rules::MAP,
        finds: map.finds.clone(),
        arrivals: Vec::new(),
    };
    if let Some(kit) = &kit {
        kit.equip(&mut setting, header.charges);
        kit.bring_companions(&mut setting);
    }
    Ok(State { world: World::new(setting), mode: kit.map_or(Mode::Plain, Mode::Kit) })
}

fn goals(map: &Map, monsters: &[Monster]) -> MapGoals {
    let count =
        |is_it: fn(Terrain) -> bool| map.terrain.cells().iter().filter(|&&it| is_it(it)).count();
    let loot_left = count(Terrain::is_loot) as u32;
    MapGoals {
        loot_left,
        has_loot: loot_left > 0,
        has_exit: count(Terrain::is_exit) > 0,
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
