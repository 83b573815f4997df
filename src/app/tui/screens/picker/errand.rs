//! The rows of a list that are not maps.

use ratatui_core::text::Span;

use super::browser::Browser;
use crate::app::input::bindings::Action;
use crate::app::session::LoadedMap;
use crate::app::store::files;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::results::{MapId, Standing};
use crate::app::tui::context::Context;
use crate::app::tui::screens::{Document, Next, Opening, bestiary};
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::Canvas;
use crate::game::Options;
use crate::game::proof::puzzle::{Grade, PuzzleId};
use crate::map::bundled;
use crate::map::read::MapError;
use crate::text::{Named, capitalised};

/// The bundled map on which the minds are best seen.
const STUDIED: &str = "pillars";
const SAMPLE: &str = "  #########\n  #@..#..M#   @ you      # wall\n  #.$...~.#   M mastiff  ~ water\n  #......>#   $ loot     > exit\n  #########";
const GENERATED: &str = "Each is made for you, and proved to be won in its par. You have one heart, and need every flip.";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Errand {
    OpenFile,
    NewMap,
    Generate(Grade),
    DailyPuzzle,
    Bestiary,
    Study,
    Arena,
}

impl Errand {
    pub fn name(self) -> String {
        match self {
            Self::OpenFile => "Open a file".into(),
            Self::NewMap => "Paint a new map".into(),
            Self::Generate(grade) => capitalised(grade.name()),
            Self::DailyPuzzle => "Today's".into(),
            Self::Bestiary => "Bestiary".into(),
            Self::Study => "Study a chase".into(),
            Self::Arena => "Arena".into(),
        }
    }

    pub fn about(self, canvas: &Canvas, cx: &Context) -> String {
        let key = |action| canvas.key(action);
        match self {
            Self::OpenFile => format!(
                "Browse to a map of your own, or type its path. A map is a text file:\n\n{SAMPLE}\n\n\
                 Mazes and other games' maps open too.\n\n\
                 On a map, {} flips every monster, and {} or a right click flips one.",
                key(Action::Flip),
                key(Action::FlipOne),
            ),
            Self::NewMap => format!(
                "Open the editor on a bare room. The map is saved in {}, and is then listed here.\n\n\
                 To change any map of this list, choose it and press {}.",
                files::shown(&cx.home.maps()),
                key(Action::MenuEdit),
            ),
            Self::Generate(grade) => {
                let (unaided, aided) = cx.results().tally(&format!("{grade}/"));
                format!(
                    "{}.\n\n{GENERATED}\n\nYou have won {unaided} unaided, and {aided} with clues.",
                    capitalised(grade.in_words())
                )
            }
            Self::DailyPuzzle => "One puzzle for each day, the same for everyone.".into(),
            Self::Bestiary => format!(
                "Every monster and what it does in each stance, every trait, and every place.\n\n\
                 In a game, {} opens it.",
                key(Action::Bestiary)
            ),
            Self::Study => format!(
                "See why a monster moves as it does. These keys work on any map.\n\n\
                 {} explains the next monster.\n{} shows what the monsters know.\n\
                 {} gives them another mind.\n{} lets the map run by itself.",
                key(Action::Explain),
                key(Action::Overlay),
                key(Action::Mind),
                key(Action::Watch),
            ),
            Self::Arena => {
                "Fly and aim in real time, against gunners that shoot where you will be.".into()
            }
        }
    }

    /// What has been won of it.
    pub fn tag(self, theme: Theme, cx: &Context) -> Span<'static> {
        match self {
            Self::Generate(grade) => match cx.results().tally(&format!("{grade}/")) {
                (0, 0) => Span::default(),
                (unaided, aided) => theme.span(format!("{} won", unaided + aided), Hue::Good),
            },
            Self::DailyPuzzle => {
                standing_tag(cx.results().standing(&MapId::named(todays(cx).name()), None), theme)
            }
            _ => Span::default(),
        }
    }

    /// For when it is selected: has its puzzle made meanwhile.
    pub fn prepare(self, cx: &mut Context) {
        match self {
            Self::Generate(grade) => _ = cx.next_puzzle(grade),
            Self::DailyPuzzle => cx.puzzles.order(todays(cx)),
            _ => {}
        }
    }

    pub fn open(self, cx: &mut Context) -> Result<Next, MapError> {
        Ok(Next::push(match self {
            Self::OpenFile => return Ok(Next::push(Browser::new())),
            Self::Bestiary => return Ok(bestiary::open()),
            Self::NewMap => {
                Opening::Editor(Document::open(&Document::fresh(&cx.home), &cx.home)?.into())
            }
            Self::Generate(grade) => Opening::Puzzle(cx.next_puzzle(grade)),
            Self::DailyPuzzle => Opening::Puzzle(todays(cx)),
            Self::Study => {
                let source = MapSource::Bundled(bundled::named(STUDIED).expect("it is bundled"));
                Opening::Study(
                    LoadedMap::load(MapChoice::whole(source), Options::default())?.into(),
                )
            }
            Self::Arena => Opening::Arena(cx.fresh_seed()),
        }))
    }
}

fn todays(cx: &Context) -> PuzzleId {
    PuzzleId { grade: Grade::DAILY, seed: (cx.today)() }
}

pub(super) fn standing_tag(standing: Option<Standing>, theme: Theme) -> Span<'static> {
    match standing {
        Some(Standing::AtPar) => theme.strong("at par", Hue::Loot),
        Some(Standing::Won) => theme.span("won", Hue::Good),
        Some(Standing::WithClues) => theme.span("clues", Hue::Accent),
        None => Span::default(),
    }
}
