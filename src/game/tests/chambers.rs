//! The side chamber, and each relic, captive and bargain that it may hold.

use super::*;
use crate::content::Item;
use crate::game::hunt::Source;
use Command::{Dash, Fire, Flip, Step};
use Dir::{E, W};
use Stance::{Chase, Evade};
use Upgrade::*;

fn with_a_chest(upgrade: Upgrade, picture: &str) -> Game {
    let mut game = tracking(picture).with_find(Find::Chest, at(2, 0));
    game.hunt().chest = Some(upgrade);
    game
}

/// The player has just taken it from a chest, on the third tile of a row.
fn taking(upgrade: Upgrade, picture: &str) -> Game {
    let mut game = with_a_chest(upgrade, picture);
    game.walk(E, 1);
    game
}

fn after(relic: Upgrade, picture: &str, commands: &[Command]) -> Game {
    let mut game = tracking(picture).with_upgrades(&[relic]);
    game.play_all(commands.iter().copied());
    game
}

#[test]
fn a_seal_hints_at_its_chest_and_breaking_it_brings_the_warden_sooner() {
    let mut game = with_a_chest(Omen, "@].");
    assert_eq!(game.scene().landmarks, [(at(1, 0), Landmark::Chamber(Source::Relic))]);
    game.walk(E, 1);
    game.assert_map("@..");
    assert_eq!(game.scene().landmarks, [(at(2, 0), Landmark::Chest(Omen))]);
    let noise = game.hunt().table().seal_noise;
    assert_eq!(game.hunt().wardens.due_turn, 1000 - noise);
    game.state.world.player_mut().charges = Some(0);
    game.walk(E, 2);
    assert_eq!((game.charges(), game.hunt().kit.upgrades.clone()), (5, vec![Omen]));
}

#[test]
fn no_monster_breaks_a_seal() {
    let mut game = tracking("r.@.] .....");
    game.play_all([Command::Wait, Step(Dir::S)]);
    game.assert_map("...r] ..@..");
}

#[test]
fn a_ricochet_flips_the_nearest_other_chaser() {
    assert_eq!(after(Ricochet, "@~t#t#t", &[Fire(at(2, 0))]).stances(), [Evade, Evade, Chase]);
}

#[test]
fn contagion_spreads_a_flip_by_one_tile_a_turn() {
    let mut game = after(Contagion, "@~bbb", &[Fire(at(2, 0))]);
    assert_eq!(game.stances(), [Evade, Evade, Chase]);
    game.wait(1);
    assert_eq!(game.stances(), [Evade; 3]);
}

#[test]
fn a_halter_keeps_a_caught_ram() {
    let items = |picture| after(Halter, picture, &[Flip, Step(E)]).state.world.player().items;
    assert_eq!(["@r", "@m"].map(items), [[Some(Item::Ram), None], [None; 2]]);
}

#[test]
fn skittles_crush_the_monster_that_another_is_shoved_into() {
    after(Skittles, "@bb", &[Step(E)]).assert_map("@b.");
}

#[test]
fn iron_shoes_trample_what_a_dash_goes_through_but_for_the_dog() {
    after(Stampede, "@b.", &[Dash(E)]).assert_map("..@");
    assert_eq!(after(Stampede, "@d.", &[Dash(E)]).scene().monsters[0].condition, None);
}

#[test]
fn a_chisel_catches_stone_but_not_a_goat_that_is_wanted_alive() {
    let after_a_step = |picture| {
        let game = tracking(picture).with_upgrades(&[Chisel]).with_trait(Trait::Stone, &[0]);
        let mut game = game.with_task(TaskKind::Herd, 1, 0, &[at(0, 0)]);
        game.walk(E, 1);
        game.stances()
    };
    assert_eq!([".@e.", ".@g."].map(after_a_step), [vec![], vec![Evade]]);
}

#[test]
fn a_mutineer_strikes_down_the_chaser_beside_it() {
    after(Mutiny, "@~tt", &[Fire(at(2, 0))]).assert_map("@~t.");
}

#[test]
fn an_ill_omen_flips_the_chasers_beside_a_kill() {
    assert_eq!(after(Omen, "@b~ #t#", &[Step(E)]).stances(), [Evade]);
}

#[test]
fn a_trophy_heals_for_two_kills_at_once() {
    let hearts = |picture| {
        let mut game = tracking(picture).with_upgrades(&[Trophy]);
        game.state.world.player_mut().hearts = 1;
        game.walk(E, 1);
        game.hearts()
    };
    assert_eq!(["@|b.", "@|bb"].map(hearts), [1, 2]);
}

#[test]
fn a_sandglass_puts_off_the_warden_for_each_kill() {
    assert_eq!(after(Sandglass, "@|bb", &[Step(E)]).hunt().wardens.due_turn, 1004);
}

#[test]
fn a_freed_dog_follows_the_player_down() {
    let dogs = |game: &Game| game.state.world.monsters().all().filter(|it| it.is_tame()).count();
    let mut game = taking(Dog, ".@..");
    assert_eq!(dogs(&game), 1);
    game.skip_floor(Mend);
    assert_eq!(dogs(&game), 1);
}

#[test]
fn the_blood_price_of_a_cheap_horn_is_a_heart() {
    let mut game = taking(BloodPrice, ".@.~b");
    game.play_all([Flip]);
    assert_eq!((game.hearts(), game.state.world.player().max_hearts, game.charges()), (2, 2, 4));
}

#[test]
fn the_wardens_coin_buys_two_hearts_with_time_on_the_floors_below() {
    let [(hearts, turns), indebted] = [Omen, Debt].map(|upgrade| {
        let mut game = taking(upgrade, ".@.");
        game.skip_floor(Leap);
        (game.hearts(), game.hunt().wardens.due_turn)
    });
    assert_eq!(indebted, (hearts + 2, turns - 12));
}

#[test]
fn glass_boots_trade_the_shove_for_the_dash() {
    let mut game = taking(GlassBoots, ".@....b..");
    game.play_all([Dash(W)]);
    assert_eq!(game.play(Dash(E)), Err(Refusal::DashNotReady(2)));
    assert_eq!(game.state.world.rules().shove_cooldown, 12);
}
