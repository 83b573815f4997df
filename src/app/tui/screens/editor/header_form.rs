//! The form on which a map's header is changed.

use ratatui_core::text::Line;

use crate::app::input::keys::Key;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, Menu, centred, cut_foot, fit};
use crate::game::header_choices;
use crate::map::{Header, HeaderKey};
use crate::text::{Named, capitalised, cycled};

const WIDTH: u16 = 80;
const LONGEST_VALUE: usize = 300;

/// Every letter is text here, so its keys are fixed and not the bound ones.
pub(super) struct HeaderForm {
    title: &'static str,
    header: Header,
    keys: Vec<HeaderKey>,
    menu: Menu,
    /// The selected key's value as it is being typed.
    text: String,
    fault: Option<String>,
}

pub(super) enum FormState {
    Open,
    Cancelled,
    Done(Box<Header>),
}

impl HeaderForm {
    /// Only the first map of a file can name the pack.
    pub fn of_map(header: Header, is_first_map: bool) -> Self {
        let keys =
            HeaderKey::ALL.iter().copied().filter(|&key| is_first_map || key != HeaderKey::Pack);
        Self::new("The header", header, keys.collect(), HeaderKey::Name)
    }

    /// `header` is the first map's.
    pub fn of_pack(header: Header) -> Self {
        Self::new("The pack", header, vec![HeaderKey::Pack, HeaderKey::Author], HeaderKey::Pack)
    }

    fn new(title: &'static str, header: Header, keys: Vec<HeaderKey>, chosen: HeaderKey) -> Self {
        let menu = Menu::at(keys.iter().position(|&key| key == chosen).unwrap_or(0));
        let text = header.get(chosen).unwrap_or_default();
        Self { title, header, keys, menu, text, fault: None }
    }

    fn key(&self) -> HeaderKey {
        self.keys[self.menu.selected]
    }

    /// Puts the typed value in the header, and says whether it is a sound one.
    fn accept(&mut self) -> bool {
        let value = Some(self.text.trim()).filter(|text| !text.is_empty());
        self.fault = self.header.set(self.keys[self.menu.selected], value).err();
        self.fault.is_none()
    }

    fn go(&mut self, rows: isize) {
        if self.accept() {
            self.menu.selected =
                (self.menu.selected as isize + rows).rem_euclid(self.keys.len() as isize) as usize;
            self.text = self.header.get(self.key()).unwrap_or_default();
        }
    }

    /// Goes through the names that the key takes, and no value; or counts up or down.
    fn step(&mut self, steps: isize) {
        let names = header_choices(self.key());
        if !names.is_empty() {
            let all = [&[""], &names[..]].concat();
            self.text = cycled(&all, |name| name == self.text, steps).into();
        } else if self.key().is_number() {
            let number = self
                .text
                .parse()
                .map_or(Some(usize::from(steps > 0)), |it: usize| it.checked_add_signed(steps));
            self.text = number.map(|it| it.to_string()).unwrap_or_default();
        }
    }

    pub fn handle(&mut self, key: Key) -> FormState {
        match key {
            Key::ESC => return FormState::Cancelled,
            Key::ENTER if self.accept() => return FormState::Done(self.header.clone().into()),
            Key::UP => self.go(-1),
            Key::DOWN | Key::TAB => self.go(1),
            Key::LEFT => self.step(-1),
            Key::RIGHT => self.step(1),
            Key::BACKSPACE => _ = self.text.pop(),
            Key::DELETE => self.text.clear(),
            _ if self.text.chars().count() < LONGEST_VALUE => self.text.extend(key.typed()),
            _ => {}
        }
        FormState::Open
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let selected = self.key();
        let card = centred(canvas.body(), WIDTH, self.keys.len() as u16 + 5);
        let [list, foot] = cut_foot(canvas.card(card, self.title, Hue::Accent), 2);
        let room = list.width.saturating_sub(13);
        self.menu.draw(canvas, list, self.keys.len(), |row| {
            let key = self.keys[row];
            // The end of a long value is what is being typed.
            let hidden = self.text.chars().count().saturating_sub(room.into());
            let typing = || self.text.chars().skip(hidden).chain(['_']).collect();
            let value =
                if key == selected { typing() } else { self.header.get(key).unwrap_or_default() };
            Line::from(vec![
                theme.span(fit(key.name(), 10), Hue::Dim),
                theme.span(fit(&value, room + 1), Hue::Text),
            ])
        });
        let (advice, hue) =
            self.fault.as_deref().map_or((selected.help(), Hue::Dim), |it| (it, Hue::Chase));
        canvas.prose(foot, &(capitalised(advice) + "."), hue);
        let hints = [
            ("Up/Down", "choose"),
            ("Left/Right", "change"),
            ("Del", "clear"),
            ("Enter", "done"),
            ("Esc", "cancel"),
        ];
        canvas.hints(hints.map(|(keys, deed)| Hint(keys.into(), deed)));
    }
}
