//! What the player knows at one moment: all that the screen, the bot and the recorder are told.

use super::{Gear, Kills, Mark};
use crate::content::{Blow, Find, Kind, Place, Site, Stance, TaskKind, Traits};
use crate::game::hunt::{Job, Source, Terms, Upgrade, Ware};
use crate::game::rules::{Knowledge, MonsterId, Status};
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    /// The name of the map or the floor.
    pub title: String,
    pub mode: ModeView,
    /// Two scenes of one game are of the same ground if they agree in this.
    pub floor: u32,
    pub goal: GoalView,
    pub turn: u32,
    pub status: Status,
    pub knowledge: Knowledge,
    /// In a hunt.
    pub place: Option<Place>,
    pub player: PlayerView,
    /// In order of id.
    pub monsters: Vec<MonsterView>,
    pub shots: Vec<ShotView>,
    pub finds: Vec<(Pos, Find)>,
    pub landmarks: Vec<(Pos, Landmark)>,
    pub decoy: Option<Pos>,
    /// The tiles that shots, wind-ups and rising water will strike next turn.
    pub lanes: Vec<Pos>,
    /// The tiles that the player would be hit on: by waiting on its own, or by a step or a dash.
    pub marks: Vec<Mark>,
    /// The monsters that the player would be hit for shoving.
    pub costly_shoves: Vec<Mark>,
    /// The moves that would get monsters killed.
    pub kills: Vec<Kills>,
    /// The tiles that the machines beside the player would sweep, if they were pushed.
    pub machine_lines: Vec<Pos>,
    /// Set while the marks wait for a table. There are none until it is solved.
    pub is_unmarked: bool,
    pub gear: Gear,
    pub par: Option<u32>,
    /// The turns until the next warden.
    pub warden_in: Option<u32>,
    /// `None` unless the mind of every walker in sight can be told.
    pub minds: Option<MindsInUse>,
    pub hunt: Option<HuntView>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ModeView {
    Map,
    Hunt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MindsInUse {
    All(Mind),
    Mixed,
}

/// What is left to do, or how the game ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GoalView {
    Wander,
    Catch {
        monsters: u32,
    },
    Loot {
        left: u32,
        has_exit: bool,
    },
    Exit,
    Task {
        kind: TaskKind,
        left: u32,
        /// How much of the quarry may yet be lost.
        spare: u32,
    },
    /// The task has failed or been given up, and the stairs are open.
    Forfeit,
    /// A map's task has failed, which ends the game.
    Failed,
    Stairs,
    Escaped,
    Exited,
    Looted,
    Cleared,
    Slain(Kind, Blow),
    Abandoned,
    /// From a recording, which keeps the words that were shown.
    Recorded(String),
}

/// What a tile is for, besides its terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Landmark {
    Site(Site),
    /// A monster comes in here, or as near as it can, in this many turns.
    Arrival(Kind, u32),
    /// With what they lead to.
    Stairs(Job),
    /// In the dark, where the monsters think that the player is.
    Trace,
    /// The door of a chamber, and what it gives away.
    Chamber(Source),
    /// Once its chamber is open.
    Chest(Upgrade),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HuntView {
    pub terms: Terms,
    pub seed: u64,
    pub depth: u32,
    /// Those that the hunt has come to, in order.
    pub places: Vec<Place>,
    pub score: u32,
    pub catches: u32,
    pub loot: u32,
    pub keys_missing: u32,
    pub upgrades: Vec<Upgrade>,
    /// Not empty while the player stands on the stairs, choosing. Each has its price.
    pub offer: Vec<(Ware, u32)>,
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
    pub traits: Traits,
    pub at: Pos,
    pub stance: Stance,
    /// For shooters, a monster that has marked a line, and an evader's shell.
    pub heading: Option<Dir>,
    pub condition: Option<Condition>,
    /// The turns until a timed flip ends; 0 if there is none.
    pub flipped_for: u32,
    pub immune_for: u32,
    pub has_key: bool,
    pub has_heart: bool,
    /// The mind that it really moves by, if it walks and the player could tell.
    pub mind: Option<Mind>,
    /// Whether a horn of limited reach would flip it now.
    pub hears_horn: bool,
    /// Whether it is fast, and has two moves in the coming turn.
    pub moves_twice: bool,
}

impl MonsterView {
    pub fn is_coming(&self) -> bool {
        self.stance == Stance::Chase
            && self.condition != Some(Condition::Asleep)
            && !self.kind.species().is_tame
    }

    /// Whether a bolt would flip it now.
    pub fn can_flip(&self) -> bool {
        self.kind.species().can_flip && self.flipped_for == 0 && self.immune_for == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Condition {
    Asleep,
    Held,
    /// Wound up, along its heading.
    #[strum(serialize = "charging")]
    #[serde(rename = "charging")]
    LinedUp,
    Cornered,
    /// A chaser that held its place.
    Lurking,
    /// Wound up, with no line.
    #[strum(serialize = "raising")]
    #[serde(rename = "raising")]
    WoundUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShotView {
    pub at: Pos,
    pub is_bolt: bool,
}

impl Scene {
    pub fn monster_at(&self, at: Pos) -> Option<&MonsterView> {
        self.monsters.iter().find(|monster| monster.at == at)
    }

    pub fn monster(&self, id: MonsterId) -> Option<&MonsterView> {
        let index = self.monsters.binary_search_by_key(&id, |monster| monster.id);
        index.ok().map(|index| &self.monsters[index])
    }

    /// The stairs that show what they lead to, in reading order.
    pub fn stairs(&self) -> impl Iterator<Item = (Pos, Job)> {
        self.landmarks.iter().filter_map(|&(at, landmark)| match landmark {
            Landmark::Stairs(job) => Some((at, job)),
            _ => None,
        })
    }

    /// The mark on the move or the shove that is aimed at a tile.
    pub fn cost_at(&self, at: Pos) -> Option<&Mark> {
        self.mark_at(at).or(self.shove_cost(at))
    }

    pub fn is_costly(&self, at: Pos) -> bool {
        self.cost_at(at).is_some()
    }

    pub fn mark_at(&self, at: Pos) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.at == at)
    }

    pub fn shove_cost(&self, at: Pos) -> Option<&Mark> {
        self.costly_shoves.iter().find(|mark| mark.at == at)
    }

    /// Whether a monster would hit a player who waited.
    pub fn would_strike(&self, id: MonsterId) -> bool {
        self.mark_at(self.player.at).is_some_and(|it| it.hits.iter().any(|hit| hit.by.id == id))
    }

    /// Up to `limit` monsters, nearest first.
    pub fn nearest(&self, limit: usize) -> Vec<&MonsterView> {
        self.first_by(limit, |it| (it.at.steps_to(self.player.at), it.id))
    }

    /// The same, but any that makes an entrance comes first, and a sleeper that is not close last.
    pub fn most_pressing(&self, limit: usize) -> Vec<&MonsterView> {
        self.first_by(limit, |it| {
            let steps = it.at.steps_to(self.player.at);
            let is_idle = it.condition == Some(Condition::Asleep) && steps > 2;
            (it.kind.species().entrance.is_none(), is_idle, steps, it.id)
        })
    }

    fn first_by<R: Ord>(
        &self,
        limit: usize,
        rank: impl Fn(&MonsterView) -> R,
    ) -> Vec<&MonsterView> {
        let mut monsters: Vec<_> = self.monsters.iter().collect();
        if monsters.len() > limit {
            monsters.select_nth_unstable_by_key(limit, |it| rank(it));
            monsters.truncate(limit);
        }
        monsters.sort_unstable_by_key(|it| rank(it));
        monsters
    }
}
