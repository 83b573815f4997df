//! How each thing looks at zoom 1, where a tile is two cells, and in a line of text.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::square::{KILL, Role, Sign, Spark, Square, Thing, Track, VICTIM};
use super::{Canvas, Tint};
use crate::app::tui::theme::{Bond, Decor, Hue, Light, Shading, Theme};
use crate::content::{GroundLook, Kind, Look, Place, Stance, Traits};
use crate::game::{Condition, Landmark, MonsterView};
use crate::grid::{Dir, Pos};
use crate::map::Tile;
use crate::text::Named;

pub(in crate::app::tui) const KEY: char = '¬';
/// It moves twice in the coming turn.
pub(in crate::app::tui) const HASTE: char = '»';
/// A wagging tail.
const TAME: char = '~';
const HEART: char = '♥';
/// On floor that a corner puts out of reach.
pub(in crate::app::tui) const BARRED: [char; 2] = ['-', '-'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) struct Appearance {
    pub glyphs: [char; 2],
    pub ink: Hue,
    pub paper: Hue,
    pub modifier: Modifier,
}

pub(in crate::app::tui) fn arrow(dir: Dir) -> char {
    ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][dir as usize]
}

/// A chaser is a capital, so that stance reads without colour.
pub(in crate::app::tui) fn letter(kind: Kind, stance: Stance) -> char {
    let species = kind.species();
    let is_threat = stance == Stance::Chase && !species.is_tame;
    if is_threat { species.letter.to_ascii_uppercase() } else { species.letter }
}

/// "CHASE", "EVADE" or "TAME".
pub(in crate::app::tui) fn stance_word(kind: Kind, stance: Stance) -> String {
    if kind.species().is_tame { "TAME".into() } else { stance.name().to_uppercase() }
}

pub(super) fn digit(number: u32) -> char {
    char::from_digit(number, 10).unwrap_or('+')
}

/// All that a large tile says of a monster but its heading: its state, a flip's count, and its traits.
pub(super) fn badges(monster: &MonsterView) -> impl Iterator<Item = char> {
    let state = match monster.condition {
        Some(Condition::Asleep) => Some('z'),
        Some(Condition::Held) => Some('^'),
        Some(Condition::Cornered | Condition::WoundUp) => Some('!'),
        Some(Condition::Lurking) => Some('…'),
        Some(Condition::LinedUp) | None => None,
    };
    let count = (monster.flipped_for > 0).then(|| digit(monster.flipped_for));
    let traits = monster.traits.iter().map(|it| it.row().badge);
    let tame = monster.kind.species().is_tame.then_some(TAME);
    [
        tame,
        count,
        state,
        monster.moves_twice.then_some(HASTE),
        monster.has_key.then_some(KEY),
        monster.has_heart.then_some(HEART),
    ]
    .into_iter()
    .flatten()
    .chain(traits)
}

fn badge_of(traits: Traits) -> Option<char> {
    traits.iter().next().map(|it| it.row().badge)
}

impl Appearance {
    pub const VOID: Self = Self::new([' '; 2], Hue::Text, Hue::Paper);

    const fn new(glyphs: [char; 2], ink: Hue, paper: Hue) -> Self {
        Self { glyphs, ink, paper, modifier: Modifier::empty() }
    }

    /// Something that stands on this ground.
    pub fn bearing(self, glyphs: [char; 2], ink: Hue) -> Self {
        Self { glyphs, ink, modifier: Modifier::BOLD, ..self }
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
        look = square.thing.map_or(look, |thing| look.with_thing(thing));
        // An occupant's colour is not legible on every tint.
        if let Some(tint) = square.tint.as_ref().filter(|_| square.occupant.is_none()) {
            look = look.with_tint(tint, square.is_bare(), at.x % 2 == 0);
        }
        look = square.sign.map_or(look, |sign| look.with_sign(sign, square));
        if square.is_cut_off && look.glyphs[0] == '·' {
            look = Self::new(BARRED, Hue::Rule, look.paper);
        }
        look = match square.occupant.map(|occupant| occupant.role) {
            Some(Role::Monster(monster)) => look.with_monster(&monster),
            Some(Role::Player(heading)) => {
                look.bearing(['@', heading.map_or(' ', arrow)], Hue::Player)
            }
            None => look,
        };
        if let Some(occupant) = square.occupant {
            look.glyphs[1] = match square.sign {
                Some(Sign::Mark(_)) => '×',
                Some(Sign::Kill(_)) => KILL,
                _ => occupant.tag.unwrap_or(look.glyphs[1]),
            };
        }
        let is_player =
            square.occupant.is_some_and(|occupant| matches!(occupant.role, Role::Player(_)));
        look = match square.spark {
            None | Some(Spark::Victim(_)) => look,
            Some(Spark::Flash) => look.reversed(),
            Some(_) if is_player => look.reversed(),
            Some(Spark::Slab) => look.bearing(['▓', '▓'], Hue::Door),
            Some(Spark::Death) => Self::VOID.bearing([VICTIM, ' '], Hue::Loot).reversed(),
            Some(Spark::Star(ink)) => look.bearing(['*', ' '], ink),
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
        Self { glyphs, ink, paper: tint.paper, modifier }
    }

    fn with_thing(self, thing: Thing) -> Self {
        match thing {
            Thing::Landmark(landmark, number) => self.with_landmark(landmark, number),
            Thing::Find(find) => self.with_look(find.look()),
            Thing::Decoy => self.bearing(['&', ' '], Hue::Item),
            Thing::Shot(ink) => self.bearing(['*', ' '], ink),
            Thing::Ghost(kind, stance, number) => {
                Self::new([digit(number), letter(kind, stance)], Hue::Player, Hue::Sightline)
            }
        }
    }

    /// A mark has a glyph as well as a colour, but hides nothing: it then takes the second cell.
    fn with_sign(self, sign: Sign, square: &Square) -> Self {
        let (glyph, ink, paper) = sign.look();
        let glyphs = match sign {
            Sign::Mark(hearts @ 2..) => [glyph, digit(hearts)],
            Sign::Kill(kills) if square.is_bare() => [glyph, digit(kills)],
            _ if square.is_bare() => [glyph, ' '],
            _ => [self.glyphs[0], glyph],
        };
        Self { paper, ..self.bearing(glyphs, ink) }
    }

    pub fn with_walker(self, kind: Kind, stance: Stance) -> Self {
        self.bearing([letter(kind, stance), ' '], Hue::of_monster(kind, stance))
    }

    /// The second cell has room for the one thing that matters most about it.
    fn with_monster(self, monster: &MonsterView) -> Self {
        let spoils_a_catch = monster.traits.iter().any(|it| it.row().spoils_a_catch);
        let badge = match (monster.condition, monster.heading) {
            _ if monster.kind.species().is_tame => TAME,
            (Some(Condition::Asleep), _) => 'z',
            (Some(Condition::Held), _) if monster.flipped_for == 0 => '^',
            (Some(Condition::Cornered | Condition::WoundUp), _) => '!',
            (_, Some(heading)) => arrow(heading),
            _ if monster.flipped_for > 0 && !spoils_a_catch => digit(monster.flipped_for),
            _ if monster.moves_twice && !spoils_a_catch => HASTE,
            _ if monster.has_key => KEY,
            _ if monster.has_heart => HEART,
            (Some(Condition::Lurking), _) => badge_of(monster.traits).unwrap_or('…'),
            _ => badge_of(monster.traits).unwrap_or(' '),
        };
        let mut look = self.with_walker(monster.kind, monster.stance);
        look.glyphs[1] = badge;
        look.modifier.set(Modifier::UNDERLINED, monster.hears_horn);
        look
    }

    pub fn with_look(self, look: Look) -> Self {
        self.bearing(look.glyphs, Hue::of_ink(look.ink))
    }

    /// Stairs are told apart by their `number`, which is 0 where there are no others.
    pub fn with_landmark(self, landmark: Landmark, number: u32) -> Self {
        match landmark {
            Landmark::Site(site) => self.with_look(site.row().look),
            Landmark::Arrival(_, turns) => self.bearing([digit(turns), '…'], Hue::Chase),
            Landmark::Stairs(_) if number == 0 => self.bearing(['>', ' '], Hue::Good),
            Landmark::Stairs(_) => self.bearing(['>', digit(number)], Hue::Good),
            Landmark::Trace => self.bearing(['@', '?'], Hue::Dim),
            // The seal and the chest are there to be seen already.
            Landmark::Chamber(_) | Landmark::Chest(_) => self,
        }
    }

    fn style(self, theme: Theme, light: Light) -> Style {
        let [ink, paper] = [self.ink, self.paper].map(|hue| theme.lit(hue, Shading::Plain, light));
        theme.ink(self.ink).fg(ink).bg(paper).add_modifier(self.modifier)
    }

    pub fn span(self, theme: Theme) -> Span<'static> {
        Span::styled(String::from_iter(self.glyphs), self.style(theme, Light::Day))
    }

    pub(super) fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), light: Light) {
        let style = self.style(canvas.theme, light);
        for (offset, glyph) in (0..).zip(self.glyphs) {
            // A blank shows no ink, and if it has none it need not be sent again.
            let is_blank = glyph == ' ' && !self.modifier.contains(Modifier::REVERSED);
            let style = if is_blank { Style { bg: style.bg, ..Style::new() } } else { style };
            canvas.put((x + offset, y), glyph, style);
        }
    }
}

fn masonry(at: Pos, place: Option<Place>) -> [char; 2] {
    let (pieces, index) = match Decor::of(place).bond {
        Bond::Courses(course) => (course, at.x + at.y),
        Bond::Rubble(stones) => (stones, at.x * 7 + at.y * 13 + at.x * at.y),
    };
    pieces[index.rem_euclid(pieces.len() as i32) as usize]
}
