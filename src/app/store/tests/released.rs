//! What each file in `tests/formats/` must still mean. A release wrote it, so it is never edited.

use super::*;
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::{name, parse};
use crate::app::store::halfway::Halfway;
use crate::app::store::replay::Replay;
use crate::app::store::results::{Ending, LevelId, MapId, Standing};
use crate::app::store::save::Saved;
use crate::app::store::settings::{Settings, ThemeName};
use crate::app::store::unsaved::Unsaved;
use crate::content::{Blow, Breed, Item, Kind, Place, TaskKind, Trait};
use crate::game::hunt::{Hunter, Source};
use crate::game::{
    Command, Deed, Flips, Game, Gear, GoalView, Landmark, Loss, ModeView, MonsterId, Scene, Status,
};
use crate::grid::Pos;
use crate::map::read::MapFile;
use crate::map::{Draft, write};
use crate::pursuit::Mind;
use crate::text::Named;

const TRAPPER: Terms = Terms { hunter: Hunter::Trapper, rank: 3, practice: None };

#[test]
fn save_1() {
    let Saved { state, log, .. } = Saved::decode(&sample("save-1.json")).unwrap();
    let world = &state.world;
    let hunt = state.hunt().unwrap();
    assert_eq!(
        (hunt.seed, hunt.depth, world.player().charges, &hunt.kit.upgrades[..]),
        (2, 3, Some(5), &[Upgrade::Leap][..])
    );
    assert_eq!(world.player().items, [Some(Item::Decoy), Some(Item::Swap)]);
    assert_eq!((world.turn(), world.player().at, world.player().hearts), (38, Pos::new(19, 10), 3));
    assert_eq!((world.monsters().all().count(), world.shots().len()), (8, 2));
    assert_eq!(log.last().unwrap().text, "The turret fires.");
    assert!(Game::new(state).play(Command::Wait).is_ok());
}

#[test]
fn replay_1() {
    let mut replay = Replay::decode(sample("replay-1.jsonl")).unwrap();
    assert_eq!(
        (replay.last(), replay.is_damaged, &*replay.scene().title),
        (40, false, "Floor 1/8: Brickworks")
    );
    let Scene { gear, warden_in, .. } = replay.scene();
    let flips = Flips::Charges { held: 5, most: 5 };
    assert_eq!(
        (gear, *warden_in),
        (&Gear { flips, dash_in: Some(0), ..Gear::default() }, Some(250))
    );
    assert_eq!(replay.scene().goal.to_string(), "Catch the key's ermine");
    assert_eq!(
        (replay.scene().mode, replay.scene().place),
        (ModeView::Hunt, Some(Place::Brickworks))
    );
    replay.seek(usize::MAX);
    let scene = replay.scene();
    assert_eq!((scene.turn, scene.player.at), (37, Pos::new(19, 11)));
    assert_eq!(
        (scene.status, replay.log().len()),
        (Status::Lost(Loss::Slain(Kind::Mastiff, Blow::Strike)), 9)
    );
}

#[test]
fn save_2() {
    let mut game = Game::new(Saved::decode(&sample("save-2.json")).unwrap().state);
    let scene = game.scene();
    assert_eq!(scene.hunt.unwrap().terms, TRAPPER);
    assert_eq!((scene.turn, scene.player.at, scene.player.hearts), (7, Pos::new(1, 8), 1));
    assert_eq!(scene.goal, GoalView::Task { kind: TaskKind::Fell, left: 1, spare: 0 });
    let world = &game.state().world;
    assert_eq!(world.monsters().all().filter(|it| it.twin.is_some()).count(), 2);
    assert_eq!(Vec::from_iter(world.parts().arrivals.iter().map(|it| it.turn)), [21, 40, 60]);
    assert!(game.play(Command::Wait).is_ok());
}

#[test]
fn replay_2() {
    let mut replay = Replay::decode(sample("replay-2.jsonl")).unwrap();
    let scene = replay.scene();
    assert_eq!((replay.is_damaged, scene.stairs().count()), (false, 2));
    assert!(scene.monsters[1].traits.has(Trait::Stone) && scene.mode == ModeView::Hunt);
    replay.seek(usize::MAX);
    assert_eq!(
        (replay.scene().turn, &replay.scene().goal),
        (8, &GoalView::Slain(Kind::Golem, Blow::Strike))
    );
}

#[test]
fn replay_3() {
    let mut replay = Replay::decode(sample("replay-3.jsonl")).unwrap();
    assert_eq!((replay.is_damaged, replay.scene().mode), (false, ModeView::Hunt));
    let last = replay.last();
    let scene_at = |frame| {
        replay.seek(frame);
        replay.scene().clone()
    };
    let scenes: Vec<_> = (0..=last).map(scene_at).collect();
    assert_eq!(scenes[0].place, Some(Place::Brickworks));
    assert!(scenes[0].landmarks.iter().any(|it| it.1 == Landmark::Chamber(Source::Relic)));
    assert!(scenes.iter().any(|it| !it.kills.is_empty() && !it.machine_lines.is_empty()));
    assert!(replay.deed_to(replay.last()).is_some() && !replay.log().is_empty());
}

#[test]
fn replay_3_of_a_map() {
    let mut replay = Replay::decode(sample("replay-3-map.jsonl")).unwrap();
    assert_eq!((replay.is_damaged, replay.outset().unwrap().map.monsters.len()), (false, 2));
    replay.seek(usize::MAX);
    assert_eq!((replay.scene().mode, replay.scene().status), (ModeView::Map, Status::Won));
}

#[test]
fn replay_3_of_a_death() {
    let mut replay = Replay::decode(sample("replay-3-death.jsonl")).unwrap();
    replay.seek(usize::MAX);
    assert_eq!(replay.scene().status, Status::Lost(Loss::Slain(Kind::Stoker, Blow::Sweep)));
}

#[test]
fn hunts_1() {
    let record = results_of_sample("hunts.json", "hunts-1.json");
    assert_eq!((record.last_hunt(), record.has_shown("snare")), (TRAPPER, true));
}

#[test]
fn scores_1_of_a_hunt() {
    let scores = results_of_sample("scores.jsonl", "scores-1-hunt.jsonl").scores();
    assert_eq!(scores[0].command(), "quarry run --hunter trapper --rank 3 --seed 12");
    assert!(scores[0].boast().contains("(earlier rules)"));
}

#[test]
fn scores_1() {
    let scores = results_of_sample("scores.jsonl", "scores-1.jsonl").scores();
    let rows: Vec<_> = scores.iter().map(|score| score.row().trim().to_owned()).collect();
    assert_eq!(rows, ["1420      8  classic     2026-12-25  Brought down by a mastiff  2"]);
    assert!(scores[0].boast().contains("(classic run, earlier rules)"));
}

#[test]
fn settings_1() {
    let (settings, warnings) =
        Settings::load(&home_with("settings.toml", sample("settings-1.toml")).1);
    let Settings { theme, chord_ms, animation, mouse, keys, .. } = settings;
    assert_eq!(
        (theme, chord_ms, animation, mouse, warnings),
        (ThemeName::ColourBlind, 50, true, false, vec![])
    );
    let bound = [(Scope::Game, "t"), (Scope::Game, "ctrl-w"), (Scope::Editor, "F")];
    assert_eq!(
        bound.map(|(scope, key)| keys.action(scope, parse(key).unwrap())),
        [Action::Flip, Action::Wait, Action::Fill].map(Some)
    );
}

#[test]
fn settings_1_with_every_action() {
    let home = home_with("settings.toml", sample("settings-1-every-action.toml"));
    let (settings, warnings) = Settings::load(&home.1);
    assert_eq!(warnings, [""; 0]);
    let text = std::fs::read_to_string(home.1.settings()).unwrap();
    let file: toml_edit::DocumentMut = text.parse().unwrap();
    for (action, names) in file["keys"].as_table().unwrap() {
        let bound = settings.keys.keys(Action::named(action).unwrap()).map(name);
        let names = names.as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        assert_eq!(Vec::from_iter(bound), Vec::from_iter(names), "{action}");
    }
    assert_eq!(settings.keys.action(Scope::Menu, parse("home").unwrap()), Some(Action::MenuFirst));
}

#[test]
fn replay_2_of_a_map() {
    let replay = Replay::decode(sample("replay-2-map.jsonl")).unwrap();
    let outset = replay.outset().unwrap();
    assert_eq!((outset.map.monsters.len(), outset.options.seed, outset.options.fog), (2, 7, true));
    let deeds = [Deed::Command(Command::Wait), Deed::Mind(Some(MonsterId(0)), Some(Mind::Brick))];
    assert_eq!([1, 2].map(|frame| replay.deed_to(frame)), deeds.map(Some));
    assert!(!replay.is_damaged && replay.scene().monsters[0].moves_twice);
}

#[test]
fn progress_1() {
    let results = results_of_sample("progress.json", "progress-1.json");
    assert_eq!(results.best(&MapId::named("diagonals")), Some(7));
}

#[test]
fn progress_1_with_a_clue() {
    let results = results_of_sample("progress.json", "progress-1-clues.json");
    assert_eq!(results.standing(&MapId::named("turnabout"), None), Some(Standing::WithClues));
}

#[test]
fn hunts_1_with_a_win() {
    let record = results_of_sample("hunts.json", "hunts-1-won.json");
    assert_eq!([Hunter::Trapper, Hunter::Mason].map(|it| record.open_rank(it)), [1, 0]);
}

#[test]
fn unsaved_1() {
    let map = MapFile::typed(&Unsaved::decode(&sample("unsaved-1.json")).unwrap().text)
        .read(1)
        .unwrap()
        .map;
    assert_eq!(
        (map.start, map.monsters),
        (Pos::new(3, 6), vec![(Breed::of(Kind::Mastiff), Pos::new(5, 6))])
    );
}

#[test]
fn record_1() {
    let won = MapFile::typed("monsters: 0\n####\n#@>#\n####").read(1).unwrap().map;
    let results = results_of_sample("records/a.json", "record-1.json");
    assert_eq!(results.best(&MapId::Content(LevelId::of(&won))), Some(1));
    assert_eq!(results.bookmarks()[0].level, 2);
}

#[test]
fn map_1() {
    let map =
        MapFile::decode("map-1.txt", &sample("map-1.txt"), None).unwrap().read(1).unwrap().map;
    let expected = "\
name: Sampler
hint: Nothing here may change its meaning.
hearts: 5
flips: 2
par: 30

#############
#@.~\"^$.+..>#
#.##....###.#
#bmectsraw.e#
#############
";
    assert_eq!(write::typed(&Draft { tiles: map.tiles(), header: map.header }), expected);
}

#[test]
fn map_1_with_machines() {
    let text = sample_text("map-1-machines.txt");
    let map = MapFile::typed(&text).read(1).unwrap().map;
    assert_eq!(write::typed(&Draft { tiles: map.tiles(), header: map.header }), text);
}

#[test]
fn save_3() {
    let Saved { state, .. } = Saved::decode(&sample("save-3.json")).unwrap();
    let hunt = state.hunt().unwrap();
    assert!(hunt.place == Place::Deeps && hunt.chest.is_some() && state.world.trace().is_some());
    assert!(state.world.monsters().all().any(|it| it.kind == Kind::Dog));
    let mut game = Game::new(state);
    assert!(game.scene().knowledge.sight.is_some() && game.play(Command::Wait).is_ok());
}

#[test]
fn save_3_at_the_stairs() {
    let mut game = Game::new(Saved::decode(&sample("save-3-offer.json")).unwrap().state);
    game.play_all([Command::Choose(0)]);
    assert_eq!(game.scene().place.map(Place::act), Some(1));
}

#[test]
fn save_3_with_shots_in_flight() {
    let Saved { state, .. } = Saved::decode(&sample("save-3-shots.json")).unwrap();
    assert_eq!((state.world.turn(), state.world.shots().is_empty()), (39, false));
}

#[test]
fn results_1_with_rules_and_places() {
    let results = results_of_sample("results.jsonl", "results-1-places.jsonl");
    let score = &results.scores()[0];
    assert_eq!(score.rules, Some(3));
    assert_eq!(score.places, ["brickworks"]);
    assert!(results.places_seen().contains(&Place::Brickworks));
}

#[test]
fn results_1() {
    let results = results_of_sample("results.jsonl", "results-1.jsonl");
    let commands: Vec<_> = results.scores().iter().map(|score| score.command()).collect();
    assert_eq!(commands, ["quarry run --seed 2", "quarry run --hunter mason --rank 0 --seed 7"]);
    let maps: Vec<_> = results.maps().map(|win| (&*win.name, win.turns)).collect();
    assert_eq!(maps, [("diagonals", Some(7)), ("turnabout", None), ("Lanes: Alder", Some(2))]);
    assert_eq!((results.open_rank(Hunter::Trapper), results.has_shown("snare")), (1, true));
    assert_eq!((results.last_hunt().hunter, results.bookmarks()[0].level), (Hunter::Mason, 2));
}

#[test]
fn ending_1() {
    let (_folder, home) = home_with("endings/a.json", sample("ending-1.json"));
    Ending::left_in(&home, &mut Vec::new())[0].settle().unwrap();
    let score = &results_in(&home).0.scores()[0];
    let summary = home.replays().join(&score.replay).with_extension("txt");
    assert!(fs::read_to_string(summary).unwrap().contains(&score.command()));
}

#[test]
fn halfway_1() {
    let Halfway { has_clues, before, attempt, .. } =
        Halfway::decode(&sample("halfway-1.json")).unwrap();
    assert_eq!((has_clues, before.unwrap().deeds.len()), (true, 3));
    let wait = Deed::Command(Command::Wait);
    assert_eq!((attempt.mind, attempt.deeds), (Some(Mind::Brick), vec![wait]));
}
