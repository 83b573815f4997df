//! A hue as it is finished and lit.

use ratatui::style::Color;

use super::hue::LIGHT_STEPS;
use super::{Hue, Rgb, Theme};

/// The column of the dark theme, which alone has true shades of its own.
const DARK: usize = 0;
/// The step of light by day.
const DAY_STEP: u8 = 2;
/// What the dark theme's ground fades toward. It is cold, so that the light looks warm.
const DUSK: Rgb = Rgb([16, 18, 30]);
/// How far, in percent, the dimmest ground has faded.
const MOST_FADED: u32 = 62;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::tui) enum Light {
    /// Even, and in the 256 colours, whose codes are short.
    Day,
    /// From 0, at the lamp, to 255.
    Lamp(u8),
}

/// How a drawing varies its one hue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::tui) enum Finish {
    Plain,
    /// Just unlike plain, for texture.
    Worn,
    Bright,
    Shaded,
    /// An eye or a keyhole.
    Hollow,
}

impl Theme {
    pub fn lit(self, hue: Hue, finish: Finish, light: Light) -> Color {
        let Some(column) = self.column else { return Color::Reset };
        let indexed = |hue: Hue, step| Rgb::of_index(hue.shades(step)[column]);
        let own = hue.true_shade().filter(|_| column == DARK);
        let true_colour = match (hue, light) {
            _ if !self.has_true_colour => None,
            (Hue::Heat(heat), _) => Some(Hue::true_heat(heat, column)),
            (_, Light::Lamp(_)) if hue.is_ground() => own.or(Some(indexed(hue, 1))),
            (_, Light::Lamp(_)) => own,
            (_, Light::Day) => None,
        };
        let (step, faded) = match light {
            Light::Day => (DAY_STEP, 0),
            Light::Lamp(dimness) => {
                (dimness / (u8::MAX / LIGHT_STEPS + 1), u32::from(dimness) * MOST_FADED / 255)
            }
        };
        if true_colour.is_none() && finish == Finish::Plain {
            return Color::Indexed(hue.shades(step)[column]);
        }
        let (plain, paper) = (true_colour.unwrap_or(indexed(hue, step)), indexed(Hue::Paper, 0));
        let is_pale = paper > indexed(Hue::Text, 0);
        let mut rgb = match finish {
            Finish::Plain => plain,
            Finish::Worn => {
                plain.mixed(indexed(Hue::Text, 0), if self.has_true_colour { 4 } else { 6 })
            }
            Finish::Bright => plain.mixed(Rgb::WHITE, if hue.is_ground() { 20 } else { 55 }),
            Finish::Shaded if is_pale && !hue.is_ground() => plain.mixed(paper, 35),
            Finish::Shaded if matches!(hue, Hue::Stone(_)) => plain.mixed(Rgb::BLACK, 24),
            Finish::Shaded => plain.mixed(Rgb::BLACK, if is_pale { 14 } else { 36 }),
            Finish::Hollow => paper,
        };
        if hue.is_ground() && true_colour.is_some() {
            rgb = if is_pale { rgb.mixed(paper, faded / 2) } else { rgb.mixed(DUSK, faded) };
        }
        let Rgb([red, green, blue]) = rgb;
        if self.has_true_colour {
            Color::Rgb(red, green, blue)
        } else {
            Color::Indexed(rgb.nearest_index())
        }
    }
}
