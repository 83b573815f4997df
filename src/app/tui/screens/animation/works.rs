//! A machine at work, tile by tile, so that its victims are seen to die as it reaches them.

use super::sparks::Sparks;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Spark;
use crate::content::{Terrain, Work};
use crate::game::{Event, MonsterId, Scene, Who};
use crate::grid::Pos;

/// A longer course goes by several tiles at a time.
const MOST_STROKES: usize = 10;
/// A longer chain of machines is cut short.
const LONGEST_CHAIN: usize = 5;

/// One frame's change to the scene before the turn.
#[derive(Default)]
pub(super) struct Stroke {
    ground: Vec<(Pos, Terrain)>,
    dead: Vec<MonsterId>,
    pub sparks: Sparks,
}

impl Stroke {
    pub fn apply(&self, scene: &mut Scene) {
        for &(at, terrain) in &self.ground {
            scene.knowledge.learn(at, terrain);
        }
        scene.monsters.retain(|it| !self.dead.contains(&it.id));
    }
}

/// If there are any, `before` is set up for the first: the player and the victims are where the
/// machines found them, and the signs of the move that has been made are gone.
pub(super) fn strokes(events: &[Event], before: &mut Scene, after: &Scene) -> Vec<Stroke> {
    let slain = events
        .iter()
        .filter_map(|it| if let &Event::Slain(who, _) = it { Some(who) } else { None });
    let slain: Vec<_> = slain.collect();
    let works = events.iter().filter_map(|event| match event {
        Event::Worked(
            work @ (Work::Rolled | Work::Toppled | Work::Flooded | Work::Crumbled | Work::CavedIn),
            tiles,
        ) if before.floor == after.floor => Some(course(*work, tiles, &slain, after)),
        _ => None,
    });
    let strokes: Vec<_> = works.take(LONGEST_CHAIN).flatten().collect();
    if !strokes.is_empty() {
        before.player.at = after.player.at;
        before.monsters.retain(|it| it.at != after.player.at);
        for monster in &mut before.monsters {
            monster.at = slain.iter().find(|it| it.id == monster.id).map_or(monster.at, |it| it.at);
        }
        before.marks.clear();
        before.costly_shoves.clear();
        before.kills.clear();
        before.lanes.clear();
        before.machine_lines.clear();
    }
    strokes
}

fn course(work: Work, tiles: &[Pos], slain: &[Who], after: &Scene) -> Vec<Stroke> {
    let stride = tiles.len().div_ceil(MOST_STROKES).max(1);
    let as_it_ends = |&at: &Pos| Some((at, after.knowledge.at(at)?));
    let stroke = |start: usize| {
        let reached = &tiles[..tiles.len().min(start + stride)];
        let (head, behind) = (reached[reached.len() - 1], &reached[..reached.len() - 1]);
        let victims = slain.iter().filter(|who| reached.contains(&who.at));
        let mut stroke =
            Stroke { dead: victims.clone().map(|who| who.id).collect(), ..Stroke::default() };
        if work == Work::Rolled {
            // What ends up on the last tile is seen to pass over the others.
            stroke.ground.extend(behind.iter().filter_map(as_it_ends));
            stroke.ground.extend(tiles.last().and_then(as_it_ends).map(|(_, cart)| (head, cart)));
        } else {
            stroke.ground.extend(reached.iter().filter_map(as_it_ends));
        }
        match work {
            Work::Toppled => stroke.sparks.extend(reached.iter().map(|&at| (at, Spark::Slab))),
            Work::Rolled => {
                stroke.sparks.extend(behind.last().map(|&at| (at, Spark::Dot(Hue::Loot))))
            }
            _ => stroke.sparks.push((head, Spark::Flash)),
        }
        // A cart covers its victim until it has passed.
        let shown = victims.filter(|who| work != Work::Rolled || who.at != head);
        stroke.sparks.extend(shown.map(|who| (who.at, Spark::Death)));
        stroke
    };
    (0..tiles.len()).step_by(stride).map(stroke).collect()
}
