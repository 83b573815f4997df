//! The warden's clock, and what winds it on.

use super::RunTable;
use crate::content::Kind;
use crate::game::rules::{Event, Mercy, Monster, Rules, Task, TaskProgress, Turn, World, admit};
use crate::grid::Pos;

/// How many wardens on a floor spare the last heart. If all did, a game could go on for ever.
const MERCIFUL_WARDENS: u32 = 1;
/// Wardens come in no nearer to the player than this.
const WARDEN_DISTANCE: i32 = 6;
/// After this many they come in right beside the player, who may be safe behind a monster that is
/// stuck in a passage. So no game goes on for ever.
const DISTANT_WARDENS: u32 = 25;
/// Noise never brings the warden nearer than this many turns.
const LEAST_NOTICE: u32 = 3;
/// The warden hears a knock from this many turns away, and comes this many sooner for each. If he
/// always did, knocking would be quicker than any task.
const KNOCK_EARSHOT: u32 = 25;
const KNOCK_NOISE: u32 = 4;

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
    pub(super) fn mercy(&self, table: &RunTable) -> Mercy {
        let is_merciful = table.warden_leaves && self.count <= MERCIFUL_WARDENS;
        if is_merciful { Mercy::Robs } else { Mercy::Kills }
    }

    /// Brings the first up to `turns` sooner.
    pub(super) fn hear_noise(&mut self, table: &RunTable, turn: &mut Turn, turns: u32) {
        let soonest = self.due_turn.min(turn.world().turn() + LEAST_NOTICE);
        let sooner = turns.min(self.due_turn - soonest);
        if sooner > 0 && self.count == 0 {
            let was_far = turn.world().until(self.due_turn) > table.warden_warning;
            self.due_turn -= sooner;
            turn.emit(Event::Noise(sooner));
            if was_far && turn.world().until(self.due_turn) <= table.warden_warning {
                turn.emit(Event::WardenNear);
            }
        }
    }

    /// Runs their clock at the end of a turn.
    pub(super) fn wind(&mut self, table: &RunTable, turn: &mut Turn, is_last_floor: bool) {
        let now = turn.world().turn();
        if self.due_turn == now + table.warden_warning {
            turn.emit(Event::WardenNear);
        }
        if !is_last_floor && self.hears_a_knock(turn.world()) {
            self.hear_noise(table, turn, KNOCK_NOISE);
        }
        if now < self.due_turn {
            return;
        }
        let intervals = table.warden_intervals;
        self.due_turn = now + intervals[(self.count as usize).min(intervals.len() - 1)];
        self.count += 1;
        turn.set_rules(Rules { mercy: self.mercy(table), ..*turn.world().rules() });
        let (door, gap) = if self.count <= DISTANT_WARDENS {
            (self.entrance, WARDEN_DISTANCE)
        } else {
            (turn.world().player().at, 1)
        };
        if admit(turn, Monster::new(Kind::Warden, door), gap).is_some() {
            turn.emit(Event::WardenCame);
        }
        // He leaves the stairs open behind him, so no floor but the last must be finished.
        if !is_last_floor {
            turn.waive_task();
        }
    }

    /// Whether the player, who has given up the task, stands on the locked stairs to call them.
    fn hears_a_knock(&self, world: &World) -> bool {
        let is_stuck =
            |task: &Task| task.progress == TaskProgress::Open && !task.kind.passes_by_itself();
        world.goal().task().is_some_and(is_stuck)
            && world.terrain_at(world.player().at).is_exit()
            && world.player().course.is_none()
            && world.until(self.due_turn) <= KNOCK_EARSHOT
    }
}
