//! What happens between two floors: the upgrade and the shop.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Run, Source, Upgrade, Ware};
use crate::chance::{Stream, dice};
use crate::game::rules::{Event, Player, Status, TaskProgress, Turn, World};
use crate::pursuit::Minds;

const UPGRADES_ON_OFFER: usize = 3;
const ITEMS_ON_SALE: usize = 2;

/// To the base rules a floor is won at its stairs. Unless it is the last, the run goes on.
pub(crate) fn reach(run: &mut Run, world: &mut World, minds: &mut Minds) {
    if world.status() != Status::Won || run.is_on_last_floor() {
        return;
    }
    Turn::new(world, minds).play_on();
    if world.goal().task().is_some_and(|task| task.progress == TaskProgress::Done) {
        let mut deck = run.kit.lacking(Source::Stairs);
        deck.shuffle(&mut dice(run.seed, Stream::Upgrades, run.depth.into()));
        run.offer.extend(deck.into_iter().take(UPGRADES_ON_OFFER).map(Ware::Upgrade));
    }
    let dice = &mut dice(run.seed, Stream::Shop, run.depth.into());
    let items = run.table().items.sample(dice, ITEMS_ON_SALE).copied();
    run.offer.extend([Ware::Leave, Ware::Bandage].into_iter().chain(items.map(Ware::Item)));
    withdraw_useless_wares(run, world.player());
}

fn withdraw_useless_wares(run: &mut Run, player: &Player) {
    run.offer.retain(|ware| match ware {
        Ware::Bandage => player.hearts < player.max_hearts,
        Ware::Item(_) => player.items.contains(&None),
        Ware::Upgrade(_) | Ware::Leave => true,
    });
}

pub(crate) fn choose(run: &mut Run, ware: Ware, world: &mut World, minds: &mut Minds) -> Event {
    run.purse -= run.price(ware);
    let event = match ware {
        Ware::Upgrade(upgrade) => return descend(run, Some(upgrade), world),
        Ware::Leave => return descend(run, None, world),
        Ware::Bandage => {
            Turn::new(world, minds).equip(|player, _| player.heal(1));
            Event::Gained("a heart back")
        }
        Ware::Item(item) => {
            Turn::new(world, minds).equip(|player, _| _ = player.stow(item));
            run.offer.retain(|&it| it != ware);
            Event::Bought(item)
        }
    };
    withdraw_useless_wares(run, world.player());
    event
}

fn descend(run: &mut Run, upgrade: Option<Upgrade>, world: &mut World) -> Event {
    let mut player = world.player().clone();
    if let Some(upgrade) = upgrade {
        run.kit.upgrades.push(upgrade);
        (upgrade.row().grant)(&mut player, &run.rules());
    }
    let below = run.below.clone();
    let stairs = world.exits().take(below.len()).position(|at| at == player.at);
    *world = run.go_down(&below[stairs.unwrap_or(0)], &player, world.turn());
    Event::Descended(run.depth, upgrade.map(Upgrade::title))
}
