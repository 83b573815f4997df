//! `--plain` when the keys come from a pipe or a file, a line at a time.

use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use crate::app::input::keys::{self, Code, Key};
use crate::app::tui::app::App;
use crate::app::tui::input::Input;

const POLL: Duration = Duration::from_millis(10);
/// A longer line is read in pieces, so that endless input cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 16;

/// Each key waits until the last has been answered, so the same keys always give the same game.
pub(in crate::app::tui) fn converse(
    app: &mut App,
    mut input: impl BufRead,
    mut out: impl Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    answer(app, &mut out)?;
    while !app.is_over() && input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        for key in keys_of(&String::from_utf8_lossy(&line)) {
            app.handle(&Input::Key(key), Instant::now());
            answer(app, &mut out)?;
        }
        line.clear();
    }
    Ok(())
}

fn answer(app: &mut App, out: &mut dyn Write) -> io::Result<()> {
    app.tick(Instant::now());
    while app.is_working() {
        std::thread::sleep(POLL);
        app.tick(Instant::now());
    }
    for line in app.tell() {
        writeln!(out, "{line}")?;
    }
    out.flush()
}

/// A word is a key as the settings name it, or else each of its letters is. An empty line is Enter.
fn keys_of(line: &str) -> Vec<Key> {
    let line = line.strip_suffix("\r\n").or(line.strip_suffix('\n')).unwrap_or(line);
    // PowerShell may start what it pipes with a byte order mark.
    let line = line.strip_prefix('\u{feff}').unwrap_or(line);
    if line.is_empty() {
        return vec![Key::ENTER];
    }
    let typed = |letter| match letter {
        '\t' => Some(Key::TAB),
        '\r' => Some(Key::ENTER),
        '\x1b' => Some(Key::ESC),
        _ if crate::text::is_command(letter) => None,
        _ => Some(Key::plain(Code::Char(letter))),
    };
    let word = |word: &str| match keys::parse(word) {
        Ok(key) => vec![key],
        Err(_) => word.chars().filter_map(typed).collect(),
    };
    line.split(' ').flat_map(word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_holds_names_of_keys_and_strings_of_letters() {
        let names = |line| Vec::from_iter(keys_of(line).into_iter().map(keys::name)).join(" ");
        assert_eq!(names("ll. tab  up M\r\n"), "l l . tab up M");
        assert_eq!([names("\u{feff}tab\r\n"), names("\u{feff}\r\n")], ["tab", "enter"]);
        assert_eq!([names("\n"), names("f\r"), names("\t\x07")], ["enter", "f enter", "tab"]);
    }
}
