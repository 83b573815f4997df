//! A thread that does the writing, so that no key waits for a disk.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

type Work = Box<dyn FnOnce() -> io::Result<()> + Send>;

struct Job {
    /// What is being written, for the message if it fails.
    what: &'static str,
    /// Whether a later job of the same `what` makes this one needless.
    is_snapshot: bool,
    work: Work,
}

pub(crate) struct Scribe {
    jobs: Sender<Job>,
    troubles: Receiver<String>,
}

impl Scribe {
    pub fn start() -> Self {
        let ((jobs, inbox), (report, troubles)) = (mpsc::channel::<Job>(), mpsc::channel());
        std::thread::spawn(move || {
            let mut failing = Vec::new();
            while let Ok(first) = inbox.recv() {
                let mut batch: std::collections::VecDeque<_> =
                    [first].into_iter().chain(inbox.try_iter()).collect();
                while let Some(Job { what, is_snapshot, work }) = batch.pop_front() {
                    if is_snapshot && batch.iter().any(|later| later.what == what) {
                        continue;
                    }
                    // A fault is reported when it starts, and not again at every move.
                    match work() {
                        Ok(()) => failing.retain(|&it| it != what),
                        Err(_) if failing.contains(&what) => {}
                        Err(error) => {
                            failing.push(what);
                            _ = report.send(crate::text::printable(&format!(
                                "Cannot write {what}: {error}."
                            )));
                        }
                    }
                }
            }
        });
        Self { jobs, troubles }
    }

    /// Does `work` after all that came before it.
    pub fn write(
        &self,
        what: &'static str,
        work: impl FnOnce() -> io::Result<()> + Send + 'static,
    ) {
        _ = self.jobs.send(Job { what, is_snapshot: false, work: Box::new(work) });
    }

    /// As [`write`](Self::write), but skipped if a newer `what` is already waiting.
    pub fn snapshot(
        &self,
        what: &'static str,
        work: impl FnOnce() -> io::Result<()> + Send + 'static,
    ) {
        _ = self.jobs.send(Job { what, is_snapshot: true, work: Box::new(work) });
    }

    /// Waits until everything so far is written.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.write("", move || done.send(()).map_err(io::Error::other));
        _ = wait.recv();
    }

    /// What has gone wrong since the last call.
    pub fn troubles(&self) -> impl Iterator<Item = String> {
        self.troubles.try_iter()
    }
}
