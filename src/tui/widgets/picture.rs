//! The board at the larger sizes: which drawings each square is made of.

use ratatui::style::Modifier;

use super::Canvas;
use super::raster::{Label, Layer, Pixel, Raster};
use super::square::{Actor, Mark, Role, Spark, Square, Thing};
use super::squares::Squares;
use super::stencil::Stencil;
use super::tiles::{IDOL, arrow, badges, digit, letter};
use crate::bestiary::Stance;
use crate::game::{Find, Landmark};
use crate::grid::{Dir, Pos};
use crate::map::Terrain;
use crate::map::generate::Family;
use crate::text::Named;
use crate::tui::theme::{Finish, Hue, Theme};

/// One square being drawn.
struct Picture<'a> {
    stencil: Stencil<'a>,
    square: &'a Square,
    theme: Theme,
    /// The cells that hold a letter or a badge.
    taken: Vec<Pos>,
}

pub(super) fn draw(squares: &Squares, canvas: &mut Canvas) {
    let (camera, theme) = (squares.camera, canvas.theme);
    let mut raster = Raster::new(camera.area.width, camera.area.height);
    let (corner, rows) = (camera.corner(), camera.scale.rows);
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
        let (square, rows) = (self.square, f32::from(self.stencil.rows));
        for place in self.stencil.places() {
            let offset =
                [(place.x as f32 + 0.5) / 2.0, place.y as f32 + 0.5].map(|it| it / rows - 0.5);
            self.stencil.change(place, |cell| cell.light = squares.light(at, offset, self.theme));
        }
        match square.terrain {
            Some(Terrain::Wall) => self.wall(at, squares.family, squares.at(at + Dir::S).is_wall()),
            Some(terrain) => {
                let shadows = [(Dir::N, "shadow-below"), (Dir::W, "shadow-beside")];
                let shadows = shadows.iter().filter(|it| squares.at(at + it.0).is_wall());
                self.ground(terrain, (at.x + at.y) % 2 == 0, shadows.map(|it| it.1));
                self.furniture(terrain);
            }
            None => {}
        }
        square.thing.inspect(|&thing| self.thing(thing));
        if square.actor.is_none() {
            self.mark_or_number();
        }
        if let Some(Spark::Victim(monster)) = square.spark {
            self.actor(Actor::standing(Role::Monster(monster)));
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
        if square.is_under_cursor && square.actor.is_none() {
            self.object("cursor", Hue::Warning);
        }
        square.actor.inspect(|&actor| self.actor(actor));
    }

    fn as_seen(&self, hue: Hue) -> Hue {
        if self.square.is_remembered { hue.remembered() } else { hue }
    }

    fn object(&mut self, name: &'static str, hue: Hue) {
        self.stencil.draw(name, hue, Layer::Object);
    }

    /// With the glyph that it has at zoom 1, by which the advice names it.
    fn stamped(&mut self, name: &'static str, hue: Hue, glyph: char) {
        if let Some(place) = self.stencil.draw(name, hue, Layer::Object) {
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

    /// Seen from above and from the south, so that only the last of a column shows its face.
    fn wall(&mut self, at: Pos, family: Family, is_face_hidden: bool) {
        let is_chosen = self.square.mark == Some(Mark::Chosen);
        let stone = if is_chosen { Hue::Accent } else { self.as_seen(Hue::Stone(family)) };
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
            self.stencil.letter(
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
            self.stencil.letter(
                name,
                Label { finish: Finish::Shaded, ..Label::inked(stone, Modifier::empty()) },
            );
        }
    }

    /// What colours the whole tile, in place of its ground.
    fn wash(&self) -> Option<Hue> {
        let (square, has_actor) = (self.square, self.square.actor.is_some());
        // The tints of the 256 colours are too strong to stand a figure on.
        let tint = square.tint.as_ref().filter(|_| !has_actor || self.theme.has_true_colour);
        let halo = (has_actor && square.is_under_cursor).then_some(Hue::Halo);
        halo.or(square.mark.map(|mark| mark.look().2)).or(tint.map(|tint| tint.paper))
    }

    /// Floor is chequered, so that its tiles can be counted.
    fn ground(
        &mut self,
        terrain: Terrain,
        is_even: bool,
        shadows: impl Iterator<Item = &'static str>,
    ) {
        let (square, is_water) = (self.square, terrain == Terrain::Water);
        let wash = self.wash();
        let own = self.as_seen(if is_water { Hue::Water } else { Hue::Floor });
        let hue = wash.unwrap_or(if square.is_cut_off && !is_water { Hue::Paper } else { own });
        let is_worn = is_even && !is_water && hue != Hue::Paper;
        let finish = if is_worn { Finish::Worn } else { Finish::Plain };
        self.stencil.fill(Pixel { finish, ..Pixel::backdrop(hue) });
        if hue == own {
            shadows.for_each(|shadow| _ = self.stencil.draw(shadow, hue, Layer::Backdrop));
        }
        let has_no_chequer = !self.theme.has_colour() || hue == Hue::MemoryFloor;
        if has_no_chequer
            && square.is_bare()
            && !square.is_cut_off
            && wash.is_none()
            && square.actor.is_none()
        {
            self.stencil.write("·", self.as_seen(Hue::Speck), Modifier::empty());
        }
    }

    fn furniture(&mut self, terrain: Terrain) {
        let (name, hue, layer) = match terrain {
            Terrain::Wall | Terrain::Floor => return,
            Terrain::Water => ("ripples", Hue::Ripple, Layer::Scenery),
            Terrain::Grass => ("grass", Hue::Grass, Layer::Scenery),
            Terrain::Door => ("door", Hue::Door, Layer::Object),
            Terrain::Lock => ("lock", Hue::Loot, Layer::Object),
            Terrain::Snare => ("snare", Hue::Item, Layer::Object),
            Terrain::Loot => return self.stamped("loot", Hue::Loot, '$'),
            Terrain::Exit => ("exit", Hue::Good, Layer::Object),
        };
        // Without colour, blocks of water or grass would be as bold as a figure.
        if layer != Layer::Scenery || self.theme.has_colour() {
            self.stencil.draw(name, self.as_seen(hue), layer);
        } else if self.square.actor.is_none() {
            self.stencil.letter(name, Label::inked(self.as_seen(hue), Modifier::empty()));
        }
    }

    fn thing(&mut self, thing: Thing) {
        match thing {
            Thing::Landmark(Landmark::Pen, _) => self.object("pen", Hue::Door),
            Thing::Landmark(Landmark::Burrow, _) => self.object("burrow", Hue::Door),
            Thing::Landmark(Landmark::Arrival(kind, turns), _) => {
                self.object("arrival", Hue::Chase);
                let text = format!("{}{}", letter(kind, Stance::Chase), digit(turns));
                self.stencil.write(&text, Hue::Chase, Modifier::BOLD);
            }
            Thing::Landmark(Landmark::Stairs(_), number) => {
                self.badge(Dir::NE, digit(number), Hue::Good, Hue::Paper)
            }
            Thing::Find(Find::Key) => self.object("key", Hue::Loot),
            Thing::Find(Find::Idol) => self.stamped("idol", Hue::Loot, IDOL),
            Thing::Find(Find::Item(_)) => self.stamped("item", Hue::Item, '!'),
            Thing::Decoy => self.object("decoy", Hue::Item),
            Thing::Shot(hue) => self.object("shot", hue),
            Thing::Unknown(glyph) => {
                self.stencil.write(&glyph.to_string(), Hue::Warning, Modifier::BOLD)
            }
        }
    }

    /// On a tile that has something else to show, a mark shrinks to a badge.
    fn mark_or_number(&mut self) {
        let square = self.square;
        let number = square.tint.as_ref().map(|tint| tint.label(self.stencil.rows));
        if let Some(number) = &number {
            self.stencil.write(number, Hue::Player, Modifier::empty());
        }
        let Some(mark) = square.mark else { return };
        let (glyph, ink, paper) = mark.look();
        match mark {
            _ if !square.is_bare() || number.is_some() => self.badge(Dir::SE, glyph, ink, paper),
            Mark::Sightline | Mark::Chosen => self.object("dot", ink),
            Mark::Lead => self.object("lead", ink),
            Mark::Lane => self.object("lane", ink),
            Mark::Threat(_) => self.object("cross", ink),
        }
        self.heavy_cost();
    }

    fn heavy_cost(&mut self) {
        if let hearts @ 2.. = self.square.cost() {
            self.badge(Dir::SE, digit(hearts), Hue::Player, Hue::Threat);
        }
    }

    fn actor(&mut self, Actor { role, faces_west, lag }: Actor) {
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
        (stencil.variant, stencil.is_mirrored) = (pose, faces_west);
        if self.theme.is_ascii {
            stencil.places().for_each(|place| stencil.change(place, |cell| cell.label = None));
        }
        if let Some(place) = stencil.draw(name, hue, Layer::Figure) {
            let mut modifier = Modifier::BOLD;
            modifier.set(Modifier::UNDERLINED, matches!(role, Role::Monster(it) if it.hears_horn));
            let ink = if self.theme.is_ascii { hue } else { Hue::Paper };
            stencil.label(place, Label { symbol: initial, ..Label::inked(ink, modifier) });
            self.taken.push(place);
        }
        if self.square.cost() > 0 {
            self.badge(Dir::SE, '×', Hue::Player, Hue::Threat);
            self.heavy_cost();
        }
        heading.inspect(|&dir| self.badge(dir, arrow(dir), Hue::Player, Hue::Paper));
        if self.square.is_under_cursor && !self.theme.has_colour() {
            self.badge(Dir::W, '▸', Hue::Paper, Hue::Player);
        }
        if let Role::Monster(monster) = role {
            let behind = if faces_west { Dir::NE } else { Dir::NW };
            badges(&monster).for_each(|it| self.badge(behind, it, Hue::Warning, Hue::Paper));
        }
    }
}
