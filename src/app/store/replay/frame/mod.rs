//! A line of a recording: a command, and those groups of the scene's facts that it changed.
//!
//! Each live type is taken apart with no `..`, and put together again in the same file, so a
//! new field does not compile until it is recorded there or is said not to be.

pub(super) mod figures;
mod gear;
mod progress;
mod things;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bounds::{Bounds, Column, columns, each};
use super::deeds::Setup;
use super::header::FORMAT;
use crate::app::store::names::{Name, restore_any};
use crate::app::store::{At, Checked, Unreadable, is_default, parse_line, parse_versioned};
use crate::content::Terrain;
use crate::game::{self, GoalView, Knowledge, ModeView, PlayerView, Scene, Status};
use crate::grid::{Dir, Grid, Pos};
use crate::sort;
use crate::text::excerpt;
use figures::{Listed, Marks, Player};
use gear::{Gear, Timers};
use progress::Progress;
use things::Things;

/// Of a horde, the nearest are recorded.
pub(super) const MOST_MONSTERS: usize = 300;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Frame {
    /// In a whole frame, since a later release may go on with a recording that this one began.
    #[serde(skip_serializing_if = "is_default")]
    format: Option<u64>,
    /// In the first frame of a game on a map.
    #[serde(skip_serializing_if = "is_default")]
    pub setup: Option<Setup>,
    #[serde(skip_serializing_if = "is_default")]
    pub command: Option<String>,
    pub scene: Option<Shown>,
    #[serde(skip_serializing_if = "is_default")]
    pub said: Vec<(Name, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Shown {
    /// It needs no frame before it.
    Whole { floor: Floor, rows: Vec<String>, facts: Facts },
    Changed {
        #[serde(default, skip_serializing_if = "is_default")]
        tiles: Vec<(At, char)>,
        facts: Facts,
    },
}

/// What holds for a whole floor.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Floor {
    title: String,
    mode: Mode,
    number: u32,
    place: Option<Name>,
    /// The fog's radius.
    sight: Option<i32>,
    par: Option<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    Map,
    Hunt,
}

/// A group is left out unless it has changed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Facts {
    turn: u32,
    /// It changes with every turn, so it is in no group.
    #[serde(skip_serializing_if = "is_default")]
    warden_in: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    lit: Option<Vec<Column>>,
    #[serde(skip_serializing_if = "is_default")]
    player: Option<Player>,
    #[serde(skip_serializing_if = "is_default")]
    monsters: Option<Vec<Listed>>,
    #[serde(skip_serializing_if = "is_default")]
    marks: Option<Marks>,
    #[serde(skip_serializing_if = "is_default")]
    things: Option<Things>,
    #[serde(skip_serializing_if = "is_default")]
    gear: Option<Gear>,
    #[serde(skip_serializing_if = "is_default")]
    timers: Option<Timers>,
    #[serde(skip_serializing_if = "is_default")]
    progress: Option<Progress>,
}

/// A scene as it is recorded.
pub(super) struct Snapshot {
    floor: Floor,
    terrain: Arc<Grid<Option<Terrain>>>,
    facts: Facts,
}

impl Snapshot {
    pub fn of(scene: &Scene) -> Self {
        let Scene {
            title,
            mode,
            floor,
            goal,
            turn,
            status,
            // Only travel asks where monsters sleep.
            knowledge: Knowledge { terrain, sight, lit, sleepers: _ },
            place,
            player,
            // The nearest are taken below.
            monsters: _,
            shots,
            finds,
            landmarks,
            decoy,
            lanes,
            marks,
            costly_shoves,
            kills,
            machine_lines,
            gear,
            par,
            warden_in,
            minds,
            // Nothing waits for a table in a replay.
            is_unmarked: _,
            // The offer and the score are shown only to the player of the hunt.
            hunt: _,
        } = scene;
        let mut monsters = scene.nearest(MOST_MONSTERS);
        sort::by_key(&mut monsters, |monster| monster.id);
        let (gear, timers) = Gear::of(gear);
        Self {
            floor: Floor {
                title: title.clone(),
                mode: match mode {
                    ModeView::Map => Mode::Map,
                    ModeView::Hunt => Mode::Hunt,
                },
                number: *floor,
                place: place.map(Name::of),
                sight: *sight,
                par: *par,
            },
            terrain: terrain.clone(),
            facts: Facts {
                turn: *turn,
                warden_in: *warden_in,
                lit: lit.as_deref().map(columns),
                player: Some(Player::of(player)),
                monsters: Some(monsters.into_iter().map(Listed::of).collect()),
                marks: Some(Marks::of(marks, costly_shoves, lanes, kills, machine_lines)),
                things: Some(Things::of(shots, finds, landmarks, *decoy)),
                gear: Some(gear),
                timers: Some(timers),
                progress: Some(Progress::of(goal, *status, *minds)),
            },
        }
    }

    /// The next frame then has every group, and still only the tiles that have changed.
    pub fn without_facts(self) -> Self {
        Self { facts: Facts::default(), ..self }
    }

    fn has_the_ground_of(&self, other: &Self) -> bool {
        let size = |it: &Self| (it.terrain.width(), it.terrain.height());
        self.floor == other.floor && size(self) == size(other)
    }

    fn tiles_since(&self, before: &Self) -> Vec<(At, char)> {
        if Arc::ptr_eq(&self.terrain, &before.terrain) {
            return Vec::new();
        }
        let changed = self.terrain.positions().filter(|&at| self.terrain[at] != before.terrain[at]);
        changed.map(|at| (at.pair(), glyph(self.terrain[at]))).collect()
    }
}

fn glyph(known: Option<Terrain>) -> char {
    known.map_or('?', Terrain::glyph)
}

impl Frame {
    pub fn between(before: Option<&Snapshot>, now: &Snapshot) -> Self {
        let (format, shown) = match before.filter(|before| now.has_the_ground_of(before)) {
            Some(before) => {
                let facts = now.facts.since(&before.facts);
                (None, Shown::Changed { tiles: now.tiles_since(before), facts })
            }
            None => {
                let rows = now.terrain.rows().map(|row| row.iter().copied().map(glyph).collect());
                let floor = now.floor.clone();
                (
                    Some(FORMAT),
                    Shown::Whole { floor, rows: rows.collect(), facts: now.facts.clone() },
                )
            }
        };
        Self { format, scene: Some(shown), ..Self::default() }
    }

    pub fn parse(line: &[u8]) -> Checked<Self> {
        match parse_line::<Self>(line) {
            Ok(frame) if frame.format.is_none_or(|format| format == FORMAT) => Ok(frame),
            // This tells a later format from damage.
            _ => parse_versioned(line, FORMAT),
        }
    }
}

impl Shown {
    pub fn after(self, before: Option<Scene>) -> Checked<Scene> {
        match self {
            Self::Whole { floor, rows, facts } => facts.put_in(floor.restore(&rows)?),
            Self::Changed { tiles, facts } => {
                let mut scene = before.ok_or_else(|| Unreadable::damaged("a frame is missing"))?;
                change_tiles(&mut scene, tiles)?;
                facts.put_in(scene)
            }
        }
    }
}

pub(super) fn change_tiles(scene: &mut Scene, tiles: Vec<(At, char)>) -> Checked<()> {
    let bounds = Bounds::of(scene);
    for (at, glyph) in tiles {
        Arc::make_mut(&mut scene.knowledge.terrain)[bounds.place(at)?] = Terrain::of_glyph(glyph);
    }
    Ok(())
}

impl Floor {
    fn restore(self, rows: &[String]) -> Checked<Scene> {
        let Self { title, mode, number, place, sight, par } = self;
        Ok(Scene {
            title: excerpt(&title, 100),
            mode: match mode {
                Mode::Map => ModeView::Map,
                Mode::Hunt => ModeView::Hunt,
            },
            floor: number,
            place: restore_any(&place)?,
            par,
            ..bare_scene(rows, sight)?
        })
    }
}

/// The ground, with nothing on it yet.
pub(super) fn bare_scene(rows: &[String], sight: Option<i32>) -> Checked<Scene> {
    let terrain =
        Knowledge::parse(rows).ok_or_else(|| Unreadable::damaged("the terrain is not a grid"))?;
    Ok(Scene {
        title: String::new(),
        mode: ModeView::Map,
        floor: 0,
        goal: GoalView::Wander,
        turn: 0,
        status: Status::Playing,
        knowledge: Knowledge::of(terrain, sight.map(|radius| radius.clamp(1, 99))),
        place: None,
        player: PlayerView { at: Pos::default(), heading: Dir::E, hearts: 0, max_hearts: 0 },
        monsters: Vec::new(),
        shots: Vec::new(),
        finds: Vec::new(),
        landmarks: Vec::new(),
        decoy: None,
        lanes: Vec::new(),
        marks: Vec::new(),
        costly_shoves: Vec::new(),
        kills: Vec::new(),
        machine_lines: Vec::new(),
        is_unmarked: false,
        gear: game::Gear::default(),
        par: None,
        warden_in: None,
        minds: None,
        hunt: None,
    })
}

impl Facts {
    fn since(&self, before: &Self) -> Self {
        fn changed<T: Clone + PartialEq>(now: &Option<T>, before: &Option<T>) -> Option<T> {
            if now == before { None } else { now.clone() }
        }
        let listed = before.monsters.as_deref().unwrap_or_default();
        Self {
            turn: self.turn,
            warden_in: self.warden_in,
            lit: changed(&self.lit, &before.lit),
            player: changed(&self.player, &before.player),
            monsters: changed(&self.monsters, &before.monsters)
                .map(|now| now.into_iter().map(|it| it.since(listed)).collect()),
            marks: changed(&self.marks, &before.marks),
            things: changed(&self.things, &before.things),
            gear: changed(&self.gear, &before.gear),
            timers: changed(&self.timers, &before.timers),
            progress: changed(&self.progress, &before.progress),
        }
    }

    fn put_in(self, mut scene: Scene) -> Checked<Scene> {
        let Self { turn, warden_in, lit, player, monsters, marks, things, gear, timers, progress } =
            self;
        let bounds = Bounds::of(&scene);
        scene.turn = turn;
        scene.warden_in = warden_in;
        if let Some(lit) = lit {
            scene.knowledge.lit = Some(bounds.lit(&lit)?.into());
        }
        if let Some(player) = player {
            scene.player = player.restore(bounds)?;
        }
        if let Some(monsters) = monsters {
            scene.monsters = each(monsters, |monster| monster.restore(&scene))?;
        }
        if let Some(marks) = marks {
            marks.put_in(&mut scene)?;
        }
        if let Some(things) = things {
            things.put_in(&mut scene)?;
        }
        if let Some(gear) = gear {
            gear.put_in(&mut scene.gear)?;
        }
        if let Some(timers) = timers {
            timers.put_in(&mut scene.gear);
        }
        if let Some(progress) = progress {
            progress.put_in(&mut scene)?;
        }
        Ok(scene)
    }
}
