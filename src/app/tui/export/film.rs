//! A replay drawn without a terminal.

use std::time::{Duration, Instant};

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use serde_json::json;

use super::svg::Svg;
use crate::app::input::bindings::Bindings;
use crate::app::session::Unplayable;
use crate::app::store::replay::Replay;
use crate::app::store::settings::ThemeName;
use crate::app::store::zoom::Zoom;
use crate::app::tui::screens::{ANIMATION_FRAME, Showing};
use crate::app::tui::terminal::Painter;
use crate::app::tui::theme::{Abilities, Colours, Theme};
use crate::app::tui::widgets::{Canvas, Hint};
use crate::game::{Overlay, TablesWanted};

/// How long each of the replay's frames is held: in a cast, and in an SVG, which cannot be slowed.
const CAST_FRAME: Duration = Duration::from_millis(200);
const SVG_FRAME: Duration = Duration::from_millis(450);
/// The last is held for longer.
const LAST_FRAME: Duration = Duration::from_secs(3);
/// Crossterm's own would call a Windows console, and there may be none.
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
const RESET_STYLE: &str = "\x1b[0m";

/// How a replay is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Framing {
    /// Columns and rows.
    pub size: (u16, u16),
    pub theme: ThemeName,
    pub zoom: Zoom,
    pub overlay: Option<Overlay>,
    /// Whether the nearest monster is explained.
    pub explains: bool,
}

pub(crate) struct Film {
    showing: Showing,
    framing: Framing,
    keys: Bindings,
}

impl Film {
    pub fn new(replay: Replay, framing: Framing) -> Self {
        Self { showing: Showing::new(replay), framing, keys: Bindings::default() }
    }

    pub fn text(&mut self, frame: usize) -> Result<String, Unplayable> {
        Ok(super::text(&self.still(frame, Colours::Banned)?))
    }

    pub fn still_svg(&mut self, frame: usize) -> Result<String, Unplayable> {
        Ok(super::still(&self.still(frame, Colours::True)?))
    }

    /// The whole replay, over and over.
    pub fn moving_svg(&mut self) -> Result<String, Unplayable> {
        let mut svg = Svg::default();
        let length =
            self.roll(Colours::True, SVG_FRAME, &mut |time, frame| svg.add(time, frame))?;
        Ok(svg.finish(length))
    }

    /// The whole replay, as asciicast v2.
    pub fn cast(&mut self) -> Result<String, Unplayable> {
        let area = self.area();
        let title = &self.showing.replay().caption;
        let mut lines = vec![
            json!({ "version": 2, "width": area.width, "height": area.height, "title": title }),
        ];
        let mut painter = Painter::new(area);
        let mut text = HIDE_CURSOR.to_owned();
        // A player of casts may not have true colour.
        let colours = if Abilities::of_environment().colours == Colours::Banned {
            Colours::Banned
        } else {
            Colours::Indexed
        };
        let length = self.roll(colours, CAST_FRAME, &mut |time, frame| {
            text += &String::from_utf8_lossy(&painter.paint(|buffer| *buffer = frame));
            lines.push(json!([time.as_secs_f64(), "o", std::mem::take(&mut text)]));
        })?;
        let mut ending = Vec::from(RESET_STYLE);
        painter.rest_cursor(Position::new(0, area.height - 1), &mut ending);
        ending.extend(SHOW_CURSOR.bytes());
        lines.push(json!([length.as_secs_f64(), "o", String::from_utf8_lossy(&ending)]));
        Ok(lines.iter().map(|line| line.to_string() + "\n").collect())
    }

    fn area(&self) -> Rect {
        Rect::new(0, 0, self.framing.size.0, self.framing.size.1)
    }

    fn still(&mut self, frame: usize, colours: Colours) -> Result<Buffer, Unplayable> {
        self.showing.seek(frame);
        self.showing.study(self.framing.overlay, self.framing.explains)?;
        Ok(self.draw(colours))
    }

    /// Gives `keep` every picture with its time, and returns the length of the whole.
    fn roll(
        &mut self,
        colours: Colours,
        held: Duration,
        keep: &mut dyn FnMut(Duration, Buffer),
    ) -> Result<Duration, Unplayable> {
        // Nothing here waits, so any instant will do.
        let now = Instant::now();
        let mut time = Duration::ZERO;
        keep(time, self.still(0, colours)?);
        for _ in 0..self.showing.replay().last() {
            time += held;
            self.showing.play_on(now);
            self.showing.study(self.framing.overlay, self.framing.explains)?;
            keep(time, self.draw(colours));
            while self.showing.is_animated() {
                time += ANIMATION_FRAME;
                self.showing.animate(now);
                keep(time, self.draw(colours));
            }
        }
        Ok(time + LAST_FRAME)
    }

    fn draw(&mut self, colours: Colours) -> Buffer {
        let mut buffer = Buffer::empty(self.area());
        let mut canvas = Canvas::new(
            &mut buffer,
            Theme::new(self.framing.theme, colours),
            &self.keys,
            self.framing.zoom,
        );
        let body = canvas.body();
        self.showing.draw(&mut canvas, body, TablesWanted::solve);
        canvas.hints([Hint("Quarry".into(), "a roguelike about chasing and being chased")]);
        canvas.finish();
        buffer
    }
}
