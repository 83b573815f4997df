//! The player or a monster on a large tile, with its letter and its badges.

use ratatui::style::Modifier;

use super::Picture;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::raster::{Label, Layer};
use crate::app::tui::widgets::square::{Occupant, Role};
use crate::app::tui::widgets::tiles::{arrow, badges, letter};
use crate::content::Stance;
use crate::grid::{Dir, Pos};
use crate::text::Named;

impl Picture<'_> {
    pub(super) fn occupant(&mut self, Occupant { role, faces_west, lag }: Occupant) {
        let (name, pose, initial, hue, heading) = match role {
            Role::Player(heading) => ("player", 0, '@', Hue::Player, heading),
            Role::Monster(it) => {
                let frame = if it.stance == Stance::Chase { "chaser" } else { "evader" };
                let name = if self.theme.is_ascii { frame } else { it.kind.name() };
                (
                    name,
                    it.stance as usize,
                    letter(it.kind, it.stance),
                    Hue::of_stance(it.stance),
                    it.heading,
                )
            }
        };
        let stencil = &mut self.stencil;
        stencil.origin = Pos::new(stencil.origin.x + 2 * lag.0, stencil.origin.y + lag.1);
        stencil.variant = pose;
        stencil.is_mirrored = faces_west;
        if self.theme.is_ascii {
            for place in stencil.places() {
                stencil.change(place, |cell| cell.label = None);
            }
        }
        if let Some(place) = stencil.draw(name, hue, Layer::Figure) {
            let mut modifier = Modifier::BOLD;
            modifier.set(Modifier::UNDERLINED, matches!(role, Role::Monster(it) if it.hears_horn));
            let ink = if self.theme.is_ascii { hue } else { Hue::Paper };
            stencil.label(place, Label { symbol: initial, ..Label::inked(ink, modifier) });
            self.taken.push(place);
        }
        if self.square.cost() > 0 {
            self.badge(Dir::SE, '×', Hue::Player, Hue::Mark);
            self.heavy_cost();
        }
        if let Some(dir) = heading {
            self.badge(dir, arrow(dir), Hue::Player, Hue::Paper);
        }
        if self.square.is_under_cursor && !self.theme.has_colour() {
            self.badge(Dir::W, '▸', Hue::Paper, Hue::Player);
        }
        if let Role::Monster(monster) = role {
            let behind = if faces_west { Dir::NE } else { Dir::NW };
            for it in badges(&monster) {
                self.badge(behind, it, Hue::Warning, Hue::Paper);
            }
        }
    }
}
