//! The monsters of a floor, and the tiles that they stand on.

use std::ops::{Index, IndexMut};

use super::Who;
use crate::bestiary::{Breed, Kind, Stance, Trait, Traits};
use crate::grid::{Dir, Pos, TileSet};
use crate::motion::Spinner;
use crate::pursuit::Mind;
use crate::text::Named;

/// Counted from 0 on each floor, and never reused there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MonsterId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Mood {
    Awake,
    Asleep,
    /// A ram that has marked its line.
    Charging(Dir),
    /// A cornered evader that will bite next.
    Bristling,
    /// A chaser that held its place, for a pincer or because its way was blocked.
    Lurking,
    /// A rival who will blow his horn next.
    Raising,
}

/// The stages of a timed flip. Each number is the turn on which that stage ends.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Flip {
    Ready,
    Running(u32),
    Immune(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct Monster {
    pub kind: Kind,
    pub traits: Traits,
    /// Changed only by the [`Roster`].
    pub at: Pos,
    pub stance: Stance,
    pub mood: Mood,
    pub flip: Flip,
    pub spinner: Spinner,
    /// Its latest step, if it took one: what a shot is led by.
    pub course: Option<Dir>,
    /// It does not act until this turn is over: it is snared, stunned, or just awake.
    pub held_through: u32,
    /// The first turn on which it can shoot, or blow its horn, again.
    pub reload_turn: u32,
    /// Its own mind, if its map has given it another than its kind's.
    pub born_mind: Option<Mind>,
    /// A mind in place of its own and the game's.
    pub mind: Option<Mind>,
    pub has_key: bool,
    pub twin: Option<MonsterId>,
}

impl Monster {
    pub fn new(kind: Kind, at: Pos) -> Self {
        Self::of(kind.plain(), at)
    }

    pub fn of(breed @ Breed { kind, traits, .. }: Breed, at: Pos) -> Self {
        Self {
            kind,
            traits,
            at,
            stance: breed.first_stance(),
            born_mind: breed.mind,
            mood: Mood::Awake,
            flip: Flip::Ready,
            spinner: Spinner::new(Dir::E.degrees()),
            course: None,
            held_through: 0,
            reload_turn: 0,
            mind: None,
            has_key: false,
            twin: None,
        }
    }

    /// Whether a player who comes from `from` would catch it.
    pub fn is_catchable_from(&self, from: Pos) -> bool {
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

    /// Whether it chases, and is awake.
    pub fn is_coming(&self) -> bool {
        self.stance == Stance::Chase && self.mood != Mood::Asleep
    }

    pub fn can_flip(&self) -> bool {
        self.kind.species().can_flip && self.flip == Flip::Ready
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Roster {
    /// By id, with a gap for each one that is gone.
    slots: Vec<Option<Monster>>,
    occupied: TileSet,
}

impl Roster {
    /// `empty` is a set with room for the whole floor.
    pub fn new(empty: TileSet, slots: Vec<Option<Monster>>) -> Self {
        let mut occupied = empty;
        slots.iter().flatten().for_each(|monster| _ = occupied.insert(monster.at));
        Self { slots, occupied }
    }

    /// Pairs the twinned monsters in order, and gives the second of each the other stance.
    pub fn pair_twins(&mut self) {
        for pair in self.select(|it| it.traits.has(Trait::Twinned) && it.can_flip()).chunks_exact(2)
        {
            let stance = self[pair[0]].stance.flipped();
            (self[pair[0]].twin, self[pair[1]].twin) = (Some(pair[1]), Some(pair[0]));
            self[pair[1]].stance = stance;
        }
    }

    pub fn twin_of(&self, monster: &Monster) -> Option<&Monster> {
        self.get(monster.twin?)
    }

    pub fn slots(&self) -> &[Option<Monster>] {
        &self.slots
    }

    pub fn add(&mut self, monster: Monster) -> MonsterId {
        self.occupied.insert(monster.at);
        self.slots.push(Some(monster));
        MonsterId(self.slots.len() as u32 - 1)
    }

    pub fn remove(&mut self, id: MonsterId) -> Option<Monster> {
        self.slots[id.0 as usize].take().inspect(|monster| self.occupied.remove(monster.at))
    }

    pub fn relocate(&mut self, id: MonsterId, to: Pos) {
        let from = std::mem::replace(&mut self[id].at, to);
        self.occupied.remove(from);
        self.occupied.insert(to);
    }

    pub fn swap(&mut self, a: MonsterId, b: MonsterId) {
        (self[a].at, self[b].at) = (self[b].at, self[a].at);
    }

    pub fn get(&self, id: MonsterId) -> Option<&Monster> {
        self.slots.get(id.0 as usize)?.as_ref()
    }

    pub fn get_mut(&mut self, id: MonsterId) -> Option<&mut Monster> {
        self.slots.get_mut(id.0 as usize)?.as_mut()
    }

    pub fn who(&self, id: MonsterId) -> Who {
        Who { id, kind: self[id].kind, at: self[id].at }
    }

    pub fn occupies(&self, at: Pos) -> bool {
        self.occupied.contains(at)
    }

    pub fn at(&self, at: Pos) -> Option<MonsterId> {
        let search = || self.iter().find(|(_, monster)| monster.at == at).map(|(id, _)| id);
        self.occupies(at).then(search)?
    }

    pub fn on(&self, at: Pos) -> Option<&Monster> {
        self.at(at).map(|id| &self[id])
    }

    pub fn iter(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        (0..).map(MonsterId).zip(&self.slots).filter_map(|(id, slot)| Some((id, slot.as_ref()?)))
    }

    pub fn all(&self) -> impl Iterator<Item = &Monster> {
        self.slots.iter().flatten()
    }

    /// The ids of those that pass `test`, collected so that the roster can then be changed.
    pub fn select(&self, test: impl Fn(&Monster) -> bool) -> Vec<MonsterId> {
        self.iter().filter(|(_, monster)| test(monster)).map(|(id, _)| id).collect()
    }
}

impl Index<MonsterId> for Roster {
    type Output = Monster;

    fn index(&self, id: MonsterId) -> &Monster {
        self.get(id).expect("the monster is on the floor")
    }
}

impl IndexMut<MonsterId> for Roster {
    fn index_mut(&mut self, id: MonsterId) -> &mut Monster {
        self.get_mut(id).expect("the monster is on the floor")
    }
}
