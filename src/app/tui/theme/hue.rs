//! The one palette, in the 256 colours and in eight, and the ground's in true colour.

use super::decor::Decor;
use super::rgb::Rgb;
use crate::content::{Ink, Kind, Place, Stance};
use crate::game::Tone;

/// Each theme's column in [`Hue::shades`]. The dark one alone has true shades of its own.
pub(super) const DARK: usize = 0;
pub(super) const PALE: usize = 1;
pub(super) const COLOUR_BLIND: usize = 2;
/// Of the eight colours.
pub(super) const BLACK: u8 = 0;
pub(super) const WHITE: u8 = 7;
/// The steps from full light, by the player, to the dimmest.
pub(super) const LIGHT_STEPS: u8 = 4;
/// In each theme, at each step of light.
const FLOOR: [[u8; 3]; LIGHT_STEPS as usize] =
    [[237, 229, 237], [236, 230, 236], [235, 231, 235], [234, 231, 234]];
/// From hot to cold, in each theme.
const HEAT: [[u8; 8]; 3] = [
    [124, 125, 89, 90, 54, 55, 19, 17],
    [210, 211, 218, 225, 183, 147, 153, 195],
    [130, 94, 58, 240, 60, 24, 18, 17],
];

/// The same in the dark theme with true colour, where it can be less garish.
const TRUE_HEAT: [[u8; 3]; 8] = [
    [168, 62, 30],
    [154, 46, 48],
    [130, 40, 74],
    [102, 40, 98],
    [74, 44, 114],
    [48, 52, 118],
    [32, 58, 102],
    [22, 52, 74],
];

/// The accent of each kind of monster, in the order of [`Kind`], on a dark and on a pale ground.
/// None is the colour of a stance.
const COATS: [[u8; 2]; 20] = [
    [249, 240],
    [186, 94],
    [230, 95],
    [226, 58],
    [111, 60],
    [154, 64],
    [183, 54],
    [83, 28],
    [207, 127],
    [218, 161],
    [187, 59],
    [142, 100],
    [177, 91],
    [220, 130],
    [212, 125],
    [225, 18],
    [178, 52],
    [141, 56],
    [147, 238],
    [194, 29],
];

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) enum Hue {
    Paper,
    Card,
    Rule,
    Text,
    Dim,
    Accent,
    Player,
    Chase,
    Evade,
    /// The accent of a kind of monster.
    Coat(Kind),
    Good,
    Warning,
    Loot,
    Item,
    Grass,
    Door,
    Ripple,
    Water,
    Selection,
    /// Behind a figure that is under the cursor.
    Halo,
    Floor(Option<Place>),
    Speck(Option<Place>),
    Stone(Option<Place>),
    Iron,
    /// The bed of a dry channel.
    Silt,
    Abyss,
    /// Floor on which a lamp gives the player away, in sight and out of it.
    Lamplight,
    FarLamplight,
    Mortar,
    Memory,
    MemoryFloor,
    MemoryStone,
    Mark,
    /// The cross on a mark, which is paler than a chaser so that it is not taken for one.
    Cross,
    Lane,
    Sightline,
    /// The ground of an exit or of stairs, which shows round whoever stands there.
    WayOut,
    /// Where a machine would go if it were pushed.
    Course,
    /// From 0, near or dangerous, to 255, far or safe.
    Heat(u8),
    /// Beyond the end of that scale.
    Endless,
}

impl Hue {
    /// In the dark, light and colour-blind themes. The last tells nothing by red against green.
    /// Only the ground changes with the `step` of light.
    pub(super) fn shades(self, step: u8) -> [u8; 3] {
        match self {
            Self::Paper | Self::MemoryFloor => [233, 255, 233],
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
            Self::Halo => [241, 250, 241],
            Self::Selection => [237, 229, 237],
            Self::Floor(_) => FLOOR[usize::from(step)],
            Self::Speck(_) if step < 2 => [[180, 137, 187], [137, 144, 144]][usize::from(step)],
            Self::Speck(place) => Decor::of(place).speck,
            Self::Stone(place) => Decor::of(place).stone[usize::from(step > 1)],
            Self::Iron => [246, 242, 246],
            Self::Silt => [237, 253, 237],
            Self::Abyss => [16, 240, 16],
            Self::Lamplight => [94, 228, 94],
            Self::FarLamplight => [58, 230, 58],
            Self::Mortar => [235, 239, 234],
            Self::Memory => [60, 103, 60],
            Self::MemoryStone => [235, 252, 235],
            Self::Mark => [52, 217, 53],
            Self::Cross => [181, 88, 182],
            Self::Coat(kind) => {
                let [on_dark, on_pale] = COATS[kind as usize % COATS.len()];
                [on_dark, on_pale, on_dark]
            }
            Self::Lane => [58, 223, 58],
            Self::Sightline => [23, 159, 17],
            Self::WayOut => [22, 157, 24],
            Self::Course => [239, 194, 239],
            Self::Heat(heat) => HEAT.map(|ramp| ramp[usize::from(heat) * ramp.len() / 256]),
            Self::Endless => [22, 157, 236],
        }
    }

    /// Among the eight colours that every colour terminal has. The rest are plain text.
    pub(super) fn basic_colour(self, is_on_white: bool) -> Option<u8> {
        let [red, green, yellow, blue, magenta, cyan] = [1, 2, 3, 4, 5, 6];
        // Blue is too dark to read on black, and green, yellow and cyan too pale on white.
        let [on_black, on_white] = match self {
            Self::Chase | Self::Cross => [red, red],
            Self::Good | Self::Grass => [green, BLACK],
            Self::Accent | Self::Warning => [yellow, blue],
            Self::Loot => [yellow, magenta],
            Self::Door => [yellow, BLACK],
            Self::Item => [magenta, magenta],
            Self::Evade | Self::Ripple | Self::Water => [cyan, blue],
            _ => return None,
        };
        Some(if is_on_white { on_white } else { on_black })
    }

    /// The ground and its marks in full light, in the dark theme. The 256 colours have no dark tints.
    pub(super) fn true_shade(self) -> Option<Rgb> {
        Some(Rgb(match self {
            Self::Floor(place) => Decor::of(place).true_floor,
            Self::Speck(_) => [176, 146, 106],
            Self::Stone(place) => Decor::of(place).true_stone,
            Self::Silt => [72, 76, 76],
            Self::Lamplight => [112, 86, 40],
            Self::FarLamplight => [46, 38, 28],
            Self::WayOut => [16, 84, 40],
            Self::Course => [62, 74, 44],
            Self::Water => [18, 84, 134],
            Self::Ripple => [78, 170, 240],
            Self::Grass => [108, 176, 86],
            Self::Mark => [92, 22, 26],
            Self::Lane => [88, 62, 20],
            Self::Sightline => [20, 72, 78],
            Self::Endless => [34, 70, 48],
            Self::MemoryFloor => [22, 23, 32],
            Self::MemoryStone => [44, 46, 64],
            _ => return None,
        }))
    }

    /// A heat between two of the ramp's colours.
    pub(super) fn true_heat(heat: u8, column: usize) -> Rgb {
        let stop = |index: usize| {
            if column == DARK { Rgb(TRUE_HEAT[index]) } else { Rgb::of_index(HEAT[column][index]) }
        };
        let place = usize::from(heat) * (TRUE_HEAT.len() - 1);
        let [below, above] = [place / 256, place / 256 + 1].map(stop);
        below.mixed(above, (place % 256 * 100 / 256) as u32)
    }

    /// Whether light falls on it.
    pub fn is_ground(self) -> bool {
        use Hue::*;
        matches!(
            self,
            Floor(_) | Speck(_) | Stone(_) | Mortar | Water | Ripple | Grass | Silt | Lamplight
        )
    }

    /// What it fades to out of sight.
    pub fn remembered(self) -> Self {
        match self {
            Self::Floor(_) | Self::Water | Self::Silt => Self::MemoryFloor,
            Self::Lamplight => Self::FarLamplight,
            Self::Stone(_) => Self::MemoryStone,
            Self::Good | Self::Loot | Self::Item | Self::Abyss | Self::WayOut => self,
            _ => Self::Memory,
        }
    }

    pub fn of_stance(stance: Stance) -> Self {
        if stance == Stance::Chase { Self::Chase } else { Self::Evade }
    }

    pub fn of_monster(kind: Kind, stance: Stance) -> Self {
        if kind.species().is_tame { Self::Good } else { Self::of_stance(stance) }
    }

    pub fn of_ink(ink: Ink) -> Self {
        match ink {
            Ink::Gold => Self::Loot,
            Ink::Violet => Self::Item,
            Ink::Green => Self::Good,
            Ink::Leaf => Self::Grass,
            Ink::Wood => Self::Door,
            Ink::Ripple => Self::Ripple,
            Ink::Iron => Self::Iron,
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Named;

    /// The relative luminance of one of xterm's colours, by the formula of WCAG 2.
    fn luminance(index: u8) -> f64 {
        let Rgb(rgb) = Rgb::of_index(index);
        let linear = |part: f64| {
            if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
        };
        let [red, green, blue] = rgb.map(|part| linear(f64::from(part) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn assert_contrast(inks: &[Hue], papers: &[Hue], least: f64) {
        let mut faults = Vec::new();
        for (ink, paper) in inks.iter().flat_map(|ink| papers.iter().map(move |it| (ink, it))) {
            let pairs = (0..LIGHT_STEPS)
                .flat_map(|step| ink.shades(step).into_iter().zip(paper.shades(step)).enumerate());
            for (theme, (a, b)) in pairs {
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
        assert_contrast(&[Player], &(0..=255).map(Heat).chain([Endless]).collect::<Vec<_>>(), 4.5);
    }

    #[test]
    fn actors_and_things_stand_out_on_every_floor_and_mark() {
        use Hue::*;
        let floors = [Floor(None), Silt];
        assert_contrast(&[Player, Chase, Evade], &floors, 4.5);
        assert_contrast(&[Loot, Item, Good, Grass, Door], &floors, 3.0);
        assert_contrast(
            &[Player, Chase, Evade, Loot],
            &[Mark, Lane, Sightline, WayOut, Course],
            2.8,
        );
        assert_contrast(&[Cross], &[Mark], 4.5);
        assert_contrast(&[Good], &[WayOut], 4.0);
        assert_contrast(&[Ripple], &[Water], 2.8);
    }

    #[test]
    fn dark_floors_can_be_told_from_walls_and_from_nothing() {
        assert_contrast(&[Hue::Memory], &[Hue::Paper, Hue::MemoryStone], 2.0);
        for place in Place::ALL.iter().copied().map(Some).chain([None]) {
            assert_contrast(&[Hue::Speck(place)], &[Hue::Floor(place)], 2.0);
            assert_contrast(
                &[Hue::Stone(place)],
                &[Hue::Floor(place), Hue::Paper, Hue::Mortar],
                1.4,
            );
        }
    }

    #[test]
    fn each_kind_has_a_coat_of_its_own_on_which_its_letter_can_be_read() {
        let coats = Vec::from_iter(Kind::ALL.iter().map(|&kind| Hue::Coat(kind)));
        assert_contrast(&coats, &[Hue::Paper, Hue::Floor(None)], 3.0);
        for theme in [DARK, PALE, COLOUR_BLIND] {
            let hues = coats.iter().chain(&[Hue::Chase, Hue::Evade, Hue::Player]);
            let shades = std::collections::BTreeSet::from_iter(hues.map(|it| it.shades(0)[theme]));
            assert_eq!(shades.len(), coats.len() + 3, "theme {theme}");
        }
    }

    #[test]
    fn no_two_places_have_the_same_stone_in_any_theme() {
        for theme in [DARK, PALE, COLOUR_BLIND] {
            let stone = |&place| Hue::Stone(Some(place)).shades(LIGHT_STEPS - 1)[theme];
            let stones: std::collections::BTreeSet<_> = Place::ALL.iter().map(stone).collect();
            assert_eq!(stones.len(), Place::ALL.len(), "theme {theme}");
        }
    }
}
