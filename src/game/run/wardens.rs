//! The warden's clock, and what winds it on.

use super::Run;
use crate::content::{Kind, Terrain};
use crate::game::rules::{Event, Goal, Monster, Task, TaskKind, TaskProgress, Turn, Who, World};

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

impl Run {
    /// Whether the player, who has given up the task, stands on the locked stairs to call the warden.
    fn is_knocking(&self, world: &World) -> bool {
        let is_stuck =
            |task: &Task| task.progress == TaskProgress::Open && task.kind != TaskKind::Stand;
        world.goal.task().is_some_and(is_stuck)
            && !self.below.is_empty()
            && world.terrain_at(world.player.at) == Terrain::Exit
            && world.player.course.is_none()
            && world.until(self.warden_turn) <= KNOCK_EARSHOT
    }

    /// Brings the first warden up to `turns` sooner.
    pub(super) fn hear_noise(&mut self, turn: &mut Turn, turns: u32) {
        let soonest = self.warden_turn.min(turn.world.turn + LEAST_NOTICE);
        let sooner = turns.min(self.warden_turn - soonest);
        if sooner > 0 && self.wardens == 0 {
            let was_far = turn.world.until(self.warden_turn) > self.table.warden_warning;
            self.warden_turn -= sooner;
            turn.emit(Event::Noise(sooner));
            if was_far && turn.world.until(self.warden_turn) <= self.table.warden_warning {
                turn.emit(Event::WardenNear);
            }
        }
    }

    pub(super) fn wind_wardens(&mut self, turn: &mut Turn) {
        let now = turn.world.turn;
        let intervals = self.table.warden_intervals;
        if self.warden_turn == now + self.table.warden_warning {
            turn.emit(Event::WardenNear);
        }
        if self.is_knocking(turn.world) {
            self.hear_noise(turn, KNOCK_NOISE);
        }
        if self.warden_turn <= now {
            self.warden_turn = now + intervals[(self.wardens as usize).min(intervals.len() - 1)];
            self.wardens += 1;
            turn.world.rules = self.rules();
            let (door, gap) = if self.wardens <= DISTANT_WARDENS {
                (self.entrance, WARDEN_DISTANCE)
            } else {
                (turn.world.player.at, 1)
            };
            if turn.admit(Monster::new(Kind::Warden, door), gap).is_some() {
                turn.emit(Event::WardenCame);
            }
            self.waive_task(turn);
        }
    }

    /// The warden leaves the stairs open behind him, so no floor but the last must be finished.
    fn waive_task(&self, turn: &mut Turn) {
        if let Goal::Task(task) = &mut turn.world.goal
            && task.progress == TaskProgress::Open
            && !self.below.is_empty()
        {
            task.progress = TaskProgress::Waived;
            turn.emit(Event::TaskWaived);
        }
    }
}

pub(super) fn dismiss_warden(turn: &mut Turn, warden: Who) {
    turn.world.monsters.remove(warden.id);
    turn.emit(Event::WardenLeft(warden));
}
