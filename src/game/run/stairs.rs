//! What happens between two floors: the pay, the gifts and the shop.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Pay, Run, Upgrade};
use crate::chance::{Stream, dice};
use crate::content::{Item, Terrain};
use crate::game::rules::{Event, Refusal, Status, TaskProgress, World};
use crate::grid::Pos;
use crate::text::Named;

const GIFTS_ON_OFFER: usize = 3;
const GIFTS_ON_SALE: usize = 2;
const ITEMS_ON_SALE: usize = 2;

/// Something to choose at the stairs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ware {
    /// Taking it leads down.
    Upgrade(Upgrade),
    /// Going down with no gift.
    Leave,
    Bandage,
    Item(Item),
}

impl Ware {
    pub fn name(self) -> &'static str {
        match self {
            Self::Upgrade(upgrade) => upgrade.name(),
            Self::Leave => "leave",
            Self::Bandage => "bandage",
            Self::Item(item) => item.name(),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let upgrades = Upgrade::ALL.iter().copied();
        let items = Item::ALL.iter().copied();
        upgrades.map(Self::Upgrade).chain([Self::Leave, Self::Bandage]).chain(items.map(Self::Item))
    }
}

impl Run {
    /// To the base rules a floor is won at its stairs. Unless it is the last, the run goes on.
    pub fn reach_stairs(&mut self, world: &mut World) -> Option<Event> {
        if world.status != Status::Won || self.below.is_empty() {
            return None;
        }
        world.status = Status::Playing;
        let is_done = world.goal.task().is_none_or(|task| task.progress == TaskProgress::Done);
        let is_well = world.player.hearts == world.player.max_hearts;
        let pay = Some(self.pay()).filter(|_| is_done || self.always_pays());
        let pay = pay.map(|pay| if pay == Pay::Rest && is_well { Pay::Purse } else { pay });
        match pay {
            Some(Pay::Upgrade) => self.offer = self.draw_upgrades(world),
            Some(Pay::Purse) => self.purse += Pay::PURSE,
            Some(Pay::Rest) => world.player.heal(world.player.max_hearts),
            Some(Pay::Heart) => world.player.grow_a_heart(),
            Some(Pay::Freedom) | None => {}
        }
        if self.table.shop.is_some() {
            let items = self
                .table
                .items
                .sample(&mut dice(self.seed, Stream::Shop, self.depth.into()), ITEMS_ON_SALE);
            self.offer.extend(
                [Ware::Leave, Ware::Bandage].into_iter().chain(items.copied().map(Ware::Item)),
            );
            if pay.is_some_and(|pay| pay != Pay::Upgrade) {
                self.offer.extend(self.draw_upgrades(world).into_iter().take(GIFTS_ON_SALE));
            }
            self.withdraw_useless_wares(world);
        }
        pay.filter(|&pay| pay != Pay::Upgrade).map(|pay| Event::Gained(pay.in_words()))
    }

    fn pay(&self) -> Pay {
        self.plan.job().map_or(Pay::Upgrade, |job| job.pay)
    }

    /// The first floor pays in any case, so that every run has a build.
    pub fn always_pays(&self) -> bool {
        self.depth == 1
    }

    /// Upgrades that the player lacks and can use. With no shop, one who is hurt is always offered
    /// bandages, so that each heart lost costs an upgrade and not the run.
    fn draw_upgrades(&self, world: &World) -> Vec<Ware> {
        let mut deck = self.table.upgrades.to_vec();
        deck.shuffle(&mut dice(self.seed, Stream::Upgrades, self.depth.into()));
        deck.retain(|&upgrade| {
            self.table.powers(&self.upgrades).all(|it| it != upgrade) && (upgrade.row().fits)(world)
        });
        let is_hurt = world.player.hearts < world.player.max_hearts;
        let mend = (is_hurt && self.table.shop.is_none()).then_some(Upgrade::Mend);
        mend.into_iter().chain(deck).take(GIFTS_ON_OFFER).map(Ware::Upgrade).collect()
    }

    fn withdraw_useless_wares(&mut self, World { player, .. }: &World) {
        self.offer.retain(|ware| match ware {
            Ware::Bandage => player.hearts < player.max_hearts,
            Ware::Item(_) => player.items.contains(&None),
            Ware::Upgrade(_) | Ware::Leave => true,
        });
    }

    /// In loot.
    pub fn price(&self, ware: Ware) -> u32 {
        match (ware, self.table.shop) {
            (Ware::Bandage, Some(shop)) => shop.bandage,
            (Ware::Item(_), Some(shop)) => shop.item,
            (Ware::Upgrade(_), Some(shop)) if self.pay() != Pay::Upgrade => shop.upgrade,
            _ => 0,
        }
    }

    pub fn check_choice(&self, index: usize) -> Result<Ware, Refusal> {
        let ware = *self.offer.get(index).ok_or(Refusal::NotOnOffer)?;
        if self.price(ware) > self.purse {
            Err(Refusal::TooDear(self.price(ware)))
        } else {
            Ok(ware)
        }
    }

    pub fn choose(&mut self, ware: Ware, world: &mut World) -> Event {
        self.purse -= self.price(ware);
        let event = match ware {
            Ware::Upgrade(upgrade) => return self.descend(Some(upgrade), world),
            Ware::Leave => return self.descend(None, world),
            Ware::Bandage => {
                world.player.heal(1);
                Event::Gained("a heart back")
            }
            Ware::Item(item) => {
                if let Some(slot) = world.player.items.iter_mut().find(|slot| slot.is_none()) {
                    *slot = Some(item);
                }
                self.offer.retain(|&it| it != ware);
                Event::Bought(item)
            }
        };
        self.withdraw_useless_wares(world);
        event
    }

    /// Where the stairs are, in the order of the floors [below](Self::below).
    pub fn staircases(world: &World) -> impl Iterator<Item = Pos> {
        world.terrain.find(|&terrain| terrain == Terrain::Exit)
    }

    fn descend(&mut self, upgrade: Option<Upgrade>, world: &mut World) -> Event {
        if let Some(upgrade) = upgrade {
            self.upgrades.push(upgrade);
            world.rules = self.rules();
            (upgrade.row().grant)(world);
        }
        let stairs =
            Self::staircases(world).take(self.below.len()).position(|at| at == world.player.at);
        *world = self.go_down(stairs.unwrap_or(0), &world.player, world.turn);
        Event::Descended(self.depth, upgrade.map(Upgrade::title))
    }
}
