//! The hunt's upgrades, alone and together.

use super::*;
use crate::grid::Dir::{E, W};
use Command::{Dash, Fire, Flip, Step};
use Stance::{Chase, Evade};
use Upgrade::*;

fn after(upgrades: &[Upgrade], picture: &str, commands: &[Command]) -> Game {
    let mut game = tracking(picture).with_upgrades(upgrades);
    game.play_all(commands.iter().copied());
    game
}

#[test]
fn a_vault_flips_what_it_clears() {
    assert_eq!(after(&[Vault], "..m@", &[Dash(W)]).stances(), [Evade]);
}

#[test]
fn a_sprint_costs_a_charge_only_while_the_dash_rests() {
    assert_eq!(after(&[Sprint], "@....", &[Dash(E)]).charges(), 5);
    assert_eq!(after(&[Sprint], "@....", &[Dash(E), Dash(E)]).charges(), 4);
}

#[test]
fn caltrops_and_bell_wire_together_flip_a_pursuer() {
    let stance = |upgrades| after(upgrades, "m@...", &[Dash(E)]).stances()[0];
    assert_eq!(
        [&[Caltrops][..], &[BellWire], &[Caltrops, BellWire]].map(stance),
        [Chase, Chase, Evade]
    );
}

#[test]
fn a_harpoon_drags_into_water_and_a_poacher_finds_loot_there() {
    after(&[Harpoon], "@~.t", &[Fire(at(3, 0))]).assert_map("@~..");
    after(&[Harpoon, Poacher], "@~.t", &[Fire(at(3, 0))]).assert_map("@~$.");
}

#[test]
fn a_burst_flips_the_chasers_beside_its_mark() {
    assert_eq!(after(&[Burst], "@~mm~m", &[Fire(at(2, 0))]).stances(), [Evade, Evade, Chase]);
}

#[test]
fn terror_flips_the_chasers_beside_a_catch() {
    let game = after(&[Terror], "@em#", &[Step(E)]);
    assert_eq!((game.stances(), game.hearts()), (vec![Evade], 3));
}

#[test]
fn a_shockwave_throws_back_what_the_horn_cannot_flip() {
    let mut game = tracking("m@m...").with_trait(Trait::Deaf, &[1]).with_upgrades(&[Shock]);
    game.play_all([Flip]);
    game.assert_map("m@..m.");
}

#[test]
fn hunger_doubles_what_a_catch_gives() {
    let charges = |upgrades| after(upgrades, "@m", &[Flip, Step(E)]).charges();
    assert_eq!(charges(&[Hunger]), charges(&[]) + 1);
}

#[test]
fn a_true_note_reaches_further_and_leaves_evaders_alone() {
    assert_eq!(after(&[TrueNote], "e~@~~~m", &[Flip]).stances(), [Evade, Evade]);
}

#[test]
fn a_quake_flips_the_chaser_that_another_is_slammed_into() {
    let stances = |upgrades| after(upgrades, "@mm", &[Step(E)]).stances();
    assert_eq!([&[Slam][..], &[Slam, Quake]].map(stances), [[Evade, Chase], [Evade, Evade]]);
}

#[test]
fn undertow_pays_for_a_drowning() {
    let mut game = tracking("..@m~").with_upgrades(&[Undertow]);
    game.state.world.player_mut().charges = Some(1);
    game.state.world.player_mut().dash_turn = 99;
    game.play_all([Step(E), Dash(W)]);
    assert_eq!((game.charges(), game.stances()), (3, vec![]));
}

#[test]
fn a_tripwire_flips_the_chaser_behind_the_snared_one() {
    let mut game = hunt_scenario(Hunter::Trapper, ".@mm").with_upgrades(&[Tripwire]);
    game.play_all([Flip, Step(W)]);
    assert_eq!(game.stances(), [Evade, Evade]);
}

#[test]
fn dread_flips_the_chasers_round_a_fading_shadow() {
    let mut game = hunt_scenario(Hunter::Shade, "....@m").with_upgrades(&[Dread]);
    game.play_all([Flip]);
    game.walk(W, 3);
    assert_eq!(game.stances(), [Chase]);
    game.wait(1);
    assert_eq!(game.stances(), [Evade]);
}

#[test]
fn recall_goes_back_to_the_shadow_for_no_turn_and_no_charge() {
    let mut game = hunt_scenario(Hunter::Shade, "...@").with_upgrades(&[Recall]);
    game.play_all([Flip, Dash(W), Flip]);
    game.assert_map("...@");
    assert_eq!((game.state.world.turn(), game.charges(), game.scene().decoy), (1, 3, None));
}
