//! A file of several maps, as a whole.

use crate::app::store::results::{LevelId, MapId, Results, Standing};
use crate::map::read::{Levels, MapError, Reading};
use crate::sort;

/// How many unreadable levels are named at a time.
const MOST_NAMED: usize = 3;

pub(crate) struct Pack {
    pub title: String,
    pub author: Option<String>,
    pub levels: Vec<PackLevel>,
}

pub(crate) struct PackLevel {
    pub name: String,
    pub par: Option<u32>,
    /// Or why the level cannot be read.
    pub content: Result<LevelId, String>,
}

impl PackLevel {
    fn of(number: usize, reading: Result<Reading, MapError>) -> Self {
        let header = reading.as_ref().map(|it| it.map.header.clone()).unwrap_or_default();
        Self {
            name: header.name.unwrap_or_else(|| format!("Map {number}")),
            par: header.par,
            content: reading.map(|it| LevelId::of(&it.map)).map_err(|error| error.summary()),
        }
    }

    fn id(&self) -> Option<MapId> {
        self.content.clone().ok().map(MapId::Content)
    }

    pub fn best(&self, results: &Results) -> Option<u32> {
        results.best(&self.id()?)
    }

    pub fn standing(&self, results: &Results) -> Option<Standing> {
        results.standing(&self.id()?, self.par)
    }
}

/// Levels are counted from 1.
impl Pack {
    /// `None` for a file of one map. `name` is the file's.
    pub fn of(levels: &Levels, name: &str) -> Option<Self> {
        if levels.count() == 1 {
            return None;
        }
        let (title, author) = levels.credits();
        let levels = (1..).zip(levels.each()).map(|(number, it)| PackLevel::of(number, it));
        Some(Self { title: title.unwrap_or_else(|| name.into()), author, levels: levels.collect() })
    }

    /// "Caves, by Al".
    pub fn credit(&self) -> String {
        match &self.author {
            Some(author) => format!("{}, by {author}", self.title),
            None => self.title.clone(),
        }
    }

    pub fn wins(&self, results: &Results) -> usize {
        self.levels.iter().filter_map(|level| level.standing(results)).count()
    }

    /// Those that can be read, with their numbers.
    pub(super) fn playable(&self) -> impl Iterator<Item = (usize, &PackLevel)> {
        (1..).zip(&self.levels).filter(|(_, level)| level.content.is_ok())
    }

    pub fn playable_from(&self, first: usize) -> Option<usize> {
        self.playable().map(|(number, _)| number).find(|&number| number >= first)
    }

    /// The level that has this content. Of several, the nearest to `number`.
    pub(super) fn find(&self, content: &LevelId, number: usize) -> Option<usize> {
        let alike = self.playable().filter(|(_, level)| level.content.as_ref() == Ok(content));
        alike.map(|(found, _)| found).min_by_key(|found| found.abs_diff(number))
    }

    /// The level at which it was left, wherever it lay then, or else the first. `file` is the
    /// fingerprint of where it lies now.
    pub fn opening(&self, file: Option<&str>, results: &Results) -> usize {
        let left = results.bookmarks().into_iter().find_map(|bookmark| {
            let by_content = bookmark.content.as_ref().and_then(|it| self.find(it, bookmark.level));
            by_content.or((file == Some(&bookmark.file)).then_some(bookmark.level))
        });
        left.and_then(|level| self.playable_from(level)).or(self.playable_from(1)).unwrap_or(1)
    }

    /// Where it reopens once `won` is won: at the next, and after the last at the first not won.
    pub(super) fn level_after(&self, won: usize, results: &Results) -> usize {
        let mut unwon =
            self.playable().filter(|&(number, it)| number != won && it.standing(results).is_none());
        let unwon = unwon.next().map(|(number, _)| number);
        self.playable_from(won + 1).or(unwon).or(self.playable_from(1)).unwrap_or(won)
    }

    /// Names the levels that cannot be read, those nearest to `level` first.
    pub fn passed_over(&self, level: usize) -> Option<String> {
        let faults = (1..).zip(&self.levels);
        let mut faults: Vec<(usize, _)> =
            faults.filter_map(|(number, it)| Some((number, it.content.as_ref().err()?))).collect();
        sort::by_key(&mut faults, |&(number, _)| number.abs_diff(level));
        if let [(number, why)] = faults[..] {
            return Some(format!("Map {number} cannot be read, and is passed over: {why}."));
        }
        let named: Vec<_> = faults.iter().take(MOST_NAMED).map(|it| it.0.to_string()).collect();
        let more = faults.len() - named.len();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        (!named.is_empty()).then(|| {
            format!("Maps {}{more} cannot be read, and are passed over.", named.join(", "))
        })
    }
}
