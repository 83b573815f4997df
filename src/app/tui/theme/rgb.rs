//! Mixing colours, and xterm's 256.

/// The levels of each part in xterm's cube of colours.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE: u8 = 16;
const FIRST_GREY: u8 = 232;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::app::tui) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// The first 16 differ between terminals, and are not used.
    pub fn of_index(index: u8) -> Self {
        let cube = usize::from(index.saturating_sub(FIRST_OF_CUBE));
        Self(match index.checked_sub(FIRST_GREY) {
            Some(grey) => [8 + 10 * grey; 3],
            None => [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[level]),
        })
    }

    pub fn nearest_index(self) -> u8 {
        // The index of the nearest of `LEVELS`, which from the second on are 40 apart.
        let level = |part: u8| if part < 48 { 0 } else { (part.max(75) - 35) / 40 };
        let [red, green, blue] = self.0.map(level);
        let mean = self.0.map(u16::from).iter().sum::<u16>() / 3;
        // The 24 greys go up from 8 in tens.
        let grey = FIRST_GREY + (mean.saturating_sub(3) / 10).min(23) as u8;
        let cube = FIRST_OF_CUBE + 36 * red + 6 * green + blue;
        std::cmp::min_by_key(cube, grey, |&index| self.gap(Self::of_index(index)))
    }

    /// Paler by so many of the cube's levels.
    pub fn raised(self, levels: u8) -> Self {
        Self(self.0.map(|part| part.saturating_add(levels * (LEVELS[2] - LEVELS[1]))))
    }

    fn gap(self, other: Self) -> u32 {
        self.0.into_iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }

    pub fn mixed(self, other: Self, percent: u32) -> Self {
        let mix = |a: u8, b: u8| (u32::from(a) * (100 - percent) + u32::from(b) * percent) / 100;
        Self(std::array::from_fn(|part| mix(self.0[part], other.0[part]) as u8))
    }
}

/// As CSS has it.
impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_256_colours_is_nearest_to_itself() {
        for index in FIRST_OF_CUBE..=u8::MAX {
            assert_eq!(Rgb::of_index(index).nearest_index(), index);
        }
    }
}
