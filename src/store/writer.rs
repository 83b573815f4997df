//! A thread that does the writing, so that no key waits for a disk.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::text::printable;

type Work = Box<dyn FnOnce() -> io::Result<()> + Send>;

enum Job {
    Write {
        /// What is being written, for the message if it fails.
        what: &'static str,
        /// Whether a later job of the same `what` makes this one needless.
        is_snapshot: bool,
        work: Work,
    },
    Flush(Sender<Vec<String>>),
}

pub(crate) struct BackgroundWriter {
    jobs: Sender<Job>,
    troubles: Receiver<String>,
}

impl BackgroundWriter {
    pub fn start() -> Self {
        let ((jobs, inbox), (report, troubles)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || serve(&inbox, &report));
        Self { jobs, troubles }
    }

    /// Does `work` after all that came before it.
    pub fn write(
        &self,
        what: &'static str,
        work: impl FnOnce() -> io::Result<()> + Send + 'static,
    ) {
        _ = self.jobs.send(Job::Write { what, is_snapshot: false, work: Box::new(work) });
    }

    /// As [`write`](Self::write), but skipped if a newer `what` is already waiting.
    pub fn snapshot(
        &self,
        what: &'static str,
        work: impl FnOnce() -> io::Result<()> + Send + 'static,
    ) {
        _ = self.jobs.send(Job::Write { what, is_snapshot: true, work: Box::new(work) });
    }

    /// Waits until everything so far is done, and returns the faults that still stand.
    pub fn flush(&self) -> Vec<String> {
        let (done, wait) = mpsc::channel();
        _ = self.jobs.send(Job::Flush(done));
        wait.recv().unwrap_or_default()
    }

    /// What has begun to go wrong since the last call.
    pub fn troubles(&self) -> impl Iterator<Item = String> {
        self.troubles.try_iter()
    }
}

fn serve(inbox: &Receiver<Job>, report: &Sender<String>) {
    let (mut faults, mut queue) = (BTreeMap::new(), VecDeque::new());
    while let Some(job) = queue.pop_front().or_else(|| inbox.recv().ok()) {
        queue.extend(inbox.try_iter());
        let comes_again =
            |this| queue.iter().any(|it| matches!(it, Job::Write { what, .. } if *what == this));
        match job {
            Job::Flush(done) => _ = done.send(faults.values().cloned().collect()),
            Job::Write { what, is_snapshot: true, .. } if comes_again(what) => {}
            Job::Write { what, work, .. } => match work() {
                Ok(()) => _ = faults.remove(what),
                Err(error) => {
                    // A fault is reported when it starts, and not again at every move.
                    let fault = printable(&format!("Cannot write {what}: {error}."));
                    if faults.insert(what, fault.clone()).is_none() {
                        _ = report.send(fault);
                    }
                }
            },
        }
    }
}
