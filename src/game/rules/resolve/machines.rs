//! Running the machines, and dealing with whatever they leave with no ground to stand on.

use super::effects::{slay, strike};
use super::{Turn, admit};
use crate::content::{Blow, Breed, Machine, Struck, Terrain, Work, Works};
use crate::game::rules::{Event, Knowledge, Monster, Who, World};
use crate::grid::{Dir, Grid, Pos};
use crate::map::Tunnels;

struct Working<'t, 'w> {
    turn: &'t mut Turn<'w>,
    /// The monster that set it going, if one did.
    by: Option<Who>,
}

/// Pushes the machine on `at`, if there is one and it will move.
pub(super) fn push_machine(turn: &mut Turn, at: Pos, dir: Dir, by: Option<Who>) {
    let Some(push) = turn.world.terrain_at(at).push() else { return };
    if by.is_none() || push.yields_to_monsters {
        Working { turn, by }.set_going(at, dir);
        make_good(turn);
    }
}

/// Those whose warning has run out.
pub(super) fn run_timed_machines(turn: &mut Turn) {
    let due = turn.world.terrain.cells().iter().find(|it| it.is_machine() && it.is_timed());
    if let Some(Machine::Timed(work)) = due.and_then(|it| it.row().machine) {
        work(&mut Working { turn, by: None });
        make_good(turn);
    }
}

pub(super) fn run_tripped_machines(turn: &mut Turn) {
    for at in std::mem::take(&mut turn.tripped) {
        if let Some(Machine::Trodden { work, .. }) = turn.world.terrain[at].row().machine {
            work(&mut Working { turn, by: None }, at);
            make_good(turn);
        }
    }
}

/// Fills a tunnel in, and buries whatever is on or beside its `mouth`.
pub(super) fn cave_in(turn: &mut Turn, mouth: Pos, far_end: Pos) {
    for hole in [mouth, far_end] {
        turn.set_terrain(hole, Terrain::Floor);
    }
    turn.world.tunnels = Tunnels::of(&turn.world.terrain);
    let tiles: Vec<_> = turn.world.floor().moves(mouth).collect();
    turn.emit(Event::Worked(Work::CavedIn, tiles.clone()));
    for at in tiles {
        strike(turn, at, Blow::Crush, None);
    }
}

/// Changes the ground to another plan of the same size. Nothing is built on top of anyone.
pub(crate) fn refit(turn: &mut Turn, plan: &Grid<Terrain>) {
    for at in plan.positions() {
        let is_in_the_way = !plan[at].is_walkable() && !turn.world.is_vacant(at);
        let terrain = if is_in_the_way { Terrain::Floor } else { plan[at] };
        if turn.world.terrain[at] != terrain {
            turn.set_terrain(at, terrain);
        }
    }
    turn.tripped.clear();
    turn.world.knowledge = Knowledge::new(&turn.world.terrain, None);
    turn.world.survey_machines();
    turn.emit(Event::Worked(Work::Refitted, Vec::new()));
    make_good(turn);
}

/// Leaves nothing on a tile that cannot be stood on, and has the monsters learn the new floor.
pub(super) fn make_good(turn: &mut Turn) {
    if !turn.is_reshaped {
        return;
    }
    let terrain = turn.world.terrain.clone();
    for id in turn.world.monsters.select(|it| !terrain[it.at].is_walkable()) {
        slay(turn, id, terrain[turn.world.monsters[id].at].fall().unwrap_or(Blow::Crush));
    }
    let here = turn.world.player.at;
    if !terrain[here].is_walkable() {
        sweep_ashore(turn);
    }
    for index in 0..turn.world.finds.len() {
        let at = turn.world.finds[index].0;
        if !turn.world.terrain[at].is_walkable() {
            turn.world.finds[index].0 =
                nearest_bank(turn.world, at).unwrap_or(turn.world.player.at);
        }
    }
    turn.world.decoy.take_if(|(at, _)| !terrain[*at].is_walkable());
    if turn.world.trace.is_some_and(|at| !terrain[at].is_walkable()) {
        turn.world.trace = Some(turn.world.player.at);
    }
    turn.learn_the_floor();
}

fn sweep_ashore(turn: &mut Turn) {
    let from = turn.world.player.at;
    let Some(bank) = nearest_bank(turn.world, from) else {
        return turn.set_terrain(from, Terrain::Planks);
    };
    let world = &mut *turn.world;
    world.player.at = bank;
    world.player.course = None;
    if world.rules.max_charges.is_some() {
        world.player.charges = Some(0);
    }
    turn.emit(Event::Worked(Work::Swept, vec![from, bank]));
}

/// The nearest vacant tile that water could carry something to, and that sets nothing off.
fn nearest_bank(world: &World, from: Pos) -> Option<Pos> {
    let mut seen = world.floor().no_tiles();
    let mut front = vec![from];
    while !front.is_empty() {
        let beside = front.iter().flat_map(|&at| Dir::CARDINAL.map(|dir| at + dir));
        front = beside.filter(|&at| !world.terrain_at(at).is_solid() && seen.insert(at)).collect();
        let is_bank = |&&at: &&Pos| {
            let terrain = world.terrain[at];
            terrain.is_walkable() && !terrain.is_exit() && !terrain.is_loot() && world.is_vacant(at)
        };
        if let Some(&bank) = front.iter().find(is_bank) {
            return Some(bank);
        }
    }
    None
}

impl Working<'_, '_> {
    fn set_going(&mut self, at: Pos, dir: Dir) {
        let world = &*self.turn.world;
        let Some(push) = world.terrain_at(at).push() else { return };
        if let Some(course) = world.course_from(at, dir) {
            (push.work)(self, at, course);
        }
    }
}

impl Works for Working<'_, '_> {
    fn tiles_of(&self, terrain: Terrain) -> Vec<Pos> {
        self.turn.world.terrain.find(|&it| it == terrain).collect()
    }

    fn terrain_at(&self, at: Pos) -> Terrain {
        self.turn.world.terrain_at(at)
    }

    fn set(&mut self, at: Pos, terrain: Terrain) {
        self.turn.set_terrain(at, terrain);
        // What has been seen of the floor stays true, since a machine is heard at work.
        if self.turn.world.knowledge.at(at).is_some() {
            self.turn.world.knowledge.learn(at, terrain);
        }
    }

    fn strike(&mut self, at: Pos, blow: Blow) -> Struck {
        strike(self.turn, at, blow, self.by)
    }

    fn push(&mut self, at: Pos, dir: Dir) {
        if self.terrain_at(at).push().is_some_and(|it| it.yields_to_monsters) {
            self.set_going(at, dir);
        }
    }

    fn let_loose(&mut self, breed: Breed, at: Pos) {
        make_good(self.turn);
        admit(self.turn, Monster::of(breed, at), 0);
    }

    fn tell(&mut self, work: Work, tiles: Vec<Pos>) {
        self.turn.emit(Event::Worked(work, tiles));
    }
}
