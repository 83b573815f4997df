//! The state as the bot is told it. Fields may be added here, and never changed or removed.

use serde::Serialize;
use serde_json::{Value, json};

use crate::content::{Find, Item, Kind, Place, Stance, Trait};
use crate::game::{
    Condition, Event, Flips, GoalView, HuntView, Kills, Landmark, Mark, MonsterView, Scene, Status,
    Who,
};
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;

type At = [i32; 2];

#[derive(Serialize)]
pub(super) struct Reply {
    turn: u32,
    status: &'static str,
    player: Player,
    monsters: Vec<Monster>,
    events: Vec<Value>,
    goal: String,
    #[serde(rename = "threats")]
    marks: Vec<At>,
    /// For each of the `marks`, who would hit.
    costs: Vec<Value>,
    shove_costs: Vec<Value>,
    /// The moves that would get monsters killed, and which.
    kills: Vec<Value>,
    machine_lines: Vec<At>,
    lanes: Vec<At>,
    shots: Vec<At>,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    landmarks: Vec<Value>,
    /// On a map. A hunt has them under `run`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    finds: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "run")]
    hunt: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Player {
    at: At,
    hearts: u32,
    heading: Dir,
    shove_in: u32,
    held_for: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<u32>,
    /// These three are for a map. A hunt has them under `run`.
    #[serde(skip_serializing_if = "Option::is_none")]
    charges: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dash_in: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<[Option<Item>; 2]>,
}

#[derive(Serialize)]
struct Monster {
    id: u32,
    kind: Kind,
    at: At,
    stance: Stance,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<Dir>,
    #[serde(skip_serializing_if = "Option::is_none")]
    condition: Option<Condition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flipped_for: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    immune_for: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_key: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_heart: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    mind: Option<Mind>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hears_horn: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    traits: Vec<Trait>,
}

impl Reply {
    pub fn new(scene: &Scene, events: &[Event], with_rows: bool) -> Self {
        let pairs = |tiles: &[Pos]| tiles.iter().map(|at| at.pair()).collect();
        Self {
            turn: scene.turn,
            status: match scene.status {
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost(..) => "lost",
            },
            player: Player::of(scene),
            monsters: scene.monsters.iter().map(Monster::of).collect(),
            events: events.iter().filter_map(event).collect(),
            goal: scene.goal.to_string(),
            marks: scene.marks.iter().map(|mark| mark.at.pair()).collect(),
            costs: scene.marks.iter().map(cost).collect(),
            shove_costs: scene.costly_shoves.iter().map(cost).collect(),
            kills: scene.kills.iter().map(kills).collect(),
            machine_lines: pairs(&scene.machine_lines),
            lanes: pairs(&scene.lanes),
            shots: scene.shots.iter().map(|shot| shot.at.pair()).collect(),
            task: task(&scene.goal),
            landmarks: scene.landmarks.iter().map(landmark).collect(),
            finds: scene.finds.iter().filter(|_| scene.hunt.is_none()).map(find).collect(),
            hunt: scene.hunt.as_ref().map(|it| hunt(it, scene)),
            rows: with_rows.then(|| scene.knowledge.rows()),
        }
    }
}

impl Player {
    fn of(scene: &Scene) -> Self {
        let gear = &scene.gear;
        let is_map = scene.hunt.is_none();
        Self {
            at: scene.player.at.pair(),
            hearts: scene.player.hearts,
            heading: scene.player.heading,
            shove_in: gear.shove_in,
            held_for: gear.snared_for,
            flips: match gear.flips {
                Flips::Left(left) => Some(left),
                _ => None,
            },
            charges: gear.flips.charges().filter(|_| is_map),
            dash_in: gear.dash_in.filter(|_| is_map),
            items: Some(gear.items).filter(|&items| is_map && items != [None; 2]),
        }
    }
}

impl Monster {
    fn of(view: &MonsterView) -> Self {
        let if_running = |turns| Some(turns).filter(|&turns| turns > 0);
        Self {
            id: view.id.0,
            kind: view.kind,
            at: view.at.pair(),
            stance: view.stance,
            heading: view.heading,
            condition: view.condition,
            flipped_for: if_running(view.flipped_for),
            immune_for: if_running(view.immune_for),
            has_key: view.has_key,
            has_heart: view.has_heart,
            mind: view.mind,
            hears_horn: view.hears_horn,
            traits: view.traits.iter().collect(),
        }
    }
}

fn cost(mark: &Mark) -> Value {
    json!({ "at": mark.at.pair(), "by": Vec::from_iter(mark.hits.iter().map(|hit| hit.by.id.0)) })
}

fn kills(Kills { at, victims }: &Kills) -> Value {
    let ids = Vec::from_iter(victims.iter().map(|it| it.who.id.0));
    let blows = Vec::from_iter(victims.iter().map(|it| it.blow));
    json!({ "at": at.pair(), "ids": ids, "how": blows })
}

/// What the task of a floor in this place pays.
fn pay(place: Place) -> &'static str {
    if place == Place::Lift { "freedom" } else { "gift" }
}

/// No task is `waived` and no stairs are `fierce`, but a field that has been sent is never removed.
fn task(goal: &GoalView) -> Option<Value> {
    let GoalView::Task { kind, left, spare } = goal else { return None };
    Some(json!({ "kind": kind, "left": left, "spare": spare, "waived": false }))
}

fn landmark(&(at, landmark): &(Pos, Landmark)) -> Value {
    let at = at.pair();
    match landmark {
        Landmark::Site(site) => json!({ "at": at, "kind": site }),
        Landmark::Arrival(kind, turns) => {
            json!({ "at": at, "kind": "arrival", "monster": kind, "in": turns })
        }
        Landmark::Stairs(job) => json!({
            "at": at,
            "kind": "stairs",
            "place": job.place,
            "task": job.task,
            "fierce": false,
            "pay": pay(job.place),
        }),
        Landmark::Trace => json!({ "at": at, "kind": "trace" }),
        Landmark::Chamber(source) => json!({ "at": at, "kind": "chamber", "holds": source }),
        Landmark::Chest(upgrade) => json!({ "at": at, "kind": "chest", "upgrade": upgrade }),
    }
}

fn find(&(at, find): &(Pos, Find)) -> Value {
    json!({ "at": at.pair(), "kind": find.name() })
}

fn hunt(hunt: &HuntView, scene: &Scene) -> Value {
    let mut reply = json!({
        "seed": hunt.seed.to_string(),
        "hunter": hunt.terms.hunter,
        "rank": hunt.terms.rank,
        "depth": hunt.depth,
        "place": scene.place,
        "pay": scene.place.map(pay),
        "score": hunt.score,
        "purse": scene.gear.purse,
        "charges": scene.gear.flips.charges().unwrap_or(0),
        "warden_in": scene.warden_in,
        "keys_missing": hunt.keys_missing,
        "items": scene.gear.items,
        "upgrades": hunt.upgrades,
        "offer": Vec::from_iter(hunt.offer.iter().map(|(ware, _)| ware.name())),
        "prices": Vec::from_iter(hunt.offer.iter().map(|(_, price)| price)),
        "finds": scene.finds.iter().map(find).collect::<Vec<_>>(),
        "decoy": scene.decoy.map(Pos::pair),
    });
    if let Some(turns) = scene.gear.dash_in {
        reply["dash_in"] = turns.into();
    }
    reply
}

fn event(event: &Event) -> Option<Value> {
    let actor = |who: &Option<Who>| who.map_or(json!("player"), |who| json!(who.id.0));
    let about = |kind: &str, who: &Who| json!({ "type": kind, "id": who.id.0 });
    let plain = |kind: &str| json!({ "type": kind });
    Some(match event {
        Event::Hit(who, blow) => json!({ "type": "hit", "by": who.id.0, "how": blow }),
        Event::Fired(who) => json!({ "type": "fired", "by": actor(who) }),
        Event::Flipped(who, stance) => json!({ "type": "flipped", "id": who.id.0, "to": stance }),
        Event::Reverted(who, stance) => json!({ "type": "reverted", "id": who.id.0, "to": stance }),
        Event::Slain(who, blow) => json!({ "type": "slain", "id": who.id.0, "how": blow }),
        Event::Snared(who) => json!({ "type": "snared", "id": actor(who) }),
        Event::Found(item) | Event::Bought(item) => json!({ "type": "found", "item": item }),
        Event::Used(item) => json!({ "type": "used", "item": item }),
        Event::Descended(depth, _) => json!({ "type": "descended", "depth": depth }),
        Event::Worked(work, tiles) => {
            let tiles = Vec::from_iter(tiles.iter().map(|at| at.pair()));
            json!({ "type": work.to_string(), "tiles": tiles })
        }
        Event::Bounty { kills, loot } => json!({ "type": "bounty", "kills": kills, "loot": loot }),
        Event::Acquired { title, effect } => {
            json!({ "type": "acquired", "title": title, "effect": effect })
        }
        Event::Caught(who) => about("caught", who),
        Event::Shoved(who) => about("shoved", who),
        Event::Unflippable(who, _) => about("resisted", who),
        Event::Floored(who) => about("floored", who),
        Event::Stole(who) => about("stole", who),
        Event::Fled(who) => about("fled", who),
        Event::Woke(who) => about("woke", who),
        Event::WoundUp(who, Some(_)) => about("marked", who),
        Event::WoundUp(who, None) => about("raised", who),
        Event::Released(who) => about(who.kind.wind_up()?.event_name?, who),
        Event::Bristled(who) => about("cornered", who),
        Event::Howled(who) => about("howled", who),
        Event::Arrived(who) => about("arrived", who),
        Event::Reached(who, site) => about(site.row().event_name, who),
        Event::WardenLeft(who) => about("escaped", who),
        Event::IdolTaken => plain("idol"),
        Event::TaskDone(_) => plain("done"),
        Event::TaskFailed => plain("failed"),
        Event::GaveUp => plain("gave-up"),
        Event::Rang => plain("rang"),
        Event::ChestOpened => plain("chest"),
        Event::HeartTaken => plain("heart"),
        Event::Looted => plain("looted"),
        Event::KeyTaken => plain("key"),
        Event::Unlocked => plain("unlocked"),
        Event::WardenCame => plain("warden"),
        // The rest is for the eye, or shows in the state.
        Event::HornBlown(_)
        | Event::Bolted(..)
        | Event::Swung(_)
        | Event::Struggled
        | Event::Flew { .. }
        | Event::Slammed(..)
        | Event::Dashed(..)
        | Event::ToolUsed(_)
        | Event::Recalled
        | Event::Faded(_)
        | Event::Noise(_)
        | Event::Bandaged
        | Event::KeyDropped
        | Event::Locked { .. }
        | Event::HandsFull(_)
        | Event::WardenNear
        | Event::TurnEnded => return None,
    })
}
