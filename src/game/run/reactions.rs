//! How a run answers events: rewards, upgrades, alarms and the rival's return.

use super::wardens::dismiss_warden;
use super::{Run, charges};
use crate::content::{Kind, Stance, Trait};
use crate::game::rules::{Arrival, Event, Mood, Reactions, TaskKind, Turn};

/// The turns in which a monster answers a howl.
const HOWL_ANSWER: u32 = 2;
/// The turns in which a rival who has slipped away comes back.
const RIVAL_RETURN: u32 = 3;
/// He comes back beyond this many of the tiles that are nearest to the player.
const RIVAL_DISTANCE: usize = 120;
/// His trait with one life left, with two and with three.
const RIVAL_LESSONS: [Trait; 3] = [Trait::Deaf, Trait::Skittish, Trait::Shelled];

impl Reactions for Run {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        charges::refill(&self.table, &mut self.dry_turns, turn.world, event);
        match event {
            Event::Caught(_) => self.catches += 1,
            Event::Looted => {
                self.loot = self.loot + 1;
                self.purse = self.purse + 1;
            }
            Event::HornBlown(1..) => self.hear_noise(turn, self.table.noise),
            Event::Howled(_) => hasten_an_arrival(turn),
            Event::Hit(who, _) if who.kind == Kind::Warden && self.table.warden_leaves => {
                dismiss_warden(turn, *who);
            }
            Event::Robbed(who) => {
                let player = &mut turn.world.player;
                player.charges = Some(0);
                player.items = [None; 2];
                self.purse = 0;
                dismiss_warden(turn, *who);
            }
            // The stairs are open now, but they must be run for.
            Event::TaskFailed => self.hear_noise(turn, u32::MAX),
            Event::IdolTaken => wake_everything(turn),
            Event::KeyTaken | Event::TaskDone(_)
                if self.below.is_empty() && turn.world.goal.is_exit_open() =>
            {
                self.raise_alarm(turn);
            }
            Event::TurnEnded => {
                self.wind_wardens(turn);
            }
            _ => {}
        }
        if matches!(event, Event::Caught(who) | Event::Slain(who, _) if who.kind == Kind::Rival) {
            self.bring_back_rival(turn);
        }
        for upgrade in self.table.powers(&self.upgrades) {
            (upgrade.row().react)(turn, event);
        }
    }
}

impl Run {
    /// Opening the last exit rouses the whole floor, so that the run ends in a race.
    fn raise_alarm(&mut self, turn: &mut Turn) {
        self.warden_turn = self.warden_turn.min(turn.world.turn + 1);
        wake_everything(turn);
        turn.world.reveal_exits();
        turn.emit(Event::Alarm);
    }

    /// He comes back across the floor, with a hound, and harder to catch.
    fn bring_back_rival(&self, turn: &mut Turn) {
        let world = &mut *turn.world;
        let Some(task) =
            world.goal.task().filter(|it| it.kind == TaskKind::Rival && it.is_running())
        else {
            return;
        };
        let lesson = RIVAL_LESSONS[task.left.saturating_sub(1) as usize % RIVAL_LESSONS.len()];
        // He is given no trait that the hunter has no answer to.
        let lesson = match lesson {
            Trait::Deaf if !world.rules.has_bolt => Trait::Howling,
            Trait::Skittish if world.rules.dash_cooldown.is_none() => Trait::Shelled,
            lesson => lesson,
        };
        let floor = world.floor();
        let at = floor
            .explore(world.player.at, &mut floor.no_tiles())
            .take(RIVAL_DISTANCE)
            .last()
            .unwrap_or(self.entrance);
        let turn = world.turn + RIVAL_RETURN;
        world.arrivals.extend(
            [Kind::Rival.plain().with(lesson), Kind::Mastiff.plain()].map(|breed| Arrival {
                turn,
                at,
                breed,
            }),
        );
    }
}

fn hasten_an_arrival(turn: &mut Turn) {
    let soon = turn.world.turn + HOWL_ANSWER;
    let later = turn.world.arrivals.iter_mut().filter(|it| it.turn > soon);
    if let Some(next) =
        later.filter(|it| it.breed.first_stance() == Stance::Chase).min_by_key(|it| it.turn)
    {
        next.turn = soon;
    }
}

pub(super) fn wake_everything(turn: &mut Turn) {
    for id in turn.world.monsters.select(|monster| monster.mood == Mood::Asleep) {
        turn.wake(id);
    }
}
