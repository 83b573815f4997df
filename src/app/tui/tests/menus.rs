use ratatui_core::style::Modifier;

use super::*;
use crate::app::tui::theme::Hue;

fn title_with(settings: &str) -> Rig {
    Rig::with_files(&[("settings.toml", settings)], |_| Opening::Title)
}

/// Learn, with room for seven of its eleven rows.
fn short_list() -> Rig {
    let mut rig = Rig::title();
    rig.size = (60, 10);
    rig.press("down down down enter").shows("▸   1 Move and wait");
    rig
}

#[test]
fn the_title_keeps_its_six_rows_and_its_logo_whatever_is_saved() {
    let rows = |rig: &mut Rig| {
        let text = rig.shows("The hunter and the hunted").text();
        ["Maps ", "Puzzles ", "Learn ", "Records ", "Settings "]
            .map(|name| text.lines().position(|line| line.contains(name)).unwrap())
    };
    let mut rig = Rig::opening(Opening::Title);
    let first = rows(&mut rig);
    rig.press("enter l backspace home enter enter . backspace").shows("▸ Continue");
    rig.press("right up up up enter . backspace").shows("Esc back to the map");
    assert_eq!(rows(&mut rig), first);
}

#[test]
fn a_saved_hunt_is_one_key_away_and_the_others_are_beside_it() {
    let mut rig = super::saving::started().restarted(|_| Opening::Title);
    rig.shows("▸ Continue").press("right").shows("Wins at rank").press("esc");
    let click = rig.click_on("other hunts");
    rig.send(click).shows("Wins at rank").press("esc enter").shows("Turn 2");
}

#[test]
fn a_typed_seed_is_the_next_hunts() {
    let mut rig = Rig::title();
    rig.press("enter up up 4 8 backspace 2").shows("42_").press("enter").shows("▸ Tracker");
    rig.press("down enter backspace right enter down enter");
    rig.app.cx.writer.flush();
    assert_eq!(
        rig.app.cx.results().scores()[0].command(),
        "quarry run --hunter mason --rank 0 --seed 42"
    );
}

#[test]
fn the_menu_keys_move_the_pointer_and_the_diagonals_do_not() {
    let mut rig = short_list();
    rig.press("y u b n").shows("▸   1 Move");
    rig.press("up").shows("▸   Arena").press("j").shows("▸   1 Move").shows("Lessons");
    rig.press("pagedown").shows("▸   Bestiary").press("up").shows("▸   6 Bolt");
    rig.press("end").shows("▸   Arena").press("home").shows("▸   1 Move");
}

#[test]
fn the_hint_names_keys_that_move_the_pointer() {
    title_with("[keys]\nmenu-down = 'n'").shows("↑n choose").press("n").shows("▸ Records");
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
    let mut rig = short_list();
    rig.shows("↓   6 Bolt").press("end").shows("↑   4 Corners").hides("1 Move");
    rig.size = (60, 14);
    rig.shows("  1 Move").shows("▸   Arena");
}

#[test]
fn the_selected_row_is_a_bold_band() {
    let mut rig = short_list();
    let (x, y) = rig.find('▸');
    let frame = rig.frame();
    let band = rig.app.cx.theme().paper(Hue::Selection).bg;
    let look = |dx, dy| {
        let cell = &frame[(x as u16 + dx, y as u16 + dy)];
        (Some(cell.bg) == band, cell.modifier.contains(Modifier::BOLD))
    };
    assert_eq!([look(2, 0), look(27, 0), look(2, 1)], [(true, true), (true, true), (false, false)]);
}

#[test]
fn the_mouse_finds_the_row_of_a_scrolled_menu() {
    let mut rig = short_list();
    rig.press("end").point(Gesture::Hover, '▸', (2, -2)).shows("▸   Bestiary");
    rig.point(Gesture::ScrollUp, '▸', (0, 0)).shows("▸   6 Bolt");
    rig.point(Gesture::Click, '▸', (2, 2)).shows("Golem");
}
