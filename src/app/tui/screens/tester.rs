//! Shows each key as the terminal sends it, under the name that the settings would use.

use std::collections::VecDeque;
use std::time::Instant;

use super::{Next, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, centred};
use crate::text::Named;

const SHOWN: usize = 10;

#[derive(Default)]
pub(super) struct KeyTester {
    /// The latest first.
    lines: VecDeque<String>,
    last: Option<(Input, Instant)>,
}

impl Screen for KeyTester {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let inside =
            canvas.card(centred(canvas.body(), 64, SHOWN as u16 + 6), "Key tester", Hue::Accent);
        let advice = "Press any key. If two arrows pressed together show as two lines, make their window longer than the gap.\n\n";
        let rest = canvas.prose(inside, advice, Hue::Dim);
        let hue = |age| if age == 0 { Hue::Accent } else { Hue::Text };
        canvas.lines(
            rest,
            self.lines.iter().enumerate().map(|(age, line)| theme.span(line, hue(age)).into()),
        );
        canvas.hints([Hint(format!("{0} {0}", canvas.key(Action::Cancel)), "back")]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let name = match input {
            Input::Key(key) => keys::name(*key),
            Input::Chord(_) => "two arrows".into(),
            Input::Paste(_) => "a paste".into(),
            Input::Mouse(..) if !input.is_press() => return Next::Stay,
            Input::Mouse(_, at) => format!("mouse at {},{}", at.x, at.y),
        };
        let action = cx.action(Scope::Game, input);
        let last = self.last.replace((input.clone(), cx.now));
        if action == Some(Action::Cancel) && last.as_ref().is_some_and(|(last, _)| last == input) {
            return Next::Back;
        }
        let gap = last.map(|(_, then)| format!("after {} ms", (cx.now - then).as_millis()));
        let action = action.map_or("nothing", Action::name);
        self.lines.push_front(format!("{name:<20} {action:<18} {}", gap.unwrap_or_default()));
        self.lines.truncate(SHOWN);
        Next::Stay
    }

    fn takes_chords(&self) -> bool {
        true
    }
}
