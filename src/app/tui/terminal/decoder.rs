//! From a Unix terminal's bytes to inputs.
//!
//! Crossterm's own reader would swallow Ctrl-C in a paste that never ends, and has no keypad 5. So
//! this cuts the bytes into sequences, and leaves the meaning of each to `terminput`.
//!
//! A slow link can split a sequence at any byte, and its tail must never be played as letters. Only
//! the first two bytes leave any doubt, since a person can type those too.

use std::time::{Duration, Instant};

use crate::app::input::keys::{Code, INTERRUPT, Key};
use crate::app::tui::input::Input;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The middle of the keypad with Num Lock off, in xterm, on the Linux console and in rxvt.
const KEYPAD_5: [&[u8]; 4] = [b"\x1b[E", b"\x1bOE", b"\x1b[G", b"\x1bOu"];
/// The terminal's answer when it is asked whether the wheel sends arrows, if it does.
const WHEEL_SENDS_ARROWS: &[u8] = b"\x1b[?1007;1$y";
/// No key's sequence is longer, so no more of one is kept.
const LONGEST_SEQUENCE: usize = 64;
/// Enough for a path. The rest is dropped.
const LONGEST_PASTE: usize = 4096;

/// How long an Esc waits for the rest of a sequence before it counts as the key.
const ESC_WAIT: Duration = Duration::from_millis(100);
/// After this long a silence, a byte that comes by itself was typed.
const SILENCE: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq)]
pub(super) enum Decoded {
    Input(Input),
    WheelSendsArrows,
}

/// What the Esc that starts the sequence in hand has been taken for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Opening {
    #[default]
    Sequence,
    /// The key. Each byte since has come by itself, so those may be keys too.
    Typed,
    /// The key, but wrongly. It has had its effect, so the sequence must have none.
    Mistaken,
}

#[derive(Default)]
pub(super) struct Decoder {
    sequence: Vec<u8>,
    opening: Opening,
    is_in_paste: bool,
    /// `None` for a paste whose Esc has been taken for the key.
    pasted: Option<Vec<u8>>,
    last_read: Option<Instant>,
    decoded: Vec<Decoded>,
}

impl Decoder {
    /// When [`decode`](Self::decode) is due with no bytes, if none have come by then.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match (&self.sequence[..], self.opening) {
            _ if self.is_in_paste => return None,
            ([ESC], Opening::Sequence) => ESC_WAIT,
            ([ESC, _, ..], Opening::Typed) => SILENCE,
            _ => return None,
        };
        Some(self.last_read? + wait)
    }

    /// `bytes` are all that one read gave.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Decoded> {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.stop_waiting();
        }
        if !bytes.is_empty() {
            self.read(bytes, now);
        }
        std::mem::take(&mut self.decoded)
    }

    fn stop_waiting(&mut self) {
        if self.sequence == [ESC] {
            self.press(Key::ESC);
            self.opening = Opening::Typed;
        } else {
            self.break_off();
        }
    }

    fn read(&mut self, bytes: &[u8], now: Instant) {
        let silence = self.last_read.replace(now).map_or(Duration::ZERO, |last| now - last);
        // A paste may hold that byte too, but not as a read by itself.
        if bytes == [CTRL_C] {
            self.break_off();
            return self.press(INTERRUPT);
        }
        if bytes.len() == 1 && silence > SILENCE {
            let is_lone_esc = self.sequence == [ESC] && !self.is_in_paste;
            let is_unended_paste = self.is_in_paste && self.sequence.is_empty();
            if is_lone_esc || is_unended_paste {
                self.break_off();
                self.is_in_paste = false;
            }
        }
        let pause = if self.opening == Opening::Typed { ESC_WAIT } else { SILENCE };
        match (&self.sequence[..], bytes[0]) {
            _ if self.is_in_paste => {}
            // Alt and a key come in one read, so these are two keys.
            ([ESC], next) if next != b'[' && next != b'O' => self.break_off(),
            // These two may have been typed, as Esc and a key or as a key with Alt.
            ([ESC, _], next) if silence > pause && !could_go_on(&self.sequence, next) => {
                self.break_off()
            }
            (_, next) if self.opening == Opening::Typed && bytes.len() > 1 && next != ESC => {
                self.opening = Opening::Mistaken
            }
            _ => {}
        }
        for &byte in bytes {
            if self.is_in_paste { self.take_pasted(byte) } else { self.take(byte) }
        }
    }

    fn take_pasted(&mut self, byte: u8) {
        if byte == ESC {
            self.sequence.clear();
        }
        self.sequence.push(byte);
        self.is_in_paste = self.sequence != PASTE_END;
        if !self.is_in_paste {
            let text = self.pasted.take().map(|it| String::from_utf8_lossy(&it).into_owned());
            self.decoded.extend(text.map(Input::Paste).map(Decoded::Input));
            self.sequence.clear();
        } else if !PASTE_END.starts_with(&self.sequence) {
            if let Some(pasted) = self.pasted.as_mut().filter(|it| it.len() < LONGEST_PASTE) {
                pasted.extend(&self.sequence);
            }
            self.sequence.clear();
        }
    }

    fn take(&mut self, byte: u8) {
        let breaks_in = match self.sequence[..] {
            _ if byte == ESC || byte == CTRL_C => true,
            [ESC, b'[' | b'O', ..] => byte.is_ascii_control() && !is_old_mouse(&self.sequence),
            // A terminal that is not set to UTF-8 sends what looks like the start of a character.
            _ => byte.is_ascii() && !self.sequence.is_ascii(),
        };
        if breaks_in {
            self.break_off();
        }
        self.sequence.truncate(LONGEST_SEQUENCE);
        self.sequence.push(byte);
        if !is_whole(&self.sequence) {
            return;
        }
        let sequence = std::mem::take(&mut self.sequence);
        match (&sequence[..], std::mem::take(&mut self.opening)) {
            (PASTE_START, opening) => {
                self.is_in_paste = true;
                self.pasted = (opening == Opening::Sequence).then(Vec::new);
            }
            (WHEEL_SENDS_ARROWS, _) => self.decoded.push(Decoded::WheelSendsArrows),
            (_, Opening::Sequence) => self.decoded.extend(meaning(&sequence).map(Decoded::Input)),
            (_, Opening::Typed | Opening::Mistaken) => {}
        }
    }

    /// Gives up the sequence in hand, and plays what was typed of it.
    fn break_off(&mut self) {
        let sequence = std::mem::take(&mut self.sequence);
        match (&sequence[..], std::mem::take(&mut self.opening)) {
            _ if self.is_in_paste => {}
            ([ESC], Opening::Sequence) => self.press(Key::ESC),
            ([ESC, typed], Opening::Typed) => {
                self.decoded.extend(meaning(&[*typed]).map(Decoded::Input))
            }
            _ => {}
        }
    }

    fn press(&mut self, key: Key) {
        self.decoded.push(Decoded::Input(Input::Key(key)));
    }
}

/// Whether some key or report starts with the two bytes of `opening`, and then `next`.
fn could_go_on(opening: &[u8], next: u8) -> bool {
    let sequence = [opening, &[next]].concat();
    // A held `[` is far likelier than the Linux console's F1 to F5, split just here.
    let is_repeat = sequence == b"\x1b[[";
    !is_repeat && (!is_whole(&sequence) || meaning(&sequence).is_some())
}

/// A report of the mouse with its button and place as three raw bytes.
fn is_old_mouse(sequence: &[u8]) -> bool {
    sequence.starts_with(b"\x1b[M")
}

/// By the grammar of ECMA-48, so that an unknown sequence is passed over to its end.
fn is_whole(sequence: &[u8]) -> bool {
    match sequence {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        _ if is_old_mouse(sequence) => sequence.len() == 6,
        // Rxvt ends a shifted key so.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => true,
        [ESC, b'[' | b'O', .., last] => !(b' '..=b'?').contains(last),
        _ => !matches!(terminput::Event::parse_from(sequence), Ok(None)),
    }
}

fn meaning(sequence: &[u8]) -> Option<Input> {
    if KEYPAD_5.contains(&sequence) {
        return Some(Input::Key(Key::plain(Code::Char('5'))));
    }
    let event = terminput::Event::parse_from(sequence).ok()??;
    Input::of(&terminput_crossterm::to_crossterm(event).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::keys::name;

    /// What is decoded of reads that come at the given milliseconds.
    fn keys(reads: &[(impl AsRef<[u8]>, u64)]) -> String {
        let mut decoder = Decoder::default();
        let start = Instant::now();
        let mut names = Vec::new();
        for (bytes, at) in reads {
            for decoded in decoder.decode(bytes.as_ref(), start + Duration::from_millis(*at)) {
                names.push(match decoded {
                    Decoded::Input(Input::Paste(text)) => format!("{text:?}"),
                    Decoded::Input(input) => input.key().map_or("mouse".into(), name),
                    Decoded::WheelSendsArrows => "wheel".into(),
                });
            }
        }
        names.join(" ")
    }

    /// Each kind of sequence, with what it means.
    const SEQUENCES: [(&[u8], &str); 17] = [
        (b"\x1b[B", "down"),
        (b"\x1bOB", "down"),
        (b"\x1b[1;2C", "shift-right"),
        (b"\x1b[5~", "pageup"),
        (b"\x1b[Z", "shift-tab"),
        (b"\x1b[E", "5"),
        (b"\x1bOu", "5"),
        (b"\x1b[<35;14;7M", "mouse"),
        (b"\x1b[<0;3;3m", "mouse"),
        (b"\x1b[M \x7f\xc8", "mouse"),
        (b"\x1b[32;10;10M", "mouse"),
        (b"\x1b[99;99z", ""),
        (b"\x1b[>1;95;0c", ""),
        (b"\x1b[?1007;2$y", ""),
        (b"\x1bO2P", ""),
        (b"\x1b[200~hjkl\x1b[201~", "\"hjkl\""),
        ("Ж".as_bytes(), "Ж"),
    ];

    #[test]
    fn a_sequence_split_at_any_byte_is_that_key_or_nothing() {
        for (sequence, name) in SEQUENCES {
            for split in 1..sequence.len() {
                let (head, tail) = sequence.split_at(split);
                for gap in [0, 10, 80, 200, 900, 5000] {
                    let heard = keys(&[(head, 0), (tail, gap), (b"k", gap + 1)]);
                    let is_too_late = head == [ESC] && gap > 100;
                    let wanted = format!("{} k", if is_too_late { "esc" } else { name });
                    assert_eq!(heard, wanted.trim(), "{head:?} {tail:?} after {gap}");
                }
            }
        }
    }

    #[test]
    fn a_sequence_that_trickles_in_is_that_key_or_nothing() {
        for (sequence, name) in SEQUENCES {
            for gap in [5, 80, 300] {
                let bytes = sequence.chunks(1).chain([&b"k"[..]]);
                let heard = keys(&Vec::from_iter(bytes.zip((0..).step_by(gap))));
                let is_too_late = sequence[0] == ESC && gap > 100;
                let wanted = format!("{} k", if is_too_late { "esc" } else { name });
                assert_eq!(heard, wanted.trim(), "{sequence:?} every {gap}");
            }
        }
    }

    #[test]
    fn sequences_are_read_one_after_another() {
        assert_eq!(
            keys(&[("aЖ\x1b[A\x1bx\x1b\x1b[[A\x1b[2$\x1b[?1007;1$yk", 0)]),
            "a Ж up alt-x esc f1 wheel k"
        );
        assert_eq!(keys(&[(format!("\x1b[{}zk", "1;".repeat(999)), 0)]), "k");
    }

    #[test]
    fn esc_is_the_key_once_its_wait_is_over_or_another_key_comes() {
        assert_eq!(keys(&[("\x1b", 0), ("", 99)]), "");
        assert_eq!(keys(&[("\x1b", 0), ("", 100), ("", 9000)]), "esc");
        assert_eq!(keys(&[("\x1b\x1b", 0), ("", 100)]), "esc esc");
        for gap in [1, 50, 200, 5000] {
            assert_eq!(keys(&[("\x1b", 0), ("j", gap)]), "esc j");
            assert_eq!(keys(&[("\x1b", 0), ("jk", gap)]), "esc j k");
            assert_eq!(keys(&[("\x1b", 0), ("\x1b[A", gap)]), "esc up");
        }
    }

    #[test]
    fn what_is_typed_after_esc_is_not_lost() {
        assert_eq!(keys(&[("\x1b", 0), ("[", 300), ("", 1300)]), "esc [");
        assert_eq!(keys(&[("\x1b", 0), ("[", 1100)]), "esc [");
        assert_eq!(keys(&[("\x1b", 0), ("O", 300), ("l", 450)]), "esc O l");
        assert_eq!(keys(&[("\x1b", 0), ("[", 300), ("[", 450), ("[", 600)]), "esc [ [ [");
        assert_eq!(keys(&[("\x1b", 0), ("[", 300), ("\x1b[A", 450)]), "esc [ up");
        assert_eq!(keys(&[("\x1b[", 0), ("j", 1100), ("\x1b[", 1200), ("\r", 1201)]), "j enter");
    }

    #[test]
    fn a_latin_1_letter_does_not_swallow_the_next_key() {
        assert_eq!(keys(&[(b"\xe9.\xf6h", 0)]), ". h");
    }

    #[test]
    fn a_paste_is_no_keys_but_cannot_hold_the_game() {
        assert_eq!(
            keys(&[("h\x1b[200~qq\x03\x1b[A", 0), ("q\x1b[20", 5), ("1~l", 9)]),
            r#"h "qq\u{3}\u{1b}[Aq" l"#
        );
        assert_eq!(keys(&[("\x1b[200~qq", 0), ("\x03", 5)]), "ctrl-c");
        assert_eq!(keys(&[("\x1b[200~qq", 0), ("l", 2000)]), "l");
        assert_eq!(keys(&[("\x1b[1;\x03", 0)]), "ctrl-c");
    }
}
