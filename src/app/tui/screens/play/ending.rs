//! The end of a game: why, and what next.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use super::runs::{Fresh, RunWish, open_run};
use crate::app::input::bindings::Action;
use crate::app::session::{LoadedMap, Session};
use crate::app::store::save::SlotKind;
use crate::app::tui::context::Context;
use crate::app::tui::screens::review::Review;
use crate::app::tui::screens::{Next, endless, pack_summary};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, centred};
use crate::game::Status;
use crate::game::run::{Hunt, RunKind, rule_of_rank};
use crate::text::count;

const WIDTH: u16 = 52;
/// Room for the command that plays the same run.
const RUN_WIDTH: u16 = 60;
const LAST_MOMENTS: usize = 3;

impl Play {
    fn has_sequel(&self) -> bool {
        self.session.scene.status == Status::Won && self.map().is_some_and(LoadedMap::has_sequel)
    }

    pub(super) fn retry(&mut self, cx: &Context) {
        if let Some(run) = self.session.run() {
            let fresh = Fresh { kind: run.kind, seed: run.seed };
            return self.take_on(fresh.start(self.session.origin.slot().cloned(), cx));
        }
        self.session.restart();
        self.rewind(Ok(()));
        self.greet(cx);
    }

    fn go_to_sequel(&mut self, cx: &Context) {
        match self.map().and_then(LoadedMap::sequel) {
            Some(Ok(map)) => {
                self.take_on(Session::on_map(map, cx.services()));
                self.greet(cx);
            }
            Some(Err(error)) => self.remark(error.summary()),
            None => {}
        }
    }

    fn start_next_run(&mut self, cx: &mut Context) -> Next {
        let same = self.session.scene.run.as_ref().map_or(RunKind::Classic, |run| run.kind);
        let kind = self.next_rank().map_or(same, |(hunt, _)| RunKind::Hunt(hunt));
        let slot = self.session.origin.slot().cloned();
        if slot.as_ref().is_some_and(|slot| slot.kind == SlotKind::Daily) {
            return Next::Replace(open_run(RunWish::New(kind, None), cx));
        }
        let fresh = Fresh { kind, seed: cx.fresh_seed() };
        self.take_on(fresh.start(slot, cx));
        Next::Stay
    }

    /// The rank that has just been opened by a win, and the rule that it adds.
    fn next_rank(&self) -> Option<(Hunt, &'static str)> {
        let won = self.session.hunt().filter(|_| self.session.scene.status == Status::Won)?;
        Some((Hunt { rank: won.rank + 1, ..won }, rule_of_rank(won.rank + 1)?))
    }

    pub(super) fn respond_at_end(&mut self, action: Option<Action>, cx: &mut Context) -> Next {
        let is_won = self.session.scene.status == Status::Won;
        let puzzle = self.map().and_then(|map| map.puzzle).filter(|_| is_won);
        if let (Some(Action::Confirm), Some(puzzle)) = (action, puzzle) {
            return Next::Replace(endless::open_next(puzzle.grade, cx));
        }
        match (action, self.has_sequel()) {
            (Some(Action::Confirm | Action::Review), _) if self.is_practice() => return Next::Back,
            (Some(Action::Review), _) if !is_won => {
                return Next::push(Review::of(&self.session, cx));
            }
            (Some(Action::Confirm), true) => self.go_to_sequel(cx),
            (Some(Action::Confirm), _) if self.map().is_none() => return self.start_next_run(cx),
            (Some(Action::Confirm), _) if is_won => {
                return self
                    .map()
                    .and_then(|map| pack_summary::open(map, cx))
                    .map_or(Next::Back, Next::Replace);
            }
            (Some(Action::Confirm | Action::Retry), _) => self.retry(cx),
            _ => {}
        }
        Next::Stay
    }

    pub(super) fn show_ending(&self, canvas: &mut Canvas, board: Rect) {
        let scene = &self.session.scene;
        let run = self.session.run();
        let (title, hue) = match scene.status {
            Status::Playing => return,
            Status::Won => (if run.is_some() { "Victory" } else { "You win" }, Hue::Good),
            Status::Lost(..) => ("Game over", Hue::Chase),
        };
        let puzzle = self.map().and_then(|map| map.puzzle);
        let card_width = if run.is_some() || puzzle.is_some() { RUN_WIDTH } else { WIDTH };
        let width = card_width.min(canvas.area().width) - 4;
        let mut lines =
            canvas.wrapped(&format!("{} on turn {}.", scene.goal, scene.turn), width, hue);
        if let Some(hunt) =
            run.and_then(|run| run.kind.hunt()).filter(|_| scene.status == Status::Won)
        {
            lines.extend(canvas.wrapped(hunt.hunter.row().ending, width, Hue::Warning));
        }
        lines.extend(canvas.wrapped(&self.result(), width, Hue::Text));
        if run.is_some() && scene.status != Status::Won {
            let last = &self.session.log[self.session.log.len().saturating_sub(LAST_MOMENTS)..];
            lines.extend(
                last.iter().flat_map(|message| canvas.wrapped(&message.text, width, Hue::Dim)),
            );
        }
        if let Some((hunt, rule)) = self.next_rank() {
            lines.extend(canvas.wrapped(
                &format!("Rank {} is open. {rule}", hunt.rank),
                width,
                Hue::Good,
            ));
        }
        let (retry, onward) = match (run, scene.status) {
            _ if self.next_rank().is_some() => ("the same seed", Some("the next rank")),
            _ if self.is_practice() => ("again", Some("review")),
            (Some(_), _) => ("the same seed", Some("a new run")),
            (None, Status::Won) => (
                "play again",
                Some(if self.has_sequel() || puzzle.is_some() { "next" } else { "done" }),
            ),
            _ => ("retry", None),
        };
        let onward = onward.map(|deed| canvas.hint(Action::Confirm, deed));
        let is_lost = scene.status != Status::Won;
        let undo =
            (is_lost && self.session.can_undo()).then(|| canvas.hint(Action::UndoMove, "undo"));
        let review =
            (is_lost && !self.is_practice()).then(|| canvas.hint(Action::Review, "review"));
        let keys = [onward, undo, Some(canvas.hint(Action::Retry, retry)), review];
        lines.extend([Line::default(), canvas.hint_line(keys.into_iter().flatten(), width)]);

        // The card keeps clear of the player, so that the last position can be studied.
        let body = canvas.body();
        let height = lines.len() as u16 + 2;
        let player = self.camera.cells_of(scene.player.at).unwrap_or_default();
        let row = player.y;
        let gap = player.height.max(2);
        let y = if row >= height + gap {
            row - height - gap
        } else {
            (player.bottom() + gap).min(body.height.saturating_sub(height))
        };
        let column = Rect {
            y,
            height: height.min(body.height),
            ..if board.width >= card_width { board } else { body }
        };
        let inside = canvas.card(centred(column, card_width, height), title, hue);
        canvas.lines(inside, lines.into_iter().map(Line::centered));
    }

    fn result(&self) -> String {
        let scene = &self.session.scene;
        if let Some(score) = self.session.score() {
            return format!("{}. Score {}.\n{}", scene.title, score.score, score.command());
        }
        let par = scene.par.map(|turns| format!("Par is {turns}."));
        let is_void = scene.status == Status::Won && self.session.is_altered();
        let void = is_void.then(|| "The map was altered, so this sets no record.".to_owned());
        let best = self
            .session
            .origin
            .best()
            .map(|turns| format!("Your best is {}.", count(turns, "turn")));
        let is_aided = scene.status == Status::Won && self.session.origin.has_clues();
        let aided = is_aided.then(|| "This win was with clues.".to_owned());
        let facts = Vec::from_iter([par, best, void.or(aided)].into_iter().flatten()).join(" ");
        let puzzle = self.map().and_then(|map| map.puzzle);
        puzzle.map_or(facts.clone(), |puzzle| format!("{facts}\n{}", puzzle.command()))
    }
}
