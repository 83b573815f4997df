//! Starting a wind-up, and releasing it.

use super::Turn;
use super::effects::{move_monster, strike};
use super::flips::sound_monsters_horn;
use super::machines::push_machine;
use crate::content::{Blow, Pace, Release, Struck};
use crate::game::rules::{Event, MonsterId, Mood, Who};
use crate::grid::{Dir, Pos};

pub(super) fn wind_up(turn: &mut Turn, id: MonsterId, dir: Option<Dir>) {
    turn.world.monsters[id].mood = Mood::WoundUp(dir);
    turn.emit(Event::WoundUp(turn.who(id), dir));
    end_its_turn(turn, id);
}

pub(super) fn release(turn: &mut Turn, id: MonsterId) {
    let who = turn.who(id);
    let marked = turn.world.marked_tiles(&turn.world.monsters[id]);
    let wind_up = who.kind.wind_up().expect("it has wound up");
    let mood = std::mem::replace(&mut turn.world.monsters[id].mood, Mood::Awake);
    let aim = if let Mood::WoundUp(aim) = mood { aim } else { None };
    turn.emit(Event::Released(who));
    (wind_up.release)(&mut Releasing { turn, who, aim, marked });
    end_its_turn(turn, id);
}

/// The player always has a move between a warning and its blow, and between that and another.
fn end_its_turn(turn: &mut Turn, id: MonsterId) {
    if turn.world.monsters[id].kind.species().pace == Pace::Fast {
        turn.hold(id, 0);
    }
}

struct Releasing<'t, 'w> {
    turn: &'t mut Turn<'w>,
    who: Who,
    aim: Option<Dir>,
    marked: Vec<Pos>,
}

impl Releasing<'_, '_> {
    fn assert_marked(&self, at: Pos) {
        debug_assert!(self.marked.contains(&at), "the {} goes beyond its area", self.who.kind);
    }
}

impl Release for Releasing<'_, '_> {
    fn marked_tiles(&self) -> Vec<Pos> {
        self.marked.clone()
    }

    fn strike(&mut self, at: Pos, blow: Blow) -> Struck {
        let kind = self.who.kind;
        debug_assert!(kind.tactic().kills_monsters, "the {kind} needs `kills_monsters`");
        self.assert_marked(at);
        strike(self.turn, at, blow, Some(self.who))
    }

    fn move_to(&mut self, at: Pos) -> bool {
        self.assert_marked(at);
        self.turn.world.is_vacant(at) && !move_monster(self.turn, self.who.id, at)
    }

    fn aim(&self) -> Option<Dir> {
        self.aim
    }

    fn bump(&mut self, dir: Dir) {
        let kind = self.who.kind;
        debug_assert!(kind.tactic().kills_monsters, "the {kind} needs `kills_monsters`");
        let from = self.turn.world.monsters[self.who.id].at;
        if self.turn.world.can_touch(from, dir) {
            push_machine(self.turn, from + dir, dir, Some(self.who));
        }
    }

    fn sound_horn(&mut self, reach: i32) {
        let kind = self.who.kind;
        debug_assert!(kind.tactic().flips_monsters, "the {kind} needs `flips_monsters`");
        let blower = self.turn.world.monsters[self.who.id].at;
        sound_monsters_horn(self.turn, blower, reach);
    }

    fn rest(&mut self, turns: u32) {
        self.turn.hold(self.who.id, turns);
    }

    fn reload(&mut self, turns: u32) {
        self.turn.world.monsters[self.who.id].reload_turn = self.turn.world.turn + turns;
    }
}
