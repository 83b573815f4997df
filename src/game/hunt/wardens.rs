//! The warden's clock. He comes when it runs out, and then ever sooner.

use super::HuntTable;
use crate::content::{Kind, Work};
use crate::game::rules::{Event, Knack, Monster, Turn, admit};
use crate::grid::Pos;

/// How many turns before a warden his tread is heard.
const WARNING: u32 = 10;
/// Wardens come in no nearer to the player than this.
const WARDEN_DISTANCE: i32 = 6;
/// After this many they come in right beside the player, who may be safe behind a monster that is
/// stuck in a passage. So no game goes on for ever.
const DISTANT_WARDENS: u32 = 25;
/// Noise never brings the warden nearer than this many turns.
const LEAST_NOTICE: u32 = 3;
/// The turns by which a kill puts off the first, for a player who has that knack.
const STALL: u32 = 2;

#[derive(Clone, Copy, Default)]
pub(crate) struct Wardens {
    /// Where the player came in, and they do.
    pub entrance: Pos,
    /// When the next comes.
    pub due_turn: u32,
    /// How many have come to this floor.
    pub count: u32,
}

impl Wardens {
    pub(super) fn react(&mut self, table: &HuntTable, turn: &mut Turn, event: &Event) {
        match *event {
            Event::Bounty { kills, .. }
                if self.count == 0 && turn.world().rules().has(Knack::StallsTheWarden) =>
            {
                self.due_turn += STALL * kills;
            }
            Event::Worked(Work::Unsealed, _) => self.hear_noise(turn, table.seal_noise),
            Event::Hit(warden, _) if warden.kind.species().takes_a_toll => {
                turn.dismiss(warden.id);
                turn.emit(Event::WardenLeft(warden));
            }
            Event::TurnEnded => self.wind(table, turn),
            _ => {}
        }
    }

    /// Brings the next up to `turns` sooner.
    fn hear_noise(&mut self, turn: &mut Turn, turns: u32) {
        let soonest = self.due_turn.min(turn.world().turn() + LEAST_NOTICE);
        let sooner = turns.min(self.due_turn - soonest);
        if sooner > 0 {
            let was_far = turn.world().until(self.due_turn) > WARNING;
            self.due_turn -= sooner;
            turn.emit(Event::Noise(sooner));
            if was_far && turn.world().until(self.due_turn) < WARNING {
                turn.emit(Event::WardenNear);
            }
        }
    }

    /// Runs their clock at the end of a turn.
    fn wind(&mut self, table: &HuntTable, turn: &mut Turn) {
        let now = turn.world().turn();
        if self.due_turn == now + WARNING {
            turn.emit(Event::WardenNear);
        }
        if now < self.due_turn {
            return;
        }
        let intervals = table.warden_intervals;
        self.due_turn = now + intervals[(self.count as usize).min(intervals.len() - 1)];
        self.count += 1;
        let world = turn.world();
        let (door, gap) = if self.count > DISTANT_WARDENS {
            (world.player().at, 1)
        } else if world.tables().covers(self.entrance) {
            (self.entrance, WARDEN_DISTANCE)
        } else {
            (world.player().at, WARDEN_DISTANCE)
        };
        if admit(turn, Monster::new(Kind::Warden, door), gap).is_some() {
            turn.emit(Event::WardenCame);
        }
    }
}
