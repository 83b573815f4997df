//! Drawing the game screen.

use ratatui::text::Line;

use super::cursor::{Cursor, CursorUse, describe_aim};
use super::{Doubt, Mode, Play};
use crate::app::session::Session;
use crate::app::tui::context::Context;
use crate::app::tui::screens::study::describe;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Highlights, Stage};
use crate::game::{Hit, ShotOutcome, hits_in_words};

impl Play {
    pub(super) fn show(&mut self, canvas: &mut Canvas, cx: &Context) {
        let cursor = if let Mode::Point(cursor) = self.mode { Some(cursor) } else { None };
        let subject = self.study.subject_in(&self.session.scene).map(|monster| monster.at);
        let focus =
            cursor.map(|cursor| cursor.at).or(subject).unwrap_or(self.session.scene.player.at);
        let hint = self.map().and_then(|map| map.header.hint.clone());
        let frame = (canvas.body(), canvas.zoom);
        // The overlay is worked out for the tiles in view, so the camera moves first.
        Stage::set(frame, &self.session.scene, &[], hint.as_deref(), &mut self.camera, Some(focus));
        self.study.subject.take_if(|_| subject.is_none());
        self.study.update(&mut self.session.game, self.camera.viewport, |it| cx.solver.solve(it));
        let (mut highlights, shot) = self.highlights(cursor);
        let scene = self
            .animation
            .as_ref()
            .and_then(|it| it.earlier_scene())
            .unwrap_or(&self.session.scene);
        let mut stage =
            Stage::set(frame, scene, &self.session.log, hint.as_deref(), &mut self.camera, None);

        stage.hint.take_if(|_| self.is_over());
        for animation in self.animation.iter() {
            animation.dress(&mut highlights);
        }
        let mut notes = self.notes(canvas, &highlights, &shot, stage.note_width());
        self.study.dress(canvas, &self.camera, &mut stage, &mut highlights, &mut notes);
        self.monster_list = stage.draw(canvas, &self.camera, &highlights, notes);
        let board = stage.board();
        canvas.hints(self.hints(canvas, cx));
        self.show_conducts(canvas, board);
        if self.animation.is_none() {
            self.show_offer(canvas, board);
            self.show_ending(canvas, board);
        }
    }

    /// With what would come of the shot that is being aimed.
    fn highlights(&mut self, cursor: Option<Cursor>) -> (Highlights<'static>, ShotOutcome) {
        let Session { game, scene, .. } = &mut self.session;
        let target = match cursor {
            Some(cursor) => Some(cursor.at).filter(|_| cursor.used_for == CursorUse::Fire),
            None => {
                self.hover.filter(|&at| !self.is_hover_listed && scene.monster_at(at).is_some())
            }
        };
        let shot = target.filter(|_| !scene.is_unmarked).map(|at| game.outcome_of_shot(at));
        let shot = shot.unwrap_or_default();
        let highlights = Highlights {
            cursor: cursor.map(|cursor| cursor.at).or(self.hover),
            heading: target.map(|_| scene.player.heading),
            aim: target.map(|at| game.aim(at)),
            is_aim_costly: !shot.hits.is_empty(),
            suggested: if matches!(self.mode, Mode::Dash) {
                game.landings()
            } else {
                Vec::from_iter(self.clues.tile(scene.player.at))
            },
            ..Highlights::default()
        };
        (highlights, shot)
    }

    fn notes(
        &self,
        canvas: &Canvas,
        highlights: &Highlights,
        shot: &ShotOutcome,
        width: u16,
    ) -> Vec<Line<'static>> {
        let scene = &self.session.scene;
        let say = |text: &str, hue| canvas.wrapped(text, width, hue);
        let mut notes = match (&self.mode, highlights.cursor, &highlights.aim) {
            _ if self.session.is_retracing() => say("Playing your moves again...", Hue::Accent),
            _ if scene.is_unmarked => {
                say("The monsters are thinking. The marks will follow.", Hue::Accent)
            }
            (Mode::Think(_) | Mode::Travel(..), ..) if !self.session.game.is_ready() => {
                say("The monsters are thinking...", Hue::Accent)
            }
            (Mode::Confirm(_, Doubt::Cost(hits)), ..)
                if Hit::hearts(hits) >= scene.player.hearts as usize =>
            {
                say(
                    &format!(
                        "That would be the end of you ({}). Are you sure?",
                        hits_in_words(hits)
                    ),
                    Hue::Chase,
                )
            }
            (Mode::Confirm(_, Doubt::Descent), ..) => say(
                "It is on the stairs, so that catch takes you down. Are you sure?",
                Hue::Warning,
            ),
            (Mode::Confirm(_, Doubt::Cost(hits)), ..) => {
                say(&format!("That costs {}. Are you sure?", hits_in_words(hits)), Hue::Chase)
            }
            (Mode::Dash, ..) => say("Dash which way?", Hue::Accent),
            (Mode::Point(_), Some(at), Some(aim)) => {
                describe_aim(canvas, scene, at, aim, shot, width)
            }
            (&Mode::Point(Cursor { used_for: CursorUse::Item(slot), at }), ..) => {
                let item = scene.gear.items[slot];
                let ask = item.map(|it| {
                    format!("Choose {} for the {it}: {}", it.target_in_words(), it.row().effect)
                });
                let under = describe(canvas, scene, at, width).into_iter().take(1);
                say(&ask.unwrap_or_default(), Hue::Item).into_iter().chain(under).collect()
            }
            (_, Some(at), _) if !shot.hits.is_empty() => {
                let cost =
                    say(&format!("Firing at it costs {}.", hits_in_words(&shot.hits)), Hue::Chase);
                [describe(canvas, scene, at, width), cost].concat()
            }
            (Mode::Walk, Some(at), _) if self.is_hover_listed && self.session.game.is_sandbox() => {
                let offer =
                    say("A click flips it alone, and a right click changes its mind.", Hue::Accent);
                describe(canvas, scene, at, width).into_iter().take(1).chain(offer).collect()
            }
            (_, Some(at), _) => self.study.examine(canvas, scene, at, width),
            _ => Vec::new(),
        };
        let is_free = notes.is_empty();
        let heavy = scene.mark_at(scene.player.at).filter(|it| is_free && it.hits.len() > 1);
        notes.extend(heavy.iter().flat_map(|it| {
            say(&format!("Waiting costs {}.", hits_in_words(&it.hits)), Hue::Chase)
        }));
        if is_free && self.remark.is_none() {
            notes.extend(self.tip.iter().flat_map(|tip| say(&tip.text(canvas), Hue::Accent)));
        }
        notes.extend(
            self.clues.text(canvas, &self.session).iter().flat_map(|(text, hue)| say(text, *hue)),
        );
        notes.extend(self.remark.iter().flat_map(|(text, hue)| say(text, *hue)));
        notes.extend(self.file_fault.iter().flat_map(|text| say(text, Hue::Chase)));
        notes
    }
}
