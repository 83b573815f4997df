//! A stage in words, in place of its board, panel and log.

use ratatui_core::text::Line;

use super::Highlights;
use super::gauges::{self, Gauge};
use crate::app::input::bindings::Action;
use crate::app::tui::speech::bearings::{bearing, with_bearings};
use crate::app::tui::speech::{Part, Script, ground, monsters, spoken};
use crate::game::{Message, Scene, Status, compass};
use crate::grid::Dir;
use crate::text::{capitalised, count};

/// What a stage has to tell.
pub(super) struct Subject<'a> {
    pub scene: &'a Scene,
    pub log: &'a [Message],
    pub hint: Option<&'a str>,
}

pub(super) fn tell(
    subject: &Subject,
    highlights: &Highlights,
    notes: &[Line],
    script: &mut Script,
) {
    let scene = subject.scene;
    let here = scene.player.at;
    tell_events(subject, script);
    match script.question {
        Some(Action::ListMonsters) => script.answer(monsters::all(scene)),
        Some(Action::ListGround) => script.answer(ground::around(scene)),
        Some(Action::ListRows) => script.answer(ground::rows(scene)),
        Some(Action::ListGoal) => script.answer(goal_in_full(subject)),
        Some(Action::ListGauges) => script.answer(gauges_in_full(scene)),
        _ => {}
    }
    let is_choosing = scene.hunt.as_ref().is_some_and(|hunt| !hunt.offer.is_empty());
    if scene.status == Status::Playing && !is_choosing {
        tell_place(subject, script);
        tell_monsters(scene, script);
        for text in ground::beside(scene) {
            script.note(Part::Ground, text);
        }
        tell_gauges(scene, script);
    }
    let mut label = String::new();
    if let Some(at) = highlights.cursor {
        let monster = scene.monster_at(at).map(|it| format!(", on the {}", it.kind));
        let place = bearing(here, at);
        script.note(Part::Crosshair, format!("Crosshair {place}{}.", monster.unwrap_or_default()));
        label = format!("{:?} ", at.pair());
    }
    for line in notes {
        let text = spoken(line);
        let text = with_bearings(text.strip_prefix(&label).unwrap_or(&text), here);
        // The same words may be true of the next turn, or of the next tile.
        let gist = format!("{} {:?} {text}", scene.turn, highlights.cursor);
        script.note_as(Part::Notes, gist, text);
    }
}

fn tell_events(Subject { scene, log, .. }: &Subject, script: &mut Script) {
    let progress = script.follow(scene, log);
    let here = scene.player.at;
    let (deed, turn) = match progress.from {
        Some((turn, _)) if turn > scene.turn => (format!("Back to turn {}.", scene.turn), None),
        Some((turn, from)) => {
            let deed = match Dir::between(from, here) {
                Some(dir) if from + dir == here => format!("You step {}.", compass(dir)),
                Some(_) => format!("You go {}.", bearing(from, here)),
                None => String::new(),
            };
            (deed, (turn < scene.turn).then(|| format!("Turn {}.", scene.turn)))
        }
        None => (String::new(), None),
    };
    let messages = progress.messages.iter().map(|it| in_words(&it.text));
    for text in [deed].into_iter().chain(messages).chain(turn) {
        script.announce(Part::Events, text);
    }
}

fn in_words(text: &str) -> String {
    spoken(&Line::from(text))
}

fn tell_place(subject: &Subject, script: &mut Script) {
    let scene = subject.scene;
    let title = in_words(&scene.title);
    let mut note = |part, gist: &str, text| {
        script.note_as(part, format!("{title} {} {gist}", scene.floor), text)
    };
    note(Part::Place, "", format!("{title}. Turn {}.", scene.turn));
    for text in [goal(scene)].into_iter().chain(subject.hint.map(in_words)) {
        note(Part::Place, &text, text.clone());
    }
    // Each is told as it comes to be known. After that a key tells where it is.
    for (at, name) in ground::aims(scene) {
        let text = format!("{} {}.", capitalised(&name), bearing(scene.player.at, at));
        note(Part::Ground, &format!("{at:?}"), text);
    }
}

fn goal(scene: &Scene) -> String {
    format!("Goal: {}.", in_words(&scene.goal.to_string()))
}

fn goal_in_full(subject: &Subject) -> Vec<String> {
    let scene = subject.scene;
    let mut lines = vec![goal(scene)];
    let mut aims = [ground::quarry(scene), ground::aims(scene)].concat();
    aims.retain(|&(at, _)| scene.stairs().all(|it| it.0 != at));
    for (at, name) in aims {
        lines.push(format!("{} {}.", capitalised(&name), bearing(scene.player.at, at)));
    }
    for (at, job) in scene.stairs() {
        lines.push(format!("Stairs {}. Below them is the {job}.", bearing(scene.player.at, at)));
    }
    lines.extend(subject.hint.map(in_words));
    lines
}

fn tell_monsters(scene: &Scene, script: &mut Script) {
    let near = monsters::near(scene);
    for &monster in &near {
        // One that keeps pace with the player is told again, though its words are the same.
        let text = monsters::describe(monster, scene);
        script.note_as(Part::Monsters, format!("{:?} {text}", monster.at), text);
    }
    let rest = match scene.monsters.len() - near.len() {
        0 if near.is_empty() => "No monster is in sight.".into(),
        0 => String::new(),
        others => format!("{} elsewhere.", count(others, "monster")),
    };
    for text in [rest].into_iter().chain(ground::comings(scene)) {
        script.note(Part::Monsters, text);
    }
}

fn hearts(scene: &Scene) -> String {
    format!("{} of {}.", scene.player.hearts, count(scene.player.max_hearts, "heart"))
}

/// The safe steps are told with the marks.
fn gauges_of(scene: &Scene) -> impl Iterator<Item = Gauge> {
    gauges::all(scene, true).filter(|it| it.label != gauges::SAFE_STEP)
}

fn gauge_in_words(gauge: &Gauge) -> String {
    format!("{}: {}.", capitalised(gauge.label), in_words(&gauge.value))
}

fn tell_gauges(scene: &Scene, script: &mut Script) {
    script.note(Part::Gauges, hearts(scene));
    // The monsters' own lines say whom the tool would reach.
    for gauge in gauges_of(scene).filter(|it| it.action != Some(Action::Flip)) {
        let text = gauge_in_words(&gauge);
        // A countdown is told as it starts and as it ends.
        let gist = text.split_once(" in ").map_or(text.as_str(), |it| it.0).to_owned();
        script.note_as(Part::Gauges, gist, text);
    }
}

fn gauges_in_full(scene: &Scene) -> Vec<String> {
    let mut facts = vec![hearts(scene)];
    facts.extend(gauges_of(scene).map(|it| gauge_in_words(&it)));
    facts.extend(scene.gear.purse.map(|loot| format!("Loot: {loot}.")));
    facts.push(format!("Facing {}. Turn {}.", compass(scene.player.heading), scene.turn));
    let items = scene.gear.items.iter().flatten().map(|it| format!("{it}: {}", it.row().effect));
    let upgrades = scene.gear.upgrades.iter().map(|it| format!("{}: {}", it.title(), it.effect()));
    let gear = items.chain(upgrades).map(|it| capitalised(&in_words(&it)));
    [facts.join(" ")].into_iter().chain(gear).collect()
}
