//! The crosshair, for examining, firing and placing items, and what it says of a tile.

use ratatui::text::Line;

use crate::bestiary::Stance;
use crate::game::run::Find;
use crate::game::{Aim, Command, Condition, MonsterView, Scene, World};
use crate::grid::{Dir, Pos};
use crate::text::{Named, capitalised, count};
use crate::tui::screens::bestiary::habit;
use crate::tui::theme::Hue;
use crate::tui::widgets::Canvas;

/// The most monsters that the crosshair cycles through.
const TARGETS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CursorUse {
    Examine,
    Fire,
    Item(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cursor {
    pub at: Pos,
    pub used_for: CursorUse,
}

impl Cursor {
    /// On the nearest monster that suits, and failing that ahead of the player.
    pub fn new(used_for: CursorUse, world: &World, scene: &Scene) -> Self {
        let player = scene.player;
        let suits = |&at: &Pos| match used_for {
            CursorUse::Examine => true,
            CursorUse::Fire => world.aim(at).path.contains(&at),
            CursorUse::Item(slot) => world.refusal(Command::Use(slot, Some(at))).is_none(),
        };
        let ahead = (1..=3).rev().map(|steps| player.at.ahead(player.heading, steps));
        let fallbacks =
            ahead.chain(player.at.neighbours()).filter(|_| used_for != CursorUse::Examine);
        let monsters = scene.nearest(TARGETS).into_iter().map(|monster| monster.at);
        Self { at: monsters.chain(fallbacks).find(suits).unwrap_or(player.at), used_for }
    }

    pub fn shift(&mut self, dir: Dir, steps: i32, scene: &Scene) {
        self.at = scene.knowledge.terrain.clamp(self.at.ahead(dir, steps));
    }

    pub fn cycle(&mut self, scene: &Scene) {
        let targets: Vec<_> = scene.nearest(TARGETS).iter().map(|monster| monster.at).collect();
        let next = targets.iter().position(|&at| at == self.at).map_or(0, |index| index + 1);
        self.at = targets.get(next).or(targets.first()).copied().unwrap_or(self.at);
    }

    pub fn command(self) -> Option<Command> {
        match self.used_for {
            CursorUse::Examine => None,
            CursorUse::Fire => Some(Command::Fire(self.at)),
            CursorUse::Item(slot) => Some(Command::Use(slot, Some(self.at))),
        }
    }
}

pub(super) fn describe_aim(canvas: &Canvas, scene: &Scene, at: Pos, aim: &Aim) -> Line<'static> {
    let victim = aim.path.iter().find_map(|&at| scene.monster_at(at));
    let line = match victim {
        Some(monster) => format!("The {} is on the line.", monster.kind),
        None if aim.path.contains(&at) => "The line is clear.".into(),
        None => "The bolt cannot reach that tile.".into(),
    };
    let cost = match aim.turns {
        ..=1 => "1 turn.".into(),
        turns => format!("{}, with turning.", count(turns, "turn")),
    };
    let lead = if aim.lead.is_some() { " It is heading for ◆." } else { "" };
    let theme = canvas.theme;
    let cost = theme.strong(cost, if aim.turns > 1 { Hue::Warning } else { Hue::Text });
    Line::from(vec![cost, theme.span(format!(" {line}"), Hue::Text), theme.span(lead, Hue::Loot)])
}

pub(super) fn describe(canvas: &Canvas, scene: &Scene, at: Pos, width: u16) -> Vec<Line<'static>> {
    if let Some(monster) = scene.monster_at(at) {
        let mut lines = canvas.wrapped(&state_in_words(monster), width, Hue::Text);
        lines.extend(Stance::ALL.iter().map(|&stance| habit(monster.kind, stance, canvas.theme)));
        return lines;
    }
    let find = scene.finds.iter().find(|it| it.0 == at).map(|it| it.1);
    let what = match (find, scene.knowledge.at(at)) {
        _ if at == scene.player.at => format!("You, with {}.", count(scene.player.hearts, "heart")),
        _ if scene.shots.iter().any(|it| it.at == at) => "A shot in flight.".into(),
        _ if scene.decoy == Some(at) => "Your decoy.".into(),
        (Some(Find::Key), _) => "A key to the stairs.".into(),
        (Some(Find::Item(item)), _) => capitalised(&format!("{item}: {}", item.effect())),
        (None, Some(terrain)) if scene.knowledge.is_lit(at) => terrain.description().into(),
        (None, Some(terrain)) => format!("{} It is out of sight.", terrain.description()),
        (None, None) => "You have not seen this.".into(),
    };
    let warning = match () {
        () if scene.threats.contains(&at) => "End your turn here, and you are hit.",
        () if scene.lanes.contains(&at) => "A shot or a ram crosses this next turn.",
        () => "",
    };
    [canvas.wrapped(&what, width, Hue::Text), canvas.wrapped(warning, width, Hue::Chase)].concat()
}

fn state_in_words(monster: &MonsterView) -> String {
    let stance = monster.stance.name().to_uppercase();
    let lasting = match (monster.flipped_for, monster.immune_for) {
        _ if !monster.kind.species().can_flip => "for good".into(),
        (0, 0) => "until flipped".into(),
        (0, turns) => format!("and immune for {}", count(turns, "turn")),
        (turns, _) => format!("for {}", count(turns, "turn")),
    };
    let condition = match monster.condition {
        Some(Condition::Bristling) => " Cornered: it bites.".into(),
        condition => condition
            .map(|it| capitalised(it.name()))
            .map(|it| format!(" {it}."))
            .unwrap_or_default(),
    };
    let key = if monster.has_key { " Has a key." } else { "" };
    capitalised(&format!(
        "{}, {}. {stance} {lasting}.{condition}{key}",
        monster.kind,
        monster.kind.speed_in_words()
    ))
}
