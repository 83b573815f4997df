//! The save. A field is never changed or removed, and a new one has a default.
//!
//! A classic run is written as format 1. Format 2 adds the [`Hunt`], which a release that knows
//! only format 1 would pass over, and so would go on under the wrong rules.

use serde::{Deserialize, Serialize};

use super::Saved;
use super::hunt::Hunt;
use crate::game::State;
use crate::grid::Pos;
use crate::rules::{self, Actor, Flip, Mood, World};
use crate::run;
use crate::store::names::{Name, names};

pub(super) const FORMAT: u64 = 2;
/// The latest messages are kept. The recording has them all.
pub(crate) const LOG_LENGTH: usize = 2000;

pub(super) type At = [i32; 2];

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    pub format: u64,
    /// A string, because many JSON readers round numbers past 2⁵³.
    pub seed: String,
    pub replay: String,
    pub turn: u32,
    pub tick: u64,
    pub run: Run,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunt: Option<Hunt>,
    pub player: Player,
    pub terrain: Vec<String>,
    pub known: Vec<String>,
    /// By id.
    pub monsters: Vec<Option<Monster>>,
    pub shots: Vec<Shot>,
    /// In the order that they will act, with the ticks until then.
    pub schedule: Vec<(Due, u64)>,
    pub trail: Vec<[At; 3]>,
    pub log: Vec<(u32, Name, String)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Run {
    pub depth: u32,
    pub charges: u32,
    pub dry_turns: u32,
    pub upgrades: Vec<Name>,
    pub pack: [Option<Name>; 2],
    pub catches: u32,
    pub loot: u32,
    pub offer: Vec<Name>,
    /// A key where there is no name.
    pub finds: Vec<(At, Option<Name>)>,
    pub keys_missing: u32,
    pub entrance: At,
    #[serde(rename = "warden_at")]
    pub warden_turn: u32,
    pub wardens: u32,
    #[serde(rename = "dash_at")]
    pub dash_turn: u32,
    pub decoy: Option<(At, u32)>,
    pub veiled_through: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Player {
    pub at: At,
    pub hearts: u32,
    pub max_hearts: u32,
    pub heading: f64,
    pub course: Option<Name>,
    #[serde(rename = "free_at")]
    pub free_turn: u32,
    #[serde(rename = "shove_at")]
    pub shove_turn: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Monster {
    pub kind: Name,
    pub at: At,
    pub stance: Name,
    pub asleep: bool,
    pub bristling: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lurking: bool,
    pub charging: Option<Name>,
    pub flipped_until: Option<u32>,
    pub immune_until: Option<u32>,
    pub heading: f64,
    pub spin: f64,
    pub course: Option<Name>,
    pub held_through: u32,
    #[serde(rename = "loaded_at")]
    pub reload_turn: u32,
    pub has_key: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub raising: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Shot {
    pub id: u32,
    pub shooter: Option<(u32, Name)>,
    pub from: At,
    pub toward: At,
    pub leans_high: bool,
    pub turns_flown: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Due {
    Monster(u32),
    Shot(u32),
}

impl Save {
    pub fn of(Saved { state: State { world, run, .. }, log, replay }: &Saved) -> Self {
        let run = run.as_ref().expect("only runs are saved");
        let due = |(actor, delay)| match actor {
            Actor::Monster(id) => Some((Due::Monster(id.0), delay)),
            Actor::Shot(id) => Some((Due::Shot(id), delay)),
            Actor::Player => None,
        };
        let latest = &log[log.len().saturating_sub(LOG_LENGTH)..];
        let hunt = Hunt::of(run, world);
        Self {
            format: if hunt.is_some() { FORMAT } else { 1 },
            hunt,
            seed: run.seed.to_string(),
            replay: replay.clone(),
            turn: world.turn,
            tick: world.schedule.now(),
            run: Run::of(run, world),
            player: Player::of(&world.player),
            terrain: world
                .terrain
                .rows()
                .map(|row| row.iter().map(|it| it.glyph()).collect())
                .collect(),
            known: world.knowledge.rows(),
            monsters: world.monsters.by_id().map(|monster| monster.map(Monster::of)).collect(),
            shots: world.shots.iter().map(Shot::of).collect(),
            schedule: world.schedule.entries().filter_map(due).collect(),
            trail: world.trail.0.iter().map(|places| places.map(Pos::pair)).collect(),
            log: latest.iter().map(|it| (it.turn, Name::of(it.tone), it.text.clone())).collect(),
        }
    }
}

impl Run {
    fn of(run: &run::Run, world: &World) -> Self {
        let player = &world.player;
        Self {
            depth: run.depth,
            charges: player.charges.unwrap_or(0),
            dry_turns: run.dry_turns,
            upgrades: names(&run.upgrades),
            pack: player.items.map(|item| item.map(Name::of)),
            catches: run.catches,
            loot: run.loot,
            offer: run.offer.iter().copied().map(Name::of_ware).collect(),
            finds: world.finds.iter().map(|&(at, find)| (at.pair(), Name::of_find(find))).collect(),
            keys_missing: world.goal.keys_missing(),
            entrance: run.entrance.pair(),
            warden_turn: run.warden_turn,
            wardens: run.wardens,
            dash_turn: player.dash_turn,
            decoy: world.decoy.map(|(at, last)| (at.pair(), last)),
            veiled_through: player.veiled_through,
        }
    }
}

impl Player {
    fn of(player: &rules::Player) -> Self {
        let rules::Player {
            at, hearts, max_hearts, heading, course, free_turn, shove_turn, ..
        } = *player;
        Self {
            at: at.pair(),
            hearts,
            max_hearts,
            heading,
            course: course.map(Name::of),
            free_turn,
            shove_turn,
        }
    }
}

impl Monster {
    fn of(monster: &rules::Monster) -> Self {
        Self {
            kind: Name::of(monster.kind),
            at: monster.at.pair(),
            stance: Name::of(monster.stance),
            asleep: monster.mood == Mood::Asleep,
            bristling: monster.mood == Mood::Bristling,
            lurking: monster.mood == Mood::Lurking,
            charging: if let Mood::Charging(dir) = monster.mood {
                Some(Name::of(dir))
            } else {
                None
            },
            flipped_until: if let Flip::Running(end) = monster.flip { Some(end) } else { None },
            immune_until: if let Flip::Immune(end) = monster.flip { Some(end) } else { None },
            heading: monster.spinner.heading(),
            spin: monster.spinner.speed(),
            course: monster.course.map(Name::of),
            held_through: monster.held_through,
            reload_turn: monster.reload_turn,
            has_key: monster.has_key,
            raising: monster.mood == Mood::Raising,
            traits: monster.traits.iter().map(Name::of).collect(),
            twin: monster.twin.map(|id| id.0),
        }
    }
}

impl Shot {
    fn of(shot: &rules::Shot) -> Self {
        Self {
            id: shot.id,
            shooter: shot.shooter.map(|who| (who.id.0, Name::of(who.kind))),
            from: shot.ray.from.pair(),
            toward: shot.ray.toward.pair(),
            leans_high: shot.ray.leans_high,
            turns_flown: shot.turns_flown,
        }
    }
}
