//! A replay on a stage, with whatever is being studied in it. The screen and the exports show this.

use std::time::Instant;

use ratatui_core::layout::Rect;

use crate::app::session::{Reenactment, Services, Session, Unplayable};
use crate::app::store::replay::Replay;
use crate::app::tui::screens::animation::Animation;
use crate::app::tui::screens::study::Study;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Highlights, Stage};
use crate::game::{Overlay, TablesWanted};
use crate::grid::Pos;
use crate::text::capitalised;

pub(in crate::app::tui) struct Showing {
    replay: Replay,
    /// Made when it is first needed.
    reenactment: Option<Reenactment>,
    pub(super) camera: Camera,
    pub(super) study: Study,
    pub(super) animation: Option<Animation>,
    /// The tile that is being examined.
    pub(super) cursor: Option<Pos>,
    /// An answer to the last key.
    pub(super) remark: Option<String>,
}

impl Showing {
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            reenactment: None,
            camera: Camera::default(),
            study: Study::default(),
            animation: None,
            cursor: None,
            remark: None,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn seek(&mut self, frame: usize) {
        self.replay.seek(frame);
        self.study.forget();
        self.animation = None;
    }

    /// Goes to the next frame by way of its slides and sparks.
    pub fn play_on(&mut self, now: Instant) {
        let before = self.replay.scene().clone();
        self.seek(self.replay.position() + 1);
        self.animation =
            Animation::between(before, self.replay.scene(), self.camera.scale.rows, now);
    }

    pub fn is_animated(&self) -> bool {
        self.animation.is_some()
    }

    pub fn animate(&mut self, now: Instant) {
        self.animation.take_if(|it| it.advance(now));
    }

    /// Shows an overlay, or explains the nearest monster, if the game can be played to this frame.
    pub fn study(&mut self, overlay: Option<Overlay>, explains: bool) -> Result<(), Unplayable> {
        self.study.overlay = overlay;
        self.study.subject = None;
        // A saved frame has no key to press for it.
        self.study.shows_sum = explains;
        if explains {
            self.study.next_subject(self.replay.scene());
        }
        self.update_study(&TablesWanted::solve)
    }

    pub(super) fn take_up(&mut self, services: Services) -> Result<Session, Unplayable> {
        reenact(&mut self.reenactment, &self.replay)?.take_up(&self.replay, services)
    }

    fn update_study(&mut self, solve: &dyn Fn(&TablesWanted)) -> Result<(), Unplayable> {
        if self.study.is_open() {
            let game = reenact(&mut self.reenactment, &self.replay)?.follow(&self.replay)?;
            self.study.update(game, self.camera.viewport, solve);
        } else {
            self.study.forget();
        }
        Ok(())
    }

    /// `solve` is given the tables that the study must wait for.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, solve: impl Fn(&TablesWanted)) {
        let scene = self.replay.scene();
        let frame = (area, canvas.zoom);
        let subject = self.study.locate_subject(scene);
        let focus = self.cursor.or(subject).unwrap_or(scene.player.at);
        Stage::set(frame, scene, &[], None, &mut self.camera, Some(focus));
        // A second try finds the tables, if `solve` has waited for them.
        let fault = self.update_study(&solve).and_then(|()| {
            if self.study.is_solving() { self.update_study(&solve) } else { Ok(()) }
        });
        if let Err(why) = fault {
            self.study = Study::default();
            self.remark = Some(format!("there is no overlay or explanation, since {why}"));
        }

        let scene = self.replay.scene();
        let mut stage = Stage::set(frame, scene, self.replay.log(), None, &mut self.camera, None);
        let mut highlights = Highlights { cursor: self.cursor, ..Highlights::default() };
        let width = stage.note_width();
        if let Some(animation) = &self.animation {
            animation.dress(&mut highlights);
        }
        let examined = self.cursor.map(|at| self.study.examine(canvas, scene, at, width));
        let mut notes = examined.unwrap_or_default();
        if let Some(remark) = &self.remark {
            notes.extend(canvas.wrapped(&(capitalised(remark) + "."), width, Hue::Warning));
        }
        self.study.dress(canvas, &self.camera, &mut stage, &mut highlights, &mut notes);
        stage.draw(canvas, &self.camera, &highlights, notes);
    }
}

fn reenact<'a>(
    slot: &'a mut Option<Reenactment>,
    replay: &Replay,
) -> Result<&'a mut Reenactment, Unplayable> {
    match slot {
        Some(reenactment) => Ok(reenactment),
        None => Ok(slot.insert(Reenactment::of(replay)?)),
    }
}
