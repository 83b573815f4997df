//! A turn's events as a few frames. They change nothing, and any key cuts them short.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Highlights, Slide, Spark};
use crate::content::Blow;
use crate::game::{Event, MonsterView, Scene, Who};
use crate::grid::{Dir, Pos};
use crate::text::Named;

pub(in crate::app::tui) const FRAME: Duration = Duration::from_millis(35);
const MOST_FLIGHT_FRAMES: usize = 6;
const BURST_FRAMES: usize = 3;

type Sparks = Vec<(Pos, Spark)>;

#[derive(Default)]
struct Frame {
    sparks: Sparks,
    /// Set while the player swings round.
    heading: Option<Dir>,
    /// While everyone slides, the rows that are left of a step.
    rows_left: u16,
}

pub(super) struct Animation {
    /// The scene before the turn, which the swing is shown in and the slide starts from.
    before: Scene,
    frames: VecDeque<Frame>,
    pub due: Instant,
}

impl Animation {
    /// For tiles of so many `rows`. `None` for a turn that is drawn once.
    pub fn of(
        events: &[Event],
        before: Scene,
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
        let turning = headings.into_iter().flat_map(|dir| [dir; 2]);
        let mut frames: VecDeque<_> =
            turning.map(|dir| Frame { heading: Some(dir), ..Frame::default() }).collect();
        let slides = Slide::steps(&before, after, rows);
        frames.extend(slides.map(|rows_left| Frame { rows_left, ..Frame::default() }));
        let mut add = |count, sparks: &dyn Fn(&Event, usize) -> Sparks| {
            let all = (0..count)
                .map(|frame| events.iter().flat_map(|it| sparks(it, frame)).collect::<Vec<_>>());
            frames.extend(
                all.filter(|it| !it.is_empty()).map(|sparks| Frame { sparks, ..Frame::default() }),
            );
        };
        add(MOST_FLIGHT_FRAMES, &flight);
        add(BURST_FRAMES, &|event, frame| burst(event, frame, player));
        (!frames.is_empty()).then(|| Self { before, frames, due: now + FRAME })
    }

    /// For a recording, which keeps no events: those that the two scenes show.
    pub fn between(before: Scene, after: &Scene, rows: u16, now: Instant) -> Option<Self> {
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
        (before.floor == after.floor).then(|| Self::of(&events, before, after, rows, now))?
    }

    /// The scene that the frame in hand belongs in, if that is not the present one.
    pub fn earlier_scene(&self) -> Option<&Scene> {
        self.frames[0].heading.map(|_| &self.before)
    }

    pub fn is_sliding(&self) -> bool {
        self.frames[0].rows_left > 0
    }

    pub fn dress<'a>(&'a self, highlights: &mut Highlights<'a>) {
        let Frame { ref sparks, heading, rows_left } = self.frames[0];
        highlights.sparks = sparks;
        highlights.heading = heading;
        highlights.slide = self.is_sliding().then_some(Slide { before: &self.before, rows_left });
    }

    /// Moves on a frame, and says whether that was the last.
    pub fn advance(&mut self, now: Instant) -> bool {
        self.due = now + FRAME;
        self.frames.pop_front();
        self.frames.is_empty()
    }
}

fn flight(event: &Event, frame: usize) -> Sparks {
    let Event::Flew { tiles, is_bolt } = event else { return Vec::new() };
    let hue = if *is_bolt { Hue::Evade } else { Hue::Chase };
    let tail =
        frame.checked_sub(1).and_then(|behind| tiles.get(behind)).map(|&at| (at, Spark::Dot(hue)));
    tiles.get(frame).map(|&at| (at, Spark::Star(hue))).into_iter().chain(tail).collect()
}

fn burst(event: &Event, frame: usize, player: Pos) -> Sparks {
    let ring = |at: Pos, hue| {
        let dirs = Dir::ALL.iter().filter(|dir| frame == 1 || dir.is_diagonal() == (frame == 2));
        dirs.map(|&dir| (at + dir, [Spark::Star, Spark::Dot, Spark::Speck][frame](hue))).collect()
    };
    match event {
        Event::Caught(who) => ring(who.at, Hue::Loot),
        Event::Slain(who, _) => ring(who.at, Hue::Text),
        Event::Hit(..) => vec![(player, Spark::Flash)],
        Event::Flipped(who, _) | Event::Reverted(who, _) => vec![(who.at, Spark::Flash)],
        _ => Vec::new(),
    }
}
