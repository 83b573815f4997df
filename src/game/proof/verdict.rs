//! What a search comes to.

use crate::game::Command;
use crate::text::count;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Won(Win),
    Impossible,
    /// The budget ran out first.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Win {
    pub line: Vec<Command>,
    /// Counted from the position that was asked about.
    pub turns: u32,
    /// Whether it is proved that no win is shorter.
    pub is_shortest: bool,
}

impl Verdict {
    pub fn win(&self) -> Option<&Win> {
        if let Self::Won(win) = self { Some(win) } else { None }
    }

    /// What is wrong with a puzzle that has this verdict, if that is proved.
    pub fn fault(&self, par: Option<u32>) -> Option<String> {
        match (self, par) {
            (Self::Impossible, _) => Some("the map cannot be won".into()),
            (Self::Won(Win { turns, is_shortest, .. }), Some(par))
                if *turns < par || (*turns > par && *is_shortest) =>
            {
                let turns = count(*turns, "turn");
                let win = if *is_shortest { "the shortest win takes" } else { "it can be won in" };
                Some(format!("par is {par}, but {win} {turns}"))
            }
            _ => None,
        }
    }
}
