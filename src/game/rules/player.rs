//! The player, and all that they carry.

use super::Rules;
use crate::content::Item;
use crate::grid::{Dir, Pos};
use crate::motion::Spinner;

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub at: Pos,
    pub hearts: u32,
    pub max_hearts: u32,
    /// In degrees. It follows the last step, or the last shot.
    pub heading: f64,
    /// This turn's step, if there was one: what shots are led by.
    pub course: Option<Dir>,
    /// The turn from which the player can leave a snare.
    pub free_turn: u32,
    /// The turns from which the shove and the dash are ready.
    pub shove_turn: u32,
    pub dash_turn: u32,
    /// The last turn on which smoke hides the player.
    pub veiled_through: u32,
    /// What Tab and bolts are paid with, if they are limited.
    pub charges: Option<u32>,
    pub items: [Option<Item>; 2],
    /// Each opens one lock.
    pub keys: u32,
}

impl Player {
    pub const HEARTS: u32 = 3;

    pub fn new(at: Pos, hearts: u32) -> Self {
        Self {
            at,
            hearts,
            max_hearts: hearts,
            heading: Dir::E.degrees(),
            course: None,
            free_turn: 0,
            shove_turn: 0,
            dash_turn: 0,
            veiled_through: 0,
            charges: None,
            items: [None; 2],
            keys: 0,
        }
    }

    /// The same player, rested, at the start of another floor.
    pub fn arriving_at(&self, at: Pos) -> Self {
        let Self { hearts, max_hearts, charges, items, .. } = *self;
        Self { max_hearts, charges, items, ..Self::new(at, hearts) }
    }

    pub fn heal(&mut self, hearts: u32) {
        self.hearts = (self.hearts + hearts).min(self.max_hearts);
    }

    pub fn grow_a_heart(&mut self) {
        self.hearts += 1;
        self.max_hearts += 1;
    }

    /// The last one is kept.
    pub fn give_up_a_heart(&mut self) {
        self.max_hearts = (self.max_hearts - 1).max(1);
        self.hearts = self.hearts.min(self.max_hearts);
    }

    /// Gaining none still cuts the charges down to the limit.
    pub fn gain_charges(&mut self, gained: u32, rules: &Rules) {
        let most = rules.max_charges.unwrap_or(u32::MAX);
        self.charges = self.charges.map(|held| (held + gained).min(most));
    }

    /// Returns whether there was room for it.
    pub fn stow(&mut self, item: Item) -> bool {
        let Some(slot) = self.items.iter_mut().find(|slot| slot.is_none()) else { return false };
        *slot = Some(item);
        true
    }

    /// The headings while swinging round to `target`, frame by frame.
    pub(super) fn swing(&self, target: Pos) -> Vec<f64> {
        let mut spinner = Spinner::new(self.heading);
        spinner.aim(self.at.point(), target.point());
        let mut frames = Vec::new();
        let mut bears = false;
        while !bears {
            bears = spinner.tick();
            frames.push(spinner.heading());
        }
        frames
    }

    pub(super) fn pay(&mut self, cost: u32) {
        self.charges = self.charges.map(|left| left - cost);
    }
}
