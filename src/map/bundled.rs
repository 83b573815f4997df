//! The maps that ship inside the binary.

#[derive(Debug, PartialEq)]
pub(crate) struct Bundled {
    /// What `quarry NAME` calls it.
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! bundle {
    ($folder:literal: $($name:literal)+) => {
        &[$(Bundled { name: $name, text: include_str!(concat!("../../maps/", $folder, $name, ".txt")) }),+]
    };
}

pub(crate) static MAPS: &[Bundled] = bundle!("":
    "first-chase" "open-field" "pillars" "maze" "moat" "pack" "courser" "battery" "slingers"
    "menagerie" "catacombs"
);

pub(crate) static TUTORIAL: &[Bundled] = bundle!("tutorial/":
    "diagonals" "toggle" "catching" "cornering" "aiming" "dodging" "charges" "countdown" "shoving" "dashing" "facing"
);

pub(crate) static PUZZLES: &[Bundled] = bundle!("puzzles/":
    "sidestep" "splash" "turnabout" "the-ring" "tripwire" "crossfire" "bullring" "two-minds"
    "sheepdog" "hot-pursuit" "no-mans-land" "last-orders"
);

/// The first puzzle of each chapter, with the chapter's title and its idea.
const CHAPTERS: &[(&str, &str)] =
    &[("sidestep", "Golems. They head straight at you, and take no detour.")];

/// Where a puzzle stands in the course. Both count from 1.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    chapter: usize,
    puzzle: usize,
}

impl Place {
    /// "2.3".
    pub fn number(self) -> String {
        format!("{}.{}", self.chapter, self.puzzle)
    }

    pub fn heading(self) -> String {
        format!("Chapter {}: {}", self.chapter, CHAPTERS[self.chapter - 1].1)
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Bundled> {
    [MAPS, TUTORIAL, PUZZLES].into_iter().flatten()
}

/// The map of that name, with or without `.txt`.
pub(crate) fn named(name: &str) -> Option<&'static Bundled> {
    let name = name.strip_suffix(".txt").unwrap_or(name);
    all().find(|map| map.name.eq_ignore_ascii_case(name))
}

impl Bundled {
    pub fn par(&self) -> Option<u32> {
        self.text.lines().find_map(|line| line.strip_prefix("par: ")?.parse().ok())
    }

    /// `None` unless it is a puzzle.
    pub fn chapter(&self) -> Option<Place> {
        let index = PUZZLES.iter().position(|map| map.name == self.name)?;
        let opens = |map: &Bundled| CHAPTERS.iter().position(|it| it.0 == map.name);
        let mut before = PUZZLES[..=index].iter().rev().zip(1..);
        before.find_map(|(map, puzzle)| Some(Place { chapter: opens(map)? + 1, puzzle }))
    }

    /// The lesson or puzzle that follows this one.
    pub fn next(&self) -> Option<&'static Self> {
        [TUTORIAL, PUZZLES]
            .into_iter()
            .find_map(|course| course.iter().skip_while(|&map| map != self).nth(1))
    }
}
