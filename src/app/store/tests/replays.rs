use rand::seq::IndexedRandom;

use super::*;
use crate::app::store::Unreadable;
use crate::app::store::replay::{self, Recorder, Replay};
use crate::chance::{Stream, dice};
use crate::content::Place;
use crate::game::{Command, Game, Loss, Scene, Status};
use crate::grid::Dir;
use crate::text::Named;

/// The scene, less what only a game in progress has a use for.
fn seen(game: &mut Game) -> Scene {
    let mut scene = Scene { hunt: None, ..game.scene() };
    scene.knowledge.sleepers.clear();
    scene
}

/// Records random play in a place that the seed picks, with a new recorder half way, as after a save and resume.
fn record(home: &Home, seed: u64) -> (Vec<Scene>, Vec<u8>) {
    let mut dice = dice(seed, Stream::Lab, 0);
    let terms =
        Terms { practice: Some(Place::ALL[seed as usize % Place::ALL.len()]), ..Terms::FIRST };
    let mut game =
        Game::start_hunt(terms, seed).patient().with_upgrades(&[Upgrade::Leap, Upgrade::Echo]);
    let mut scenes = vec![seen(&mut game)];
    for _ in 0..150 {
        let dir = *Dir::ALL.choose(&mut dice).unwrap();
        let target = game.state().world.player().at.ahead(dir, 3);
        let commands =
            [Command::Step(dir), Command::Step(dir), Command::Dash(dir), Command::Fire(target)];
        if game.play(*commands.choose(&mut dice).unwrap()).is_ok() {
            scenes.push(seen(&mut game));
        }
    }
    for half in scenes.chunks(scenes.len().div_ceil(2)) {
        let mut recorder = Recorder::new(replay::path(home, "run-1"), "Run", seed, None);
        for scene in half {
            recorder.add(None, scene.clone(), &[]);
        }
        recorder.write_out().unwrap();
    }
    (scenes, fs::read(replay::path(home, "run-1")).unwrap())
}

#[test]
fn a_replay_shows_exactly_what_was_seen_in_either_direction() {
    for seed in 0..Place::ALL.len() as u64 {
        let (_folder, home) = empty_home();
        let (scenes, bytes) = record(&home, seed);
        let size = bytes.len();
        let mut replay = Replay::decode(bytes).unwrap();
        assert_eq!((replay.last() + 1, replay.is_damaged), (scenes.len(), false));
        // At this rate 2,500 turns fit in 4 MiB, and the wardens end a hunt well before that.
        assert!(size / scenes.len() < 1660, "{} bytes a turn", size / scenes.len());
        for frame in (0..scenes.len()).chain((0..scenes.len()).rev().step_by(7)) {
            replay.seek(frame);
            assert_eq!(replay.scene(), &scenes[frame], "seed {seed}, frame {frame}");
        }
    }
}

#[test]
fn a_replay_that_is_cut_off_plays_up_to_its_last_whole_turn() {
    let (_folder, home) = empty_home();
    let (scenes, bytes) = record(&home, 9);
    let ends: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at] == b'\n').collect();
    for frame in (0..scenes.len() - 1).step_by(5) {
        let mut replay = Replay::decode(bytes[..ends[frame + 1] + 4].to_vec()).unwrap();
        replay.seek(usize::MAX);
        assert_eq!((replay.scene(), replay.is_damaged), (&scenes[frame], true));
    }
}

#[test]
fn a_new_recording_leaves_every_old_one() {
    let (_folder, home) = empty_home();
    let scene = Game::start_hunt(Terms::FIRST, 1).scene();
    for number in 0..130 {
        let path = replay::path(&home, &format!("run-{number}"));
        let mut recorder = Recorder::new(path, "", 0, None);
        recorder.add(None, scene.clone(), &[]);
        recorder.write_out().unwrap();
    }
    assert_eq!(replay::list(&home).len(), 130);
}

#[test]
fn a_recording_of_an_older_release_goes_on_in_the_same_file() {
    for name in ["replay-1.jsonl", "replay-2.jsonl"] {
        let (_folder, home) = home_with("replays/run-1.jsonl", sample(name));
        let mut older = Replay::decode(sample(name)).unwrap();
        let (scenes, bytes) = record(&home, 2);
        let mut replay = Replay::decode(bytes).unwrap();
        assert_eq!((replay.last(), replay.is_damaged), (older.last() + scenes.len(), false));
        replay.seek(usize::MAX);
        assert_eq!(Some(replay.scene()), scenes.last());
        replay.seek(older.last());
        older.seek(usize::MAX);
        assert_eq!((replay.scene(), replay.log()), (older.scene(), older.log()));
    }
}

#[test]
fn the_work_of_a_later_release_is_told_from_damage() {
    let (_folder, home) = empty_home();
    let good = String::from_utf8(record(&home, 2).1).unwrap();
    let read = |text: String| Replay::decode(text.into_bytes()).map(|replay| replay.is_damaged);
    let with_heading = |name: &str| {
        let (before, after) = good.rsplit_once(r#""heading":""#).unwrap();
        format!(r#"{before}"heading":"{name}{after}"#)
    };
    assert!(matches!(read(with_heading("up-")), Err(Unreadable::Newer(_))));
    assert_eq!(read(with_heading("%")), Ok(true));
    assert!(matches!(read(good.clone() + r#"{"format":4,"scene":7}"#), Err(Unreadable::Newer(_))));
    assert_eq!(read(good.clone() + r#"{"scene":7}"#), Ok(true));
    assert_eq!(read(good + "{}"), Ok(true));
}

#[test]
fn a_failed_task_is_recorded_as_that() {
    let (_folder, home) = empty_home();
    let scene = seen(&mut Game::start_hunt(Terms::FIRST, 1));
    let failed = Scene { status: Status::Lost(Loss::TaskFailed), ..scene };
    let mut recorder = Recorder::new(replay::path(&home, "map-1"), "", 0, None);
    recorder.add(None, failed.clone(), &[]);
    recorder.write_out().unwrap();
    assert_eq!(Replay::open(recorder.path()).unwrap().scene().status, failed.status);
}
