//! A file of several maps, as a whole.

use crate::map::read::{Levels, Reading};
use crate::store::map_record::{LevelId, MapRecord};
use crate::store::results::Standing;

pub(crate) struct Pack {
    pub title: String,
    pub author: Option<String>,
    pub levels: Vec<PackLevel>,
}

pub(crate) struct PackLevel {
    pub name: String,
    pub par: Option<u32>,
    /// `None` if the level cannot be read.
    pub(super) id: Option<LevelId>,
}

impl PackLevel {
    pub fn best(&self, record: &MapRecord) -> Option<u32> {
        record.best(self.id.as_ref()?)
    }

    pub fn standing(&self, record: &MapRecord) -> Option<Standing> {
        record.standing(self.id.as_ref()?, self.par)
    }
}

impl Pack {
    /// `None` for a file of one map. `name` is the file's.
    pub fn of(levels: &Levels, name: &str) -> Option<Self> {
        if levels.count() == 1 {
            return None;
        }
        let (title, author) = levels.credits();
        let level = |(number, reading): (usize, Option<Reading>)| {
            let map = reading.map(|it| it.map);
            let header = map.as_ref().map(|it| it.header.clone()).unwrap_or_default();
            let name = header.name.unwrap_or_else(|| format!("Map {number}"));
            PackLevel { name, par: header.par, id: map.as_ref().map(LevelId::of) }
        };
        let levels = (1..).zip(levels.each().map(Result::ok)).map(level).collect();
        Some(Self { title: title.unwrap_or_else(|| name.into()), author, levels })
    }

    /// "Caves, by Al".
    pub fn credit(&self) -> String {
        self.author.iter().fold(self.title.clone(), |title, author| format!("{title}, by {author}"))
    }

    pub fn wins(&self, record: &MapRecord) -> usize {
        self.levels.iter().filter_map(|level| level.standing(record)).count()
    }

    /// Where it reopens once `level` is won: at the next, and after the last at the first not won.
    pub(super) fn level_after(&self, level: usize, record: &MapRecord) -> usize {
        let unwon = || self.levels.iter().position(|it| it.standing(record).is_none()).unwrap_or(0);
        1 + if level < self.levels.len() { level } else { unwon() }
    }
}
