//! The crosshair, for examining, firing and placing items, and what it says of a shot.

use ratatui::text::Line;

use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, fold};
use crate::game::run::Upgrade;
use crate::game::{Aim, Catch, Command, Game, Scene, ShotOutcome, hits_in_words};
use crate::grid::{Dir, Pos};
use crate::text::count;

/// The most monsters that the crosshair cycles through.
const TARGETS: usize = 24;
const CLOSE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CursorUse {
    Examine,
    Fire,
    Item(usize),
    /// Choosing which stairs to travel to.
    Stairs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cursor {
    pub at: Pos,
    pub used_for: CursorUse,
}

impl Cursor {
    /// On the nearest monster that suits, and failing that ahead of the player.
    pub fn new(used_for: CursorUse, game: &Game, scene: &Scene) -> Self {
        let player = scene.player;
        let suits = |&at: &Pos| match used_for {
            CursorUse::Examine | CursorUse::Stairs => true,
            CursorUse::Fire => game.aim(at).path.contains(&at),
            CursorUse::Item(slot) => game.refusal(Command::Use(slot, Some(at))).is_none(),
        };
        let ahead = (1..=3).rev().map(|steps| player.at.ahead(player.heading, steps));
        let fallbacks =
            ahead.chain(player.at.neighbours()).filter(|_| used_for != CursorUse::Examine);
        let mut monsters = scene.nearest(TARGETS);
        if used_for == CursorUse::Fire {
            // A bolt is wasted on one that would shrug, and is most needed on a chaser that is close.
            // Among those, the quickest to aim at comes first, since turning takes time.
            monsters.sort_by_cached_key(|it| {
                let is_pressing = it.is_coming() && it.at.steps_to(player.at) <= CLOSE;
                let turns = is_pressing.then(|| game.aim(it.at).turns);
                (!it.can_flip(), !is_pressing, turns, !scene.would_strike(it.id))
            });
        }
        let monsters = monsters.into_iter().map(|monster| monster.at);
        Self { at: monsters.chain(fallbacks).find(suits).unwrap_or(player.at), used_for }
    }

    /// On the stairs that were `chosen` before, so that a broken journey goes on, or the nearest.
    pub fn on_stairs(scene: &Scene, chosen: Option<Pos>) -> Self {
        let here = scene.player.at;
        let stairs = scene.stairs().map(|(at, _)| at);
        let at = stairs.min_by_key(|&at| (Some(at) != chosen, at.steps_to(here)));
        Self { at: at.unwrap_or(here), used_for: CursorUse::Stairs }
    }

    pub fn shift(&mut self, dir: Dir, steps: i32, scene: &Scene) {
        self.at = scene.knowledge.terrain.clamp(self.at.ahead(dir, steps));
    }

    pub fn cycle(&mut self, game: &Game, scene: &Scene) {
        let targets: Vec<_> = match self.used_for {
            CursorUse::Stairs => scene.stairs().map(|(at, _)| at).collect(),
            used_for => {
                let is_target =
                    |&at: &Pos| used_for != CursorUse::Fire || game.aim(at).path.contains(&at);
                scene.nearest(TARGETS).iter().map(|monster| monster.at).filter(is_target).collect()
            }
        };
        let next = targets.iter().position(|&at| at == self.at).map_or(0, |index| index + 1);
        self.at = targets.get(next).or(targets.first()).copied().unwrap_or(self.at);
    }

    pub fn command(self) -> Option<Command> {
        match self.used_for {
            CursorUse::Examine | CursorUse::Stairs => None,
            CursorUse::Fire => Some(Command::Fire(self.at)),
            CursorUse::Item(slot) => Some(Command::Use(slot, Some(self.at))),
        }
    }
}

pub(super) fn describe_aim(
    canvas: &Canvas,
    scene: &Scene,
    at: Pos,
    aim: &Aim,
    ShotOutcome { hits, reach }: &ShotOutcome,
    width: u16,
) -> Vec<Line<'static>> {
    let (line, hue) = match aim.victim(scene) {
        Some(it) if reach.is_some() => {
            let then = match reach {
                Some(Catch::Step) => "a step would catch it",
                Some(Catch::Dash) => "a dash would catch it",
                _ => "it is out of your reach",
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
        turns => format!("{}, with turning.", count(turns, "turn")),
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
    [first].into_iter().chain(cost.map(Line::from)).flat_map(|line| fold(line, width)).collect()
}
