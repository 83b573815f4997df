//! Format 1 of the recording: a header line, then a line for each command with what it changed.

use serde::{Deserialize, Serialize};

use crate::bestiary::{Kind, Stance};
use crate::game::run::Item;
use crate::game::{Blow, Command, Condition, Gauge, Message, MonsterView, Scene, Status, Tone};
use crate::grid::{Dir, Pos};
use crate::map::generate::Family;
use crate::store::{Unreadable, parse_versioned};
use crate::text::excerpt;

const FORMAT: u64 = 1;
/// Of a horde, the nearest are recorded.
const MOST_MONSTERS: usize = 300;

pub(super) type At = [i32; 2];

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    format: u64,
    title: String,
    seed: String,
    started: String,
}

impl Header {
    pub fn new(title: &str, seed: u64) -> Self {
        let started = jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M").to_string();
        Self { format: FORMAT, title: title.into(), seed: seed.to_string(), started }
    }

    pub fn parse(line: &[u8]) -> Result<Self, Unreadable> {
        parse_versioned(line, FORMAT)
    }

    pub fn caption(&self) -> String {
        excerpt(&format!("{}  {}", self.started, self.title), 100)
    }
}

/// Id, kind, place, stance, heading, condition, turns flipped, turns immune, and whether it has a key.
pub(super) type Monster = (u32, Kind, At, Stance, Option<Dir>, Option<Condition>, u32, u32, bool);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outcome {
    Playing,
    Won,
    Lost(Kind, Blow),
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
    command: String,
    turn: u32,
    title: String,
    goal: String,
    status: Outcome,
    /// All the known terrain. A frame that has it has everything, and needs no frame before it.
    rows: Vec<String>,
    family: Family,
    /// The fog's radius.
    sight: i32,
    changes: Vec<(At, char)>,
    /// The tiles in sight, as runs down a column: x, y and length.
    lit: Vec<[i32; 3]>,
    /// Place, heading, hearts and most hearts.
    player: (At, Dir, u32, u32),
    monsters: Vec<Monster>,
    /// Place, and whether it is a bolt.
    shots: Vec<(At, bool)>,
    /// A key where there is no item.
    finds: Vec<(At, Option<Item>)>,
    decoys: Vec<At>,
    lanes: Vec<At>,
    threats: Vec<At>,
    gauges: Vec<(Gauge, String)>,
/// Apart from the other gauges, since those change every turn.
gifts: Vec<String>,
    said: Vec<(Tone, String)>,
}

impl Frame {
    pub fn between(
        before: Option<&Scene>,
        now: &Scene,
        command: Option<Command>,
        said: &[Message],
    ) -> Self {
        let (mut frame, known) = (Self::of(now), &now.knowledge.terrain);
        let size =
            |scene: &Scene| (scene.knowledge.terrain.width(), scene.knowledge.terrain.height());
        match before.filter(|it| it.title == now.title && size(it) == size(now)) {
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
        frame.command = command.map(in_words);
        frame.said =
            (!said.is_empty()).then(|| said.iter().map(|it| (it.tone, it.text.clone())).collect());
        frame
    }

    fn of(scene: &Scene) -> Self {
        let pairs = |tiles: &[Pos]| Some(tiles.iter().map(|at| at.pair()).collect());
        let runs = |lit: &[Pos]| {
            lit.chunk_by(|a, b| *a + Dir::S == *b)
                .map(|run| [run[0].x, run[0].y, run.len() as i32])
                .collect()
        };
        let mut monsters: Vec<_> = scene.nearest(MOST_MONSTERS).into_iter().map(monster).collect();
        monsters.sort_unstable_by_key(|monster| monster.0);
        let player = scene.player;
        let (gifts, gauges): (Vec<_>, _) =
            scene.gauges.iter().cloned().partition(|it| it.0 == Gauge::Gift);
        Self {
            turn: Some(scene.turn),
            title: Some(scene.title.clone()),
            goal: Some(scene.goal.clone()),
            status: Some(match scene.status {
                Status::Playing => Outcome::Playing,
                Status::Won => Outcome::Won,
                Status::Lost(kind, blow) => Outcome::Lost(kind, blow),
            }),
            family: scene.family,
            sight: scene.knowledge.sight,
            lit: scene.knowledge.lit.as_deref().map(runs),
            player: Some((player.at.pair(), player.heading, player.hearts, player.max_hearts)),
            monsters: Some(monsters),
            shots: Some(scene.shots.iter().map(|shot| (shot.at.pair(), shot.is_bolt)).collect()),
            finds: Some(scene.finds.iter().map(|&(at, find)| (at.pair(), find.item())).collect()),
            decoys: pairs(scene.decoy.as_slice()),
            lanes: pairs(&scene.lanes),
            threats: pairs(&scene.threats),
            gauges: Some(gauges),
            gifts: Some(gifts.into_iter().map(|(_, title)| title).collect()),
            ..Self::default()
        }
    }
}

fn monster(it: &MonsterView) -> Monster {
    (
        it.id.0,
        it.kind,
        it.at.pair(),
        it.stance,
        it.heading,
        it.condition,
        it.flipped_for,
        it.immune_for,
        it.has_key,
    )
}

fn in_words(command: Command) -> String {
    match command {
        Command::Step(dir) => format!("step {dir}"),
        Command::Wait => "wait".into(),
        Command::Toggle => "toggle".into(),
        Command::Fire(at) => format!("fire {} {}", at.x, at.y),
        Command::Dash(dir) => format!("dash {dir}"),
        Command::Use(slot, None) => format!("use {slot}"),
        Command::Use(slot, Some(at)) => format!("use {slot} {} {}", at.x, at.y),
        Command::Take => "take".into(),
        Command::Choose(index) => format!("choose {index}"),
    }
}
