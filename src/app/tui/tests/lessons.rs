//! The way in.

use super::*;

/// What each lesson's own words say to do.
const AS_TOLD: [&str; 6] = [
    "n n j j u k l l . l l l l n j",
    "l n l l l u l l n u",
    ". . . . . . . tab l",
    ". . . . . . k l l j l l l l l l l l",
    ". . . . . k",
    "f enter l l l l l l l l l l",
];

#[test]
fn the_first_enter_leads_through_every_lesson_to_the_three_ways_to_play() {
    let mut rig = Rig::opening(Opening::Title);
    rig.shows("▸ Learn").press("enter");
    for (number, keys) in (1..).zip(AS_TOLD) {
        rig.shows(&format!("Lesson {number}"))
            .press(keys)
            .wait(500)
            .shows("You win")
            .press("enter");
    }
    rig.shows("▸ A hunt").shows("A puzzle").shows("A map of your own");
    rig.press("up enter").shows("▸   Open a file").press("esc enter").shows("6 Bolt");
}

#[test]
fn one_key_skips_the_lessons_for_good_at_the_title_or_in_a_lesson() {
    for (keys, next) in [("s", "▸ Hunt"), ("enter l s", "What next?")] {
        let mut rig = Rig::opening(Opening::Title);
        rig.shows("s skip the lessons").press(keys).shows(next);
        rig.restarted(|_| Opening::Title).shows("▸ Hunt").hides("skip");
    }
}

#[test]
fn whoever_has_a_result_or_a_saved_hunt_is_not_sent_to_the_lessons() {
    let samples = [
        ("progress.json", include_str!("../../../../tests/formats/progress-1.json")),
        ("scores.jsonl", include_str!("../../../../tests/formats/scores-1.jsonl")),
        ("save.json", include_str!("../../../../tests/formats/save-1.json")),
    ];
    for sample in samples {
        Rig::with_files(&[sample], |_| Opening::Title).hides("▸ Learn").hides("skip");
    }
}

#[test]
fn the_flags_for_maps_leave_the_first_lesson_as_it_is() {
    let options = Options { monsters: Some(3), ..Options::default() };
    Rig::in_folder(folder_with(&[]), options, |_| Opening::Title).press("enter").hides("mastiff");
}

#[test]
fn an_older_lesson_opens_by_name_and_is_in_no_list() {
    Rig::on_bundled("facing").shows("Lesson 11");
    Rig::title().press("down down down enter").shows("6 Bolt").hides("acing");
}

#[test]
fn a_puzzle_first_explains_what_has_not_been_met_and_only_once() {
    let mut rig = Rig::on_bundled("patience");
    rig.shows("New in this puzzle").shows("The golem.").shows("A snare.").shows("Turn 0");
    rig.press("enter").hides("New in this puzzle").shows("Turn 0");
    let mut rig = rig.restarted(|_| bundled("tortoise"));
    rig.shows("Shelled").hides("The golem.").press(".").shows("Turn 1");
    rig.restarted(|_| bundled("patience")).hides("New in this puzzle");
}
