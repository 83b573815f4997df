//! Which characters a terminal can show, and what stands for the rest.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) enum Glyphs {
    /// Anything else may be garbled, or two columns wide.
    Ascii,
    /// The Linux console's. Its fonts have a few hundred characters.
    Console,
    Unicode,
}

/// The symbols that are in the kernel's own font, and in the Latin fonts of `console-setup`.
const ON_THE_CONSOLE: &str = "¬°·»•←↑→↓≈─│┌┐└┘┬┴┼█░▒■";

const LOOKALIKES: &[(&str, char)] = &[
    ("·♡…", '.'),
    ("─¬•−", '-'),
    ("│║▐▌", '|'),
    ("╭╮╰╯┌┐└┘╬†", '+'),
    ("♥♪☼★", '*'),
    ("◆Ω▜▛", '%'),
    ("█▪▒▓╫", '#'),
    ("×", 'x'),
    ("≈∞", '~'),
    ("→▸»", '>'),
    ("←Γ", '<'),
    ("↑", '^'),
    ("↓▼", 'v'),
    ("↗↙╱", '/'),
    ("↖↘╲", '\\'),
    ("═≡", '='),
    ("░▄", '_'),
    ("♫", '&'),
    ("▣", '['),
    ("∘", ','),
    ("Θ", '1'),
    ("Φ", '2'),
    ("Ø", '3'),
];

impl Glyphs {
    /// What to show in place of a symbol that is not ASCII, unless it can be shown as it is.
    pub fn stand_in(self, symbol: char) -> Option<char> {
        match (self, symbol) {
            (Self::Unicode, _) => None,
            (Self::Console, '╭') => Some('┌'),
            (Self::Console, '╮') => Some('┐'),
            (Self::Console, '╰') => Some('└'),
            (Self::Console, '╯') => Some('┘'),
            (Self::Console, '▪') => Some('■'),
            (Self::Console, _) if ON_THE_CONSOLE.contains(symbol) => None,
            // A console's font is chosen for its user's own alphabet.
            (Self::Console, _) if symbol.is_alphabetic() => lookalike(symbol),
            (Self::Console | Self::Ascii, _) => lookalike(symbol).or(Some('?')),
        }
    }
}

fn lookalike(symbol: char) -> Option<char> {
    match symbol {
        // Braille: the low byte has a bit for each dot, and more dots get a denser character.
        '\u{2801}'..='\u{28ff}' => {
            Some([',', ':', '*', '#'][((symbol as u8).count_ones() as usize - 1) / 2])
        }
        _ => LOOKALIKES.iter().find(|it| it.0.contains(symbol)).map(|it| it.1),
    }
}
