//! Where the player would be hit. The marks are exact because each move is played out on a copy.

use super::run::DASH_LENGTH;
use super::{Command, Event, Game, Monster, Mood, Status, World};
use crate::bestiary::{Pace, Stance};
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;
use crate::text::Named;

/// What a command would cost, as far as the player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Peril {
    None,
    Hit,
    Death,
}

impl Game {
    /// The tiles that the player could end this turn on, and would be hit on.
    pub(super) fn threats(&mut self) -> Vec<Pos> {
        let (world, from) = (&self.world, self.world.player.at);
        let stays = |to| {
            world.is_held()
                || world
                    .monsters
                    .at(to)
                    .is_some_and(|id| world.monsters[id].stance == Stance::Chase)
        };
        let steps = Dir::ALL
            .iter()
            .map(|&dir| (Command::Step(dir), if stays(from + dir) { from } else { from + dir }));
        let dashes = Dir::ALL.iter().map(|&dir| (Command::Dash(dir), from.ahead(dir, DASH_LENGTH)));
        let exposed = world.exposed_tiles();
        let moves: Vec<_> = [(Command::Wait, from)]
            .into_iter()
            .chain(steps)
            .chain(dashes)
            .filter(|(_, to)| exposed.contains(to))
            .collect();
        let mut threats = Vec::new();
        for (command, to) in moves {
            if !threats.contains(&to) && self.rehearse_peril(command) > Peril::None {
                threats.push(to);
            }
        }
        threats
    }

    pub fn peril(&mut self, command: Command) -> Peril {
        let is_calm = !matches!(command, Command::Fire(_)) && self.world.exposed_tiles().is_empty();
        if is_calm { Peril::None } else { self.rehearse_peril(command) }
    }

    fn rehearse_peril(&mut self, command: Command) -> Peril {
        let mut world = self.world.clone();
        if !self.is_patient && !world.is_ready() {
            // A frame must not wait for a table, and every mind strikes when it can.
            world.mind = Some(Mind::Field);
        }
        let Some((_, events)) = self.rehearse(&world, command) else { return Peril::None };
        let is_seen = |id| {
            world.monsters.get(id).is_some_and(|monster| world.shows(monster))
                || world
                    .shots
                    .iter()
                    .any(|it| it.shooter.is_some_and(|who| who.id == id) && world.shows_shot(it))
        };
        match events
            .iter()
            .filter(|event| matches!(event, Event::Hit(by, _) if is_seen(by.id)))
            .count()
        {
            0 => Peril::None,
            hits if hits < world.player.hearts as usize => Peril::Hit,
            _ => Peril::Death,
        }
    }
}

impl World {
    /// The tiles near the player that something could reach: the only ones worth a rehearsal.
    fn exposed_tiles(&self) -> Vec<Pos> {
        if self.status != Status::Playing {
            return Vec::new();
        }
        let reach =
            |monster: &Monster| match (monster.stance, monster.mood, monster.kind.species().pace) {
                (_, Mood::Asleep, _) | (Stance::Evade, Mood::Awake, _) => None,
                (.., Pace::Even) => Some(1),
                (.., Pace::Fast) => Some(2),
            };
        let near = self.monsters.all().filter(|monster| monster.at.steps_to(self.player.at) <= 4);
        let bites = near.filter_map(|monster| Some(monster.at.within(reach(monster)?))).flatten();
        let lines = self
            .shots
            .iter()
            .filter(|shot| shot.shooter.is_some())
            .flat_map(|shot| self.sweep(shot));
        let lanes = self.monsters.all().flat_map(|monster| self.marked_lane(monster));
        bites.chain(lines).chain(lanes).filter(|at| at.steps_to(self.player.at) <= 2).collect()
    }
}
