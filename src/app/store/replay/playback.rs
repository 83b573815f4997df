//! A recording being played back.

use std::path::Path;

use super::MAX_MEBIBYTES;
use super::frame::{Frame, MOST_MONSTERS};
use super::header::{FORMAT, Header};
use super::recorder::Frames;
use super::{deeds, older};
use crate::app::store::{Checked, Unreadable, files, json_line};
use crate::game::{
    Checkpoints, Command, Deed, Game, Message, MonsterView, Outset, Scene, Tone, narrate,
};
use crate::text::excerpt;

/// A list has no time to play a larger recording to its end.
const MOST_SKIMMED_MEBIBYTES: u64 = 2;

/// The frames stay as text, so that a small file can never ask for much memory.
pub(crate) struct Replay {
    pub caption: String,
    /// Whether any line had to be left out.
    pub is_damaged: bool,
    format: u64,
    bytes: Vec<u8>,
    /// Where each good frame starts.
    frames: Vec<u32>,
    position: usize,
    /// `None` only while the next one is being made from it.
    scene: Option<Scene>,
    log: Vec<Message>,
    /// Scenes up to this frame, each with the length of its log.
    earlier: Checkpoints<(Scene, usize)>,
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, String> {
        let bytes = files::read(path, MAX_MEBIBYTES).map_err(|error| error.to_string());
        let replay = bytes.and_then(|bytes| Self::decode(bytes).map_err(|error| error.to_string()));
        replay.map_err(|cause| format!("cannot play the replay {}: {cause}", files::shown(path)))
    }

    /// How the game stood when its recording ended. `None` if that is long, or cannot be read.
    pub fn last_scene(path: &Path) -> Option<Scene> {
        let mut replay = Self::decode(files::read(path, MOST_SKIMMED_MEBIBYTES).ok()?).ok()?;
        replay.seek(replay.last());
        replay.scene
    }

    /// A recording of `line`, which is kept in no file.
    pub fn of_line(mut game: Game, line: &[Command]) -> Checked<Self> {
        let scene = game.scene();
        let mut frames = Frames::starting_from(game.outset());
        let mut bytes = json_line(&Header::new(&scene.title, 0));
        bytes.extend(frames.next(None, &scene, &[]));
        for &command in line {
            let events = game.play(command).map_err(Unreadable::damaged)?;
            let scene = game.scene();
            let said = narrate(scene.turn, &events);
            bytes.extend(frames.next(Some(Deed::Command(command)), &scene, &said));
        }
        Self::decode(bytes)
    }

    pub fn decode(bytes: Vec<u8>) -> Checked<Self> {
        let mut lines = bytes.split(|&byte| byte == b'\n');
        let first_line = lines.next().unwrap_or_default();
        let header = Header::parse(first_line)?;
        let mut frames = Vec::new();
        let mut start = first_line.len() + 1;
        let mut scene = None;
        let mut is_damaged = false;
        for line in lines {
            if !line.is_empty() {
                // After a bad line there is nothing to build on until the next whole frame.
                match advance(scene.take(), line, header.format) {
                    Ok((next, _)) => {
                        scene = Some(next);
                        frames.push(start as u32);
                    }
                    Err(Unreadable::Damaged(_)) => is_damaged = true,
                    Err(newer @ Unreadable::Newer(_)) => return Err(newer),
                }
            }
            start += line.len() + 1;
        }
        let &start = frames.first().ok_or_else(|| Unreadable::damaged("it has no whole frame"))?;
        let (scene, frame) = advance(None, line_at(&bytes, start), header.format)?;
        let log: Vec<_> = messages(frame, &scene).collect();
        let scene_bytes = size_of::<Scene>()
            + scene.knowledge.terrain.cells().len()
            + MOST_MONSTERS * size_of::<MonsterView>();
        Ok(Self {
            caption: header.caption(),
            is_damaged,
            format: header.format,
            bytes,
            frames,
            position: 0,
            earlier: Checkpoints::new((scene.clone(), log.len()), scene_bytes),
            scene: Some(scene),
            log,
        })
    }

    pub fn last(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn scene(&self) -> &Scene {
        self.scene.as_ref().expect("a frame is shown")
    }

    /// Every message up to this frame.
    pub fn log(&self) -> &[Message] {
        &self.log
    }

    /// What the game began from, if it was on a map and the recording tells.
    pub fn outset(&self) -> Option<Outset> {
        match self.frame(0).setup {
            Some(setup) => setup.restore(),
            None => deeds::outset_seen_in(&advance(None, self.line(0), self.format).ok()?.0),
        }
    }

    /// What led to a frame.
    pub fn deed_to(&self, frame: usize) -> Option<Deed> {
        if frame > self.last() {
            return None;
        }
        deeds::parse(&self.frame(frame).command?)
    }

    /// Each frame builds on the one before, so going back starts from an earlier scene.
    pub fn seek(&mut self, frame: usize) {
        let frame = frame.min(self.last());
        if frame < self.position {
            self.earlier.forget_after(frame);
            let (position, (scene, said)) = self.earlier.latest_by(frame);
            self.position = position;
            self.scene = Some(scene.clone());
            self.log.truncate(*said);
        }
        while self.position < frame {
            self.position += 1;
            let (scene, next) = advance(self.scene.take(), self.line(self.position), self.format)
                .expect("every frame was shown once when it was loaded");
            self.log.extend(messages(next, &scene));
            self.earlier.offer(self.position, frame, || (scene.clone(), self.log.len()));
            self.scene = Some(scene);
        }
    }

    fn line(&self, position: usize) -> &[u8] {
        line_at(&self.bytes, self.frames[position])
    }

    fn frame(&self, position: usize) -> Frame {
        Frame::parse(self.line(position)).expect("every frame was parsed when it was loaded")
    }
}

fn line_at(bytes: &[u8], start: u32) -> &[u8] {
    bytes[start as usize..].split(|&byte| byte == b'\n').next().unwrap_or_default()
}

fn messages(frame: Frame, scene: &Scene) -> impl Iterator<Item = Message> {
    frame.said.into_iter().map(|(tone, text)| Message {
        turn: scene.turn,
        tone: tone.restore().unwrap_or(Tone::Plain),
        text: excerpt(&text, 200),
    })
}

/// The scene that a line leads to, and the rest of its frame. `format` is the header's.
fn advance(before: Option<Scene>, line: &[u8], format: u64) -> Checked<(Scene, Frame)> {
    let mut frame = Frame::parse(line)?;
    let scene = match frame.scene.take() {
        Some(shown) => shown.after(before)?,
        None if format < FORMAT => older::scene_after(before, line)?,
        None => return Err(Unreadable::damaged("a frame has no scene")),
    };
    Ok((scene, frame))
}
