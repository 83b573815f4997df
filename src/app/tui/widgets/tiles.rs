//! How each thing looks at zoom 1, where a tile is two cells, and in a line of text.

use ratatui_core::style::{Modifier, Style};
use ratatui_core::text::Span;

use super::Tint;
pub(in crate::app::tui) use super::badge::arrow;
use super::badge::badge;
use super::square::{Occupant, Role, SHOT, Sign, Spark, Square, Thing, Track, VICTIM, digit};
use crate::app::tui::theme::{Bond, Decor, Hue, Light, Shading, Theme};
use crate::content::{GroundLook, Ink, Kind, Look, Place, Stance};
use crate::game::Landmark;
use crate::grid::{Dir, Pos};
use crate::map::Tile;
use crate::text::Named;

pub(super) const DECOY: Look = Look { glyphs: ['&', ' '], ink: Ink::Violet, drawing: "decoy" };
/// After the turns until a monster comes in.
pub(super) const ARRIVAL: char = '…';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) struct Appearance {
    pub glyphs: [char; 2],
    pub ink: Hue,
    /// The ink of the second glyph, if that is a badge and so no part of the first.
    badge_ink: Option<Hue>,
    pub paper: Hue,
    pub modifier: Modifier,
}

/// An arrow, or in ASCII a point of the compass, since opposite diagonals are the same stroke there.
pub(super) fn way(dir: Dir, is_ascii: bool) -> String {
    if is_ascii { dir.name().into() } else { arrow(dir).into() }
}

/// A rail round the corner that faces the player, on a tile that this diagonal step cannot reach.
pub(super) fn barrier(step: Dir) -> [char; 2] {
    match step {
        Dir::NE => ['└', '─'],
        Dir::NW => ['─', '┘'],
        Dir::SE => ['┌', '─'],
        _ => ['─', '┐'],
    }
}

/// A chaser is a capital, so that stance reads without colour.
pub(in crate::app::tui) fn letter(kind: Kind, stance: Stance) -> char {
    let species = kind.species();
    let is_chaser = stance == Stance::Chase && !species.is_tame;
    if is_chaser { species.letter.to_ascii_uppercase() } else { species.letter }
}

/// "CHASE", "EVADE" or "TAME".
pub(in crate::app::tui) fn stance_word(kind: Kind, stance: Stance) -> String {
    if kind.species().is_tame { "TAME".into() } else { stance.name().to_uppercase() }
}

impl Appearance {
    pub const VOID: Self = Self::new([' '; 2], Hue::Text, Hue::Paper);

    const fn new(glyphs: [char; 2], ink: Hue, paper: Hue) -> Self {
        Self { glyphs, ink, badge_ink: None, paper, modifier: Modifier::empty() }
    }

    /// Something that stands on this ground.
    pub fn bearing(self, glyphs: [char; 2], ink: Hue) -> Self {
        Self { modifier: Modifier::BOLD, ..Self::new(glyphs, ink, self.paper) }
    }

    fn reversed(self) -> Self {
        Self { modifier: self.modifier ^ Modifier::REVERSED, ..self }
    }

    /// Reversing a tile, and not drawing on it, leaves a target in sight.
    fn under_cursor(self, is_wall: bool) -> Self {
        let is_blank = is_wall || matches!(self.glyphs[0], ' ' | '·' | '•');
        if is_blank {
            Self::VOID.bearing(['(', ')'], Hue::Accent)
        } else {
            Self { paper: Hue::Paper, ..self }
        }
        .reversed()
    }

    fn ground(square: &Square, at: Pos, place: Option<Place>, theme: Theme) -> Self {
        let Some(terrain) = square.terrain else { return Self::VOID };
        let floor = Self::new(['·', ' '], Hue::Speck(place), square.paper(place));
        match terrain.row().look {
            GroundLook::Bare => floor,
            GroundLook::Masonry => {
                let glyphs = if theme.is_ascii { ['#'; 2] } else { masonry(at, place) };
                let wall = Self::new(glyphs, Hue::Mortar, Hue::Stone(place));
                if theme.has_colour() { wall } else { wall.reversed() }
            }
            GroundLook::Pool(pattern)
            | GroundLook::Growth(pattern)
            | GroundLook::Bed(pattern)
            | GroundLook::Chasm(pattern) => {
                let glyphs = pattern.glyphs[(at.x + at.y).rem_euclid(2) as usize];
                Self::new(glyphs, Hue::of_ink(pattern.ink), floor.paper)
            }
            GroundLook::Track => {
                let glyphs = match square.track {
                    Track::Across => ['═', '═'],
                    Track::Upright => ['║', ' '],
                    Track::Crossing => ['╬', '═'],
                };
                Self::new(glyphs, Hue::Iron, floor.paper)
            }
            GroundLook::Fixture(look) | GroundLook::OnTrack(look) => floor.with_look(look),
        }
    }

    /// A tile of a map that is not being played.
    pub fn of_tile(tile: Tile, at: Pos, theme: Theme) -> Self {
        Self::of_square(&Square::of_tile(tile), at, None, theme)
    }

    pub(super) fn of_square(square: &Square, at: Pos, place: Option<Place>, theme: Theme) -> Self {
        let mut look = Self::ground(square, at, place, theme);
        if square.is_remembered {
            look = Self::new(look.glyphs, look.ink.remembered(), look.paper.remembered());
        }
        if square.is_way_out() {
            look = look.bearing(square.way_out_glyphs(), Hue::Good);
            look.modifier.set(Modifier::REVERSED, !square.is_shut);
        }
        look = square.thing.map_or(look, |thing| look.with_thing(thing));
        // An occupant's colour is not legible on every tint.
        if let Some(tint) = square.tint.as_ref().filter(|_| square.occupant.is_none()) {
            look = look.with_tint(tint, square.is_bare(), at.x % 2 == 0);
        }
        look = square.sign.map_or(look, |sign| look.with_sign(sign, square));
        if let Some(step) = square.barred_step.filter(|_| square.has_nothing_to_show()) {
            look = Self::new(barrier(step), Hue::Dim, look.paper);
        }
        if let Some(occupant) = &square.occupant {
            look = look.with_occupant(occupant, square);
        }
        let is_player =
            square.occupant.is_some_and(|occupant| matches!(occupant.role, Role::Player(_)));
        look = match square.spark {
            None | Some(Spark::Victim(_)) => look,
            Some(Spark::Flash) => look.reversed(),
            Some(_) if is_player => look.reversed(),
            Some(Spark::Slab) => look.bearing(['▓', '▓'], Hue::Door),
            Some(Spark::Death) => Self::VOID.bearing([VICTIM, ' '], Hue::Loot).reversed(),
            Some(Spark::Star(ink)) => look.bearing([SHOT, ' '], ink),
            Some(Spark::Dot(ink)) => look.bearing(['•', ' '], ink),
            Some(Spark::Speck(ink)) => look.bearing(['·', ' '], ink),
        };
        if square.is_under_cursor { look.under_cursor(square.is_wall()) } else { look }
    }

    /// Numbers of two digits touch, so every other column is bold.
    fn with_tint(self, tint: &Tint, is_bare: bool, is_bold: bool) -> Self {
        let mut label = tint.label(1).chars();
        let glyphs =
            if is_bare { [(); 2].map(|()| label.next().unwrap_or(' ')) } else { self.glyphs };
        let (ink, modifier) =
            if is_bold { (Hue::Player, Modifier::BOLD) } else { (Hue::Warning, Modifier::empty()) };
        Self { modifier, ..Self::new(glyphs, ink, tint.paper) }
    }

    fn with_thing(self, thing: Thing) -> Self {
        match thing {
            Thing::Landmark(landmark, _) => self.with_landmark(landmark),
            Thing::Find(find) => self.with_look(find.look()),
            Thing::Decoy => self.with_look(DECOY),
            Thing::Shot(ink) => self.bearing([SHOT, ' '], ink),
            Thing::Ghost(kind, stance, number) => {
                Self::new([digit(number), letter(kind, stance)], Hue::Player, Hue::Sightline)
            }
        }
    }

    /// A mark has a glyph as well as a colour, but hides nothing: it then takes the second cell.
    fn with_sign(self, sign: Sign, square: &Square) -> Self {
        if sign == Sign::Sightline && matches!(square.thing, Some(Thing::Shot(_))) {
            return Self { paper: Hue::Sightline, ..self }.reversed();
        }
        let (glyph, ink, paper) = sign.look();
        let glyphs = match (sign, sign.count()) {
            (Sign::Mark(_), Some(hearts)) if !square.is_way_out() => [glyph, hearts],
            (_, count) if square.is_bare() => [glyph, count.unwrap_or(' ')],
            _ => [self.glyphs[0], glyph],
        };
        // Only what moves is bold, so a sign lies under the figures.
        Self::new(glyphs, ink, paper.unwrap_or(self.paper))
    }

    pub fn with_walker(self, kind: Kind, stance: Stance) -> Self {
        self.bearing([letter(kind, stance), ' '], Hue::of_monster(kind, stance))
    }

    /// The player is a solid block, which nothing else on the floor is but open stairs.
    fn with_occupant(self, occupant: &Occupant, square: &Square) -> Self {
        let badge = badge(square, occupant);
        let symbol = badge.map_or(' ', |it| it.0);
        match occupant.role {
            Role::Player(_) => self.bearing(['@', symbol], Hue::Player).reversed(),
            Role::Monster(monster) => {
                let mut look = self.with_walker(monster.kind, monster.stance);
                look.glyphs[1] = symbol;
                // An arrow is never read as part of a word, and a second colour costs bytes.
                let is_arrow = monster.heading.is_some_and(|dir| arrow(dir) == symbol);
                look.badge_ink = badge.filter(|_| !is_arrow).map(|it| it.1);
                look.modifier.set(Modifier::UNDERLINED, monster.hears_horn);
                look
            }
        }
    }

    fn with_look(self, look: Look) -> Self {
        Self::new(look.glyphs, Hue::of_ink(look.ink), self.paper)
    }

    fn with_landmark(self, landmark: Landmark) -> Self {
        match landmark {
            Landmark::Site(site) => self.with_look(site.row().look),
            Landmark::Arrival(_, turns) => Self::new([digit(turns), ARRIVAL], Hue::Dim, self.paper),
            Landmark::Trace => Self::new(['@', '?'], Hue::Dim, self.paper),
            // These are there to be seen already.
            Landmark::Stairs(_) | Landmark::Chamber(_) | Landmark::Chest(_) => self,
        }
    }

    fn style(self, theme: Theme, light: Light) -> Style {
        let [ink, paper] = [self.ink, self.paper].map(|hue| theme.lit(hue, Shading::Plain, light));
        theme.ink(self.ink).fg(ink).bg(paper).add_modifier(self.modifier)
    }

    pub fn span(self, theme: Theme) -> Span<'static> {
        Span::styled(String::from_iter(self.glyphs), self.style(theme, Light::Day))
    }

    /// Its two cells, from the left.
    pub(super) fn cells(self, theme: Theme, light: Light) -> [(char, Style); 2] {
        let first = self.style(theme, light);
        let second = self.badge_ink.map_or(first, |ink| {
            Self { ink, modifier: self.modifier & Modifier::REVERSED, ..self }.style(theme, light)
        });
        [(self.glyphs[0], first), (self.glyphs[1], second)].map(|(glyph, style)| {
            // A blank shows no ink, and if it has none it need not be sent again.
            let is_blank = glyph == ' ' && !self.modifier.contains(Modifier::REVERSED);
            let style = if is_blank { Style { bg: style.bg, ..Style::new() } } else { style };
            (glyph, style)
        })
    }
}

fn masonry(at: Pos, place: Option<Place>) -> [char; 2] {
    let (pieces, index) = match Decor::of(place).bond {
        Bond::Courses(course) => (course, at.x + at.y),
        Bond::Rubble(stones) => (stones, at.x * 7 + at.y * 13 + at.x * at.y),
    };
    pieces[index.rem_euclid(pieces.len() as i32) as usize]
}
