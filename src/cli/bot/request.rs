//! A line from the bot.

use serde::{Deserialize, Serialize};

use crate::game::{Command, Deed, Destination, MonsterId};
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;
use crate::text::excerpt;

pub(super) enum Request {
    Do(Deed),
    Travel(Destination),
    Undo,
    Redo,
}

#[derive(Deserialize, Serialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(in crate::cli) enum Line {
    Step {
        dir: Dir,
    },
    Wait,
    Toggle,
    Fire {
        at: [i32; 2],
    },
    Dash {
        dir: Dir,
    },
    Use {
        slot: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<[i32; 2]>,
    },
    Take,
    Choose {
        index: usize,
    },
    Travel {
        at: Option<[i32; 2]>,
    },
    Explore,
    Undo,
    Redo,
    Run {
        dir: Dir,
    },
    Mind {
        id: Option<u32>,
        mind: Option<Mind>,
    },
}

impl Line {
    pub fn of(command: Command) -> Self {
        match command {
            Command::Step(dir) => Self::Step { dir },
            Command::Wait => Self::Wait,
            Command::Toggle => Self::Toggle,
            Command::Fire(at) => Self::Fire { at: at.pair() },
            Command::Dash(dir) => Self::Dash { dir },
            Command::Use(slot, at) => Self::Use { slot, at: at.map(Pos::pair) },
            Command::Take => Self::Take,
            Command::Choose(index) => Self::Choose { index },
        }
    }
}

impl Request {
    pub fn parse(line: &[u8]) -> Result<Self, String> {
        // Serde would also take an array for an object.
        if !line.trim_ascii_start().starts_with(b"{") {
            return Err(r#"expected an object, such as {"do":"wait"}"#.into());
        }
        let line =
            serde_json::from_slice(line).map_err(|error| excerpt(&error.to_string(), 300))?;
        let play = |command| Self::Do(Deed::Command(command));
        Ok(match line {
            Line::Step { dir } => play(Command::Step(dir)),
            Line::Wait => play(Command::Wait),
            Line::Toggle => play(Command::Toggle),
            Line::Fire { at } => play(Command::Fire(Pos::from_pair(at))),
            Line::Dash { dir } => play(Command::Dash(dir)),
            Line::Use { slot, at } => play(Command::Use(slot, at.map(Pos::from_pair))),
            Line::Take => play(Command::Take),
            Line::Choose { index } => play(Command::Choose(index)),
            Line::Travel { at: Some(at) } => Self::Travel(Destination::Tile(Pos::from_pair(at))),
            Line::Travel { at: None } => Self::Travel(Destination::Exit),
            Line::Explore => Self::Travel(Destination::Unexplored),
            Line::Undo => Self::Undo,
            Line::Redo => Self::Redo,
            Line::Run { dir } => Self::Travel(Destination::Straight(dir)),
            Line::Mind { id, mind } => Self::Do(Deed::Mind(id.map(MonsterId), mind)),
        })
    }
}
