//! What the player knows at one moment: all that the screen, the bot and the recorder are told.

use super::run::{FLOORS, Find, Run, Upgrade};
use super::world::Errand;
use super::{Blow, Flip, Game, Knowledge, Mode, Monster, MonsterId, Mood, Status, World};
use crate::bestiary::{Kind, Stance};
use crate::grid::{Dir, Pos};
use crate::map::generate::Family;
use crate::text::count;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub title: String,
    /// What is left to do, or how the game ended.
    pub goal: String,
    pub turn: u32,
    pub status: Status,
    pub knowledge: Knowledge,
    /// The kind of floor, in a run.
    pub family: Option<Family>,
    pub player: PlayerView,
    /// In order of id.
    pub monsters: Vec<MonsterView>,
    pub shots: Vec<ShotView>,
    pub finds: Vec<(Pos, Find)>,
    pub decoy: Option<Pos>,
    /// The tiles that shots and rams will cross next turn.
    pub lanes: Vec<Pos>,
    /// The tiles that the player could end this turn on, and would be hit on.
    pub threats: Vec<Pos>,
    pub gauges: Vec<(Gauge, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayerView {
    pub at: Pos,
    pub heading: Dir,
    pub hearts: u32,
    pub max_hearts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MonsterView {
    pub id: MonsterId,
    pub kind: Kind,
    pub at: Pos,
    pub stance: Stance,
    /// For shooters, and a ram about to charge.
    pub heading: Option<Dir>,
    pub condition: Option<Condition>,
    /// The turns until a timed flip ends; 0 if there is none.
    pub flipped_for: u32,
    pub immune_for: u32,
    pub has_key: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Condition {
    Asleep,
    Held,
    Charging,
    #[strum(serialize = "cornered")]
    #[serde(rename = "cornered")]
    Bristling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShotView {
    pub at: Pos,
    pub is_bolt: bool,
}

/// A line of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Gauge {
    Charges,
    Horn,
    Flips,
    Par,
    Dash,
    Shove,
    Snared,
    Smoke,
    Warden,
    #[strum(serialize = "item1")]
    #[serde(rename = "item1")]
    FirstItem,
    #[strum(serialize = "item2")]
    #[serde(rename = "item2")]
    SecondItem,
    Mind,
    /// One for each upgrade that lasts.
    Gift,
}

impl Scene {
    pub fn monster_at(&self, at: Pos) -> Option<&MonsterView> {
        self.monsters.iter().find(|monster| monster.at == at)
    }

    /// Up to `limit` monsters, nearest first.
    pub fn nearest(&self, limit: usize) -> Vec<&MonsterView> {
        let rank = |it: &&MonsterView| (it.at.steps_to(self.player.at), it.id);
        let mut monsters: Vec<_> = self.monsters.iter().collect();
        if monsters.len() > limit {
            monsters.select_nth_unstable_by_key(limit, rank);
            monsters.truncate(limit);
        }
        monsters.sort_unstable_by_key(rank);
        monsters
    }
}

impl Game {
    pub fn scene(&mut self) -> Scene {
        let threats = self.threats();
        let world = &self.world;
        let (player, known) = (&world.player, &world.knowledge);
        let monsters = || world.monsters.iter().filter(|(_, monster)| world.shows(monster));
        let shots = || world.shots.iter().filter(|shot| world.shows_shot(shot));
        let lines =
            shots().filter(|shot| shot.shooter.is_some()).flat_map(|shot| world.sweep(shot));
        let lanes = lines.chain(monsters().flat_map(|(_, monster)| world.marked_lane(monster)));
        let finds = world.run().into_iter().flat_map(|run| &run.finds);
        let (title, goal) = match &world.mode {
            Mode::Map(errand) => (errand.name.to_string(), errand_goal(world, errand)),
            Mode::Run(run) => {
                (format!("Floor {}/{FLOORS}: {}", run.depth, run.plan().name), run_goal(run))
            }
        };
        let flying = shots().filter(|shot| shot.turns_flown > 0 && known.is_lit(shot.at()));
        Scene {
            title,
            goal: ending(world).unwrap_or(goal),
            turn: world.turn,
            status: world.status,
            knowledge: known.clone(),
            family: world.run().map(|run| run.plan().family),
            player: PlayerView {
                at: player.at,
                heading: Dir::nearest(player.heading),
                hearts: player.hearts,
                max_hearts: player.max_hearts,
            },
            monsters: monsters().map(|(id, monster)| view(world, id, monster)).collect(),
            shots: flying
                .map(|shot| ShotView { at: shot.at(), is_bolt: shot.shooter.is_none() })
                .collect(),
            finds: finds.copied().filter(|&(at, _)| known.at(at).is_some()).collect(),
            decoy: world.run().and_then(|run| run.decoy).map(|(at, _)| at),
            lanes: lanes.filter(|&at| known.at(at).is_some()).collect(),
            threats,
            gauges: gauges(world),
        }
    }
}

fn view(world: &World, id: MonsterId, monster: &Monster) -> MonsterView {
    let aims = monster.kind.species().spin_frames > 0;
    MonsterView {
        id,
        kind: monster.kind,
        at: monster.at,
        stance: monster.stance,
        heading: match monster.mood {
            Mood::Charging(dir) => Some(dir),
            _ => aims.then(|| Dir::nearest(monster.spinner.heading())),
        },
        condition: match monster.mood {
            Mood::Asleep => Some(Condition::Asleep),
            _ if monster.held_through > world.turn => Some(Condition::Held),
            Mood::Charging(_) => Some(Condition::Charging),
            Mood::Bristling => Some(Condition::Bristling),
            Mood::Awake => None,
        },
        flipped_for: if let Flip::Running(end) = monster.flip { world.until(end) } else { 0 },
        immune_for: if let Flip::Immune(end) = monster.flip { world.until(end) } else { 0 },
        has_key: monster.has_key,
    }
}

fn errand_goal(world: &World, errand: &Errand) -> String {
    match (errand.loot_left, errand.has_exit) {
        (0, true) => "Reach the exit >".into(),
        (0, false) if errand.has_prey => {
            format!("Catch {}", count(world.prey().count(), "monster"))
        }
        (0, false) => "Wander at will".into(),
        (loot, true) => format!("Take {loot} $, then exit >"),
        (loot, false) => format!("Take {loot} loot $"),
    }
}

fn run_goal(run: &Run) -> String {
    match run.keys_missing {
        0 => "Reach the stairs >".into(),
        _ if run.finds.iter().any(|&(_, find)| find == Find::Key) => "Pick up the key".into(),
        1 => "Catch the key's ermine".into(),
        keys => format!("Catch {keys} ermines' keys"),
    }
}

fn ending(world: &World) -> Option<String> {
    Some(match (world.status, &world.mode) {
        (Status::Playing, _) => return None,
        (Status::Won, Mode::Run(_)) => "Escaped from the quarry".into(),
        (Status::Won, Mode::Map(errand)) if errand.has_exit => "Reached the exit".into(),
        (Status::Won, Mode::Map(errand)) if errand.has_loot => "Took all the loot".into(),
        (Status::Won, Mode::Map(_)) => "No monster is left".into(),
        (Status::Lost(kind, blow), _) => {
            let verb = match blow {
                Blow::Shot => "Shot",
                Blow::Trample => "Trampled",
                Blow::Strike | Blow::Water => "Brought down",
            };
            format!("{verb} by {}", kind.with_article())
        }
    })
}

fn gauges(world: &World) -> Vec<(Gauge, String)> {
    let wait = |turn| Some(world.until(turn)).filter(|&turns| turns > 0);
    let readiness = |turn| wait(turn).map_or("ready".into(), |turns| format!("in {turns}"));
    let lasting = |turn| wait(turn).map(|turns| count(turns, "turn"));
    let mut gauges = match &world.mode {
        Mode::Map(errand) => vec![
            (Gauge::Flips, errand.flips_left.map(|flips| flips.to_string())),
            (Gauge::Par, errand.par.map(|par| par.to_string())),
            (Gauge::Mind, world.mind_in_use().map(|mind| mind.to_string())),
        ],
        Mode::Run(run) => {
            let item = |slot: usize| run.pack[slot].map(|item| item.to_string());
            let charges = match run.refill_in() {
                Some(turns) => format!("0, +1 in {turns}"),
                None => format!("{} of {}", run.charges, run.max_charges()),
            };
            vec![
                (Gauge::Charges, Some(charges)),
                (Gauge::Horn, Some(format!("costs {}", run.horn_cost()))),
                (Gauge::Dash, Some(readiness(run.dash_at))),
                (Gauge::Smoke, lasting(run.veiled_through)),
                (Gauge::Warden, Some(readiness(run.warden_at))),
                (Gauge::FirstItem, item(0)),
                (Gauge::SecondItem, item(1)),
            ]
        }
    };
    gauges.push((Gauge::Shove, Some(readiness(world.player.shove_at))));
    gauges.push((Gauge::Snared, lasting(world.player.free_at)));
    let gifts =
        world.run().into_iter().flat_map(|run| &run.upgrades).filter(|&&it| it != Upgrade::Mend);
    gauges.extend(gifts.map(|gift| (Gauge::Gift, Some(gift.title().into()))));
    gauges.sort();
    gauges.into_iter().filter_map(|(gauge, value)| Some((gauge, value?))).collect()
}
