//! Giving the start and the exit to two of the glyphs that occur once.

use strum::VariantArray;

use super::evidence::{Fact, Role, habit, score};
use crate::sort;

/// Only this many of the best for each role are paired.
const SHORT_LIST: usize = 4;
/// People draw from the top left, so that is more often where a map starts.
const IN_READING_ORDER: i32 = 2;
/// A role that leads the glyph's next best by no more than this is doubtful.
const NARROW_LEAD: i32 = 3;
/// So are both roles, if the pair loses no more than this by swapping them.
const NARROW_SWAP: i32 = 4;

/// A glyph that occurs once.
pub(super) struct Candidate<'a> {
    pub glyph: usize,
    pub text: &'a str,
    pub facts: Vec<Fact>,
    /// Its steps from the top left corner.
    pub depth: usize,
}

impl Candidate<'_> {
    /// How much better the role suits it than any ordinary one.
    fn lead(&self, role: Role) -> i32 {
        let of = |role| score(role, self.text, &self.facts);
        let ordinary = Role::VARIANTS.iter().filter(|it| ![Role::Start, Role::Exit].contains(it));
        of(role) - ordinary.map(|&it| of(it)).max().unwrap_or(0)
    }

    /// An `E` is an exit as often as an enemy, and a glyph that nobody uses for the role proves little.
    fn is_doubtful_as(&self, role: Role) -> bool {
        self.lead(role) <= NARROW_LEAD
            || habit(role, self.text) == 0
            || habit(Role::Monster, self.text) > 0
    }
}

#[derive(Default)]
pub(super) struct Cast {
    /// Each with its glyph, and whether it is doubtful.
    pub roles: Vec<(Role, usize, bool)>,
    /// The start and the exit, if they could as well be the other way round.
    pub swappable: Option<[usize; 2]>,
}

impl Cast {
    /// `is_open` says whether a role is still to be given.
    pub fn of(candidates: &[Candidate], is_open: impl Fn(Role) -> bool) -> Self {
        let short_list = |role| {
            let is_open = is_open(role);
            let mut list: Vec<_> =
                candidates.iter().filter(|it| is_open && it.lead(role) > 0).collect();
            sort::by_key(&mut list, |it| -it.lead(role));
            Vec::from_iter(list.into_iter().take(SHORT_LIST).map(Some).chain([None]))
        };
        let exits = short_list(Role::Exit);
        let mut best = [None, None];
        for start in short_list(Role::Start) {
            for &exit in &exits {
                let is_one_glyph = start.zip(exit).is_some_and(|(a, b)| a.glyph == b.glyph);
                if !is_one_glyph && worth([start, exit]) > worth(best) {
                    best = [start, exit];
                }
            }
        }
        let mut cast = Self::default();
        if let [Some(start), Some(exit)] = best
            && worth(best) - worth([Some(exit), Some(start)]) <= NARROW_SWAP
        {
            cast.swappable = Some([start.glyph, exit.glyph]);
        }
        for (role, candidate) in [Role::Start, Role::Exit].into_iter().zip(best) {
            if let Some(candidate) = candidate {
                let is_doubtful = cast.swappable.is_some() || candidate.is_doubtful_as(role);
                cast.roles.push((role, candidate.glyph, is_doubtful));
            }
        }
        cast
    }
}

fn worth([start, exit]: [Option<&Candidate>; 2]) -> i32 {
    let of = |role, it: Option<&Candidate>| it.map_or(0, |it| it.lead(role));
    let is_in_order = start.zip(exit).is_some_and(|(start, exit)| start.depth < exit.depth);
    of(Role::Start, start) + of(Role::Exit, exit) + if is_in_order { IN_READING_ORDER } else { 0 }
}
