//! All that the player has achieved: one log, and the scores, ranks and bests that follow from it.

mod ending;
mod entry;
mod log;
mod map_id;
mod older;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

pub(crate) use ending::Ending;
pub(crate) use entry::{Bookmark, Entry, EntryId, Fact, MapWin};
pub(crate) use log::Log;
pub(crate) use map_id::{LevelId, MapId};
pub(crate) use older::import;

use super::scores::Score;
use crate::content::Place;
use crate::game::hunt::{Hunter, TOP_RANK, Terms};
use crate::sort;
use crate::text::Named;

/// The best that has been done on a map. Later is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    WithClues,
    Won,
    AtPar,
}

#[derive(Default)]
pub(crate) struct Results {
    ids: HashSet<EntryId>,
    scores: Vec<Score>,
    /// Under its latest name, and with the fewest turns of any win that had no clue.
    maps: BTreeMap<MapId, MapWin>,
    wins: BTreeMap<Hunter, [Wins; TOP_RANK as usize + 1]>,
    last_hunt: Option<Terms>,
    seen: BTreeSet<Place>,
    tips: BTreeSet<String>,
    /// By file, each with how many entries came before it.
    bookmarks: BTreeMap<String, (usize, Bookmark)>,
}

#[derive(Clone, Copy, Default)]
struct Wins {
    scored: u32,
    unscored: u32,
}

impl Results {
    /// An entry counts once, however often it is added.
    pub fn add(&mut self, Entry { id, fact, .. }: Entry) {
        let is_new = self.ids.insert(id);
        match fact {
            // Two copies may resume one game and both win it, and the better win is the best.
            Fact::Map(win) => self.add_map(win),
            _ if !is_new => {}
            Fact::Hunt(score) => {
                if let Some((hunter, rank)) = score.terms().filter(|_| score.won)
                    && let Some(wins) = self.wins_mut(hunter, rank)
                {
                    wins.scored += 1;
                }
                self.scores.push(score);
            }
            Fact::UnscoredWins { hunter, rank, count } => {
                if let Some(wins) = self.wins_mut(&hunter, rank) {
                    wins.unscored = wins.unscored.max(count);
                }
            }
            Fact::Bookmark(bookmark) => {
                self.bookmarks.insert(bookmark.file.clone(), (self.ids.len(), bookmark));
            }
            Fact::Chose { hunter, rank } => {
                if let Ok(hunter) = Hunter::named(&hunter) {
                    self.last_hunt =
                        Some(Terms { hunter, rank: rank.min(TOP_RANK), practice: None });
                }
            }
            Fact::Seen(name) => self.seen.extend(Place::named(&name)),
            Fact::Tip(name) => _ = self.tips.insert(name),
            Fact::Imported => {}
        }
    }

    fn add_map(&mut self, mut win: MapWin) {
        let id = win.content.clone().map_or_else(|| MapId::named(&win.name), MapId::Content);
        win.turns = [win.turns, self.best(&id)].into_iter().flatten().min();
        self.maps.insert(id, win);
    }

    /// `None` for a hunter or a rank that this release lacks.
    fn wins_mut(&mut self, hunter: &str, rank: u32) -> Option<&mut Wins> {
        self.wins.entry(Hunter::named(hunter).ok()?).or_default().get_mut(rank as usize)
    }

    /// For a game's id, whether the game is finished.
    pub fn has(&self, id: &EntryId) -> bool {
        self.ids.contains(id)
    }

    pub fn has_all(&self, entries: &[Entry]) -> bool {
        entries.iter().all(|entry| self.has(&entry.id))
    }

    /// Whether nothing has been played or chosen yet.
    pub fn is_empty(&self) -> bool {
        self.scores.is_empty()
            && self.maps.is_empty()
            && self.wins.is_empty()
            && self.last_hunt.is_none()
            && self.seen.is_empty()
            && self.tips.is_empty()
            && self.bookmarks.is_empty()
    }

    /// Every hunt, in the order in which they ended. Logs that were joined are not in that order.
    pub fn hunts(&self) -> Vec<Score> {
        let mut scores: Vec<_> = self.scores.iter().map(Score::printable).collect();
        sort::by(&mut scores, |a, b| a.date.cmp(&b.date));
        scores
    }

    /// Every hunt, best first.
    pub fn scores(&self) -> Vec<Score> {
        let mut scores: Vec<_> = self.scores.iter().map(Score::printable).collect();
        sort::by_key(&mut scores, |score| Reverse(score.score));
        scores
    }

    pub fn wins(&self, Terms { hunter, rank, .. }: Terms) -> u32 {
        let wins = self.wins.get(&hunter).and_then(|by_rank| by_rank.get(rank as usize));
        wins.map_or(0, |wins| wins.scored.saturating_add(wins.unscored))
    }

    /// The highest rank that the menu offers: the one above the best that this hunter has won.
    pub fn open_rank(&self, hunter: Hunter) -> u32 {
        let best =
            (0..=TOP_RANK).rfind(|&rank| self.wins(Terms { hunter, rank, practice: None }) > 0);
        best.map_or(0, |rank| TOP_RANK.min(rank + 1))
    }

    pub fn last_hunt(&self) -> Terms {
        self.last_hunt.unwrap_or(Terms::FIRST)
    }

    pub fn places_seen(&self) -> &BTreeSet<Place> {
        &self.seen
    }

    pub fn has_shown(&self, tip: &str) -> bool {
        self.tips.contains(tip)
    }

    /// Each map that has been won, with its best.
    pub fn maps(&self) -> impl Iterator<Item = &MapWin> {
        self.maps.values()
    }

    /// The fewest turns of a win with no clue.
    pub fn best(&self, map: &MapId) -> Option<u32> {
        self.maps.get(map)?.turns
    }

    pub fn standing(&self, map: &MapId, par: Option<u32>) -> Option<Standing> {
        Some(match self.maps.get(map)?.turns {
            Some(best) if par.is_some_and(|par| best <= par) => Standing::AtPar,
            Some(_) => Standing::Won,
            None => Standing::WithClues,
        })
    }

    pub fn is_won(&self, map: &MapId) -> bool {
        self.maps.contains_key(map)
    }

    /// How many of the maps whose names start so are won unaided, and how many only with clues.
    pub fn tally(&self, prefix: &str) -> (usize, usize) {
        let won = || self.maps().filter(|it| it.content.is_none() && it.name.starts_with(prefix));
        let unaided = won().filter(|it| it.turns.is_some()).count();
        (unaided, won().count() - unaided)
    }

    /// Where each pack was left, the latest first.
    pub fn bookmarks(&self) -> Vec<&Bookmark> {
        let mut bookmarks: Vec<_> = self.bookmarks.values().collect();
        sort::by_key(&mut bookmarks, |(order, _)| Reverse(*order));
        bookmarks.into_iter().map(|(_, bookmark)| bookmark).collect()
    }
}
