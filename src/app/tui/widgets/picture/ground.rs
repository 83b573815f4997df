//! The ground of a large tile.

use ratatui::style::Modifier;

use super::Picture;
use crate::app::tui::theme::{Hue, Shading};
use crate::app::tui::widgets::raster::{Label, Layer, Pixel};
use crate::content::{GroundLook, Terrain};
use crate::grid::Pos;
use crate::map::generate::Family;

impl Picture<'_> {
    /// Seen from above and from the south, so that only the last of a column shows its face.
    pub(super) fn wall(&mut self, at: Pos, family: Family, is_face_hidden: bool) {
        let stone = self.as_seen(Hue::Stone(family));
        let mortar = self.as_seen(Hue::Mortar);
        if self.theme.is_ascii {
            self.stencil.fill(Pixel::backdrop(stone));
            self.stencil.draw("wall-top", mortar, Layer::Scenery);
            return;
        }
        self.stencil.draw("wall-top", stone, Layer::Scenery);
        if !is_face_hidden {
            let joints = match family {
                Family::Rooms | Family::Maze => "mortar-bricks",
                Family::Pits => "mortar-blocks",
                Family::Pillars => "mortar-flutes",
                Family::Caves => "mortar-rubble",
            };
            self.stencil.draw("wall-face", stone, Layer::Scenery);
            // Without colour the face is solid, so that it is not taken for floor.
            let is_solid = !self.theme.has_colour() && !self.square.is_remembered;
            self.stencil.print(
                joints,
                Label::inked(mortar, if is_solid { Modifier::REVERSED } else { Modifier::empty() }),
            );
        } else if self.theme.has_colour() {
            // The joints of each row of paving meet those of the next.
            let (name, variant) = if family == Family::Caves {
                ("gravel", self.stencil.variant)
            } else {
                ("paving", at.y as usize)
            };
            self.stencil.variant = variant;
            self.stencil.print(
                name,
                Label { shading: Shading::Shaded, ..Label::inked(stone, Modifier::empty()) },
            );
        }
    }

    /// What colours the whole tile, in place of its ground.
    fn wash(&self) -> Option<Hue> {
        let square = self.square;
        let is_occupied = self.square.occupant.is_some();
        // The tints of the 256 colours are too strong to stand a figure on.
        let tint = square.tint.as_ref().filter(|_| !is_occupied || self.theme.has_true_colour);
        let halo = (is_occupied && square.is_under_cursor).then_some(Hue::Halo);
        halo.or(square.sign.map(|sign| sign.look().2)).or(tint.map(|tint| tint.paper))
    }

    /// Floor is chequered, so that its tiles can be counted.
    pub(super) fn ground(
        &mut self,
        terrain: Terrain,
        is_even: bool,
        shadows: impl Iterator<Item = &'static str>,
    ) {
        let square = self.square;
        let is_water = matches!(terrain.row().look, GroundLook::Pool(_));
        let wash = self.wash();
        let own = self.as_seen(if is_water { Hue::Water } else { Hue::Floor });
        let hue = wash.unwrap_or(if square.is_cut_off && !is_water { Hue::Paper } else { own });
        let is_worn = is_even && !is_water && hue != Hue::Paper;
        let shading = if is_worn { Shading::Worn } else { Shading::Plain };
        self.stencil.fill(Pixel { shading, ..Pixel::backdrop(hue) });
        if hue == own {
            for shadow in shadows {
                self.stencil.draw(shadow, hue, Layer::Backdrop);
            }
        }
        let has_no_chequer = !self.theme.has_colour() || hue == Hue::MemoryFloor;
        if has_no_chequer
            && square.is_bare()
            && !square.is_cut_off
            && wash.is_none()
            && square.occupant.is_none()
        {
            self.stencil.write("·", self.as_seen(Hue::Speck), Modifier::empty());
        }
    }

    pub(super) fn furniture(&mut self, terrain: Terrain) {
        match terrain.row().look {
            GroundLook::Masonry | GroundLook::Bare => {}
            GroundLook::Fixture(look) => self.stamped(look, self.as_seen(Hue::of_ink(look.ink))),
            GroundLook::Pool(pattern) | GroundLook::Growth(pattern) => {
                let hue = self.as_seen(Hue::of_ink(pattern.ink));
                // Without colour, blocks of water or grass would be as bold as a figure.
                if self.theme.has_colour() {
                    self.stencil.draw(pattern.drawing, hue, Layer::Scenery);
                } else if self.square.occupant.is_none() {
                    self.stencil.print(pattern.drawing, Label::inked(hue, Modifier::empty()));
                }
            }
        }
    }
}
