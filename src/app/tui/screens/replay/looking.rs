//! The keys that look into a replay's frame, or take the game up from it.

use super::{Motion, ReplayScreen, Showing};
use crate::app::input::bindings::Action;
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::screens::{Next, Play};
use crate::game::Status;

impl ReplayScreen {
    /// Returns whether the input was one of those that look into the frame.
    pub(super) fn study(&mut self, input: &Input, action: Option<Action>) -> bool {
        let Showing { camera, cursor, .. } = self.showing;
        let scene = self.showing.replay().scene().clone();
        match (input, action, cursor.filter(|_| self.is_examining)) {
            (&Input::Mouse(Gesture::Hover, point), ..) => {
                self.showing.cursor =
                    camera.tile_at(point).or(cursor.filter(|_| self.is_examining));
                return true;
            }
            (_, Some(Action::Overlay), _) => {
                self.showing.study.subject = None;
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
            (_, Some(Action::Cancel), None) if self.showing.study.is_open() => {
                self.showing.study.close_one()
            }
            _ => return false,
        }
        self.motion = Motion::Paused;
        true
    }

    pub(super) fn take_up(&mut self, cx: &Context) -> Next {
        self.motion = Motion::Paused;
        let why = match self.showing.replay().scene().status {
            Status::Playing => match self.showing.take_up(cx.services()) {
                Ok(session) => return Next::push(Play::taken_up(session)),
                Err(why) => why.to_string(),
            },
            _ => "the game is over. Step back first".into(),
        };
        self.showing.remark = Some(format!("you cannot play from here, since {why}"));
        Next::Stay
    }
}
