//! A tile at the larger sizes: which drawings its square is made of.

use ratatui_core::style::Modifier;

use super::art::figure_of;
use super::badge::badge;
use super::raster::{Label, Layer, Pixel};
use super::square::{Occupant, Role, SHOT, Sign, Spark, Square, Thing, Track, VICTIM, digit};
use super::stencil::Stencil;
use super::tiles::{ARRIVAL, DECOY, barrier, letter};
use crate::app::tui::theme::{Bond, Decor, Hue, Light, Shading, Theme};
use crate::content::{GroundLook, Look, Place, Stance, Terrain};
use crate::game::{Landmark, MonsterView};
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
                if square.occupant.is_none() {
                    self.furniture(terrain, beside(Dir::N));
                }
            }
            None => {}
        }
        // A figure stands on clear ground, so that nothing is taken for a part of it.
        if square.occupant.is_none() {
            if let Some(thing) = square.thing {
                self.thing(thing);
            }
            if let Some(step) = square.barred_step {
                self.barrier(step);
            }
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

    /// It bears the glyphs that it has at zoom 1, so that words which name them are true at any
    /// zoom. They are bright on dark, where a creature's letter is dark on bright.
    fn stamped(&mut self, Look { glyphs, drawing, .. }: Look, hue: Hue) {
        let rows = i32::from(self.stencil.rows);
        // Without colour nothing can be muted, so it is drawn in lines and only creatures are solid.
        let place = if self.theme.has_colour() {
            self.stencil.draw(drawing, hue, Layer::Fixture)
        } else {
            self.stencil.print(drawing, Label::inked(hue, Modifier::empty()))
        };
        let Pos { x, y } = place.unwrap_or(Pos::new(rows - 1, rows / 2));
        // Blocks and lines are only a small picture of the same thing.
        let is_named = |glyph: &char| !matches!(glyph, ' ' | '─'..='▟');
        for (x, glyph) in (x..).zip(glyphs.into_iter().filter(is_named)) {
            self.stencil.chip(Pos::new(x, y), glyph, hue, Hue::Paper);
            self.taken.push(Pos::new(x, y));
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
            Thing::Landmark(Landmark::Arrival(_, turns), _) => {
                let text = String::from_iter([digit(turns), ARRIVAL]);
                self.stencil.write(&text, Hue::Dim, Modifier::empty());
            }
            Thing::Landmark(Landmark::Trace, _) => {
                self.object("trace", Hue::Dim);
                self.badge(Dir::NW, '?', Hue::Warning, Hue::Paper);
            }
            Thing::Landmark(Landmark::Chamber(_) | Landmark::Chest(_) | Landmark::Stairs(_), _) => {
            }
            Thing::Find(find) => draw(find.look()),
            Thing::Decoy => draw(DECOY),
            // A drawing would be taken for a creature.
            Thing::Shot(hue) => {
                let rows = i32::from(self.stencil.rows);
                let middle = Pos::new(rows - 1, (rows - 1) / 2);
                self.stencil.chip(middle, SHOT, Hue::Paper, hue);
                self.taken.push(middle);
            }
            Thing::Ghost(kind, stance, number) => {
                self.object("ghost", Hue::of_monster(kind, stance));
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
            Sign::Sightline if matches!(square.thing, Some(Thing::Shot(_))) => {}
            _ if !square.is_bare() || number.is_some() => {
                let paper = paper.unwrap_or(Hue::Paper);
                for symbol in sign.count().into_iter().chain([glyph]) {
                    self.badge(Dir::SE, symbol, ink, paper);
                }
            }
            // A drawing would be as large as a monster, and be taken for one.
            _ => {
                let text = String::from_iter([glyph].into_iter().chain(sign.count()));
                self.stencil.write(&text, ink, Modifier::BOLD);
            }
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
        let is_occupied = square.occupant.is_some();
        // The tints of the 256 colours are too strong to stand a figure on.
        let tint = square.tint.as_ref().filter(|_| !is_occupied || self.theme.has_true_colour);
        let halo = (is_occupied && square.is_under_cursor).then_some(Hue::Halo);
        halo.or(square.sign.and_then(|sign| sign.look().2)).or(tint.map(|tint| tint.paper))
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
        if !self.theme.has_colour() || hue == Hue::MemoryFloor {
            self.stencil.write("·", self.as_seen(Hue::Speck(self.place)), Modifier::empty());
        }
    }

    fn furniture(&mut self, terrain: Terrain, north: &Square) {
        match terrain.row().look {
            GroundLook::Masonry | GroundLook::Bare => {}
            _ if terrain.is_exit() => self.way_out(),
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

    fn way_out(&mut self) {
        let (drawing, layer) = if self.square.is_shut {
            ("exit-shut", Layer::Fixture)
        } else {
            ("exit", Layer::Object)
        };
        if self.theme.has_colour() {
            self.stencil.draw(drawing, Hue::Good, layer);
        } else {
            self.stencil.print(drawing, Label::inked(Hue::Good, Modifier::BOLD));
        }
        let last = 2 * i32::from(self.stencil.rows) - 1;
        let (ink, paper) =
            if self.square.is_shut { (Hue::Good, Hue::WayOut) } else { (Hue::Paper, Hue::Good) };
        for (x, glyph) in (last - 1..).zip(self.square.way_out_glyphs()) {
            self.stencil.chip(Pos::new(x, 0), glyph, ink, paper);
            self.taken.push(Pos::new(x, 0));
        }
    }

    /// A rail along the two sides that face the player, who cannot take this diagonal step.
    fn barrier(&mut self, step: Dir) {
        let (dx, dy) = step.offset();
        let rows = i32::from(self.stencil.rows);
        let near = |way, cells| if way > 0 { 0 } else { cells - 1 };
        let corner = Pos::new(near(dx, 2 * rows), near(dy, rows));
        for place in self.stencil.places().filter(|it| !self.taken.contains(it)) {
            let symbol = match (place.x == corner.x, place.y == corner.y) {
                (true, true) => barrier(step)[usize::from(dx < 0)],
                (true, false) => '│',
                (false, true) => '─',
                (false, false) => continue,
            };
            self.stencil.label(place, Label { symbol, ..Label::inked(Hue::Dim, Modifier::BOLD) });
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
        } else {
            self.stencil.print(drawing, Label::inked(hue, Modifier::empty()));
        }
    }
}

/// The player or a monster, with its letter and its one badge.
impl Picture<'_> {
    fn occupant(&mut self, occupant: Occupant) {
        let Occupant { role, faces_west, lag, .. } = occupant;
        let stencil = &mut self.stencil;
        stencil.origin = Pos::new(stencil.origin.x + 2 * lag.0, stencil.origin.y + lag.1);
        stencil.is_mirrored = faces_west;
        if self.theme.is_ascii {
            for place in stencil.places() {
                stencil.change(place, |cell| cell.label = None);
            }
        }
        match role {
            Role::Player(_) => self.player(),
            Role::Monster(monster) => self.monster(&monster),
        }
        if self.square.is_under_cursor && !self.theme.has_colour() {
            self.badge(Dir::W, '▸', Hue::Paper, Hue::Player);
        }
        let Some((symbol, ink)) = badge(self.square, &occupant) else { return };
        let side = if faces_west { Dir::NW } else { Dir::NE };
        match (role, self.square.sign) {
            // Nothing breaks the player's block.
            (Role::Player(_), _) => self.badge(side, symbol, Hue::Paper, Hue::Player),
            (_, Some(Sign::Mark(_))) => self.badge(Dir::SE, symbol, ink, Hue::Mark),
            _ => self.badge(if faces_west { Dir::NE } else { Dir::NW }, symbol, ink, Hue::Paper),
        }
    }

    /// A solid block, with the figure cut out of it.
    fn player(&mut self) {
        let hue = if self.theme.is_ascii { Hue::Paper } else { Hue::Player };
        if self.theme.is_ascii {
            for place in self.stencil.places() {
                self.stencil.chip(place, ' ', Hue::Paper, Hue::Player);
            }
        }
        let place = self.stencil.draw("player", hue, Layer::Figure);
        self.initial(place, Label { symbol: '@', ..Label::inked(Hue::Paper, Modifier::BOLD) });
    }

    /// Its body has the colour of its stance, and its accent that of its kind.
    fn monster(&mut self, monster: &MonsterView) {
        let &MonsterView { kind, stance, .. } = monster;
        let hue = Hue::of_monster(kind, stance);
        let (name, ink) = match stance {
            _ if !self.theme.is_ascii => (figure_of(kind.name()), Hue::Paper),
            Stance::Chase if !kind.species().is_tame => ("chaser", hue),
            _ => ("evader", hue),
        };
        self.stencil.variant = stance as usize;
        self.stencil.accent = self.theme.has_colour().then_some(Hue::Coat(kind));
        let place = self.stencil.draw(name, hue, Layer::Figure);
        let mut modifier = Modifier::BOLD;
        modifier.set(Modifier::UNDERLINED, monster.hears_horn);
        self.initial(place, Label { symbol: letter(kind, stance), ..Label::inked(ink, modifier) });
    }

    fn initial(&mut self, place: Option<Pos>, label: Label) {
        if let Some(place) = place {
            self.stencil.label(place, label);
            self.taken.push(place);
        }
    }
}
