use super::*;
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::parse;
use crate::app::store::settings::{Settings, ThemeName};
use crate::grid::Dir;

#[test]
fn a_fault_names_its_line_and_what_is_allowed_and_the_rest_applies() {
    let text = "theme = 'pink'\nmouse = false\n\nsound = true\nchord_ms = -1\n[keys]\nfly = 'w'\nwait = 'spacebar'";
    let (settings, warnings) = Settings::parse(text);
    assert_eq!(settings, Settings { mouse: false, ..Settings::default() });
    let expected = [
        r#"line 1: theme must be one of "dark", "light", "colour-blind", "monochrome", "ascii""#,
        "line 4: `sound` is not a setting",
        "line 5: chord_ms must be a whole number from 0 to 200",
        "line 7: `fly` is not one of east,",
        "line 8: wait takes up to 16 keys",
    ];
    assert_eq!(warnings.len(), expected.len());
    for (said, expected) in warnings.iter().zip(expected) {
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_line_that_is_not_toml_costs_only_that_line() {
    let (settings, warnings) =
        Settings::parse("theme = ascii\r\nanimation = false\r\nmouse = flase\r\n");
    assert_eq!(
        (settings, warnings.len()),
        (Settings { animation: false, ..Settings::default() }, 2)
    );
    assert!(
        warnings[0].contains("line 1") && warnings[0].contains("\"monochrome\""),
        "{warnings:?}"
    );
    assert!(
        warnings[1].contains("line 3") && warnings[1].contains("true or false"),
        "{warnings:?}"
    );
}

#[test]
fn a_file_from_notepad_reads_as_a_clean_one() {
    let text = "\u{feff}theme = \"Light\"\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let expected = Settings { theme: ThemeName::Light, ..Settings::default() };
        assert_eq!(Settings::load(&home_with("settings.toml", bytes).1), (expected, vec![]));
    }
}

#[test]
fn a_key_is_taken_from_whatever_it_would_clash_with() {
    let (settings, warnings) =
        Settings::parse("[keys]\nwest = ['a', 'Shift+Ctrl+Left']\neditor-fill = 'Shift-h'");
    let action = |scope, key| settings.keys.action(scope, parse(key).unwrap());
    assert_eq!(warnings, [""; 0], "a default gives way in silence");
    assert_eq!(
        ["a", "ctrl-shift-left", "h"].map(|key| action(Scope::Game, key)),
        [Some(Action::Step(Dir::W)), Some(Action::Step(Dir::W)), None]
    );
    assert_eq!(
        [action(Scope::Arena, "a"), action(Scope::Editor, "H"), action(Scope::Game, "H")],
        [Action::Step(Dir::W), Action::Fill, Action::Run(Dir::W)].map(Some)
    );
}

#[test]
fn a_file_that_is_broken_newer_or_not_utf_8_is_never_rewritten() {
    for text in [&b"theme = "[..], b"format = 2\ntheme = 'sepia'", b"# caf\xe9"] {
        let (_folder, home) = home_with("settings.toml", text);
        assert!(Settings::default().store(&Settings::default(), &home).is_err());
        assert_eq!(fs::read(home.settings()).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_and_the_line_ends_are_kept() {
    let (folder, home) = empty_home();
    let target = folder.path().join("dotfiles/quarry.toml");
    std::os::unix::fs::symlink("dotfiles/quarry.toml", home.settings()).unwrap();
    Settings::default().store(&Settings::default(), &home).unwrap();
    fs::write(&target, fs::read_to_string(&target).unwrap().replace('\n', "\r\n")).unwrap();
    Settings { mouse: false, ..Settings::default() }.store(&Settings::default(), &home).unwrap();
    let text = fs::read_to_string(target).unwrap();
    assert!(home.settings().is_symlink() && text.contains("mouse = false\r\n"));
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
}

#[test]
fn a_change_leaves_alone_what_was_edited_by_hand_meanwhile() {
    let (_folder, home) = home_with("settings.toml", "format = 1\nmouse = false # mine\n");
    let light = Settings { theme: ThemeName::Light, ..Settings::default() };
    light.store(&Settings::default(), &home).unwrap();
    let text = fs::read_to_string(home.settings()).unwrap();
    assert_eq!(text, "format = 1\nmouse = false # mine\ntheme = \"light\"\n");
}

#[test]
fn faults_that_are_not_listed_are_counted() {
    let text: String = (0..11).map(|number| format!("sound{number} = true\n")).collect();
    assert_eq!(Settings::parse(&text).1[8..], ["settings.toml has 3 more faults."]);
}
