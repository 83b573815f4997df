//! What happens between two floors: the pay, the upgrades and the shop.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Pay, Run, Upgrade, Ware};
use crate::chance::{Stream, dice};
use crate::game::rules::{Event, Player, Status, TaskProgress, Turn, World};
use crate::grid::Pos;
use crate::pursuit::Minds;

const UPGRADES_ON_OFFER: usize = 3;
const UPGRADES_ON_SALE: usize = 2;
const ITEMS_ON_SALE: usize = 2;

/// Where the stairs are, in the order of the floors [below](Run::below).
pub(crate) fn staircases(world: &World) -> impl Iterator<Item = Pos> {
    world.terrain().find(|terrain| terrain.is_exit())
}

/// To the base rules a floor is won at its stairs. Unless it is the last, the run goes on.
pub(crate) fn reach(run: &mut Run, world: &mut World, minds: &mut Minds) -> Option<Event> {
    if world.status() != Status::Won || run.is_on_last_floor() {
        return None;
    }
    let is_done = world.goal().task().is_none_or(|task| task.progress == TaskProgress::Done);
    let is_well = world.player().hearts == world.player().max_hearts;
    let pay = match run.pay() {
        _ if !is_done && !run.always_pays() => None,
        Pay::Rest if is_well => Some(Pay::Purse),
        pay => Some(pay),
    };
    let mut turn = Turn::new(world, minds);
    turn.play_on();
    match pay {
        Some(Pay::Upgrade) => run.offer = draw_upgrades(run, turn.world()),
        Some(Pay::Purse) => run.purse += Pay::PURSE,
        Some(Pay::Rest) => turn.equip(|player, _| player.heal(player.max_hearts)),
        Some(Pay::Heart) => turn.equip(|player, _| player.grow_a_heart()),
        Some(Pay::Freedom) | None => {}
    }
    let other_pay = pay.filter(|&pay| pay != Pay::Upgrade);
    if run.table().shop.is_some() {
        let dice = &mut dice(run.seed, Stream::Shop, run.depth.into());
        let items = run.table().items.sample(dice, ITEMS_ON_SALE).copied();
        run.offer.extend([Ware::Leave, Ware::Bandage].into_iter().chain(items.map(Ware::Item)));
        if other_pay.is_some() {
            let upgrades = draw_upgrades(run, world);
            run.offer.extend(upgrades.into_iter().take(UPGRADES_ON_SALE));
        }
        withdraw_useless_wares(run, world.player());
    }
    other_pay.map(|pay| Event::Gained(pay.in_words()))
}

/// Upgrades that the player lacks and can use. With no shop, one who is hurt is always offered
/// bandages, so that each heart lost costs an upgrade and not the run.
fn draw_upgrades(run: &Run, world: &World) -> Vec<Ware> {
    let mut deck = run.table().upgrades.to_vec();
    deck.shuffle(&mut dice(run.seed, Stream::Upgrades, run.depth.into()));
    deck.retain(|&upgrade| {
        run.kit.all_upgrades().all(|it| it != upgrade) && (upgrade.row().fits)(world.rules())
    });
    let is_hurt = world.player().hearts < world.player().max_hearts;
    let mend = (is_hurt && run.table().shop.is_none()).then_some(Upgrade::Mend);
    mend.into_iter().chain(deck).take(UPGRADES_ON_OFFER).map(Ware::Upgrade).collect()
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
    let stairs = staircases(world).take(run.below.len()).position(|at| at == player.at);
    *world = run.go_down(stairs.unwrap_or(0), &player, world.turn());
    Event::Descended(run.depth, upgrade.map(Upgrade::title))
}
