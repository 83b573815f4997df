//! What a hunt adds to the save.

use serde::{Deserialize, Serialize};

use super::checks::{At, Checked, MAX_THINGS, counts, ensure, place, tile};
use crate::app::store::Unreadable;
use crate::app::store::names::{Name, restore_traits};
use crate::content::Breed;
use crate::game::rules::{self, Goal};
use crate::game::run::{self, Contents, FloorPlan, Job, RunKind, TOP_RANK};
use crate::grid::Floor;

#[derive(Serialize, Deserialize)]
pub(super) struct Hunt {
    hunter: Name,
    rank: u32,
    /// Which of the stairs led to this floor.
    pub stairs: usize,
    pub purse: u32,
    task: Task,
    /// Turn, place, kind and traits.
    arrivals: Vec<(u32, At, Name, Vec<Name>)>,
}

/// The job is stored, and not drawn again, so that it pays what it promised under any later release.
#[derive(Serialize, Deserialize)]
struct Task {
    kind: Name,
    fierce: bool,
    pay: Name,
    left: u32,
    spare: u32,
    sites: Vec<At>,
    progress: Name,
}

impl Hunt {
    /// `None` for a classic run.
    pub fn of(
        kind: RunKind,
        plan: &FloorPlan,
        goal: &Goal,
        stairs: usize,
        purse: u32,
        arrivals: &[rules::Arrival],
    ) -> Option<Self> {
        let run::Hunt { hunter, rank } = kind.hunt()?;
        let Job { task: _, is_fierce, pay } = plan.job()?;
        let rules::Task { kind, left, spare, sites, progress } = goal.task()?;
        let arrival = |&rules::Arrival { turn, at, breed }: &_| {
            // Only a map gives a monster another stance or mind than its kind's.
            let Breed { kind, traits, stance: _, mind: _ } = breed;
            (turn, at.pair(), Name::of(kind), traits.iter().map(Name::of).collect())
        };
        Some(Self {
            hunter: Name::of(hunter),
            rank,
            stairs,
            purse,
            task: Task {
                kind: Name::of(*kind),
                fierce: is_fierce,
                pay: Name::of(pay),
                left: *left,
                spare: *spare,
                sites: sites.iter().map(|at| at.pair()).collect(),
                progress: Name::of(*progress),
            },
            arrivals: arrivals.iter().map(arrival).collect(),
        })
    }

    pub fn kind(&self) -> Checked<RunKind> {
        if self.rank > TOP_RANK {
            return Err(Unreadable::Newer(format!("it has rank {}", self.rank)));
        }
        Ok(RunKind::Hunt(run::Hunt { hunter: self.hunter.restore()?, rank: self.rank }))
    }

    pub fn plan(&self, drawn: FloorPlan) -> Checked<FloorPlan> {
        let Task { kind, fierce, pay, .. } = &self.task;
        let job = Job { task: kind.restore()?, is_fierce: *fierce, pay: pay.restore()? };
        Ok(FloorPlan { contents: Contents::Job(job), ..drawn })
    }

    pub fn task(&self, floor: &Floor) -> Checked<rules::Task> {
        let Task { kind, left, spare, sites, progress, .. } = &self.task;
        counts(&[*left, *spare, self.purse])?;
        ensure(sites.len() <= MAX_THINGS, "a list is too long")?;
        let sites: Vec<_> = sites.iter().map(|&at| place(floor, at)).collect::<Checked<_>>()?;
        let task = rules::Task::new(kind.restore()?, *left, *spare, &sites);
        Ok(rules::Task { progress: progress.restore()?, ..task })
    }

    pub fn arrivals(&self, floor: &Floor) -> Checked<Vec<rules::Arrival>> {
        ensure(self.arrivals.len() <= MAX_THINGS, "a list is too long")?;
        let arrival = |(turn, at, kind, traits): &(u32, At, Name, Vec<Name>)| {
            let breed = Breed { traits: restore_traits(traits)?, ..Breed::of(kind.restore()?) };
            Ok(rules::Arrival { turn: *turn, at: tile(floor, *at)?, breed })
        };
        self.arrivals.iter().map(arrival).collect()
    }
}
