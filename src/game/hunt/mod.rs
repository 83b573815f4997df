//! A hunt: floor after floor with one life. It adds to the base rules by reacting to their events.

mod chamber;
mod floor;
mod hunters;
mod kit;
mod lift;
mod planks;
mod ranks;
mod reinforcements;
mod route;
pub(crate) mod stairs;
mod table;
mod terms;
mod upgrades;
mod wardens;
mod ware;

use std::sync::Arc;

use rand::seq::IndexedRandom;

pub(crate) use floor::ComingFloor;
pub(crate) use hunters::Hunter;
pub(crate) use kit::Kit;
pub(crate) use ranks::{TOP_RANK, rule_of_rank};
use route::{FLOORS_IN_AN_ACT, act_of, stage_of};
pub(crate) use route::{Job, Route};
pub(crate) use table::{FLOORS, HuntTable};
pub(crate) use terms::{PREMISE, Terms};
pub(crate) use upgrades::{Source, Upgrade};
pub(crate) use wardens::Wardens;
pub(crate) use ware::Ware;

use crate::chance::{Stream, dice};
use crate::content::{Breed, Place};
use crate::game::rules::{
    Arrival, Event, Knack, Player, Reactions, Refusal, Rules, Status, Turn, World,
};
use crate::grid::Pos;

/// What a hunt adds to the state of a floor.
#[derive(Clone)]
pub(crate) struct Hunt {
    pub terms: Terms,
    pub kit: Kit,
    pub seed: u64,
    /// From 1.
    pub depth: u32,
    pub route: Route,
    /// The route's place at this depth, unless the floor was saved by a release that had no places.
    pub place: Place,
    /// What is in this floor's chest, until it is taken.
    pub chest: Option<Upgrade>,
    pub catches: u32,
    /// All that has been found, and what is left of it.
    pub loot: u32,
    pub purse: u32,
    /// Not empty while the player stands on the stairs, choosing.
    pub offer: Vec<Ware>,
    pub wardens: Wardens,
    /// The floor that each of the stairs leads to. With none, they win the hunt.
    pub below: Arc<[ComingFloor]>,
}

impl Hunt {
    /// A hunt in which nothing has happened, at a depth from 1 to [`FLOORS`].
    pub fn new(terms: Terms, seed: u64, route: Route, depth: u32) -> Self {
        let kit = Kit::new(terms, Vec::new());
        Self {
            below: ComingFloor::all_below(&kit.table, seed, route, depth),
            terms,
            kit,
            seed,
            depth,
            route,
            place: route.place_at(depth),
            chest: None,
            catches: 0,
            loot: 0,
            purse: 0,
            offer: Vec::new(),
            wardens: Wardens::default(),
        }
    }

    pub fn start(terms: Terms, seed: u64) -> (Self, World) {
        let route = Route::drawn(seed);
        let route = terms.practice.map_or(route, |place| route.through(place));
        let depth = 1 + terms.practice.map_or(0, |place| place.act() as u32 * FLOORS_IN_AN_ACT);
        let mut hunt = Self::new(terms, seed, route, depth);
        let table = hunt.table();
        let mut player =
            Player { charges: Some(table.charges), ..Player::new(Pos::default(), table.hearts) };
        hunt.outfit_for_practice(&mut player);
        let world = hunt.go_down(&hunt.first_floor(), &player, 0);
        (hunt, world)
    }

    /// The floor that a hunt is about to start on.
    pub fn first_floor(&self) -> ComingFloor {
        ComingFloor::new(&self.kit.table, self.seed, self.route, self.depth)
    }

    /// An upgrade for each floor that is skipped, and a relic and a heart for each act.
    fn outfit_for_practice(&mut self, player: &mut Player) {
        let dice = &mut dice(self.seed, Stream::Upgrades, 0);
        for depth in 1..self.depth {
            let ends_an_act = stage_of(depth + 1) == 0;
            for source in [Source::Stairs].into_iter().chain(ends_an_act.then_some(Source::Relic)) {
                if let Some(&upgrade) = self.kit.lacking(source).choose(dice) {
                    self.kit.upgrades.push(upgrade);
                    (upgrade.row().grant)(player, &self.kit.rules());
                }
            }
            if ends_an_act {
                player.grow_a_heart();
            }
        }
    }

    pub fn table(&self) -> &HuntTable {
        &self.kit.table
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.kit.rules();
        // Deeper beasts get their nerve back sooner.
        let hardening = act_of(self.depth).min(Place::ACTS.len() - 1) as u32;
        rules.flip_turns = rules.flip_turns.map(|turns| turns - hardening);
        // The last fight cannot be skipped.
        rules.knacks.add_if(
            !self.is_on_last_floor() || self.terms.practice.is_some_and(|it| it != Place::Lift),
            Knack::MayGiveUp,
        );
        rules
    }

    pub fn is_on_last_floor(&self) -> bool {
        self.below.is_empty()
    }

    pub fn score(&self, world: &World) -> u32 {
        let victory =
            if world.status() == Status::Won { 1000 + 100 * world.player().hearts } else { 0 };
        let points = 200 * (self.depth - 1) + 25 * self.catches + 20 * self.loot + victory;
        // Each rank adds a tenth.
        points + points / 10 * self.terms.rank
    }

    /// In loot.
    pub fn price(&self, ware: Ware) -> u32 {
        match ware {
            Ware::Bandage => self.table().bandage_price,
            Ware::Item(_) => self.table().item_price,
            Ware::Upgrade(_) | Ware::Leave => 0,
        }
    }

    pub fn check_choice(&self, index: usize) -> Result<Ware, Refusal> {
        let ware = *self.offer.get(index).ok_or(Refusal::NotOnOffer)?;
        let price = self.price(ware);
        if price > self.purse { Err(Refusal::TooDear(price)) } else { Ok(ware) }
    }

    /// Enters a floor on `turn`.
    fn go_down(&mut self, coming: &ComingFloor, player: &Player, turn: u32) -> World {
        let mut setting = coming.drawn().setting.clone();
        let entrance = setting.player.at;
        self.depth = coming.depth;
        self.route = coming.route;
        self.place = coming.job.place;
        self.chest = chamber::contents(&self.kit, self.seed, self.depth);
        self.wardens = Wardens { entrance, due_turn: turn + self.patience(coming.job), count: 0 };
        let ends_a_practice = self.terms.practice.is_some() && stage_of(self.depth + 1) == 0;
        self.below = if ends_a_practice { Arc::new([]) } else { coming.below() };
        self.offer.clear();
        setting.player = player.arriving_at(entrance);
        setting.player.charges = player.charges.max(Some(self.table().floor_charges));
        setting.turn = turn;
        setting.rules = self.rules();
        for arrival in &mut setting.arrivals {
            arrival.turn += turn;
        }
        self.kit.bring_companions(&mut setting);
        World::new(setting)
    }

    /// The turns until the first warden.
    fn patience(&self, job: Job) -> u32 {
        let table = self.table();
        let grace = match job.place {
            Place::Lift => table.rival_lives * lift::PATIENCE_FOR_A_LIFE,
            _ => 0,
        };
        let debt: u32 = self.kit.all_upgrades().map(|it| it.row().hastens_warden).sum();
        let usual = table.patience[self.depth as usize - 1];
        (usual + job.task.row().grace + grace).saturating_sub(debt)
    }

    /// A place that starts with fewer monsters has less room for them too.
    fn crowd(&self) -> usize {
        let share = self.place.row().menace_share.min(100) as usize;
        self.table().crowd[self.depth as usize - 1] * share / 100
    }

    fn open_the_chest(&mut self, turn: &mut Turn) {
        let Some(upgrade) = self.chest.take() else { return };
        self.kit.upgrades.push(upgrade);
        turn.set_rules(self.rules());
        turn.equip(upgrade.row().grant);
        if let Some(kind) = upgrade.row().companion {
            let arrival = Arrival {
                turn: turn.world().turn(),
                at: turn.world().player().at,
                breed: Breed::of(kind),
            };
            turn.arrivals().push(arrival);
        }
        turn.emit(Event::Acquired { title: upgrade.title(), effect: upgrade.effect() });
    }

    fn keep_count(&mut self, event: &Event) {
        match *event {
            Event::Caught(_) => self.catches += 1,
            Event::Looted => self.earn(1),
            Event::Bounty { loot, .. } => self.earn(loot),
            _ => {}
        }
    }

    fn earn(&mut self, loot: u32) {
        self.loot += loot;
        self.purse += loot;
    }
}

/// The order of these answers is part of the rules.
impl Reactions for Hunt {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        if *event == Event::ChestOpened {
            self.open_the_chest(turn);
        }
        self.kit.reward(turn, event);
        self.keep_count(event);
        match event {
            Event::Howled(_) => reinforcements::answer_a_howl(turn),
            Event::GaveUp => {
                // If it cost no heart, the safest hunt would be to run from stairs to stairs.
                turn.equip(|player, _| player.hearts = (player.hearts - 1).max(1));
                planks::keep_the_way_open(turn);
            }
            Event::TurnEnded => {
                planks::keep_the_way_open(turn);
                reinforcements::cap_the_crowd(turn, self.crowd());
                reinforcements::outflank(turn);
            }
            _ => {}
        }
        self.wardens.react(&self.kit.table, turn, event);
        if self.place == Place::Lift {
            lift::react(&self.kit.table, self.route, turn, event);
        }
        reinforcements::stage_a_comeback(turn, event);
        reinforcements::call_a_wave(turn, event);
        self.kit.trigger_upgrades(turn, event);
    }
}
