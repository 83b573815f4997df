//! A run: floor after floor with one life. It adds to the base rules by reacting to their events.

mod classic;
mod floor;
mod hunt;
mod hunters;
mod kind;
mod kit;
mod ranks;
mod reinforcements;
pub(crate) mod stairs;
mod table;
mod upgrades;
mod wardens;
mod ware;

use std::sync::Arc;

pub(crate) use floor::ComingFloor;
pub(crate) use hunt::PREMISE;
pub(crate) use hunters::Hunter;
pub(crate) use kind::{Hunt, RunKind};
pub(crate) use kit::Kit;
pub(crate) use ranks::{TOP_RANK, rule_of_rank};
#[cfg(test)]
pub(crate) use table::Floors;
pub(crate) use table::{Contents, FloorPlan, Job, Pay, RunTable};
pub(crate) use upgrades::Upgrade;
pub(crate) use wardens::Wardens;
pub(crate) use ware::Ware;

use crate::game::rules::{Event, Player, Reactions, Refusal, Rules, Status, Turn, Who, World};
use crate::grid::Pos;

/// What a run adds to the state of a floor.
#[derive(Clone)]
pub(crate) struct Run {
    pub kind: RunKind,
    pub kit: Kit,
    pub seed: u64,
    /// From 1.
    pub depth: u32,
    /// Which of the stairs led here, from 0.
    pub stairs: usize,
    pub plan: FloorPlan,
    pub catches: u32,
    /// All that has been found, and what is left of it.
    pub loot: u32,
    pub purse: u32,
    /// Not empty while the player stands on the stairs, choosing.
    pub offer: Vec<Ware>,
    pub wardens: Wardens,
    /// The floor that each of the stairs leads to.
    pub below: Arc<[ComingFloor]>,
}

impl Run {
    /// A run in which nothing has happened, on the floor below these stairs. `None` if there is no
    /// such floor.
    pub fn new(kind: RunKind, seed: u64, depth: u32, stairs: usize) -> Option<Self> {
        let kit = Kit::new(kind, Vec::new());
        Some(Self {
            plan: *floor::plans(&kit.table, seed, depth).get(stairs)?,
            below: ComingFloor::all_below(&kit.table, seed, depth),
            kind,
            kit,
            seed,
            depth,
            stairs,
            catches: 0,
            loot: 0,
            purse: 0,
            offer: Vec::new(),
            wardens: Wardens::default(),
        })
    }

    pub fn start(kind: RunKind, seed: u64) -> (Self, World) {
        let mut run = Self::new(kind, seed, 1, 0).expect("every run has a first floor");
        run.below = ComingFloor::all_below(&run.kit.table, seed, 0);
        let table = run.table();
        let player =
            Player { charges: Some(table.charges), ..Player::new(Pos::default(), table.hearts) };
        let world = run.go_down(0, &player, 0);
        (run, world)
    }

    pub fn table(&self) -> &RunTable {
        &self.kit.table
    }

    pub fn rules(&self) -> Rules {
        Rules { mercy: self.wardens.mercy(self.table()), ..self.kit.rules() }
    }

    pub fn is_on_last_floor(&self) -> bool {
        self.below.is_empty()
    }

    pub fn score(&self, world: &World) -> u32 {
        let victory =
            if world.status() == Status::Won { 1000 + 100 * world.player().hearts } else { 0 };
        let points = 200 * (self.depth - 1) + 25 * self.catches + 20 * self.loot + victory;
        // Each rank adds a tenth.
        points + points / 10 * self.kind.hunt().map_or(0, |hunt| hunt.rank)
    }

    /// What this floor pays for its task.
    fn pay(&self) -> Pay {
        self.plan.job().map_or(Pay::Upgrade, |job| job.pay)
    }

    /// The first floor pays in any case, so that every run has a build.
    pub fn always_pays(&self) -> bool {
        self.depth == 1
    }

    /// In loot.
    pub fn price(&self, ware: Ware) -> u32 {
        match (ware, self.table().shop) {
            (Ware::Bandage, Some(shop)) => shop.bandage,
            (Ware::Item(_), Some(shop)) => shop.item,
            (Ware::Upgrade(_), Some(shop)) if self.pay() != Pay::Upgrade => shop.upgrade,
            _ => 0,
        }
    }

    pub fn check_choice(&self, index: usize) -> Result<Ware, Refusal> {
        let ware = *self.offer.get(index).ok_or(Refusal::NotOnOffer)?;
        let price = self.price(ware);
        if price > self.purse { Err(Refusal::TooDear(price)) } else { Ok(ware) }
    }

    /// Takes one of the stairs on `turn`, and returns the floor that they lead to.
    fn go_down(&mut self, stairs: usize, player: &Player, turn: u32) -> World {
        let floors = self.below.clone();
        let coming = &floors[stairs];
        let mut setting = coming.setting().clone();
        let entrance = setting.player.at;
        self.wardens = Wardens { entrance, due_turn: turn + coming.plan.patience, count: 0 };
        self.depth = coming.depth;
        self.stairs = stairs;
        self.plan = coming.plan;
        self.below = coming.below();
        self.offer.clear();
        setting.player = player.arriving_at(entrance);
        setting.player.charges = player.charges.max(Some(self.table().floor_charges));
        setting.turn = turn;
        setting.rules = self.rules();
        for arrival in &mut setting.arrivals {
            arrival.turn += turn;
        }
        World::new(setting)
    }

    /// Opening the last exit rouses the whole floor, so that the run ends in a race.
    fn raise_alarm(&mut self, turn: &mut Turn) {
        self.wardens.due_turn = self.wardens.due_turn.min(turn.world().turn() + 1);
        turn.wake_everything();
        turn.reveal_exits();
        turn.emit(Event::Alarm);
    }
}

impl Reactions for Run {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        self.kit.reward(turn, event);
        let table = &self.kit.table;
        let is_last_floor = self.is_on_last_floor();
        match *event {
            Event::Caught(_) => self.catches += 1,
            Event::Looted => {
                self.loot += 1;
                self.purse += 1;
            }
            Event::HornBlown(1..) => self.wardens.hear_noise(table, turn, table.noise),
            Event::Howled(_) => reinforcements::answer_a_howl(turn),
            Event::Hit(who, _) if who.kind.species().takes_a_toll && table.warden_leaves => {
                send_off(turn, who);
            }
            Event::Robbed(who) => {
                turn.equip(|player, _| {
                    player.charges = Some(0);
                    player.items = [None; 2];
                });
                self.purse = 0;
                send_off(turn, who);
            }
            // The stairs are open now, but they must be run for.
            Event::TaskFailed => self.wardens.hear_noise(table, turn, u32::MAX),
            Event::KeyTaken | Event::TaskDone(_)
                if is_last_floor && turn.world().goal().is_exit_open() =>
            {
                self.raise_alarm(turn);
            }
            Event::TurnEnded => self.wardens.wind(table, turn, is_last_floor),
            _ => {}
        }
        reinforcements::stage_a_comeback(turn, event);
        self.kit.trigger_upgrades(turn, event);
    }
}

fn send_off(turn: &mut Turn, warden: Who) {
    turn.dismiss(warden.id);
    turn.emit(Event::WardenLeft(warden));
}
