//! From a Unix terminal's bytes to inputs.
//!
//! Crossterm's own reader would swallow Ctrl-C in a paste that never ends, and has no keypad 5. So
//! this cuts the bytes into sequences, and leaves the meaning of each to `terminput`.

use std::time::{Duration, Instant};

use crokey::key;

use crate::store::keys::INTERRUPT;
use crate::tui::input::Input;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The middle of the keypad with Num Lock off, in xterm, on the Linux console and in rxvt.
const KEYPAD_5: [&[u8]; 4] = [b"\x1b[E", b"\x1bOE", b"\x1b[G", b"\x1bOu"];
/// After this long a silence, the rest of a sequence or of a paste is not coming.
const ABANDONED: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Decoder {
    sequence: Vec<u8>,
    is_in_paste: bool,
    last_read: Option<Instant>,
}

impl Decoder {
    /// `bytes` are all that one read gave.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        if self.last_read.replace(now).is_some_and(|last| now - last > ABANDONED) {
            (self.sequence, self.is_in_paste) = (Vec::new(), false);
        }
        // A paste may hold that byte too, but not as a read by itself.
        if bytes == [CTRL_C] {
            return vec![Input::Key(INTERRUPT)];
        }
        let mut inputs: Vec<_> = bytes.iter().filter_map(|&byte| self.take(byte)).collect();
        // An Esc that ends a read is the key, since a terminal sends a sequence in one write.
        if self.sequence == [ESC] && !self.is_in_paste {
            self.sequence.clear();
            inputs.push(Input::Key(key!(esc)));
        }
        inputs
    }

    fn take(&mut self, byte: u8) -> Option<Input> {
        // Esc starts a sequence afresh. One that stood alone before it was the key.
        let was_escape_key = byte == ESC && self.sequence == [ESC];
        // A terminal that is not set to UTF-8 sends what looks like the start of a character.
        let breaks_a_character =
            byte.is_ascii() && !self.sequence.is_ascii() && self.sequence[0] != ESC;
        if byte == ESC || byte == CTRL_C || breaks_a_character {
            self.sequence.clear();
        }
        self.sequence.push(byte);
        if self.is_in_paste {
            self.is_in_paste = self.sequence != PASTE_END;
            if !self.is_in_paste || !PASTE_END.starts_with(&self.sequence) {
                self.sequence.clear();
            }
            return None;
        }
        let meaning = match &self.sequence[..] {
            [ESC] => return was_escape_key.then_some(Input::Key(key!(esc))),
            PASTE_START => {
                self.is_in_paste = true;
                None
            }
            sequence if KEYPAD_5.contains(&sequence) => Some(Input::Key(key!(5))),
            sequence => match terminput::Event::parse_from(sequence) {
                Ok(None) => return None,
                Ok(Some(event)) => {
                    terminput_crossterm::to_crossterm(event).ok().as_ref().and_then(Input::of)
                }
                Err(_) => None,
            },
        };
        self.sequence.clear();
        meaning
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::keys::name;

    /// The keys in reads that come at the given milliseconds.
    fn keys(reads: &[(&str, u64)]) -> String {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        let read = |&(bytes, at): &(&str, _)| {
            decoder.decode(bytes.as_bytes(), start + Duration::from_millis(at))
        };
        let inputs = reads.iter().flat_map(read);
        Vec::from_iter(inputs.map(|it| it.key().map_or("mouse".into(), name))).join(" ")
    }

    #[test]
    fn sequences_are_read_whole_or_in_pieces() {
        assert_eq!(
            keys(&[("aЖ\x1b[A\x1bOB\x1b[1;2C\x1bx\x1b[Z\x1b", 0)]),
            "a Ж up down shift-right alt-x shift-tab esc"
        );
        assert_eq!(
            keys(&[("\x1b[", 0), ("1;5", 9), ("D\x1b\x1b[<0;3;3M", 20)]),
            "ctrl-left esc mouse"
        );
        assert_eq!(keys(&[("\x1b\x1b", 0)]), "esc esc");
    }

    #[test]
    fn the_middle_of_the_keypad_is_5_and_an_unknown_sequence_is_nothing() {
        assert_eq!(keys(&[("\x1b[E\x1b[G\x1b[99;99zk", 0)]), "5 5 k");
    }

    #[test]
    fn a_latin_1_letter_does_not_swallow_the_next_key() {
        let inputs = Decoder::default().decode(b"\xe9.\xf6h", Instant::now());
        assert_eq!(Vec::from_iter(inputs.iter().filter_map(Input::key).map(name)), [".", "h"]);
    }

    #[test]
    fn a_paste_is_no_keys_but_cannot_hold_the_game() {
        assert_eq!(keys(&[("h\x1b[200~qq\x03\x1b[A", 0), ("q\x1b[20", 5), ("1~l", 9)]), "h l");
        assert_eq!(keys(&[("\x1b[200~qq", 0), ("\x03", 5)]), "ctrl-c");
        assert_eq!(keys(&[("\x1b[200~qq", 0), ("l", 2000)]), "l");
        assert_eq!(keys(&[("\x1b[1;\x03", 0)]), "ctrl-c");
    }
}
