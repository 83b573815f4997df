//! A turn's events as a few frames. They change nothing, and any key cuts them short.

mod sparks;
mod works;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::app::tui::widgets::{Highlights, Slide};
use crate::content::Blow;
use crate::game::{Event, MonsterView, Scene, Who};
use crate::grid::Dir;
use sparks::{BURST_FRAMES, FANFARE_FRAMES, MOST_FLIGHT_FRAMES, Sparks, burst, fanfare, flight};
use works::Stroke;

pub(in crate::app::tui) const FRAME: Duration = Duration::from_millis(35);

enum Frame {
    /// The player swings round.
    Turning(Dir),
    Working(Stroke),
    /// With the rows that are left of everyone's step.
    Sliding(u16),
    Sparkling(Sparks),
}

pub(super) struct Animation {
    /// The scene before the turn, which the swing and the machines are shown in, and the slide starts from.
    before: Scene,
    frames: VecDeque<Frame>,
    pub due: Instant,
}

impl Animation {
    /// For tiles of so many `rows`. `None` for a turn that is drawn once.
    pub fn of(
        events: &[Event],
        mut before: Scene,
        after: &Scene,
        rows: u16,
        now: Instant,
    ) -> Option<Self> {
        let player = after.player.at;
        let swing = events
            .iter()
            .flat_map(|it| if let Event::Swung(angles) = it { &angles[..] } else { &[] });
        let mut headings: Vec<_> = swing.map(|&angle| Dir::nearest(angle)).collect();
        headings.dedup();
        let mut frames: VecDeque<_> =
            headings.into_iter().flat_map(|dir| [dir; 2]).map(Frame::Turning).collect();
        frames.extend(works::strokes(events, &mut before, after).into_iter().map(Frame::Working));
        frames.extend(Slide::steps(&before, after, rows).map(Frame::Sliding));
        let mut add = |count, sparks: &dyn Fn(&Event, usize) -> Sparks| {
            let all = (0..count)
                .map(|frame| events.iter().flat_map(|it| sparks(it, frame)).collect::<Vec<_>>());
            frames.extend(all.filter(|it| !it.is_empty()).map(Frame::Sparkling));
        };
        add(MOST_FLIGHT_FRAMES, &flight);
        add(BURST_FRAMES, &|event, frame| burst(event, frame, player));
        add(FANFARE_FRAMES, &|event, frame| fanfare(event, frame, player));
        let mut animation = Self { before, frames, due: now };
        animation.begin_frame(now).then_some(animation)
    }

    /// For a recording, which keeps no events: those that the two scenes show.
    pub fn between(before: Scene, after: &Scene, rows: u16, now: Instant) -> Option<Self> {
        if before.floor != after.floor {
            return None;
        }
        let who = |it: &MonsterView| Who { id: it.id, kind: it.kind, at: it.at };
        let change = |was: &MonsterView| match after.monster(was.id) {
            None if was.at == after.player.at => Some(Event::Caught(who(was))),
            Some(it) if it.stance != was.stance => Some(Event::Flipped(who(it), it.stance)),
            _ => None,
        };
        // Any monster will do, since a hit only flashes the player.
        let striker = after.monsters.first().filter(|_| after.player.hearts < before.player.hearts);
        let hit = striker.map(|it| Event::Hit(who(it), Blow::Strike));
        let events: Vec<_> = before.monsters.iter().filter_map(change).chain(hit).collect();
        Self::of(&events, before, after, rows, now)
    }

    /// The scene that the frame in hand belongs in, if that is not the present one.
    pub fn earlier_scene(&self) -> Option<&Scene> {
        matches!(self.frames[0], Frame::Turning(_) | Frame::Working(_)).then_some(&self.before)
    }

    pub fn is_sliding(&self) -> bool {
        matches!(self.frames[0], Frame::Sliding(_))
    }

    pub fn dress<'a>(&'a self, highlights: &mut Highlights<'a>) {
        highlights.heading = None;
        match &self.frames[0] {
            &Frame::Turning(dir) => highlights.heading = Some(dir),
            Frame::Working(Stroke { sparks, .. }) | Frame::Sparkling(sparks) => {
                highlights.sparks = sparks
            }
            &Frame::Sliding(rows_left) => {
                highlights.slide = Some(Slide { before: &self.before, rows_left })
            }
        }
    }

    /// Moves on a frame, and says whether that was the last.
    pub fn advance(&mut self, now: Instant) -> bool {
        self.frames.pop_front();
        !self.begin_frame(now)
    }

    /// Returns whether there is one.
    fn begin_frame(&mut self, now: Instant) -> bool {
        self.due = now + FRAME;
        if let Some(Frame::Working(stroke)) = self.frames.front() {
            stroke.apply(&mut self.before);
        }
        !self.frames.is_empty()
    }
}
