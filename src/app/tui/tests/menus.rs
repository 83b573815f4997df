use ratatui::style::Modifier;

use super::*;
use crate::app::tui::theme::Hue;

fn title_with(settings: &str) -> Rig {
    let folder = folder_with(&[("settings.toml", settings)]);
    Rig::in_folder(folder, Options::default(), |_| Opening::Title)
}

/// The title, with room for seven of its ten rows.
fn short_title() -> Rig {
    let mut rig = title_with("");
    rig.size = (60, 10);
    rig.shows("▸ New hunt");
    rig
}

#[test]
fn the_menu_keys_move_the_pointer_and_the_diagonals_do_not() {
    let mut rig = short_title();
    rig.press("y u b n").shows("▸ New hunt");
    rig.press("up").shows("▸ Settings").press("j").shows("▸ New hunt");
    rig.press("pagedown").shows("▸ Editor").press("end").shows("▸ Settings");
    rig.press("pageup").shows("▸ Tutorial").press("home").shows("▸ New hunt");
}

#[test]
fn the_hint_names_keys_that_move_the_pointer() {
    title_with("[keys]\nmenu-down = 'n'").shows("↑n choose").press("n").shows("▸ Play a map");
    title_with("[keys]\nnorth = 'down'\nsouth = 'up'").shows("↓↑ choose");
}

#[test]
fn the_player_is_told_when_a_binding_takes_an_actions_last_default_key() {
    title_with("[keys]\nfire = 'x'").shows("settings.toml leaves no key for examine (was `x`).");
    for entries in ["fire = 'x'\nexamine = 'f'", "examine = []\nfire = 'x'", "fire = '.'"] {
        title_with(&format!("[keys]\n{entries}")).hides("settings.toml");
    }
    title_with("[keys]\nnorth = 'down'\nsouth = 'up'").hides("menu-");
}

#[test]
fn a_long_menu_scrolls_and_marks_the_end_that_is_cut() {
    let mut rig = short_title();
    rig.shows("↓ Arena").press("end").shows("↑ Puzzles").hides("New hunt");
    rig.size = (60, 14);
    rig.shows("  New hunt").shows("▸ Settings");
}

#[test]
fn the_selected_row_is_a_bold_band() {
    let mut rig = short_title();
    let (x, y) = rig.find('▸');
    let frame = rig.frame();
    let band = rig.app.cx.theme().paper(Hue::Selection).bg;
    let look = |dx, dy| {
        let cell = &frame[(x as u16 + dx, y as u16 + dy)];
        (Some(cell.bg) == band, cell.modifier.contains(Modifier::BOLD))
    };
    assert_eq!([look(2, 0), look(47, 0), look(2, 1)], [(true, true), (true, true), (false, false)]);
}

#[test]
fn the_mouse_finds_the_row_of_a_scrolled_menu() {
    let mut rig = short_title();
    rig.press("end").point(Gesture::Hover, '▸', (2, -2)).shows("▸ Replays");
    rig.point(Gesture::ScrollUp, '▸', (0, 0)).shows("▸ Editor");
    rig.point(Gesture::Click, '▸', (2, 3)).shows("▸ Theme");
}

#[test]
fn the_endless_menu_offers_each_grade_and_the_days_puzzle() {
    let mut rig = title_with("");
    rig.press("down down down down down").shows("▸ Endless").press("enter");
    rig.shows("Endless puzzles").shows("▸ Easy").shows("Medium").shows("Hard");
    rig.press("end").shows("▸ Today's").press("esc").shows("▸ Endless");
}
