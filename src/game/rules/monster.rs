//! One monster, and what can be told from it alone.

use super::{MonsterId, TURN, period};
use crate::content::{Breed, Kind, Pace, Reach, Stance, Trait, Traits};
use crate::grid::{Dir, Pos};
use crate::motion::Spinner;
use crate::pursuit::{Mind, Order};
use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mood {
    Awake,
    Asleep,
    /// Its next move releases its wind-up, along this line if it has marked one.
    WoundUp(Option<Dir>),
    /// A cornered evader that will bite next.
    Bristling,
    /// A chaser that held its place, for a pincer or because its way was blocked.
    Lurking,
}

/// The stages of a timed flip. Each number is the turn on which that stage ends.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum FlipStage {
    Ready,
    Running(u32),
    Immune(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct Monster {
    pub kind: Kind,
    pub traits: Traits,
    /// Changed only by the [`Roster`](super::Roster).
    pub at: Pos,
    pub stance: Stance,
    pub mood: Mood,
    pub flip: FlipStage,
    pub spinner: Spinner,
    /// Its latest step, if it took one: what a shot is led by.
    pub course: Option<Dir>,
    /// It does not act until this turn is over: it is snared, stunned, or just awake.
    pub held_through: u32,
    /// The first turn on which it can shoot, or wind up, again.
    pub reload_turn: u32,
    /// Its own mind, if its map has given it another than its kind's.
    pub born_mind: Option<Mind>,
    /// A mind in place of its own and the game's.
    pub mind: Option<Mind>,
    pub has_key: bool,
    /// Whether it has stolen a heart.
    pub has_heart: bool,
    pub twin: Option<MonsterId>,
}

impl Monster {
    pub fn new(kind: Kind, at: Pos) -> Self {
        Self::of(Breed::of(kind), at)
    }

    pub fn of(breed @ Breed { kind, traits, .. }: Breed, at: Pos) -> Self {
        Self {
            kind,
            traits,
            at,
            stance: breed.first_stance(),
            born_mind: breed.mind,
            mood: Mood::Awake,
            flip: FlipStage::Ready,
            spinner: Spinner::new(Dir::E.degrees()),
            course: None,
            held_through: 0,
            reload_turn: 0,
            mind: None,
            has_key: false,
            has_heart: false,
            twin: None,
        }
    }

    /// Whether a player who comes from `from` would catch it.
    pub(super) fn is_catchable_from(&self, from: Pos) -> bool {
        let facing = Dir::nearest(self.spinner.heading());
        let is_in_front = || {
            [-1, 0, 1].map(|turn| Some(facing.cycled(turn))).contains(&Dir::between(self.at, from))
        };
        self.stance == Stance::Evade
            && !self.traits.has(Trait::Stone)
            && !(self.traits.has(Trait::Shelled) && is_in_front())
    }

    /// Only a shell makes a walker's heading matter. A shooter's is that of its aim.
    pub(super) fn face(&mut self, to: Pos) {
        if self.traits.has(Trait::Shelled)
            && !self.kind.shoots()
            && let Some(dir) = Dir::between(self.at, to)
        {
            self.spinner = Spinner::new(dir.degrees());
        }
    }

    /// Whether it can ever be caught. Wardens and stone ones cannot.
    pub fn is_prey(&self) -> bool {
        self.kind.species().can_flip && !self.traits.has(Trait::Stone)
    }

    pub fn is_tame(&self) -> bool {
        self.kind.species().is_tame
    }

    /// Whether it chases, and is awake.
    pub fn is_coming(&self) -> bool {
        self.stance == Stance::Chase && self.mood != Mood::Asleep && !self.is_tame()
    }

    pub fn can_flip(&self) -> bool {
        self.kind.species().can_flip && self.flip == FlipStage::Ready
    }

    /// The duel's order of turns for it, and the phase that its move at `tick` has in it.
    pub fn tempo(&self, tick: u64) -> (Order, usize) {
        // Two turns are 24 ticks. The player moves at 0 and 12, and a fast monster at 0, 8 and 16,
        // which makes the round "monster, player, monster, monster, player" if it starts at 16.
        // So the move at tick 16 is phase 0, that at tick 0 is phase 2, and that at 8 is phase 3.
        let fast_phase = [2, 3, 0][(tick % (2 * TURN) / period(Pace::Fast)) as usize];
        match (self.kind.species().pace, self.stance) {
            (Pace::Even, Stance::Chase) => (Order::EVEN, 0),
            (Pace::Even, Stance::Evade) => (Order::EVEN, 1),
            (Pace::Fast, Stance::Chase) => (Order::FAST_PURSUER, fast_phase),
            (Pace::Fast, Stance::Evade) => (Order::FAST_EVADER, fast_phase),
        }
    }

    /// The order of a duel with it, and the phase in which the player is to move at `tick`.
    pub fn tempo_of_player(&self, tick: u64) -> (Order, usize) {
        let (order, phase) = self.tempo(tick.next_multiple_of(period(self.kind.species().pace)));
        // The player moves in the phase before the monster's.
        (order, (phase + order.phases() - 1) % order.phases())
    }

    /// Whether it hunts with the others of its speed when it chases.
    pub fn is_pack_kind(&self) -> bool {
        self.kind.tactic().hunts_in_packs
    }

    pub fn is_wound_up(&self) -> bool {
        matches!(self.mood, Mood::WoundUp(_))
    }

    /// Whether the way that it faces has any effect.
    pub fn has_a_front(&self) -> bool {
        self.kind.shoots() || self.traits.has(Trait::Shelled)
    }

    /// The farthest that it can strike from in one of the player's turns, apart from a wind-up.
    pub fn striking_distance(&self) -> i32 {
        let recoil: i32 = self.traits.iter().map(|it| it.row().recoil_steps).sum();
        self.kind.species().pace.stride() + recoil
    }

    /// The farthest that it can go by itself in one of the player's turns, apart from a tunnel.
    pub fn longest_move(&self) -> i32 {
        let rush = self.kind.wind_up().map_or(0, |it| it.area.reach());
        rush.max(self.kind.species().pace.stride())
    }

    /// Whether it strikes if it is beside the player and otherwise cannot, whatever others do.
    pub fn is_plain_biter(&self) -> bool {
        self.kind.species().pace == Pace::Even
            && self.kind.tactic().reach == Reach::Bite
            && self.mood != Mood::Bristling
            && !self.traits.iter().any(|it| it.row().stirs_others)
    }

    /// Whether the horn of the monster on `blower` would turn it. That one turns only if it evades.
    pub(super) fn listens_to(&self, blower: Pos, reach: i32) -> bool {
        if self.at == blower {
            return self.stance == Stance::Evade;
        }
        self.at.steps_to(blower) <= reach
            && self.kind.species().can_flip
            && !self.traits.has(Trait::Deaf)
            && !matches!(self.flip, FlipStage::Immune(_))
    }
}
