//! The end of a game: why, and what next.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use crate::app::input::bindings::Action;
use crate::app::session::{LoadedMap, Origin, Session};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, centred};
use crate::content::Place;
use crate::game::Status;
use crate::game::hunt::Terms;
use crate::game::proof::puzzle::Grade;
use crate::text::count;

const WIDTH: u16 = 52;
/// Room for the command that plays the same hunt.
const HUNT_WIDTH: u16 = 68;
const LAST_MOMENTS: usize = 3;

/// Where the player goes from an ending.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Onward {
    Retry,
    Review,
    /// From practice, to the review that it began in.
    BackToReview,
    /// The next lesson, or the next map of the pack.
    Sequel,
    Puzzle(Grade),
    Hunt(Terms),
    /// From the last lesson, to the three ways to play.
    WhatNext,
    Done,
}

pub(super) struct Ending {
    is_won: bool,
    /// Where Enter leads.
    onward: Onward,
    /// The rank that a win has opened, and the rule that it adds.
    next_rank: Option<(Terms, &'static str)>,
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(session: &Session) -> Option<Self> {
        let is_won = match session.scene.status {
            Status::Playing => return None,
            Status::Won => true,
            Status::Lost(..) => false,
        };
        let next_rank = session.opened_rank();
        let onward = match (session.hunt(), session.origin.map()) {
            _ if matches!(session.origin, Origin::SecondTry(_)) => Onward::BackToReview,
            (Some(hunt), _) => Onward::Hunt(next_rank.map_or(hunt.terms, |it| it.0)),
            _ if !is_won => Onward::Retry,
            (_, Some(LoadedMap { puzzle: Some(puzzle), .. })) => Onward::Puzzle(puzzle.grade),
            (_, Some(map)) if map.has_sequel() => Onward::Sequel,
            (_, Some(map)) if map.is_lesson() => Onward::WhatNext,
            _ => Onward::Done,
        };
        Some(Self { is_won, onward, next_rank })
    }

    pub fn act(&self, action: Action) -> Option<Onward> {
        match action {
            Action::Confirm => Some(self.onward),
            Action::Retry => Some(Onward::Retry),
            Action::Review if self.onward == Onward::BackToReview => Some(self.onward),
            Action::Review if !self.is_won => Some(Onward::Review),
            _ => None,
        }
    }

    /// The card keeps clear of the `player`'s cells, so that the last position can be studied.
    pub fn draw(&self, canvas: &mut Canvas, board: Rect, player: Rect, session: &Session) {
        let is_hunt = session.hunt().is_some();
        let (title, hue) = match (self.is_won, is_hunt) {
            (true, true) if practised(session).is_some() => ("Well hunted", Hue::Good),
            (true, true) => ("Victory", Hue::Good),
            (true, false) => ("You win", Hue::Good),
            (false, _) => ("Game over", Hue::Chase),
        };
        let is_puzzle = session.origin.map().is_some_and(|map| map.puzzle.is_some());
        let card_width = if is_hunt || is_puzzle { HUNT_WIDTH } else { WIDTH };
        let width = card_width.min(canvas.area().width) - 4;
        let mut lines = Vec::new();
        for (text, hue) in self.story(session, hue) {
            lines.extend(canvas.wrapped(&text, width, hue));
        }
        lines.extend([Line::default(), canvas.hint_line(self.keys(canvas, session), width)]);

        let body = canvas.body();
        let height = lines.len() as u16 + 2;
        let gap = player.height.max(2);
        let y = if player.y >= height + gap {
            player.y - height - gap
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

    fn story(&self, session: &Session, hue: Hue) -> Vec<(String, Hue)> {
        let Session { scene, log, .. } = session;
        let outcome = match practised(session) {
            Some(place) if self.is_won => format!("Through the {}", place.row().title),
            _ => scene.goal.to_string(),
        };
        let mut story = vec![(format!("{outcome} on turn {}.", scene.turn), hue)];
        if let Some(terms) = session.terms().filter(|it| self.is_won && it.practice.is_none()) {
            story.push((terms.hunter.row().ending.into(), Hue::Warning));
        }
        story.push((result(session), Hue::Text));
        if session.hunt().is_some() && !self.is_won {
            let last = &log[log.len().saturating_sub(LAST_MOMENTS)..];
            story.extend(last.iter().map(|message| (message.text.to_string(), Hue::Dim)));
        }
        if let Some((terms, rule)) = self.next_rank {
            story.push((format!("Rank {} is open. {rule}", terms.rank), Hue::Good));
        }
        story
    }

    fn keys(&self, canvas: &Canvas, session: &Session) -> Vec<Hint> {
        let (retry, onward) = match self.onward {
            Onward::Hunt(_) if self.next_rank.is_some() => ("the same seed", Some("the next rank")),
            Onward::Hunt(_) => ("the same seed", Some("a new hunt")),
            Onward::BackToReview => ("again", Some("review")),
            Onward::Sequel | Onward::Puzzle(_) | Onward::WhatNext => ("play again", Some("next")),
            Onward::Done => ("play again", Some("done")),
            Onward::Retry | Onward::Review => ("retry", None),
        };
        let mut keys = Vec::from_iter(onward.map(|deed| canvas.hint(Action::Confirm, deed)));
        if !self.is_won && session.can_undo() {
            keys.push(canvas.hint(Action::UndoMove, "undo"));
        }
        keys.push(canvas.hint(Action::Retry, retry));
        if self.act(Action::Review) == Some(Onward::Review) {
            keys.push(canvas.hint(Action::Review, "review"));
        }
        keys
    }
}

fn practised(session: &Session) -> Option<Place> {
    session.terms()?.practice
}

fn result(session: &Session) -> String {
    let scene = &session.scene;
    if practised(session).is_some() {
        return "This was practice, and counts for nothing.".into();
    }
    if let Some(score) = session.score() {
        return format!("{}. Score {}.\n{}", scene.title, score.score, score.command());
    }
    let par = scene.par.map(|turns| format!("Par is {turns}."));
    let is_void = scene.status == Status::Won && session.is_altered();
    let void = is_void.then(|| "The map was altered, so this sets no record.".to_owned());
    let best = session.origin.best().map(|turns| format!("Your best is {}.", count(turns, "turn")));
    let is_aided = scene.status == Status::Won && session.origin.has_clues();
    let aided = is_aided.then(|| "This win was with clues.".to_owned());
    let facts = Vec::from_iter([par, best, void.or(aided)].into_iter().flatten()).join(" ");
    match session.origin.map().and_then(|map| map.puzzle) {
        Some(puzzle) => format!("{facts}\n{}", puzzle.command()),
        None => facts,
    }
}
