//! An escape code. The painter weighs dozens for each that it sends, so one takes no allocation.

use std::fmt;

/// Room for a change of every modifier and of two true colours.
const LONGEST: usize = 56;

#[derive(Clone, Copy)]
pub(in crate::app::tui) struct Code {
    bytes: [u8; LONGEST],
    length: usize,
}

impl Code {
    pub const EMPTY: Self = Self { bytes: [0; LONGEST], length: 0 };

    /// The start of a code that takes numbers.
    pub fn opened() -> Self {
        let mut code = Self::EMPTY;
        code.push("\x1b[");
        code
    }

    pub fn push(&mut self, text: &str) {
        self.bytes[self.length..][..text.len()].copy_from_slice(text.as_bytes());
        self.length += text.len();
    }

    /// After a semicolon, if it follows another.
    pub fn push_number(&mut self, number: u16) {
        if self.bytes[..self.length].last().is_some_and(u8::is_ascii_digit) {
            self.push(";");
        }
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        let mut rest = number;
        for byte in self.bytes[self.length..][..digits].iter_mut().rev() {
            *byte = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        self.length += digits;
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// Itself, unless `other` is shorter.
    pub fn or_shorter(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, Self::len)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).expect("only text is pushed")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
