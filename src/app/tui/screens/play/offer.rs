//! The card at the stairs: the upgrades, and the shop.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use crate::app::input::bindings::Action;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, Menu, Picked, centred, fit};
use crate::game::hunt::Ware;
use crate::game::{Command, Scene};
use crate::text::{Named, capitalised};

const WIDTH: u16 = 80;

pub(super) struct Offer {
    menu: Menu,
}

/// Each with its price.
fn wares(scene: &Scene) -> &[(Ware, u32)] {
    scene.hunt.as_ref().map_or(&[], |hunt| &hunt.offer)
}

impl Offer {
    pub fn of(scene: &Scene) -> Option<Self> {
        (!wares(scene).is_empty()).then(|| Self { menu: Menu::default() })
    }

    /// The choice, once it is made. `action` is what the input means in `Scope::Menu`.
    pub fn handle(
        &mut self,
        input: &Input,
        action: Option<Action>,
        scene: &Scene,
    ) -> Option<Command> {
        let Picked(index) = self.menu.handle(input, action, wares(scene).len())?;
        Some(Command::Choose(index))
    }

    pub fn hints(canvas: &Canvas) -> Vec<Hint> {
        vec![
            canvas.up_down("choose"),
            canvas.hint(Action::Confirm, "take it"),
            canvas.hint(Action::Help, "help"),
            canvas.hint(Action::Menu, "menu"),
        ]
    }

    pub fn draw(&mut self, canvas: &mut Canvas, board: Rect, scene: &Scene) {
        let offer = wares(scene);
        let has_upgrades = offer.iter().any(|it| matches!(it.0, Ware::Upgrade(_)));
        let purse = scene.gear.purse.unwrap_or(0);
        let title = match (has_upgrades, purse) {
            (true, 0) => "The stairs: take one upgrade".into(),
            (true, _) => format!("The stairs: spend your {purse} $, then take one upgrade"),
            (false, _) => format!("The stairs: you have {purse} $ to spend"),
        };
        let theme = canvas.theme;
        let rows = offer.len() as u16;
        // A small floor may be shorter than the card.
        let band = if board.height >= rows + 4 { board } else { canvas.body() };
        let card = centred(Rect { x: 0, width: canvas.area().width, ..band }, WIDTH, rows + 4);
        let inside = canvas.card(card, &title, Hue::Good);
        let line = |index: usize| {
            let (ware, price) = offer[index];
            let (name, effect, hue) = match ware {
                Ware::Upgrade(upgrade) => {
                    (upgrade.title().into(), upgrade.effect().into(), Hue::Accent)
                }
                Ware::Leave if has_upgrades => {
                    ("No upgrade".into(), "Go down as you are.".into(), Hue::Text)
                }
                Ware::Leave => ("Go down".into(), String::new(), Hue::Text),
                Ware::Bandage => {
                    (format!("Bandage, {price} $"), "Win back a heart.".into(), Hue::Loot)
                }
                Ware::Item(item) => (
                    format!("{}, {price} $", capitalised(item.name())),
                    capitalised(item.row().effect),
                    Hue::Loot,
                ),
            };
            let hues = if price > purse { [Hue::Dim; 2] } else { [hue, Hue::Text] };
            Line::from(vec![theme.span(fit(&name, 16), hues[0]), theme.span(effect, hues[1])])
        };
        self.menu.draw(canvas, centred(inside, inside.width, rows), offer.len(), line);
    }
}
