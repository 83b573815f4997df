//! Reading the frames of formats 1 and 2.
//!
//! Both left out every field that had not changed. Format 1 held the goal and the gauges in the
//! panel's words, and format 2 in terms such as `charges 3 5`. A hunt goes on in the same recording
//! under a later release, so a frame of either may follow a header of format 1.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::bounds::{Bounds, Column, each};
use super::frame::figures::{Mark, Monster, Player};
use super::frame::{bare_scene, change_tiles};
use crate::app::store::names::{Name, restore_any, restore_find, restore_traits};
use crate::app::store::{At, Checked, Unreadable, parse_line};
use crate::content::{Place, Site, TaskKind, Traits};
use crate::game::hunt::{Job, Upgrade};
use crate::game::{
    Flips, Gear, GoalView, Landmark, Loss, MindsInUse, ModeView, MonsterView, Scene, ShotView,
    Status, Tool, ToolView,
};
use crate::text::{Named, excerpt};

/// Without `setup`, `command` and `said`, which are as they still are.
#[derive(Deserialize)]
struct Frame {
    /// A frame that has it is whole.
    rows: Option<Vec<String>>,
    /// The look of a hunt's floor.
    family: Option<String>,
    sight: Option<i32>,
    changes: Option<Vec<(At, char)>>,
    lit: Option<Vec<Column>>,
    turn: Option<u32>,
    title: Option<String>,
    /// In format 1.
    goal: Option<String>,
    aim: Option<String>,
    status: Option<Outcome>,
    /// Place, heading, hearts and most hearts.
    player: Option<(At, Name, u32, u32)>,
    monsters: Option<Vec<ListedMonster>>,
    /// One for each of the `monsters`.
    minds: Option<Vec<Option<Name>>>,
    /// By id, as are the next two.
    traits: Option<Vec<(u32, Vec<Name>)>>,
    in_earshot: Option<Vec<u32>>,
    hurrying: Option<Vec<u32>>,
    /// Place, and whether it is a bolt.
    shots: Option<Vec<(At, bool)>>,
    finds: Option<Vec<(At, Option<Name>)>>,
    landmarks: Option<Vec<(At, String)>>,
    decoys: Option<Vec<At>>,
    lanes: Option<Vec<At>>,
    /// The marks without their hits, in format 1.
    threats: Option<Vec<At>>,
    costs: Option<Vec<Mark>>,
    shove_costs: Option<Vec<Mark>>,
    /// In format 1.
    gauges: Option<Vec<(String, String)>>,
    readings: Option<Vec<String>>,
    /// By title, in format 1.
    gifts: Option<Vec<String>>,
    upgrades: Option<Vec<String>>,
}

/// Id, kind, place, stance, heading, condition, turns flipped, turns immune, and whether it has a key.
type ListedMonster = (u32, Name, At, Name, Option<Name>, Option<Name>, u32, u32, bool);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Playing,
    Won,
    Lost(Name, Name),
    Failed,
}

pub(super) fn scene_after(before: Option<Scene>, line: &[u8]) -> Checked<Scene> {
    let mut frame: Frame = parse_line(line)?;
    let mut scene = match &frame.rows {
        Some(rows) => Scene {
            // Floors had no numbers, and each began with a whole frame.
            floor: before.map_or(0, |before| before.floor.wrapping_add(1)),
            mode: if frame.family.is_some() { ModeView::Hunt } else { ModeView::Map },
            place: frame.family.as_deref().and_then(place_that_looks_like),
            ..bare_scene(rows, frame.sight)?
        },
        None => before.ok_or_else(|| Unreadable::damaged("a frame is missing"))?,
    };
    frame.put_ground_in(&mut scene)?;
    frame.put_figures_in(&mut scene)?;
    frame.put_panel_in(&mut scene)?;
    Ok(scene)
}

impl Frame {
    fn put_ground_in(&mut self, scene: &mut Scene) -> Checked<()> {
        let bounds = Bounds::of(scene);
        let place = |at| bounds.place(at);
        change_tiles(scene, self.changes.take().unwrap_or_default())?;
        if let Some(lit) = &self.lit {
            scene.knowledge.lit = Some(bounds.lit(lit)?.into());
        }
        if let Some(decoys) = &self.decoys {
            scene.decoy = decoys.first().and_then(|&at| place(at).ok());
        }
        if let Some(landmarks) = &self.landmarks {
            let known =
                |(at, term): &(At, String)| Some((place(*at).ok()?, landmark(term, scene.place)?));
            scene.landmarks = landmarks.iter().filter_map(known).collect();
        }
        update(&mut scene.shots, &mut self.shots, |(at, is_bolt)| {
            Ok(ShotView { at: place(at)?, is_bolt })
        })?;
        update(&mut scene.finds, &mut self.finds, |(at, find)| {
            Ok((place(at)?, restore_find(&find)?))
        })?;
        update(&mut scene.lanes, &mut self.lanes, place)?;
        update(&mut scene.marks, &mut self.threats, |at| Mark(at, Vec::new()).restore(bounds))?;
        update(&mut scene.marks, &mut self.costs, |mark| mark.restore(bounds))?;
        update(&mut scene.costly_shoves, &mut self.shove_costs, |mark| mark.restore(bounds))
    }

    fn put_figures_in(&mut self, scene: &mut Scene) -> Checked<()> {
        let bounds = Bounds::of(scene);
        if let Some((at, heading, hearts, max_hearts)) = self.player.take() {
            scene.player = Player { at, heading, hearts, max_hearts }.restore(bounds)?;
        }
        // These four changed apart from the list of monsters, so they are carried over a new list.
        let minds: Vec<_> = match &self.minds {
            Some(minds) => minds.iter().map(|mind| restore_any(mind).ok().flatten()).collect(),
            None => scene.monsters.iter().map(|it| it.mind).collect(),
        };
        let ids = |test: fn(&MonsterView) -> bool| {
            scene.monsters.iter().filter(|it| test(it)).map(|it| it.id.0).collect()
        };
        let in_earshot = self.in_earshot.take().unwrap_or_else(|| ids(|it| it.hears_horn));
        let hurrying = self.hurrying.take().unwrap_or_else(|| ids(|it| it.moves_twice));
        let mut traits = BTreeMap::new();
        if let Some(listed) = &self.traits {
            for (id, names) in listed {
                traits.insert(*id, restore_traits(names).unwrap_or(Traits::NONE));
            }
        } else {
            for monster in &scene.monsters {
                traits.insert(monster.id.0, monster.traits);
            }
        }
        update(&mut scene.monsters, &mut self.monsters, |listed| {
            let (id, kind, at, stance, heading, condition, flipped_for, immune_for, has_key) =
                listed;
            Monster {
                id,
                kind,
                at,
                stance,
                heading,
                condition,
                flipped_for,
                immune_for,
                has_key,
                ..Monster::default()
            }
            .restore(bounds)
        })?;
        for (monster, mind) in scene.monsters.iter_mut().zip(minds) {
            monster.mind = mind;
        }
        for monster in &mut scene.monsters {
            monster.hears_horn = in_earshot.binary_search(&monster.id.0).is_ok();
            monster.moves_twice = hurrying.binary_search(&monster.id.0).is_ok();
            monster.traits = traits.get(&monster.id.0).copied().unwrap_or(Traits::NONE);
        }
        Ok(())
    }

    fn put_panel_in(&self, scene: &mut Scene) -> Checked<()> {
        scene.turn = self.turn.unwrap_or(scene.turn);
        if let Some(title) = &self.title {
            scene.title = excerpt(title, 100);
        }
        if let Some(words) = &self.goal {
            scene.goal = GoalView::Recorded(excerpt(words, 100));
        }
        if let Some(term) = &self.aim {
            scene.goal = goal(term).unwrap_or(GoalView::Recorded(String::new()));
        }
        scene.status = match &self.status {
            None => scene.status,
            Some(Outcome::Playing) => Status::Playing,
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::Failed) => Status::Lost(Loss::TaskFailed),
            // A failed task was also held as a death.
            Some(Outcome::Lost(..)) if scene.goal == GoalView::Failed => {
                Status::Lost(Loss::TaskFailed)
            }
            Some(Outcome::Lost(kind, blow)) => {
                Status::Lost(Loss::Slain(kind.restore()?, blow.restore()?))
            }
        };
        if let Some(gauges) = &self.gauges {
            let terms = Vec::from_iter(gauges.iter().map(|(label, words)| term(label, words)));
            restore_readings(scene, &terms);
        }
        if let Some(terms) = &self.readings {
            restore_readings(scene, terms);
        }
        if let Some(titles) = &self.gifts {
            scene.gear.upgrades = titles.iter().filter_map(|it| upgrade_titled(it)).collect();
        }
        if let Some(terms) = &self.upgrades {
            let upgrade = |term: &String| Upgrade::named(term.strip_prefix("gift ")?).ok();
            scene.gear.upgrades = terms.iter().filter_map(upgrade).collect();
        }
        Ok(())
    }
}

fn place_that_looks_like(family: &str) -> Option<Place> {
    match family {
        "rooms" => Some(Place::Brickworks),
        "caves" | "maze" => Some(Place::Warrens),
        "pits" => Some(Place::Sump),
        "pillars" => Some(Place::Colonnade),
        _ => None,
    }
}

/// Replaces a list if the frame has it.
fn update<S, T>(
    list: &mut Vec<T>,
    stored: &mut Option<Vec<S>>,
    restore: impl FnMut(S) -> Checked<T>,
) -> Checked<()> {
    if let Some(stored) = stored.take() {
        *list = each(stored, restore)?;
    }
    Ok(())
}

/// A term's words, read one by one.
struct Words<'a>(std::str::Split<'a, char>);

impl Words<'_> {
    fn number(&mut self) -> Option<u32> {
        self.0.next()?.parse().ok()
    }

    fn named<T: Named>(&mut self) -> Option<T> {
        T::named(self.0.next()?).ok()
    }
}

/// Puts these readings in place of the scene's. One that makes no sense is passed over.
fn restore_readings(scene: &mut Scene, terms: &[String]) {
    let upgrades = std::mem::take(&mut scene.gear.upgrades);
    scene.gear = Gear { upgrades, ..Gear::default() };
    scene.par = None;
    scene.warden_in = None;
    scene.minds = None;
    for term in terms {
        restore_reading(scene, term);
    }
}

fn restore_reading(scene: &mut Scene, term: &str) -> Option<()> {
    let mut words = Words(term.split(' '));
    let gear = &mut scene.gear;
    match words.0.next()? {
        "charges" => gear.flips = Flips::Charges { held: words.number()?, most: words.number()? },
        "refill" => gear.flips = Flips::Refill(words.number()?),
        "flips" => gear.flips = Flips::Left(words.number()?),
        "horn" => gear.tool = Some(ToolView { tool: Tool::Horn, cost: words.number()? }),
        "call" => gear.tool = Some(ToolView { tool: words.named()?, cost: words.number()? }),
        "keys" => gear.keys = words.number()?,
        "purse" => gear.purse = Some(words.number()?),
        "dash" => gear.dash_in = Some(words.number()?),
        "shove" => gear.shove_in = words.number()?,
        "snared" => gear.snared_for = words.number()?,
        "smoke" => gear.hidden_for = words.number()?,
        "item" => {
            let slot = gear.items.get_mut(words.number()? as usize)?;
            *slot = Some(words.named()?);
        }
        "par" => scene.par = Some(words.number()?),
        "warden" => scene.warden_in = Some(words.number()?),
        "mind" => scene.minds = Some(MindsInUse::All(words.named()?)),
        "minds" => scene.minds = Some(MindsInUse::Mixed),
        _ => return None,
    }
    Some(())
}

fn goal(term: &str) -> Option<GoalView> {
    let mut words = Words(term.split(' '));
    Some(match words.0.next()? {
        "wander" => GoalView::Wander,
        "catch" => GoalView::Catch { monsters: words.number()? },
        "loot" => GoalView::Loot { left: words.number()?, has_exit: words.number()? > 0 },
        "exit" => GoalView::Exit,
        "keys" => GoalView::Task { kind: TaskKind::Keys, left: words.number()?, spare: 0 },
        "dropped-key" => GoalView::Recorded("Pick up the key".into()),
        "task" => {
            let (kind, left, spare) =
                (words.named::<TaskKind>()?, words.number()?, words.number()?);
            let is_waived = words.number()? > 0;
            if is_waived {
                GoalView::Recorded(format!("{}, or leave >", (kind.row().goal)(left)))
            } else {
                GoalView::Task { kind, left, spare }
            }
        }
        "forfeit" => GoalView::Forfeit,
        "failed" => GoalView::Failed,
        "stairs" => GoalView::Stairs,
        "escaped" => GoalView::Escaped,
        "exited" => GoalView::Exited,
        "looted" => GoalView::Looted,
        "cleared" => GoalView::Cleared,
        "slain" => GoalView::Slain(words.named()?, words.named()?),
        "abandoned" => GoalView::Abandoned,
        _ => return None,
    })
}

/// Stairs named no place, so they are given that of their own floor.
fn landmark(term: &str, place: Option<Place>) -> Option<Landmark> {
    let mut words = Words(term.split(' '));
    Some(match words.0.next()? {
        "arrival" => Landmark::Arrival(words.named()?, words.number()?),
        "stairs" => Landmark::Stairs(Job { place: place?, task: words.named()? }),
        site => Landmark::Site(Site::named(site).ok()?),
    })
}

/// The term for a gauge of format 1, such as `charges` and `3 of 5`, `dash` and `ready`, or `item2` and `decoy`.
fn term(label: &str, words: &str) -> String {
    let numbers: Vec<_> =
        words.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    match (label, &numbers[..]) {
        // "0, +1 in 12"
        ("charges", [_, _, turns]) => format!("refill {turns}"),
        ("item1", _) => format!("item 0 {words}"),
        ("item2", _) => format!("item 1 {words}"),
        ("mind", _) => format!("mind {words}"),
        // "ready"
        (_, []) => format!("{label} 0"),
        _ => format!("{label} {}", numbers.join(" ")),
    }
}

fn upgrade_titled(title: &str) -> Option<Upgrade> {
    Upgrade::ALL.iter().copied().find(|it| it.title() == title)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wording_of_format_1_is_understood() {
        let worded = [
            ("charges", "3 of 8", "charges 3 8"),
            ("charges", "0, +1 in 12", "refill 12"),
            ("horn", "costs 2", "horn 2"),
            ("flips", "0", "flips 0"),
            ("par", "16", "par 16"),
            ("dash", "ready", "dash 0"),
            ("shove", "in 3", "shove 3"),
            ("snared", "1 turn", "snared 1"),
            ("smoke", "5 turns", "smoke 5"),
            ("warden", "in 180", "warden 180"),
            ("item2", "swap", "item 1 swap"),
            ("mind", "cunning", "mind cunning"),
        ];
        for (label, words, expected) in worded {
            assert_eq!(term(label, words), expected);
        }
        let titles = "Stout Heart,Deep Quiver,Long Echo,Deep Breath,Fleet Foot,Leap,Heavy Hand,\
            Piercing Bolt,Barbed Bolt,Soft Step,Keen Nose,Momentum,Spined Coat";
        assert!(titles.split(',').all(|title| upgrade_titled(title).is_some()));
    }
}
