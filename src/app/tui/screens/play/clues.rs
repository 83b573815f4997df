//! A clue is worked out on another thread, and the game goes on meanwhile.

use std::cell::OnceCell;

use super::route::Route;
use crate::app::input::bindings::Action;
use crate::app::session::{Inquiry, Session};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::game::proof::{Clue, Win, clue};
use crate::game::{Command, Game};
use crate::text::count;

/// What is known of this position, and how often it has been asked for.
#[derive(Default)]
pub(super) struct Clues {
    inquiry: Option<Inquiry<Clue>>,
    answer: Option<Clue>,
    asked: u32,
    route: OnceCell<Route>,
}

impl Clues {
    pub fn is_pending(&self) -> bool {
        self.inquiry.is_some()
    }

    /// The first time gives the verdict, and the second the move.
    pub fn ask(&mut self, session: &mut Session, budget: u64) {
        session.note_help();
        self.asked += 1;
        if self.answer.is_none() && self.inquiry.is_none() {
            let history = session.history.clone();
            let game = session.game.clone();
            self.inquiry =
                Some(Inquiry::start(budget, move |budget| clue(&history, &game, budget)));
        }
    }

    /// Returns whether there is news.
    pub fn poll(&mut self) -> bool {
        let Some(inquiry) = &mut self.inquiry else { return false };
        let Some(news) = inquiry.answer().or_else(|| inquiry.better_win().map(Clue::CanBeWon))
        else {
            return false;
        };
        self.inquiry.take_if(|it| !it.is_pending());
        self.answer = Some(news);
        self.route.take();
        true
    }

    /// A win is kept for as long as the player follows it, so that the clues never change course.
    pub fn follow(&mut self, command: Command, turns: u32) {
        let answer = match std::mem::take(self).answer {
            Some(Clue::CanBeWon(win)) if win.line.len() > 1 && win.line[0] == command => win,
            _ => return,
        };
        let rest = Win {
            line: answer.line[1..].into(),
            turns: answer.turns.saturating_sub(turns),
            ..answer
        };
        self.answer = Some(Clue::CanBeWon(rest));
    }

    /// The next move, once that has been asked for.
    pub fn route(&self, game: &Game) -> Option<&Route> {
        let Some(Clue::CanBeWon(win)) = self.answer.as_ref().filter(|_| self.asked > 1) else {
            return None;
        };
        let first = win.line.get(..1)?;
        Some(self.route.get_or_init(|| Route::of(game, first)))
    }

    pub fn text(
        &self,
        canvas: &Canvas,
        Session { game, scene, .. }: &Session,
    ) -> Option<(String, Hue)> {
        let again = canvas.key(Action::Clue);
        let undo = canvas.key(Action::UndoMove);
        Some(match (&self.answer, self.route(game)) {
            _ if self.asked == 0 => return None,
            (None, _) => ("Looking for a win...".into(), Hue::Dim),
            (_, Some(route)) => (format!("Clue: {}.", route.in_words(canvas)), Hue::Good),
            (Some(Clue::CanBeWon(Win { turns, is_shortest, .. })), _) => {
                let is_late = scene.par.is_some_and(|par| scene.turn + turns > par);
                let bound = match (is_shortest, is_late) {
                    (false, _) => " or fewer",
                    (true, true) => ", which is over par",
                    (true, false) => "",
                };
                let turns = count(*turns, "more turn");
                (
                    format!("This can be won, in {turns}{bound}. {again} again shows the move."),
                    Hue::Good,
                )
            }
            (Some(Clue::Undo { commands, is_fewest }), _) => {
                let doubt = if *is_fewest { "" } else { ", or perhaps fewer" };
                let moves = count(*commands, "move");
                (
                    format!("This cannot be won. Undo {moves} with {undo}{doubt}, and it can."),
                    Hue::Warning,
                )
            }
            (Some(Clue::Hopeless), _) => {
                ("This map cannot be won, even from the start.".into(), Hue::Warning)
            }
            (Some(Clue::Lost), _) => {
                ("This cannot be won, and no earlier win was found.".into(), Hue::Warning)
            }
            (Some(Clue::Unknown), _) => {
                ("No win was found, but the map is too large to be sure.".into(), Hue::Warning)
            }
        })
    }
}
