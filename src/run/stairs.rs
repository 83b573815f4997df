//! What happens between two floors.

use rand::seq::SliceRandom;

use super::{Run, Upgrade};
use crate::chance::{Stream, dice};
use crate::rules::{Event, Player, Refusal, Status, World};

impl Run {
    /// To the base rules a floor is won at its stairs. Unless it is the last, the run goes on.
    pub fn reach_stairs(&mut self, world: &mut World) {
        if world.status == Status::Won && !self.below.is_empty() {
            world.status = Status::Playing;
            self.offer = self.draw_offer(&world.player);
        }
    }

    /// Three upgrades that the player lacks. One who is hurt is always offered bandages, so that
    /// each heart lost costs an upgrade and not the run.
    fn draw_offer(&self, player: &Player) -> Vec<Upgrade> {
        let mut deck = self.table.gifts.to_vec();
        deck.shuffle(&mut dice(self.seed, Stream::Upgrades, self.depth.into()));
        deck.retain(|upgrade| !self.upgrades.contains(upgrade));
        let mend = (player.hearts < player.max_hearts).then_some(Upgrade::Mend);
        mend.into_iter().chain(deck).take(3).collect()
    }

    pub fn check_choice(&self, index: usize) -> Result<Upgrade, Refusal> {
        self.offer.get(index).copied().ok_or(Refusal::NotOnOffer)
    }

    pub fn choose(&mut self, upgrade: Upgrade, world: &mut World) -> Event {
        self.upgrades.push(upgrade);
        world.rules = self.rules();
        (upgrade.row().grant)(world);
        *world = self.go_down(0, &world.player, world.turn);
        Event::Descended(self.depth, Some(upgrade.title()))
    }
}
