//! Whatever is done to a file, it gives a message or something that is safe to use.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::chance::seeded_cases;
use crate::game::{Command, Game};
use crate::grid::Dir;
use crate::store::replay::Replay;
use crate::store::save::Saved;
use crate::store::settings::Settings;
use crate::text::{Named, is_command};

const NUMBERS: [&str; 9] =
    ["0", "1", "7", "-1", "40", "999999", "2147483647", "4294967295", "1e300"];
const SCRAPS: [&str; 6] = ["\\u001b[2J", "\x1b", "\0", "\"", "]", "\n"];

/// A sample with a few numbers changed, as by hand, or with scraps put in, or cut short.
fn damaged(name: &'static str) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec((0..8u8, any::<Index>(), any::<Index>()), 1..4).prop_map(move |edits| {
        let mut bytes = sample(name);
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
    fn a_damaged_save_is_refused_or_playable(bytes in damaged("save-1.json")) {
        match Saved::decode(&bytes) {
            Err(why) => prop_assert!(is_safe(why.to_string())),
            Ok(mut saved) => {
                prop_assert!(saved.log.iter().all(|message| is_safe(&message.text)));
                // Solving the floor for each case would take minutes, and reads nothing of the save.
                saved.state.world.mind = Some(crate::pursuit::Mind::Field);
                let mut game = Game::new(saved.state);
                for command in Dir::ALL.iter().map(|&dir| Command::Step(dir)).chain([Command::Toggle, Command::Wait]) {
                    _ = game.play(command);
                    prop_assert!(game.state().world.floor().is_walkable(game.state().world.player.at));
                    game.scene();
                }
            }
        }
    }

    #[test]
    fn a_damaged_replay_is_refused_or_stays_on_its_map(bytes in damaged("replay-1.jsonl")) {
        match Replay::decode(bytes) {
            Err(why) => prop_assert!(is_safe(why.to_string())),
            Ok(mut replay) => {
                replay.seek(usize::MAX);
                let scene = replay.scene();
                prop_assert!(scene.monsters.iter().map(|it| it.at).chain([scene.player.at]).all(|at| scene.knowledge.terrain.contains(at)));
                prop_assert!(replay.log().iter().map(|it| &it.text).chain([&scene.title, &scene.goal.to_string(), &replay.caption]).all(is_safe));
            }
        }
    }

    #[test]
    fn damaged_settings_give_warnings_that_are_safe_to_show(bytes in damaged("settings-1.toml")) {
        let (settings, warnings) = Settings::load(&home_with("settings.toml", bytes).1);
        prop_assert!(settings.chord_ms <= 200 && warnings.iter().all(|it| is_safe(it) && it.starts_with("settings.toml")));
    }

    #[test]
    fn damaged_scores_give_rows_that_are_safe_to_show(bytes in damaged("scores-1.jsonl")) {
        let (results, warnings) = results_in(&home_with("scores.jsonl", bytes).1);
        prop_assert!(results.scores().iter().map(|it| it.row() + &it.replay).chain(warnings).all(is_safe));
    }
}
