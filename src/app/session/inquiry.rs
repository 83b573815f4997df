//! A question for the solver, which is answered on a thread of its own so that no key waits for it.

use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use crate::game::proof::{Budget, Win};

const UNPOISONED: &str = "nothing panics while it holds the win";

/// Dropping it stops the search.
pub(crate) struct Inquiry<T> {
    thread: Option<JoinHandle<T>>,
    /// The search goes on only while this lives.
    interest: Option<Arc<()>>,
    better_win: Arc<Mutex<Option<Win>>>,
}

impl<T: Send + 'static> Inquiry<T> {
    pub fn start(budget: u64, work: impl FnOnce(&mut Budget) -> T + Send + 'static) -> Self {
        let interest = Arc::new(());
        let watched = Arc::downgrade(&interest);
        let better_win = Arc::new(Mutex::new(None));
        let found = better_win.clone();
        let mut budget = Budget::of(budget)
            .watched(move |_| watched.strong_count() > 0)
            .shown_to(move |win| *found.lock().expect(UNPOISONED) = Some(win.clone()));
        Self {
            thread: Some(std::thread::spawn(move || work(&mut budget))),
            interest: Some(interest),
            better_win,
        }
    }

    /// Given once, when it is ready.
    pub fn answer(&mut self) -> Option<T> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
    }

    /// The best win that has been found since the last call, on the way to the answer.
    pub fn better_win(&self) -> Option<Win> {
        self.better_win.lock().expect(UNPOISONED).take()
    }

    /// Stops the search. What it then answers means nothing.
    pub fn call_off(&mut self) {
        self.interest = None;
    }

    pub fn is_pending(&self) -> bool {
        self.thread.is_some()
    }
}
