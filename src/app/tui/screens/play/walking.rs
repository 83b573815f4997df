//! The ordinary mode, in which a key is a move or the start of another mode.

use super::aiming::{Aiming, Purpose};
use super::tweak::Tweak;
use crate::app::input::bindings::Action;
use crate::app::session::{Origin, Session};
use crate::app::tui::input::Gesture;
use crate::game::{Command, Destination, MonsterId, Refusal};
use crate::grid::Pos;

#[derive(Default)]
pub(super) struct Walking {
    /// The tile that the mouse points at.
    pub hover: Option<Pos>,
    /// Whether it does so from that monster's line in the panel, and not on the board.
    pub is_hover_listed: bool,
}

/// What the player has asked for.
pub(super) enum Wish {
    Command(Command),
    Travel(Destination),
    Aim(Aiming),
    ChooseStairs,
    Dash,
    Watch,
    ChooseConduct,
    Tweak(Tweak),
    NextOverlay,
    NextSubject,
    Retry,
    /// With the reason.
    Refused(String),
}

impl Walking {
    /// `subject` is the monster that is being explained.
    pub fn act(action: Action, session: &Session, subject: Option<MonsterId>) -> Option<Wish> {
        let Session { game, scene, origin, .. } = session;
        let subject = subject.filter(|_| game.is_sandbox());
        Some(match action {
            Action::Step(dir) => Wish::Command(Command::Step(dir)),
            Action::Run(dir) => Wish::Travel(Destination::Straight(dir)),
            Action::Wait => Wish::Command(Command::Wait),
            Action::Flip => {
                subject.map_or(Wish::Command(Command::Flip), |id| Wish::Tweak(Tweak::Flip(id)))
            }
            Action::FlipOne => match subject {
                Some(id) => Wish::Tweak(Tweak::Flip(id)),
                // Where flips are counted, the way to flip one monster is a bolt.
                None if !game.is_sandbox() => aim(Purpose::Fire, session),
                None if scene.monsters.is_empty() => Wish::Refused("no monster is in sight".into()),
                None => Wish::Aim(Aiming::new(Purpose::Flip, game, scene)),
            },
            Action::Take => Wish::Command(Command::Take),
            Action::Exit if scene.stairs().count() > 1 => Wish::ChooseStairs,
            Action::Exit => Wish::Travel(match scene.stairs().next() {
                Some((at, _)) => Destination::of_stairs(at, scene),
                None => Destination::Exit,
            }),
            Action::GiveUp => Wish::Command(Command::GiveUp),
            Action::Explore => Wish::Travel(Destination::Unexplored),
            Action::Examine => aim(Purpose::Examine, session),
            Action::Fire => aim(Purpose::Fire, session),
            Action::FirstItem => use_item(0, session),
            Action::SecondItem => use_item(1, session),
            Action::Dash => match game.refusal(Command::Dash(scene.player.heading)) {
                Some(Refusal::DashBlocked) | None => Wish::Dash,
                Some(refusal) => Wish::Refused(refusal.to_string()),
            },
            Action::Overlay => Wish::NextOverlay,
            Action::Explain => Wish::NextSubject,
            Action::Review => Wish::Refused("a review is for a game that is lost".into()),
            Action::Mind if subject.is_some() => Wish::Tweak(Tweak::NextMind(subject)),
            Action::Retry if matches!(origin, Origin::SecondTry(_)) => Wish::Retry,
            Action::Mind | Action::Retry | Action::Watch | Action::Conduct
                if origin.map().is_none() =>
            {
                Wish::Refused("that works only on a map".into())
            }
            Action::Mind => Wish::Tweak(Tweak::NextMind(None)),
            Action::Retry => Wish::Retry,
            Action::Watch => Wish::Watch,
            Action::Conduct => Wish::ChooseConduct,
            _ => return None,
        })
    }

    /// The mouse is anywhere but on a monster's line in the panel.
    pub fn point(
        &mut self,
        gesture: Gesture,
        tile: Option<Pos>,
        session: &Session,
    ) -> Option<Wish> {
        self.is_hover_listed = false;
        if gesture == Gesture::Hover {
            self.hover = tile;
        }
        let at = tile?;
        match (gesture, session.scene.monster_at(at)) {
            (Gesture::Click, None) => Some(Wish::Travel(Destination::Tile(at))),
            (Gesture::RightClick, Some(monster)) if session.game.is_sandbox() => {
                Some(Wish::Tweak(Tweak::Flip(monster.id)))
            }
            (Gesture::Click | Gesture::RightClick, _) => Some(Wish::Command(Command::Fire(at))),
            _ => None,
        }
    }

    pub fn point_at_listed(
        &mut self,
        gesture: Gesture,
        id: MonsterId,
        session: &Session,
    ) -> Option<Wish> {
        match gesture {
            Gesture::Hover => {
                self.hover = session.scene.monster(id).map(|monster| monster.at);
                self.is_hover_listed = true;
                None
            }
            Gesture::Click | Gesture::RightClick if !session.game.is_sandbox() => {
                Some(Wish::Refused(Refusal::LimitedFlips.to_string()))
            }
            Gesture::Click => Some(Wish::Tweak(Tweak::Flip(id))),
            Gesture::RightClick => Some(Wish::Tweak(Tweak::NextMind(Some(id)))),
            _ => None,
        }
    }
}

fn aim(purpose: Purpose, Session { game, scene, .. }: &Session) -> Wish {
    let aiming = Aiming::new(purpose, game, scene);
    match aiming.command().and_then(|command| game.refusal(command)) {
        Some(refusal @ (Refusal::NoFlips | Refusal::NoCharges(_) | Refusal::Lacks(_))) => {
            Wish::Refused(refusal.to_string())
        }
        _ => Wish::Aim(aiming),
    }
}

fn use_item(slot: usize, session: &Session) -> Wish {
    let command = Command::Use(slot, None);
    match session.game.refusal(command) {
        Some(Refusal::ItemTarget(_)) => aim(Purpose::Item(slot), session),
        _ => Wish::Command(command),
    }
}
