//! The monsters of a floor, and the tiles that they stand on.

use std::ops::{Index, IndexMut};

use super::{Monster, MonsterId, Who};
use crate::content::Trait;
use crate::grid::{Pos, TileSet};

/// A monster that goes leaves a gap, because closing it at once would move a whole crowd. The gaps
/// are swept out when they pass this number and outnumber the monsters.
const TOLERATED_GAPS: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Roster {
    /// In order of id.
    entries: Vec<(MonsterId, Option<Monster>)>,
    gaps: usize,
    ids_given: u32,
    occupied: TileSet,
}

impl Roster {
    /// `empty` is a set with room for the whole floor. `by_id` has `None` for each that is gone.
    pub fn new(empty: TileSet, by_id: impl IntoIterator<Item = Option<Monster>>) -> Self {
        let by_id = by_id.into_iter();
        let entries = Vec::with_capacity(by_id.size_hint().0);
        let mut roster = Self { entries, gaps: 0, ids_given: 0, occupied: empty };
        for monster in by_id {
            match monster {
                Some(monster) => _ = roster.add(monster),
                None => roster.ids_given += 1,
            }
        }
        roster
    }

    /// Pairs the twinned monsters in order, and gives the second of each the other stance.
    pub fn pair_twins(&mut self) {
        for pair in self.select(|it| it.traits.has(Trait::Twinned) && it.can_flip()).chunks_exact(2)
        {
            let stance = self[pair[0]].stance.flipped();
            self[pair[0]].twin = Some(pair[1]);
            self[pair[1]].twin = Some(pair[0]);
            self[pair[1]].stance = stance;
        }
    }

    pub fn twin_of(&self, monster: &Monster) -> Option<&Monster> {
        self.get(monster.twin?)
    }

    /// How many monsters have ever been on the floor.
    pub fn ids_given(&self) -> usize {
        self.ids_given as usize
    }

    pub fn count(&self) -> usize {
        self.entries.len() - self.gaps
    }

    /// What [`new`](Self::new) takes.
    pub fn by_id(&self) -> impl Iterator<Item = Option<&Monster>> {
        (0..self.ids_given).map(|id| self.get(MonsterId(id)))
    }

    pub fn add(&mut self, monster: Monster) -> MonsterId {
        let id = MonsterId(self.ids_given);
        self.ids_given += 1;
        self.occupied.insert(monster.at);
        self.entries.push((id, Some(monster)));
        id
    }

    pub fn remove(&mut self, id: MonsterId) -> Option<Monster> {
        let index = self.index_of(id)?;
        let monster = self.entries[index].1.take()?;
        self.occupied.remove(monster.at);
        self.gaps += 1;
        if self.gaps > TOLERATED_GAPS.max(self.count()) {
            self.entries.retain(|(_, monster)| monster.is_some());
            self.gaps = 0;
        }
        Some(monster)
    }

    /// Returns where it was.
    pub fn relocate(&mut self, id: MonsterId, to: Pos) -> Pos {
        let from = std::mem::replace(&mut self[id].at, to);
        self.occupied.remove(from);
        self.occupied.insert(to);
        from
    }

    pub fn swap(&mut self, a: MonsterId, b: MonsterId) {
        (self[a].at, self[b].at) = (self[b].at, self[a].at);
    }

    /// Until the first sweep, an id is its own index.
    #[inline]
    fn index_of(&self, id: MonsterId) -> Option<usize> {
        match self.entries.get(id.0 as usize) {
            Some(entry) if entry.0 == id => Some(id.0 as usize),
            _ => self.search_for(id),
        }
    }

    #[cold]
    fn search_for(&self, id: MonsterId) -> Option<usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.0).ok()
    }

    pub fn get(&self, id: MonsterId) -> Option<&Monster> {
        self.entries[self.index_of(id)?].1.as_ref()
    }

    pub fn get_mut(&mut self, id: MonsterId) -> Option<&mut Monster> {
        let index = self.index_of(id)?;
        self.entries[index].1.as_mut()
    }

    pub fn who(&self, id: MonsterId) -> Who {
        Who { id, kind: self[id].kind, at: self[id].at }
    }

    #[inline]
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
        self.entries.iter().filter_map(|(id, monster)| Some((*id, monster.as_ref()?)))
    }

    pub fn all(&self) -> impl Iterator<Item = &Monster> {
        self.iter().map(|(_, monster)| monster)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Kind;
    use crate::grid::Floor;

    #[test]
    fn monsters_that_come_and_go_take_no_room_and_ids_stay_true() {
        let at = |x| Pos::new(x, 0);
        let hound = |x| Monster::new(Kind::Mastiff, at(x));
        let floor = Floor::new(4, 1, |_| true);
        let mut roster = Roster::new(floor.no_tiles(), [None, Some(hound(0))]);
        let mut latest = roster.add(hound(1));
        for round in 0..1000 {
            let gone = std::mem::replace(&mut latest, roster.add(hound(2 + round % 2)));
            assert!(roster.remove(gone).is_some() && roster.remove(gone).is_none());
            assert!(roster.entries.len() <= 2 + TOLERATED_GAPS);
            assert_eq!(roster.select(|_| true), [MonsterId(1), latest]);
            assert_eq!((roster[MonsterId(1)].at, roster[latest].at), (at(0), at(2 + round % 2)));
        }
        let ids = (0..).zip(roster.by_id()).filter_map(|(id, monster)| monster.map(|_| id));
        assert_eq!(ids.collect::<Vec<_>>(), [1, 1002]);
        assert_eq!((roster.count(), roster.ids_given()), (2, 1003));
    }
}
