//! A recording being played back.

use std::path::Path;
use std::sync::Arc;

use super::MAX_MEBIBYTES;
use super::schema::{At, Frame, Header, Monster, Outcome};
use crate::game::run::Find;
use crate::game::{
    Gauge, Knowledge, Message, MonsterId, MonsterView, PlayerView, Scene, ShotView, Status,
};
use crate::grid::{Grid, Pos};
use crate::map::Terrain;
use crate::store::{Unreadable, files};
use crate::text::excerpt;

/// Far more than any fog lets through.
const MOST_LIT: i32 = 10_000;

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

    pub fn decode(bytes: Vec<u8>) -> Result<Self, Unreadable> {
        let mut lines = bytes.split(|&byte| byte == b'\n');
        let header = lines.next().unwrap_or_default();
        let caption = Header::parse(header)?.caption();
        let (mut frames, mut start, mut scene, mut is_damaged) =
            (Vec::new(), header.len() + 1, None, false);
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

    /// Going back replays from the start, since each frame builds on the one before.
    pub fn seek(&mut self, frame: usize) {
        let frame = frame.min(self.last());
        let first = if frame < self.position { 0 } else { self.position + 1 };
        if first == 0 {
            self.log.clear();
        }
        (first..=frame).for_each(|position| self.show(position));
    }

    fn show(&mut self, position: usize) {
        let mut frame = frame_at(&self.bytes, self.frames[position]);
        let said = frame.said.take().unwrap_or_default();
        apply(&mut self.scene, frame).expect("every frame was applied once when it was loaded");
        let turn = self.scene.turn;
        self.log.extend(said.into_iter().map(|(tone, text)| Message {
            turn,
            tone,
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

fn advance(scene: Option<Scene>, frame: Frame) -> Option<Scene> {
    let mut scene =
        scene.or_else(|| frame.rows.is_some().then(|| blank(Grid::filled(1, 1, None))))?;
    apply(&mut scene, frame).map(|()| scene)
}

fn blank(terrain: Grid<Option<Terrain>>) -> Scene {
    Scene {
        title: String::new(),
        goal: String::new(),
        turn: 0,
        status: Status::Playing,
        knowledge: Knowledge { terrain: Arc::new(terrain), sight: None, lit: None },
        family: None,
        player: PlayerView {
            at: Pos::default(),
            heading: crate::grid::Dir::E,
            hearts: 0,
            max_hearts: 0,
        },
        monsters: Vec::new(),
        shots: Vec::new(),
        finds: Vec::new(),
        decoy: None,
        lanes: Vec::new(),
        threats: Vec::new(),
        gauges: Vec::new(),
    }
}

/// Puts a frame's changes into the scene, or returns `None` if any makes no sense.
fn apply(scene: &mut Scene, frame: Frame) -> Option<()> {
    /// Replaces a list if the frame has it.
    fn update<S, T>(
        list: &mut Vec<T>,
        stored: Option<Vec<S>>,
        restore: impl Fn(S) -> Option<T>,
    ) -> Option<()> {
        if let Some(stored) = stored {
            *list = stored.into_iter().map(restore).collect::<Option<_>>()?;
        }
        Some(())
    }

    if let Some(rows) = frame.rows {
        *scene = blank(Knowledge::parse(&rows)?);
        (scene.family, scene.knowledge.sight) =
            (frame.family, frame.sight.map(|it| it.clamp(1, 99)));
    }
    let (width, height) = (scene.knowledge.terrain.width(), scene.knowledge.terrain.height());
    let place = |[x, y]: At| {
        ((0..width).contains(&x) && (0..height).contains(&y)).then_some(Pos::new(x, y))
    };
    for (at, glyph) in frame.changes.unwrap_or_default() {
        Arc::make_mut(&mut scene.knowledge.terrain)[place(at)?] = Terrain::of_glyph(glyph);
    }
    if let Some(runs) = frame.lit {
        let mut lit = Vec::new();
        for [x, y, length] in runs {
            let top = place([x, y]).filter(|_| length <= MOST_LIT - lit.len() as i32)?;
            lit.extend((0..length).map(|down| Pos::new(top.x, top.y + down)));
        }
        lit.sort_unstable();
        scene.knowledge.lit = Some(lit.into());
    }
    if let Some((at, heading, hearts, max_hearts)) = frame.player {
        scene.player =
            PlayerView { at: place(at)?, heading, hearts, max_hearts: max_hearts.max(hearts) };
    }
    for (text, stored) in [(&mut scene.title, frame.title), (&mut scene.goal, frame.goal)] {
        stored.inspect(|stored| *text = excerpt(stored, 100));
    }
    scene.turn = frame.turn.unwrap_or(scene.turn);
    scene.status = match frame.status {
        Some(Outcome::Playing) => Status::Playing,
        Some(Outcome::Won) => Status::Won,
        Some(Outcome::Lost(kind, blow)) => Status::Lost(kind, blow),
        None => scene.status,
    };
    scene.decoy = frame.decoys.map_or(scene.decoy, |decoys| place(*decoys.first()?));
    update(&mut scene.monsters, frame.monsters, |monster| view(monster, place))?;
    update(&mut scene.shots, frame.shots, |(at, is_bolt)| {
        Some(ShotView { at: place(at)?, is_bolt })
    })?;
    update(&mut scene.finds, frame.finds, |(at, item)| {
        Some((place(at)?, item.map_or(Find::Key, Find::Item)))
    })?;
    update(&mut scene.lanes, frame.lanes, place)?;
    update(&mut scene.threats, frame.threats, place)?;
    let (mut gifts, mut gauges) = scene.gauges.drain(..).partition(|it| it.0 == Gauge::Gift);
    update(&mut gauges, frame.gauges, |(gauge, value)| Some((gauge, excerpt(&value, 30))))?;
    update(&mut gifts, frame.gifts, |title| Some((Gauge::Gift, excerpt(&title, 30))))?;
    scene.gauges = [gauges, gifts].concat();
    Some(())
}

fn view(monster: Monster, place: impl Fn(At) -> Option<Pos>) -> Option<MonsterView> {
    let (id, kind, at, stance, heading, condition, flipped_for, immune_for, has_key) = monster;
    Some(MonsterView {
        id: MonsterId(id),
        kind,
        at: place(at)?,
        stance,
        heading,
        condition,
        flipped_for,
        immune_for,
        has_key,
    })
}
