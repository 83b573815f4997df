//! A question for the solver, which is answered on a thread of its own so that no key waits for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

use crate::game::proof::{Budget, Win};

/// Dropping it stops the search.
pub(crate) struct Inquiry<T> {
    thread: Option<JoinHandle<T>>,
    /// The search goes on only while this lives.
    interest: Option<Arc<()>>,
    wins: Receiver<Win>,
}

impl<T: Send + 'static> Inquiry<T> {
    pub fn start(budget: u64, work: impl FnOnce(&mut Budget) -> T + Send + 'static) -> Self {
        let interest = Arc::new(());
        let watched = Arc::downgrade(&interest);
        let (found, wins) = mpsc::channel();
        let mut budget = Budget::of(budget)
            .watched(move |_| watched.strong_count() > 0)
            .shown_to(move |win| _ = found.send(win.clone()));
        Self {
            thread: Some(std::thread::spawn(move || work(&mut budget))),
            interest: Some(interest),
            wins,
        }
    }

    /// Given once, when it is ready.
    pub fn answer(&mut self) -> Option<T> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
    }

    /// The best win that has been found since the last call, on the way to the answer.
    pub fn better_win(&self) -> Option<Win> {
        self.wins.try_iter().last()
    }

    /// Stops the search. What it then answers means nothing.
    pub fn call_off(&mut self) {
        self.interest = None;
    }

    pub fn is_pending(&self) -> bool {
        self.thread.is_some()
    }
}
