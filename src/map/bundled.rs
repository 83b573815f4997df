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

pub(crate) fn all() -> impl Iterator<Item = &'static Bundled> {
    [MAPS, TUTORIAL, PUZZLES].into_iter().flatten()
}

/// The map of that name, with or without `.txt`.
pub(crate) fn named(name: &str) -> Option<&'static Bundled> {
    let name = name.strip_suffix(".txt").unwrap_or(name);
    all().find(|map| map.name.eq_ignore_ascii_case(name))
}

impl Bundled {
    /// The lesson or puzzle that follows this one.
    pub fn next(&self) -> Option<&'static Self> {
        [TUTORIAL, PUZZLES]
            .into_iter()
            .find_map(|course| course.iter().skip_while(|&map| map != self).nth(1))
    }
}
