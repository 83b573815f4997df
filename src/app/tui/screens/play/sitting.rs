//! A game, with what the screen shows and says of it. Whatever changes the game goes through here,
//! so that the three stay in step.

use super::aiming::Aiming;
use super::clues::Clues;
use super::doubt::Doubt;
use super::mode::Mode;
use super::notes::Notes;
use super::primer::Primer;
use super::travel::Travel;
use super::tweak::Tweak;
use super::view::View;
use super::walking::Wish;
use super::watching::Watching;
use crate::app::session::{LoadedMap, Origin, Reload, Session};
use crate::app::store::save::SlotKind;
use crate::app::tui::context::Context;
use crate::app::tui::screens::animation::Animation;
use crate::app::tui::theme::Hue;
use crate::game::hunt::Terms;
use crate::game::{Command, Conduct, Deed, Destination, Status};
use crate::grid::Pos;

pub(super) struct Sitting {
    pub session: Session,
    pub view: View,
    pub notes: Notes,
    /// What the player does while the map runs by itself.
    pub conduct: Conduct,
    /// The tile that the player last set out for.
    last_destination: Option<Pos>,
}

/// Beginning a game, and what kind of game it is.
impl Sitting {
    pub fn new(session: Session) -> Self {
        Self {
            notes: Notes::opening(&session),
            session,
            view: View::default(),
            conduct: Conduct::Stand,
            last_destination: None,
        }
    }

    /// Goes on to another game, with the same overlay and conduct.
    pub fn take_on(&mut self, session: Session) {
        let old = std::mem::replace(self, Self::new(session));
        self.conduct = old.conduct;
        self.notes.file_fault = old.notes.file_fault;
        self.view.study = old.view.study;
        self.view.study.forget();
    }

    pub fn start_hunt(&mut self, terms: Terms, seed: u64, cx: &Context) {
        let slot = self.session.origin.slot().cloned();
        self.take_on(Session::start_hunt(terms, seed, slot, cx.services()));
    }

    /// Returns the mode that the map opens in.
    pub fn begin_map(&mut self, cx: &Context) -> Mode {
        self.greet(cx);
        Primer::of(&self.session, &cx.results()).map(Mode::Primer).unwrap_or_default()
    }

    pub fn greet(&mut self, cx: &Context) {
        self.notes.greet(&self.session, &cx.settings.keys);
    }

    pub fn map(&self) -> Option<&LoadedMap> {
        self.session.origin.map()
    }

    pub fn is_over(&self) -> bool {
        self.session.scene.status != Status::Playing
    }

    pub fn is_lesson(&self) -> bool {
        self.map().is_some_and(LoadedMap::is_lesson)
    }

    pub fn is_daily(&self) -> bool {
        self.session.origin.slot().is_some_and(|it| it.kind == SlotKind::Daily)
    }

    pub fn is_from_review(&self) -> bool {
        matches!(self.session.origin, Origin::SecondTry(_))
    }

    pub fn is_from_editor(&self) -> bool {
        self.map().is_some_and(|map| {
            map.source().is_none() && map.puzzle.is_none() && !map.is_from_replay
        })
    }

    /// How to come back to this game, or to share it.
    pub fn farewell(&self) -> Option<String> {
        if let Some(puzzle) = self.map().and_then(|map| map.puzzle) {
            let command = puzzle.command();
            return Some(format!("To play that puzzle again, or to share it: {command}"));
        }
        if self.is_over() {
            return self.session.score().map(|score| score.boast());
        }
        let command = match self.session.origin.slot()?.kind {
            SlotKind::Main => "quarry run",
            SlotKind::Daily => "quarry run --daily",
        };
        Some(format!("Your hunt is saved. `{command}` goes on with it."))
    }
}

/// Moving. A [`Mode`] that is returned is the one that the next key finds.
impl Sitting {
    pub fn grant(&mut self, wish: Wish, cx: &Context) -> Mode {
        match wish {
            Wish::Command(command) => return self.attempt(command, cx),
            Wish::Travel(destination) => return self.set_out(destination, cx),
            Wish::Aim(aiming) => {
                let clue = self.notes.clues.route(&self.session.game);
                return Mode::Aim(aiming.following(clue.and_then(|it| it.target)));
            }
            Wish::ChooseStairs => {
                return Mode::Aim(Aiming::on_stairs(&self.session.scene, self.last_destination));
            }
            Wish::Dash => return Mode::Dash,
            Wish::Watch => return Mode::Watch(Watching::running(self.conduct, cx.now)),
            Wish::ChooseConduct => return Mode::Watch(Watching::choosing(self.conduct)),
            Wish::Tweak(tweak) => {
                if let Err(why) = self.tweak(tweak) {
                    self.notes.refuse(why);
                }
            }
            Wish::NextOverlay => self.view.study.next_overlay(),
            Wish::NextSubject => {
                if !self.view.study.next_subject(&self.session.scene) {
                    self.notes.refuse("no monster is in sight");
                }
            }
            Wish::Retry => self.retry(cx),
            Wish::Refused(why) => self.notes.refuse(why),
        }
        Mode::default()
    }

    /// Plays a command, unless it must first wait for a table or be confirmed.
    pub fn attempt(&mut self, command: Command, cx: &Context) -> Mode {
        if let Some(refusal) = self.session.game.refusal(command) {
            self.notes.refuse(refusal);
            return Mode::default();
        }
        let takes_a_turn = !matches!(command, Command::Flip | Command::Choose(_) | Command::GiveUp);
        if takes_a_turn && !self.session.game.is_ready() {
            return Mode::Think(command);
        }
        let was_unmarked = self.session.scene.is_unmarked;
        self.session.catch_up();
        if let Some(doubt) = Doubt::about(command, &mut self.session, was_unmarked, &cx.settings) {
            return Mode::Confirm(doubt);
        }
        self.perform(command, cx);
        Mode::default()
    }

    pub fn perform(&mut self, command: Command, cx: &Context) {
        let before = self.session.scene.clone();
        let events = match self.session.perform(Deed::Command(command)) {
            Ok(events) => events,
            Err(refusal) => return self.notes.refuse(refusal),
        };
        self.view.study.forget();
        self.notes.follow(&before, &self.session, &cx.records);
        let Session { game, scene, .. } = &mut self.session;
        self.notes.clues.follow(command, scene.turn - before.turn);
        let is_on_stairs = scene.stairs().any(|(at, _)| at == scene.player.at);
        if is_on_stairs && before.goal != scene.goal && game.forecast(Command::Wait).ends_floor {
            self.notes.say("The stairs have opened under you. Wait to go down.", Hue::Good);
        }
        if cx.is_animated() {
            let rows = self.view.camera.scale.rows;
            self.view.animation = Animation::of(&events, before, scene, rows, cx.now);
        }
    }

    pub fn set_out(&mut self, destination: Destination, cx: &Context) -> Mode {
        if let Destination::Tile(at) | Destination::LootThen(at) = destination {
            self.last_destination = Some(at);
        }
        self.travel(Travel::to(destination), cx)
    }

    /// Takes one beat's steps.
    pub fn travel(&mut self, mut travel: Travel, cx: &Context) -> Mode {
        for _ in 0..travel.stride(cx.is_animated()) {
            if !self.session.game.is_ready() {
                break;
            }
            match travel.next_step(&mut self.session) {
                Ok(Some(step)) => self.perform(step, cx),
                Ok(None) => return Mode::default(),
                Err(halt) => {
                    self.notes.refuse(halt);
                    return Mode::default();
                }
            }
            if self.is_over() || self.notes.tip.is_some() {
                return Mode::default();
            }
        }
        // A journey is quicker than a slide.
        self.view.animation.take_if(|it| it.is_sliding());
        Mode::Travel(travel)
    }
}

/// Changing the game by other than a move. An error says why that cannot be done.
impl Sitting {
    pub fn tweak(&mut self, tweak: Tweak) -> Result<(), String> {
        let report = tweak.apply(&mut self.session)?;
        self.forget_position();
        self.notes.remark = report.map(|report| (report, Hue::Text));
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), String> {
        self.session.undo().map_err(|refusal| refusal.to_string())?;
        self.forget_position();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), String> {
        self.session.redo().map_err(|refusal| refusal.to_string())?;
        self.forget_position();
        Ok(())
    }

    pub fn ask_for_a_clue(&mut self, cx: &Context) -> Result<(), String> {
        if let Some(why) = self.session.clue_refusal() {
            return Err(why.into());
        }
        self.notes.clues.ask(&mut self.session, cx.budget);
        Ok(())
    }

    pub fn retry(&mut self, cx: &Context) {
        if let Some(hunt) = self.session.hunt() {
            return self.start_hunt(hunt.terms, hunt.seed, cx);
        }
        self.session.restart();
        self.forget_position();
        self.greet(cx);
    }

    /// `None` unless the map's file has been saved since the last call.
    pub fn follow_file(&mut self, cx: &Context) -> Option<Reload> {
        let reload = self.session.follow_file()?;
        match &reload {
            Reload::Same => self.notes.file_fault = None,
            Reload::Changed => {
                self.view = View { study: std::mem::take(&mut self.view.study), ..View::default() };
                self.view.study.forget();
                self.last_destination = None;
                self.notes = Notes::opening(&self.session);
                self.greet(cx);
                self.notes.remark.get_or_insert(("The map is reloaded.".into(), Hue::Good));
            }
            Reload::Failed(error) => {
                self.notes.file_fault = Some(format!("Not reloaded: {}.", error.summary()))
            }
        }
        Some(reload)
    }

    /// Nothing that was worked out of the last position holds for this one.
    fn forget_position(&mut self) {
        self.notes.clues = Clues::default();
        self.view.study.forget();
    }
}
