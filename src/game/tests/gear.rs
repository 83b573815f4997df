//! Each item, and the upgrades that are not under `upgrades` or `chambers`.

use super::headers::written;
use super::*;
use crate::content::Item;
use Command::{Choose, Dash, Fire, Flip, Step, Take, Use, Wait};
use Dir::{E, W};
use Stance::{Chase, Evade};

fn using(item: Item, target: Option<Pos>, picture: &str) -> Game {
    let mut game = fog_scenario(picture);
    game.state.world.player_mut().items[0] = Some(item);
    game.play_all([Use(0, target)]);
    assert_eq!(
        (game.state.world.turn(), game.state.world.player().items),
        (0, [None; 2]),
        "it is free, and is used up"
    );
    game
}

fn with(upgrade: Upgrade, picture: &str) -> Game {
    fog_scenario(picture).with_upgrades(&[upgrade])
}

/// The next floor, entered with one heart, no charge and `upgrade`.
fn choosing(upgrade: Upgrade) -> Game {
    let mut game = fog_scenario("@>");
    game.state.world.player_mut().hearts = 1;
    game.state.world.player_mut().charges = Some(0);
    game.hunt().offer = vec![Ware::Upgrade(upgrade)];
    game.play_all([Choose(0)]);
    game
}

#[test]
fn items_fill_two_slots_and_a_third_is_taken_in_exchange() {
    let mut game = fog_scenario("@...");
    let items = [Item::Decoy, Item::Smoke, Item::Gust];
    *game.state.world.finds_mut() =
        (1..).zip(items).map(|(x, item)| (at(x, 0), Find::Item(item))).collect();
    assert_eq!(game.play(Take), Err(Refusal::NothingHere));
    assert_eq!(game.walk(E, 3).last(), Some(&Event::HandsFull(Item::Gust)));
    game.play_all([Take]);
    assert_eq!(game.state.world.player().items, [Some(Item::Smoke), Some(Item::Gust)]);
    assert_eq!(game.state.world.item_at(at(3, 0)), Some(Item::Decoy));
}

#[test]
fn an_item_needs_a_target_that_suits_it_and_is_in_sight() {
    let mut game = fog_scenario("@.~+.");
    assert_eq!(game.play(Use(0, None)), Err(Refusal::EmptySlot));
    game.state.world.player_mut().items = [Some(Item::Snare), Some(Item::Swap)];
    for target in [None, Some(at(0, 0)), Some(at(2, 0)), Some(at(4, 0)), Some(at(-9, 99))] {
        assert_eq!(game.play(Use(0, target)), Err(Refusal::ItemTarget(Item::Snare)));
    }
    assert_eq!(game.play(Use(1, Some(at(1, 0)))), Err(Refusal::ItemTarget(Item::Swap)));
}

#[test]
fn a_decoy_draws_chasers_for_seven_turns() {
    let mut game = using(Item::Decoy, Some(at(6, 0)), "@m.....");
    game.wait(7);
    game.assert_map("@....m.");
    game.wait(1);
    game.assert_map("@...m..");
}

#[test]
fn a_decoy_drives_an_evader_toward_the_player() {
    let mut game = using(Item::Decoy, Some(at(5, 0)), "@...e.");
    game.wait(2);
    game.assert_map("@.e...");
}

#[test]
fn a_set_snare_holds_an_ermine_long_enough_to_catch() {
    let mut game = using(Item::Snare, Some(at(3, 0)), "@.e......");
    assert!(game.walk(E, 3).contains(&Event::KeyTaken));
}

#[test]
fn smoke_sends_all_but_wardens_to_sleep_for_six_turns() {
    using(Item::Smoke, None, "@m#w").assert_map("@M#w");
    let mut game = using(Item::Smoke, None, "@m");
    assert_eq!(game.wait_for(|event| matches!(event, Event::Woke(_))), Some(7));
}

#[test]
fn a_swap_changes_places() {
    using(Item::Swap, Some(at(3, 0)), "@~~m.").assert_map("m~~@.");
}

#[test]
fn a_turret_that_is_swapped_into_its_own_shot_is_hit_by_it() {
    let mut game = fog_scenario("t..@");
    game.wait(1);
    game.state.world.player_mut().items[0] = Some(Item::Swap);
    game.play_all([Use(0, Some(at(0, 0))), Wait]);
    game.assert_map("@...");
}

#[test]
fn a_gust_blows_back_near_chasers_and_drowns_those_by_water() {
    using(Item::Gust, None, "~.m@mb.....").assert_map("~..@....mb.");
    using(Item::Gust, None, ".e@..m.").assert_map(".e@..m.");
}

#[test]
fn a_ram_that_is_let_go_tramples_its_line() {
    using(Item::Ram, Some(at(2, 0)), "@.b~b#b").assert_map("@..~.#b");
}

#[test]
fn bandages_a_stout_heart_and_a_quiver_take_effect_at_once() {
    let hearts = |game: Game| (game.hearts(), game.state.world.player().max_hearts);
    assert_eq!(hearts(choosing(Upgrade::Mend)), (3, 3));
    assert_eq!(hearts(choosing(Upgrade::Heart)), (2, 4));
    assert_eq!(choosing(Upgrade::Quiver).charges(), 8);
}

#[test]
fn a_long_echo_lengthens_flips() {
    let mut game = with(Upgrade::Echo, "@~b");
    game.play_all([Flip]);
    assert_eq!(game.wait_for(|event| matches!(event, Event::Reverted(..))), Some(8));
}

#[test]
fn a_deep_breath_cheapens_the_horn() {
    let mut game = with(Upgrade::Breath, "@~b");
    game.play_all([Flip]);
    assert_eq!(game.charges(), 3);
}

#[test]
fn a_fleet_foot_halves_the_rest_after_a_dash() {
    let mut game = with(Upgrade::Fleet, "@..");
    game.play_all([Dash(E)]);
    assert_eq!(game.play(Dash(W)), Err(Refusal::DashNotReady(4)));
}

#[test]
fn a_leap_clears_water_and_monsters_but_not_walls() {
    let lands = |picture| with(Upgrade::Leap, picture).play(Dash(E)).is_ok();
    assert_eq!(["@~.", "@m.", "@#.", "@~~"].map(lands), [true, true, false, false]);
}

#[test]
fn a_heavy_hand_throws_three_tiles_and_stuns() {
    let mut game = with(Upgrade::HeavyHand, "@m....");
    game.play_all([Step(E), Wait]);
    game.assert_map("@...m.");
}

#[test]
fn a_piercing_bolt_flips_everything_on_its_line_once() {
    let mut game = with(Upgrade::Pierce, "@~~b~b");
    let events = game.play_all([Fire(at(3, 0)), Wait]);
    assert_eq!(game.stances(), [Evade; 2]);
    assert!(!events.iter().any(|event| matches!(event, Event::Unflippable(..))));
}

#[test]
fn a_barbed_bolt_pins_a_chaser_long_enough_to_catch() {
    let mut game = with(Upgrade::Barbs, "@.m....");
    game.play_all([Fire(at(2, 0)), Step(E), Step(E)]);
    game.assert_map("..@....");
}

#[test]
fn a_soft_step_wakes_sleepers_only_within_two_tiles() {
    let mut game = with(Upgrade::SoftStep, "@...M");
    game.walk(E, 1);
    game.assert_map(".@..M");
    game.walk(E, 1);
    game.assert_map("..@.m");
}

#[test]
fn a_keen_nose_finds_the_key_and_the_stairs() {
    let text = "fog: yes\nupgrades: nose\ngoal: keys\ngrid:\n@#..........e>";
    let scene = written(text).scene();
    assert!(scene.monsters.iter().any(|monster| monster.has_key));
    assert!(scene.knowledge.rows().concat().contains('>'));
}

#[test]
fn momentum_readies_the_dash_at_a_catch() {
    let mut game = with(Upgrade::Momentum, "@.e..");
    game.play_all([Dash(E), Dash(E)]);
    game.assert_map("....@");
}

#[test]
fn a_spined_coat_flips_whatever_strikes() {
    let mut game = with(Upgrade::Startle, "@m~b");
    game.wait(1);
    assert_eq!((game.hearts(), game.stances()), (2, vec![Evade, Chase]));
}
