//! What a player can ask for, and why it may be refused.

use super::DASH_LENGTH;
use crate::content::{Item, Kind, Terrain};
use crate::grid::{Dir, Pos};
use crate::text::{Named, count, with_article};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Step(Dir),
    Wait,
    /// Tab: the [`Tool`](super::Tool) that the rules give the player.
    Flip,
    Fire(Pos),
    Dash(Dir),
    /// The item in a slot, with a target if it needs one.
    Use(usize, Option<Pos>),
    /// The item underfoot, in exchange for the first one carried.
    Take,
    /// One of the wares on offer at the stairs.
    Choose(usize),
    /// The floor's task, to have the stairs opened.
    GiveUp,
}

impl Command {
    /// Those that get a mark: a wait, each step and each dash.
    pub fn moves() -> impl Iterator<Item = Self> {
        let steps = Dir::ALL.iter().map(|&dir| Self::Step(dir));
        let dashes = Dir::ALL.iter().map(|&dir| Self::Dash(dir));
        [Self::Wait].into_iter().chain(steps).chain(dashes)
    }

    /// The tile that it is aimed at, for a player on `from`.
    pub fn target(self, from: Pos) -> Pos {
        match self {
            Self::Step(dir) => from + dir,
            Self::Dash(dir) => from.ahead(dir, DASH_LENGTH),
            Self::Fire(at) | Self::Use(_, Some(at)) => at,
            _ => from,
        }
    }
}

/// What a player may be without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ability {
    Bolt,
    Dash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("{} is in the way", with_article(.0.name()))]
    Solid(Terrain),
    #[error("the door is locked, and you have no key")]
    NoKey,
    #[error("the {0} is too deep")]
    Deep(Terrain),
    #[error("a diagonal step cannot cut a corner")]
    Corner,
    #[error("you can shove again in {}", count(*.0, "turn"))]
    ShoveNotReady(u32),
    #[error("there is no room to shove the {0}")]
    ShoveBlocked(Kind),
    #[error("the {0} cannot be caught from here, and your shove is not ready")]
    Uncatchable(Kind),
    #[error("you have no flip to use")]
    NoFlips,
    #[error("that takes {}; catches and loot refill them", count(*.0, "charge"))]
    NoCharges(u32),
    #[error("aim at another tile of the map")]
    BadTarget,
    #[error("you have no {0} in this game")]
    Lacks(Ability),
    #[error("you can dash again in {}", count(*.0, "turn"))]
    DashNotReady(u32),
    #[error("a dash needs two clear tiles")]
    DashBlocked,
    #[error("the snare holds you")]
    Held,
    #[error("a snare needs bare floor")]
    NoPlaceForSnare,
    #[error("that costs {0} loot")]
    TooDear(u32),
    #[error("that slot is empty")]
    EmptySlot,
    #[error("the {} needs {} in sight", .0, .0.target_in_words())]
    ItemTarget(Item),
    #[error("there is nothing here to take")]
    NothingHere,
    #[error("choose from the offer first")]
    MustChoose,
    #[error("no such upgrade is on offer")]
    NotOnOffer,
    #[error("the {0} will not move that way")]
    Stuck(Terrain),
    #[error("there is no task here that can be given up")]
    NothingToGiveUp,
    #[error("a hunt has no undo")]
    NoUndo,
    #[error("there is nothing to undo")]
    AtTheStart,
    #[error("there is nothing to redo")]
    NothingUndone,
    #[error("a hunt keeps its minds")]
    FixedMinds,
    #[error("that works only on a map with no limit on flips")]
    LimitedFlips,
    #[error("no monster in sight has that id")]
    NoSuchMonster,
}
