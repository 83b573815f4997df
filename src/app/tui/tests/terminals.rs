//! Terminals that can show little.

use ratatui::style::Color;

use super::looks::TOUR;
use super::*;
use crate::app::tui::theme::Glyphs;

#[test]
fn the_linux_console_is_sent_only_what_code_page_437_and_its_other_fonts_have() {
    for keys in TOUR {
        let mut rig = Rig::opening(Opening::Title);
        rig.app.cx.abilities.glyphs = Glyphs::Console;
        let text = rig.press(keys).text();
        let strangers =
            text.matches(|it: char| !it.is_ascii() && !"¬°·»•←↑→↓≈─│┌┐└┘█░▒■".contains(it));
        assert_eq!(String::from_iter(strangers), "", "{keys}");
    }
}

#[test]
fn the_light_theme_in_eight_colours_is_dark_ink_on_white() {
    let [black, red, blue, magenta, white] = [0, 1, 4, 5, 7].map(Color::Indexed);
    for keys in TOUR {
        let folder = folder_with(&[("settings.toml", "theme = 'light'")]);
        let mut rig = Rig::in_folder(folder, Options::default(), |_| Opening::Title);
        rig.app.cx.abilities.colours = Colours::Eight;
        for cell in rig.press(keys).frame().content {
            assert!(cell.bg == white && [black, red, blue, magenta].contains(&cell.fg), "{keys}");
        }
    }
}
