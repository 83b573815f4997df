//! Opening a run: resuming the saved one, or asking before a new one replaces it.

use std::sync::Arc;

use super::Play;
use crate::run::RunKind;
use crate::session::Session;
use crate::store::hunts::HuntNews;
use crate::store::save::{Opened, Slot, Unavailable};
use crate::tui::context::Context;
use crate::tui::screens::dialog::{Answer, Dialog};
use crate::tui::screens::{Next, Screen};

#[derive(Clone, Copy, Debug)]
pub(crate) enum RunWish {
    /// The saved run, or failing that a hunt like the last.
    Resume,
    /// With a fresh seed, if none is given.
    New(RunKind, Option<u64>),
}

/// A run that is yet to start.
#[derive(Clone, Copy)]
pub(super) struct Fresh {
    pub kind: RunKind,
    pub seed: u64,
}

impl Fresh {
    pub fn start(self, slot: Option<Arc<Slot>>, cx: &mut Context) -> Session {
        self.kind.hunt().inspect(|&hunt| cx.note(HuntNews::Started(hunt)));
        Session::start_run(self.kind, self.seed, slot, cx.services())
    }
}

pub(in crate::tui) fn open_run(wish: RunWish, cx: &mut Context) -> Box<dyn Screen> {
    let (kind, seed) = match wish {
        RunWish::Resume => (RunKind::Hunt(cx.hunts.last()), None),
        RunWish::New(kind, seed) => (kind, seed),
    };
    let fresh = Fresh { kind, seed: seed.unwrap_or_else(|| cx.fresh_seed()) };
    let (slot, Opened { saved, notices }) = match open_slot(cx) {
        Ok(opened) => opened,
        Err(why) => {
            let answers: Vec<Answer<Fresh>> = vec![
                ("Back to the menu", |_, _| Next::Back),
                ("Play a run that is not saved", |fresh, cx| play(fresh.start(None, cx))),
            ];
            return Dialog::ask("The saved run", why.to_string(), fresh, answers);
        }
    };
    let is_lost = saved.is_none() && !notices.is_empty();
    cx.notices.extend(notices);
    cx.notices
        .extend(is_lost.then(|| "No good copy of the save is left, so this is a new run.".into()));
    let Some(saved) = saved else {
        return Box::new(Play::new(fresh.start(Some(slot), cx)));
    };
    let session = Session::resume_run(saved, slot.clone(), cx.services());
    if matches!(wish, RunWish::Resume) {
        return Box::new(Play::new(session));
    }
    let scene = &session.scene;
    let text = format!(
        "You have a saved run ({}, turn {}). A new run would replace it for good.",
        scene.title, scene.turn
    );
    let answers: Vec<Answer<Replacement>> =
        vec![GO_ON, ("Abandon it, and start the new run", abandon)];
    Dialog::ask("Replace the saved run?", text, (session, slot, fresh), answers)
}

/// A write that has failed holds on to the slot, and then that has the latest of the run.
fn open_slot(cx: &mut Context) -> Result<(Arc<Slot>, Opened), Unavailable> {
    cx.writer.flush();
    if let Some(slot) = cx.slot.upgrade() {
        return slot.contents().map(|opened| (slot, opened));
    }
    let (slot, opened) = Slot::open(&cx.home)?;
    let slot = Arc::new(slot);
    cx.slot = Arc::downgrade(&slot);
    Ok((slot, opened))
}

/// The saved run, its slot, and the run that would take its place.
type Replacement = (Session, Arc<Slot>, Fresh);

const GO_ON: Answer<Replacement> = ("Go on with the saved run", |(session, ..), _| play(session));

fn abandon((mut session, slot, fresh): Replacement, cx: &mut Context) -> Next {
    let Err(error) = session.abandon(cx.services()) else {
        return play(fresh.start(Some(slot), cx));
    };
    let text = format!(
        "The saved run's score cannot be written ({error}), so nothing would be kept of it."
    );
    let answers: Vec<Answer<Replacement>> = vec![
        GO_ON,
        ("Start the new run all the same", |(_, slot, fresh), cx| {
            play(fresh.start(Some(slot), cx))
        }),
    ];
    Next::Replace(Dialog::ask("Lose the saved run?", text, (session, slot, fresh), answers))
}

fn play(session: Session) -> Next {
    Next::Replace(Box::new(Play::new(session)))
}
