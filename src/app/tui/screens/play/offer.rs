//! The card at the stairs: the gifts, and the shop.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, centred, fit};
use crate::game::run::Ware;
use crate::text::{Named, capitalised};

const WIDTH: u16 = 80;

impl Play {
    pub(super) fn show_offer(&mut self, canvas: &mut Canvas, board: Rect) {
        let scene = &self.session.scene;
        let Some(offer) = scene.run.as_ref().map(|run| &run.offer).filter(|it| !it.is_empty())
        else {
            return;
        };
        let has_free_upgrades = offer.iter().any(|it| matches!(it, (Ware::Upgrade(_), 0)));
        let is_selling_upgrades = offer.iter().any(|it| matches!(it, (Ware::Upgrade(_), 1..)));
        let purse = scene.gear.purse;
        let title = match (has_free_upgrades, purse) {
            (true, Some(0)) => "The stairs: take one upgrade".into(),
            (true, Some(loot)) => format!("The stairs: spend your {loot} $, then take one upgrade"),
            (false, Some(loot)) if is_selling_upgrades => {
                format!("The stairs: you have {loot} $. Buy an upgrade last, as it takes you down")
            }
            (false, Some(loot)) => format!("The stairs: you have {loot} $ to spend"),
            (_, None) => "The stairs: take one gift".into(),
        };
        let theme = canvas.theme;
        let rows = offer.len() as u16;
        let card = centred(Rect { x: 0, width: canvas.area().width, ..board }, WIDTH, rows + 4);
        let inside = canvas.card(card, &title, Hue::Good);
        let line = |index: usize| {
            let (ware, price) = offer[index];
            let (name, effect, hue) = match ware {
                Ware::Upgrade(upgrade) if price > 0 => {
                    (format!("{price} $ {}", upgrade.title()), upgrade.effect().into(), Hue::Loot)
                }
                Ware::Upgrade(upgrade) => {
                    (upgrade.title().into(), upgrade.effect().into(), Hue::Accent)
                }
                Ware::Leave if has_free_upgrades => {
                    ("No upgrade".into(), "Go down as you are.".into(), Hue::Text)
                }
                Ware::Leave => ("Go down".into(), String::new(), Hue::Text),
                Ware::Bandage => {
                    (format!("{price} $ Bandage"), "Win back a heart.".into(), Hue::Loot)
                }
                Ware::Item(item) => (
                    format!("{price} $ {}", capitalised(item.name())),
                    capitalised(item.row().effect),
                    Hue::Loot,
                ),
            };
            let hues = if price > purse.unwrap_or(0) { [Hue::Dim; 2] } else { [hue, Hue::Text] };
            Line::from(vec![theme.span(fit(&name, 16), hues[0]), theme.span(effect, hues[1])])
        };
        self.offer.draw(canvas, centred(inside, inside.width, rows), offer.len(), line);
    }
}
