//! What a sheet gained in the latest pass. Only what depends on that can grow in the next.

use super::block::{SIDE, ones};
use super::groups::Groups;
use super::limits::NODE_LIMITS;

/// The words of one block that gained a position.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    pub line: usize,
    pub group: usize,
    /// A bit for each.
    pub words: u64,
}

/// A bit for each group of the largest graph.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupSet([u64; NODE_LIMITS[0].div_ceil(SIDE * SIDE)]);

impl GroupSet {
    fn insert_if(&mut self, is_wanted: bool, group: usize) {
        self.0[group / SIDE] |= u64::from(is_wanted) << (group % SIDE);
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, bits) in self.0.into_iter().enumerate() {
            for place in ones(bits) {
                visit(index * SIDE + place);
            }
        }
    }
}

#[derive(Default)]
pub(super) struct News {
    /// With a partner that moves, it also lists positions that are stored on other sheets.
    pub grown: Vec<Growth>,
    /// By line: the groups that have a move into a word that grew.
    stirred: Vec<GroupSet>,
    /// By line and group: the words that grew. Only a partner's moves need it.
    words: Vec<u64>,
}

impl News {
    /// Indexes `grown` for look-up, once it is whole.
    pub fn index(&mut self, lines: usize, groups: &Groups, partner_moves: bool) {
        self.stirred.clear();
        self.stirred.resize(lines, GroupSet::default());
        self.words.clear();
        if partner_moves {
            self.words.resize(lines * groups.count(), 0);
        }
        for &Growth { line, group, words } in &self.grown {
            for &(near, reached) in groups.reached_by(group) {
                self.stirred[line].insert_if(reached & words != 0, near);
            }
            if partner_moves {
                self.words[line * groups.count() + group] = words;
            }
        }
    }

    #[inline(always)]
    pub fn stirred(&self, line: usize) -> GroupSet {
        self.stirred[line]
    }

    #[inline(always)]
    pub fn words(&self, line: usize, group: usize, groups: &Groups) -> u64 {
        self.words[line * groups.count() + group]
    }
}
