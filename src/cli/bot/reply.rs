//! The state as the bot is told it. Fields may be added here, and never changed or removed.

use serde::Serialize;
use serde_json::{Value, json};

use crate::bestiary::{Kind, Stance};
use crate::game::run::{Find, Run};
use crate::game::{Condition, Event, Mode, MonsterView, Scene, Status, Who, World};
use crate::grid::{Dir, Pos};

type At = [i32; 2];

#[derive(Serialize)]
pub(super) struct Reply<'a> {
    turn: u32,
    status: &'static str,
    player: Player,
    monsters: Vec<Monster>,
    events: Vec<Value>,
    goal: &'a str,
    threats: Vec<At>,
    lanes: Vec<At>,
    shots: Vec<At>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Value>,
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
}

impl<'a> Reply<'a> {
    pub fn new(world: &World, scene: &'a Scene, events: &[Event], with_rows: bool) -> Self {
        let pairs = |tiles: &[Pos]| tiles.iter().map(|at| at.pair()).collect();
        Self {
            turn: scene.turn,
            status: match scene.status {
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost(..) => "lost",
            },
            player: Player {
                at: scene.player.at.pair(),
                hearts: scene.player.hearts,
                heading: scene.player.heading,
                shove_in: world.until(world.player.shove_at),
                held_for: world.until(world.player.free_at),
                flips: if let Mode::Map(errand) = &world.mode { errand.flips_left } else { None },
            },
            monsters: scene.monsters.iter().map(Monster::of).collect(),
            events: events.iter().filter_map(event).collect(),
            goal: &scene.goal,
            threats: pairs(&scene.threats),
            lanes: pairs(&scene.lanes),
            shots: scene.shots.iter().map(|shot| shot.at.pair()).collect(),
            run: world.run().map(|it| run(it, world, scene)),
            rows: with_rows.then(|| scene.knowledge.rows()),
        }
    }
}

impl Monster {
    fn of(view: &MonsterView) -> Self {
        let running = |turns| Some(turns).filter(|&turns| turns > 0);
        Self {
            id: view.id.0,
            kind: view.kind,
            at: view.at.pair(),
            stance: view.stance,
            heading: view.heading,
            condition: view.condition,
            flipped_for: running(view.flipped_for),
            immune_for: running(view.immune_for),
            has_key: view.has_key,
        }
    }
}

fn run(run: &Run, world: &World, scene: &Scene) -> Value {
    let find = |&(at, find): &(Pos, Find)| json!({ "at": at.pair(), "kind": find.item().map_or(json!("key"), |item| json!(item)) });
    json!({
        "seed": run.seed.to_string(),
        "depth": run.depth,
        "score": run.score(scene.status, scene.player.hearts),
        "charges": run.charges,
        "keys_missing": run.keys_missing,
        "dash_in": world.until(run.dash_at),
        "warden_in": world.until(run.warden_at),
        "items": run.pack,
        "upgrades": run.upgrades,
        "offer": run.offer,
        "finds": scene.finds.iter().map(find).collect::<Vec<_>>(),
        "decoy": scene.decoy.map(Pos::pair),
    })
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
        Event::Found(item) => json!({ "type": "found", "item": item }),
        Event::Used(item) => json!({ "type": "used", "item": item }),
        Event::Descended(depth, _) => json!({ "type": "descended", "depth": depth }),
        Event::Caught(who) => about("caught", who),
        Event::Shoved(who) => about("shoved", who),
        Event::Unflippable(who) => about("resisted", who),
        Event::Woke(who) => about("woke", who),
        Event::MarkedLine(who) => about("marked", who),
        Event::Bristled(who) => about("cornered", who),
        Event::Looted => plain("looted"),
        Event::KeyTaken => plain("key"),
        Event::WardenCame => plain("warden"),
        // The rest is for the eye, or shows in the state.
        _ => return None,
    })
}
