//! The crosshair, for examining, firing and placing items, and what it says of a tile.

use ratatui::text::Line;

use crate::bestiary::Stance;
use crate::game::{
    Aim, Command, Condition, Find, Game, Hit, Landmark, MonsterView, Scene, hits_in_words,
};
use crate::grid::{Dir, Pos};
use crate::text::{Named, capitalised, count};
use crate::tui::screens::bestiary::habit;
use crate::tui::theme::Hue;
use crate::tui::widgets::{Canvas, fold};

/// The most monsters that the crosshair cycles through.
const TARGETS: usize = 24;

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
        if let Some((at, _)) = scene.stairs().next().filter(|_| used_for == CursorUse::Stairs) {
            return Self { at, used_for };
        }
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
            // A bolt is wasted on one that would shrug, risky after turning, and most needed on
            // one about to strike.
            monsters.sort_by_cached_key(|it| {
                (!it.can_flip(), game.aim(it.at).turns, !scene.would_strike(it.id))
            });
        }
        let monsters = monsters.into_iter().map(|monster| monster.at);
        Self { at: monsters.chain(fallbacks).find(suits).unwrap_or(player.at), used_for }
    }

    pub fn shift(&mut self, dir: Dir, steps: i32, scene: &Scene) {
        self.at = scene.knowledge.terrain.clamp(self.at.ahead(dir, steps));
    }

    pub fn cycle(&mut self, scene: &Scene) {
        let targets: Vec<_> = match self.used_for {
            CursorUse::Stairs => scene.stairs().map(|(at, _)| at).collect(),
            _ => scene.nearest(TARGETS).iter().map(|monster| monster.at).collect(),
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

/// `hits` is what the shot would cost.
pub(super) fn describe_aim(
    canvas: &Canvas,
    scene: &Scene,
    at: Pos,
    aim: &Aim,
    hits: &[Hit],
    width: u16,
) -> Vec<Line<'static>> {
    let victim = aim.path.iter().find_map(|&at| scene.monster_at(at));
    let (line, hue) = match victim {
        Some(it)
            if it.can_flip()
                && it.kind.walks()
                && it.condition.is_none()
                && !aim.lands_at_once(it.at) =>
        {
            (format!("The {} is on the line, but moves first.", it.kind), Hue::Warning)
        }
        Some(it) if it.can_flip() => (format!("The {} is on the line.", it.kind), Hue::Text),
        Some(it) => {
            (format!("The {} is on the line, and would shrug it off.", it.kind), Hue::Warning)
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
    let cost = (!hits.is_empty())
        .then(|| theme.strong(format!("Firing costs {}.", hits_in_words(hits)), Hue::Chase));
    [first].into_iter().chain(cost.map(Line::from)).flat_map(|line| fold(line, width)).collect()
}

pub(super) fn describe(canvas: &Canvas, scene: &Scene, at: Pos, width: u16) -> Vec<Line<'static>> {
    let warning = canvas.wrapped(&warning(scene, at), width, Hue::Chase);
    if let Some(monster) = scene.monster_at(at) {
        let mut lines = canvas.wrapped(&state_in_words(monster, scene), width, Hue::Text);
        lines.extend(Stance::ALL.iter().map(|&stance| habit(monster.kind, stance, canvas.theme)));
        lines.extend(
            monster
                .traits
                .iter()
                .flat_map(|it| canvas.wrapped(&capitalised(&it.explained()), width, Hue::Warning)),
        );
        return [lines, warning].concat();
    }
    let find = scene.finds.iter().find(|it| it.0 == at).map(|it| it.1);
    let landmark = scene.landmarks.iter().rfind(|it| it.0 == at).map(|it| landmark_in_words(it.1));
    let what = match (find, scene.knowledge.at(at)) {
        _ if at == scene.player.at => format!("You, with {}.", count(scene.player.hearts, "heart")),
        _ if scene.shots.iter().any(|it| it.at == at) => "A shot in flight.".into(),
        _ if scene.decoy == Some(at) => "Your decoy.".into(),
        (Some(Find::Key), _) => "A key to the stairs.".into(),
        (Some(Find::Idol), _) => {
            "The idol. Taking it opens the stairs, and wakes everything.".into()
        }
        (Some(Find::Item(item)), _) => capitalised(&format!("{item}: {}", item.effect())),
        _ if landmark.is_some() => landmark.unwrap_or_default(),
        (None, Some(terrain)) if scene.knowledge.is_lit(at) => terrain.description().into(),
        (None, Some(terrain)) => format!("{} It is out of sight.", terrain.description()),
        (None, None) => "You have not seen this.".into(),
    };
    [canvas.wrapped(&what, width, Hue::Text), warning].concat()
}

fn landmark_in_words(landmark: Landmark) -> String {
    match landmark {
        Landmark::Pen => "The pen. A goat that ends a turn here is penned.".into(),
        Landmark::Burrow => "A burrow. A hare that ends a turn here evading is gone.".into(),
        Landmark::Arrival(kind, turns) => capitalised(&format!(
            "{} comes in here in {}, or further off if you are near.",
            kind.with_article(),
            count(turns, "turn")
        )),
        Landmark::Stairs(job) => format!("Stairs down. {job}."),
    }
}

fn warning(scene: &Scene, at: Pos) -> String {
    match (scene.threat_at(at), scene.shove_cost(at)) {
        (Some(threat), _) if at == scene.player.at => {
            format!("Waiting costs {}.", hits_in_words(&threat.hits))
        }
        (Some(threat), _) => format!("A move here costs {}.", hits_in_words(&threat.hits)),
        (_, Some(threat)) => format!("Shoving it costs {}.", hits_in_words(&threat.hits)),
        _ if scene.lanes.contains(&at) => "A shot or a ram crosses this next turn.".into(),
        _ => String::new(),
    }
}

fn state_in_words(monster: &MonsterView, scene: &Scene) -> String {
    let stance = monster.stance.name().to_uppercase();
    let lasting = match (monster.flipped_for, monster.immune_for) {
        _ if !monster.kind.species().can_flip => "for good".into(),
        (0, 0) => "until flipped".into(),
        (0, turns) => format!("and immune for {}", count(turns, "turn")),
        (turns, _) => format!("for {}", count(turns, "turn")),
    };
    let condition = match monster.condition {
        None => "",
        Some(Condition::Asleep) => " Asleep.",
        Some(Condition::Held) => " Held.",
        Some(Condition::Charging) => " Charging.",
        Some(Condition::Raising) => " His horn is raised.",
        Some(Condition::Lurking) => " Lying in wait.",
        Some(Condition::Cornered) if scene.would_strike(monster.id) => {
            " Cornered: it bites if you wait."
        }
        Some(Condition::Cornered) => " At bay, but it will not bite if you wait.",
    };
    let mind = monster.mind.map(|mind| format!(", {mind} mind")).unwrap_or_default();
    let key = if monster.has_key { " Has a key." } else { "" };
    let horn = if monster.hears_horn { " In reach of the horn." } else { "" };
    let (kind, speed) = (monster.kind, monster.kind.speed_in_words());
    capitalised(&format!("{kind}, {speed}{mind}. {stance} {lasting}.{condition}{key}{horn}"))
}
