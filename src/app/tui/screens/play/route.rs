//! A line of play as a clue or a review gives it: on the map, and in words that name the monsters.

use super::outlook::kinds_in_words;
use crate::app::input::bindings::Action;
use crate::app::tui::speech::bearings::bearing;
use crate::app::tui::widgets::{Canvas, Highlights};
use crate::content::Stance;
use crate::game::{Command, Event, Game, Scene};
use crate::grid::Pos;

#[derive(Default)]
pub(in crate::app::tui::screens) struct Route {
    legs: Vec<Leg>,
    /// A leg for each move, for where there is no map to number the stops on.
    moves: Vec<Leg>,
    /// Each tile that the player comes to, once. They are numbered from 1 if there are several moves.
    stops: Vec<Pos>,
    /// The tiles that its bolts cross, or that its one move is aimed at.
    lit: Vec<Pos>,
    /// Where its first bolt is aimed.
    pub target: Option<Pos>,
}

enum Leg {
    /// From one stop to each of the next, up to the last.
    Steps {
        first: usize,
        last: usize,
    },
    /// With the monsters that it flips, in words.
    Flip(String),
    Other(String),
}

impl Route {
    /// Plays the line on a copy of the game.
    pub fn of(game: &Game, line: &[Command]) -> Self {
        let mut route = Self::default();
        let mut game = game.clone();
        let mut scene = game.scene();
        for &command in line {
            let words = match command {
                Command::Fire(at) => route.add_shot(&mut game, &scene, at),
                _ => move_in_words(command, &scene),
            };
            let Ok(events) = game.play(command) else { break };
            let before = std::mem::replace(&mut scene, game.scene());
            let here = scene.player.at;
            route.moves.push(match command {
                Command::Flip => Leg::Flip(flipped_in_words(&events)),
                Command::Fire(at) => {
                    Leg::Other(format!("fire with the crosshair {}", bearing(before.player.at, at)))
                }
                _ => Leg::Other(words.clone()),
            });
            if command == Command::Flip {
                route.legs.push(Leg::Flip(flipped_in_words(&events)));
            } else if line.len() > 1 && here != before.player.at && before.floor == scene.floor {
                route.go_to(here, command, &before);
            } else {
                route.legs.push(Leg::Other(words));
            }
            if line.len() == 1 && route.target.is_none() {
                route.lit.push(command.target(before.player.at));
            }
        }
        route
    }

    /// Returns it in words.
    fn add_shot(&mut self, game: &mut Game, scene: &Scene, at: Pos) -> String {
        let flight = game.flight(Command::Fire(at));
        let aim = game.aim(at);
        let victim = flight.as_ref().and_then(|it| it.victim);
        let victim = victim.or(aim.victim(scene).map(|it| it.kind));
        let victim = victim.map(|kind| format!(" at the {kind}")).unwrap_or_default();
        self.lit.extend(flight.map_or(aim.path, |it| it.path));
        let is_first = self.target.is_none();
        self.target.get_or_insert(at);
        let is_on_a_monster = scene.monster_at(at).is_some();
        let how = if is_first && !is_on_a_monster { " toward ◆" } else { "" };
        format!("fire{victim} along the line{how}")
    }

    fn go_to(&mut self, at: Pos, command: Command, before: &Scene) {
        let earlier = self.stops.iter().position(|&it| it == at);
        if earlier.is_none() {
            self.stops.push(at);
        }
        let number = earlier.map_or(self.stops.len(), |index| index + 1);
        let leg = match (command, before.monster_at(at), self.legs.last_mut()) {
            (_, Some(it), _) if it.stance == Stance::Evade => {
                Leg::Other(format!("catch the {} on {number}", it.kind))
            }
            (Command::Step(_), ..) if earlier.is_some() => {
                Leg::Other(format!("go back to {number}"))
            }
            (Command::Step(_), _, Some(Leg::Steps { last, .. })) => {
                *last = number;
                return;
            }
            (Command::Step(_), ..) => Leg::Steps { first: number, last: number },
            (Command::Dash(_), ..) => Leg::Other(format!("dash to {number}")),
            _ => Leg::Other(format!("{command}, which takes you to {number}")),
        };
        self.legs.push(leg);
    }

    /// "step to 1, press Tab to flip the ram, follow 2 to 5".
    pub fn in_words(&self, canvas: &Canvas) -> String {
        let words = |leg: &Leg| match leg {
            Leg::Steps { first, last } if first == last => format!("step to {first}"),
            Leg::Steps { first, last } => format!("follow {first} to {last}"),
            Leg::Flip(whom) => format!("press {}{whom}", canvas.key(Action::Flip)),
            Leg::Other(words) => words.clone(),
        };
        let legs = if canvas.is_plain() { &self.moves } else { &self.legs };
        Vec::from_iter(legs.iter().map(words)).join(", ")
    }

    pub fn dress(&self, highlights: &mut Highlights) {
        highlights.suggested.extend(&self.lit);
        highlights.target = self.target;
        highlights.stops.clone_from(&self.stops);
    }
}

fn move_in_words(command: Command, scene: &Scene) -> String {
    let met = scene.monster_at(command.target(scene.player.at));
    match (command, met.filter(|it| !it.kind.species().is_tame)) {
        (Command::Step(_), Some(it)) if it.stance == Stance::Chase => {
            format!("{command} to shove the {}", it.kind)
        }
        (Command::Step(_) | Command::Dash(_), Some(it)) => format!("{command} at the {}", it.kind),
        _ => command.to_string(),
    }
}

fn flipped_in_words(events: &[Event]) -> String {
    let kind =
        |event: &Event| if let Event::Flipped(who, _) = event { Some(who.kind) } else { None };
    let kinds = Vec::from_iter(events.iter().filter_map(kind));
    if kinds.is_empty() { String::new() } else { format!(" to flip {}", kinds_in_words(kinds)) }
}
