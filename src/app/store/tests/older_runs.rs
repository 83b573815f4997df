//! The classic run and the hunt of earlier releases, in their saves and their recordings.

use serde_json::{Value, json};

use super::*;
use crate::app::store::replay::Replay;
use crate::app::store::save::Saved;
use crate::content::{Place, TaskKind};
use crate::game::hunt::{Hunter, Ware};
use crate::game::{Command, Game, GoalView, Status};
use crate::grid::Dir;

const CLASSIC: &str = "save-1.json";
const HUNT: &str = "save-2.json";

/// A released sample with some fields changed, after it has also been saved in today's format.
fn opened(name: &str, changes: &[(&str, Value)]) -> Game {
    let mut save: Value = serde_json::from_slice(&sample(name)).unwrap();
    for (field, value) in changes {
        *save.pointer_mut(field).unwrap() = value.clone();
    }
    let migrated = Saved::decode(save.to_string().as_bytes()).unwrap();
    let mut game = Game::new(Saved::decode(&migrated.encode()).unwrap().state);
    assert_eq!(game.scene(), Game::new(migrated.state).scene());
    game
}

/// It has just stepped onto open stairs at that depth.
fn on_the_stairs(name: &str, depth: u32) -> Game {
    let exit = opened(name, &[]).state().world.exits().next().unwrap();
    let task = match name {
        CLASSIC => ("/run/keys_missing", json!(0)),
        _ => ("/hunt/task/progress", json!("waived")),
    };
    let empty = ["/monsters", "/shots", "/schedule"].map(|field| (field, json!([])));
    let beside =
        [("/player/at", json!((exit + Dir::W).pair())), ("/run/depth", json!(depth)), task];
    let mut game = opened(name, &[empty, beside].concat());
    game.play_all([Command::Step(Dir::E)]);
    game
}

fn offer(game: &mut Game) -> Vec<(Ware, u32)> {
    game.scene().hunt.unwrap().offer
}

fn released(what: &str) -> Vec<String> {
    let names = sample_text("names.txt");
    let line = names.lines().find_map(|line| line.strip_prefix(what)?.strip_prefix(": "));
    line.unwrap().split(' ').map(String::from).collect()
}

#[test]
fn a_classic_run_goes_on_as_the_tracker_in_its_fog_with_its_key_to_find() {
    let scene = opened(CLASSIC, &[]).scene();
    let hunt = scene.hunt.unwrap();
    assert_eq!((hunt.terms.hunter, hunt.score, hunt.keys_missing), (Hunter::Tracker, 460, 1));
    assert_eq!((scene.knowledge.sight, scene.gear.purse), (Some(8), Some(3)));
    assert_eq!(scene.goal, GoalView::Task { kind: TaskKind::Keys, left: 1, spare: 0 });
}

#[test]
fn the_stairs_of_an_old_floor_lead_to_the_next_depth_of_the_hunt() {
    for (name, depth) in [(CLASSIC, 3), (CLASSIC, 7), (HUNT, 1), (HUNT, 9)] {
        let mut game = on_the_stairs(name, depth);
        game.play_all([Command::Choose(0)]);
        let scene = game.scene();
        assert_eq!(
            (scene.floor, scene.place.map(Place::act)),
            (depth + 1, Some(depth as usize / 3))
        );
        assert!(scene.knowledge.terrain.cells().iter().all(Option::is_some));
    }
}

#[test]
fn the_stairs_of_an_old_runs_last_floor_still_win() {
    for (name, depth) in [(CLASSIC, 8), (HUNT, 10)] {
        let scene = on_the_stairs(name, depth).scene();
        assert_eq!(scene.status, Status::Won);
        assert_ne!(scene.place, Some(Place::Lift));
    }
}

#[test]
fn an_old_offer_can_still_be_chosen_from() {
    let mut classic = opened(CLASSIC, &[("/run/offer", json!(["mend", "nose"]))]);
    let free = [Ware::Upgrade(Upgrade::Mend), Ware::Upgrade(Upgrade::Nose), Ware::Leave];
    assert_eq!(offer(&mut classic), free.map(|ware| (ware, 0)));
    let on_sale = json!(["leave", "bandage", "smoke", "gust", "echo", "nose"]);
    let shop = opened(HUNT, &[("/run/offer", on_sale), ("/hunt/task/pay", json!("purse"))]);
    for (mut game, index) in [(classic, 1), (shop, 5)] {
        game.play_all([Command::Choose(index)]);
        assert!(game.scene().gear.upgrades.contains(&Upgrade::Nose) && offer(&mut game).is_empty());
    }
}

#[test]
fn a_save_opens_with_any_progress_and_pay_that_was_released() {
    for (what, field) in [("progress", "/hunt/task/progress"), ("pay", "/hunt/task/pay")] {
        for name in released(what) {
            assert!(opened(HUNT, &[(field, json!(name))]).play(Command::Wait).is_ok(), "{name}");
        }
    }
}

#[test]
fn a_recording_opens_with_any_ground_and_goal_that_was_released() {
    let text = sample_text("replay-2.jsonl");
    let (header, frames) = text.split_once('\n').unwrap();
    let first_scene = |field: &str, value: &str| {
        let mut frame: Value = frames.lines().next().unwrap().parse().unwrap();
        frame[field] = json!(value);
        Replay::decode(format!("{header}\n{frame}").into_bytes()).unwrap().scene().clone()
    };
    for ground in released("ground") {
        assert!(first_scene("family", &ground).place.is_some(), "{ground}");
    }
    let goals = ["keys 2", "dropped-key", "task keys 1 0 1"];
    assert_eq!(
        goals.map(|term| first_scene("aim", term).goal.to_string()),
        ["Take 2 keys from ermines", "Pick up the key", "Take 1 key from ermines, or leave >"]
    );
}
