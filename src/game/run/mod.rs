//! The run: eight floors and one life, with charges, timed flips, items and upgrades.

mod floors;
mod items;
mod rules;
mod upgrades;

pub(crate) use floors::FLOORS;
pub(crate) use items::{Find, Item};
pub(crate) use upgrades::Upgrade;

use super::{Game, Player, Status};
use crate::grid::Pos;

/// How far the player sees.
pub(crate) const SIGHT: i32 = 8;
/// How far the horn carries, and the jingle of a key, walls or no walls.
pub(super) const EARSHOT: i32 = 8;
/// A last charge comes back in time, or a missed bolt could leave the key out of reach for good.
const REFILL_TURNS: u32 = 25;
pub(super) const DASH_LENGTH: i32 = 2;

/// What a run adds to the state of a floor.
#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    pub seed: u64,
    /// From 1 to [`FLOORS`].
    pub depth: u32,
    pub charges: u32,
    /// The turns spent with no charge at all.
    pub dry_turns: u32,
    pub upgrades: Vec<Upgrade>,
    pub pack: [Option<Item>; 2],
    pub catches: u32,
    pub loot: u32,
    /// Not empty while the player stands on the stairs, choosing.
    pub offer: Vec<Upgrade>,
    pub finds: Vec<(Pos, Find)>,
    pub keys_missing: u32,
    /// Where the player came in, and wardens do.
    pub entrance: Pos,
    pub warden_at: u32,
    /// How many have come to this floor.
    pub wardens: u32,
    pub dash_at: u32,
    /// The decoy's place, and its last turn.
    pub decoy: Option<(Pos, u32)>,
    /// The last turn on which smoke hides the player.
    pub veiled_through: u32,
}

impl Game {
    pub fn start_run(seed: u64) -> Self {
        let run = Run { seed, depth: 1, charges: 5, ..Run::default() };
        Self::new(floors::build(run, Player::new(Pos::default(), Player::HEARTS), 0))
    }
}

impl Run {
    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.contains(&upgrade)
    }

    pub fn max_charges(&self) -> u32 {
        if self.has(Upgrade::Quiver) { 8 } else { 5 }
    }

    pub fn horn_cost(&self) -> u32 {
        if self.has(Upgrade::Breath) { 2 } else { 3 }
    }

    pub fn flip_turns(&self) -> u32 {
        if self.has(Upgrade::Echo) { 10 } else { 6 }
    }

    fn gain_charges(&mut self, charges: u32) {
        self.charges = (self.charges + charges).min(self.max_charges());
    }

    /// The turns until one who has no charge is given one.
    pub fn refill_in(&self) -> Option<u32> {
        (self.charges == 0).then(|| REFILL_TURNS.saturating_sub(self.dry_turns))
    }

    fn wind_refill(&mut self) {
        self.dry_turns = if self.charges == 0 { self.dry_turns + 1 } else { 0 };
        if self.refill_in() == Some(0) {
            (self.charges, self.dry_turns) = (1, 0);
        }
    }

    pub(super) fn gain_loot(&mut self) {
        self.loot += 1;
        self.gain_charges(1);
    }

    pub fn score(&self, status: Status, hearts: u32) -> u32 {
        let victory = if status == Status::Won { 1000 + 100 * hearts } else { 0 };
        200 * (self.depth - 1) + 25 * self.catches + 20 * self.loot + victory
    }
}
