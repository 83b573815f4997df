//! Making a recording. Frames wait in memory until the disk takes them, so a fault leaves no gap.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::MAX_MEBIBYTES;
use super::deeds::{Setup, in_words};
use super::frame::{Frame, Snapshot};
use super::header::Header;
use crate::app::store::names::Name;
use crate::app::store::steps::Step;
use crate::app::store::{files, json_line};
use crate::game::{Deed, Message, Outset, Scene};

/// Turns scenes into lines, each of which has only what has changed.
pub(super) struct Frames {
    /// For the first frame.
    outset: Option<Outset>,
    /// Without it the next frame is whole.
    shown: Option<Snapshot>,
}

impl Frames {
    pub fn starting_from(outset: Option<Outset>) -> Self {
        Self { outset, shown: None }
    }

    pub fn next(&mut self, deed: Option<Deed>, scene: &Scene, said: &[Message]) -> Vec<u8> {
        let now = Snapshot::of(scene);
        let mut frame = Frame::between(self.shown.as_ref(), &now);
        frame.setup = self.outset.take().as_ref().map(Setup::of);
        frame.command = deed.map(in_words);
        frame.said = said.iter().map(|it| (Name::of(it.tone), it.text.clone())).collect();
        self.shown = Some(now);
        json_line(&frame)
    }
}

/// Appends frames to a recording. It makes no file until there is a frame to write.
pub(crate) struct Recorder {
    path: PathBuf,
    header: Header,
    frames: Frames,
    /// Once it is open, with the length that it had then. `written` and `starts` count from there.
    file: Option<(File, u64)>,
    written: u64,
    /// Whether the file goes on past `written`, with half a frame or frames that were taken back.
    is_overlong: bool,
    unwritten: Vec<u8>,
    /// Where each frame starts.
    starts: Vec<u64>,
    is_full: bool,
}

impl Recorder {
    pub fn new(path: PathBuf, title: &str, seed: u64, outset: Option<Outset>) -> Self {
        Self {
            path,
            header: Header::new(title, seed),
            frames: Frames::starting_from(outset),
            file: None,
            written: 0,
            is_overlong: false,
            unwritten: Vec::new(),
            starts: Vec::new(),
            is_full: false,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn add(&mut self, deed: Option<Deed>, scene: Scene, said: &[Message]) {
        let start = self.written + self.unwritten.len() as u64;
        let frame = self.frames.next(deed, &scene, said);
        self.starts.push(start);
        let before = self.file.as_ref().map_or(0, |&(_, length)| length);
        self.is_full |= before + start + frame.len() as u64 > MAX_MEBIBYTES << 20;
        if !self.is_full {
            self.unwritten.extend(frame);
        }
    }

    /// Drops the latest frames, so that the recording is of the line that stood. `scene` is the one
    /// before them.
    pub fn take_back(&mut self, frames: usize, scene: Scene) {
        let kept = self.starts.len().saturating_sub(frames);
        let Some(start) = self.starts.drain(kept..).next() else { return };
        // Its marks may have been waiting for a table when they were recorded.
        self.frames.shown = Some(Snapshot::of(&scene).without_facts());
        self.unwritten.truncate(start.saturating_sub(self.written) as usize);
        self.is_overlong |= start < self.written;
        self.written = self.written.min(start);
    }

    /// Brings the file up to date. After an error it can be called again.
    pub fn write_out(&mut self) -> io::Result<()> {
        if self.file.is_none() && !self.unwritten.is_empty() {
            self.file = Some(self.open()?);
        }
        if let Some((file, before)) = &mut self.file {
            // Its folder may have been tidied away. The frames so far can still be read.
            if !self.path.exists() {
                let mut frames = Vec::new();
                file.rewind().and_then(|()| file.read_to_end(&mut frames))?;
                files::replace(&self.path, &frames)?;
                *file = files::open_log(&self.path)?;
            }
            if self.is_overlong {
                files::cut_back(&self.path, *before + self.written)?;
            }
            let outcome = Step::Write.take(&self.path, || file.write_all(&self.unwritten));
            self.is_overlong = outcome.is_err();
            outcome?;
            self.written += std::mem::take(&mut self.unwritten).len() as u64;
        }
        if self.is_full {
            return Err(io::Error::other(format!(
                "it has reached its limit of {MAX_MEBIBYTES} MiB"
            )));
        }
        Ok(())
    }

    fn open(&self) -> io::Result<(File, u64)> {
        let mut file = files::open_log(&self.path)?;
        if file.metadata()?.len() == 0 {
            let header = json_line(&self.header);
            if let Err(error) = Step::Write.take(&self.path, || file.write_all(&header)) {
                _ = files::cut_back(&self.path, 0);
                return Err(error);
            }
        }
        let length = file.metadata()?.len();
        Ok((file, length))
    }
}
