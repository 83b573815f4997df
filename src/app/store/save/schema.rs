//! The save.
//!
//! Every field is written, so that the test of the latest sample fails if one is added without a new
//! number. A field that an older format lacks has a default, or is filled in by `older.rs`.
//!
//! Each live type is taken apart with no `..`, so a new field does not compile until it is saved
//! or is said to follow from the rest.

use serde::{Deserialize, Serialize};

use super::terms::{Arrival, Task, Terms};
use crate::app::store::At;
use crate::app::store::names::{Name, names};
use crate::game::hunt::{Kit, Wardens};
use crate::game::rules::{self, Actor, FlipStage, Knowledge, Mood, Parts};
use crate::game::{Message, State, hunt};
use crate::grid::{Pos, Ray};

pub(super) const FORMAT: u64 = 3;
/// The latest messages are kept. The recording has them all.
pub(crate) const LOG_LENGTH: usize = 2000;

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    pub format: u64,
    /// A string, because many JSON readers round numbers past 2⁵³.
    pub seed: String,
    pub replay: String,
    pub turn: u32,
    pub tick: u64,
    #[serde(rename = "run")]
    pub hunt: Hunt,
    #[serde(rename = "hunt")]
    pub terms: Terms,
    pub player: Player,
    pub terrain: Vec<String>,
    pub known: Vec<String>,
    /// How far the player sees, in the dark or in fog.
    #[serde(default)]
    pub sight: Option<i32>,
    #[serde(default)]
    pub trace: Option<At>,
    /// The id and place of each monster that was asleep when it was last seen.
    #[serde(default)]
    pub sleepers: Vec<(u32, At)>,
    /// By id.
    pub monsters: Vec<Option<Monster>>,
    pub shots: Vec<Shot>,
    /// In the order that they will act, with the ticks until then.
    pub schedule: Vec<(Due, u64)>,
    pub trail: Vec<[At; 3]>,
    pub log: Vec<(u32, Name, String)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Hunt {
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
    #[serde(default)]
    pub keys: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Monster {
    pub kind: Name,
    pub at: At,
    pub stance: Name,
    pub asleep: bool,
    pub bristling: bool,
    #[serde(default)]
    pub lurking: bool,
    #[serde(rename = "charging")]
    pub marked_line: Option<Name>,
    pub flipped_until: Option<u32>,
    pub immune_until: Option<u32>,
    pub heading: f64,
    pub spin: f64,
    pub course: Option<Name>,
    pub held_through: u32,
    #[serde(rename = "loaded_at")]
    pub reload_turn: u32,
    pub has_key: bool,
    #[serde(default)]
    pub has_heart: bool,
    /// With no line.
    #[serde(default, rename = "raising")]
    pub wound_up: bool,
    #[serde(default)]
    pub traits: Vec<Name>,
    #[serde(default)]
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
    pub fn of(state: &State, log: &[Message], replay: &str) -> Self {
        let hunt = state.hunt().expect("only hunts are saved");
        let Parts {
            terrain,
            knowledge,
            player,
            monsters,
            shots,
            schedule,
            turn,
            trail,
            goal,
            finds,
            decoy,
            trace,
            arrivals,
            // A hunt is saved only while it goes on.
            status: _,
        } = state.world.parts();
        // What is lit follows from the rest.
        let Knowledge { terrain: _, sleepers, sight, lit: _ } = knowledge;
        let hunt::Hunt {
            // Practice is never saved.
            terms: hunt::Terms { hunter, rank, practice: _ },
            // The table follows from the hunter and the rank.
            kit: Kit { table: _, upgrades, dry_turns },
            seed,
            depth,
            route,
            place,
            chest,
            catches,
            loot,
            purse,
            offer,
            wardens: Wardens { entrance, due_turn, count },
            // Any that there are follow from the seed, the route and the depth.
            below,
        } = hunt;
        let rules::Player {
            at,
            hearts,
            max_hearts,
            heading,
            course,
            free_turn,
            shove_turn,
            dash_turn,
            veiled_through,
            charges,
            items,
            keys,
        } = *player;
        let due = |(actor, delay)| match actor {
            Actor::Monster(id) => Some((Due::Monster(id.0), delay)),
            Actor::Shot(id) => Some((Due::Shot(id), delay)),
            Actor::Player => None,
        };
        let latest = &log[log.len().saturating_sub(LOG_LENGTH)..];
        Self {
            format: FORMAT,
            seed: seed.to_string(),
            replay: replay.into(),
            turn,
            tick: schedule.now(),
            hunt: Hunt {
                depth: *depth,
                charges: charges.unwrap_or(0),
                dry_turns: *dry_turns,
                upgrades: names(upgrades),
                pack: items.map(|item| item.map(Name::of)),
                catches: *catches,
                loot: *loot,
                offer: offer.iter().copied().map(Name::of_ware).collect(),
                finds: finds.iter().map(|&(at, find)| (at.pair(), Name::of_find(find))).collect(),
                entrance: entrance.pair(),
                warden_turn: *due_turn,
                wardens: *count,
                dash_turn,
                decoy: decoy.map(|(at, last)| (at.pair(), last)),
                veiled_through,
            },
            terms: Terms {
                hunter: Name::of(*hunter),
                rank: *rank,
                route: route.0.map(Name::of),
                place: Name::of(*place),
                is_last_floor: below.is_empty(),
                chest: chest.map(Name::of),
                purse: *purse,
                task: Task::of(goal.task().expect("each floor of a hunt has a task")),
                arrivals: arrivals.iter().map(Arrival::of).collect(),
            },
            player: Player {
                at: at.pair(),
                hearts,
                max_hearts,
                heading,
                course: course.map(Name::of),
                free_turn,
                shove_turn,
                keys,
            },
            terrain: terrain.rows().map(|row| row.iter().map(|it| it.glyph()).collect()).collect(),
            known: knowledge.rows(),
            sight: *sight,
            trace: trace.map(Pos::pair),
            sleepers: sleepers.iter().map(|&(id, at)| (id.0, at.pair())).collect(),
            monsters: monsters.by_id().map(|monster| monster.map(Monster::of)).collect(),
            shots: shots.iter().map(Shot::of).collect(),
            schedule: schedule.entries().filter_map(due).collect(),
            trail: trail.0.iter().map(|places| places.map(Pos::pair)).collect(),
            log: latest.iter().map(|it| (it.turn, Name::of(it.tone), it.text.clone())).collect(),
        }
    }
}

impl Monster {
    fn of(monster: &rules::Monster) -> Self {
        let rules::Monster {
            kind,
            traits,
            at,
            stance,
            mood,
            flip,
            spinner,
            course,
            held_through,
            reload_turn,
            has_key,
            has_heart,
            twin,
            // Only a map gives a monster another mind than its kind's.
            born_mind: _,
            mind: _,
        } = *monster;
        let mut saved = Self {
            kind: Name::of(kind),
            at: at.pair(),
            stance: Name::of(stance),
            asleep: false,
            bristling: false,
            lurking: false,
            marked_line: None,
            flipped_until: None,
            immune_until: None,
            heading: spinner.heading(),
            spin: spinner.speed(),
            course: course.map(Name::of),
            held_through,
            reload_turn,
            has_key,
            has_heart,
            wound_up: false,
            traits: traits.iter().map(Name::of).collect(),
            twin: twin.map(|id| id.0),
        };
        match mood {
            Mood::Awake => {}
            Mood::Asleep => saved.asleep = true,
            Mood::WoundUp(Some(dir)) => saved.marked_line = Some(Name::of(dir)),
            Mood::Bristling => saved.bristling = true,
            Mood::Lurking => saved.lurking = true,
            Mood::WoundUp(None) => saved.wound_up = true,
        }
        match flip {
            FlipStage::Ready => {}
            FlipStage::Running(end) => saved.flipped_until = Some(end),
            FlipStage::Immune(end) => saved.immune_until = Some(end),
        }
        saved
    }
}

impl Shot {
    fn of(shot: &rules::Shot) -> Self {
        let rules::Shot { id, shooter, ray: Ray { from, toward, leans_high }, turns_flown } = *shot;
        Self {
            id,
            shooter: shooter.map(|who| (who.id.0, Name::of(who.kind))),
            from: from.pair(),
            toward: toward.pair(),
            leans_high,
            turns_flown,
        }
    }
}
