//! What tells two positions apart: all that the future depends on, with times counted from now.
//!
//! Each struct is taken apart with no `..`, so a new field cannot be forgotten here. A detail that
//! nothing on the floor can notice is left out, so that more positions count as one.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use xxhash_rust::xxh3::xxh3_128;

use super::feats::{Feat, Feats};
use crate::content::{Breed, Stance};
use crate::game::State;
use crate::game::rules::{
    Actor, Arrival, FlipStage, Goal, MapGoals, Monster, Mood, Parts, Player, Shot, TURN, Task,
    World,
};
use crate::grid::Dir;

/// 128 bits of hash. Among two million, the odds that any two are alike are under 1 in 10^26.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key([u64; 2]);

impl Key {
    pub fn on_turn(self, turn: u32) -> Self {
        Self([self.0[0] ^ u64::from(turn), self.0[1]])
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0[0]);
        hasher.write_u64(self.0[1]);
    }
}

/// It is only ever looked up, so its order cannot matter.
pub(super) type ByKey<T> = HashMap<Key, T, BuildHasherDefault<Unhashed>>;

/// A key is a hash already.
#[derive(Default)]
pub(super) struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a key is written as whole words");
    }

    fn write_u64(&mut self, word: u64) {
        self.0 ^= word;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// What is kept out of the key because more of it is never worse. A position is not searched if
/// it has been reached as soon with as much.
#[derive(Clone, Copy, Debug)]
pub(super) struct Means {
    pub turn: u32,
    pub hearts: u32,
    flips: u32,
    shove_in: u32,
    /// The player's heading, while a bolt is left whose swing it decides.
    aim: Option<f64>,
}

impl Means {
    pub fn of(world: &World) -> Self {
        let player = world.player();
        Self {
            turn: world.turn(),
            hearts: player.hearts,
            flips: player.charges.unwrap_or(u32::MAX),
            shove_in: world.until(player.shove_turn),
            aim: can_ever_fire(world).then_some(player.heading),
        }
    }

    /// Whether these means are as good as `other`, leaving the heading aside.
    pub fn outweigh(&self, other: &Self) -> bool {
        self.turn <= other.turn
            && self.hearts >= other.hearts
            && self.flips >= other.flips
            && self.shove_in <= other.shove_in
    }

    /// As [`outweigh`](Self::outweigh), with the same heading too if that still matters.
    pub fn cover(&self, other: &Self) -> bool {
        self.outweigh(other) && (other.aim.is_none() || self.aim == other.aim)
    }
}

fn can_ever_fire(world: &World) -> bool {
    world.rules().has_bolt()
        && (world.player().charges != Some(0) || world.rules().max_charges.is_some())
}

/// A buffer that is reused from key to key.
#[derive(Default)]
pub(super) struct KeyMaker(Vec<u8>);

impl Hasher for KeyMaker {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Every enum here has fewer than 256 variants.
    fn write_isize(&mut self, variant: isize) {
        self.0.push(variant as u8);
    }

    fn finish(&self) -> u64 {
        xxh3_128(&self.0) as u64
    }
}

impl KeyMaker {
    pub fn of_value(&mut self, value: impl Hash) -> Key {
        self.add(value);
        let hash = xxh3_128(&self.0);
        self.0.clear();
        Key([hash as u64, (hash >> 64) as u64])
    }

    /// `ground` stands for the terrain, which seldom changes.
    pub fn of_state(&mut self, state: &State, ground: Key, feats: Feats) -> Key {
        let world = &state.world;
        let Parts {
            player,
            monsters,
            shots,
            schedule,
            status,
            trail,
            goal,
            finds,
            decoy,
            arrivals,
            trace,
            // These are in `ground` and in the means.
            terrain: _,
            turn: _,
            // What is in sight follows from the rest, and no rule reads what is remembered.
            knowledge: _,
        } = world.parts();
        self.add_player(world, player, feats);
        for monster in monsters.by_id() {
            self.add(monster.is_some());
            if let Some(monster) = monster {
                self.add_monster(world, monster, feats);
            }
        }
        self.add(shots.len());
        for shot in shots {
            self.add_shot(world, shot, feats);
        }
        for (actor, delay) in schedule.entries() {
            match actor {
                Actor::Monster(id) if monsters.get(id).is_none() => {}
                Actor::Monster(id) => self.add((1u8, id.0, delay as u8)),
                Actor::Shot(id) => self.add((2u8, shots.iter().position(|it| it.id == id))),
                Actor::Player => self.add(3u8),
            }
        }
        // A fast monster moves once on even turns and twice on odd ones. One may yet come in a
        // hunt, or out of a cage.
        let has_parity = state.hunt().is_some()
            || world.has_machines()
            || monsters.all().any(|it| it.kind.species().pace.stride() > 1);
        self.add((0u8, has_parity.then(|| schedule.now() / TURN % 2 == 1)));
        self.add(world.has_machines());
        match goal {
            Goal::Map(MapGoals { loot_left, has_loot: _, has_exit: _, has_prey: _ }) => {
                self.add(loot_left)
            }
            Goal::Task(Task { left, spare, progress, kind: _, sites: _ }) => {
                self.add((left, spare, progress))
            }
        }
        self.add((std::mem::discriminant(&status), &trail.0, finds, trace));
        self.add(decoy.map(|(at, last)| (at, world.until(last))));
        for &Arrival { turn, at, breed: Breed { kind, traits, stance, mind } } in arrivals {
            self.add((at, kind, traits, stance, mind, world.until(turn)));
        }
        self.add(state.kit().map(|kit| kit.dry_turns));
        self.add(state.hunt().map(|it| (it.wardens.count, world.until(it.wardens.due_turn))));
        self.of_value(ground)
    }

    fn add(&mut self, value: impl Hash) {
        value.hash(self);
    }

    fn add_player(&mut self, world: &World, player: &Player, feats: Feats) {
        let Player {
            at,
            heading,
            course,
            free_turn,
            dash_turn,
            veiled_through,
            charges,
            items,
            keys,
            max_hearts,
            hearts: _,
            shove_turn: _,
        } = *player;
        self.add((
            at,
            items,
            keys,
            max_hearts,
            [free_turn, dash_turn, veiled_through].map(|it| world.until(it)),
        ));
        self.add(feats.can(Feat::WatchHeading).then(|| Dir::nearest(heading)));
        self.add(feats.can(Feat::Recoil) && course.is_some());
        // Charges that refill are in the key, since running out is what starts the refill.
        self.add(world.rules().max_charges.and(charges));
    }

    fn add_monster(&mut self, world: &World, monster: &Monster, feats: Feats) {
        let Monster {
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
            has_heart,
            born_mind: _,
            mind: _,
            has_key: _,
            twin: _,
        } = *monster;
        let mood = match mood {
            // Lurking is only a label for the eye.
            Mood::Lurking => Mood::Awake,
            mood => mood,
        };
        let flip = match flip {
            FlipStage::Ready => FlipStage::Ready,
            FlipStage::Running(end) => FlipStage::Running(world.until(end)),
            FlipStage::Immune(end) => FlipStage::Immune(world.until(end)),
        };
        self.add((kind, traits, at, stance == Stance::Chase, mood, flip, has_heart));
        self.add((
            world.until(held_through),
            world.until(reload_turn),
            course.filter(|_| feats.can(Feat::WatchCourses)),
        ));
        if monster.has_a_front() {
            self.add((spinner.heading().to_bits(), spinner.speed().to_bits()));
        }
    }

    /// Two shots are alike if they will cross the same tiles on the same turns.
    fn add_shot(&mut self, world: &World, shot: &Shot, feats: Feats) {
        let Shot { shooter, ray, turns_flown, id: _ } = *shot;
        self.add(shooter.map(|who| (who.id.0, ray.from, turns_flown)));
        // Ground that changes may let a shot fly further than it now would.
        self.add(feats.can(Feat::Reshape).then_some((
            ray.from,
            ray.toward,
            ray.leans_high,
            turns_flown,
        )));
        for sweep in world.lines().sweeps(*shot) {
            for at in sweep {
                self.add((true, at));
            }
            self.add(false);
        }
    }
}
