//! A hue as it is finished and lit.

use ratatui_core::style::Color;

use super::hue::{DARK, LIGHT_STEPS, PALE};
use super::{Hue, Rgb};

/// The step of light by day.
const DAY_STEP: u8 = 2;
/// What the dark theme's ground fades toward. It is cold, so that the light looks warm.
const DUSK: Rgb = Rgb([16, 18, 30]);
/// The ground takes a little of this colour, up to the dimness `GLOW`.
const FLAME: Rgb = Rgb([255, 180, 96]);
const GLOW: u8 = 108;
/// How far, in percent, the dimmest ground has faded.
const MOST_FADED: u32 = 54;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) enum Light {
    /// Even, and in the 256 colours, whose codes are short.
    Day,
    /// From 0, at the lamp, to 255.
    Lamp(u8),
}

/// How a drawing varies its one hue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) enum Shading {
    Plain,
    /// Just unlike plain, for texture.
    Worn,
    Bright,
    Shaded,
    /// Darker than shaded.
    Deep,
    /// An eye or a keyhole.
    Hollow,
}

impl Shading {
    /// For a thing on the ground, since only a creature is drawn at full strength.
    pub fn muted(self) -> Self {
        match self {
            Self::Bright => Self::Plain,
            Self::Plain | Self::Worn => Self::Shaded,
            Self::Shaded | Self::Deep => Self::Deep,
            Self::Hollow => Self::Hollow,
        }
    }
}

/// A theme that has colour.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub column: usize,
    pub has_true_colour: bool,
}

impl Palette {
    pub fn lit(self, hue: Hue, shading: Shading, light: Light) -> Color {
        let column = self.column;
        let (step, dimness) = match light {
            Light::Day => (DAY_STEP, None),
            Light::Lamp(dimness) => (dimness / (u8::MAX / LIGHT_STEPS + 1), Some(dimness)),
        };
        let own = hue.true_shade().filter(|_| column == DARK);
        let rgb = match (hue, dimness) {
            _ if !self.has_true_colour => None,
            (Hue::Heat(heat), _) => {
                Some(self.with_shading(hue, Hue::true_heat(heat, column), shading))
            }
            (_, Some(dimness)) if hue.is_ground() => {
                let bright = self.with_shading(hue, own.unwrap_or(self.shade(hue, 1)), shading);
                Some(self.faded(bright, dimness))
            }
            (Hue::Endless, _) | (_, Some(_)) => {
                own.map(|plain| self.with_shading(hue, plain, shading))
            }
            (_, None) => None,
        };
        let with_shading = || self.with_shading(hue, self.shade(hue, step), shading);
        match rgb {
            None if shading == Shading::Plain => Color::Indexed(hue.shades(step)[column]),
            None if !self.has_true_colour => Color::Indexed(with_shading().nearest_index()),
            _ => {
                let Rgb([red, green, blue]) = rgb.unwrap_or_else(with_shading);
                Color::Rgb(red, green, blue)
            }
        }
    }

    fn shade(self, hue: Hue, step: u8) -> Rgb {
        Rgb::of_index(hue.shades(step)[self.column])
    }

    fn with_shading(self, hue: Hue, plain: Rgb, shading: Shading) -> Rgb {
        let is_stone = matches!(hue, Hue::Stone(_) | Hue::MemoryStone);
        let is_thing =
            !hue.is_ground() && !matches!(hue, Hue::MemoryStone | Hue::MemoryFloor | Hue::Memory);
        // The 256 colours are far apart, and their darker tints are greys or other hues.
        let is_coarse = !self.has_true_colour && hue.is_ground() && !matches!(hue, Hue::Floor(_));
        let (toward, percent) = match shading {
            Shading::Plain => return plain,
            Shading::Hollow => return self.shade(Hue::Paper, 0),
            Shading::Worn if is_coarse => return plain.raised(1),
            Shading::Bright if is_coarse => return plain.raised(2),
            Shading::Worn => (self.shade(Hue::Text, 0), if self.has_true_colour { 4 } else { 6 }),
            Shading::Bright if is_thing => (Rgb::WHITE, 52),
            Shading::Bright => (Rgb::WHITE, if hue.is_ground() { 24 } else { 10 }),
            Shading::Deep if self.column == PALE => (Rgb::WHITE, 58),
            Shading::Deep => (Rgb::BLACK, 56),
            Shading::Shaded if is_coarse => return plain,
            Shading::Shaded if self.column == PALE && is_thing => (Rgb::WHITE, 35),
            Shading::Shaded if self.column == PALE => (Rgb::BLACK, 14),
            Shading::Shaded => (Rgb::BLACK, if is_stone { 24 } else { 36 }),
        };
        plain.mixed(toward, percent)
    }

    fn faded(self, bright: Rgb, dimness: u8) -> Rgb {
        let percent = u32::from(dimness) * MOST_FADED / 255;
        if self.column == PALE {
            bright.mixed(Rgb::WHITE, percent / 2)
        } else {
            bright.mixed(FLAME, u32::from(GLOW.saturating_sub(dimness)) / 18).mixed(DUSK, percent)
        }
    }
}
