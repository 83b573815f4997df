//! `quarry bot`: the game as lines of JSON. `docs/bot.md` has the protocol.

mod reply;
mod request;
mod tape;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::failure::complain;
use super::flags::{HuntFlags, PlayFlags, ReadFlags};
use super::{Failure, Outcome, write_json};
use crate::game::{Command, Deed, Destination, Event, Game, History, Journey, Refusal};
use reply::Reply;
pub(super) use request::Line;
use request::Request;
use tape::Tape;

/// Play by lines of JSON on standard input and output
#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or the name of a bundled map
    #[arg(required_unless_present = "run", conflicts_with_all = ["hunter", "rank"])]
    map: Option<PathBuf>,
    /// Play a run, in place of a map
    #[arg(long, conflicts_with_all = ["map", "stance", "mind", "monsters", "level", "format"])]
    run: bool,
    /// Write the game to FILE, for `quarry replay`
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    record: Option<PathBuf>,
    #[command(flatten)]
    hunt: HuntFlags,
    #[command(flatten)]
    play: PlayFlags,
    #[command(flatten)]
    read: ReadFlags,
}

impl Args {
    /// These two are no error with `--run`, since the first release accepted them.
    fn warn_of_map_flags(&self) {
        let flags = [("--fog", self.play.fog), ("--legend", self.read.legend.is_some())];
        for (flag, _) in flags.into_iter().filter(|&(_, is_given)| is_given) {
            complain(&format!("warning: {flag} is for a map, and has no effect on a run"));
        }
    }

    pub fn run(self, out: &mut impl Write) -> Outcome {
        let game = match &self.map {
            Some(path) => {
                let choice = self.read.choice(path);
                Game::on_map(&choice.read()?.map, &choice.source.name(), self.play.options())
                    .map_err(Failure::data)?
            }
            None => {
                self.warn_of_map_flags();
                Game::start_run(self.hunt.kind(), self.play.seed)
            }
        };
        let mut game = game.patient();
        let mut history = self.map.as_ref().map(|_| History::new(&game));
        let tape = self.record.as_ref().map(|path| Tape::start(path, &mut game, self.play.seed));
        let mut tape = tape.transpose()?;
        let mut lines = io::stdin().lock().split(b'\n');
        let (mut answer, mut told) = (Ok(Vec::new()), None);
        loop {
            tape.as_mut().map(Tape::settle).transpose()?;
            match answer {
                Ok(events) => {
                    let scene = game.scene();
                    let known = &scene.knowledge.terrain;
                    let is_news = told.is_none_or(|told| !Arc::ptr_eq(&told, known));
                    write_json(out, &Reply::new(&scene, &events, is_news))?;
                    told = Some(known.clone());
                }
                Err(why) => write_json(out, &serde_json::json!({ "error": why }))?,
            }
            out.flush()?;
            let Some(line) = lines.next().transpose()? else { return Ok(()) };
            answer = Request::parse(&line)
                .and_then(|request| obey(&mut game, history.as_mut(), &mut tape, request));
        }
    }
}

/// A run has no `history`.
fn obey(
    game: &mut Game,
    history: Option<&mut History>,
    tape: &mut Option<Tape>,
    request: Request,
) -> Result<Vec<Event>, String> {
    let refused = |refusal: Refusal| refusal.to_string();
    let (deed, events) = match request {
        Request::Do(deed) => (Some(deed), perform(game, tape, deed)?),
        Request::Travel(destination) => (None, travel(game, tape, destination)?),
        Request::Undo => {
            if !history.ok_or(refused(Refusal::NoUndo))?.undo(game) {
                return Err(refused(Refusal::AtTheStart));
            }
            tape.iter_mut().for_each(Tape::undo);
            return Ok(Vec::new());
        }
        Request::Redo => {
            let history = history.ok_or(refused(Refusal::NoUndo))?;
            let before = tape.is_some().then(|| game.clone());
            let events = history.redo(game).ok_or(refused(Refusal::NothingUndone))?;
            if let Some((tape, before)) = tape.as_mut().zip(before) {
                tape.redo(before);
            }
            return Ok(events);
        }
    };
    history.into_iter().for_each(|history| history.record(deed, game));
    Ok(events)
}

fn perform(game: &mut Game, tape: &mut Option<Tape>, deed: Deed) -> Result<Vec<Event>, String> {
    let events = game.perform(deed).map_err(|refusal| refusal.to_string())?;
    tape.iter_mut().for_each(|tape| tape.record(deed, game, &events));
    Ok(events)
}

/// Walks until the journey stops. It is refused if it cannot take one step.
fn travel(
    game: &mut Game,
    tape: &mut Option<Tape>,
    destination: Destination,
) -> Result<Vec<Event>, String> {
    let mut journey = Journey::new(destination);
    let mut step = || {
        let scene = game.scene();
        let dir = journey.next_step(game, &scene).map_err(|halt| halt.to_string())?;
        perform(game, tape, Deed::Command(Command::Step(dir)))
    };
    let mut events = step()?;
    events.extend(std::iter::from_fn(|| step().ok()).flatten());
    Ok(events)
}
