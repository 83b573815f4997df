//! A thread that does the writing, so that no key waits for a disk. What fails is tried again.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::text::printable;

/// How long the thread is idle before it tries a failed write again.
const RETRY: Duration = Duration::from_secs(2);

struct Write {
    /// Whether the next write of the same thing makes this one needless.
    is_snapshot: bool,
    work: Box<dyn FnMut() -> io::Result<()> + Send>,
}

enum Job {
    Prepare(Box<dyn FnOnce() + Send>),
    /// With what is being written, for the message if it fails.
    Write(&'static str, Write),
    Flush(Sender<Vec<String>>),
}

/// The writes of one thing that are not done yet, in order, and why the first of them failed.
#[derive(Default)]
struct Backlog {
    writes: VecDeque<Write>,
    fault: Option<String>,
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

    /// Does `work`, which touches no disk, after all that came before it.
    pub fn prepare(&self, work: impl FnOnce() + Send + 'static) {
        _ = self.jobs.send(Job::Prepare(Box::new(work)));
    }

    /// Does `work` after all that came before it, and again until it succeeds.
    pub fn write(&self, what: &'static str, work: impl FnMut() -> io::Result<()> + Send + 'static) {
        _ = self.jobs.send(Job::Write(what, Write { is_snapshot: false, work: Box::new(work) }));
    }

    /// As [`write`](Self::write), but dropped once there is a newer `what`.
    pub fn snapshot(
        &self,
        what: &'static str,
        work: impl FnMut() -> io::Result<()> + Send + 'static,
    ) {
        _ = self.jobs.send(Job::Write(what, Write { is_snapshot: true, work: Box::new(work) }));
    }

    /// Waits until everything so far has been tried once more, and returns the faults that stand.
    pub fn flush(&self) -> Vec<String> {
        let (done, wait) = mpsc::channel();
        _ = self.jobs.send(Job::Flush(done));
        wait.recv().unwrap_or_default()
    }

    /// What has begun or ceased to go wrong since the last call.
    pub fn troubles(&self) -> impl Iterator<Item = String> {
        self.troubles.try_iter()
    }
}

fn serve(inbox: &Receiver<Job>, report: &Sender<String>) {
    let (mut backlogs, mut queue) = (BTreeMap::<_, Backlog>::new(), VecDeque::new());
    loop {
        let job = queue.pop_front().map_or_else(|| inbox.recv_timeout(RETRY), Ok);
        queue.extend(inbox.try_iter());
        match job {
            Ok(Job::Prepare(work)) => work(),
            Ok(Job::Write(what, write)) => {
                let backlog = backlogs.entry(what).or_default();
                if backlog.writes.back().is_some_and(|older| older.is_snapshot) {
                    backlog.writes.pop_back();
                }
                let comes_again =
                    queue.iter().any(|it| matches!(it, Job::Write(next, _) if *next == what));
                let can_wait = write.is_snapshot && comes_again;
                backlog.writes.push_back(write);
                if !can_wait {
                    backlog.work_off(what, report);
                }
            }
            Ok(Job::Flush(_)) | Err(RecvTimeoutError::Timeout) => {
                backlogs.iter_mut().for_each(|(what, backlog)| backlog.work_off(what, report));
                if let Ok(Job::Flush(done)) = job {
                    _ = done.send(backlogs.values().filter_map(|it| it.fault.clone()).collect());
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Backlog {
    /// A fault is reported when it starts and when it ends, and not at every move between.
    fn work_off(&mut self, what: &str, report: &Sender<String>) {
        while let Some(write) = self.writes.front_mut() {
            if let Err(error) = (write.work)() {
                let fault = printable(&format!("Cannot write {what}: {error}."));
                if self.fault.replace(fault.clone()).is_none() {
                    _ = report.send(fault);
                }
                return;
            }
            self.writes.pop_front();
        }
        if self.fault.take().is_some() {
            _ = report.send(format!("Quarry has now written {what}."));
        }
    }
}
