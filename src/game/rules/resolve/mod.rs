//! The one resolver. Only a [`Turn`] changes the world, and it does so by applying intents.

mod comings;
mod effects;
mod flips;
mod items;
mod monsters;
mod onlooker;
mod player;
mod shots;

use super::schedule::period;
use super::tactics::Thinker;
use super::{Actor, Event, Intent, MonsterId, Status, TURN, World};
use crate::map::floor_of;
use crate::pursuit::{DuelTables, Minds};

/// Whatever adds rules of its own, by answering events.
pub(crate) trait Reactions {
    /// Called for each event, as soon as the actor that caused it has finished.
    fn react(&mut self, turn: &mut Turn, event: &Event);
}

impl<R: Reactions> Reactions for Option<R> {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        if let Some(reactions) = self {
            reactions.react(turn, event);
        }
    }
}

pub(crate) struct Turn<'a> {
    pub world: &'a mut World,
    minds: &'a mut Minds,
    is_horde: bool,
    events: Vec<Event>,
    /// How many of the events have been reacted to.
    answered: usize,
}

impl<'a> Turn<'a> {
    fn new(world: &'a mut World, minds: &'a mut Minds) -> Self {
        minds.attend(&world.tables);
        Self { is_horde: world.is_horde(), world, minds, events: Vec::new(), answered: 0 }
    }

    /// Applies the player's intents, and after each runs everyone who is due before the next.
    pub fn resolve(
        world: &mut World,
        minds: &mut Minds,
        intents: Vec<Intent>,
        reactions: &mut impl Reactions,
    ) -> Vec<Event> {
        let unlocks = matches!(intents[..], [Intent::Unlock(_)]);
        let mut turn = Turn::new(world, minds);
        for intent in intents {
            if turn.is_live() {
                turn.play(intent, reactions);
            }
        }
        // The monsters have had this turn on the old floor, so that it waited for no new table.
        if unlocks {
            turn.world.tables =
                DuelTables::new(floor_of(&turn.world.terrain), turn.world.player.at);
        }
        turn.events
    }

    fn play(&mut self, intent: Intent, reactions: &mut impl Reactions) {
        let takes_a_turn = intent.takes_a_turn();
        if takes_a_turn {
            self.begin_turn();
        }
        self.apply(Actor::Player, intent);
        self.answer(reactions);
        self.check_for_win();
        if takes_a_turn {
            self.run_the_others(reactions);
            self.end_turn(reactions);
        }
    }

    fn begin_turn(&mut self) {
        self.world.turn = self.world.turn.saturating_add(1);
        self.world.player.course = None;
        self.world.schedule.add(Actor::Player, TURN);
    }

    /// Once the floor is decided the clock still runs, so that the schedule stays whole.
    fn run_the_others(&mut self, reactions: &mut impl Reactions) {
        while let Some(actor) = self.world.schedule.pop() {
            match actor {
                Actor::Player => return,
                Actor::Shot(id) => self.fly(id),
                Actor::Monster(id) => self.run_monster(id),
            }
            self.answer(reactions);
        }
    }

    fn run_monster(&mut self, id: MonsterId) {
        let Some(monster) = self.world.monsters.get(id) else { return };
        self.world.schedule.add(Actor::Monster(id), period(monster.kind.species().pace));
        if self.is_live() {
            self.world.monsters[id].course = None;
            let intent = Thinker::new(self.world, self.minds, id, self.is_horde).decide();
            self.apply(Actor::Monster(id), intent);
        }
    }

    /// The clocks run last, so that what the player then sees is what will act.
    fn end_turn(&mut self, reactions: &mut impl Reactions) {
        // A task's exit is taken only on purpose, and not by opening under the player's feet.
        if self.world.goal.task().is_none() {
            self.check_for_win();
        }
        if self.is_live() {
            let now = self.world.turn;
            if let Some((at, _)) = self.world.decoy.take_if(|&mut (_, last)| now >= last) {
                self.emit(Event::Faded(at));
            }
            self.emit(Event::TurnEnded);
            self.answer(reactions);
            self.wind_flips();
            self.clear_sites();
            self.bring_arrivals();
            self.answer(reactions);
        }
    }

    fn apply(&mut self, actor: Actor, intent: Intent) {
        match (actor, intent) {
            (_, Intent::Wait) => {}
            (Actor::Player, Intent::Step(to)) => self.move_player(to),
            (Actor::Player, Intent::Struggle) => self.emit(Event::Struggled),
            (Actor::Player, Intent::Shove(dir)) => self.shove(dir),
            (Actor::Player, Intent::Dash(dir)) => self.dash(dir),
            (Actor::Player, Intent::Unlock(at)) => self.unlock(at),
            (Actor::Player, Intent::Flip) => self.tool(),
            (Actor::Player, Intent::Recall(at)) => self.recall(at),
            (Actor::Player, Intent::Swing(headings, target)) => self.swing(headings, target),
            (Actor::Player, Intent::Use(slot, item, at)) => self.use_item(slot, item, at),
            (Actor::Player, Intent::Take) => self.exchange_item(),
            (Actor::Monster(id), Intent::Step(to)) => self.step(id, to),
            (Actor::Monster(id), Intent::Wake) => self.notice_player(id),
            (Actor::Monster(id), Intent::Bristle(to)) => self.bristle(id, to),
            (Actor::Monster(id), Intent::Barge(to)) => self.barge(id, to),
            (Actor::Monster(id), Intent::MarkLine(dir)) => self.mark_line(id, dir),
            (Actor::Monster(id), Intent::Charge(dir)) => self.charge(id, dir),
            (Actor::Monster(id), Intent::Plunge(dir)) => self.push(id, dir, 1),
            (Actor::Monster(id), Intent::RaiseHorn) => self.raise_horn(id),
            (Actor::Monster(id), Intent::BlowHorn) => self.blow_horn(id),
            (Actor::Monster(id), Intent::Shoot(ray)) => self.shoot(id, ray),
            (Actor::Monster(id), Intent::Cover { mark, step }) => {
                self.turn_toward(id, mark);
                self.step(id, step);
            }
            (Actor::Monster(_), Intent::Together(steps, trail)) => self.move_pack(steps, trail),
            (actor, intent) => unreachable!("no command or tactic gives {actor:?} {intent:?}"),
        }
    }

    pub fn emit(&mut self, event: Event) {
        let outcome = self.world.goal.note(&event);
        self.events.push(event);
        self.events.extend(outcome);
    }

    fn answer(&mut self, reactions: &mut impl Reactions) {
        while let Some(event) = self.events.get(self.answered).cloned() {
            self.answered += 1;
            reactions.react(self, &event);
        }
    }

    /// Whether monsters and shots still act.
    fn is_live(&self) -> bool {
        self.world.status == Status::Playing
    }

    fn check_for_win(&mut self) {
        if self.is_live() && self.world.is_won() {
            self.world.status = Status::Won;
        }
    }
}
