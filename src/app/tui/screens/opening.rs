//! A screen as a plain value, by which the command line or another screen asks for it.

use super::{Document, GuessedMap};
use crate::app::session::{LoadedMap, Session};
use crate::app::store::replay::Replay;
use crate::game::hunt::Terms;
use crate::game::proof::puzzle::PuzzleId;

/// Whatever can fail to load is in it already, so that a command can fail before it takes the terminal.
pub(crate) enum Opening {
    Title,
    Help,
    /// The two lists.
    Maps,
    Puzzles,
    Map(Box<LoadedMap>),
    /// With its nearest monster explained.
    Study(Box<LoadedMap>),
    Legend(Box<GuessedMap>),
    /// Over a game on the same map, which the new game then replaces.
    LegendOfGame(Box<GuessedMap>),
    Puzzle(PuzzleId),
    Hunt(HuntWish),
    Game(Box<Session>),
    /// A game that goes on from a frame of a replay.
    TakenUp(Box<Session>),
    Arena(u64),
    Editor(Box<Document>),
    Replay(Box<Replay>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum HuntWish {
    /// The saved hunt, or failing that a hunt like the last.
    Resume,
    /// The same, from a menu that has offered a saved hunt.
    Continue,
    /// With a fresh seed, if none is given. Practice leaves the saved hunt alone.
    New(Terms, Option<u64>),
    /// Today's, which goes on if it has been begun. `None` asks for no hunter or rank in particular.
    Daily(Option<Terms>),
    /// The saved daily hunt, of whichever day.
    ResumeDaily,
}
