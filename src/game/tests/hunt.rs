//! The rules that only a hunt has.

use super::*;
use Command::{Choose, Dash, Fire, Flip, Step, Wait};
use Dir::{E, W};
use Stance::{Chase, Evade};

#[test]
fn a_sleeper_wakes_when_it_sees_the_player_and_moves_a_turn_later() {
    let mut game = fog_scenario("@....M");
    game.walk(E, 1);
    game.assert_map(".@...M");
    game.walk(E, 1);
    game.assert_map("..@..m");
    game.wait(1);
    game.assert_map("..@.m.");
    assert_eq!(fog_scenario("@+M").wait(5), []);
}

#[test]
fn a_flip_counts_down_and_leaves_the_monster_immune() {
    let mut game = fog_scenario("@~b");
    game.state.world.player_mut().charges = Some(6);
    game.play_all([Flip]);
    for turns in (1..=5).rev() {
        assert_eq!((game.scene().monsters[0].flipped_for, game.stances()), (turns, vec![Evade]));
        game.wait(1);
    }
    assert_eq!((game.scene().monsters[0].immune_for, game.stances()), (3, vec![Chase]));
    game.play_all([Flip]);
    assert_eq!(game.stances(), [Chase]);
    game.play_all([Wait, Wait, Wait, Flip]);
    assert_eq!(game.stances(), [Evade]);
}

#[test]
fn the_horn_wakes_and_flips_all_in_earshot_through_walls() {
    let mut game = fog_scenario("@#EMM");
    game.play_all([Flip]);
    game.assert_map("@#emM");
    assert_eq!((game.stances(), game.state.world.turn()), (vec![Chase, Evade, Chase], 0));
}

#[test]
fn a_bolt_costs_one_charge_and_the_horn_three_unless_nothing_answers() {
    let mut game = fog_scenario("@.#b");
    game.state.world.player_mut().charges = Some(7);
    let charges = [Flip, Flip, Fire(at(1, 0)), Fire(at(1, 0))].map(|command| {
        game.play_all([command]);
        game.charges()
    });
    assert_eq!(charges, [4, 4, 3, 2]);
    assert_eq!(game.play(Flip), Err(Refusal::NoCharges(3)));
}

#[test]
fn only_the_last_charge_comes_back_in_time() {
    let mut game = fog_scenario("@.");
    game.state.world.player_mut().charges = Some(0);
    let turns = game.hunt().table().refill_turns as usize;
    game.wait(turns - 1);
    assert_eq!(game.scene().gear.flips, Flips::Refill(1));
    game.wait(1);
    assert_eq!(game.charges(), 1);
    game.wait(60);
    assert_eq!(game.charges(), 1);
}

#[test]
fn catches_and_loot_refill_charges_up_to_the_limit() {
    let mut game = fog_scenario("@t$$$");
    game.play_all([Flip]);
    let charges = [(); 4].map(|()| {
        game.walk(E, 1);
        game.charges()
    });
    assert_eq!(charges, [3, 4, 5, 5]);
}

#[test]
fn an_ermine_is_lured_by_a_flip_and_caught_as_it_ends() {
    let mut game = fog_scenario("@..e......");
    game.play_all([Flip]);
    game.state.world.monsters_mut().relocate(MonsterId(0), at(6, 0));
    game.wait(5);
    assert!(game.walk(E, 1).contains(&Event::KeyTaken));
    assert_eq!(game.hearts(), 3);
}

#[test]
fn a_dash_crosses_two_tiles_in_a_turn_and_then_needs_a_rest() {
    let mut game = fog_scenario("@^e...");
    assert!(game.play_all([Dash(E)]).contains(&Event::KeyTaken));
    game.assert_map(".^@...");
    assert_eq!(game.play(Dash(E)), Err(Refusal::DashNotReady(8)));
    game.wait(8);
    game.play_all([Dash(E)]);
    game.assert_map(".^..@.");
}

#[test]
fn a_dash_needs_two_clear_tiles() {
    for picture in ["@.#", "@~.", "@m.", "@.m"] {
        assert_eq!(fog_scenario(picture).play(Dash(E)), Err(Refusal::DashBlocked), "{picture}");
    }
}

#[test]
fn a_cornered_evader_warns_for_a_turn_and_then_bites() {
    let mut game = fog_scenario(".@e#");
    assert!(matches!(game.wait(1)[..], [Event::Bristled(_)]));
    game.assert_marks(".!e#");
    assert!(matches!(game.wait(1)[..], [Event::Hit(..)]));
    assert_eq!(scenario(".@e#").wait(5), [], "on a map it never does");
}

#[test]
fn a_slain_ermine_drops_its_key() {
    let mut game = fog_scenario("@e~");
    game.play_all([Flip, Step(E)]);
    assert_eq!(game.scene().finds, [(at(1, 0), Find::Key)]);
    assert_eq!(game.walk(E, 1), [Event::KeyTaken, Event::TaskDone(TaskKind::Keys)]);
}

#[test]
fn the_stairs_need_the_key_and_offer_three_upgrades() {
    let mut game = fog_scenario("@>e#");
    assert_eq!(game.walk(E, 1)[0], Event::Locked { loot_left: 0 });
    game.play_all([Step(E), Step(W)]);
    let offer = game.hunt().offer.clone();
    assert_eq!(
        [Wait, Choose(offer.len())].map(|it| game.play(it)),
        [Refusal::MustChoose, Refusal::NotOnOffer].map(Err)
    );
    game.play_all([Choose(2)]);
    assert_eq!((game.hunt().depth, Ware::Upgrade(game.hunt().kit.upgrades[0])), (2, offer[2]));
}

#[test]
fn the_warden_gives_warning_and_comes_in_at_a_distance() {
    let mut game = fog_scenario("@........");
    game.hunt().wardens.due_turn = 20;
    assert_eq!(game.wait_for(|event| *event == Event::WardenNear), Some(10));
    assert_eq!(game.scene().warden_in, Some(10));
    assert_eq!(game.wait_for(|event| *event == Event::WardenCame), Some(20));
    game.assert_map("@.....w..");
    game.play_all([Flip, Wait, Wait]);
    game.assert_map("@..w.....");
}

#[test]
fn wardens_come_ever_faster() {
    let mut game = fog_scenario("@.................").with_hearts(999);
    game.hunt().wardens.due_turn = 1;
    let came = Vec::from_iter((1..=90).filter(|_| game.wait(1).contains(&Event::WardenCame)));
    let gaps = Vec::from_iter(came.windows(2).map(|pair| pair[1] - pair[0]));
    assert!(gaps.is_sorted_by(|a, b| a >= b) && gaps[0] > 10 && gaps.ends_with(&[1]), "{gaps:?}");
}

#[test]
fn a_golem_that_plugs_the_only_passage_does_not_keep_wardens_out_for_ever() {
    let mut game = fog_scenario("...######### .#.######### @#b.........");
    game.hunt().wardens.due_turn = 1;
    game.hunt().wardens.entrance = at(11, 2);
    assert!((0..120).any(|_| game.wait(1).iter().any(is_hit)));
}
