//! The parts of a scene that the screen, the bot and the scores all put into the same words.

use std::fmt;

use super::{GoalView, Hit};
use crate::content::Blow;
use crate::game::hunt::{Job, Terms};
use crate::game::rules::Command;
use crate::grid::Dir;
use crate::sort;
use crate::text::count;

impl fmt::Display for GoalView {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wander => f.write_str("Wander at will"),
            Self::Catch { monsters } => write!(f, "Catch {}", count(*monsters, "monster")),
            Self::Loot { left, has_exit: true } => write!(f, "Take {left} $, then exit >"),
            Self::Loot { left, has_exit: false } => write!(f, "Take {left} loot $"),
            Self::Exit => f.write_str("Reach the exit >"),
            &Self::Task { kind, left, spare } => {
                f.write_str(&(kind.row().goal)(left))?;
                if spare == 0 { Ok(()) } else { write!(f, ", {spare} spare") }
            }
            Self::Forfeit => f.write_str("No upgrade: reach the stairs >"),
            Self::Failed => f.write_str("The task failed"),
            Self::Stairs => f.write_str("Reach the stairs >"),
            Self::Escaped => f.write_str("Escaped from the quarry"),
            Self::Exited => f.write_str("Reached the exit"),
            Self::Looted => f.write_str("Took all the loot"),
            Self::Cleared => f.write_str("No monster is left"),
            Self::Slain(kind, blow) => write!(f, "{} by {}", blow.row().death, kind.with_article()),
            Self::Abandoned => f.write_str("Abandoned"),
            Self::Recorded(words) => f.write_str(words),
        }
    }
}

impl GoalView {
    /// How a task is done.
    pub fn advice(&self) -> Option<&'static str> {
        let Self::Task { kind, .. } = self else { return None };
        Some(kind.row().advice)
    }
}

/// "Colonnade: Steal the idol".
impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place.row().title, self.task.row().offer)
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, rank {}", self.hunter, self.rank)
    }
}

pub(crate) fn compass(dir: Dir) -> &'static str {
    ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"]
        [dir as usize]
}

/// "step north-east".
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let item = |slot| if slot == 0 { "use your first item" } else { "use your second item" };
        match *self {
            Self::Step(dir) => write!(f, "step {}", compass(dir)),
            Self::Dash(dir) => write!(f, "dash {}", compass(dir)),
            Self::Wait => f.write_str("wait"),
            Self::Flip => f.write_str("press Tab"),
            Self::Fire(at) => write!(f, "fire at {:?}", at.pair()),
            Self::Use(slot, None) => f.write_str(item(slot)),
            Self::Use(slot, Some(at)) => write!(f, "{} at {:?}", item(slot), at.pair()),
            Self::Take => f.write_str("take the item"),
            Self::GiveUp => f.write_str("give up the task"),
            Self::Choose(_) => f.write_str("choose at the stairs"),
        }
    }
}

/// "east, south-east, Tab, wait, fire at [8, 1]".
pub(crate) fn line_in_words(line: &[Command]) -> String {
    let brief = |command: &Command| match command {
        Command::Step(_) => command.to_string().replace("step ", ""),
        Command::Flip => "Tab".into(),
        _ => command.to_string(),
    };
    Vec::from_iter(line.iter().map(brief)).join(", ")
}

/// "3 hearts: mastiff (2), turret's shot".
pub(crate) fn hits_in_words(hits: &[Hit]) -> String {
    let mut sources: Vec<_> = hits.iter().map(|hit| (hit.by.kind, hit.blow)).collect();
    sort::by(&mut sources, Ord::cmp);
    let source = |same: &[(_, Blow)]| {
        let (kind, blow) = same[0];
        let how = blow.row().source;
        let times = if same.len() > 1 { format!(" ({})", same.len()) } else { String::new() };
        format!("{kind}{how}{times}")
    };
    let sources: Vec<_> = sources.chunk_by(|a, b| a == b).map(source).collect();
    let loss = match Hit::hearts(hits) {
        0 if !hits.is_empty() => "all that you carry".into(),
        hearts => count(hearts, "heart"),
    };
    format!("{loss}: {}", sources.join(", "))
}
