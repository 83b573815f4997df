//! What happens between two floors: the upgrade and the shop.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Hunt, Source, Upgrade, Ware};
use crate::chance::{Stream, dice};
use crate::game::rules::{Event, Player, Status, TaskProgress, Turn, World};
use crate::pursuit::Minds;

const UPGRADES_ON_OFFER: usize = 3;
const ITEMS_ON_SALE: usize = 2;

/// To the base rules a floor is won at its stairs. Unless it is the last, the hunt goes on.
pub(crate) fn reach(hunt: &mut Hunt, world: &mut World, minds: &mut Minds) {
    if world.status() != Status::Won || hunt.is_on_last_floor() {
        return;
    }
    Turn::new(world, minds).play_on();
    if world.goal().task().is_some_and(|task| task.progress == TaskProgress::Done) {
        let mut deck = hunt.kit.lacking(Source::Stairs);
        deck.shuffle(&mut dice(hunt.seed, Stream::Upgrades, hunt.depth.into()));
        hunt.offer.extend(deck.into_iter().take(UPGRADES_ON_OFFER).map(Ware::Upgrade));
    }
    let dice = &mut dice(hunt.seed, Stream::Shop, hunt.depth.into());
    let items = hunt.table().items.sample(dice, ITEMS_ON_SALE).copied();
    hunt.offer.extend([Ware::Leave, Ware::Bandage].into_iter().chain(items.map(Ware::Item)));
    withdraw_useless_wares(hunt, world.player());
}

fn withdraw_useless_wares(hunt: &mut Hunt, player: &Player) {
    hunt.offer.retain(|ware| match ware {
        Ware::Bandage => player.hearts < player.max_hearts,
        Ware::Item(_) => player.items.contains(&None),
        Ware::Upgrade(_) | Ware::Leave => true,
    });
}

pub(crate) fn choose(hunt: &mut Hunt, ware: Ware, world: &mut World, minds: &mut Minds) -> Event {
    hunt.purse -= hunt.price(ware);
    let event = match ware {
        Ware::Upgrade(upgrade) => return descend(hunt, Some(upgrade), world),
        Ware::Leave => return descend(hunt, None, world),
        Ware::Bandage => {
            Turn::new(world, minds).equip(|player, _| player.heal(1));
            Event::Bandaged
        }
        Ware::Item(item) => {
            Turn::new(world, minds).equip(|player, _| _ = player.stow(item));
            hunt.offer.retain(|&it| it != ware);
            Event::Bought(item)
        }
    };
    withdraw_useless_wares(hunt, world.player());
    event
}

fn descend(hunt: &mut Hunt, upgrade: Option<Upgrade>, world: &mut World) -> Event {
    let mut player = world.player().clone();
    if let Some(upgrade) = upgrade {
        hunt.kit.upgrades.push(upgrade);
        (upgrade.row().grant)(&mut player, &hunt.rules());
    }
    let below = hunt.below.clone();
    let stairs = world.exits().take(below.len()).position(|at| at == player.at);
    *world = hunt.go_down(&below[stairs.unwrap_or(0)], &player, world.turn());
    Event::Descended(hunt.depth, upgrade.map(Upgrade::title))
}
