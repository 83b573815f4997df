//! The hunt's upgrades, alone and together.

use super::*;
use crate::grid::Dir::{E, W};
use Command::{Dash, Fire, Step, Toggle};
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
fn a_sprint_needs_no_rest_and_costs_charges() {
    assert_eq!(after(&[Sprint], "@....", &[Dash(E), Dash(E)]).charges(), 3);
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
    game.play_all([Toggle]);
    game.assert_map("m@..m.");
}

#[test]
fn hunger_doubles_what_a_catch_gives() {
    let charges = |upgrades| after(upgrades, "@m", &[Toggle, Step(E)]).charges();
    assert_eq!(charges(&[Hunger]), charges(&[]) + 1);
}
