//! Monsters in words: where each is, its stance, and what it is about to do.

use super::bearings::bearing;
use crate::content::Stance;
use crate::game::{Condition, MonsterView, Scene, compass};
use crate::sort;
use crate::text::{Named, capitalised, count};

/// Each move tells of so many monsters, within so many steps. A sleeper must be nearer.
const MOST_NEAR: usize = 4;
const NEAR: i32 = 6;
const NEAR_FOR_A_SLEEPER: i32 = 4;
/// The most that are looked through, and listed on request.
const MOST_LISTED: usize = 24;

/// Those that matter to this move, the most pressing first. The nearest chaser always does.
pub(in crate::app::tui) fn near(scene: &Scene) -> Vec<&MonsterView> {
    let mut monsters = scene.nearest(MOST_LISTED);
    let is_asleep = |it: &MonsterView| it.condition == Some(Condition::Asleep);
    let chaser = monsters.iter().find(|it| it.is_coming());
    let foremost = chaser.or(monsters.iter().find(|it| !is_asleep(it))).map(|it| it.id);
    let is_pressing = |it: &MonsterView| {
        scene.marks.iter().flat_map(|mark| &mark.hits).any(|hit| hit.by.id == it.id)
            || matches!(it.condition, Some(Condition::LinedUp | Condition::WoundUp))
    };
    monsters.retain(|it| {
        let reach = if is_asleep(it) { NEAR_FOR_A_SLEEPER } else { NEAR };
        Some(it.id) == foremost || is_pressing(it) || it.at.steps_to(scene.player.at) <= reach
    });
    sort::by_key(&mut monsters, |it| (!is_pressing(it), Some(it.id) != foremost, is_asleep(it)));
    monsters.truncate(MOST_NEAR);
    monsters
}

/// Nearest first, with what each kind does in its stance.
pub(in crate::app::tui) fn all(scene: &Scene) -> Vec<String> {
    if scene.monsters.is_empty() {
        return vec!["No monster is in sight.".into()];
    }
    let mut lines = vec![format!("{}, nearest first.", count(scene.monsters.len(), "monster"))];
    let mut explained = Vec::new();
    for monster in scene.nearest(MOST_LISTED) {
        let mut line = describe(monster, scene);
        let MonsterView { kind, stance, .. } = *monster;
        if !explained.contains(&(kind, stance)) {
            explained.push((kind, stance));
            line += &format!(" {}.", capitalised(kind.habit(stance)));
        }
        lines.push(line);
    }
    lines
}

/// "Chasing mastiff, 1 east, hits you if you wait."
pub(in crate::app::tui) fn describe(monster: &MonsterView, scene: &Scene) -> String {
    let stance = match monster.stance {
        _ if monster.kind.species().is_tame => "tame",
        _ if monster.condition == Some(Condition::Asleep) => "sleeping",
        Stance::Chase => "chasing",
        Stance::Evade => "evading",
    };
    let mut name = vec![stance];
    name.extend(monster.traits.iter().map(Named::name).chain([monster.kind.name()]));
    let mut facts = vec![name.join(" "), bearing(scene.player.at, monster.at)];
    if monster.flipped_for > 0 {
        facts.push(format!("flipped for {}", count(monster.flipped_for, "turn")));
    }
    facts.extend(intent(monster));
    let can_pay = scene.gear.tool.is_none_or(|it| scene.gear.flips.charges() >= Some(it.cost));
    let others = [
        (scene.would_strike(monster.id), "hits you if you wait"),
        (monster.moves_twice, "moves twice"),
        (monster.immune_for > 0, "cannot be flipped yet"),
        (monster.hears_horn && can_pay, "in reach of the horn"),
        (monster.has_key, "has a key"),
        (monster.has_heart, "has the heart"),
    ];
    facts.extend(others.into_iter().filter(|it| it.0).map(|it| it.1.into()));
    capitalised(&facts.join(", ")) + "."
}

fn intent(monster: &MonsterView) -> Option<String> {
    let heading = monster.heading.map(compass);
    match monster.condition {
        Some(Condition::Held) => Some("misses its next move".into()),
        Some(Condition::Lurking) => Some("lying in wait".into()),
        Some(Condition::Cornered) => Some("cornered".into()),
        Some(Condition::LinedUp | Condition::WoundUp) => {
            let state = monster.kind.wind_up()?.state.trim_end_matches('.').to_lowercase();
            Some(heading.map_or(state.clone(), |way| format!("{state}, aimed {way}")))
        }
        Some(Condition::Asleep) | None => heading.map(|way| format!("facing {way}")),
    }
}
