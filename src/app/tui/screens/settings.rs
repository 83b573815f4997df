//! The common settings. Each change is written to the file at once.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use super::palette::USUAL_MONSTER;
use super::tester::KeyTester;
use super::{Next, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::files;
use crate::app::store::settings::{LONGEST_CHORD_MS, Settings};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::{Colours, Glyphs, Hue};
use crate::app::tui::widgets::tiles::Appearance;
use crate::app::tui::widgets::{Canvas, Menu, centred, fit};
use crate::content::{Stance, Terrain};
use crate::grid::{Dir, Pos};
use crate::map::Tile;
use crate::text::Named;

const CHORD_STEP_MS: i64 = 10;

struct Row {
    name: &'static str,
    about: &'static str,
    value: fn(&Settings) -> String,
    /// Moves to the next value with 1, and to the one before with -1.
    change: fn(&mut Settings, isize),
}

fn switch(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.into()
}

const ROWS: [Row; 7] = [
    Row {
        name: "Theme",
        about: "colours and symbols",
        value: |it| it.theme.to_string(),
        change: |it, steps| it.theme = it.theme.cycled(steps),
    },
    Row {
        name: "Zoom",
        about: "the size of a tile",
        value: |it| it.zoom.to_string(),
        change: |it, steps| it.zoom = it.zoom.cycled(steps),
    },
    Row {
        name: "Two arrows",
        about: "their window for a diagonal",
        value: |it| if it.chord_ms == 0 { switch(false) } else { format!("{} ms", it.chord_ms) },
        change: |it, steps| {
            let ms = it.chord_ms.saturating_add_signed(steps as i64 * CHORD_STEP_MS);
            it.chord_ms = ms.min(LONGEST_CHORD_MS);
        },
    },
    Row {
        name: "Animation",
        about: "steps, shots and catches",
        value: |it| switch(it.animation),
        change: |it, _| it.animation = !it.animation,
    },
    Row {
        name: "Mouse",
        about: "off lets you select text",
        value: |it| switch(it.mouse),
        change: |it, _| it.mouse = !it.mouse,
    },
    Row {
        name: "Ask at a ×",
        about: "before a marked move in a hunt",
        value: |it| switch(it.confirm_marks),
        change: |it, _| it.confirm_marks = !it.confirm_marks,
    },
    Row {
        name: "In words",
        about: "--plain, from the next start",
        value: |it| switch(it.plain),
        change: |it, _| it.plain = !it.plain,
    },
];

#[derive(Default)]
pub(super) struct SettingsScreen {
    menu: Menu,
}

impl Screen for SettingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let inside = canvas.card(centred(canvas.body(), 64, 18), "Settings", Hue::Accent);
        let floor = Appearance::of_tile(Tile::FLOOR, Pos::default(), theme);
        let plain = Terrain::ALL.iter().filter(|it| it.is_lettered());
        let tiles = plain.map(|&it| Tile::Ground(it)).chain([Tile::Player]);
        let looks = tiles.map(|tile| Appearance::of_tile(tile, Pos::default(), theme));
        let sample =
            looks.chain(Stance::ALL.iter().map(|&stance| floor.with_walker(USUAL_MONSTER, stance)));
        let sample = sample.map(|look| look.span(theme)).collect::<Line>().centered();
        let rest = canvas.lines(inside, [Line::default(), sample, Line::default()]);
        let list = Rect { height: rest.height.min(ROWS.len() as u16 + 1), ..rest };
        self.menu.draw(canvas, list, ROWS.len() + 1, |index| {
            let (name, value, about) = match ROWS.get(index) {
                Some(row) => (row.name, (row.value)(&cx.settings), row.about),
                None => ("Key tester", String::new(), "see what this terminal sends"),
            };
            Line::from(vec![
                theme.span(fit(name, 13), Hue::Text),
                theme.span(fit(&value, 15), Hue::Accent),
                theme.span(about, Hue::Dim),
            ])
        });
        let colours = match cx.abilities.colours {
            Colours::Banned => "NO_COLOR is set, so no theme has colour. ",
            Colours::None => "TERM has no colours. ",
            Colours::Eight => "TERM has only 8 colours: try xterm-256color. ",
            Colours::Indexed | Colours::True => "",
        };
        let ascii = match cx.abilities.glyphs {
            Glyphs::Ascii => "LANG is not UTF-8, so every theme is ASCII. ",
            Glyphs::Console => "The console's fonts have few symbols. ",
            Glyphs::Unicode => "",
        };
        let note = format!(
            "\n{colours}{ascii}Keys are rebound under [keys] in {}",
            files::shown(&cx.home.settings())
        );
        canvas.prose(
            Rect { y: list.bottom(), height: rest.height - list.height, ..rest },
            &note,
            Hue::Dim,
        );
        canvas.hints([
            canvas.up_down("choose"),
            canvas.left_right("change"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        let is_picked = self.menu.handle(input, action, ROWS.len() + 1).is_some();
        match ROWS.get(self.menu.selected) {
            None if is_picked => return Next::push(KeyTester::default()),
            Some(row) if is_picked || matches!(action, Some(Action::Step(Dir::E | Dir::W))) => {
                let before = cx.settings.clone();
                let steps = if action == Some(Action::Step(Dir::W)) { -1 } else { 1 };
                (row.change)(&mut cx.settings, steps);
                if cx.settings.zoom != before.zoom {
                    cx.zoom = None;
                }
                let settings = cx.settings.clone();
                let home = cx.home.clone();
                cx.writer.write("the settings", move || settings.store(&before, &home));
            }
            _ => {}
        }
        Next::by_default(action)
    }
}
