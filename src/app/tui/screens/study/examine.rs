//! What is on a tile, in words.

use ratatui_core::text::Line;

use crate::app::tui::screens::bestiary::habits;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::app::tui::widgets::tiles::stance_word;
use crate::content::Find;
use crate::game::{Condition, Landmark, MonsterView, Scene, hits_in_words};
use crate::grid::Pos;
use crate::text::{capitalised, count};

pub(in crate::app::tui::screens) fn describe(
    canvas: &Canvas,
    scene: &Scene,
    at: Pos,
    width: u16,
) -> Vec<Line<'static>> {
    let warning = canvas.wrapped(&warning(scene, at), width, Hue::Chase);
    let placed = |text: &str| canvas.wrapped(&format!("{:?} {text}", at.pair()), width, Hue::Text);
    if let Some(monster) = scene.monster_at(at) {
        let mut lines = placed(&state_in_words(monster, scene));
        lines.extend(habits(monster.kind, canvas.theme));
        lines.extend(
            monster
                .traits
                .iter()
                .flat_map(|it| canvas.wrapped(&capitalised(&it.explained()), width, Hue::Warning)),
        );
        return [lines, warning].concat();
    }
    let find = scene.finds.iter().find(|it| it.0 == at).map(|it| it.1);
    let landmark =
        scene.landmarks.iter().rfind(|it| it.0 == at).map(|it| landmark_in_words(it.1, scene));
    let what = match (find, scene.knowledge.at(at)) {
        _ if at == scene.player.at => format!("You, with {}.", count(scene.player.hearts, "heart")),
        _ if scene.shots.iter().any(|it| it.at == at && it.is_bolt) => {
            "Your bolt, in flight.".into()
        }
        _ if scene.shots.iter().any(|it| it.at == at) => "A shot in flight.".into(),
        _ if scene.decoy == Some(at) => "Your decoy.".into(),
        (Some(find), _) if find != Find::Chest || landmark.is_none() => find.description(),
        _ if landmark.is_some() => landmark.unwrap_or_default(),
        (_, Some(terrain)) if scene.knowledge.is_lit(at) => terrain.row().description.into(),
        (_, Some(terrain)) => format!("{} It is out of sight.", terrain.row().description),
        (_, None) => "You have not seen this.".into(),
    };
    [placed(&what), warning].concat()
}

pub(in crate::app::tui::screens) fn landmark_in_words(landmark: Landmark, scene: &Scene) -> String {
    match landmark {
        Landmark::Site(site) => site.row().description.into(),
        Landmark::Arrival(kind, turns) => capitalised(&format!(
            "{} comes in here in {}, or further off if you are near.",
            kind.with_article(),
            count(turns, "turn")
        )),
        Landmark::Stairs(job) if scene.place == Some(job.place) => format!("Stairs down. {job}."),
        Landmark::Stairs(job) => format!("Stairs down. {job}. {}", job.place.row().rule),
        Landmark::Trace => "The monsters think that you are here.".into(),
        Landmark::Chamber(source) => {
            let noise = scene.hunt.as_ref().map_or(0, |hunt| hunt.terms.table().seal_noise);
            format!(
                "A sealed door. {} Step at it to open it, and the warden comes {} sooner.",
                source.hint(),
                count(noise, "turn")
            )
        }
        Landmark::Chest(upgrade) => {
            format!("A chest, which fills your charges. {}: {}", upgrade.title(), upgrade.effect())
        }
    }
}

fn warning(scene: &Scene, at: Pos) -> String {
    match (scene.mark_at(at), scene.shove_cost(at)) {
        (Some(mark), _) if at == scene.player.at => {
            format!("Waiting costs {}.", hits_in_words(&mark.hits))
        }
        (Some(mark), _) => format!("A move here costs {}.", hits_in_words(&mark.hits)),
        (_, Some(mark)) => format!("Shoving it costs {}.", hits_in_words(&mark.hits)),
        _ if scene.lanes.contains(&at) => {
            "A blow, a shot or a flood crosses this next turn.".into()
        }
        _ => String::new(),
    }
}

fn state_in_words(monster: &MonsterView, scene: &Scene) -> String {
    let stance = stance_word(monster.kind, monster.stance);
    let lasting = match (monster.flipped_for, monster.immune_for) {
        _ if !monster.kind.species().can_flip => "for good".into(),
        (0, 0) => "until flipped".into(),
        (0, turns) => format!("and immune for {}", count(turns, "turn")),
        (turns, _) => format!("for {}", count(turns, "turn")),
    };
    let wound_up = format!(" {}", monster.kind.wind_up().map_or("", |it| it.state));
    let condition = match monster.condition {
        None => "",
        Some(Condition::Asleep) => " Asleep.",
        Some(Condition::Held) => " Held, by a snare or a daze: it misses its next move.",
        Some(Condition::LinedUp | Condition::WoundUp) => &wound_up,
        Some(Condition::Lurking) => " Lying in wait.",
        Some(Condition::Cornered) if scene.would_strike(monster.id) => {
            " Cornered: it bites if you wait."
        }
        Some(Condition::Cornered) => " At bay, but it will not bite if you wait.",
    };
    let mind = monster.mind.map(|mind| format!(", {mind} mind")).unwrap_or_default();
    let key = if monster.has_key { " Has a key." } else { "" };
    let heart = if monster.has_heart { " Has the heart." } else { "" };
    let horn = if monster.hears_horn { " In reach of the horn." } else { "" };
    let haste = if monster.moves_twice { " It moves twice this turn." } else { "" };
    let kind = monster.kind;
    let speed = monster.kind.speed_in_words();
    capitalised(&format!(
        "{kind}, {speed}{mind}. {stance} {lasting}.{condition}{haste}{key}{heart}{horn}"
    ))
}
