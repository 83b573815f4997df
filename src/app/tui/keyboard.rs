//! The queue between the terminal and the screens. It joins two arrows into a diagonal, and drops
//! the tail of a held key, which the player never meant.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::input::Input;
use crate::grid::{Dir, Pos};

/// The gaps at which a held key repeats. Anything quicker was sent in one piece.
const HELD: std::ops::Range<Duration> = Duration::from_millis(4)..Duration::from_millis(100);
/// A repeat that has waited this long would run on after the key is let go.
const STALE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Keyboard {
    queue: VecDeque<Queued>,
    last: Option<(Input, Instant)>,
}

struct Queued {
    input: Input,
    at: Instant,
    /// The time since the same key came before, if nothing came between.
    repeat_gap: Option<Duration>,
}

/// How long an arrow waits for a second one, and which way each arrow goes.
pub(super) struct Chords<'a> {
    pub window: Duration,
    pub heading: &'a dyn Fn(&Input) -> Option<Dir>,
}

impl Keyboard {
    pub fn push(&mut self, input: Input, at: Instant) {
        let last = self.last.replace((input.clone(), at));
        let same_key = last.filter(|(last, _)| input.key().is_some() && *last == input);
        let repeat_gap = same_key.map(|(_, then)| at - then);
        self.queue.push_back(Queued { input, at, repeat_gap });
    }

    /// The next input and when it came, unless it is an arrow whose partner may be yet to come.
    pub fn pop(&mut self, now: Instant, chords: &Chords) -> Option<(Input, Instant)> {
        let is_stale =
            |it: &Queued| it.repeat_gap.is_some_and(|gap| gap < HELD.end) && now - it.at > STALE;
        while self.queue.front().is_some_and(is_stale) {
            self.queue.pop_front();
        }
        let first = self.queue.front()?;
        let at = first.at;
        let heading = (chords.heading)(&first.input);
        if let Some(heading) = heading.filter(|_| !chords.window.is_zero()) {
            let second = self.queue.get(1);
            if second.is_none() && now - at < chords.window {
                return None;
            }
            let partner = second.filter(|it| it.at - at <= chords.window);
            let other = partner.and_then(|it| (chords.heading)(&it.input));
            let sum =
                other.and_then(|it| Dir::between(Pos::default(), Pos::default() + heading + it));
            if let Some(diagonal) = sum.filter(|dir| dir.is_diagonal()) {
                self.queue.drain(..2);
                return Some((Input::Chord(diagonal), at));
            }
        }
        self.queue.pop_front().map(|it| (it.input, at))
    }

    /// When the oldest input came.
    pub fn oldest(&self) -> Option<Instant> {
        self.queue.front().map(|it| it.at)
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Input> {
        self.queue.iter().map(|it| &it.input)
    }

    /// Keeps keys that were sent in one piece fresh while the game thinks: they were all meant.
    pub fn refresh_bursts(&mut self, now: Instant) {
        let bursts =
            self.queue.iter_mut().filter(|it| it.repeat_gap.is_some_and(|gap| gap < HELD.start));
        for it in bursts {
            it.at = now;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::keys::{Key, name, parse};

    /// What comes out at `now`, of keys that came at the given milliseconds.
    fn heard(keys: &[(&str, u64)], now: u64) -> String {
        let mut keyboard = Keyboard::default();
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        for &(key, ms) in keys {
            keyboard.push(Input::Key(parse(key).unwrap()), at(ms));
        }
        let arrows = [(Key::UP, Dir::N), (Key::DOWN, Dir::S), (Key::RIGHT, Dir::E)];
        let heading =
            |input: &Input| arrows.iter().find(|it| input.key() == Some(it.0)).map(|it| it.1);
        let chords = Chords { window: Duration::from_millis(40), heading: &heading };
        let describe = |(input, _)| match input {
            Input::Chord(dir) => dir.to_string(),
            other => name(other.key().unwrap()),
        };
        std::iter::from_fn(|| keyboard.pop(at(now), &chords))
            .map(describe)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn two_arrows_within_the_window_are_one_diagonal() {
        assert_eq!(heard(&[("up", 0)], 39), "");
        assert_eq!(heard(&[("up", 0)], 40), "up");
        assert_eq!(heard(&[("up", 0), ("right", 40)], 40), "ne");
        assert_eq!(heard(&[("up", 0), ("right", 41)], 99), "up right");
        assert_eq!(heard(&[("up", 0), ("down", 5), ("k", 6)], 6), "up down k");
    }

    #[test]
    fn the_stale_repeats_of_a_held_key_are_dropped_but_not_taps() {
        assert_eq!(heard(&[("l", 0), ("l", 30), ("l", 60), ("j", 70)], 900), "l j");
        assert_eq!(heard(&[("l", 0), ("l", 30), ("l", 60)], 70), "l l l");
        assert_eq!(heard(&[("l", 0), ("l", 150), ("l", 300)], 900), "l l l");
    }
}
