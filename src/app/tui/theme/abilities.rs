//! What this terminal can show, as its environment tells it.

use super::Glyphs;

/// How many colours may be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) enum Colours {
    /// The user has asked, by `NO_COLOR`, for none from any program.
    Banned,
    None,
    Eight,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) struct Abilities {
    pub colours: Colours,
    pub glyphs: Glyphs,
    /// Whether it erases cells in the present background colour, and not in its own.
    pub can_erase: bool,
}

/// The families of `TERM` that have eight colours, unless the name goes on to say more.
const EIGHT_COLOURS: [&str; 8] =
    ["xterm", "screen", "tmux", "rxvt", "linux", "ansi", "putty", "cygwin"];
const MORE_COLOURS: [&str; 4] = ["256", "direct", "kitty", "ghostty"];
/// The families that are known to erase in the present background colour. GNU screen does not.
const ERASING: [&str; 8] =
    ["xterm", "tmux", "rxvt", "linux", "putty", "alacritty", "foot", "wezterm"];

impl Abilities {
    pub fn of_environment() -> Self {
        Self::of(&|name| std::env::var(name).ok())
    }

    fn of(variable: &dyn Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|it| !it.is_empty()).map(|it| it.to_lowercase());
        let term = set("TERM").unwrap_or_default();
        let family = term.split(['-', '.']).next().unwrap_or_default();
        let is_mono = family.starts_with("vt") && family != "vte"
            || term.ends_with("-m")
            || term.ends_with("-mono");
        // Over ssh only its `TERM` shows, which tmux may use too.
        let is_gnu_screen = set("STY").is_some() || (family == "screen" && set("TMUX").is_none());
        let colours = match set("COLORTERM").as_deref() {
            _ if set("NO_COLOR").is_some() => Colours::Banned,
            _ if is_mono => Colours::None,
            // These two inherit `COLORTERM` from whatever started them.
            _ if family == "linux" => Colours::Eight,
            Some("truecolor" | "24bit") if is_gnu_screen => Colours::Indexed,
            Some("truecolor" | "24bit") => Colours::True,
            _ if MORE_COLOURS.iter().any(|it| term.contains(it)) => Colours::Indexed,
            _ if EIGHT_COLOURS.contains(&family) => Colours::Eight,
            _ => Colours::Indexed,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        // A Windows console has no locale, and always takes Unicode.
        let glyphs = match locale.map_or(cfg!(windows), |it| is_utf_8(&it)) {
            false => Glyphs::Ascii,
            true if family == "linux" => Glyphs::Console,
            true => Glyphs::Unicode,
        };
        // Nor has it a `TERM`.
        let is_windows_console = cfg!(windows) && term.is_empty();
        let can_erase = is_windows_console || (ERASING.contains(&family) && !is_gnu_screen);
        Self { colours, glyphs, can_erase }
    }
}

/// A locale is written `language_territory.codeset@modifier`, and some have no codeset.
fn is_utf_8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, codeset)) => codeset.replace('-', "").starts_with("utf8"),
        None => locale != "c" && locale != "posix",
    }
}

impl From<Colours> for Abilities {
    fn from(colours: Colours) -> Self {
        Self { colours, glyphs: Glyphs::Unicode, can_erase: true }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn abilities(environment: &str) -> Abilities {
        let entries = || environment.split(' ').filter_map(|entry| entry.split_once('='));
        Abilities::of(&|name| entries().find(|it| it.0 == name).map(|it| it.1.into()))
    }

    #[test]
    fn the_first_locale_that_is_set_decides_on_unicode() {
        for (environment, glyphs) in [
            ("LANG=en_GB.UTF-8", Glyphs::Unicode),
            ("LC_ALL= LANG=C.utf8", Glyphs::Unicode),
            ("LC_CTYPE=UTF-8 LANG=C", Glyphs::Unicode),
            ("LANG=en_IN", Glyphs::Unicode),
            ("LANG=sr_RS@latin", Glyphs::Unicode),
            ("LANG=ca_ES.UTF-8@valencia", Glyphs::Unicode),
            ("LANG=en_IN TERM=linux", Glyphs::Console),
            ("LANG=C TERM=linux", Glyphs::Ascii),
            ("LC_ALL=POSIX LANG=C.UTF-8", Glyphs::Ascii),
            ("LANG=de_DE.ISO-8859-15@euro", Glyphs::Ascii),
        ] {
            assert_eq!(abilities(environment).glyphs, glyphs, "{environment}");
        }
    }

    #[test]
    fn only_a_terminal_that_is_known_to_keep_the_colour_may_erase() {
        let can_erase = |environment| abilities(environment).can_erase;
        assert!(can_erase("TERM=xterm-256color") && can_erase("TERM=tmux-256color"));
        for environment in ["TERM=screen.xterm", "TERM=xterm STY=4.box", "TERM=vt100"] {
            assert!(!can_erase(environment), "{environment}");
        }
    }

    #[test]
    fn colours_are_those_that_the_terminal_has() {
        for (environment, colours) in [
            ("TERM=vt220 COLORTERM=truecolor", Colours::None),
            ("TERM=xterm-mono", Colours::None),
            ("TERM=screen", Colours::Eight),
            ("TERM=linux", Colours::Eight),
            ("TERM=screen.xterm-256color", Colours::Indexed),
            ("TERM=linux COLORTERM=truecolor", Colours::Eight),
            ("TERM=xterm-256color STY=4.box COLORTERM=truecolor", Colours::Indexed),
            ("TERM=screen COLORTERM=24bit", Colours::Indexed),
            ("TERM=screen-256color TMUX=1 COLORTERM=truecolor", Colours::True),
            ("TERM=xterm-kitty", Colours::Indexed),
            ("TERM=alacritty", Colours::Indexed),
            ("TERM=xterm COLORTERM=truecolor", Colours::True),
            ("TERM=xterm-256color NO_COLOR=1", Colours::Banned),
        ] {
            assert_eq!(abilities(environment).colours, colours, "{environment}");
        }
    }
}
