//! The crosshair, for examining, firing and placing items, and what it says of a shot.

use ratatui_core::text::Line;

use super::outlook::{flight_in_words, victims_in_words};
use crate::app::input::bindings::Action;
use crate::app::tui::input::Gesture;
use crate::app::tui::screens::study::describe;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, KILL, fold};
use crate::game::hunt::Upgrade;
use crate::game::{
    Aim, Catch, Command, Destination, Flight, Game, MonsterId, Scene, ShotOutcome, hits_in_words,
};
use crate::grid::{Dir, Pos};
use crate::sort;
use crate::text::count;

/// The most monsters that the crosshair cycles through.
const TARGETS: usize = 24;
const CLOSE: i32 = 4;
/// How far a running key moves the crosshair.
const LEAP: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Examine,
    Fire,
    Item(usize),
    /// Choosing which stairs to travel to.
    Stairs,
    /// Choosing one monster to flip at once.
    Flip,
}

#[derive(Clone, Copy)]
pub(super) struct Aiming {
    pub at: Pos,
    purpose: Purpose,
}

/// How aiming ends.
pub(super) enum Aimed {
    Cancelled,
    Command(Command),
    Travel(Destination),
    /// With no monster under the crosshair, the aiming goes on.
    Explain(Option<MonsterId>),
    /// With no monster under the crosshair, the aiming goes on.
    Flip(Option<MonsterId>),
}

impl Aiming {
    /// On the nearest monster that suits, and failing that ahead of the player.
    pub fn new(purpose: Purpose, game: &Game, scene: &Scene) -> Self {
        let player = scene.player;
        let suits = |&at: &Pos| match purpose {
            Purpose::Examine | Purpose::Stairs | Purpose::Flip => true,
            Purpose::Fire => game.aim(at).path.contains(&at),
            Purpose::Item(slot) => game.refusal(Command::Use(slot, Some(at))).is_none(),
        };
        let ahead = (1..=3).rev().map(|steps| player.at.ahead(player.heading, steps));
        let fallbacks = ahead.chain(player.at.neighbours()).filter(|_| purpose != Purpose::Examine);
        let mut monsters = scene.nearest(TARGETS);
        if purpose == Purpose::Fire {
            // A bolt is wasted on one that would shrug, and is most needed on a chaser that is close.
            // Among those, the quickest to aim at comes first, since turning takes time.
            sort::by_key(&mut monsters, |it| {
                let is_pressing = it.is_coming() && it.at.steps_to(player.at) <= CLOSE;
                let turns = is_pressing.then(|| game.aim(it.at).turns);
                (!it.can_flip(), !is_pressing, turns, !scene.would_strike(it.id))
            });
        }
        let monsters = monsters.into_iter().map(|monster| monster.at);
        Self { at: monsters.chain(fallbacks).find(suits).unwrap_or(player.at), purpose }
    }

    /// A bolt starts where a clue has said to aim it.
    pub fn following(self, clue: Option<Pos>) -> Self {
        match clue {
            Some(at) if self.purpose == Purpose::Fire => Self { at, ..self },
            _ => self,
        }
    }

    /// On the stairs that were `chosen` before, so that a broken journey goes on, or the nearest.
    pub fn on_stairs(scene: &Scene, chosen: Option<Pos>) -> Self {
        let here = scene.player.at;
        let stairs = scene.stairs().map(|(at, _)| at);
        let at = stairs.min_by_key(|&at| (Some(at) != chosen, at.steps_to(here)));
        Self { at: at.unwrap_or(here), purpose: Purpose::Stairs }
    }

    /// `None` while the aiming goes on.
    pub fn act(&mut self, action: Action, game: &Game, scene: &Scene) -> Option<Aimed> {
        match (action, self.purpose) {
            (Action::Cancel | Action::Examine, _) => return Some(Aimed::Cancelled),
            (Action::Confirm, _)
            | (Action::Fire, Purpose::Fire)
            | (Action::FlipOne, Purpose::Flip) => {
                return Some(self.commit(scene));
            }
            (Action::Explain, Purpose::Examine) => {
                return Some(Aimed::Explain(scene.monster_at(self.at).map(|it| it.id)));
            }
            (Action::FlipOne, Purpose::Examine) => {
                return Some(Self { purpose: Purpose::Flip, ..*self }.commit(scene));
            }
            (Action::Fire, Purpose::Examine) => self.purpose = Purpose::Fire,
            (Action::Exit | Action::Step(_), Purpose::Stairs)
            | (Action::Flip | Action::Fire, _) => self.cycle(game, scene),
            (Action::Wait, _) => self.at = game.aim(self.at).lead.unwrap_or(self.at),
            (Action::Step(dir), _) => self.shift(dir, 1, scene),
            (Action::Run(dir), _) => self.shift(dir, LEAP, scene),
            _ => {}
        }
        None
    }

    /// `None` while the aiming goes on.
    pub fn point(&mut self, gesture: Gesture, at: Pos, scene: &Scene) -> Option<Aimed> {
        match gesture {
            Gesture::Hover => self.at = at,
            Gesture::Click => return Some(Self { at, ..*self }.commit(scene)),
            Gesture::RightClick if self.purpose == Purpose::Flip => {
                return Some(Self { at, ..*self }.commit(scene));
            }
            Gesture::RightClick if matches!(self.purpose, Purpose::Examine | Purpose::Fire) => {
                return Some(Aimed::Command(Command::Fire(at)));
            }
            _ => {}
        }
        None
    }

    fn commit(self, scene: &Scene) -> Aimed {
        let destination = match self.purpose {
            Purpose::Flip => return Aimed::Flip(scene.monster_at(self.at).map(|it| it.id)),
            Purpose::Stairs => Destination::of_stairs(self.at, scene),
            _ => Destination::Tile(self.at),
        };
        self.command().map_or(Aimed::Travel(destination), Aimed::Command)
    }

    fn shift(&mut self, dir: Dir, steps: i32, scene: &Scene) {
        self.at = scene.knowledge.terrain.clamp(self.at.ahead(dir, steps));
    }

    fn cycle(&mut self, game: &Game, scene: &Scene) {
        let targets: Vec<_> = match self.purpose {
            Purpose::Stairs => scene.stairs().map(|(at, _)| at).collect(),
            purpose => {
                let is_target =
                    |&at: &Pos| purpose != Purpose::Fire || game.aim(at).path.contains(&at);
                scene.nearest(TARGETS).iter().map(|monster| monster.at).filter(is_target).collect()
            }
        };
        let next = targets.iter().position(|&at| at == self.at).map_or(0, |index| index + 1);
        self.at = targets.get(next).or(targets.first()).copied().unwrap_or(self.at);
    }

    pub fn command(self) -> Option<Command> {
        match self.purpose {
            Purpose::Examine | Purpose::Stairs | Purpose::Flip => None,
            Purpose::Fire => Some(Command::Fire(self.at)),
            Purpose::Item(slot) => Some(Command::Use(slot, Some(self.at))),
        }
    }

    pub fn is_examining(self) -> bool {
        self.purpose == Purpose::Examine
    }

    /// The tile that a bolt is aimed at, if one is.
    pub fn target(self) -> Option<Pos> {
        Some(self.at).filter(|_| self.purpose == Purpose::Fire)
    }

    /// What is asked, if an item is being placed or a monster chosen to be flipped.
    pub fn prompt(self, canvas: &Canvas, scene: &Scene, width: u16) -> Option<Vec<Line<'static>>> {
        if self.purpose == Purpose::Flip {
            let ask = "Flip which monster? A right click on one flips it at any time.";
            let first = describe(canvas, scene, self.at, width).into_iter().take(1);
            return Some(first.chain(canvas.wrapped(ask, width, Hue::Accent)).collect());
        }
        let Purpose::Item(slot) = self.purpose else { return None };
        let item = scene.gear.items[slot]?;
        let ask =
            format!("Choose {} for the {item}: {}", item.target_in_words(), item.row().effect);
        let mut lines = canvas.wrapped(&ask, width, Hue::Item);
        lines.extend(describe(canvas, scene, self.at, width).into_iter().take(1));
        Some(lines)
    }

    pub fn hints(self, canvas: &Canvas) -> Vec<Hint> {
        let hint = |action, deed| canvas.hint(action, deed);
        let mut hints = match self.purpose {
            Purpose::Stairs => vec![hint(Action::Exit, "the other stairs")],
            _ => vec![canvas.arrows("move"), hint(Action::Flip, "next target")],
        };
        hints.extend(self.target().map(|_| hint(Action::Wait, "aim ahead, at ◆")));
        let deed = match self.purpose {
            Purpose::Examine | Purpose::Stairs => "travel there",
            Purpose::Fire => "fire",
            Purpose::Flip => "flip this one",
            Purpose::Item(_) => "use it",
        };
        hints.extend([hint(Action::Confirm, deed), hint(Action::Cancel, "cancel")]);
        hints
    }
}

/// What would come of the bolt that is being aimed.
#[derive(Default)]
pub(super) struct Shot {
    pub outcome: ShotOutcome,
    pub flight: Option<Flight>,
}

pub(super) fn describe_aim(
    canvas: &Canvas,
    scene: &Scene,
    at: Pos,
    aim: &Aim,
    Shot { outcome: ShotOutcome { hits, reach, kills }, flight }: &Shot,
    width: u16,
) -> Vec<Line<'static>> {
    let (line, hue) = match aim.victim(scene) {
        Some(it) if reach.is_some() => {
            let then = match reach {
                Some(Catch::Step) => "a step would catch it",
                Some(Catch::Dash) => "a dash would catch it",
                _ => "it is too far to catch at once",
            };
            (format!("The {} turns tail, and then {then}.", it.kind), Hue::Text)
        }
        Some(it)
            if it.can_flip()
                && it.kind.walks()
                && it.condition.is_none()
                && !aim.lands_at_once(it.at) =>
        {
            (format!("The {} is on the line, but may move first.", it.kind), Hue::Warning)
        }
        Some(it) if it.can_flip() => (format!("The {} is on the line.", it.kind), Hue::Text),
        Some(it) => {
            let has = |upgrade| scene.gear.upgrades.contains(&upgrade);
            let (fate, hue) = match (has(Upgrade::Harpoon), has(Upgrade::Barbs)) {
                (false, false) => ("shrug it off", Hue::Warning),
                (true, false) => ("be dragged toward you, but not flipped", Hue::Text),
                (false, true) => ("be pinned, but not flipped", Hue::Text),
                (true, true) => ("be dragged and pinned, but not flipped", Hue::Text),
            };
            (format!("The {} is on the line, and would {fate}.", it.kind), hue)
        }
        None if aim.path.contains(&at) => ("The line is clear.".into(), Hue::Text),
        None => ("The bolt cannot reach that tile.".into(), Hue::Text),
    };
    let time = match aim.turns {
        ..=1 => "1 turn.".into(),
        turns => format!("It takes {}, as you must face it.", count(turns, "turn")),
    };
    let lead = if aim.lead.is_some() { " It is heading for ◆." } else { "" };
    let theme = canvas.theme;
    let time = theme.strong(time, if aim.turns > 1 { Hue::Warning } else { Hue::Text });
    let first =
        Line::from(vec![time, theme.span(format!(" {line}"), hue), theme.span(lead, Hue::Loot)]);
    // While aiming, the mark on the player is the shot's, so that of waiting is told in words.
    let cost = match scene.mark_at(scene.player.at) {
        _ if !hits.is_empty() => {
            Some(theme.strong(format!("Firing costs {}.", hits_in_words(hits)), Hue::Chase))
        }
        Some(_) => Some(theme.span("Firing is safe. Waiting here is not.", Hue::Warning)),
        None => None,
    };
    let kills = (!kills.is_empty()).then(|| {
        theme.strong(format!("{KILL} Firing kills {}.", victims_in_words(kills)), Hue::Good)
    });
    let due = Some(scene.turn + aim.turns);
    let flight = flight.as_ref().map(|it| theme.span(flight_in_words(it, due), Hue::Evade));
    [first]
        .into_iter()
        .chain(flight.into_iter().chain(kills).chain(cost).map(Line::from))
        .flat_map(|line| fold(line, width))
        .collect()
}
