//! `quarry replay`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::flags::{ViewFlags, one_of};
use super::{Failure, Outcome, overwrite, play};
use crate::app::store::Home;
use crate::app::store::replay::{self, Replay};
use crate::app::store::settings::{Settings, ThemeName};
use crate::app::tui::{self, Film, Framing, LARGEST, Opening, SMALLEST};
use crate::game::{Options, Overlay};

/// Watch a recorded game, or draw it to a file
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("drawing").args(["cast", "svg", "text"]))]
pub(super) struct Args {
    /// A recording, or its name as `quarry scores` gives it [default: the latest]
    file: Option<PathBuf>,
    /// Write it to FILE, or - for standard output, as asciicast v2, in place of watching it
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    cast: Option<PathBuf>,
    /// Write it to FILE, or - for standard output, as a moving SVG, or with --frame a still one
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    svg: Option<PathBuf>,
    /// Print one frame as text: the last, unless --frame names another
    #[arg(long)]
    text: bool,
    /// The frame to draw, from 0, as the replay screen counts them
    #[arg(long, value_name = "N", requires = "drawing", conflicts_with = "cast")]
    frame: Option<usize>,
    /// Draw it with an overlay
    #[arg(long, value_name = "NAME", requires = "drawing", ignore_case = true, value_parser = one_of::<Overlay>())]
    overlay: Option<Overlay>,
    /// Draw it with the nearest monster's move explained
    #[arg(long, requires = "drawing", conflicts_with = "overlay")]
    explain: bool,
    /// The columns and rows to draw it in
    #[arg(long, value_name = "COLSxROWS", requires = "drawing", default_value = "80x24", value_parser = size)]
    size: (u16, u16),
    #[command(flatten)]
    view: ViewFlags,
}

fn size(text: &str) -> Result<(u16, u16), String> {
    let size = text
        .split_once('x')
        .and_then(|(columns, rows)| columns.parse().ok().zip(rows.parse().ok()));
    let is_usable = |(columns, rows): &_| {
        (SMALLEST.0..=LARGEST.0).contains(columns) && (SMALLEST.1..=LARGEST.1).contains(rows)
    };
    size.filter(is_usable).ok_or(format!(
        "a size is from {}x{} to {}x{}",
        SMALLEST.0, SMALLEST.1, LARGEST.0, LARGEST.1
    ))
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let home = Home::find()?;
        let path = match self.file {
            Some(file) => {
                let named = replay::path(&home, &file.to_string_lossy());
                if !file.exists() && named.exists() { named } else { file }
            }
            None => replay::list(&home)
                .into_iter()
                .next()
                .ok_or(Failure::data("there is no replay yet: play a game first"))?,
        };
        let replay = Replay::open(&path).map_err(Failure::data)?;
        if self.cast.is_none() && self.svg.is_none() && !self.text {
            return play::show(Opening::Replay(Box::new(replay)), Options::default(), self.view);
        }
        let last = replay.last();
        let settings = Settings::load(&home).0;
        if let Some(frame) = self.frame.filter(|&frame| frame > last) {
            return Err(Failure::data(format!("there is no frame {frame}: the last is {last}")));
        }
        let zoom = self.view.zoom()?.unwrap_or(settings.zoom);
        let needs_ascii = self.text && io::stdout().is_terminal() && !tui::has_unicode();
        let framing = Framing {
            size: self.size,
            theme: if needs_ascii { ThemeName::Ascii } else { settings.theme },
            zoom,
            overlay: self.overlay,
            explains: self.explain,
        };
        let mut film = Film::new(replay, framing);
        let unstudied =
            |why| Failure::data(format!("there is no overlay or explanation, since {why}"));
        if let Some(target) = self.cast {
            let cast = film.cast().map_err(unstudied)?;
            overwrite::write(&target, cast.as_bytes(), "a cast", &is_cast)
        } else if let Some(target) = self.svg {
            let svg = match self.frame {
                Some(frame) => film.still_svg(frame),
                None => film.moving_svg(),
            };
            overwrite::write(&target, svg.map_err(unstudied)?.as_bytes(), "an SVG", &is_svg)
        } else {
            let text = film.text(self.frame.unwrap_or(last)).map_err(unstudied)?;
            Ok(write!(out, "{text}")?)
        }
    }
}

fn is_svg(start: &[u8]) -> bool {
    start.starts_with(b"<svg")
}

fn is_cast(start: &[u8]) -> bool {
    let header =
        serde_json::Deserializer::from_slice(start).into_iter::<serde_json::Value>().next();
    matches!(header, Some(Ok(it)) if it["version"] == 2 && it["width"].is_u64())
}
