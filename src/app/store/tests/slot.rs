use super::*;
use crate::app::store::save::{Saved, Slot, SlotKind, Unavailable};
use crate::game::{Command, Game};

fn saved_at(turn: u32) -> Saved {
    let mut game = Game::start_hunt(Terms::FIRST, 1);
    for _ in 0..turn {
        game.play_all([Command::Wait]);
    }
    Saved { state: game.state().clone(), log: Vec::new(), replay: "run-1".into() }
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_copy_loads() {
    let (_folder, home) = empty_home();
    for (number, damage) in [(1, &b"\0\0\0"[..]), (2, b"")] {
        let (slot, _) = Slot::open(&home, SlotKind::Main).unwrap();
        for turn in [1, 2] {
            slot.store(&saved_at(turn)).unwrap();
        }
        drop(slot);
        fs::write(home.file("save.json"), damage).unwrap();
        let (_, opened) = Slot::open(&home, SlotKind::Main).unwrap();
        assert_eq!(opened.saved.unwrap().state.world.turn(), 1);
        assert!(
            opened.notices[0].contains("set aside") && opened.notices[1].contains("previous copy")
        );
        assert_eq!(fs::read(home.file(&format!("save.damaged-{number}.json"))).unwrap(), damage);
    }
}

#[test]
fn a_save_from_a_newer_release_is_left_alone() {
    let good = sample_text("save-1.json");
    let newer = [
        r#"{"format": 99, "everything": "else"}"#.to_owned(),
        good.replace(r#""leap""#, r#""seven-league-boots""#),
        good.replace(r#""turret""#, r#""basilisk""#),
        good.replace(r#""decoy""#, r#""lantern""#),
    ];
    for text in newer {
        let (_folder, home) = home_with("save.json", &text);
        assert!(matches!(Slot::open(&home, SlotKind::Main).err(), Some(Unavailable::Newer(_))));
        assert_eq!(fs::read_to_string(home.file("save.json")).unwrap(), text);
    }
}

#[test]
fn one_game_at_a_time_has_the_slot_and_clearing_it_leaves_no_copy() {
    let (_folder, home) = empty_home();
    let (slot, _) = Slot::open(&home, SlotKind::Main).unwrap();
    for turn in [1, 2] {
        slot.store(&saved_at(turn)).unwrap();
    }
    assert!(matches!(Slot::open(&home, SlotKind::Main).err(), Some(Unavailable::InUse)));
    slot.clear().unwrap();
    drop(slot);
    assert!(Slot::open(&home, SlotKind::Main).unwrap().1.saved.is_none());
}

#[test]
fn a_save_opens_however_many_monsters_have_come_and_gone() {
    let mut save: serde_json::Value = serde_json::from_slice(&saved_at(1).encode()).unwrap();
    save["monsters"].as_array_mut().unwrap().resize(5000, serde_json::Value::Null);
    assert_eq!(Saved::decode(save.to_string().as_bytes()).unwrap().state.world.turn(), 1);
}

#[cfg(unix)]
#[test]
fn a_linked_save_is_removed_where_it_lies_and_the_link_stays() {
    let (folder, home) = empty_home();
    let link = home.file("save.json");
    let target = folder.path().join("synced/quarry.json");
    std::os::unix::fs::symlink(&target, &link).unwrap();
    let (slot, _) = Slot::open(&home, SlotKind::Main).unwrap();
    slot.store(&saved_at(1)).unwrap();
    assert!(target.exists());
    slot.clear().unwrap();
    assert!(link.is_symlink() && !target.exists() && !SlotKind::Main.is_filled(&home, |_| false));
}
