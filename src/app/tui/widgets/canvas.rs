//! A frame being drawn. Everything is clipped, so no size of window can cause a panic.
//!
//! A method that takes any iterator hands it to a plain one, which is then compiled only once.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Margin, Position, Rect};
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span};
use ratatui_core::widgets::Widget;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::hints::NO_KEY;
use super::signs::illustrated;
use super::{Hint, key_label, wrap};
use crate::app::input::bindings::{Action, Bindings, Scope};
use crate::app::input::keys::Key;
use crate::app::store::zoom::Zoom;
use crate::app::tui::speech::{Script, spoken};
use crate::app::tui::theme::{Hue, Theme};
use crate::grid::Dir;

pub(in crate::app::tui) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub keys: &'a Bindings,
    pub zoom: Zoom,
    /// On the player, the crosshair or the chosen row: whichever was drawn last.
    pub cursor: Option<Position>,
    /// Under `--plain`. It takes down cards, lines, menus, hints and the stage.
    pub script: Option<&'a mut Script>,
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
    let width = width.min(area.width);
    let height = height.min(area.height);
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
        let mut canvas = Self {
            buffer,
            theme,
            keys,
            zoom,
            cursor: None,
            script: None,
            prompt: Prompt::default(),
        };
        canvas.fill(canvas.area(), Hue::Paper);
        canvas
    }

    pub fn is_plain(&self) -> bool {
        self.script.is_some()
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

    pub fn fill(&mut self, area: Rect, hue: Hue) {
        self.clear(area, self.theme.paper(hue).patch(self.theme.ink(Hue::Text)));
    }

    fn clear(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.area());
        for y in (area.top()..area.bottom()).filter(|_| area.width > 0) {
            let first = self.buffer.index_of(area.x, y);
            for cell in &mut self.buffer.content[first..][..area.width.into()] {
                *cell = Cell::EMPTY;
                cell.set_style(style);
            }
        }
    }

    /// Changes how an area looks, and not what it says.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Replaces a cell whole, where the other methods draw over its paper.
    pub fn put(&mut self, (x, y): (i32, i32), symbol: char, style: Style) {
        let place = u16::try_from(x).ok().zip(u16::try_from(y).ok());
        if let Some(cell) = place.and_then(|place| self.buffer.cell_mut(place)) {
            *cell = Cell::EMPTY;
            cell.set_style(style);
            // Most are blanks, which a cell is already.
            if symbol != ' ' {
                cell.set_char(symbol);
            }
        }
    }

    /// As many of the lines as fit, from the top. Returns the area that is left.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) -> Rect {
        self.put_lines(area, &mut lines.into_iter())
    }

    fn put_lines(&mut self, area: Rect, lines: &mut dyn Iterator<Item = Line>) -> Rect {
        let mut used = 0;
        for line in lines.take(area.height.into()) {
            if let Some(script) = &mut self.script {
                script.text(spoken(&line));
            }
            self.render(row(area, used), line);
            used += 1;
        }
        Rect { y: area.y + used, height: area.height - used, ..area }
    }

    /// Text wrapped to `width`. A glyph that it names is drawn as it is on the map.
    pub fn wrapped(&self, text: &str, width: u16, hue: Hue) -> Vec<Line<'static>> {
        if self.is_plain() {
            // A sentence is read best from one line.
            return wrap(text, u16::MAX).into_iter().map(Line::from).collect();
        }
        wrap(text, width).into_iter().map(|line| illustrated(line, hue, self.theme)).collect()
    }

    pub fn prose(&mut self, area: Rect, text: &str, hue: Hue) -> Rect {
        self.lines(area, self.wrapped(text, area.width, hue))
    }

    /// A framed card with a title. Returns the area inside it.
    pub fn card(&mut self, area: Rect, title: &str, hue: Hue) -> Rect {
        self.ask(title);
        if let Some(script) = &mut self.script {
            script.begin_card();
            script.text(spoken(&title.into()));
        }
        self.clear_words_under(area);
        self.fill(area, Hue::Card);
        let title = if title.is_empty() {
            Span::default()
        } else {
            self.theme.strong(format!(" {title} "), hue).not_dim()
        };
        self.frame(area, title);
        area.inner(Margin::new(2, 1))
    }

    fn frame(&mut self, area: Rect, title: Span) {
        let area = area.intersection(self.area());
        let ink = self.theme.ink(Hue::Rule);
        let inside = area.inner(Margin::new(1, 1));
        for place in area.positions().filter(|&place| !inside.contains(place)) {
            let [left, middle, right] = match place.y {
                y if y == area.top() => ['╭', '─', '╮'],
                y if y + 1 == area.bottom() => ['╰', '─', '╯'],
                _ => ['│'; 3],
            };
            let symbol = match place.x {
                x if x == area.left() => left,
                x if x + 1 == area.right() => right,
                _ => middle,
            };
            self.buffer[place].set_char(symbol).set_style(ink);
        }
        self.render(row(area, 0).inner(Margin::new(1, 0)), Line::from(title).centered());
    }

    /// Rubs out the rest of each word that a card will cover in part.
    fn clear_words_under(&mut self, card: Rect) {
        let card = card.intersection(self.area());
        if card.is_empty() {
            return;
        }
        let width = self.area().width;
        for y in card.top()..card.bottom() {
            self.rub_out((0..=card.left()).rev(), y);
            self.rub_out(card.right() - 1..width, y);
        }
    }

    /// The first of the `columns` is under the edge of the card.
    fn rub_out(&mut self, columns: impl Iterator<Item = u16> + Clone, y: u16) {
        let papers = [Hue::Paper, Hue::Card].map(|hue| self.theme.colour(hue));
        let is_text = |cell: &Cell| {
            let is_lettering = |it: char| it.is_alphanumeric() || ".,:;'/+-!?()".contains(it);
            papers.contains(&cell.bg) && cell.symbol().chars().all(is_lettering)
        };
        let length = columns.clone().take_while(|&x| is_text(&self.buffer[(x, y)])).count();
        for x in columns.take(length) {
            self.buffer[(x, y)].set_char(' ');
        }
    }

    /// Notices, in a band above the key hints.
    pub fn banner<'n>(&mut self, notices: impl Iterator<Item = &'n str>) {
        let body = self.body();
        let width = body.width.saturating_sub(2);
        let lines: Vec<_> = notices.flat_map(|it| self.wrapped(it, width, Hue::Warning)).collect();
        let height = lines.len().min(body.height.into()) as u16;
        let band = Rect { y: body.bottom() - height, height, ..body };
        self.clear(band, self.theme.block(Hue::Warning));
        self.lines(band.inner(Margin::new(1, 0)), lines);
    }

    /// Adds to what the frame asks of the player.
    fn ask(&mut self, words: &str) {
        self.prompt = Prompt(xxh3_64_with_seed(words.as_bytes(), self.prompt.0));
    }

    /// Fits the frame to the terminal in one place, so that no symbol can slip through.
    pub fn finish(self) -> Prompt {
        self.theme.adapt(&mut self.buffer.content);
        self.prompt
    }
}

/// Key hints, which name the keys as they are bound.
impl Canvas<'_> {
    /// The first key of an action.
    pub fn key(&self, action: Action) -> String {
        let key = self.keys.keys(action).next();
        key.map_or(NO_KEY.into(), |key| key_label(key, self.theme.is_ascii))
    }

    /// The first keys of several actions.
    pub fn keys_of(&self, actions: impl IntoIterator<Item = Action>) -> String {
        self.join_keys(&mut actions.into_iter())
    }

    fn join_keys(&self, actions: &mut dyn Iterator<Item = Action>) -> String {
        let keys: Vec<_> = actions.map(|action| self.key(action)).collect();
        if keys == ["Left", "Up", "Down", "Right"] {
            return "Arrows".into();
        }
        let are_letters = keys.iter().all(|key| key.chars().count() == 1);
        keys.join(match (self.is_plain(), are_letters) {
            (true, _) => ", ",
            (false, true) => "",
            (false, false) => "/",
        })
    }

    pub fn hint(&self, action: Action, deed: &'static str) -> Hint {
        Hint(self.key(action), deed)
    }

    pub fn arrows(&self, deed: &'static str) -> Hint {
        Hint(self.keys_of([Dir::W, Dir::N, Dir::S, Dir::E].map(Action::Step)), deed)
    }

    pub fn up_down(&self, deed: &'static str) -> Hint {
        // A menu that has lost its own keys still follows the steps.
        let bound = |(own, dir)| self.keys.keys(own).next().map_or(Action::Step(dir), |_| own);
        Hint(self.keys_of([(Action::MenuUp, Dir::N), (Action::MenuDown, Dir::S)].map(bound)), deed)
    }

    pub fn left_right(&self, deed: &'static str) -> Hint {
        Hint(self.keys_of([Action::Step(Dir::W), Action::Step(Dir::E)]), deed)
    }

    pub fn arrows_step(&self) -> bool {
        [Key::UP, Key::RIGHT]
            .into_iter()
            .all(|key| self.keys.action(Scope::Game, key).and_then(Action::step).is_some())
    }

    /// As many hints as fit. The last two, which lead to help and out, are the last to go.
    pub fn hint_line(&self, hints: impl IntoIterator<Item = Hint>, width: u16) -> Line<'static> {
        self.fit_hints(&mut hints.into_iter(), width)
    }

    fn fit_hints(&self, hints: &mut dyn Iterator<Item = Hint>, width: u16) -> Line<'static> {
        let spans = |Hint(keys, deed)| {
            [self.theme.strong(keys, Hue::Accent), self.theme.span(format!(" {deed}  "), Hue::Dim)]
        };
        let mut hints: Vec<_> = hints.filter(|it| it.0 != NO_KEY).map(spans).collect();
        let is_too_long = |hints: &[[Span; 2]]| {
            hints.iter().flatten().map(Span::width).sum::<usize>() > usize::from(width) + 2
        };
        while is_too_long(&hints) {
            hints.remove(hints.len().saturating_sub(3));
        }
        hints.into_iter().flatten().collect()
    }

    /// Fills the last row of the screen.
    pub fn hints(&mut self, hints: impl IntoIterator<Item = Hint>) {
        self.put_hints(&mut hints.into_iter());
    }

    fn put_hints(&mut self, hints: &mut dyn Iterator<Item = Hint>) {
        let hints = Vec::from_iter(hints);
        for Hint(_, deed) in &hints {
            self.ask(deed);
        }
        if let Some(script) = &mut self.script {
            script.keys(hints.iter().filter_map(Hint::in_words).collect());
        }
        let bar = row(self.area(), self.body().height);
        self.fill(bar, Hue::Card);
        let bar = bar.inner(Margin::new(1, 0));
        self.render(bar, self.hint_line(hints, bar.width));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::store::settings::ThemeName;
    use crate::app::tui::theme::Colours;

    #[test]
    fn a_card_takes_the_whole_of_a_word_that_it_cuts_and_leaves_one_that_it_touches() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 18, 2));
        let keys = Bindings::default();
        let theme = Theme::new(ThemeName::Dark, Colours::Indexed);
        let mut canvas = Canvas::new(&mut buffer, theme, &keys, Zoom::One);
        canvas.prose(canvas.area(), "an ermine waits on\nthe ram    is near", Hue::Text);
        canvas.card(Rect::new(7, 0, 4, 2), "", Hue::Text);
        let text = String::from_iter(buffer.content.iter().map(Cell::symbol));
        assert_eq!(text, "an     ╭──╮     onthe ram╰──╯is near");
    }
}
