//! Drawing the game screen.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use super::aiming::{Shot, describe_aim};
use super::mode::Mode;
use super::notes::Notes;
use super::outlook::{at_hand, flight_in_words, move_at, moves_in_words};
use crate::app::input::bindings::Action;
use crate::app::session::{LoadedMap, Session};
use crate::app::store::maps::MapSource;
use crate::app::tui::context::Context;
use crate::app::tui::screens::animation::Animation;
use crate::app::tui::screens::study::{Study, describe};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Highlights, MonsterList, Stage};
use crate::game::{Command, Condition, hits_in_words};
use crate::map::bundled;

/// What is kept from one frame to the next.
#[derive(Default)]
pub(super) struct View {
    pub camera: Camera,
    pub animation: Option<Animation>,
    pub study: Study,
    /// As it was last drawn, for the mouse.
    pub monster_list: MonsterList,
}

impl View {
    /// The board, the panel and the notes. Returns the board's area.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        session: &mut Session,
        mode: &Mode,
        notes: &Notes,
        cx: &Context,
    ) -> Rect {
        let subject = self.study.locate_subject(&session.scene);
        let focus = mode.crosshair().or(subject).unwrap_or(session.scene.player.at);
        let hint = advice(canvas, session);
        let frame = (canvas.body(), canvas.zoom);
        // The overlay is worked out for the tiles in view, so the camera moves first.
        Stage::set(frame, &session.scene, &[], hint.as_deref(), &mut self.camera, Some(focus));
        self.study.update(&mut session.game, self.camera.viewport, &|it| cx.solver.solve(it));
        let (mut highlights, shot) = highlights(session, mode, notes);
        let is_flying = self.animation.is_none() && session.scene.shots.iter().any(|it| it.is_bolt);
        let flight = is_flying.then(|| session.game.flight(Command::Wait)).flatten();
        highlights.suggested.extend(flight.iter().flat_map(|it| &it.path));
        let earlier = self.animation.as_ref().and_then(|it| it.earlier_scene());
        let scene = earlier.unwrap_or(&session.scene);
        let mut stage =
            Stage::set(frame, scene, &session.log, hint.as_deref(), &mut self.camera, None);

        stage.shows_minds = !session.origin.map().is_some_and(is_set_piece);
        if matches!(mode, Mode::End(_)) {
            stage.hint = None;
        }
        if let Some(animation) = &self.animation {
            animation.dress(&mut highlights);
        }
        let width = stage.note_width();
        let mut lines = match question(canvas, session, mode) {
            Some((text, hue)) => canvas.wrapped(&text, width, hue),
            None => self.under_cursor(canvas, session, mode, (&highlights, &shot), width),
        };
        let is_room = lines.is_empty();
        let mark = session.scene.mark_at(session.scene.player.at);
        // In words every move is told, with its cost and its kills.
        let is_drawn = !canvas.is_plain();
        if let Some(mark) = mark.filter(|it| is_drawn && is_room && it.hits.len() > 1) {
            let cost = format!("Waiting costs {}.", hits_in_words(&mark.hits));
            lines.extend(canvas.wrapped(&cost, width, Hue::Chase));
        }
        let mut texts = notes.texts(canvas, session, is_room);
        texts.extend(flight.filter(|_| is_room).map(|it| (flight_in_words(&it, None), Hue::Evade)));
        if is_drawn && lines.is_empty() && matches!(mode, Mode::Walk(_)) {
            texts.extend(at_hand(&session.game, &session.scene));
        }
        for (text, hue) in texts {
            lines.extend(canvas.wrapped(&text, width, hue));
        }
        self.study.dress(canvas, &self.camera, &mut stage, &mut highlights, &mut lines);
        self.monster_list = stage.draw(canvas, &self.camera, &highlights, lines);
        stage.board()
    }

    /// What there is to say of the tile under the crosshair or the mouse.
    fn under_cursor(
        &self,
        canvas: &Canvas,
        Session { game, scene, .. }: &Session,
        mode: &Mode,
        (highlights, shot): (&Highlights, &Shot),
        width: u16,
    ) -> Vec<Line<'static>> {
        let Some(at) = highlights.cursor else { return Vec::new() };
        let examined = || {
            let command = move_at(at, game, scene).filter(|_| !highlights.moves.is_empty());
            let moves = command.map(|it| moves_in_words(it, &highlights.moves)).unwrap_or_default();
            [
                self.study.examine(canvas, scene, at, width),
                canvas.wrapped(&moves, width, Hue::Accent),
            ]
            .concat()
        };
        match (mode, &highlights.aim) {
            (Mode::Aim(_), Some(aim)) => describe_aim(canvas, scene, at, aim, shot, width),
            (Mode::Aim(aiming), None) => {
                aiming.prompt(canvas, scene, width).unwrap_or_else(examined)
            }
            _ if !shot.outcome.hits.is_empty() => {
                let cost = format!("Firing at it costs {}.", hits_in_words(&shot.outcome.hits));
                [describe(canvas, scene, at, width), canvas.wrapped(&cost, width, Hue::Chase)]
                    .concat()
            }
            (Mode::Walk(walking), _) if walking.is_hover_listed && game.is_sandbox() => {
                let advice = "A click flips it alone, and a right click changes its mind.";
                let first = describe(canvas, scene, at, width).into_iter().take(1);
                first.chain(canvas.wrapped(advice, width, Hue::Accent)).collect()
            }
            (Mode::Walk(_), Some(_)) if game.is_sandbox() => {
                let advice = "A right click flips it alone, and a click fires a bolt.";
                [examined(), canvas.wrapped(advice, width, Hue::Accent)].concat()
            }
            _ => examined(),
        }
    }
}

/// A lesson or a puzzle, whose minds are part of what it sets.
fn is_set_piece(map: &LoadedMap) -> bool {
    let is_in_a_course = |it: &bundled::Bundled| {
        bundled::LESSONS.iter().chain(bundled::PUZZLES).any(|other| other.name == it.name)
    };
    map.puzzle.is_some()
        || matches!(map.source(), Some(MapSource::Bundled(it)) if is_in_a_course(it))
}

/// In place of the task's own.
fn advice(canvas: &Canvas, Session { scene, origin, .. }: &Session) -> Option<String> {
    if scene.is_at_peace() {
        let key = canvas.key(Action::Exit);
        return Some(format!("All is quiet. Press {key} to take the loot and then the stairs."));
    }
    origin.map()?.header.hint.clone()
}

/// With what would come of the shot that is being aimed.
fn highlights(session: &mut Session, mode: &Mode, notes: &Notes) -> (Highlights<'static>, Shot) {
    let Session { game, scene, .. } = session;
    let (cursor, target) = match mode {
        Mode::Aim(aiming) => (Some(aiming.at), aiming.target()),
        Mode::Walk(walking) => {
            let is_target = |at| !walking.is_hover_listed && scene.monster_at(at).is_some();
            (walking.hover, walking.hover.filter(|&at| is_target(at)))
        }
        _ => (None, None),
    };
    let shot = target.filter(|_| !scene.is_unmarked).map(|at| Shot {
        outcome: game.outcome_of_shot(at),
        flight: game.flight(Command::Fire(at)),
    });
    let shot = shot.unwrap_or_default();
    let is_examining =
        target.is_none() && !matches!(mode, Mode::Aim(aiming) if !aiming.is_examining());
    let examined = cursor.filter(|_| is_examining).and_then(|at| move_at(at, game, scene));
    let mut moves = examined.map(|command| game.preview(command)).unwrap_or_default();
    moves.retain(|it| {
        scene.monster(it.who.id).is_some_and(|it| it.condition != Some(Condition::Asleep))
            || it.fate.is_some()
    });
    let mut highlights = Highlights {
        cursor,
        moves,
        aim_kills: shot.outcome.kills.clone(),
        heading: target.map(|_| scene.player.heading),
        aim: target.map(|at| game.aim(at)),
        is_aim_costly: !shot.outcome.hits.is_empty(),
        suggested: if matches!(mode, Mode::Dash) { game.landings() } else { Vec::new() },
        ..Highlights::default()
    };
    if let Some(route) = notes.clues.route(game).filter(|_| !matches!(mode, Mode::Dash)) {
        route.dress(&mut highlights);
    }
    (highlights, shot)
}

/// What the game is waiting for, if that is not an ordinary move.
fn question(canvas: &Canvas, session: &Session, mode: &Mode) -> Option<(String, Hue)> {
    let text = match mode {
        _ if session.is_retracing() => "Playing your moves again...",
        _ if session.scene.is_unmarked => "The monsters are thinking. The marks will follow.",
        _ if mode.is_under_way() && !session.game.is_ready() => "The monsters are thinking...",
        Mode::Confirm(doubt) => return Some(doubt.question(canvas, &session.scene)),
        Mode::Dash => "Dash which way?",
        _ => return None,
    };
    Some((text.into(), Hue::Accent))
}
