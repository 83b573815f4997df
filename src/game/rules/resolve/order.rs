//! Who acts when: the player, everyone else who is due, and then the clocks.

use super::{
    Turn, comings, effects, flips, ground, items, machines, monsters, player, shots, wind_ups,
};
use crate::game::rules::darkness::is_given_away;
use crate::game::rules::{Actor, Event, Intent, Knack, MonsterId, Status, TURN, World, period};
use crate::pursuit::Minds;

/// Whatever adds rules of its own, by answering events.
pub(crate) trait Reactions {
    /// Called for each event, as soon as the actor that caused it has finished.
    fn react(&mut self, turn: &mut Turn, event: &Event);
}

/// Applies the player's intents, and after each runs everyone who is due before the next.
pub(crate) fn resolve(
    world: &mut World,
    minds: &mut Minds,
    intents: Vec<Intent>,
    reactions: &mut dyn Reactions,
) -> Vec<Event> {
    let mut resolver = Resolver { turn: Turn::new(world, minds), reactions, answered: 0 };
    for intent in intents {
        if resolver.turn.is_live() {
            resolver.play(intent);
        }
    }
    resolver.turn.into_events()
}

/// Flips a monster at no cost, and in no time.
pub(crate) fn flip_alone(world: &mut World, minds: &mut Minds, id: MonsterId) -> Vec<Event> {
    let mut turn = Turn::new(world, minds);
    flips::flip(&mut turn, id);
    machines::run_tripped_machines(&mut turn);
    ground::settle(&mut turn);
    turn.into_events()
}

/// Has the player wait, and stops before the first monster that `stops` accepts. Returns that one.
/// `stops` is also told whether the monsters think as a horde.
pub(in crate::game::rules) fn wait_until(
    world: &mut World,
    minds: &mut Minds,
    mut stops: impl FnMut(&World, &mut Minds, MonsterId, bool) -> bool,
) -> Option<MonsterId> {
    let turn = &mut Turn::new(world, minds);
    begin_turn(turn);
    update_trace(turn);
    loop {
        match turn.world.schedule.pop()? {
            Actor::Player => return None,
            Actor::Shot(shot) => shots::fly(turn, shot),
            Actor::Monster(id) if turn.world.monsters.get(id).is_none() => {}
            Actor::Monster(id) if stops(turn.world, turn.minds, id, turn.is_horde) => {
                return Some(id);
            }
            Actor::Monster(id) => run_monster(turn, id),
        }
    }
}

struct Resolver<'a> {
    turn: Turn<'a>,
    reactions: &'a mut dyn Reactions,
    /// How many of the events have been reacted to.
    answered: usize,
}

impl Resolver<'_> {
    fn play(&mut self, intent: Intent) {
        let takes_a_turn = intent.takes_a_turn();
        let first_event = self.turn.events.len();
        if takes_a_turn {
            begin_turn(&mut self.turn);
        }
        apply(&mut self.turn, Actor::Player, intent);
        self.answer();
        self.check_for_win();
        update_trace(&mut self.turn);
        if takes_a_turn {
            self.run_the_others();
        }
        self.run_the_machines(takes_a_turn);
        if takes_a_turn {
            self.end_turn();
        }
        self.pay_bounty(first_event);
        ground::settle(&mut self.turn);
        update_trace(&mut self.turn);
    }

    fn run_the_machines(&mut self, has_time_passed: bool) {
        if self.turn.world.has_machines && self.turn.is_live() {
            if has_time_passed {
                machines::run_timed_machines(&mut self.turn);
            }
            machines::run_tripped_machines(&mut self.turn);
            self.answer();
        }
    }

    /// Each kill in a turn pays one loot more than the one before it.
    fn pay_bounty(&mut self, first_event: usize) {
        if !self.turn.world.rules.has(Knack::EarnsBounties) {
            return;
        }
        let is_kill =
            |it: &&Event| matches!(it, Event::Slain(who, _) if !who.kind.species().is_tame);
        let kills = self.turn.events[first_event..].iter().filter(is_kill).count() as u32;
        if kills > 0 {
            self.turn.emit(Event::Bounty { kills, loot: (1..=kills).sum() });
            self.answer();
        }
    }

    /// Once the floor is decided the clock still runs, so that the schedule stays whole.
    fn run_the_others(&mut self) {
        while let Some(actor) = self.turn.world.schedule.pop() {
            match actor {
                Actor::Player => return,
                Actor::Shot(id) => shots::fly(&mut self.turn, id),
                Actor::Monster(id) => run_monster(&mut self.turn, id),
            }
            self.answer();
        }
    }

    /// The clocks run last, so that what the player then sees is what will act.
    fn end_turn(&mut self) {
        // A task's exit is taken only on purpose, and not by opening under the player's feet.
        if self.turn.world.goal.task().is_none() {
            self.check_for_win();
        }
        if !self.turn.is_live() {
            return;
        }
        let now = self.turn.world.turn;
        if let Some((at, _)) = self.turn.world.decoy.take_if(|&mut (_, last)| now >= last) {
            self.turn.emit(Event::Faded(at));
        }
        self.turn.emit(Event::TurnEnded);
        self.answer();
        flips::wind_flips(&mut self.turn);
        comings::clear_sites(&mut self.turn);
        comings::let_thieves_work(&mut self.turn);
        comings::bring_arrivals(&mut self.turn);
        self.answer();
    }

    #[inline]
    fn answer(&mut self) {
        while let Some(event) = self.turn.events.get(self.answered).cloned() {
            self.answered += 1;
            self.reactions.react(&mut self.turn, &event);
        }
    }

    fn check_for_win(&mut self) {
        if self.turn.is_live() && self.turn.world.is_won() {
            self.turn.world.status = Status::Won;
        }
    }
}

fn begin_turn(turn: &mut Turn) {
    let world = &mut *turn.world;
    world.turn = world.turn.saturating_add(1);
    world.player.course = None;
    world.schedule.add(Actor::Player, TURN);
}

fn update_trace(turn: &mut Turn) {
    if turn.world.trace.is_some() && is_given_away(turn.world) {
        turn.world.trace = Some(turn.world.player.at);
    }
}

fn run_monster(turn: &mut Turn, id: MonsterId) {
    let is_live = turn.is_live();
    let Some(monster) = turn.world.monsters.get_mut(id) else { return };
    turn.world.schedule.add(Actor::Monster(id), period(monster.kind.species().pace));
    if is_live {
        monster.course = None;
        let intent = turn.thinker(id).decide();
        apply(turn, Actor::Monster(id), intent);
    }
}

fn apply(turn: &mut Turn, actor: Actor, intent: Intent) {
    match (actor, intent) {
        (_, Intent::Wait) => {}
        (Actor::Player, Intent::Step(to)) => player::move_player(turn, to),
        (Actor::Player, Intent::Struggle) => turn.emit(Event::Struggled),
        (Actor::Player, Intent::Shove(dir)) => player::shove(turn, dir),
        (Actor::Player, Intent::Dash(dir)) => player::dash(turn, dir),
        (Actor::Player, Intent::Unlock(at)) => player::unlock(turn, at),
        (Actor::Player, Intent::Push(dir)) => player::work_machine(turn, dir),
        (Actor::Player, Intent::GiveUp) => turn.give_up(),
        (Actor::Player, Intent::Flip) => player::use_tool(turn),
        (Actor::Player, Intent::Recall(at)) => player::recall(turn, at),
        (Actor::Player, Intent::Swing(headings, target)) => shots::swing(turn, headings, target),
        (Actor::Player, Intent::Use(slot, item, at)) => items::use_item(turn, slot, item, at),
        (Actor::Player, Intent::Take) => items::exchange_item(turn),
        (Actor::Monster(id), Intent::Step(to)) => monsters::step(turn, id, to),
        (Actor::Monster(id), Intent::Wake) => monsters::notice_player(turn, id),
        (Actor::Monster(id), Intent::Bristle(to)) => monsters::bristle(turn, id, to),
        (Actor::Monster(id), Intent::Barge(to)) => monsters::barge(turn, id, to),
        (Actor::Monster(id), Intent::WindUp(dir)) => wind_ups::wind_up(turn, id, dir),
        (Actor::Monster(id), Intent::Dive(hole)) => monsters::dive(turn, id, hole),
        (Actor::Monster(id), Intent::Maul(at)) => monsters::maul(turn, id, at),
        (Actor::Monster(id), Intent::Release) => wind_ups::release(turn, id),
        (Actor::Monster(id), Intent::Plunge(dir)) => effects::push(turn, id, dir, 1),
        (Actor::Monster(id), Intent::Shoot(ray)) => shots::shoot(turn, id, ray),
        (Actor::Monster(id), Intent::Cover { toward, step }) => {
            shots::turn_toward(turn, id, toward);
            monsters::step(turn, id, step);
        }
        (Actor::Monster(_), Intent::Together(steps, trail)) => {
            monsters::move_pack(turn, steps, trail)
        }
        (actor, intent) => unreachable!("no command or tactic gives {actor:?} {intent:?}"),
    }
}
