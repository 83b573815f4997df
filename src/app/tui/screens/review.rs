//! Stepping back through a game that was lost, to the last turn on which it could have been saved.

use std::time::{Duration, Instant};

use super::play::Route;
use super::{Next, Opening, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::session::{Help, Inquiry, Session};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Highlights, Stage};
use crate::content::Kind;
use crate::game::proof::{LastChance, REPRIEVE, last_chance};
use crate::game::{Game, GoalView, History, Scene};
use crate::grid::Dir;

const POLL: Duration = Duration::from_millis(30);

pub(super) struct Review {
    history: History,
    /// At the moment that is shown.
    game: Game,
    scene: Scene,
    moment: usize,
    camera: Camera,
    inquiry: Inquiry<Option<LastChance>>,
    chance: Option<Chance>,
    killer: Option<Kind>,
    /// Whether the player has stepped, and so is not to be moved when the answer comes.
    is_steered: bool,
    help: Option<Help>,
}

struct Chance {
    found: LastChance,
    turn: u32,
    route: Route,
}

impl Review {
    pub fn of(Session { history, game, scene, origin, .. }: &Session, cx: &Context) -> Self {
        let past = history.clone();
        let lost = game.clone();
        Self {
            history: history.clone(),
            game: game.clone(),
            scene: scene.clone(),
            moment: history.now(),
            camera: Camera::default(),
            inquiry: Inquiry::start(cx.budget, move |budget| last_chance(&past, &lost, budget)),
            chance: None,
            killer: if let GoalView::Slain(kind, _) = scene.goal { Some(kind) } else { None },
            is_steered: false,
            help: origin.help().cloned(),
        }
    }

    fn go_to(&mut self, moment: usize) {
        self.moment = moment.min(self.history.now());
        self.history.visit(self.moment, &mut self.game);
        self.scene = self.game.scene();
    }

    fn chance_here(&self) -> Option<&Chance> {
        self.chance.as_ref().filter(|it| it.found.moment == self.moment)
    }

    fn verdict(&self, canvas: &Canvas) -> (String, Hue) {
        let Some(Chance { found: chance, turn, route }) = &self.chance else {
            let text = if self.inquiry.is_pending() {
                "Looking for the last turn on which you could have got away..."
            } else {
                "No way out was found on any turn that can be reviewed."
            };
            return (text.into(), Hue::Warning);
        };
        let last = if chance.is_proved_last { "your last chance" } else { "the last chance found" };
        if chance.moment != self.moment {
            let key = canvas.key(Action::Review);
            return (format!("Turn {turn} was {last}. {key} goes there."), Hue::Warning);
        }
        let caveat = if self.scene.hunt.is_some() {
            String::new()
        } else {
            format!(
                " To learn if it can be won, try from here and press {}.",
                canvas.key(Action::Clue)
            )
        };
        let killer = self.killer.map(|kind| format!(", and escape the {kind}")).unwrap_or_default();
        let route = route.in_words(canvas);
        (
            format!("This was {last} to last {REPRIEVE} turns longer{killer}: {route}.{caveat}"),
            Hue::Good,
        )
    }
}

impl Screen for Review {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let scene = &self.scene;
        let here = self.scene.player.at;
        let mut stage = Stage::set(
            (canvas.body(), canvas.zoom),
            scene,
            &[],
            None,
            &mut self.camera,
            Some(here),
        );
        stage.shows_minds = false;
        let played =
            self.history.command_to(self.moment + 1).filter(|_| self.moment < self.history.now());
        let played = played.map(|it| format!(" You chose to {it}."));
        let heading = format!("Review, turn {}.{}", scene.turn, played.unwrap_or_default());
        let (verdict, hue) = self.verdict(canvas);
        let notes = [(heading, Hue::Text), (verdict, hue)]
            .map(|(text, hue)| canvas.wrapped(&text, stage.note_width(), hue));
        let mut highlights = Highlights::default();
        if let Some(chance) = self.chance_here() {
            chance.route.dress(&mut highlights);
        }
        stage.draw(canvas, &self.camera, &highlights, notes.concat());
        let practise = (self.moment < self.history.now())
            .then(|| canvas.hint(Action::Confirm, "try from here"));
        let rest = [canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")];
        canvas.hints([canvas.left_right("step")].into_iter().chain(practise).chain(rest));
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        cx.follow_zoom(action, &self.camera);
        let moment = match action {
            Some(Action::Step(Dir::W) | Action::UndoMove) => self.moment.saturating_sub(1),
            Some(Action::Step(Dir::E) | Action::RedoMove) => self.moment + 1,
            Some(Action::MenuFirst) => 0,
            Some(Action::MenuLast) => usize::MAX,
            Some(Action::Review) => self.chance.as_ref().map_or(self.moment, |it| it.found.moment),
            Some(Action::Confirm) if self.moment < self.history.now() => {
                let session =
                    Session::practise(self.game.clone(), self.help.clone(), cx.services());
                return Next::push(Opening::Game(session.into()));
            }
            _ => return Next::by_default(action),
        };
        self.is_steered |= moment != self.moment;
        self.go_to(moment);
        Next::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Option<Next> {
        if let Some(chance) = self.inquiry.answer()? {
            let shown = if self.is_steered { self.moment } else { chance.moment };
            self.go_to(chance.moment);
            let route = Route::of(&self.game, &chance.line);
            self.chance = Some(Chance { found: chance, turn: self.scene.turn, route });
            self.go_to(shown);
        }
        Some(Next::Stay)
    }

    fn is_working(&self) -> bool {
        self.inquiry.is_pending()
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        self.inquiry.is_pending().then(|| cx.now + POLL)
    }
}
