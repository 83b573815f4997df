//! The rules that only a run has: the horn, the dash, keys, stairs, and the clocks.

use super::{DASH_LENGTH, EARSHOT, FLOORS, Run, Upgrade, floors};
use crate::bestiary::{Kind, Stance};
use crate::game::schedule::period;
use crate::game::turn::Turn;
use crate::game::{Actor, Event, Flip, Monster, Mood, Refusal, Status, TURN, World};
use crate::grid::{Dir, Pos};
use crate::map::Terrain;

const DASH_COOLDOWN: u32 = 10;
const IMMUNE_TURNS: u32 = 3;
/// The turns from each warden to the next. In the end they come faster than they can be shoved
/// into water.
const WARDEN_INTERVALS: [u32; 5] = [30, 20, 10, 5, 2];
const WARDEN_WARNING: u32 = 15;
/// Wardens come in no nearer to the player than this.
const WARDEN_DISTANCE: i32 = 6;
/// After this many they come in right beside the player, who may be safe behind a monster that is
/// stuck in a passage. So no game goes on for ever.
const DISTANT_WARDENS: u32 = 25;

impl World {
    pub(in crate::game) fn check_dash(&self, run: &Run, dir: Dir) -> Result<(), Refusal> {
        let (over, to) = (self.player.at + dir, self.player.at.ahead(dir, DASH_LENGTH));
        let floor = self.floor();
        let runs = floor.can_step(self.player.at, dir)
            && floor.can_step(over, dir)
            && self.is_vacant(over);
        let clears = |from: Pos| {
            let to = from + dir;
            [to, Pos::new(to.x, from.y), Pos::new(from.x, to.y)]
                .iter()
                .all(|&at| self.terrain_at(at) != Terrain::Wall)
        };
        let leaps = run.has(Upgrade::Leap)
            && clears(self.player.at)
            && clears(over)
            && floor.is_walkable(to);
        let is_taken =
            self.monsters.at(to).is_some_and(|id| self.monsters[id].stance == Stance::Chase);
        if self.turn < run.dash_at {
            Err(Refusal::DashNotReady(self.until(run.dash_at)))
        } else if self.is_held() {
            Err(Refusal::Held)
        } else if is_taken || !(runs || leaps) {
            Err(Refusal::DashBlocked)
        } else {
            Ok(())
        }
    }
}

impl Turn<'_> {
    /// A blast that flips nothing costs nothing.
    pub(in crate::game) fn sound_horn(&mut self) {
        let here = self.world.player.at;
        if self.flip_all(self.world.monsters.select(|monster| monster.at.steps_to(here) <= EARSHOT))
            > 0
        {
            self.world.pay_flips(self.world.run().map_or(0, Run::horn_cost));
        }
    }

    /// The tile in between is passed over, snare and all.
    pub(in crate::game) fn dash(&mut self, dir: Dir) {
        let turn = self.world.turn;
        if let Some(run) = self.world.run_mut() {
            run.dash_at =
                turn + if run.has(Upgrade::Fleet) { DASH_COOLDOWN / 2 } else { DASH_COOLDOWN };
        }
        self.stride(dir, DASH_LENGTH);
    }

    pub(in crate::game) fn reward_catch(&mut self, had_key: bool) {
        let Some(run) = self.world.run_mut() else { return };
        run.catches += 1;
        run.gain_charges(1);
        if run.has(Upgrade::Momentum) {
            run.dash_at = 0;
            self.world.player.shove_at = 0;
        }
        if had_key {
            self.take_key();
        }
    }

    pub(super) fn take_key(&mut self) {
        let turn = self.world.turn;
        let Some(run) = self.world.run_mut() else { return };
        run.keys_missing = run.keys_missing.saturating_sub(1);
        self.events.push(Event::KeyTaken);
        // The last key of all rouses the whole floor, and the run ends in a race.
        if run.depth == FLOORS && run.keys_missing == 0 {
            run.warden_at = run.warden_at.min(turn + 1);
            for id in self.world.monsters.select(|monster| monster.mood == Mood::Asleep) {
                self.wake(id);
            }
            self.world.reveal_stairs();
        }
    }

    pub(in crate::game) fn take_stairs(&mut self) {
        let player = self.world.player.clone();
        match self.world.run_mut() {
            Some(run) if run.depth < FLOORS => run.offer = run.draw_offer(&player),
            _ => self.world.status = Status::Won,
        }
    }

    pub(in crate::game) fn descend(&mut self, upgrade: Upgrade) {
        let Some(mut run) = self.world.run().cloned() else { return };
        let mut player = self.world.player.clone();
        run.grant(upgrade, &mut player);
        run.depth += 1;
        self.events.push(Event::Descended(run.depth, upgrade));
        *self.world = floors::build(run, player, self.world.turn);
    }

    /// Runs at the very end of a turn, so that what the player then sees is what will act.
    pub(in crate::game) fn wind_run_clocks(&mut self) {
        let (turn, is_live) = (self.world.turn, self.is_live());
        let Some(run) = self.world.run_mut().filter(|_| is_live) else { return };
        run.wind_refill();
        run.decoy.take_if(|&mut (_, last)| turn >= last);
        if run.warden_at == turn + WARDEN_WARNING {
            self.events.push(Event::WardenNear);
        } else if run.warden_at <= turn {
            let stage = (run.wardens as usize).min(WARDEN_INTERVALS.len() - 1);
            run.warden_at = turn + WARDEN_INTERVALS[stage];
            run.wardens += 1;
            match (run.wardens <= DISTANT_WARDENS, run.entrance) {
                (true, entrance) => self.admit_warden(entrance, WARDEN_DISTANCE),
                (false, _) => self.admit_warden(self.world.player.at, 1),
            }
        }
        for id in self.world.monsters.select(|monster| monster.flip != Flip::Ready) {
            let who = self.world.monsters.who(id);
            let monster = &mut self.world.monsters[id];
            match monster.flip {
                Flip::Running(end) if turn >= end => {
                    monster.flip = Flip::Immune(turn + IMMUNE_TURNS);
                    monster.stance = monster.stance.flipped();
                    if monster.mood != Mood::Asleep {
                        monster.mood = Mood::Awake;
                    }
                    self.events.push(Event::Reverted(who, monster.stance));
                }
                Flip::Immune(end) if turn >= end => monster.flip = Flip::Ready,
                _ => {}
            }
        }
    }

    /// On the vacant tile nearest to `entrance` that is at least `gap` from the player.
    fn admit_warden(&mut self, entrance: Pos, gap: i32) {
        let (world, floor) = (&*self.world, self.world.floor());
        let suits = |&at: &Pos| world.is_vacant(at) && at.steps_to(world.player.at) >= gap;
        let Some(at) = floor.explore(entrance, &mut floor.no_tiles()).find(suits) else { return };
        let id = self.world.monsters.add(Monster::new(Kind::Warden, at));
        // In step with every other fast monster, which is what its table assumes.
        let (now, period) = (self.world.schedule.now(), period(Kind::Warden.species().pace));
        debug_assert!(now.is_multiple_of(TURN));
        self.world.schedule.add(Actor::Monster(id), now.next_multiple_of(period) - now);
        self.events.push(Event::WardenCame);
    }
}
