//! One bot's hunts, summed up.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::bots::Bot;
use super::played_hunt::{PlayedHunt, Visit};
use crate::content::{Kind, Place, TaskKind};
use crate::game::hunt::Upgrade;
use crate::game::{Loss, Status};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Report {
    pub bot: Bot,
    #[serde(flatten)]
    pub record: Record,
    pub unfinished: u32,
    /// The medians, if any hunt was won.
    pub turns_to_win: Option<u32>,
    pub upgrades_to_win: Option<usize>,
    pub most_turns: u32,
    pub deaths_by_floor: Vec<u32>,
    pub deaths_by_monster: BTreeMap<Kind, u32>,
    /// The record of the hunts in which each was taken.
    pub upgrades: BTreeMap<Upgrade, Record>,
    /// The record of the hunts that were bound through each, and its floors.
    pub routes: BTreeMap<Place, Record>,
    pub places: BTreeMap<Place, Visits>,
    pub all_floors: Visits,
    /// By depth.
    pub floors: Vec<Visits>,
    pub tasks: BTreeMap<TaskKind, Visits>,
}

/// Totals over some of the floors that were entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Visits {
    pub visits: u32,
    pub turns: u32,
    pub tense_turns: u32,
    pub hearts_lost: u32,
    pub with_warden: u32,
    pub tasks_done: u32,
    pub catches: u32,
    pub kills: u32,
    pub chests: u32,
    pub deaths: u32,
}

impl Visits {
    fn add(&mut self, visit: &Visit) {
        self.visits += 1;
        self.turns += visit.turns;
        self.tense_turns += visit.tense_turns;
        self.hearts_lost += visit.hearts_lost;
        self.catches += visit.catches;
        self.kills += visit.kills;
        self.chests += u32::from(visit.took_the_chest);
        self.deaths += u32::from(visit.is_fatal);
        self.with_warden += u32::from(visit.saw_warden);
        self.tasks_done += u32::from(visit.task.is_some_and(|(_, is_done)| is_done));
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Record {
    pub runs: u32,
    pub wins: u32,
}

impl Record {
    fn add(&mut self, played: &PlayedHunt) {
        self.runs += 1;
        self.wins += u32::from(played.status == Status::Won);
    }

    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.runs.max(1))
    }
}

impl Report {
    pub(super) fn of(bot: Bot, floors: u32, played_hunts: &[PlayedHunt]) -> Self {
        let mut report = Self {
            bot,
            record: Record::default(),
            unfinished: 0,
            turns_to_win: None,
            upgrades_to_win: None,
            routes: BTreeMap::new(),
            places: BTreeMap::new(),
            most_turns: 0,
            deaths_by_floor: vec![0; floors as usize],
            all_floors: Visits::default(),
            floors: vec![Visits::default(); floors as usize],
            tasks: BTreeMap::new(),
            deaths_by_monster: BTreeMap::new(),
            upgrades: BTreeMap::new(),
        };
        let mut victories = Vec::new();
        for played in played_hunts.iter().filter(|played| played.bot == bot) {
            report.record.add(played);
            report.most_turns = report.most_turns.max(played.turns);
            for &upgrade in BTreeSet::from_iter(&played.upgrades) {
                report.upgrades.entry(upgrade).or_default().add(played);
            }
            for place in played.route.0 {
                report.routes.entry(place).or_default().add(played);
            }
            for (visit, at_depth) in played.floors.iter().zip(&mut report.floors) {
                let with_task = visit.task.map(|(task, _)| report.tasks.entry(task).or_default());
                let in_place = visit.place.map(|place| report.places.entry(place).or_default());
                for it in
                    with_task.into_iter().chain(in_place).chain([at_depth, &mut report.all_floors])
                {
                    it.add(visit);
                }
            }
            match played.status {
                Status::Playing => report.unfinished += 1,
                Status::Won => victories.push(played),
                Status::Lost(loss) => {
                    report.deaths_by_floor[played.floors.len() - 1] += 1;
                    if let Loss::Slain(kind, _) = loss {
                        *report.deaths_by_monster.entry(kind).or_default() += 1;
                    }
                }
            }
        }
        Self {
            turns_to_win: median(victories.iter().map(|it| it.turns)),
            upgrades_to_win: median(victories.iter().map(|it| it.upgrades.len())),
            ..report
        }
    }
}

fn median<T: Copy + Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
