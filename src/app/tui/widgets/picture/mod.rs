//! The board at the larger sizes: which drawings each square is made of.

mod figure;
mod ground;

use ratatui::style::Modifier;

use super::Canvas;
use super::raster::{Label, Layer, Raster};
use super::square::{Occupant, Role, Sign, Spark, Square, Thing};
use super::squares::Squares;
use super::stencil::Stencil;
use super::tiles::{digit, letter};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::{Look, Stance};
use crate::game::Landmark;
use crate::grid::{Dir, Pos};

/// One square being drawn.
struct Picture<'a> {
    stencil: Stencil<'a>,
    square: &'a Square,
    theme: Theme,
    /// The cells that hold a letter or a badge.
    taken: Vec<Pos>,
}

pub(super) fn draw(squares: &Squares, canvas: &mut Canvas) {
    let camera = squares.camera;
    let theme = canvas.theme;
    let mut raster = Raster::new(camera.area.width, camera.area.height);
    let corner = camera.corner();
    let rows = camera.scale.rows;
    // A sliding figure crosses other tiles, so all the ground goes down first.
    for is_ground in [true, false] {
        for at in camera.viewport.tiles() {
            let size = i32::from(rows);
            let stencil = Stencil {
                raster: &mut raster,
                origin: Pos::new((at.x - corner.x) * 2 * size, (at.y - corner.y) * size),
                rows,
                is_ascii: theme.is_ascii,
                variant: (at.x * 7 + at.y * 11 + at.x * at.y / 3) as usize,
                is_mirrored: false,
            };
            let mut picture = Picture { stencil, square: squares.at(at), theme, taken: Vec::new() };
            if is_ground { picture.lower_layers(squares, at) } else { picture.upper_layers() }
        }
    }
    raster.show(canvas, camera.area);
}

impl Picture<'_> {
    fn lower_layers(&mut self, squares: &Squares, at: Pos) {
        let square = self.square;
        let rows = f32::from(self.stencil.rows);
        for place in self.stencil.places() {
            let offset =
                [(place.x as f32 + 0.5) / 2.0, place.y as f32 + 0.5].map(|it| it / rows - 0.5);
            self.stencil.change(place, |cell| cell.light = squares.light(at, offset, self.theme));
        }
        match square.terrain {
            Some(_) if square.is_wall() => {
                self.wall(at, squares.family, squares.at(at + Dir::S).is_wall())
            }
            Some(terrain) => {
                let shadows = [(Dir::N, "shadow-below"), (Dir::W, "shadow-beside")];
                let shadows = shadows.iter().filter(|it| squares.at(at + it.0).is_wall());
                self.ground(terrain, (at.x + at.y) % 2 == 0, shadows.map(|it| it.1));
                self.furniture(terrain);
            }
            None => {}
        }
        if let Some(thing) = square.thing {
            self.thing(thing);
        }
        if square.occupant.is_none() {
            self.sign_or_number();
        }
        if let Some(Spark::Victim(monster)) = square.spark {
            self.occupant(Occupant::standing(Role::Monster(monster)));
        }
    }

    fn upper_layers(&mut self) {
        let square = self.square;
        match square.spark {
            Some(Spark::Star(hue)) => self.object("shot", hue),
            Some(Spark::Dot(hue)) => self.object("dot", hue),
            Some(Spark::Speck(hue)) => self.stencil.write("·", hue, Modifier::BOLD),
            Some(Spark::Flash) => self.object("flash", Hue::Warning),
            Some(Spark::Victim(_)) | None => {}
        }
        // A figure would swallow the corners, so it has a halo or a pointer in their place.
        if square.is_under_cursor && square.occupant.is_none() {
            self.object("cursor", Hue::Warning);
        }
        if let Some(occupant) = square.occupant {
            self.occupant(occupant);
        }
    }

    fn as_seen(&self, hue: Hue) -> Hue {
        if self.square.is_remembered { hue.remembered() } else { hue }
    }

    fn object(&mut self, name: &'static str, hue: Hue) {
        self.stencil.draw(name, hue, Layer::Object);
    }

    /// With the glyph that it has at zoom 1, by which the advice names it.
    fn stamped(&mut self, Look { glyphs: [glyph, _], drawing, .. }: Look, hue: Hue) {
        if let Some(place) = self.stencil.draw(drawing, hue, Layer::Object) {
            self.stencil
                .label(place, Label { symbol: glyph, ..Label::inked(Hue::Paper, Modifier::BOLD) });
        }
    }

    fn badge(&mut self, side: Dir, symbol: char, ink: Hue, paper: Hue) {
        if let Some(place) = self.stencil.room(side, &self.taken) {
            self.stencil.chip(place, symbol, ink, paper);
            self.taken.push(place);
        }
    }

    fn thing(&mut self, thing: Thing) {
        let mut draw = |look: Look| self.stamped(look, Hue::of_ink(look.ink));
        match thing {
            Thing::Landmark(Landmark::Site(site), _) => draw(site.row().look),
            Thing::Landmark(Landmark::Arrival(kind, turns), _) => {
                self.object("arrival", Hue::Chase);
                let text = format!("{}{}", letter(kind, Stance::Chase), digit(turns));
                self.stencil.write(&text, Hue::Chase, Modifier::BOLD);
            }
            Thing::Landmark(Landmark::Stairs(_), number) => {
                self.badge(Dir::NE, digit(number), Hue::Good, Hue::Paper)
            }
            Thing::Find(find) => draw(find.look()),
            Thing::Decoy => self.object("decoy", Hue::Item),
            Thing::Shot(hue) => self.object("shot", hue),
        }
    }

    /// On a tile that has something else to show, a mark shrinks to a badge.
    fn sign_or_number(&mut self) {
        let square = self.square;
        let number = square.tint.as_ref().map(|tint| tint.label(self.stencil.rows));
        if let Some(number) = &number {
            self.stencil.write(number, Hue::Player, Modifier::empty());
        }
        let Some(sign) = square.sign else { return };
        let (glyph, ink, paper) = sign.look();
        match sign {
            _ if !square.is_bare() || number.is_some() => self.badge(Dir::SE, glyph, ink, paper),
            Sign::Sightline => self.object("dot", ink),
            Sign::Lead => self.object("lead", ink),
            Sign::Lane => self.object("lane", ink),
            // At zoom 2 a drawn cross is as large as a monster, and is taken for one.
            Sign::Mark(_) if self.stencil.rows == 2 => {
                self.stencil.write("×", Hue::Player, Modifier::BOLD)
            }
            Sign::Mark(_) => self.object("cross", ink),
        }
        self.heavy_cost();
    }

    fn heavy_cost(&mut self) {
        if let hearts @ 2.. = self.square.cost() {
            self.badge(Dir::SE, digit(hearts), Hue::Player, Hue::Mark);
        }
    }
}
