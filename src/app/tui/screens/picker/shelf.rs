//! What each list holds.

use std::path::Path;

use ratatui_core::text::{Line, Span};

use super::errand::{Errand, standing_tag};
use crate::app::store::maps::{MapSource, in_folder};
use crate::app::store::results::MapId;
use crate::app::tui::context::Context;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::fit;
use crate::game::proof::puzzle::Grade;
use crate::map::bundled::{Bundled, LESSONS, MAPS, PUZZLES};
use crate::text::{Named, capitalised};

/// The columns at the end of a row that say what has been won.
const TAG_WIDTH: u16 = 7;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app::tui::screens) enum Shelf {
    Maps,
    Puzzles,
    Learn,
}

#[derive(PartialEq)]
pub(super) enum Entry {
    /// It cannot be selected, and another entry follows it.
    Heading(String),
    Map(MapSource),
    Errand(Errand),
}

impl Shelf {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Maps => "Maps",
            Self::Puzzles => "Puzzles",
            Self::Learn => "Learn",
        }
    }

    /// The first of its lessons or puzzles that has not been won.
    pub(super) fn next_to_play(self, cx: &Context) -> Option<&'static Bundled> {
        let course = match self {
            Self::Maps => &[],
            Self::Puzzles => PUZZLES,
            Self::Learn => LESSONS,
        };
        course.iter().find(|map| !cx.results().is_won(&MapId::named(map.name)))
    }

    pub(super) fn entries(self, cx: &Context) -> Vec<Entry> {
        let bundled = |maps: &'static [Bundled]| {
            Vec::from_iter(maps.iter().map(|map| Entry::Map(MapSource::Bundled(map))))
        };
        let errands =
            |errands: &[Errand]| Vec::from_iter(errands.iter().copied().map(Entry::Errand));
        let files = |folder: &Path| in_folder(folder).into_iter().map(Entry::Map);
        let mut sections: Vec<(String, Vec<Entry>)> = Vec::new();
        match self {
            Self::Maps => {
                let mut yours = errands(&[Errand::OpenFile, Errand::NewMap]);
                yours.extend(files(&cx.home.maps()));
                sections.push(("Your own".into(), yours));
                sections.push(("Quarry's".into(), bundled(MAPS)));
                sections.push(("In this folder".into(), files(Path::new(".")).collect()));
            }
            Self::Puzzles => {
                let mut generated =
                    Vec::from_iter(Grade::ALL.iter().copied().map(Errand::Generate));
                generated.push(Errand::DailyPuzzle);
                sections.push(("New ones without end".into(), errands(&generated)));
                let title = |map: &Bundled| map.chapter().map(|it| it.title()).unwrap_or_default();
                for chapter in PUZZLES.chunk_by(|a, b| title(a) == title(b)) {
                    sections.push((title(&chapter[0]), bundled(chapter)));
                }
            }
            Self::Learn => {
                sections.push(("Lessons".into(), bundled(LESSONS)));
                let more = errands(&[Errand::Bestiary, Errand::Study, Errand::Arena]);
                sections.push(("Further".into(), more));
            }
        }
        let mut entries = Vec::new();
        for (heading, section) in sections.into_iter().filter(|it| !it.1.is_empty()) {
            entries.push(Entry::Heading(heading));
            entries.extend(section);
        }
        entries
    }
}

impl Entry {
    pub fn is_heading(&self) -> bool {
        matches!(self, Self::Heading(_))
    }

    pub fn line(&self, width: u16, theme: Theme, cx: &Context) -> Line<'static> {
        let (name, tag) = match self {
            Self::Heading(text) => return theme.strong(fit(text, width), Hue::Accent).into(),
            Self::Errand(errand) => (errand.name(), errand.tag(theme, cx)),
            Self::Map(MapSource::Bundled(map)) => {
                let standing = cx.results().standing(&MapId::named(map.name), map.par());
                (listed_name(map), standing_tag(standing, theme))
            }
            Self::Map(source) => (source.name(), Span::default()),
        };
        let room = width.saturating_sub(if tag.content.is_empty() { 0 } else { TAG_WIDTH });
        Line::from(vec![theme.span(fit(&format!("  {name} "), room), Hue::Text), tag])
    }
}

/// A map goes by the name that the command line knows, and a lesson by what it teaches.
fn listed_name(map: &Bundled) -> String {
    match (map.chapter(), map.title().strip_prefix("Lesson ").and_then(|it| it.split_once(": "))) {
        (Some(place), _) => format!("{} {}", place.number(), map.name),
        (_, Some((number, subject))) => format!("{number} {}", capitalised(subject)),
        (None, None) => map.name.into(),
    }
}
