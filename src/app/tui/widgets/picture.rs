//! A tile at the larger sizes: which drawings its square is made of.

use ratatui::style::Modifier;

use super::art::figure_of;
use super::raster::{Label, Layer, Pixel};
use super::square::{KILL, Occupant, Role, Sign, Spark, Square, Thing, Track, VICTIM};
use super::stencil::Stencil;
use super::tiles::{BARRED, arrow, badges, digit, letter};
use crate::app::tui::theme::{Bond, Decor, Hue, Light, Shading, Theme};
use crate::content::{GroundLook, Look, Place, Stance, Terrain};
use crate::game::Landmark;
use crate::grid::{Dir, Pos};
use crate::text::Named;

/// One square being drawn.
pub(super) struct Picture<'a> {
    stencil: Stencil<'a>,
    square: &'a Square,
    place: Option<Place>,
    theme: Theme,
    /// The cells that hold a letter or a badge.
    taken: Vec<Pos>,
}

impl<'a> Picture<'a> {
    pub fn new(
        stencil: Stencil<'a>,
        square: &'a Square,
        place: Option<Place>,
        theme: Theme,
    ) -> Self {
        Self { stencil, square, place, theme, taken: Vec::new() }
    }

    /// `light` is given an offset from the middle of the tile, in tiles.
    pub fn lower_layers(
        &mut self,
        at: Pos,
        beside: impl Fn(Dir) -> &'a Square,
        light: impl Fn([f32; 2]) -> Light,
    ) {
        let square = self.square;
        let rows = f32::from(self.stencil.rows);
        for place in self.stencil.places() {
            let offset =
                [(place.x as f32 + 0.5) / 2.0, place.y as f32 + 0.5].map(|it| it / rows - 0.5);
            self.stencil.change(place, |cell| cell.light = light(offset));
        }
        match square.terrain {
            Some(_) if square.is_wall() => self.wall(at, beside(Dir::S).is_wall()),
            Some(terrain) => {
                let shadows = [(Dir::N, "shadow-below"), (Dir::W, "shadow-beside")];
                let shadows = shadows.iter().filter(|it| beside(it.0).is_wall());
                self.ground((at.x + at.y) % 2 == 0, shadows.map(|it| it.1));
                self.furniture(terrain, beside(Dir::N));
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

    pub fn upper_layers(&mut self) {
        let square = self.square;
        match square.spark {
            Some(Spark::Star(hue)) => self.object("shot", hue),
            Some(Spark::Dot(hue)) => self.object("dot", hue),
            Some(Spark::Speck(hue)) => self.stencil.write("·", hue, Modifier::BOLD),
            Some(Spark::Flash) => self.object("flash", Hue::Warning),
            Some(Spark::Slab) => self.object("slab", Hue::Door),
            Some(Spark::Death) => {
                self.object("flash", Hue::Loot);
                self.stencil.write(&VICTIM.to_string(), Hue::Loot, Modifier::BOLD);
            }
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
            Thing::Landmark(Landmark::Trace, _) => {
                self.object("trace", Hue::Dim);
                self.badge(Dir::NW, '?', Hue::Warning, Hue::Paper);
            }
            Thing::Landmark(Landmark::Chamber(_) | Landmark::Chest(_), _)
            | Thing::Landmark(Landmark::Stairs(_), 0) => {}
            Thing::Landmark(Landmark::Stairs(_), number) => {
                self.badge(Dir::NE, digit(number), Hue::Good, Hue::Paper)
            }
            Thing::Find(find) => draw(find.look()),
            Thing::Decoy => self.object("decoy", Hue::Item),
            Thing::Shot(hue) => self.object("shot", hue),
            Thing::Ghost(kind, stance, number) => {
                self.object("arrival", Hue::of_monster(kind, stance));
                let text = String::from_iter([digit(number), letter(kind, stance)]);
                self.stencil.write(&text, Hue::Player, Modifier::BOLD);
            }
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
            Sign::Course if !square.is_bare() && self.theme.has_colour() => {}
            _ if !square.is_bare() || number.is_some() => self.badge(Dir::SE, glyph, ink, paper),
            Sign::Sightline | Sign::Course => self.object("dot", ink),
            Sign::Kill(kills) => {
                self.stencil.write(&String::from_iter([KILL, digit(kills)]), ink, Modifier::BOLD)
            }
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

/// The ground.
impl Picture<'_> {
    /// Seen from above and from the south, so that only the last of a column shows its face.
    fn wall(&mut self, at: Pos, is_face_hidden: bool) {
        let stone = self.as_seen(Hue::Stone(self.place));
        let mortar = self.as_seen(Hue::Mortar);
        if self.theme.is_ascii {
            self.stencil.fill(Pixel::backdrop(stone));
            self.stencil.draw("wall-top", mortar, Layer::Scenery);
            return;
        }
        self.stencil.draw("wall-top", stone, Layer::Scenery);
        let decor = Decor::of(self.place);
        if !is_face_hidden {
            self.stencil.draw("wall-face", stone, Layer::Scenery);
            // Without colour the face is solid, so that it is not taken for floor.
            let is_solid = !self.theme.has_colour() && !self.square.is_remembered;
            self.stencil.print(
                decor.face,
                Label::inked(mortar, if is_solid { Modifier::REVERSED } else { Modifier::empty() }),
            );
        } else if self.theme.has_colour() {
            if let Bond::Courses(_) = decor.bond {
                // The joints of each row meet those of the next.
                self.stencil.variant = at.y as usize;
            }
            self.stencil.print(
                decor.top,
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
    fn ground(&mut self, is_even: bool, shadows: impl Iterator<Item = &'static str>) {
        let square = self.square;
        let wash = self.wash();
        let paper = square.paper(self.place);
        let hue = wash.unwrap_or(self.as_seen(paper));
        let is_worn = is_even && !matches!(paper, Hue::Water | Hue::Abyss);
        let shading = if is_worn { Shading::Worn } else { Shading::Plain };
        self.stencil.fill(Pixel { shading, ..Pixel::backdrop(hue) });
        if wash.is_some() {
            return;
        }
        for shadow in shadows {
            self.stencil.draw(shadow, hue, Layer::Backdrop);
        }
        if !square.is_bare() || square.occupant.is_some() {
            return;
        }
        if square.is_cut_off {
            self.stencil.write(&String::from_iter(BARRED), Hue::Dim, Modifier::empty());
        } else if !self.theme.has_colour() || hue == Hue::MemoryFloor {
            self.stencil.write("·", self.as_seen(Hue::Speck(self.place)), Modifier::empty());
        }
    }

    fn furniture(&mut self, terrain: Terrain, north: &Square) {
        match terrain.row().look {
            GroundLook::Masonry | GroundLook::Bare => {}
            GroundLook::Fixture(look) => self.stamped(look, self.as_seen(Hue::of_ink(look.ink))),
            GroundLook::Track => self.rails(),
            GroundLook::OnTrack(look) => {
                if self.theme.has_colour() && !self.theme.is_ascii {
                    self.rails();
                }
                self.stamped(look, self.as_seen(Hue::of_ink(look.ink)));
            }
            // Without colour, the inside of a chasm would be taken for floor if it were blank.
            GroundLook::Chasm(_) if north.is_chasm() && self.theme.has_colour() => {}
            GroundLook::Pool(pattern)
            | GroundLook::Growth(pattern)
            | GroundLook::Bed(pattern)
            | GroundLook::Chasm(pattern) => self.scenery(pattern.drawing, Hue::of_ink(pattern.ink)),
        }
    }

    fn rails(&mut self) {
        if self.square.track != Track::Upright {
            self.scenery("rail", Hue::Iron);
        }
        if self.square.track != Track::Across {
            self.scenery("rail-upright", Hue::Iron);
        }
    }

    fn scenery(&mut self, drawing: &'static str, hue: Hue) {
        let hue = self.as_seen(hue);
        // Without colour, blocks of water or grass would be as bold as a figure.
        if self.theme.has_colour() {
            self.stencil.draw(drawing, hue, Layer::Scenery);
        } else if self.square.occupant.is_none() {
            self.stencil.print(drawing, Label::inked(hue, Modifier::empty()));
        }
    }
}

/// The player or a monster, with its letter and its badges.
impl Picture<'_> {
    fn occupant(&mut self, Occupant { role, faces_west, lag, tag }: Occupant) {
        let (name, pose, initial, hue, heading) = match role {
            Role::Player(heading) => ("player", 0, '@', Hue::Player, heading),
            Role::Monster(it) => {
                let frame = if it.stance == Stance::Chase && !it.kind.species().is_tame {
                    "chaser"
                } else {
                    "evader"
                };
                let name = if self.theme.is_ascii { frame } else { figure_of(it.kind.name()) };
                (
                    name,
                    it.stance as usize,
                    letter(it.kind, it.stance),
                    Hue::of_monster(it.kind, it.stance),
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
        if let Some(Sign::Kill(_)) = self.square.sign {
            self.badge(Dir::SE, KILL, Hue::Player, Hue::Kill);
        }
        if let Some(tag) = tag {
            self.badge(
                Dir::NE,
                tag,
                Hue::Player,
                if tag == VICTIM { Hue::Kill } else { Hue::Sightline },
            );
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
