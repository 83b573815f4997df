//! The one palette, in the 256 colours that every terminal has.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::bestiary::Stance;
use crate::game::Tone;
use crate::map::generate::Family;
use crate::store::settings::ThemeName;

/// The steps from full light, by the player, to the dimmest.
pub(super) const LIGHT_STEPS: u8 = 4;
pub(super) const HEAT_STEPS: u8 = 8;

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hue {
    Paper,
    Card,
    Rule,
    Text,
    Dim,
    Accent,
    Player,
    Chase,
    Evade,
    Good,
    Warning,
    Loot,
    Item,
    Grass,
    Door,
    Ripple,
    Water,
    /// By the step of light.
    Floor(u8),
    Speck(u8),
    /// By the kind of floor, and whether the light is dim.
    Stone(Family, bool),
    Mortar,
    Memory,
    MemoryStone,
    Threat,
    Lane,
    Sightline,
    /// From near or dangerous to far or safe.
    Heat(u8),
}

impl Hue {
    /// In the dark, light and colour-blind themes. The last tells nothing by red against green.
    fn shades(self) -> [u8; 3] {
        let ramp = |step: u8, ramps: [&[u8]; 3]| ramps.map(|ramp| ramp[usize::from(step)]);
        match self {
            Self::Paper => [233, 255, 233],
            Self::Card => [234, 254, 234],
            Self::Rule => [240, 247, 240],
            Self::Text => [252, 235, 252],
            Self::Dim => [246, 240, 246],
            Self::Accent => [179, 94, 186],
            Self::Player => [231, 16, 231],
            Self::Chase => [209, 124, 214],
            Self::Evade => [80, 25, 117],
            Self::Good => [114, 22, 153],
            Self::Warning => [222, 94, 229],
            Self::Loot => [220, 94, 227],
            Self::Item => [183, 90, 219],
            Self::Grass => [71, 28, 108],
            Self::Door => [180, 94, 180],
            Self::Ripple => [74, 25, 75],
            Self::Water => [24, 153, 18],
            Self::Floor(step) => {
                ramp(step, [&[237, 236, 235, 234], &[229, 230, 231, 231], &[237, 236, 235, 234]])
            }
            Self::Speck(step) => {
                ramp(step, [&[180, 137, 242, 241], &[137, 144, 246, 245], &[187, 144, 242, 241]])
            }
            Self::Stone(Family::Rooms | Family::Maze, is_dim) => {
                if is_dim {
                    [95, 138, 241]
                } else {
                    [131, 174, 244]
                }
            }
            Self::Stone(Family::Caves, is_dim) => {
                if is_dim {
                    [95, 144, 95]
                } else {
                    [137, 180, 137]
                }
            }
            Self::Stone(Family::Pillars, is_dim) => {
                if is_dim {
                    [242, 146, 242]
                } else {
                    [145, 103, 145]
                }
            }
            Self::Stone(Family::Pits, is_dim) => {
                if is_dim {
                    [65, 109, 60]
                } else {
                    [108, 108, 67]
                }
            }
            Self::Mortar => [235, 239, 234],
            Self::Memory => [60, 103, 60],
            Self::MemoryStone => [235, 252, 235],
            Self::Threat => [52, 217, 53],
            Self::Lane => [58, 223, 58],
            Self::Sightline => [23, 159, 17],
            Self::Heat(step) => ramp(
                step,
                [
                    &[88, 130, 94, 58, 22, 23, 24, 18],
                    &[210, 216, 222, 229, 194, 158, 152, 146],
                    &[130, 94, 58, 240, 60, 24, 18, 17],
                ],
            ),
        }
    }

    pub fn of_stance(stance: Stance) -> Self {
        if stance == Stance::Chase { Self::Chase } else { Self::Evade }
    }

    pub fn of_tone(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Text,
            Tone::Good => Self::Good,
            Tone::Warning => Self::Warning,
            Tone::Bad => Self::Chase,
        }
    }
}

/// Whether the user has asked, by `NO_COLOR`, for no colour from any program.
pub(super) fn is_colour_banned() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    /// Which of a hue's shades to use, if any.
    column: Option<usize>,
    pub is_ascii: bool,
}

impl Theme {
    pub fn new(name: ThemeName, is_colour_banned: bool) -> Self {
        let column = match name {
            ThemeName::Dark | ThemeName::Ascii => Some(0),
            ThemeName::Light => Some(1),
            ThemeName::ColourBlind => Some(2),
            ThemeName::Monochrome => None,
        };
        Self { column: column.filter(|_| !is_colour_banned), is_ascii: name == ThemeName::Ascii }
    }

    pub fn has_colour(self) -> bool {
        self.column.is_some()
    }

    pub fn colour(self, hue: Hue) -> Color {
        self.column.map_or(Color::Reset, |column| Color::Indexed(hue.shades()[column]))
    }

    pub fn ink(self, hue: Hue) -> Style {
        let is_faint = !self.has_colour() && matches!(hue, Hue::Rule | Hue::Memory);
        let modifier = if is_faint { Modifier::DIM } else { Modifier::empty() };
        Style::new().fg(self.colour(hue)).add_modifier(modifier)
    }

    pub fn paper(self, hue: Hue) -> Style {
        Style::new().bg(self.colour(hue))
    }

    /// Ink on a solid block, which stands out with or without colour.
    pub fn block(self, hue: Hue) -> Style {
        self.ink(hue).bg(self.colour(Hue::Paper)).reversed()
    }

    pub fn span(self, text: impl Into<String>, hue: Hue) -> Span<'static> {
        Span::styled(text.into(), self.ink(hue))
    }

    pub fn strong(self, text: impl Into<String>, hue: Hue) -> Span<'static> {
        Span::styled(text.into(), self.ink(hue).bold())
    }
}

/// What stands for a symbol where anything but ASCII may be two columns wide.
pub(super) fn in_ascii(symbol: char) -> char {
    const LOOKALIKES: [(&str, char); 15] = [
        ("·♡…", '.'),
        ("─¬•", '-'),
        ("│", '|'),
        ("╭╮╰╯", '+'),
        ("♥♪", '*'),
        ("◆Ω", '%'),
        ("█▪", '#'),
        ("×", 'x'),
        ("≈∞", '~'),
        ("→▸", '>'),
        ("←", '<'),
        ("↑", '^'),
        ("↓", 'v'),
        ("↗↙", '/'),
        ("↖↘", '\\'),
    ];
    match symbol {
        '\u{2801}'..='\u{28ff}' => {
            [',', ':', '*', '#'][((symbol as u8).count_ones() as usize - 1) / 2]
        }
        _ => LOOKALIKES.iter().find(|it| it.0.contains(symbol)).map_or('?', |it| it.1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Named;

    /// The relative luminance of one of xterm's colours, by the formula of WCAG 2.
    fn luminance(index: u8) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let rgb = match index - 16 {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
            grey => [8 + 10 * (grey - 216); 3],
        };
        let linear = |part: f64| {
            if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
        };
        let [red, green, blue] = rgb.map(|part| linear(f64::from(part) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn assert_contrast(inks: &[Hue], papers: &[Hue], least: f64) {
        let mut faults = Vec::new();
        for (ink, paper) in inks.iter().flat_map(|ink| papers.iter().map(move |it| (ink, it))) {
            for (theme, (a, b)) in ink.shades().into_iter().zip(paper.shades()).enumerate() {
                let ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
                if ratio.max(1.0 / ratio) < least {
                    faults.push(format!(
                        "{ink:?} on {paper:?} in theme {theme}: {:.2}",
                        ratio.max(1.0 / ratio)
                    ));
                }
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn words_meet_the_contrast_of_wcag_aa() {
        use Hue::*;
        assert_contrast(
            &[Text, Dim, Accent, Chase, Evade, Good, Warning, Item],
            &[Paper, Card],
            4.5,
        );
        assert_contrast(&[Player], &(0..HEAT_STEPS).map(Heat).collect::<Vec<_>>(), 4.5);
    }

    #[test]
    fn actors_and_things_stand_out_on_every_floor_and_mark() {
        use Hue::*;
        let floors: Vec<_> = (0..LIGHT_STEPS).map(Floor).collect();
        assert_contrast(&[Player, Chase, Evade], &floors, 4.5);
        assert_contrast(&[Loot, Item, Good, Grass, Door], &floors, 3.0);
        assert_contrast(&[Player, Chase, Evade, Loot], &[Threat, Lane, Sightline], 2.8);
        assert_contrast(&[Ripple], &[Water], 2.8);
    }

    #[test]
    fn dark_floors_can_be_told_from_walls_and_from_nothing() {
        for step in 0..LIGHT_STEPS {
            assert_contrast(&[Hue::Speck(step)], &[Hue::Floor(step)], 2.0);
        }
        assert_contrast(&[Hue::Memory], &[Hue::Paper, Hue::MemoryStone], 2.0);
        for &family in Family::ALL {
            assert_contrast(
                &[Hue::Stone(family, false)],
                &[Hue::Floor(0), Hue::Floor(2), Hue::Mortar],
                1.5,
            );
            assert_contrast(&[Hue::Stone(family, true)], &[Hue::Paper, Hue::Mortar], 1.4);
        }
    }
}
