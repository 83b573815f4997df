//! What a bot takes at the stairs.

use rand::seq::IndexedRandom;

use super::knowledge::hunt_of;
use crate::chance::Dice;
use crate::game::State;
use crate::game::hunt::{Upgrade, Ware};

/// Its index in the offer. Short of need and of `favourites` an upgrade is picked at random, so
/// that they can be compared.
pub(super) fn choice(state: &State, favourites: &[Upgrade], whim: &mut Dice) -> usize {
    let hunt = hunt_of(state);
    let place = |ware| {
        hunt.offer.iter().position(|&it| it == ware).filter(|&it| hunt.check_choice(it).is_ok())
    };
    let upgrades: Vec<_> =
        hunt.offer.iter().copied().filter(|it| matches!(it, Ware::Upgrade(_))).collect();
    let can_spare = |&ware: &Ware| hunt.purse >= hunt.price(ware) + hunt.table().bandage_price;
    let item = hunt.offer.iter().copied().filter(|it| matches!(it, Ware::Item(_))).find(can_spare);
    let needs = [Some(Ware::Bandage), item].into_iter().flatten();
    let wishes =
        favourites.iter().copied().map(Ware::Upgrade).chain(upgrades.choose(whim).copied());
    needs.chain(wishes).chain([Ware::Leave]).find_map(place).expect("there is always a way down")
}
