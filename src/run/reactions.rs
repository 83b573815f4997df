//! How a run answers events: rewards, upgrades, and the clocks.

use super::{Run, charges};
use crate::bestiary::{Kind, Stance, Trait};
use crate::map::Terrain;
use crate::rules::{
    Arrival, Event, Goal, Monster, Mood, Progress, Reactions, Task, TaskKind, Turn, Who, World,
};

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
            Event::Looted => (self.loot, self.purse) = (self.loot + 1, self.purse + 1),
            Event::Toggled(1..) => self.hear_noise(turn, self.table.noise),
            Event::Howled(_) => hasten_an_arrival(turn),
            Event::Hit(who, _) if who.kind == Kind::Warden && self.table.warden_leaves => {
                dismiss_warden(turn, *who);
            }
            Event::Robbed(who) => {
                let player = &mut turn.world.player;
                (player.charges, player.items, self.purse) = (Some(0), [None; 2], 0);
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
                if self.is_knocking(turn.world) {
                    self.hear_noise(turn, KNOCK_NOISE);
                }
                self.wind_wardens(turn);
            }
            _ => {}
        }
        if matches!(event, Event::Caught(who) | Event::Slain(who, _) if who.kind == Kind::Rival) {
            self.bring_back_rival(turn);
        }
        self.powers().for_each(|upgrade| (upgrade.row().react)(turn, event));
    }
}

impl Run {
    /// Opening the last exit rouses the whole floor, so that the run ends in a race.
    fn raise_alarm(&mut self, turn: &mut Turn) {
        self.warden_at = self.warden_at.min(turn.world.turn + 1);
        wake_everything(turn);
        turn.world.reveal_exits();
        turn.emit(Event::Alarm);
    }

    /// Whether the player, who has given up the task, stands on the locked stairs to call the warden.
    fn is_knocking(&self, world: &World) -> bool {
        let is_stuck =
            |task: &Task| task.progress == Progress::Open && task.kind != TaskKind::Stand;
        world.goal.task().is_some_and(is_stuck)
            && !self.below.is_empty()
            && world.terrain_at(world.player.at) == Terrain::Exit
            && world.player.course.is_none()
            && world.until(self.warden_at) <= KNOCK_EARSHOT
    }

    /// Brings the first warden up to `turns` sooner.
    fn hear_noise(&mut self, turn: &mut Turn, turns: u32) {
        let soonest = self.warden_at.min(turn.world.turn + LEAST_NOTICE);
        let sooner = turns.min(self.warden_at - soonest);
        if sooner > 0 && self.wardens == 0 {
            self.warden_at -= sooner;
            turn.emit(Event::Noise(sooner));
        }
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

    fn wind_wardens(&mut self, turn: &mut Turn) {
        let (now, intervals) = (turn.world.turn, self.table.warden_intervals);
        if self.warden_at == now + self.table.warden_warning {
            turn.emit(Event::WardenNear);
        } else if self.warden_at <= now {
            self.warden_at = now + intervals[(self.wardens as usize).min(intervals.len() - 1)];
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
            && task.progress == Progress::Open
            && !self.below.is_empty()
        {
            task.progress = Progress::Waived;
            turn.emit(Event::TaskWaived);
        }
    }
}

fn dismiss_warden(turn: &mut Turn, warden: Who) {
    turn.world.monsters.remove(warden.id);
    turn.emit(Event::WardenLeft(warden));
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
