//! Whatever is done to a file, it gives a message or something that is safe to use.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::app::store::halfway::Halfway;
use crate::app::store::replay::Replay;
use crate::app::store::results::{Ending, Entry, EntryId, Fact};
use crate::app::store::save::Saved;
use crate::app::store::settings::Settings;
use crate::chance::seeded_cases;
use crate::game::hunt::{Hunter, TOP_RANK};
use crate::game::{Command, Game};
use crate::grid::Dir;
use crate::text::{Named, is_command};

const NUMBERS: [&str; 9] =
    ["0", "1", "7", "-1", "40", "999999", "2147483647", "4294967295", "1e300"];
const SCRAPS: [&str; 6] = ["\\u001b[2J", "\x1b", "\0", "\"", "]", "\n"];

/// Whatever the file holds, a result that is added to the log is found there.
fn results_stay_usable(name: &str, bytes: Vec<u8>) -> Result<(), TestCaseError> {
    let (_folder, home) = home_with(name, bytes);
    let mut notices = Vec::new();
    for ending in Ending::left_in(&home, &mut notices) {
        ending.settle().unwrap();
    }
    let tip = Entry::new(EntryId::fresh(), Fact::Tip("added".into()));
    Log::of(&home).append(&[tip]).unwrap();
    let (results, warnings) = results_in(&home);
    prop_assert!(results.has_shown("added") && results.last_hunt().rank <= TOP_RANK);
    prop_assert!(Hunter::ALL.iter().all(|&hunter| results.open_rank(hunter) <= TOP_RANK));
    prop_assert!(notices.iter().chain(&warnings).all(is_safe));
    for score in results.scores() {
        prop_assert!(is_safe(score.row() + &score.boast() + &score.replay));
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == ' ' || c == '-';
        prop_assert!(score.command().chars().all(is_plain));
    }
    Ok(())
}

/// One of the samples of a kind, with a few numbers changed, as by hand, or with scraps put in, or cut short.
fn damaged(kind: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let edits = prop::collection::vec((0..8u8, any::<Index>(), any::<Index>()), 1..4);
    let mut names = sample_names();
    names.retain(|name| kind_of(name) == kind);
    (prop::sample::select(names), edits).prop_map(|(name, edits)| {
        let mut bytes = sample(&name);
        for (kind, place, pick) in edits {
            let at = place.index(bytes.len() + 1);
            let start = at + bytes[at..].iter().take_while(|it| !it.is_ascii_digit()).count();
            let digits = bytes[start..].iter().take_while(|it| it.is_ascii_digit()).count();
            match kind {
                0 => bytes.truncate(at),
                1 | 2 => drop(bytes.splice(at..at, pick.get(&SCRAPS).bytes())),
                _ => drop(bytes.splice(start..start + digits, pick.get(&NUMBERS).bytes())),
            }
        }
        bytes
    })
}

fn is_safe(text: impl AsRef<str>) -> bool {
    !text.as_ref().contains(is_command)
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn a_damaged_save_is_refused_or_playable(bytes in damaged("save")) {
        match Saved::decode(&bytes) {
            Err(why) => prop_assert!(is_safe(why.to_string())),
            Ok(mut saved) => {
                prop_assert!(saved.log.iter().all(|message| is_safe(&message.text)));
                // Solving the floor for each case would take minutes, and reads nothing of the save.
                *saved.state.world.mind_mut() = Some(crate::pursuit::Mind::Field);
                let mut game = Game::new(saved.state);
                for command in Dir::ALL.iter().map(|&dir| Command::Step(dir)).chain([Command::Flip, Command::Wait]) {
                    _ = game.play(command);
                    prop_assert!(game.state().world.floor().is_walkable(game.state().world.player().at));
                    game.scene();
                }
            }
        }
    }

    #[test]
    fn a_damaged_replay_is_refused_or_stays_on_its_map(bytes in damaged("replay")) {
        match Replay::decode(bytes) {
            Err(why) => prop_assert!(is_safe(why.to_string())),
            Ok(mut replay) => {
                if let Some(outset) = replay.outset() {
                    prop_assert!(is_safe(outset.name));
                }
                replay.seek(usize::MAX);
                let scene = replay.scene();
                prop_assert!(scene.monsters.iter().map(|it| it.at).chain([scene.player.at]).all(|at| scene.knowledge.terrain.contains(at)));
                prop_assert!(replay.log().iter().map(|it| &it.text).chain([&scene.title, &scene.goal.to_string(), &replay.caption]).all(is_safe));
            }
        }
    }

    #[test]
    fn damaged_settings_give_warnings_that_are_safe_to_show(bytes in damaged("settings")) {
        let (settings, warnings) = Settings::load(&home_with("settings.toml", bytes).1);
        prop_assert!(settings.chord_ms <= 200 && warnings.iter().all(|it| is_safe(it) && it.starts_with("settings.toml")));
    }

    #[test]
    fn a_damaged_log_leaves_the_results_usable(bytes in damaged("results")) {
        results_stay_usable("results.jsonl", bytes)?;
    }

    #[test]
    fn a_damaged_ending_leaves_the_results_usable(bytes in damaged("ending")) {
        results_stay_usable("endings/a.json", bytes)?;
    }

    #[test]
    fn damaged_files_of_older_releases_leave_the_results_usable(
        (name, bytes) in prop_oneof![
            (Just("scores.jsonl"), damaged("scores")),
            (Just("hunts.json"), damaged("hunts")),
            (Just("progress.json"), damaged("progress")),
            (Just("records/a.json"), damaged("record")),
        ]
    ) {
        results_stay_usable(name, bytes)?;
    }

    #[test]
    fn damaged_moves_are_refused_or_can_be_tried(bytes in damaged("halfway")) {
        match Halfway::decode(&bytes) {
            Err(why) => prop_assert!(is_safe(why.to_string())),
            Ok(Halfway { before, attempt, .. }) => {
                let mut game = crate::game::tests::fog_scenario("@....b");
                for deed in before.into_iter().chain([attempt]).flat_map(|it| it.deeds) {
                    _ = game.perform(deed);
                    prop_assert!(game.state().world.floor().is_walkable(game.state().world.player().at));
                }
            }
        }
    }

    #[test]
    fn damaged_answers_are_refused_safely_or_give_a_legend(bytes in damaged("answers")) {
        match crate::app::store::answers::Answers::decode(&bytes) {
            Err(why) => prop_assert!(is_safe(why.to_string())),
            Ok(answers) => _ = answers.legend(),
        }
    }

    #[test]
    fn damaged_work_of_the_editor_is_refused_safely_or_read(bytes in damaged("unsaved")) {
        let refusal = match crate::app::store::unsaved::Unsaved::decode(&bytes) {
            Err(why) => Some(why.to_string()),
            Ok(work) => crate::map::read::MapFile::typed(&work.text).read(1).err().map(|it| it.summary()),
        };
        prop_assert!(refusal.is_none_or(is_safe));
    }
}
