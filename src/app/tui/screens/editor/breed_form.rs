//! The form on which a monster is given a stance, a mind and traits.

use ratatui_core::text::Line;

use crate::app::input::bindings::Action;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, cut_foot, cut_right, fit};
use crate::content::{Breed, Trait};
use crate::grid::Dir;
use crate::text::{Named, capitalised, cycled_or_none};

const WIDTH: u16 = 28;

#[derive(Clone, Copy)]
enum Row {
    Kind,
    Stance,
    Mind,
    Trait(Trait),
}

fn rows() -> Vec<Row> {
    [Row::Kind, Row::Stance, Row::Mind]
        .into_iter()
        .chain(Trait::ALL.iter().copied().map(Row::Trait))
        .collect()
}

pub(super) struct BreedForm {
    pub breed: Breed,
    menu: Menu,
}

impl BreedForm {
    pub fn new(breed: Breed) -> Self {
        // The kind can be chosen without it, so it opens at the stance.
        Self { breed, menu: Menu::at(1) }
    }

    /// `action` is what the input means in `Scope::Menu`.
    pub fn handle(&mut self, input: &Input, action: Option<Action>) {
        let is_clicked = self.menu.handle(input, action, rows().len()).is_some();
        let steps = match action {
            Some(Action::Step(Dir::W)) => -1,
            Some(Action::Step(Dir::E) | Action::Wait) => 1,
            _ if is_clicked => 1,
            _ => return,
        };
        let breed = &mut self.breed;
        match rows()[self.menu.selected] {
            Row::Kind => breed.kind = breed.kind.cycled(steps),
            Row::Stance => breed.stance = cycled_or_none(breed.stance, steps),
            Row::Mind => breed.mind = cycled_or_none(breed.mind, steps),
            Row::Trait(switched) => {
                let stays = |&it: &Trait| breed.traits.has(it) != (it == switched);
                breed.traits = Trait::ALL.iter().copied().filter(stays).collect();
            }
        }
    }

    /// A row's name, its value, and what that means.
    fn words(breed: Breed, row: Row) -> [&'static str; 3] {
        const UNSAID: &str = "as usual";
        match row {
            Row::Kind => ["monster", breed.kind.name(), breed.kind.species().chasing],
            Row::Stance => [
                "stance",
                breed.stance.map_or(UNSAID, Named::name),
                "how it starts, whatever the header says",
            ],
            Row::Mind => [
                "mind",
                breed.mind.map_or(UNSAID, Named::name),
                "how it thinks, whatever the header says",
            ],
            Row::Trait(it) => {
                [it.name(), if breed.traits.has(it) { "yes" } else { "no" }, it.row().rule]
            }
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let rows = rows();
        // It takes the palette's place, so that the map stays in sight.
        let [_, card] = cut_right(cut_foot(canvas.body(), 3)[0], WIDTH);
        let inside = canvas.card(card, "The brush", Hue::Accent);
        let [list, foot] = cut_foot(inside, inside.height.saturating_sub(rows.len() as u16 + 1));
        self.menu.draw(canvas, list, rows.len(), |row| {
            let [name, value, _] = Self::words(self.breed, rows[row]);
            Line::from(vec![theme.span(fit(name, 10), Hue::Dim), theme.span(value, Hue::Text)])
        });
        let [.., meaning] = Self::words(self.breed, rows[self.menu.selected]);
        canvas.prose(foot, &(capitalised(meaning) + "."), Hue::Dim);
        canvas.hints([
            canvas.up_down("choose"),
            canvas.left_right("change"),
            canvas.hint(Action::Confirm, "paint it here"),
            canvas.hint(Action::Cancel, "close"),
        ]);
    }
}
