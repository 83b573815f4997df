use proptest::prelude::*;
use ratatui_core::style::{Color, Modifier};

use super::*;
use crate::app::input::bindings::{Action, Bindings};
use crate::app::store::settings::ThemeName;
use crate::app::tui::terminal::Painter;
use crate::app::tui::theme::Glyphs;
use crate::chance::seeded_cases;
use crate::text::Named;

/// The keys from a newcomer's title to each screen that is reached from it.
const TOUR: [&str; 24] = [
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

/// The tour is made once, since the way to a screen costs far more than drawing it.
#[test]
fn every_screen_suits_any_terminal_and_is_drawn_at_any_size() {
    for keys in TOUR {
        let mut rig = Rig::opening(Opening::Title);
        rig.press(keys);
        assert_only_ascii_in_the_ascii_theme(&mut rig, keys);
        assert_no_colour_in_monochrome(&mut rig, keys);
        assert_only_what_its_fonts_have_on_the_linux_console(&mut rig, keys);
        assert_dark_ink_on_white_in_the_light_theme_with_eight_colours(&mut rig, keys);
        assert_drawn_at_any_size(&mut rig, keys);
    }
}

impl Rig {
    fn set_look(&mut self, theme: ThemeName, colours: Colours, glyphs: Glyphs) -> &mut Self {
        self.app.cx.settings.theme = theme;
        self.app.cx.abilities.colours = colours;
        self.app.cx.abilities.glyphs = glyphs;
        self
    }
}

fn assert_only_ascii_in_the_ascii_theme(rig: &mut Rig, keys: &str) {
    let text = rig.set_look(ThemeName::Ascii, Colours::Indexed, Glyphs::Unicode).text();
    assert!(text.is_ascii(), "{keys}:\n{text}");
}

fn assert_no_colour_in_monochrome(rig: &mut Rig, keys: &str) {
    let frame = rig.set_look(ThemeName::Monochrome, Colours::Indexed, Glyphs::Unicode).frame();
    for cell in frame.content {
        assert_eq!([cell.fg, cell.bg], [Color::Reset; 2], "{keys}");
    }
}

fn assert_only_what_its_fonts_have_on_the_linux_console(rig: &mut Rig, keys: &str) {
    let text = rig.set_look(ThemeName::Dark, Colours::Indexed, Glyphs::Console).text();
    let strangers = text.matches(|it: char| !it.is_ascii() && !"¬°·»•←↑→↓≈─│┌┐└┘█░▒■".contains(it));
    assert_eq!(String::from_iter(strangers), "", "{keys}");
}

fn assert_dark_ink_on_white_in_the_light_theme_with_eight_colours(rig: &mut Rig, keys: &str) {
    let [black, red, blue, magenta, white] = [0, 1, 4, 5, 7].map(Color::Indexed);
    for cell in rig.set_look(ThemeName::Light, Colours::Eight, Glyphs::Unicode).frame().content {
        assert!(cell.bg == white && [black, red, blue, magenta].contains(&cell.fg), "{keys}");
    }
}

fn assert_drawn_at_any_size(rig: &mut Rig, keys: &str) {
    let too_small = [(0, 0), (1, 1), (80, 1), (2, 50)];
    let large_enough = [(30, 10), (31, 60), (59, 11), (68, 22), (72, 10), (250, 70)];
    rig.set_look(ThemeName::Dark, Colours::Indexed, Glyphs::Unicode);
    for size in too_small.into_iter().chain(large_enough) {
        rig.size = size;
        assert_eq!(rig.text().contains("Too"), size.0 > 2 && size.1 < 10, "{keys} at {size:?}");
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
        most_bytes(Rig::opening(hunting(Hunter::Tracker, 7)), "l l j j h h k k y u b n") <= 2500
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
            // One frame for each input, where `send` would draw every frame of its animation.
            rig.app.keyboard.push(input, rig.now);
            rig.now += Duration::from_millis(120);
            rig.wait(0);
        }
        prop_assert!(!rig.app.is_over());
    }
}
