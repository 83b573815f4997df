//! A front that moves a place at a time, along the links of any graph.

use std::ops::Range;

use super::flood::{Engine, UNREACHED};
use crate::grid::{Links, Pos};

#[derive(Clone, Debug, Default)]
pub(in crate::pursuit) struct ByLinks {
    levels: Vec<u32>,
}

impl Engine for ByLinks {
    type Ground = Links;
    /// The index of one place.
    type Patch = usize;

    fn patch(links: &Links, at: Pos) -> Option<usize> {
        links.index_of(at)
    }

    fn tiles_in(_: usize) -> usize {
        1
    }

    fn reset(&mut self, links: &Links) {
        self.levels.clear();
        self.levels.resize(links.places().len(), UNREACHED);
    }

    fn advance(
        &mut self,
        links: &Links,
        log: &mut Vec<usize>,
        front: Range<usize>,
        springs: &[usize],
        level: u32,
    ) {
        let mut arrive = |log: &mut Vec<usize>, place: usize| {
            if self.levels[place] == UNREACHED {
                self.levels[place] = level;
                log.push(place);
            }
        };
        for index in front {
            for to in links.steps(log[index]) {
                arrive(log, to);
            }
        }
        for &spring in springs {
            arrive(log, spring);
        }
    }

    fn level(&self, links: &Links, at: Pos) -> u32 {
        links.index_of(at).and_then(|index| self.levels.get(index).copied()).unwrap_or(UNREACHED)
    }
}
