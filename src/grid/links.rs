//! Places that are joined in any way at all: rooms, waypoints, or tiles with a teleporter.

use super::Pos;

/// A place's *index* is its rank among all of them.
#[derive(Clone, Debug)]
pub(crate) struct Links {
    places: Vec<Pos>,
    is_walkable: Vec<bool>,
    neighbours: Vec<Vec<usize>>,
}

impl Links {
    pub(super) fn new(links: impl IntoIterator<Item = (Pos, Pos)>) -> Self {
        let mut links = Vec::from_iter(links.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
        links.sort_unstable();
        links.dedup();
        let by_place = || links.chunk_by(|a, b| a.0 == b.0);
        let places = Vec::from_iter(by_place().map(|links| links[0].0));
        let ends = |links: &[(Pos, Pos)]| {
            let to_others = links.iter().filter(|(from, to)| from != to);
            to_others.filter_map(|(_, to)| places.binary_search(to).ok()).collect()
        };
        let neighbours = by_place().map(ends).collect();
        Self { is_walkable: vec![true; places.len()], neighbours, places }
    }

    /// Every place, walkable or not, by index.
    pub fn places(&self) -> &[Pos] {
        &self.places
    }

    /// The index of a place that is walkable.
    pub fn index_of(&self, at: Pos) -> Option<usize> {
        self.places.binary_search(&at).ok().filter(|&index| self.is_walkable[index])
    }

    /// The indices of the walkable places that are linked to the one at `index`.
    pub fn steps(&self, index: usize) -> impl Iterator<Item = usize> {
        self.neighbours[index].iter().copied().filter(|&to| self.is_walkable[to])
    }

    pub(super) fn steps_from(&self, at: Pos) -> Vec<Pos> {
        let steps = self.index_of(at).into_iter().flat_map(|index| self.steps(index));
        steps.map(|to| self.places[to]).collect()
    }

    pub(super) fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        if let Ok(index) = self.places.binary_search(&at) {
            self.is_walkable[index] = is_walkable;
        }
    }
}
