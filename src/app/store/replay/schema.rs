//! The recording: a header line, then a line for each command with what it changed.
//!
//! Format 1 held the goal and the gauges in words, and format 2 holds [terms](super::terms). A run
//! that was saved under format 1 goes on in the same file, so any frame may be of either.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::deeds::{Setup, in_words};
use super::terms;
use crate::app::store::names::Name;
use crate::app::store::{Unreadable, parse_versioned};
use crate::content::Traits;
use crate::game::{Deed, Loss, Mark, Message, MonsterView, Scene, Status};
use crate::grid::{Dir, Pos};
use crate::text::excerpt;

const FORMAT: u64 = 2;
/// Of a horde, the nearest are recorded.
const MOST_MONSTERS: usize = 300;

const MINUTE: &str = "%Y-%m-%d %H:%M";

pub(super) type At = [i32; 2];

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    format: u64,
    title: String,
    seed: String,
    /// In UTC.
    started: String,
}

impl Header {
    pub fn new(title: &str, seed: u64) -> Self {
        let started = jiff::Timestamp::now().strftime(MINUTE).to_string();
        Self { format: FORMAT, title: title.into(), seed: seed.to_string(), started }
    }

    pub fn parse(line: &[u8]) -> Result<Self, Unreadable> {
        parse_versioned(line, FORMAT)
    }

    pub fn caption(&self) -> String {
        let instant =
            DateTime::strptime(MINUTE, &self.started).and_then(|it| TimeZone::UTC.to_timestamp(it));
        let local = instant.map(|it| it.to_zoned(TimeZone::system()).strftime(MINUTE).to_string());
        excerpt(&format!("{}  {}", local.as_ref().unwrap_or(&self.started), self.title), 100)
    }
}

/// Id, kind, place, stance, heading, condition, turns flipped, turns immune, and whether it has a key.
pub(super) type Monster = (u32, Name, At, Name, Option<Name>, Option<Name>, u32, u32, bool);

/// A marked tile, and the id, kind, place and blow of each hit on it.
pub(super) type Cost = (At, Vec<(u32, Name, At, Name)>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outcome {
    Playing,
    Won,
    Lost(Name, Name),
    Failed,
}

/// Declares a frame, in which every field is left out unless it has changed.
macro_rules! frame {
    ($($(#[$doc:meta])* $field:ident: $type:ty,)+) => {
        #[derive(Default, Serialize, Deserialize)]
        pub(super) struct Frame {
            $($(#[$doc])* #[serde(default, skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)+
        }

        impl Frame {
            fn drop_unchanged(&mut self, before: &Self) {
                $(self.$field.take_if(|now| before.$field.as_ref() == Some(now));)+
            }
        }
    };
}

frame! {
    /// In the first frame of a game on a map.
    setup: Setup,
    command: String,
    turn: u32,
    title: String,
    /// In words, in format 1.
    goal: String,
    aim: String,
    status: Outcome,
    /// All the known terrain. A frame that has it has everything, and needs no frame before it.
    rows: Vec<String>,
    family: Name,
    /// The fog's radius.
    sight: i32,
    changes: Vec<(At, char)>,
    /// The tiles in sight, as runs down a column: x, y and length.
    lit: Vec<[i32; 3]>,
    /// Place, heading, hearts and most hearts.
    player: (At, Name, u32, u32),
    monsters: Vec<Monster>,
    /// Place, and whether it is a bolt.
    shots: Vec<(At, bool)>,
    /// A key where there is no name.
    finds: Vec<(At, Option<Name>)>,
    landmarks: Vec<(At, String)>,
    decoys: Vec<At>,
    lanes: Vec<At>,
    /// The marks without their hits, in format 1.
    threats: Vec<At>,
    costs: Vec<Cost>,
    shove_costs: Vec<Cost>,
    /// The mind of each of the `monsters`.
    minds: Vec<Option<Name>>,
    /// The ids of those that have any, and their traits.
    traits: Vec<(u32, Vec<Name>)>,
    /// The ids of those that the horn would flip.
    in_earshot: Vec<u32>,
    /// The ids of those that move twice in the coming turn.
    hurrying: Vec<u32>,
    /// In words, in format 1.
    gauges: Vec<(String, String)>,
    /// By title, in format 1.
    gifts: Vec<String>,
    readings: Vec<String>,
    /// Apart from the other readings, since those change every turn.
    upgrades: Vec<String>,
    said: Vec<(Name, String)>,
}

impl Frame {
    pub fn between(
        before: Option<&Scene>,
        now: &Scene,
        deed: Option<Deed>,
        said: &[Message],
    ) -> Self {
        let mut frame = Self::of(now);
        let known = &now.knowledge.terrain;
        let size =
            |scene: &Scene| (scene.knowledge.terrain.width(), scene.knowledge.terrain.height());
        match before.filter(|it| it.floor == now.floor && size(it) == size(now)) {
            Some(before) => {
                frame.drop_unchanged(&Self::of(before));
                if !std::sync::Arc::ptr_eq(&before.knowledge.terrain, known) {
                    let changed =
                        known.positions().filter(|&at| known[at] != before.knowledge.terrain[at]);
                    frame.changes = Some(
                        changed
                            .map(|at| (at.pair(), known[at].map_or('?', |it| it.glyph())))
                            .collect(),
                    );
                }
            }
            None => frame.rows = Some(now.knowledge.rows()),
        }
        frame.command = deed.map(in_words);
        frame.said = (!said.is_empty())
            .then(|| said.iter().map(|it| (Name::of(it.tone), it.text.clone())).collect());
        frame
    }

    /// Puts in all that can wait for a table, whether or not it has changed.
    pub fn restate_forecasts(&mut self, scene: &Scene) {
        let Self { costs, shove_costs, minds, readings, .. } = Self::of(scene);
        *self = Self { costs, shove_costs, minds, readings, ..std::mem::take(self) };
    }

    fn of(scene: &Scene) -> Self {
        let pairs = |tiles: &[Pos]| Some(tiles.iter().map(|at| at.pair()).collect());
        let runs = |lit: &[Pos]| {
            lit.chunk_by(|a, b| *a + Dir::S == *b)
                .map(|run| [run[0].x, run[0].y, run.len() as i32])
                .collect()
        };
        let mut monsters = scene.nearest(MOST_MONSTERS);
        monsters.sort_unstable_by_key(|monster| monster.id);
        let player = scene.player;
        Self {
            turn: Some(scene.turn),
            title: Some(scene.title.clone()),
            aim: Some(terms::of_goal(&scene.goal)),
            status: Some(match scene.status {
                Status::Playing => Outcome::Playing,
                Status::Won => Outcome::Won,
                Status::Lost(Loss::TaskFailed) => Outcome::Failed,
                Status::Lost(Loss::Slain(kind, blow)) => {
                    Outcome::Lost(Name::of(kind), Name::of(blow))
                }
            }),
            family: scene.family.map(Name::of),
            sight: scene.knowledge.sight,
            lit: scene.knowledge.lit.as_deref().map(runs),
            player: Some((
                player.at.pair(),
                Name::of(player.heading),
                player.hearts,
                player.max_hearts,
            )),
            monsters: Some(monsters.iter().copied().map(monster).collect()),
            minds: Some(monsters.iter().map(|it| it.mind.map(Name::of)).collect()),
            traits: Some(
                monsters
                    .iter()
                    .filter(|it| it.traits != Traits::NONE)
                    .map(|it| (it.id.0, it.traits.iter().map(Name::of).collect()))
                    .collect(),
            ),
            landmarks: Some(
                scene
                    .landmarks
                    .iter()
                    .map(|&(at, it)| (at.pair(), terms::of_landmark(it)))
                    .collect(),
            ),
            in_earshot: Some(
                monsters.iter().filter(|it| it.hears_horn).map(|it| it.id.0).collect(),
            ),
            hurrying: Some(monsters.iter().filter(|it| it.moves_twice).map(|it| it.id.0).collect()),
            shots: Some(scene.shots.iter().map(|shot| (shot.at.pair(), shot.is_bolt)).collect()),
            finds: Some(
                scene.finds.iter().map(|&(at, find)| (at.pair(), Name::of_find(find))).collect(),
            ),
            decoys: pairs(scene.decoy.as_slice()),
            lanes: pairs(&scene.lanes),
            costs: Some(scene.marks.iter().map(cost).collect()),
            shove_costs: Some(scene.costly_shoves.iter().map(cost).collect()),
            readings: Some(terms::of_readings(scene)),
            upgrades: Some(scene.gear.upgrades.iter().copied().map(terms::of_upgrade).collect()),
            ..Self::default()
        }
    }
}

fn monster(it: &MonsterView) -> Monster {
    (
        it.id.0,
        Name::of(it.kind),
        it.at.pair(),
        Name::of(it.stance),
        it.heading.map(Name::of),
        it.condition.map(Name::of),
        it.flipped_for,
        it.immune_for,
        it.has_key,
    )
}

fn cost(mark: &Mark) -> Cost {
    let hits = mark
        .hits
        .iter()
        .map(|hit| (hit.by.id.0, Name::of(hit.by.kind), hit.by.at.pair(), Name::of(hit.blow)));
    (mark.at.pair(), hits.collect())
}
