use ratatui_core::style::{Color, Modifier};

use super::*;
use crate::app::tui::terminal::Painter;

const PEN: &str = "#########\n#@......#\n#.#.~\".$#\n#......>#\n#...e...#\n#########";

fn sized(text: &str, settings: &str, size: (u16, u16)) -> Rig {
    let mut rig = Rig::on_map_with(text, settings);
    rig.size = size;
    rig.app.cx.zoom = None;
    rig.frame();
    rig
}

/// The rows of a tile, as the explanation gives them.
fn rows(rig: &mut Rig) -> char {
    let text = rig.press("e enter").text();
    rig.press("esc");
    let size = text.split("× size [").nth(1).unwrap_or_else(|| panic!("no size in\n{text}"));
    size.chars().nth(3).unwrap()
}

#[test]
fn tiles_grow_with_the_window_until_the_keys_or_the_setting_say_otherwise() {
    let mut rig = sized(PEN, "", (80, 24));
    assert_eq!(
        [rows(&mut rig), rows(rig.press("-")), rows(rig.press("- - -")), rows(rig.press("+ +"))],
        ['2', '1', '1', '3']
    );
    rig.press("-").size = (120, 36);
    assert_eq!(rows(&mut rig), '4');
    assert_eq!(rows(&mut sized(PEN, "zoom = 2", (120, 36))), '2');
}

#[test]
fn snapshots() {
    let mut rig = sized(PEN, "", (80, 24));
    insta::assert_snapshot!("large", rig.text());
    insta::assert_snapshot!("large_ascii", sized(PEN, "theme = 'ascii'", (80, 24)).text());
    insta::assert_snapshot!("strip", sized(&room(19, 6, (2, 2)), "zoom = 2", (80, 24)).text());
}

#[test]
fn the_pointer_finds_the_tile_from_each_of_its_corners_at_every_zoom_on_a_map_that_scrolls() {
    let map = room(60, 40, (30, 20)).replacen("@.", "@b", 1);
    for zoom in 1..=4 {
        let mut rig = sized(&map, &format!("zoom = {zoom}"), (100, 30));
        let text = rig.press("e enter").text();
        let number = |after: &str| {
            text.split(after)
                .nth(1)
                .unwrap()
                .split([' ', '.'])
                .next()
                .unwrap()
                .parse::<u16>()
                .unwrap()
        };
        let x = number("at column ");
        let y = number("and row ");
        rig.press("esc");
        for (point, tile) in [
            ((x, y), "[31, 20] Golem"),
            ((x + 2 * zoom - 1, y + zoom - 1), "[31, 20] Golem"),
            ((x - 1, y), "[30, 20] You"),
            ((x + 2 * zoom, y + zoom), "[32, 21]"),
        ] {
            rig.send(Input::Mouse(Gesture::Hover, point.into())).shows(tile);
        }
    }
}

#[test]
fn a_step_slides_unless_animation_is_off_and_a_key_cuts_it_short() {
    let moved = |settings| {
        let mut rig = sized(&room(7, 5, (2, 2)), settings, (120, 36));
        let start = rig.find('@').0;
        rig.app.keyboard.push(typed("l"), rig.now);
        let at_once = rig.wait(0).find('@').0 - start;
        rig.app.keyboard.push(typed("esc"), rig.now);
        (at_once, rig.wait(0).find('@').0 - start)
    };
    assert_eq!([moved(""), moved("animation = false")], [(2, 8), (8, 8)]);
}

#[test]
fn a_large_figure_bears_its_letter_and_one_badge_and_the_panel_has_the_rest() {
    let map = "legend: 1=ram:stone:howling\n\n########\n#@....1#\n#b######\n########";
    for (theme, symbols) in [("dark", "R←×"), ("monochrome", "R←×"), ("ascii", "R<x")] {
        for zoom in 2..=4 {
            let mut rig = sized(map, &format!("theme = '{theme}'\nzoom = {zoom}"), (120, 36));
            let text = rig.press(".").wait(500).text();
            let board: String =
                text.lines().take(31).flat_map(|row| row.chars().take(92)).collect();
            assert!(
                symbols.chars().all(|it| board.contains(it)),
                "{theme} at zoom {zoom}:\n{text}"
            );
            assert!(!board.contains(['▪', '♪']), "{text}");
            rig.shows("stone");
            assert_eq!(text.is_ascii(), theme == "ascii");
        }
    }
}

#[test]
fn only_a_terminal_that_has_true_colour_is_sent_it() {
    let has_rgb = |colours| {
        let mut rig = sized(PEN, "", (80, 24));
        rig.app.cx.abilities.colours = colours;
        rig.press("v")
            .frame()
            .content
            .iter()
            .any(|it| matches!(it.bg, Color::Rgb(..)) || matches!(it.fg, Color::Rgb(..)))
    };
    assert_eq!(
        [Colours::True, Colours::Indexed, Colours::Banned].map(has_rgb),
        [true, false, false]
    );
}

#[test]
fn a_move_keeps_to_its_bytes_at_every_zoom() {
    let plain = room(14, 9, (3, 3)).replace("...#\n###", "e.m#\n###");
    for (map, budget) in [(plain.clone(), 300), (format!("fog: yes\n\n{plain}"), 2500)] {
        for zoom in 1..=4 {
            let mut rig = sized(&map, &format!("zoom = {zoom}\nanimation = false"), (160, 48));
            rig.app.cx.abilities.colours = Colours::True;
            let mut painter = Painter::new(Rect::new(0, 0, 160, 48));
            let mut paint = |key| painter.paint(|buffer| rig.press(key).app.draw(buffer)).len();
            let bytes = ["", "", "l", "j", "h"].map(&mut paint);
            assert!(
                bytes[1] == 0 && bytes[2..].iter().all(|&it| it <= budget * zoom * zoom),
                "{bytes:?} at zoom {zoom}"
            );
        }
    }
}

#[test]
fn an_underline_reaches_the_terminal() {
    let bytes = Painter::new(Rect::new(0, 0, 2, 1)).paint(|buffer| {
        buffer[(0, 0)].set_char('m').modifier = Modifier::UNDERLINED;
        buffer[(1, 0)].set_char('e');
    });
    let mut terminal = vt100::Parser::default();
    terminal.process(&bytes);
    assert_eq!([0, 1].map(|x| terminal.screen().cell(0, x).unwrap().underline()), [true, false]);
}

#[test]
fn a_crowd_is_never_cut_off_without_a_sign() {
    let map = room(30, 12, (1, 1)).replacen(&".".repeat(28), &"b".repeat(28), 2);
    for size in [(100, 24), (80, 24), (86, 15)] {
        sized(&map, "", size).shows(" more").press("x").shows(" more");
    }
}
