//! The legend screen, which shows what the glyphs of a file are taken to mean, and lets that be mended.

mod answers;
mod guessed_map;
mod openings;
mod outlook;
mod view;

use ratatui_core::layout::Position;

pub(crate) use guessed_map::GuessedMap;
pub(super) use openings::{ask_about, play_by_case, play_or_ask, reconsider};

use super::palette::{LIKELIEST, typed_tile};
use super::{Next, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::Key;
use crate::app::store::files;
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::grid::Dir;
use crate::map::Tile;
use crate::map::read::{Glyph, MapError};
use crate::text::{capitalised, cycled};
use view::View;

pub(super) struct LegendScreen {
    map: GuessedMap,
    view: View,
    /// What the last key did, where the map does not show it.
    remark: Option<(String, Hue)>,
    /// Whether it lies over a game on the same map, which the new one then replaces.
    is_over_game: bool,
}

impl LegendScreen {
    pub fn new(map: GuessedMap) -> Self {
        Self { view: View::of(&map), map, remark: None, is_over_game: false }
    }

    pub fn over_its_game(self) -> Self {
        Self { is_over_game: true, ..self }
    }

    fn say(&mut self, text: impl Into<String>, hue: Hue) {
        self.remark = Some((text.into(), hue));
    }

    fn choose(&mut self, tile: Tile) -> Result<(), MapError> {
        let count = self.map.glyph(self.view.selected()).count;
        if tile == Tile::Player && count > 1 {
            let why = format!("There are {count} of this glyph, and a map has one player.");
            self.say(why, Hue::Warning);
            return Ok(());
        }
        if let Some(old) = self.map.choose(self.view.selected(), tile)? {
            let now = self.map.glyph(&old.glyph).tile.name();
            let glyph = view::shown(&old.glyph);
            self.say(
                format!("{glyph} was the {}, and is now the {now}.", old.tile.name()),
                Hue::Warning,
            );
        }
        self.view.follow(&self.map);
        Ok(())
    }

    fn cycle(&mut self, steps: isize) -> Result<(), MapError> {
        let Glyph { tile, count, .. } = *self.map.glyph(self.view.selected());
        let rest = Tile::all().filter(|it| !LIKELIEST.contains(it));
        let mut meanings: Vec<_> = LIKELIEST.into_iter().chain(rest).collect();
        meanings.retain(|&it| it != Tile::Player || count == 1);
        self.choose(cycled(&meanings, |it| it.name() == tile.name(), steps))
    }

    fn is_bare(&self, cx: &Context) -> bool {
        cx.bare_maps.contains(&self.map.choice.source)
    }

    fn switch_added_monsters(&self, cx: &mut Context) {
        let source = &self.map.choice.source;
        if self.is_bare(cx) {
            cx.bare_maps.retain(|it| it != source);
        } else if self.view.gains_monsters(cx.options) {
            cx.bare_maps.push(source.clone());
        }
    }

    fn write_out(&mut self, cx: &Context) {
        match self.map.write_out(self.is_bare(cx)) {
            Some(Ok(copy)) => {
                let path = files::shown(&copy);
                self.say(format!("Written as {path}, a map of Quarry's own."), Hue::Good)
            }
            Some(Err(error)) => self.say(format!("Cannot write a copy: {error}."), Hue::Chase),
            None => {}
        }
    }

    fn play(&self, cx: &Context) -> Result<Next, MapError> {
        let game = openings::play_answered(&self.map.choice, &self.map.accepted(), cx)?.into();
        Ok(if self.is_over_game { Next::ReplaceTwo(game) } else { Next::Replace(game) })
    }

    fn respond(&mut self, input: &Input, cx: &mut Context) -> Result<Next, MapError> {
        match cx.action(Scope::Legend, input) {
            Some(Action::NextReading) => {
                let (number, readings) = self.map.next_reading()?;
                self.view.follow(&self.map);
                let (outlook, hue) = self.view.outlook();
                let own =
                    if self.map.has_earlier_answers() { " The first is your own." } else { "" };
                self.say(format!("Reading {number} of {readings}.{own} {outlook}"), hue);
            }
            Some(Action::OwnLetters) => {
                self.map.use_own_letters()?;
                self.view.follow(&self.map);
                self.say("Each glyph means what it does in Quarry's own maps.", Hue::Text);
            }
            Some(Action::WriteOut) => self.write_out(cx),
            Some(Action::AddedMonsters) => self.switch_added_monsters(cx),
            Some(Action::PanWest) => self.view.pan(Dir::W),
            Some(Action::PanEast) => self.view.pan(Dir::E),
            Some(Action::PanNorth) => self.view.pan(Dir::N),
            Some(Action::PanSouth) => self.view.pan(Dir::S),
            _ => return self.respond_in_list(input, cx),
        }
        Ok(Next::Stay)
    }

    fn respond_in_list(&mut self, input: &Input, cx: &mut Context) -> Result<Next, MapError> {
        let action = cx.action(Scope::Menu, input);
        // A row that followed the pointer would change on the way to the palette.
        if !matches!(input, Input::Mouse(Gesture::Hover, _)) {
            self.view.move_in_list(input, action, &self.map);
        }
        match (input, action) {
            (&Input::Mouse(Gesture::Click, point), _) => self.click(point)?,
            (_, Some(Action::Confirm)) => return self.play(cx),
            (_, Some(Action::Step(Dir::E))) => self.cycle(1)?,
            (_, Some(Action::Step(Dir::W))) => self.cycle(-1)?,
            (_, Some(Action::MenuUp | Action::MenuDown)) => {}
            (_, Some(Action::Help)) => return Ok(view::help()),
            (&Input::Key(Key::DELETE), _) => {
                self.map.take_back(self.view.selected())?;
                self.view.follow(&self.map);
            }
            _ => match input.key().and_then(typed_tile) {
                Some(tile) => self.choose(tile)?,
                None => {
                    cx.follow_zoom(action, &self.view.camera);
                    return Ok(Next::by_default(action));
                }
            },
        }
        Ok(Next::Stay)
    }

    fn click(&mut self, point: Position) -> Result<(), MapError> {
        match self.view.palette.tile_at(point) {
            Some(tile) => self.choose(tile)?,
            None => self.view.select_on_map(point, &self.map),
        }
        Ok(())
    }
}

impl Screen for LegendScreen {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let adds_monsters = self.view.gains_monsters(cx.options).then(|| !self.is_bare(cx));
        self.view.draw(canvas, &self.map, self.remark.as_ref(), adds_monsters);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.is_press() {
            self.remark = None;
        }
        self.respond(input, cx).unwrap_or_else(|error| {
            self.say(capitalised(&error.summary()) + ".", Hue::Chase);
            Next::Stay
        })
    }
}
