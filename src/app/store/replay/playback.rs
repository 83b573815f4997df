//! A recording being played back.

use std::path::Path;

use super::MAX_MEBIBYTES;
use super::deeds;
use super::recorder::Frames;
use super::restore::{advance, apply};
use super::schema::{Frame, Header};
use crate::app::store::{Unreadable, files, json_line};
use crate::game::{Command, Deed, Game, Message, Outset, Scene, Tone, narrate};
use crate::text::excerpt;

/// The frames stay as text, so that a small file can never ask for much memory.
pub(crate) struct Replay {
    pub caption: String,
    /// Whether any line had to be left out.
    pub is_damaged: bool,
    bytes: Vec<u8>,
    /// Where each good frame starts.
    frames: Vec<u32>,
    position: usize,
    scene: Scene,
    log: Vec<Message>,
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, String> {
        let bytes = files::read(path, MAX_MEBIBYTES).map_err(|error| error.to_string());
        let replay = bytes.and_then(|bytes| Self::decode(bytes).map_err(|error| error.to_string()));
        replay.map_err(|cause| format!("cannot play the replay {}: {cause}", files::shown(path)))
    }

    /// A recording of `line`, which is kept in no file.
    pub fn of_line(mut game: Game, line: &[Command]) -> Result<Self, Unreadable> {
        let scene = game.scene();
        let mut frames = Frames::starting_from(game.outset());
        let mut bytes = json_line(&Header::new(&scene.title, 0));
        bytes.extend(frames.next(None, scene, &[]));
        for &command in line {
            let events = game.play(command).map_err(Unreadable::damaged)?;
            let scene = game.scene();
            let said = narrate(scene.turn, &events);
            bytes.extend(frames.next(Some(Deed::Command(command)), scene, &said));
        }
        Self::decode(bytes)
    }

    pub fn decode(bytes: Vec<u8>) -> Result<Self, Unreadable> {
        let mut lines = bytes.split(|&byte| byte == b'\n');
        let header = lines.next().unwrap_or_default();
        let caption = Header::parse(header)?.caption();
        let mut frames = Vec::new();
        let mut start = header.len() + 1;
        let mut scene = None;
        let mut is_damaged = false;
        for line in lines {
            if !line.is_empty() {
                // After a bad line there is nothing to build on until the next whole frame.
                scene = serde_json::from_slice(line)
                    .ok()
                    .and_then(|frame| advance(scene.take(), frame));
                frames.extend(scene.is_some().then_some(start as u32));
                is_damaged |= scene.is_none();
            }
            start += line.len() + 1;
        }
        let first = frames.first().and_then(|&start| advance(None, frame_at(&bytes, start)));
        let scene = first.ok_or_else(|| Unreadable::damaged("it has no whole frame"))?;
        let mut replay =
            Self { caption, is_damaged, bytes, frames, position: 0, scene, log: Vec::new() };
        replay.show(0);
        Ok(replay)
    }

    pub fn last(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Every message up to this frame.
    pub fn log(&self) -> &[Message] {
        &self.log
    }

    /// What the game began from, if it was on a map and the recording tells.
    pub fn outset(&self) -> Option<Outset> {
        let mut first = frame_at(&self.bytes, self.frames[0]);
        match first.setup.take() {
            Some(setup) => setup.restore(),
            None => deeds::outset_seen_in(&advance(None, first)?),
        }
    }

    /// What led to a frame.
    pub fn deed_to(&self, frame: usize) -> Option<Deed> {
        deeds::parse(&frame_at(&self.bytes, *self.frames.get(frame)?).command?)
    }

    /// Going back replays from the start, since each frame builds on the one before.
    pub fn seek(&mut self, frame: usize) {
        let frame = frame.min(self.last());
        let first = if frame < self.position { 0 } else { self.position + 1 };
        if first == 0 {
            self.log.clear();
        }
        for position in first..=frame {
            self.show(position);
        }
    }

    fn show(&mut self, position: usize) {
        let mut frame = frame_at(&self.bytes, self.frames[position]);
        let said = frame.said.take().unwrap_or_default();
        apply(&mut self.scene, frame).expect("every frame was applied once when it was loaded");
        let turn = self.scene.turn;
        self.log.extend(said.into_iter().map(|(tone, text)| Message {
            turn,
            tone: tone.restore().unwrap_or(Tone::Plain),
            text: excerpt(&text, 200),
        }));
        self.position = position;
    }
}

fn frame_at(bytes: &[u8], start: u32) -> Frame {
    let line = bytes[start as usize..].split(|&byte| byte == b'\n').next();
    serde_json::from_slice(line.unwrap_or_default())
        .expect("every frame was parsed when it was loaded")
}
