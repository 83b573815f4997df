//! Watching a recording.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::page::Page;
use super::{Next, Screen, help};
use crate::grid::Dir;
use crate::store::bindings::{Action, Scope};
use crate::store::replay::Replay;
use crate::tui::context::Context;
use crate::tui::input::{Gesture, Input};
use crate::tui::theme::Hue;
use crate::tui::widgets::{Camera, Canvas, Hint, Marks, Stage, row};

/// In frames a second.
const SPEEDS: [u32; 6] = [1, 3, 6, 12, 24, 60];
const LABEL_WIDTH: u16 = 30;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Paused,
    Forward,
    Backward,
}

pub(super) struct ReplayScreen {
    replay: Replay,
    camera: Camera,
    motion: Motion,
    /// An index into [`SPEEDS`].
    speed: usize,
    last_frame: Instant,
    /// Where the seek bar was drawn.
    bar: Rect,
}

impl ReplayScreen {
    pub fn new(replay: Replay, cx: &mut Context) -> Self {
        cx.notices.extend(
            replay
                .is_damaged
                .then(|| "Part of this replay is cut off or damaged. The rest plays.".into()),
        );
        Self {
            replay,
            camera: Camera::default(),
            motion: Motion::Forward,
            speed: 2,
            last_frame: cx.now,
            bar: Rect::ZERO,
        }
    }

    fn leap(&mut self, frames: isize) {
        self.replay.seek(self.replay.position().saturating_add_signed(frames));
    }
}

fn keys(canvas: &Canvas) -> [Hint; 8] {
    [
        canvas.hint(Action::Pause, "pause"),
        canvas.left_right("step"),
        Hint(canvas.keys_of([Action::Faster, Action::Slower]), "speed"),
        canvas.hint(Action::Rewind, "rewind"),
        Hint(canvas.keys_of([Action::LeapBack, Action::LeapAhead]), "seek"),
        Hint(canvas.keys_of([Action::ToStart, Action::ToEnd]), "ends"),
        canvas.hint(Action::Cancel, "back"),
        canvas.hint(Action::Quit, "quit"),
    ]
}

fn help_lines(canvas: &Canvas) -> Vec<Line<'static>> {
    let keys =
        keys(canvas).into_iter().chain([Hint("Click".into(), "on the bar, go to that turn")]);
    keys.map(|Hint(keys, deed)| {
        Line::from(help::entry(canvas, &format!("{keys:<12}"), deed, 60).to_vec())
    })
    .collect()
}

impl Screen for ReplayScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (body, theme, scene) = (canvas.body(), canvas.theme, self.replay.scene());
        let above = Rect { height: body.height - 1, ..body };
        let stage = Stage::set(
            (above, canvas.zoom),
            scene,
            self.replay.log(),
            None,
            &mut self.camera,
            Some(scene.player.at),
        );
        stage.draw(canvas, &self.camera, &Marks::default(), Vec::new());

        let (position, last) = (self.replay.position(), self.replay.last());
        let state = match self.motion {
            Motion::Paused => {
                if position == last {
                    "The end"
                } else {
                    "Paused"
                }
            }
            Motion::Forward => "Playing",
            Motion::Backward => "Rewinding",
        };
        let label = format!(" {state} {position}/{last} at {}/s", SPEEDS[self.speed]);
        let line = row(body, above.height);
        canvas.render(line, theme.span(label, Hue::Text));
        self.bar =
            Rect { x: LABEL_WIDTH, width: line.width.saturating_sub(LABEL_WIDTH + 1), ..line };
        let width = usize::from(self.bar.width);
        let done = width * position / last.max(1);
        canvas.render(
            self.bar,
            Line::from(vec![
                theme.span("█".repeat(done), Hue::Accent),
                theme.span("─".repeat(width - done), Hue::Rule),
            ]),
        );
        canvas.hints(keys(canvas));
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let (action, last) = (cx.action(Scope::Replay, input), self.replay.last());
        cx.follow_zoom(action, &self.camera);
        let tenth = (last / 10).max(1) as isize;
        match (input, action) {
            (Input::Mouse(Gesture::Click | Gesture::Drag, at), _) if self.bar.contains(*at) => {
                self.replay.seek(
                    usize::from(at.x - self.bar.x) * last / usize::from(self.bar.width - 1).max(1),
                );
            }
            (_, Some(Action::Pause)) if self.motion == Motion::Paused => {
                self.replay.seek(self.replay.position() % last.max(1));
                self.motion = Motion::Forward;
            }
            (_, Some(Action::Pause)) => self.motion = Motion::Paused,
            (_, Some(Action::Rewind)) => {
                self.motion =
                    if self.motion == Motion::Backward { Motion::Forward } else { Motion::Backward }
            }
            (_, Some(Action::Step(dir @ (Dir::E | Dir::W)))) => {
                self.motion = Motion::Paused;
                self.leap(if dir == Dir::E { 1 } else { -1 });
            }
            (_, Some(Action::Help)) => {
                return Next::push(Page::new("Replay keys", |canvas, _| help_lines(canvas)));
            }
            (_, Some(Action::Faster)) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(Action::Slower)) => self.speed = self.speed.saturating_sub(1),
            (_, Some(Action::LeapAhead)) => self.leap(tenth),
            (_, Some(Action::LeapBack)) => self.leap(-tenth),
            (_, Some(Action::ToStart)) => self.replay.seek(0),
            (_, Some(Action::ToEnd)) => self.replay.seek(last),
            _ => {}
        }
        Next::by_default(action)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.alarm(cx).filter(|&due| due <= cx.now)?;
        let (frames, end) =
            if self.motion == Motion::Forward { (1, self.replay.last()) } else { (-1, 0) };
        self.last_frame = cx.now;
        self.leap(frames);
        if self.replay.position() == end {
            self.motion = Motion::Paused;
        }
        Some(Next::Stay)
    }

    fn alarm(&self, _: &Context) -> Option<Instant> {
        (self.motion != Motion::Paused)
            .then(|| self.last_frame + Duration::from_secs(1) / SPEEDS[self.speed])
    }
}
