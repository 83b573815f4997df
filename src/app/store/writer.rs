//! A thread that does the writing, so that no key waits for a disk. What fails is tried again.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::text::printable;

/// How long the thread is idle before it tries a failed write again.
const RETRY: Duration = Duration::from_secs(2);

/// What is being written. The writes of one subject keep their order, and never hold up or
/// replace those of another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Subject {
    /// For the message if it fails.
    what: &'static str,
    file: Option<PathBuf>,
}

impl Subject {
    /// For something that there are many of, such as a replay.
    pub fn of_file(what: &'static str, file: &Path) -> Self {
        Self { what, file: Some(file.into()) }
    }
}

impl From<&'static str> for Subject {
    fn from(what: &'static str) -> Self {
        Self { what, file: None }
    }
}

struct Write {
    /// Whether the next write of the same subject makes this one needless.
    is_snapshot: bool,
    work: Box<dyn FnMut() -> io::Result<()> + Send>,
}

enum Errand {
    Prepare(Box<dyn FnOnce() + Send>),
    Write(Subject, Write),
    Flush(Sender<Vec<String>>),
}

/// The writes of one subject that are not done yet, in order, and why the first of them failed.
#[derive(Default)]
struct Backlog {
    writes: VecDeque<Write>,
    fault: Option<String>,
}

pub(crate) struct BackgroundWriter {
    errands: Sender<Errand>,
    troubles: Receiver<String>,
}

impl BackgroundWriter {
    pub fn start() -> Self {
        let (errands, inbox) = mpsc::channel();
        let (report, troubles) = mpsc::channel();
        std::thread::spawn(move || serve(&inbox, &report));
        Self { errands, troubles }
    }

    /// Does `work`, which touches no disk, after all that came before it.
    pub fn prepare(&self, work: impl FnOnce() + Send + 'static) {
        self.send(Errand::Prepare(Box::new(work)));
    }

    /// Does `work` after all that came before it, and again until it succeeds.
    pub fn write(
        &self,
        subject: impl Into<Subject>,
        work: impl FnMut() -> io::Result<()> + Send + 'static,
    ) {
        self.send(Errand::Write(
            subject.into(),
            Write { is_snapshot: false, work: Box::new(work) },
        ));
    }

    /// As [`write`](Self::write), but dropped once there is a newer write of the same subject.
    pub fn snapshot(
        &self,
        subject: impl Into<Subject>,
        work: impl FnMut() -> io::Result<()> + Send + 'static,
    ) {
        self.send(Errand::Write(subject.into(), Write { is_snapshot: true, work: Box::new(work) }));
    }

    /// Waits until everything so far has been tried once more, and returns the faults that stand.
    pub fn flush(&self) -> Vec<String> {
        let (done, wait) = mpsc::channel();
        self.send(Errand::Flush(done));
        // There is no answer if the thread has panicked, which must not pass for success.
        wait.recv()
            .unwrap_or_else(|_| vec!["Cannot write anything: the writer has crashed.".into()])
    }

    /// What has begun or ceased to go wrong since the last call.
    pub fn troubles(&self) -> impl Iterator<Item = String> {
        self.troubles.try_iter()
    }

    /// It fails only if the thread has panicked, and [`flush`](Self::flush) reports that.
    fn send(&self, errand: Errand) {
        _ = self.errands.send(errand);
    }
}

fn serve(inbox: &Receiver<Errand>, report: &Sender<String>) {
    let mut backlogs = BTreeMap::<Subject, Backlog>::new();
    let mut queue = VecDeque::new();
    loop {
        let errand = queue.pop_front().map_or_else(|| inbox.recv_timeout(RETRY), Ok);
        queue.extend(inbox.try_iter());
        match errand {
            Ok(Errand::Prepare(work)) => work(),
            Ok(Errand::Write(subject, write)) => {
                let comes_again =
                    queue.iter().any(|it| matches!(it, Errand::Write(next, _) if *next == subject));
                let what = subject.what;
                let can_wait = write.is_snapshot && comes_again;
                let backlog = backlogs.entry(subject).or_default();
                if backlog.writes.back().is_some_and(|older| older.is_snapshot) {
                    backlog.writes.pop_back();
                }
                backlog.writes.push_back(write);
                if !can_wait {
                    backlog.work_off(what, report);
                }
            }
            Ok(Errand::Flush(done)) => _ = done.send(retry(&mut backlogs, report)),
            Err(RecvTimeoutError::Timeout) => _ = retry(&mut backlogs, report),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Tries every backlog again, and returns the faults that stand.
fn retry(backlogs: &mut BTreeMap<Subject, Backlog>, report: &Sender<String>) -> Vec<String> {
    backlogs.retain(|subject, backlog| {
        backlog.work_off(subject.what, report);
        !backlog.writes.is_empty()
    });
    let mut faults: Vec<_> = backlogs.values().filter_map(|it| it.fault.clone()).collect();
    faults.dedup();
    faults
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_write_of_one_file_neither_drops_nor_waits_for_that_of_another() {
        let writer = BackgroundWriter::start();
        let (done, written) = mpsc::channel();
        let replay = |name: &str| Subject::of_file("the replay", Path::new(name));
        writer.snapshot(replay("a"), || Err(io::Error::other("no room")));
        writer.snapshot(replay("b"), move || done.send(()).map_err(io::Error::other));
        assert_eq!(writer.flush(), ["Cannot write the replay: no room."]);
        assert!(written.try_recv().is_ok());
    }
}
