//! Whose turn it is.

use std::fmt;
use std::str::FromStr;

use super::DuelError;

/// The two phases of [`Order::EVEN`].
pub(super) const PURSUERS_PHASE: usize = 0;
pub(super) const EVADER_PHASE: usize = 1;

/// A repeating order of turns: P for the pursuers and E for the evader.
///
/// `PE` and `EP` are equal speeds, `PEPPE` is three steps to two, and `PPE` two to one. A *phase*
/// is a place in the order, counted from 0.
///
/// ```
/// use quarry::pursuit::Order;
///
/// let fast: Order = "PEPPE".parse()?;
/// assert!(fast.pursuers_move(5) && !fast.pursuers_move(6));
/// assert!("PP".parse::<Order>().is_err());
/// # Ok::<(), quarry::pursuit::DuelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Bit `phase` is set where the pursuers move.
    pursuers: u16,
    len: u8,
}

impl Order {
    pub(crate) const EVEN: Self = Self::of("PE");
    pub(crate) const FAST_PURSUER: Self = Self::of("PEPPE");
    pub(crate) const FAST_EVADER: Self = Self::of("EPEEP");

    const fn of(letters: &str) -> Self {
        let mut pursuers = 0;
        let mut phase = 0;
        while phase < letters.len() {
            pursuers |= (letters.as_bytes()[phase].eq_ignore_ascii_case(&b'P') as u16) << phase;
            phase += 1;
        }
        Self { pursuers, len: letters.len() as u8 }
    }

    pub(crate) fn phases(self) -> usize {
        self.len.into()
    }

    /// Whether it is the pursuers' turn at `phase`, which wraps round.
    pub fn pursuers_move(self, phase: usize) -> bool {
        self.pursuers >> self.wrapped(phase) & 1 == 1
    }

    #[inline]
    pub(crate) fn after(self, phase: usize) -> usize {
        let next = self.wrapped(phase) + 1;
        if next == self.phases() { 0 } else { next }
    }

    #[inline]
    pub(super) fn wrapped(self, phase: usize) -> usize {
        // A search asks at every look-up, and a division is slow.
        if phase < self.phases() { phase } else { phase % self.phases() }
    }

    /// The phase of `other` at which the same turns follow as do from `phase` of this order.
    pub(super) fn phase_in(self, phase: usize, other: Self) -> Option<usize> {
        // Two repeating orders that agree for the sum of their lengths agree for ever.
        let ahead = || 0..self.phases() + other.phases();
        let agrees = |start: &usize| {
            let own = |turn| self.pursuers_move(self.wrapped(phase) + turn);
            ahead().all(|turn| own(turn) == other.pursuers_move(start + turn))
        };
        (0..other.phases()).find(agrees)
    }

    pub(super) fn are_pursuers_faster(self) -> bool {
        let (pursuers, evader) = self.speeds();
        pursuers > evader
    }

    /// The turns that the pursuers and the evader each get in one round of the order.
    pub(crate) fn speeds(self) -> (u32, u32) {
        let pursuers = self.pursuers.count_ones();
        (pursuers, u32::from(self.len) - pursuers)
    }
}

impl FromStr for Order {
    type Err = DuelError;

    fn from_str(letters: &str) -> Result<Self, DuelError> {
        let count = |side| letters.bytes().filter(|it| it.eq_ignore_ascii_case(&side)).count();
        let pursuers = count(b'P');
        let evader = count(b'E');
        let valid = pursuers > 0 && evader > 0 && pursuers + evader == letters.len();
        (valid && letters.len() <= u16::BITS as usize)
            .then(|| Self::of(letters))
            .ok_or(DuelError::BadOrder)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |phase| if self.pursuers_move(phase) { 'P' } else { 'E' };
        f.pad(&(0..self.phases()).map(letter).collect::<String>())
    }
}
