//! How each thing looks on a tile, which is two cells wide so that it is square.

use ratatui::style::Modifier;
use ratatui::text::Span;

use super::Canvas;
use crate::bestiary::{Kind, Stance, Trait, Traits};
use crate::game::{Condition, Find, Landmark, MonsterView};
use crate::grid::{Dir, Pos};
use crate::map::generate::Family;
use crate::map::{Site, Terrain, Tile};
use crate::tui::theme::{Hue, Theme};

/// The step of light on a map without fog.
pub(in crate::tui) const DAYLIGHT: Light = Light::Lit(2);
pub(in crate::tui) const KEY: char = '¬';
const IDOL: char = 'Ω';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::tui) enum Light {
    Lit(u8),
    Remembered,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::tui) struct Appearance {
    pub glyphs: [char; 2],
    pub ink: Hue,
    pub paper: Hue,
    pub modifier: Modifier,
}

pub(in crate::tui) fn arrow(dir: Dir) -> char {
    ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][dir as usize]
}

/// A chaser is a capital, so that stance reads without colour.
pub(in crate::tui) fn letter(kind: Kind, stance: Stance) -> char {
    let letter = kind.species().letter;
    if stance == Stance::Chase { letter.to_ascii_uppercase() } else { letter }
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

    pub fn reversed(self) -> Self {
        Self { modifier: self.modifier ^ Modifier::REVERSED, ..self }
    }

    /// Reversing a tile, and not drawing on it, leaves a target in sight.
    pub fn under_cursor(self, is_wall: bool) -> Self {
        let is_blank = is_wall || matches!(self.glyphs[0], ' ' | '·' | '•');
        if is_blank {
            Self::VOID.bearing(['(', ')'], Hue::Accent)
        } else {
            Self { paper: Hue::Paper, ..self }
        }
        .reversed()
    }

    pub fn ground(terrain: Terrain, at: Pos, family: Family, light: Light, theme: Theme) -> Self {
        let Light::Lit(step) = light else {
            let lit = Self::ground(terrain, at, family, DAYLIGHT, theme);
            let is_landmark = matches!(terrain, Terrain::Exit | Terrain::Loot | Terrain::Snare);
            let paper = if terrain == Terrain::Wall { Hue::MemoryStone } else { Hue::Paper };
            return Self::new(lit.glyphs, if is_landmark { lit.ink } else { Hue::Memory }, paper);
        };
        let floor = Self::new(['·', ' '], Hue::Speck(step), Hue::Floor(step));
        let either = |even, odd| if (at.x + at.y) % 2 == 0 { even } else { odd };
        match terrain {
            Terrain::Floor => floor,
            Terrain::Wall => {
                let glyphs = if theme.is_ascii { ['#'; 2] } else { masonry(at, family) };
                let wall = Self::new(glyphs, Hue::Mortar, Hue::Stone(family, step > 1));
                if theme.has_colour() { wall } else { wall.reversed() }
            }
            Terrain::Water => Self::new(either(['≈', ' '], ['~', ' ']), Hue::Ripple, Hue::Water),
            Terrain::Grass => Self::new(either(['"', '\''], ['"', '"']), Hue::Grass, floor.paper),
            Terrain::Door => floor.bearing(['+', ' '], Hue::Door),
            Terrain::Lock => floor.bearing(['+', KEY], Hue::Loot),
            Terrain::Snare => floor.bearing(['^', ' '], Hue::Item),
            Terrain::Loot => floor.bearing(['$', ' '], Hue::Loot),
            Terrain::Exit => floor.bearing(['>', ' '], Hue::Good),
        }
    }

    /// A tile of a map that is not being played.
    pub fn of_tile(tile: Tile, at: Pos, theme: Theme) -> Self {
        let ground = Self::ground(tile.terrain(), at, Family::Rooms, DAYLIGHT, theme);
        match tile {
            Tile::Ground(_) => ground,
            Tile::Player => ground.bearing(['@', ' '], Hue::Player),
            Tile::Site(Site::Pen) => ground.with_landmark(Landmark::Pen, 0),
            Tile::Site(Site::Burrow) => ground.with_landmark(Landmark::Burrow, 0),
            Tile::Find(find) => ground.with_find(find),
            Tile::Monster(breed) => {
                let mut look = ground.with_walker(breed.kind, breed.first_stance());
                look.glyphs[1] = badge_of(breed.traits).unwrap_or(' ');
                look
            }
        }
    }

    pub fn with_walker(self, kind: Kind, stance: Stance) -> Self {
        self.bearing([letter(kind, stance), ' '], Hue::of_stance(stance))
    }

    /// The second cell has room for the one thing that matters most about it.
    pub fn with_monster(self, monster: &MonsterView) -> Self {
        let spoils_a_catch = monster.traits.has(Trait::Stone) || monster.traits.has(Trait::Howling);
        let badge = match (monster.condition, monster.heading) {
            (Some(Condition::Asleep), _) => 'z',
            (Some(Condition::Held), _) if monster.flipped_for == 0 => '^',
            (Some(Condition::Cornered | Condition::Raising), _) => '!',
            (_, Some(heading)) => arrow(heading),
            _ if monster.flipped_for > 0 && !spoils_a_catch => {
                char::from_digit(monster.flipped_for, 10).unwrap_or('+')
            }
            _ if monster.has_key => KEY,
            (Some(Condition::Lurking), _) => badge_of(monster.traits).unwrap_or('…'),
            _ => badge_of(monster.traits).unwrap_or(' '),
        };
        let mut look = self.with_walker(monster.kind, monster.stance);
        look.glyphs[1] = badge;
        look.modifier.set(Modifier::UNDERLINED, monster.hears_horn);
        look
    }

    pub fn with_find(self, find: Find) -> Self {
        match find {
            Find::Key => self.bearing(['o', KEY], Hue::Loot),
            Find::Idol => self.bearing([IDOL, ' '], Hue::Loot),
            Find::Item(_) => self.bearing(['!', ' '], Hue::Item),
        }
    }

    /// Stairs are told apart by their `number`.
    pub fn with_landmark(self, landmark: Landmark, number: u32) -> Self {
        let digit = |number| char::from_digit(number, 10).unwrap_or('+');
        match landmark {
            Landmark::Pen => self.bearing(['[', ']'], Hue::Door),
            Landmark::Burrow => self.bearing(['(', ')'], Hue::Door),
            Landmark::Arrival(_, turns) => self.bearing([digit(turns), '…'], Hue::Chase),
            Landmark::Stairs(_) => self.bearing(['>', digit(number)], Hue::Good),
        }
    }

    fn style(self, theme: Theme) -> ratatui::style::Style {
        theme.ink(self.ink).patch(theme.paper(self.paper)).add_modifier(self.modifier)
    }

    pub fn span(self, theme: Theme) -> Span<'static> {
        Span::styled(String::from_iter(self.glyphs), self.style(theme))
    }
}

/// Lines of mortar. Each joint meets one in the row above or below, so the courses are bonded.
fn masonry(at: Pos, family: Family) -> [char; 2] {
    let course: &[[char; 2]] = match family {
        Family::Rooms | Family::Maze => &[['─', '┬'], ['─', '┴']],
        Family::Pillars => return if at.y % 2 == 0 { ['┴', '┬'] } else { ['┬', '┴'] },
        Family::Pits => &[['─', '┬'], ['─', '─'], ['─', '┴']],
        Family::Caves => {
            let rubble = [['░', '░'], ['░', ' '], [' ', '░'], ['░', '░'], ['▒', '░']];
            return rubble[(at.x * 7 + at.y * 13 + at.x * at.y).rem_euclid(5) as usize];
        }
    };
    let shift = at.y * (course.len() as i32 - 1);
    course[(at.x - shift).rem_euclid(course.len() as i32) as usize]
}

impl Canvas<'_> {
    pub fn tile(&mut self, (x, y): (i32, i32), look: Appearance) {
        for (offset, glyph) in (0..).zip(look.glyphs) {
            // A blank shows no ink, and if it has none it need not be sent again.
            let is_blank = glyph == ' ' && !look.modifier.contains(Modifier::REVERSED);
            let style =
                if is_blank { self.theme.paper(look.paper) } else { look.style(self.theme) };
            self.put((x + offset, y), glyph, style);
        }
    }
}
