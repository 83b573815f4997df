//! A question for the solver, which is answered on a thread of its own so that no key waits for it.

use std::sync::Arc;
use std::thread::JoinHandle;

use crate::game::proof::Budget;

/// Dropping it stops the search.
pub(crate) struct Inquiry<T> {
    thread: Option<JoinHandle<T>>,
    /// The search goes on only while this lives.
    interest: Option<Arc<()>>,
}

impl<T: Send + 'static> Inquiry<T> {
    pub fn start(budget: u64, work: impl FnOnce(&mut Budget) -> T + Send + 'static) -> Self {
        let interest = Arc::new(());
        let watched = Arc::downgrade(&interest);
        let mut budget = Budget::of(budget).watched(move |_| watched.strong_count() > 0);
        Self {
            thread: Some(std::thread::spawn(move || work(&mut budget))),
            interest: Some(interest),
        }
    }

    /// Given once, when it is ready.
    pub fn answer(&mut self) -> Option<T> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
    }

    /// Stops the search. What it then answers means nothing.
    pub fn call_off(&mut self) {
        self.interest = None;
    }

    pub fn is_pending(&self) -> bool {
        self.thread.is_some()
    }
}
