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

pub(crate) static LESSONS: &[Bundled] = bundle!("lessons/":
    "lesson-move" "lesson-marks" "lesson-flip" "lesson-corners" "lesson-shove" "lesson-bolt"
);

/// They are in no menu, but open by name, and results are kept under these names.
pub(crate) static OLDER_LESSONS: &[Bundled] = bundle!("older-lessons/":
    "diagonals" "toggle" "catching" "cornering" "aiming" "dodging" "charges" "countdown" "shoving" "dashing" "facing"
);

/// A line for each chapter.
pub(crate) static PUZZLES: &[Bundled] = bundle!("puzzles/":
    "patience" "doorstep" "about-face" "sidestep"
    "one-by-one" "blind-alley" "turnabout" "the-ring" "two-minds"
    "mill-pond" "ferry" "long-shove" "splash" "sheepdog"
    "lure" "two-wires" "weir" "tripwire" "gauntlet"
    "right-of-way" "head-on" "false-start" "bullring"
    "hold-fire" "duck" "turncoat" "crossfire" "no-mans-land"
    "head-start" "hairpin" "hot-pursuit" "last-orders"
    "millstone" "dead-weight" "tortoise" "carapace" "jumpy"
    "deaf-ear" "earplugs" "seesaw" "bad-blood" "last-word"
);

/// The first puzzle of each chapter, and the idea that it teaches.
const CHAPTERS: &[(&str, &str)] = &[
    ("patience", "Golems. They head straight at you, and take no detour."),
    ("one-by-one", "Cornering. An evader is as fast as you, so flip it where it cannot run."),
    ("mill-pond", "Water. A chaser that is shoved in needs no flip."),
    ("lure", "Snares. Two lost turns decide a chase."),
    ("right-of-way", "Rams. They mark a line, and then must run down it."),
    ("hold-fire", "Shots. They fly slowly, and hit whatever is in the way."),
    ("head-start", "Speed. Some hunters cannot be outrun."),
    ("millstone", "Stone, shell and nerves. Some evaders are not simply stepped on."),
    ("deaf-ear", "Deaf, twinned and howling. Some flips go where you did not send them."),
];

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

    /// The chapter's number and name, without its idea: "2 Cornering".
    pub fn title(self) -> String {
        let heading = CHAPTERS[self.chapter - 1].1;
        format!("{} {}", self.chapter, heading.split_once('.').map_or(heading, |it| it.0))
    }

    pub fn heading(self) -> String {
        format!("Chapter {}: {}", self.chapter, CHAPTERS[self.chapter - 1].1)
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Bundled> {
    [MAPS, LESSONS, OLDER_LESSONS, PUZZLES].into_iter().flatten()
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
    pub fn chapter(&self) -> Option<Place> {
        let index = PUZZLES.iter().position(|map| map.name == self.name)?;
        let opens = |map: &Bundled| CHAPTERS.iter().position(|it| it.0 == map.name);
        let mut before = PUZZLES[..=index].iter().rev().zip(1..);
        before.find_map(|(map, puzzle)| Some(Place { chapter: opens(map)? + 1, puzzle }))
    }

    /// The lesson or puzzle that follows this one.
    pub fn next(&self) -> Option<&'static Self> {
        [LESSONS, OLDER_LESSONS, PUZZLES]
            .into_iter()
            .find_map(|course| course.iter().skip_while(|&map| map != self).nth(1))
    }
}
