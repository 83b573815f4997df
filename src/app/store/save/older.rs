//! Saves of formats 1 and 2: a classic run, or a hunt that had no places.
//!
//! The floor is kept as it stands, and its stairs lead into today's hunt.

use serde::Deserialize;
use serde_json::{Value, json};

use super::checks::ensure;
use super::schema::Save;
use super::terms::{Arrival, Task, Terms};
use crate::app::store::names::Name;
use crate::app::store::scores::Seed;
use crate::app::store::{Checked, Unreadable, parse};
use crate::content::{Place, TaskKind};
use crate::game::hunt::{FLOORS, Hunter, Route, Ware};
use crate::game::rules::TaskProgress;

const CLASSIC_FLOORS: u32 = 8;
const CLASSIC_SIGHT: i32 = 8;

/// What the migration needs. The rest is as it still is.
#[derive(Deserialize)]
struct OldSave {
    seed: Seed,
    #[serde(rename = "run")]
    hunt: OldHunt,
    /// A classic run had none.
    #[serde(rename = "hunt")]
    terms: Option<OldTerms>,
}

#[derive(Deserialize)]
struct OldHunt {
    depth: u32,
    loot: u32,
    keys_missing: u32,
}

#[derive(Deserialize)]
struct OldTerms {
    hunter: Name,
    rank: u32,
    purse: u32,
    task: Task,
    arrivals: Vec<Arrival>,
}

pub(super) fn migrate(json: &str) -> Checked<Save> {
    let OldSave { seed, hunt, terms } = parse(json)?;
    let is_classic = terms.is_none();
    let floors = if is_classic { CLASSIC_FLOORS } else { FLOORS };
    ensure(hunt.depth <= floors, "there is no such floor")?;
    let OldTerms { hunter, rank, purse, mut task, arrivals } =
        terms.unwrap_or_else(|| classic_as_hunt(&hunt));
    // A waived task had opened the stairs.
    if task.progress.is("waived") {
        task.progress = Name::of(TaskProgress::Done);
    }
    let route = Route::drawn(seed.0);
    // The lift would fit the floor out anew at each catch of the rival.
    let place = match route.place_at(hunt.depth) {
        Place::Lift => route.place_at(hunt.depth - 1),
        place => place,
    };
    let terms = Terms {
        hunter,
        rank,
        route: route.0.map(Name::of),
        place: Name::of(place),
        is_last_floor: hunt.depth == floors,
        chest: None,
        purse,
        task,
        arrivals,
    };
    let mut stored: Value = parse(json)?;
    let fields = stored.as_object_mut().ok_or_else(|| Unreadable::damaged("it is no object"))?;
    fields.insert("hunt".into(), json!(terms));
    let mut save: Save = parse(&stored.to_string())?;
    if is_classic {
        save.sight = Some(CLASSIC_SIGHT);
        // Its offers were of upgrades alone.
        if !save.hunt.offer.is_empty() {
            save.hunt.offer.push(Name::of_ware(Ware::Leave));
        }
    }
    Ok(save)
}

fn classic_as_hunt(hunt: &OldHunt) -> OldTerms {
    let progress = if hunt.keys_missing == 0 { TaskProgress::Done } else { TaskProgress::Open };
    OldTerms {
        hunter: Name::of(Hunter::Tracker),
        rank: 0,
        // There was nothing to spend it on.
        purse: hunt.loot,
        task: Task {
            kind: Name::of(TaskKind::Keys),
            left: hunt.keys_missing,
            spare: 0,
            sites: Vec::new(),
            progress: Name::of(progress),
        },
        arrivals: Vec::new(),
    }
}
