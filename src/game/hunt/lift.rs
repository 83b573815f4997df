//! The last fight. The hall is fitted with the machines of each place of the route in turn, and
//! each catch of the rival but the last brings on the next.

use rand::seq::IteratorRandom;

use super::floor::Stock;
use super::{HuntTable, Route};
use crate::chance::Dice;
use crate::content::{Breed, Kind, Place, Score, TaskKind};
use crate::game::rules::{Arrival, Event, Goal, Monster, Player, Setting, Task, Turn, refit};
use crate::grid::{Grid, Pos};
use crate::map::floor_of;
use crate::map::generate::Hall;
use crate::pursuit::DuelTables;

/// The turns that the warden allows for each of the rival's lives, besides the usual.
pub(super) const PATIENCE_FOR_A_LIFE: u32 = 10;
/// The turns from a change of machines until their beasts come in.
const BEASTS_TURNS: u32 = 2;
/// No other monster starts nearer to the player than this.
const SAFE_START: i32 = 6;

pub(super) fn setting(stock: &Stock, route: Route, dice: &mut Dice) -> Setting {
    let Hall { terrain, start, monsters } = Hall::fitted_by(route.0[0]);
    let mut monsters: Vec<_> =
        monsters.into_iter().map(|(kind, at)| Monster::new(kind, at)).collect();
    let floor = floor_of(&terrain);
    let far_tile = |taken: &[Monster], dice: &mut Dice| {
        let is_free =
            |&at: &Pos| at.steps_to(start) >= SAFE_START && taken.iter().all(|it| it.at != at);
        floor.tiles().filter(is_free).choose(dice).expect("the hall is large")
    };
    for breed in stock.garrison(100, dice) {
        monsters.push(Monster::of(breed, far_tile(&monsters, dice)));
    }
    let turns = stock.turns_of_arrival().into_iter();
    let arrival = |(index, turn)| Arrival {
        turn,
        at: far_tile(&[], dice),
        breed: stock.latecomer(index, dice),
    };
    Setting {
        arrivals: turns.enumerate().map(arrival).collect(),
        tables: DuelTables::new(floor, start),
        terrain,
        sight: None,
        player: Player::new(start, stock.table.hearts),
        monsters,
        turn: 0,
        mind: None,
        rules: stock.table.rules,
        goal: Goal::Task(Task::new(TaskKind::Rival, stock.table.rival_lives, 0, &[])),
        finds: Vec::new(),
    }
}

pub(super) fn react(table: &HuntTable, route: Route, turn: &mut Turn, event: &Event) {
    if let Event::TaskDone(_) = event {
        turn.win();
    }
    let Some(task) = turn.world().goal().task() else { return };
    if task.score(event) == Some(Score::Gain) {
        let catches = table.rival_lives.saturating_sub(task.left) as usize;
        bring_up_the_machines_of(route.0[catches % route.0.len()], turn);
    }
}

/// Their beasts come too. The rival himself comes back as his task says.
fn bring_up_the_machines_of(place: Place, turn: &mut Turn) {
    let hall = Hall::fitted_by(place);
    let size = |it: &Grid<_>| (it.width(), it.height());
    // A save may say that any floor is the lift.
    if size(&hall.terrain) != size(turn.world().terrain()) {
        return;
    }
    refit(turn, &hall.terrain);
    let due = turn.world().turn() + BEASTS_TURNS;
    for (kind, at) in hall.monsters.into_iter().filter(|it| it.0 != Kind::Rival) {
        turn.arrivals().push(Arrival { turn: due, at, breed: Breed::of(kind) });
    }
}
