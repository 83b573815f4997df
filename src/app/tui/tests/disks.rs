//! Hunts on disks that fail.

use strum::VariantArray;

use super::saving::{resumed, scores_in, started};
use super::*;
use crate::app::store::steps::{Step, sabotage};

const FOR_GOOD: std::ops::Range<usize> = 0..usize::MAX;

fn new_hunt(_: &Home) -> Opening {
    hunting(Hunter::Tracker, 5)
}

impl Rig {
    /// Waits, marked or not, and lets that turn be written before the next.
    fn pass(&mut self, turns: u32) -> &mut Self {
        for _ in 0..turns {
            if self.press(".").text().contains("do it anyway") {
                self.press("enter");
            }
            self.app.cx.writer.flush();
        }
        self
    }

    fn turns_in_the_replay(&self) -> usize {
        let replay = Replay::open(&replay::list(&self.app.cx.home)[0]).unwrap();
        assert!(!replay.is_damaged);
        replay.last()
    }
}

#[test]
fn after_any_one_step_of_any_write_fails_the_hunt_and_its_replay_are_whole() {
    for &step in Step::VARIANTS {
        for nth in 0.. {
            let folder = folder_with(&[]);
            sabotage::plan(folder.path(), step, nth..nth + 1);
            let mut rig = Rig::in_folder(folder, Options::default(), new_hunt);
            rig.pass(2);
            let Rig { app, folder, .. } = rig;
            assert_eq!(app.finish(), ["Your hunt is saved. `quarry run` goes on with it."]);
            if !sabotage::end(folder.path()) {
                assert!(nth > 0 || step == Step::Remove, "{step:?} is never taken");
                break;
            }
            let mut rig =
                Rig::in_folder(folder, Options::default(), |_| Opening::Hunt(HuntWish::Resume));
            assert_eq!(rig.shows("Turn 2").turns_in_the_replay(), 2, "{step:?} {nth}");
        }
    }
}

#[test]
fn while_a_step_always_fails_the_hunt_is_saved_or_the_player_is_told() {
    for &step in Step::VARIANTS {
        let folder = folder_with(&[]);
        sabotage::plan(folder.path(), step, FOR_GOOD);
        let mut rig = Rig::in_folder(folder, Options::default(), new_hunt);
        let is_told = rig.pass(2).wait(0).text().contains("Cannot write the save");
        assert_eq!(
            is_told,
            !matches!(step, Step::Lock | Step::SyncFolder | Step::Remove),
            "{step:?}"
        );
        if is_told {
            assert!(rig.app.finish().iter().any(|it| it.starts_with("Cannot write the save")));
        } else {
            resumed(rig).shows("Turn 2");
        }
    }
}

#[test]
fn moves_that_the_disk_refused_outlast_the_menu_and_are_written_on_leaving() {
    let mut rig = started();
    rig.app.cx.writer.flush();
    sabotage::plan(rig.folder.path(), Step::Write, FOR_GOOD);
    rig.pass(1).press("backspace enter").shows("Turn 3").pass(1);
    sabotage::end(rig.folder.path());
    // Resuming adds a frame of its own.
    assert_eq!(resumed(rig).shows("Turn 4").turns_in_the_replay(), 5);
}

#[test]
fn with_no_lock_a_second_copy_is_told_and_does_not_save() {
    let folder = folder_with(&[]);
    sabotage::plan(folder.path(), Step::Lock, FOR_GOOD);
    let mut first = Rig::in_folder(folder, Options::default(), new_hunt);
    let mut second = first.pass(1).second_copy();
    first.pass(1);
    second.pass(3).wait(0).shows("another copy of Quarry");
    second.app.finish();
    resumed(first).shows("Turn 2");
}

// Windows cannot lock a folder.
#[cfg(unix)]
#[test]
fn a_lock_that_cannot_be_written_still_keeps_a_second_copy_out() {
    let folder = folder_with(&[]);
    std::fs::create_dir(folder.path().join("save.lock")).unwrap();
    Rig::in_folder(folder, Options::default(), new_hunt).second_copy().shows("Another copy");
}

#[test]
fn a_hunt_is_not_abandoned_unasked_if_its_score_cannot_be_kept() {
    let mut rig = started().restarted(new_hunt);
    sabotage::plan(rig.folder.path(), Step::Sync, 0..1);
    rig.press("down enter").shows("Lose the saved hunt?").press("enter").shows("Turn 2");
    assert_eq!(scores_in(&rig.hides("Abandoned").app.cx.home), []);
}

#[test]
fn a_replay_whose_folder_is_removed_in_play_is_written_again_whole() {
    let mut rig = started();
    std::fs::remove_dir_all(rig.pass(1).app.cx.home.replays()).unwrap();
    assert_eq!(rig.pass(1).turns_in_the_replay(), 4);
}
