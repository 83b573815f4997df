//! A frame being drawn. Everything is clipped, so no size of window can cause a panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, StatefulWidget, Widget};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::wrap;
use crate::app::input::bindings::Bindings;
use crate::app::store::zoom::Zoom;
use crate::app::tui::theme::{Hue, Theme};

pub(in crate::app::tui) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub keys: &'a Bindings,
    pub zoom: Zoom,
    prompt: Prompt,
}

/// Stands for what a frame asks of the player: the titles of its cards, and its key hints. When it
/// changes, a click or Enter has a new meaning.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::app::tui) struct Prompt(u64);

/// One row of an area; empty if the area has no such row.
pub(in crate::app::tui) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

pub(in crate::app::tui) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// An area less its last `columns`, and those columns. Ratatui's `Layout` would take half of a frame's time.
pub(in crate::app::tui) fn cut_right(area: Rect, columns: u16) -> [Rect; 2] {
    let width = area.width.saturating_sub(columns);
    [Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area }]
}

pub(in crate::app::tui) fn cut_foot(area: Rect, rows: u16) -> [Rect; 2] {
    let height = area.height.saturating_sub(rows);
    [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, keys: &'a Bindings, zoom: Zoom) -> Self {
        buffer.set_style(buffer.area, theme.paper(Hue::Paper).patch(theme.ink(Hue::Text)));
        Self { buffer, theme, keys, zoom, prompt: Prompt::default() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// All but the last row, which is for the key hints.
    pub fn body(&self) -> Rect {
        Rect { height: self.area().height.saturating_sub(1), ..self.area() }
    }

    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn render_with<W: StatefulWidget>(&mut self, area: Rect, widget: W, state: &mut W::State) {
        widget.render(area.intersection(self.area()), self.buffer, state);
    }

    pub fn fill(&mut self, area: Rect, hue: Hue) {
        self.render(area, Clear);
        self.render(
            area,
            Block::new().style(self.theme.paper(hue).patch(self.theme.ink(Hue::Text))),
        );
    }

    /// Replaces a cell whole, where the other methods draw over its paper.
    pub fn put(&mut self, (x, y): (i32, i32), symbol: char, style: Style) {
        let place = u16::try_from(x).ok().zip(u16::try_from(y).ok());
        if let Some(cell) = place.and_then(|place| self.buffer.cell_mut(place)) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// As many of the lines as fit, from the top. Returns the area that is left.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) -> Rect {
        let mut used = 0;
        for line in lines.into_iter().take(area.height.into()) {
            self.render(row(area, used), line);
            used += 1;
        }
        Rect { y: area.y + used, height: area.height - used, ..area }
    }

    /// Text wrapped to `width`.
    pub fn wrapped(&self, text: &str, width: u16, hue: Hue) -> Vec<Line<'static>> {
        wrap(text, width).into_iter().map(|line| self.theme.span(line, hue).into()).collect()
    }

    pub fn prose(&mut self, area: Rect, text: &str, hue: Hue) -> Rect {
        self.lines(area, self.wrapped(text, area.width, hue))
    }

    /// A framed card with a title. Returns the area inside it.
    pub fn card(&mut self, area: Rect, title: &str, hue: Hue) -> Rect {
        self.ask(title);
        self.fill(area, Hue::Card);
        let title = if title.is_empty() {
            Span::default()
        } else {
            self.theme.strong(format!(" {title} "), hue).not_dim()
        };
        let frame = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.ink(Hue::Rule));
        self.render(area, frame.title(Line::from(title).centered()));
        area.inner(Margin::new(2, 1))
    }

    /// Notices, in a band above the key hints.
    pub fn banner<'n>(&mut self, notices: impl Iterator<Item = &'n str>) {
        let body = self.body();
        let width = body.width.saturating_sub(2);
        let lines: Vec<_> = notices.flat_map(|it| self.wrapped(it, width, Hue::Warning)).collect();
        let height = lines.len().min(body.height.into()) as u16;
        let band = Rect { y: body.bottom() - height, height, ..body };
        self.render(band, Clear);
        self.render(band, Block::new().style(self.theme.block(Hue::Warning)));
        self.lines(band.inner(Margin::new(1, 0)), lines);
    }

    /// Adds to what the frame asks of the player.
    pub(super) fn ask(&mut self, words: &str) {
        self.prompt = Prompt(xxh3_64_with_seed(words.as_bytes(), self.prompt.0));
    }

    /// Fits the frame to the terminal in one place, so that no symbol can slip through.
    pub fn finish(self) -> Prompt {
        for cell in &mut self.buffer.content {
            self.theme.adapt(cell);
        }
        self.prompt
    }
}
