//! The game's looks outside the game: a map in colour, and a replay as an asciicast.

use std::io::{self, Write};

use crossterm::style::{ContentStyle, ResetColor, StyledContent};
use ratatui::backend::IntoCrossterm;
use ratatui::layout::Rect;
use serde_json::json;

use super::terminal::Painter;
use super::theme::{Colours, Theme};
use super::widgets::tiles::Appearance;
use super::widgets::{Camera, Canvas, Hint, Marks, Stage};
use crate::grid::Pos;
use crate::map::Tile;
use crate::store::bindings::Bindings;
use crate::store::replay::Replay;
use crate::store::settings::ThemeName;
use crate::store::zoom::Zoom;

const CAST: Rect = Rect::new(0, 0, 80, 24);
const FRAMES_PER_SECOND: f64 = 5.0;

/// How many tiles fit across the terminal, if standard output is one that wants colour.
pub(crate) fn coloured_width() -> Option<u16> {
    // Without a terminal, crossterm would start `tput` to ask for a size.
    if super::terminal::ensure_usable().is_err() || Colours::of_environment() == Colours::Banned {
        return None;
    }
    crossterm::terminal::size().ok().map(|(columns, _)| (columns / 2).max(1))
}

/// A tile as the game draws it, with its escape codes.
pub(crate) fn coloured_tile(tile: Tile, at: Pos) -> String {
    let theme = Theme::new(ThemeName::Dark, Colours::Indexed);
    let span = Appearance::of_tile(tile, at, theme).span(theme);
    let style: ContentStyle = span.style.into_crossterm();
    StyledContent::new(style, span.content).to_string()
}

/// Writes the whole replay as asciicast v2.
pub(crate) fn write_cast(
    replay: &mut Replay,
    theme: ThemeName,
    out: &mut impl Write,
) -> io::Result<()> {
    let header = json!({ "version": 2, "width": CAST.width, "height": CAST.height, "title": replay.caption });
    writeln!(out, "{header}")?;
    let (theme, keys) = (Theme::new(theme, Colours::of_environment()), Bindings::default());
    let (mut painter, mut camera) = (Painter::new(CAST), Camera::default());
    for frame in 0..=replay.last() {
        replay.seek(frame);
        let bytes = painter.paint(|buffer| {
            let (mut canvas, scene) =
                (Canvas::new(buffer, theme, &keys, Zoom::One), replay.scene());
            let stage = Stage::set(
                (canvas.body(), canvas.zoom),
                scene,
                replay.log(),
                None,
                &mut camera,
                Some(scene.player.at),
            );
            stage.draw(&mut canvas, &camera, &Marks::default(), Vec::new());
            canvas.hints([Hint("Quarry".into(), "a roguelike about chasing and being chased")]);
            canvas.finish();
        })?;
        let hide = if frame == 0 { crossterm::cursor::Hide.to_string() } else { String::new() };
        let text = hide + &String::from_utf8_lossy(&bytes);
        writeln!(out, "{}", json!([frame as f64 / FRAMES_PER_SECOND, "o", text]))?;
    }
    // The last frame is held for a while, and then the cursor is given back.
    let end = replay.last() as f64 / FRAMES_PER_SECOND + 3.0;
    let below = crossterm::cursor::MoveTo(0, CAST.height - 1);
    writeln!(
        out,
        "{}",
        json!([end, "o", format!("{ResetColor}{below}\r\n{}", crossterm::cursor::Show)])
    )
}
