//! `quarry bot`: the game as lines of JSON. `docs/bot.md` has the protocol.

mod reply;
mod request;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::failure::complain;
use super::flags::{HuntFlags, PlayFlags, PracticeFlags, ReadFlags};
use super::guess::tell_of_guess;
use super::output::write_json;
use super::{Failure, Outcome, overwrite};
use crate::app::session::{Pack, Session};
use crate::app::store::maps::MapChoice;
use crate::app::store::{BackgroundWriter, replay};
use crate::game::{Event, Game};
use crate::map::Map;
use reply::Reply;
pub(super) use request::Line;
use request::Request;

/// Play by lines of JSON on standard input and output
#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, or the name of a bundled map
    #[arg(required_unless_present = "run", conflicts_with_all = ["hunter", "rank", "place"])]
    map: Option<PathBuf>,
    /// Play the hunt, in place of a map
    #[arg(long, conflicts_with_all = ["map", "stance", "mind", "monsters", "level", "format"])]
    run: bool,
    /// Write the game to FILE, for `quarry replay`
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    record: Option<PathBuf>,
    #[command(flatten)]
    terms: HuntFlags,
    #[command(flatten)]
    practice: PracticeFlags,
    #[command(flatten)]
    play: PlayFlags,
    #[command(flatten)]
    read: ReadFlags,
}

impl Args {
    /// The manual promises that these two are no error with `--run`.
    fn warn_of_map_flags(&self) {
        let flags = [("--fog", self.play.fog), ("--legend", self.read.legend.is_some())];
        for (flag, is_given) in flags {
            if is_given {
                complain(&format!("warning: {flag} is for a map, and has no effect on a hunt"));
            }
        }
    }

    fn game(&self) -> Outcome<Game> {
        let Some(path) = &self.map else {
            self.warn_of_map_flags();
            let terms = self.terms.terms(self.practice.place);
            return Ok(Game::start_hunt(terms, self.play.seed));
        };
        let choice = self.read.choice(path);
        let map = Self::read_map(&choice)?;
        Game::on_map(&map, &choice.source.name(), self.play.options()).map_err(Failure::data)
    }

    /// Of a pack, the chosen level, or else the first that can be read.
    fn read_map(choice: &MapChoice) -> Outcome<Map> {
        let file = choice.load()?;
        let levels = file.levels()?;
        let mut level = choice.level;
        if level.is_none()
            && let Some(pack) = Pack::of(&levels, &choice.source.name())
        {
            level = pack.playable_from(1);
            if let Some(warning) = level.and_then(|level| pack.passed_over(level)) {
                complain(&format!("warning: {warning}"));
            }
        }
        let reading = levels.read(level.unwrap_or(1))?;
        tell_of_guess(&reading);
        Ok(reading.map)
    }

    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut session = Session::for_bot(self.game()?);
        let writer = match &self.record {
            Some(path) => Some(record(&mut session, path, self.play.seed)?),
            None => None,
        };
        let mut input = io::stdin().lock();
        let mut answer = Ok(Vec::new());
        // The rows are sent only when they differ from these.
        let mut told_terrain = None;
        loop {
            // Whoever has read a reply can rely on the recording of it.
            if let Some(fault) = writer.iter().flat_map(|writer| writer.flush()).next() {
                return Err(Failure::data(fault));
            }
            match answer {
                Ok(events) => {
                    let (scene, events) = session.game.numbered(session.scene.clone(), events);
                    let known = &scene.knowledge.terrain;
                    let is_news = told_terrain.is_none_or(|told| !Arc::ptr_eq(&told, known));
                    write_json(out, &Reply::new(&scene, &events, is_news))?;
                    told_terrain = Some(known.clone());
                }
                Err(why) => write_json(out, &serde_json::json!({ "error": why }))?,
            }
            out.flush()?;
            let Some(request) = Request::read(&mut input)? else { return Ok(()) };
            answer = request.and_then(|request| obey(&mut session, request));
        }
    }
}

fn record(session: &mut Session, path: &Path, seed: u64) -> Outcome<Rc<BackgroundWriter>> {
    if path == Path::new("-") {
        return Err(Failure::usage(
            "--record needs a file, since the replies go to standard output",
        ));
    }
    overwrite::write(path, b"", "a replay", &|_| replay::label(path).is_some())?;
    let writer = Rc::new(BackgroundWriter::start());
    session.record_to(path.into(), seed, writer.clone());
    Ok(writer)
}

fn obey(session: &mut Session, request: Request) -> Result<Vec<Event>, String> {
    let played = match request {
        Request::Do(deed) => session.game.unnumbered(deed).and_then(|deed| session.perform(deed)),
        Request::Travel(destination) => {
            return session.travel(destination).map_err(|stuck| stuck.to_string());
        }
        Request::Undo => session.undo().map(|()| Vec::new()),
        Request::Redo => session.redo(),
    };
    played.map_err(|refusal| refusal.to_string())
}
