//! What flies and bursts over the scene once everyone has moved.

use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Spark;
use crate::content::Work;
use crate::game::Event;
use crate::grid::{Dir, Pos};
use crate::text::Named;

pub(super) const MOST_FLIGHT_FRAMES: usize = 6;
pub(super) const BURST_FRAMES: usize = 3;
pub(super) const FANFARE_FRAMES: usize = 5;

pub(super) type Sparks = Vec<(Pos, Spark)>;

pub(super) fn flight(event: &Event, frame: usize) -> Sparks {
    let Event::Flew { tiles, is_bolt } = event else { return Vec::new() };
    let hue = if *is_bolt { Hue::Evade } else { Hue::Chase };
    let tail =
        frame.checked_sub(1).and_then(|behind| tiles.get(behind)).map(|&at| (at, Spark::Dot(hue)));
    tiles.get(frame).map(|&at| (at, Spark::Star(hue))).into_iter().chain(tail).collect()
}

pub(super) fn burst(event: &Event, frame: usize, player: Pos) -> Sparks {
    let ring = |at: Pos, hue| -> Sparks {
        let dirs = Dir::ALL.iter().filter(|dir| frame == 1 || dir.is_diagonal() == (frame == 2));
        dirs.map(|&dir| (at + dir, fading(frame, hue))).collect()
    };
    match event {
        Event::Caught(who) => ring(who.at, Hue::Loot),
        Event::Slain(who, _) => [ring(who.at, Hue::Text), vec![(who.at, Spark::Death)]].concat(),
        Event::Hit(..) => vec![(player, Spark::Flash)],
        Event::Flipped(who, _) | Event::Reverted(who, _) => vec![(who.at, Spark::Flash)],
        Event::Worked(Work::Tunnelled, holes) => burrowing(holes, frame),
        Event::Worked(Work::Uncaged | Work::Unsealed | Work::Pulled, tiles) => {
            tiles.iter().flat_map(|&at| ring(at, Hue::Item)).collect()
        }
        Event::Worked(Work::Swept | Work::Planked | Work::Refitted, tiles) => {
            tiles.iter().map(|&at| (at, Spark::Flash)).collect()
        }
        _ => Vec::new(),
    }
}

/// Rays that spread from the player, for a turn that killed several.
pub(super) fn fanfare(event: &Event, frame: usize, player: Pos) -> Sparks {
    let Event::Bounty { kills: 2.., .. } = event else { return Vec::new() };
    let spark = fading(frame * BURST_FRAMES / FANFARE_FRAMES, Hue::Loot);
    Dir::ALL.iter().map(|&dir| (player.ahead(dir, frame as i32 + 1), spark)).collect()
}

fn fading(frame: usize, hue: Hue) -> Spark {
    [Spark::Star, Spark::Dot, Spark::Speck][frame](hue)
}

/// A ridge of earth that runs from one hole to the other, a part in each frame.
fn burrowing(holes: &[Pos], frame: usize) -> Sparks {
    let &[from, to] = holes else { return Vec::new() };
    let length = from.steps_to(to);
    let part = |frame: usize| length * frame as i32 / BURST_FRAMES as i32;
    let along = |step| {
        Pos::new(from.x + (to.x - from.x) * step / length, from.y + (to.y - from.y) * step / length)
    };
    let ridge = (part(frame)..part(frame + 1)).map(|step| (along(step), Spark::Dot(Hue::Door)));
    ridge.chain([(to, Spark::Flash)]).collect()
}
