//! Opening a run: resuming the saved one, or asking before a new one replaces it.

use std::sync::Arc;

use super::Play;
use crate::session::Session;
use crate::store::save::{Opened, Slot};
use crate::tui::context::Context;
use crate::tui::screens::dialog::{Answer, Dialog};
use crate::tui::screens::{Next, Screen};

#[derive(Clone, Copy, Debug)]
pub(crate) enum RunWish {
    /// The saved run, or failing that a new one.
    Resume,
    New(u64),
}

pub(in crate::tui) fn open_run(wish: RunWish, cx: &mut Context) -> Box<dyn Screen> {
    // An earlier run's last write may still hold the slot.
    cx.writer.flush();
    let seed = if let RunWish::New(seed) = wish { seed } else { cx.fresh_seed() };
    let (slot, Opened { saved, notices }) = match Slot::open(&cx.home) {
        Ok((slot, opened)) => (Arc::new(slot), opened),
        Err(why) => {
            let answers: Vec<Answer<u64>> = vec![
                ("Back to the menu", |_, _| Next::Back),
                ("Play a run that is not saved", |seed, cx| {
                    play(Session::start_run(seed, None, cx.services()))
                }),
            ];
            return Dialog::ask("The saved run", why.to_string(), seed, answers);
        }
    };
    let is_lost = saved.is_none() && !notices.is_empty();
    cx.notices.extend(notices);
    cx.notices
        .extend(is_lost.then(|| "No good copy of the save is left, so this is a new run.".into()));
    let Some(saved) = saved else {
        return Box::new(Play::new(Session::start_run(seed, Some(slot), cx.services())));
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
    let answers: Vec<Answer<(Session, Arc<Slot>, u64)>> = vec![
        ("Go on with the saved run", |(session, ..), _| play(session)),
        ("Abandon it, and start the new run", |(session, slot, seed), cx| {
            session.abandon(cx.services());
            play(Session::start_run(seed, Some(slot), cx.services()))
        }),
    ];
    Dialog::ask("Replace the saved run?", text, (session, slot, seed), answers)
}

fn play(session: Session) -> Next {
    Next::Replace(Box::new(Play::new(session)))
}
