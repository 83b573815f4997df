//! Watching a recording.

mod showing;

use std::time::{Duration, Instant};

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

pub(in crate::app::tui) use showing::Showing;

use super::page::Page;
use super::{Next, Opening, Screen, help};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::replay::Replay;
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, row};
use crate::game::Status;
use crate::grid::Dir;

/// In frames a second.
const SPEEDS: [u32; 6] = [1, 3, 6, 12, 24, 60];
/// Any faster, and a slide would not be over before the next frame.
const FASTEST_ANIMATED: u32 = 6;
const POLL: Duration = Duration::from_millis(30);
const LABEL_WIDTH: u16 = 30;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Paused,
    Forward,
    Backward,
}

pub(super) struct ReplayScreen {
    showing: Showing,
    /// Whether the arrows move the cursor, and not the frame.
    is_examining: bool,
    motion: Motion,
    /// An index into [`SPEEDS`].
    speed: usize,
    last_frame: Instant,
    /// Where the seek bar was drawn.
    bar: Rect,
}

impl ReplayScreen {
    pub fn new(replay: Replay, cx: &mut Context) -> Self {
        if replay.is_damaged {
            cx.notices.push("Part of this replay is cut off or damaged. The rest plays.".into());
        }
        Self {
            showing: Showing::new(replay),
            is_examining: false,
            motion: Motion::Forward,
            speed: 2,
            last_frame: cx.now,
            bar: Rect::ZERO,
        }
    }

    fn leap(&mut self, frames: isize) {
        self.showing.seek(self.showing.replay().position().saturating_add_signed(frames));
    }

    fn next_frame(&self) -> Option<Instant> {
        (self.motion != Motion::Paused)
            .then(|| self.last_frame + Duration::from_secs(1) / SPEEDS[self.speed])
    }

    /// Returns whether the input was one of those that look into the frame.
    fn study(&mut self, input: &Input, action: Option<Action>) -> bool {
        let Showing { camera, cursor, .. } = self.showing;
        let scene = self.showing.replay().scene().clone();
        match (input, action, cursor.filter(|_| self.is_examining)) {
            (&Input::Mouse(Gesture::Hover, point), ..) => {
                self.showing.cursor =
                    camera.tile_at(point).or(cursor.filter(|_| self.is_examining));
                return true;
            }
            (_, Some(Action::Overlay), _) => {
                self.showing.study.next_overlay();
                return true;
            }
            (_, Some(Action::Examine | Action::Cancel), Some(_)) => {
                self.is_examining = false;
                self.showing.cursor = None;
            }
            (_, Some(Action::Examine), None) => {
                let nearest = scene.nearest(1).first().map_or(scene.player.at, |it| it.at);
                self.is_examining = true;
                self.showing.cursor = Some(nearest);
            }
            (_, Some(Action::Step(dir)), Some(at)) => {
                self.showing.cursor = Some(scene.knowledge.terrain.clamp(at + dir))
            }
            (_, Some(Action::Explain), _) => {
                self.is_examining = false;
                self.showing.cursor = None;
                let is_any = self.showing.study.next_subject(&scene);
                self.showing.remark = (!is_any).then(|| "no monster is in sight".into());
            }
            (_, Some(Action::Confirm), None) if self.showing.study.subject.is_some() => {
                self.showing.study.switch_sum()
            }
            (_, Some(Action::Cancel), None) if self.showing.study.is_open() => {
                self.showing.study.close_one()
            }
            _ => return false,
        }
        self.motion = Motion::Paused;
        true
    }

    fn take_up(&mut self, cx: &Context) -> Next {
        self.motion = Motion::Paused;
        let why = match self.showing.replay().scene().status {
            Status::Playing => match self.showing.take_up(cx.services()) {
                Ok(session) => return Next::push(Opening::TakenUp(session.into())),
                Err(why) => why.to_string(),
            },
            _ => "the game is over. Step back first".into(),
        };
        self.showing.remark = Some(format!("you cannot play from here, since {why}"));
        Next::Stay
    }
}

fn keys(canvas: &Canvas) -> [Hint; 13] {
    [
        canvas.hint(Action::Pause, "pause"),
        canvas.left_right("step"),
        canvas.hint(Action::Confirm, "play on"),
        canvas.hint(Action::Explain, "explain"),
        canvas.hint(Action::Overlay, "overlay"),
        canvas.hint(Action::Examine, "examine"),
        Hint(canvas.keys_of([Action::Faster, Action::Slower]), "speed"),
        canvas.hint(Action::Rewind, "rewind"),
        Hint(canvas.keys_of([Action::LeapBack, Action::LeapAhead]), "seek"),
        Hint(canvas.keys_of([Action::ToStart, Action::ToEnd]), "ends"),
        canvas.hint(Action::Cancel, "back"),
        canvas.hint(Action::Help, "help"),
        canvas.hint(Action::Quit, "quit"),
    ]
}

fn help_lines(canvas: &Canvas) -> Vec<Line<'static>> {
    let keys = keys(canvas).into_iter().chain([
        Hint("Click".into(), "on the bar, go to that turn"),
        Hint(canvas.keys_of([Action::ZoomIn, Action::ZoomOut]), "zoom"),
        canvas.hint(Action::SaveText, "save this frame as text"),
        canvas.hint(Action::SavePicture, "save this frame as SVG"),
    ]);
    keys.map(|Hint(keys, deed)| help::entry(canvas, &format!("{keys:<12}"), deed, 60)).collect()
}

impl Screen for ReplayScreen {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let body = canvas.body();
        let theme = canvas.theme;
        let above = Rect { height: body.height - 1, ..body };
        self.showing.draw(canvas, above, |tables| cx.solver.solve(tables));

        let position = self.showing.replay().position();
        let last = self.showing.replay().last();
        let state = match self.motion {
            Motion::Paused if position == last => "The end",
            Motion::Paused => "Paused",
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
        if self.is_examining {
            canvas.hints([
                canvas.arrows("move"),
                canvas.hint(Action::Overlay, "overlay"),
                canvas.hint(Action::Cancel, "done"),
            ]);
        } else {
            canvas.hints(keys(canvas));
        }
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let scope = if self.is_examining { Scope::Game } else { Scope::Replay };
        let action = cx.action(scope, input);
        let last = self.showing.replay().last();
        if input.is_press() {
            self.showing.animation = None;
            self.showing.remark = None;
            if !self.is_examining {
                self.showing.cursor = None;
            }
        }
        if self.study(input, action) {
            return Next::Stay;
        }
        cx.follow_zoom(action, &self.showing.camera);
        let tenth = (last / 10).max(1) as isize;
        match (input, action) {
            (Input::Mouse(Gesture::Click | Gesture::Drag, at), _) if self.bar.contains(*at) => {
                self.showing.seek(
                    usize::from(at.x - self.bar.x) * last / usize::from(self.bar.width - 1).max(1),
                );
            }
            (_, Some(Action::Pause)) if self.motion == Motion::Paused => {
                let position = self.showing.replay().position();
                self.showing.seek(if position == last { 0 } else { position });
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
            (_, Some(Action::Confirm)) => return self.take_up(cx),
            (_, Some(Action::Help)) => {
                return Next::push(Page::new("Replay keys", |canvas, _| help_lines(canvas)));
            }
            (_, Some(Action::Faster)) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(Action::Slower)) => self.speed = self.speed.saturating_sub(1),
            (_, Some(Action::LeapAhead)) => self.leap(tenth),
            (_, Some(Action::LeapBack)) => self.leap(-tenth),
            (_, Some(Action::ToStart)) => self.showing.seek(0),
            (_, Some(Action::ToEnd)) => self.showing.seek(last),
            _ => {}
        }
        Next::by_default(action)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if self.next_frame().is_some_and(|due| due <= cx.now) {
            let is_forward = self.motion == Motion::Forward;
            self.last_frame = cx.now;
            if is_forward && cx.is_animated() && SPEEDS[self.speed] <= FASTEST_ANIMATED {
                self.showing.play_on(cx.now);
            } else {
                self.leap(if is_forward { 1 } else { -1 });
            }
            let replay = self.showing.replay();
            if replay.position() == if is_forward { replay.last() } else { 0 } {
                self.motion = Motion::Paused;
            }
        } else if self.showing.animation.as_ref().is_some_and(|it| it.due <= cx.now) {
            self.showing.animate(cx.now);
        } else if !self.showing.study.is_solving() {
            return None;
        }
        Some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        let animation = self.showing.animation.as_ref().map(|it| it.due);
        let poll = self.showing.study.is_solving().then(|| cx.now + POLL);
        [self.next_frame(), animation, poll].into_iter().flatten().min()
    }
}
