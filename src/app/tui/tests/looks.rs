use proptest::prelude::*;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::input::bindings::{Action, Bindings};
use crate::app::tui::HuntWish;
use crate::app::tui::terminal::Painter;
use crate::chance::seeded_cases;
use crate::text::Named;

/// The keys from a newcomer's title to each screen that is reached from it.
pub(super) const TOUR: [&str; 24] = [
    "",
    "?",
    "enter l",
    "enter s",
    "s enter down right",
    "s enter up up 4 2",
    "s enter up enter",
    "s enter enter . x",
    "s down enter",
    "s down enter enter m a tab",
    "s down enter down down enter v f",
    "s down enter down down enter + + e",
    "s down enter down down enter W",
    "s down enter down down enter F",
    "s down enter down enter r right",
    "s down enter down enter p right",
    "s down enter down enter x right",
    "s down down enter enter",
    "s down down enter enter enter c . . . . . . . . R left",
    "s down down down enter up up up enter",
    "s down down down enter up enter l f",
    "s up up enter",
    "s enter enter . backspace up up enter left",
    "s up enter up enter x",
];

/// The palette lists every tile, and so would change with each new one.
fn without_palette(editor: &str) -> String {
    let line = |(y, line): (usize, &str)| {
        let width = if (4..20).contains(&y) { 52 } else { 80 };
        String::from_iter(line.chars().take(width)).trim_end().to_owned() + "\n"
    };
    editor.lines().enumerate().map(line).collect()
}

#[test]
fn the_bestiary_has_every_monster() {
    let mut rig = Rig::on_map(YARD);
    rig.size = (80, 200);
    rig.press("i");
    for kind in crate::content::Kind::ALL {
        rig.shows(kind.species().chasing);
    }
}

#[test]
fn snapshots() {
    let mut rig = Rig::on_map(YARD);
    insta::assert_snapshot!("play", rig.press("j . . . . .").text());
    insta::assert_snapshot!("help", rig.press("?").text());
    insta::assert_snapshot!("bestiary", rig.press("esc i").text());
    insta::assert_snapshot!("distance", rig.press("esc r v").text());
    insta::assert_snapshot!(
        "ending",
        rig.press("esc . . . . . . . . . . . . . . . .").wait(500).text()
    );
    insta::assert_snapshot!(
        "aiming",
        Rig::on_map("#########\n#t......#\n#.......#\n#..@...b#\n#########").press(". f").text()
    );
    insta::assert_snapshot!(
        "wide",
        Rig::on_map_with(&room(38, 19, (4, 4)), "theme = 'ascii'").text()
    );
    insta::assert_snapshot!("title", Rig::opening(Opening::Title).text());
    insta::assert_snapshot!("arena", Rig::opening(Opening::Arena(1)).text());
    let editor = Rig::title().press("down enter down enter").text();
    insta::assert_snapshot!("editor", without_palette(&editor));
}

#[test]
fn the_ascii_theme_has_only_ascii_and_monochrome_no_colour() {
    for keys in TOUR {
        let toured = |theme: &str| {
            let folder =
                folder_with(&[("settings.toml", &format!("theme = '{theme}'\nanimation = false"))]);
            let mut rig = Rig::in_folder(folder, Options::default(), |_| Opening::Title);
            rig.press(keys).frame()
        };
        let is_plain = |cell: &ratatui::buffer::Cell| cell.symbol().is_ascii();
        assert!(toured("ascii").content.iter().all(is_plain), "{keys}");
        let reset = Color::Reset;
        assert!(
            toured("monochrome").content.iter().all(|it| (it.fg, it.bg) == (reset, reset)),
            "{keys}"
        );
    }
}

#[test]
fn every_screen_is_drawn_at_any_size() {
    let sizes = [
        (0, 0),
        (1, 1),
        (80, 1),
        (2, 50),
        (30, 10),
        (31, 60),
        (59, 11),
        (68, 22),
        (72, 10),
        (250, 70),
    ];
    for keys in TOUR {
        let mut rig = Rig::opening(Opening::Title);
        rig.press(keys);
        for size in sizes {
            rig.size = size;
            assert_eq!(rig.text().contains("Too"), size.0 > 2 && size.1 < 10, "{keys} at {size:?}");
        }
    }
}

#[test]
fn an_ordinary_move_writes_few_bytes() {
    let most_bytes = |mut rig: Rig, keys: &str| {
        let mut painter = Painter::new(Rect::new(0, 0, 80, 24));
        let mut paint = |key| painter.paint(|buffer| rig.press(key).app.draw(buffer)).len();
        paint("");
        assert_eq!(paint(""), 0);
        keys.split(' ').map(paint).max().unwrap()
    };
    let pack =
        room(28, 20, (3, 3)).replacen("..#\n#..", ".b#\n#..", 1).replace("...#\n###", "e.m#\n###");
    let bytes = most_bytes(Rig::on_map(&pack), "l l j j h k");
    assert!(bytes <= 300, "{bytes}");
    assert!(
        most_bytes(
            Rig::opening(Opening::Hunt(HuntWish::New(Terms::FIRST, Some(7)))),
            "l l j j h h k k y u b n"
        ) <= 2500
    );
}

#[test]
fn a_terminal_that_is_sent_the_changes_shows_the_frame() {
    let mut rig = Rig::opening(Opening::Title);
    let mut painter = Painter::new(Rect::new(0, 0, 80, 24));
    let mut terminal = vt100::Parser::default();
    for key in
        "s enter enter o x esc f enter ? esc backspace down enter up up enter l v tab f".split(' ')
    {
        terminal.process(&painter.paint(|buffer| rig.press(key).app.draw(buffer)));
        let frame = rig.frame();
        for at in frame.area.positions() {
            let wanted = &frame[at];
            let shown = terminal.screen().cell(at.y, at.x).unwrap();
            let index = |colour| {
                if let Color::Indexed(index) = colour {
                    vt100::Color::Idx(index)
                } else {
                    vt100::Color::Default
                }
            };
            let paper =
                (wanted.symbol(), index(wanted.bg), wanted.modifier.contains(Modifier::REVERSED));
            assert_eq!((shown.contents(), shown.bgcolor(), shown.inverse()), paper, "{key} {at}");
            let ink = (index(wanted.fg), wanted.modifier.contains(Modifier::BOLD));
            assert!(wanted.symbol() == " " || (shown.fgcolor(), shown.bold()) == ink, "{key} {at}");
        }
    }
}

#[test]
fn a_name_cannot_carry_an_escape_code_to_the_screen() {
    let mut rig = Rig::on_map("name: a\x1b[2J\u{9b}洞\nhint: b\x1b]0;x\x07\n\n#@.>#");
    assert!(!rig.shows("a�[2J�洞").shows("b�]0;x").text().contains(['\x1b', '\x07', '\u{9b}']));
}

fn any_input() -> impl Strategy<Value = Input> {
    let bindings = Bindings::default();
    let actions = Action::ALL.iter().filter(|&&action| action != Action::Quit);
    let keys: Vec<_> = actions.flat_map(|&it| bindings.keys(it).next()).collect();
    let gestures =
        vec![Gesture::Hover, Gesture::Click, Gesture::RightClick, Gesture::Drag, Gesture::ScrollUp];
    let mouse = (prop::sample::select(gestures), 0..90u16, 0..30u16);
    prop_oneof![
        4 => prop::sample::select(keys).prop_map(Input::Key),
        1 => mouse.prop_map(|(gesture, x, y)| Input::Mouse(gesture, Position::new(x, y))),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn no_input_at_any_size_ends_the_program(
        keys in prop::sample::select(&TOUR[2..]),
        size in (28..100u16, 8..30u16),
        inputs in prop::collection::vec(any_input(), 60),
    ) {
        let mut rig = Rig::opening(Opening::Title);
        // The picker lists the current folder, where the editor must save nothing.
        let is_save = |input: &Input| *input == typed("s");
        rig.press(keys).size = size;
        for input in inputs.into_iter().filter(|it| !is_save(it)) {
rig.send(input);
}
        prop_assert!(!rig.app.is_over());
    }
}
