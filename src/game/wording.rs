//! The parts of a scene that the screen, the bot and the scores all put into the same words.

use std::fmt;

use super::{Blow, GoalView, Hit};
use crate::text::count;

impl fmt::Display for GoalView {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wander => f.write_str("Wander at will"),
            Self::Catch { monsters } => write!(f, "Catch {}", count(*monsters, "monster")),
            Self::Loot { left, has_exit: true } => write!(f, "Take {left} $, then exit >"),
            Self::Loot { left, has_exit: false } => write!(f, "Take {left} loot $"),
            Self::Exit => f.write_str("Reach the exit >"),
            Self::Keys { missing: 1 } => f.write_str("Catch the key's ermine"),
            Self::Keys { missing } => write!(f, "Catch {missing} ermines' keys"),
            Self::DroppedKey => f.write_str("Pick up the key"),
            Self::Stairs => f.write_str("Reach the stairs >"),
            Self::Escaped => f.write_str("Escaped from the quarry"),
            Self::Exited => f.write_str("Reached the exit"),
            Self::Looted => f.write_str("Took all the loot"),
            Self::Cleared => f.write_str("No monster is left"),
            Self::Slain(kind, blow) => {
                let verb = match blow {
                    Blow::Shot => "Shot",
                    Blow::Trample => "Trampled",
                    Blow::Strike | Blow::Water => "Brought down",
                };
                write!(f, "{verb} by {}", kind.with_article())
            }
            Self::Abandoned => f.write_str("Abandoned"),
            Self::Recorded(words) => f.write_str(words),
        }
    }
}

/// "3 hearts: mastiff (2), turret's shot".
pub(crate) fn hits_in_words(hits: &[Hit]) -> String {
    let mut sources: Vec<_> = hits.iter().map(|hit| (hit.by.kind, hit.blow)).collect();
    sources.sort();
    let source = |same: &[(_, Blow)]| {
        let (kind, blow) = same[0];
        let how = match blow {
            Blow::Shot => "'s shot",
            Blow::Trample => "'s charge",
            Blow::Strike | Blow::Water => "",
        };
        let times = if same.len() > 1 { format!(" ({})", same.len()) } else { String::new() };
        format!("{kind}{how}{times}")
    };
    let sources: Vec<_> = sources.chunk_by(|a, b| a == b).map(source).collect();
    format!("{}: {}", count(hits.len(), "heart"), sources.join(", "))
}
