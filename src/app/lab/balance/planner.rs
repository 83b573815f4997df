//! Looking a few turns ahead: a beam search over the player's own commands.

use std::cmp::Reverse;

use super::notes::FloorNotes;
use super::objective::Objective;
use super::worth::Judge;
use crate::content::{Item, Placement, Target, Terrain};
use crate::game::State;
use crate::game::rules::{Command, DASH_LENGTH, Event, Mood, Tool, World};
use crate::grid::{Dir, Pos};
use crate::pursuit::Minds;
use crate::sort;
use crate::text::Named;

const TURNS_AHEAD: usize = 3;
/// The lines of play that are followed up, besides the best for each way of spending.
const BEAM: usize = 4;
const BEAM_LIMIT: usize = 8;
/// A monster this near is worth a bolt, a dash or an item on any turn of the plan.
const NEAR: i32 = 3;
/// How many times more the end of a line counts than each turn on the way.
const END_WEIGHT: i32 = 8;

#[derive(Clone)]
struct Line {
    first: Option<Command>,
    state: State,
    worth: i32,
    /// The worth of each turn so far, summed, so that sooner is better.
    total: i32,
}

impl Line {
    fn merit(&self) -> i32 {
        END_WEIGHT * self.worth + self.total
    }

    /// What is left to spend. Spending pays off turns later, so each way of it keeps a place.
    fn supplies(&self) -> (Option<u32>, [Option<Item>; 2]) {
        (self.state.world.player().charges, self.state.world.player().items)
    }
}

/// What a planner allows itself.
#[derive(Clone, Copy)]
pub(super) struct Means {
    pub flips: bool,
    /// And chambers.
    pub machines: bool,
}

struct Planner<'a> {
    minds: Minds,
    judge: Judge<'a>,
    means: Means,
}

pub(super) fn plan(
    state: &State,
    goal: Objective,
    means: Means,
    notes: &mut FloorNotes,
) -> Command {
    let judge = Judge::new(state, goal, means.machines, notes);
    let mut planner = Planner { minds: Minds::sharing(state.world.tables().clone()), judge, means };
    let mut lines = vec![Line { first: None, state: state.clone(), worth: 0, total: 0 }];
    for _ in 0..TURNS_AHEAD {
        lines = best(lines.into_iter().flat_map(|line| planner.continuations(line)).collect());
    }
    lines.first().and_then(|line| line.first).unwrap_or(Command::Wait)
}

/// The lines worth following, best first.
fn best(mut lines: Vec<Line>) -> Vec<Line> {
    sort::by_key(&mut lines, |line| Reverse(line.merit()));
    let mut kept: Vec<Line> = Vec::new();
    for line in lines {
        let mut peers = kept.iter().filter(|it| it.supplies() == line.supplies()).peekable();
        let has_place = kept.len() < BEAM || (kept.len() < BEAM_LIMIT && peers.peek().is_none());
        if has_place && peers.all(|it| it.state.world.player().at != line.state.world.player().at) {
            kept.push(line);
        }
    }
    kept
}

impl Planner<'_> {
    /// Every way to play one more turn: perhaps something free, and then a move.
    fn continuations(&mut self, line: Line) -> Vec<Line> {
        if line.state.is_floor_over() {
            return vec![Line { total: line.total + line.worth, ..line }];
        }
        let free = self.free_commands(&line);
        let mut starts: Vec<_> = free.into_iter().filter_map(|it| self.after(&line, it)).collect();
        // A horn that nothing answers is no move at all.
        let here = line.state.world.player().at;
        starts.retain(|start| {
            start.supplies() != line.supplies() || start.state.world.player().at != here
        });
        starts.push(line);
        let mut lines = Vec::new();
        for start in starts {
            for command in self.moves(&start) {
                let Some(mut next) = self.after(&start, command) else { continue };
                next.worth = self.judge.worth(&next.state);
                next.total += next.worth;
                lines.push(next);
            }
        }
        lines
    }

    fn after(&mut self, line: &Line, command: Command) -> Option<Line> {
        let world = &line.state.world;
        let terrain = world.terrain_at(command.target(world.player().at));
        let works_a_machine = matches!(command, Command::Step(_) | Command::Dash(_))
            && (terrain.push().is_some()
                || terrain.is_switch()
                || terrain.is_tunnel()
                || terrain == Terrain::Crack);
        if works_a_machine && !self.means.machines {
            return None;
        }
        let (state, events) = line.state.rehearse(command, &mut self.minds)?;
        // A slam or a vault flips before any monster has moved.
        let is_flip = |event: &Event| matches!(event, Event::Flipped(..));
        let is_deed = |event: &&Event| {
            matches!(event, Event::Shoved(_) | Event::Slammed(..) | Event::Dashed(..))
                || is_flip(event)
        };
        if !self.means.flips && events.iter().take_while(is_deed).any(is_flip) {
            return None;
        }
        Some(Line { first: line.first.or(Some(command)), state, ..*line })
    }

    /// The monsters worth a flip: any at first, and later only the near ones.
    fn flippable(&self, line: &Line) -> Vec<Pos> {
        let world = &line.state.world;
        let is_near = |at: Pos| line.first.is_none() || at.steps_to(world.player().at) <= NEAR;
        let monsters = world.monsters().all().filter(|it| self.means.flips && it.can_flip());
        monsters.map(|it| it.at).filter(|&at| is_near(at)).collect()
    }

    fn moves(&self, line: &Line) -> Vec<Command> {
        let world = &line.state.world;
        let mut moves: Vec<_> = Dir::ALL.iter().copied().map(Command::Step).collect();
        moves.push(Command::Wait);
        if near_monsters(world).next().is_some() {
            let is_known = |&dir: &Dir| {
                world.knowledge().at(world.player().at.ahead(dir, DASH_LENGTH)).is_some()
            };
            moves.extend(Dir::ALL.iter().copied().filter(is_known).map(Command::Dash));
        }
        for mark in self.flippable(line) {
            let lead = line.first.is_none().then(|| lead(world, mark)).flatten();
            moves.extend([mark].into_iter().chain(lead).map(Command::Fire));
        }
        moves
    }

    fn free_commands(&self, line: &Line) -> Vec<Command> {
        let world = &line.state.world;
        let mut commands = Vec::new();
        let has_use = match world.rules().tool {
            Tool::Horn => self
                .flippable(line)
                .iter()
                .any(|&at| world.monsters().on(at).is_some_and(|it| world.horn_flips(it))),
            Tool::Snare | Tool::Shadow => self.means.flips && near_monsters(world).next().is_some(),
        };
        commands.extend(has_use.then_some(Command::Flip));
        let is_pressed = world
            .monsters()
            .all()
            .any(|it| it.mood != Mood::Asleep && it.at.steps_to(world.player().at) <= NEAR);
        let usable = Some(world.player().items).filter(|_| is_pressed && line.first.is_none());
        for (slot, item) in usable.into_iter().flatten().enumerate() {
            let targets = item.map(|item| targets(world, item)).unwrap_or_default();
            commands.extend(targets.into_iter().map(|at| Command::Use(slot, Some(at))));
        }
        commands
    }
}

/// Where to fire to meet the monster on `mark`, if that is another tile.
fn lead(world: &World, mark: Pos) -> Option<Pos> {
    let course = world.monsters().on(mark)?.course;
    let turning = world.swing(mark).len() as u32 - 1;
    world
        .lines()
        .lead(world.player().at, mark, course, turning)
        .map(|ray| ray.toward)
        .filter(|&at| at != mark)
}

fn near_monsters(world: &World) -> impl Iterator<Item = Pos> {
    world
        .monsters()
        .all()
        .filter(|it| !it.is_tame())
        .map(|it| it.at)
        .filter(|at| at.steps_to(world.player().at) <= NEAR)
}

/// A few places at which an item might do some good.
fn targets(world: &World, item: Item) -> Vec<Pos> {
    let here = world.player().at;
    match item.row().target {
        Target::None => vec![here],
        Target::Monster => world.monsters().all().map(|it| it.at).collect(),
        Target::BareFloor(Placement::AwayFromThePlayer) => {
            Dir::CARDINAL.iter().map(|&dir| here.ahead(dir, 4)).collect()
        }
        Target::BareFloor(Placement::BesideAMonster) => {
            let nearest = near_monsters(world).min_by_key(|at| at.distance_squared(here));
            nearest.into_iter().flat_map(|at| world.floor().steps(at)).collect()
        }
    }
}
