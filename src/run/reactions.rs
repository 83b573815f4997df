//! How a run answers events: rewards, upgrades, and the clocks.

use super::Run;
use crate::bestiary::Kind;
use crate::rules::{Event, Monster, Mood, Reactions, Turn};

/// Wardens come in no nearer to the player than this.
const WARDEN_DISTANCE: i32 = 6;
/// After this many they come in right beside the player, who may be safe behind a monster that is
/// stuck in a passage. So no game goes on for ever.
const DISTANT_WARDENS: u32 = 25;

impl Reactions for Run {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        match event {
            Event::Caught(_) => {
                self.catches += 1;
                turn.world.gain_charges(1);
            }
            Event::Looted => {
                self.loot += 1;
                turn.world.gain_charges(1);
            }
            Event::KeyTaken if self.below.is_empty() && turn.world.goal.is_exit_open() => {
                self.raise_alarm(turn);
            }
            Event::TurnEnded => {
                self.wind_refill(turn);
                self.wind_wardens(turn);
            }
            _ => {}
        }
        self.upgrades.iter().for_each(|upgrade| (upgrade.row().react)(turn, event));
    }
}

impl Run {
    /// The last key of all rouses the whole floor, and the run ends in a race.
    fn raise_alarm(&mut self, turn: &mut Turn) {
        self.warden_at = self.warden_at.min(turn.world.turn + 1);
        for id in turn.world.monsters.select(|monster| monster.mood == Mood::Asleep) {
            turn.wake(id);
        }
        turn.world.reveal_exits();
    }

    fn wind_refill(&mut self, turn: &mut Turn) {
        self.dry_turns = if turn.world.player.charges == Some(0) { self.dry_turns + 1 } else { 0 };
        if self.refill_in(turn.world) == Some(0) {
            self.dry_turns = 0;
            turn.world.gain_charges(1);
        }
    }

    fn wind_wardens(&mut self, turn: &mut Turn) {
        let (now, intervals) = (turn.world.turn, self.table.warden_intervals);
        if self.warden_at == now + self.table.warden_warning {
            turn.emit(Event::WardenNear);
        } else if self.warden_at <= now {
            self.warden_at = now + intervals[(self.wardens as usize).min(intervals.len() - 1)];
            self.wardens += 1;
            let (door, gap) = if self.wardens <= DISTANT_WARDENS {
                (self.entrance, WARDEN_DISTANCE)
            } else {
                (turn.world.player.at, 1)
            };
            if turn.admit(Monster::new(Kind::Warden, door), gap).is_some() {
                turn.emit(Event::WardenCame);
            }
        }
    }
}
