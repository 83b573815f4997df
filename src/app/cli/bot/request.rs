//! A line from the bot.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};

use crate::game::{Command, Deed, Destination, MonsterId};
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;
use crate::text::excerpt;

/// Not counting its end.
const MAX_KIBIBYTES: usize = 64;

pub(super) enum Request {
    Do(Deed),
    Travel(Destination),
    Undo,
    Redo,
}

/// Every variant has braces, since serde lets one without them have any field.
#[derive(Deserialize, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub(in crate::app::cli) enum Line {
    Step {
        dir: Dir,
    },
    Wait {},
    #[serde(rename = "toggle")]
    Flip {},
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
    Take {},
    GiveUp {},
    Choose {
        index: usize,
    },
    Travel {
        at: Option<[i32; 2]>,
    },
    Explore {},
    Undo {},
    Redo {},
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
            Command::Wait => Self::Wait {},
            Command::Flip => Self::Flip {},
            Command::Fire(at) => Self::Fire { at: at.pair() },
            Command::Dash(dir) => Self::Dash { dir },
            Command::Use(slot, at) => Self::Use { slot, at: at.map(Pos::pair) },
            Command::Take => Self::Take {},
            Command::GiveUp => Self::GiveUp {},
            Command::Choose(index) => Self::Choose { index },
        }
    }
}

impl Request {
    /// The next request, or why it is none. `None` is the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Result<Self, String>>> {
        let limit = MAX_KIBIBYTES << 10;
        let mut bytes = Vec::new();
        if input.take((limit + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() <= limit {
            return Ok(Some(Self::parse(line)));
        }
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        Ok(Some(Err(format!("the line is over the limit of {MAX_KIBIBYTES} KiB"))))
    }

    fn parse(line: &[u8]) -> Result<Self, String> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        // Serde would also take an array for an object.
        if !line.trim_ascii_start().starts_with(b"{") {
            return Err(r#"expected an object, such as {"do":"wait"}"#.into());
        }
        let line = str::from_utf8(line).map_err(|error| error.to_string())?;
        let line = serde_json::from_str(line).map_err(|error| excerpt(&error.to_string(), 300))?;
        let play = |command| Self::Do(Deed::Command(command));
        Ok(match line {
            Line::Step { dir } => play(Command::Step(dir)),
            Line::Wait {} => play(Command::Wait),
            Line::Flip {} => play(Command::Flip),
            Line::Fire { at } => play(Command::Fire(Pos::from_pair(at))),
            Line::Dash { dir } => play(Command::Dash(dir)),
            Line::Use { slot, at } => play(Command::Use(slot, at.map(Pos::from_pair))),
            Line::Take {} => play(Command::Take),
            Line::GiveUp {} => play(Command::GiveUp),
            Line::Choose { index } => play(Command::Choose(index)),
            Line::Travel { at: Some(at) } => Self::Travel(Destination::Tile(Pos::from_pair(at))),
            Line::Travel { at: None } => Self::Travel(Destination::Exit),
            Line::Explore {} => Self::Travel(Destination::Unexplored),
            Line::Undo {} => Self::Undo,
            Line::Redo {} => Self::Redo,
            Line::Run { dir } => Self::Travel(Destination::Straight(dir)),
            Line::Mind { id, mind } => Self::Do(Deed::Mind(id.map(MonsterId), mind)),
        })
    }
}
