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
    "menagerie" "catacombs" "goods-yard" "rabbit-run" "sluice-gates" "feeding-time" "lamplight" "ruins"
);

pub(crate) static LESSONS: &[Bundled] = bundle!("lessons/":
    "lesson-move" "lesson-marks" "lesson-flip" "lesson-corners" "lesson-shove" "lesson-bolt"
);

/// They are in no menu, but open by name, and results are kept under these names.
pub(crate) static OLDER_LESSONS: &[Bundled] = bundle!("older-lessons/":
    "diagonals" "toggle" "catching" "cornering" "aiming" "dodging" "charges" "countdown" "shoving" "dashing" "facing"
);

/// As the older lessons are. Each was a guess at timing.
pub(crate) static OLDER_PUZZLES: &[Bundled] = bundle!("older-puzzles/":
    "splash" "false-start" "sheepdog" "last-word"
);

/// In order of the tries that fallible players need, times the par, and times three for a trait or
/// a machine, which those players need not learn. There is a line for each chapter.
pub(crate) static PUZZLES: &[Bundled] = bundle!("puzzles/":
    "right-of-way" "lure" "turnabout" "two-wires" "doorstep" "patience" "sidestep" "crossfire"
    "one-by-one" "blind-alley" "head-start" "head-on" "duck" "no-mans-land" "last-orders" "turncoat"
    "jumpy" "dinner-bell" "tortoise" "head-waiter" "weir" "tripwire" "bolt-hole" "hot-pursuit"
    "hold-fire" "buffer-stop" "table-for-one" "millstone" "earplugs" "about-face" "ferry" "long-shove"
    "gauntlet" "the-ring" "carapace" "lights-out" "cats-paw" "two-minds" "shunt" "hairpin"
    "back-door" "dominoes" "high-tide" "thin-ice" "mill-pond" "false-trail" "blind-rush" "deaf-ear"
    "bullring" "ferreting" "low-tide" "bad-blood" "dead-weight" "marshalling" "heavy-tread" "seesaw"
);

const PUZZLES_IN_A_CHAPTER: usize = 8;
const CHAPTERS: [&str; PUZZLES.len().div_ceil(PUZZLES_IN_A_CHAPTER)] = [
    "First tracks",
    "Fresh scent",
    "On the trail",
    "Doubling back",
    "Thick cover",
    "Gone to ground",
    "At bay",
];

/// Where a puzzle stands in the course. Both count from 1.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    chapter: usize,
    puzzle: usize,
}

impl Numbering {
    /// "2.3".
    pub fn number(self) -> String {
        format!("{}.{}", self.chapter, self.puzzle)
    }

    /// "2 Fresh scent".
    pub fn title(self) -> String {
        format!("{} {}", self.chapter, CHAPTERS[self.chapter - 1])
    }

    pub fn heading(self) -> String {
        format!("Chapter {}: {}.", self.chapter, CHAPTERS[self.chapter - 1])
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Bundled> {
    [MAPS, LESSONS, OLDER_LESSONS, OLDER_PUZZLES, PUZZLES].into_iter().flatten()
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

    /// As its header has it.
    pub fn title(&self) -> &'static str {
        self.text.lines().find_map(|line| line.strip_prefix("name: ")).unwrap_or(self.name)
    }

    /// `None` unless it is a puzzle.
    pub fn chapter(&self) -> Option<Numbering> {
        let index = PUZZLES.iter().position(|map| map.name == self.name)?;
        let chapter = 1 + index / PUZZLES_IN_A_CHAPTER;
        Some(Numbering { chapter, puzzle: 1 + index % PUZZLES_IN_A_CHAPTER })
    }

    /// The lesson or puzzle that follows this one.
    pub fn next(&self) -> Option<&'static Self> {
        [LESSONS, OLDER_LESSONS, PUZZLES]
            .into_iter()
            .find_map(|course| course.iter().skip_while(|&map| map != self).nth(1))
    }
}
