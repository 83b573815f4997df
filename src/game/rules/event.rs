//! What happened in a turn.

use super::{Tool, Who};
use crate::content::{Blow, Item, Site, Stance, TaskKind, Work};
use crate::grid::{Dir, Pos};

/// Why a monster was not flipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Resistance {
    /// Its kind never is.
    Nature,
    Deafness,
    /// A flip is running, or has only just ended.
    Immunity,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// The player lost a heart.
    Hit(Who, Blow),
    Caught(Who),
    Shoved(Who),
    Slain(Who, Blow),
    /// A blow knocked it flat, and did not kill it.
    Floored(Who),
    /// Tab, with the number of monsters that it flipped.
    HornBlown(usize),
    Flipped(Who, Stance),
    /// A timed flip ran out.
    Reverted(Who, Stance),
    Unflippable(Who, Resistance),
    /// The player's bolt hit it, and gave it this stance unless it shrugged.
    Bolted(Who, Option<Stance>),
    /// The player's heading swung through these angles, one for each frame.
    Swung(Vec<f64>),
    /// By the player if `None`, here and below.
    Fired(Option<Who>),
    Snared(Option<Who>),
    Struggled,
    Flew {
        tiles: Vec<Pos>,
        is_bolt: bool,
    },
    Woke(Who),
    /// With the direction of the line that it has marked, if it has.
    WoundUp(Who, Option<Dir>),
    Released(Who),
    Bristled(Who),
    /// A push that way ended against a wall or another monster.
    Slammed(Who, Dir),
    /// A machine, on these tiles in this order.
    Worked(Work, Vec<Pos>),
    /// So many monsters have just been killed, and are paid for.
    Bounty {
        kills: u32,
        loot: u32,
    },
    Rang,
    ChestOpened,
    /// The upgrade that was in it.
    Acquired {
        title: &'static str,
        effect: &'static str,
    },
    HeartTaken,
    /// A thief has taken a heart, or has left the floor.
    Stole(Who),
    Fled(Who),
    /// From this tile.
    Dashed(Pos, Dir),
    /// Tab, where it is not the horn.
    ToolUsed(Tool),
    Recalled,
    /// The shadow or the decoy on this tile is gone.
    Faded(Pos),
    Howled(Who),
    Arrived(Who),
    /// Quarry has left the floor at a site of the task.
    Reached(Who, Site),
    IdolTaken,
    TaskDone(TaskKind),
    TaskFailed,
    GaveUp,
    /// The warden will come this many turns sooner.
    Noise(u32),
    /// The player has bought a heart back at the stairs.
    Bandaged,
    Looted,
    KeyDropped,
    KeyTaken,
    /// The player is on an exit that is not open. On a map, this much loot is left.
    Locked {
        loot_left: u32,
    },
    Unlocked,
    Found(Item),
    Bought(Item),
    HandsFull(Item),
    Used(Item),
    WardenNear,
    WardenCame,
    WardenLeft(Who),
    /// To this floor, with the upgrade of this title.
    Descended(u32, Option<&'static str>),
    /// Everyone has acted, and the game goes on.
    TurnEnded,
}

impl Event {
    /// The monster that it names.
    pub fn who_mut(&mut self) -> Option<&mut Who> {
        use Event::*;
        match self {
            Hit(who, _)
            | Caught(who)
            | Shoved(who)
            | Slain(who, _)
            | Floored(who)
            | Flipped(who, _)
            | Reverted(who, _)
            | Unflippable(who, _)
            | Bolted(who, _)
            | Woke(who)
            | WoundUp(who, _)
            | Bristled(who)
            | Slammed(who, _)
            | Howled(who)
            | Released(who)
            | Arrived(who)
            | Reached(who, _)
            | WardenLeft(who)
            | Stole(who)
            | Fled(who) => Some(who),
            Fired(who) | Snared(who) => who.as_mut(),
            HornBlown(_)
            | Swung(_)
            | Struggled
            | Flew { .. }
            | Worked(..)
            | Dashed(..)
            | ToolUsed(_)
            | Recalled
            | Faded(_)
            | IdolTaken
            | TaskDone(_)
            | TaskFailed
            | GaveUp
            | Bounty { .. }
            | Rang
            | ChestOpened
            | Acquired { .. }
            | HeartTaken
            | Noise(_)
            | Bandaged
            | Looted
            | KeyDropped
            | KeyTaken
            | Locked { .. }
            | Unlocked
            | Found(_)
            | Bought(_)
            | HandsFull(_)
            | Used(_)
            | WardenNear
            | WardenCame
            | Descended(..)
            | TurnEnded => None,
        }
    }

    /// Cuts the event down to what shows on `lit` tiles, and returns whether anything is left.
    pub fn witnessed(&mut self, lit: impl Fn(Pos) -> bool) -> bool {
        use Event::*;
        match self {
            Flew { tiles, .. } => {
                tiles.retain(|&at| lit(at));
                !tiles.is_empty()
            }
            // A machine is loud, but a tunnel is not.
            Worked(work, tiles) => {
                tiles.retain(|&at| lit(at));
                *work != Work::Tunnelled || !tiles.is_empty()
            }
            Slain(who, _)
            | Flipped(who, _)
            | Reverted(who, _)
            | Unflippable(who, _)
            | Floored(who)
            | Fired(Some(who))
            | Snared(Some(who))
            | Woke(who)
            | WoundUp(who, _)
            | Reached(who, _)
            | Arrived(who)
            | Bristled(who) => lit(who.at),
            // These are for reactions, and there is nothing to see.
            Bolted(..) | Dashed(..) | Slammed(..) | Faded(_) | TurnEnded => false,
            // The player does these, feels them, or hears them from anywhere.
            Hit(..)
            | Caught(_)
            | Shoved(_)
            | HornBlown(_)
            | Swung(_)
            | Fired(None)
            | Snared(None)
            | Struggled
            | Released(_)
            | ToolUsed(_)
            | Recalled
            | Howled(_)
            | IdolTaken
            | TaskDone(_)
            | TaskFailed
            | GaveUp
            | Bounty { .. }
            | Rang
            | ChestOpened
            | Acquired { .. }
            | HeartTaken
            | Noise(_)
            | Bandaged
            | Looted
            | KeyDropped
            | KeyTaken
            | Locked { .. }
            | Unlocked
            | Found(_)
            | Bought(_)
            | HandsFull(_)
            | Used(_)
            | WardenNear
            | WardenCame
            | WardenLeft(_)
            | Stole(_)
            | Fled(_)
            | Descended(..) => true,
        }
    }
}
