//! Opening a hunt: resuming the saved one, or asking before a new one replaces it.

use std::sync::Arc;

use super::dialog::{Answer, Dialog};
use super::{HuntWish, Next, Opening, Target};
use crate::app::session::Session;
use crate::app::store::save::{Opened, Slot, SlotKind};
use crate::app::tui::context::Context;
use crate::game::hunt::Terms;

/// A hunt that is yet to start.
#[derive(Clone, Copy)]
struct Fresh {
    terms: Terms,
    seed: u64,
}

impl Fresh {
    fn start(self, slot: Option<Arc<Slot>>, cx: &Context) -> Session {
        Session::start_hunt(self.terms, self.seed, slot, cx.services())
    }
}

pub(super) fn open(wish: HuntWish, cx: &mut Context) -> Target {
    let last = cx.results().last_hunt();
    let (slot_kind, terms, seed) = match wish {
        HuntWish::Resume | HuntWish::Continue => (SlotKind::Main, last, None),
        HuntWish::New(terms, seed) => (SlotKind::Main, terms, seed),
        HuntWish::Daily(terms) => {
            (SlotKind::Daily, terms.unwrap_or(Terms::FIRST), Some((cx.today)()))
        }
        HuntWish::ResumeDaily => (SlotKind::Daily, last, Some((cx.today)())),
    };
    let fresh = Fresh { terms, seed: seed.unwrap_or_else(|| cx.fresh_seed()) };
    if terms.practice.is_some() {
        return Opening::Game(fresh.start(None, cx).into()).into();
    }
    let (slot, Opened { saved, notices }) = match cx.records.open_slot(slot_kind) {
        Ok(opened) => opened,
        Err(why) => {
            let answers: Vec<Answer<Fresh>> = vec![
                ("Back to the menu", |_, _| Next::Back),
                ("Play a hunt that is not saved", |fresh, cx| play(fresh.start(None, cx))),
            ];
            return Dialog::ask("The saved hunt", why.to_string(), fresh, answers);
        }
    };
    if matches!(wish, HuntWish::Continue) && saved.is_none() && notices.is_empty() {
        cx.notices.push(
            "The saved hunt has ended in another copy of Quarry, so this is a new hunt.".into(),
        );
    }
    cx.notices.extend(notices);
    let Some(saved) = saved else {
        return Opening::Game(fresh.start(Some(slot), cx).into()).into();
    };
    let session = Session::resume_hunt(saved, slot.clone(), cx.services());
    let is_wanted = match wish {
        HuntWish::Resume | HuntWish::Continue | HuntWish::ResumeDaily => true,
        HuntWish::New(..) => false,
        HuntWish::Daily(terms) => session
            .hunt()
            .is_some_and(|hunt| hunt.seed == fresh.seed && terms.is_none_or(|it| it == hunt.terms)),
    };
    if is_wanted {
        return Opening::Game(session.into()).into();
    }
    let scene = &session.scene;
    let what = if slot_kind == SlotKind::Daily { "daily hunt" } else { "hunt" };
    let text = format!(
        "You have a saved {what} ({}, turn {}). A new hunt would replace it for good.",
        scene.title, scene.turn
    );
    let answers: Vec<Answer<Replacement>> =
        vec![GO_ON, ("Abandon it, and start the new hunt", abandon)];
    Dialog::ask("Replace the saved hunt?", text, (session, slot, fresh), answers)
}

/// The saved hunt, its slot, and the hunt that would take its place.
type Replacement = (Session, Arc<Slot>, Fresh);

const GO_ON: Answer<Replacement> = ("Go on with the saved hunt", |(session, ..), _| play(session));

fn abandon((session, slot, fresh): Replacement, cx: &mut Context) -> Next {
    let Err(error) = session.abandon() else {
        return play(fresh.start(Some(slot), cx));
    };
    let text = format!(
        "The saved hunt's score cannot be written ({error}), so nothing would be kept of it."
    );
    let answers: Vec<Answer<Replacement>> = vec![
        GO_ON,
        ("Start the new hunt all the same", |(_, slot, fresh), cx| {
            play(fresh.start(Some(slot), cx))
        }),
    ];
    Next::Replace(Dialog::ask("Lose the saved hunt?", text, (session, slot, fresh), answers))
}

fn play(session: Session) -> Next {
    Next::replace(Opening::Game(session.into()))
}
