//! Opening a run: resuming the saved one, or asking before a new one replaces it.

use std::sync::Arc;

use super::Play;
use crate::app::session::Session;
use crate::app::store::save::{Opened, Slot, SlotKind};
use crate::app::tui::context::Context;
use crate::app::tui::screens::dialog::{Answer, Dialog};
use crate::app::tui::screens::{Next, Screen};
use crate::game::run::RunKind;

#[derive(Clone, Copy, Debug)]
pub(crate) enum RunWish {
    /// The saved run, or failing that a hunt like the last.
    Resume,
    /// With a fresh seed, if none is given.
    New(RunKind, Option<u64>),
    /// Today's, which goes on if it has been begun.
    Daily(RunKind),
    /// The saved daily run, of whichever day.
    ResumeDaily,
}

/// A run that is yet to start.
#[derive(Clone, Copy)]
pub(super) struct Fresh {
    pub kind: RunKind,
    pub seed: u64,
}

impl Fresh {
    pub fn start(self, slot: Option<Arc<Slot>>, cx: &Context) -> Session {
        Session::start_run(self.kind, self.seed, slot, cx.services())
    }
}

pub(in crate::app::tui) fn open_run(wish: RunWish, cx: &mut Context) -> Box<dyn Screen> {
    let last = RunKind::Hunt(cx.results().last_hunt());
    let (slot_kind, kind, seed) = match wish {
        RunWish::Resume => (SlotKind::Main, last, None),
        RunWish::New(kind, seed) => (SlotKind::Main, kind, seed),
        RunWish::Daily(kind) => (SlotKind::Daily, kind, Some((cx.today)())),
        RunWish::ResumeDaily => (SlotKind::Daily, last, Some((cx.today)())),
    };
    let fresh = Fresh { kind, seed: seed.unwrap_or_else(|| cx.fresh_seed()) };
    let (slot, Opened { saved, notices }) = match cx.records.open_slot(slot_kind) {
        Ok(opened) => opened,
        Err(why) => {
            let answers: Vec<Answer<Fresh>> = vec![
                ("Back to the menu", |_, _| Next::Back),
                ("Play a run that is not saved", |fresh, cx| play(fresh.start(None, cx))),
            ];
            return Dialog::ask("The saved run", why.to_string(), fresh, answers);
        }
    };
    cx.notices.extend(notices);
    let Some(saved) = saved else {
        return Box::new(Play::new(fresh.start(Some(slot), cx)));
    };
    let session = Session::resume_run(saved, slot.clone(), cx.services());
    let is_wanted = match wish {
        RunWish::Resume | RunWish::ResumeDaily => true,
        RunWish::New(..) => false,
        // Without a hunter or a rank, `--daily` asks for none in particular.
        RunWish::Daily(kind) => session.run().is_some_and(|run| {
            run.seed == fresh.seed && (run.kind == kind || kind == RunKind::Classic)
        }),
    };
    if is_wanted {
        return Box::new(Play::new(session));
    }
    let scene = &session.scene;
    let what = if slot_kind == SlotKind::Daily { "daily run" } else { "run" };
    let text = format!(
        "You have a saved {what} ({}, turn {}). A new run would replace it for good.",
        scene.title, scene.turn
    );
    let answers: Vec<Answer<Replacement>> =
        vec![GO_ON, ("Abandon it, and start the new run", abandon)];
    Dialog::ask("Replace the saved run?", text, (session, slot, fresh), answers)
}

/// The saved run, its slot, and the run that would take its place.
type Replacement = (Session, Arc<Slot>, Fresh);

const GO_ON: Answer<Replacement> = ("Go on with the saved run", |(session, ..), _| play(session));

fn abandon((session, slot, fresh): Replacement, cx: &mut Context) -> Next {
    let Err(error) = session.abandon() else {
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
