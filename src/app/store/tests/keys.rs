use crate::app::input::bindings::{Action, Bindings, Scope};
use crate::app::input::keys::{BadKey, parse};
use crate::app::store::settings::Settings;
use crate::grid::Dir;
use crate::text::Named;

fn bound(entries: &str) -> (Bindings, Vec<String>) {
    let (settings, warnings) = Settings::parse(&format!("[keys]\n{entries}"));
    (settings.keys, warnings)
}

fn meaning(bindings: &Bindings, scope: Scope, key: &str) -> Option<Action> {
    bindings.action(scope, parse(key).unwrap())
}

#[test]
fn no_two_actions_share_a_name_or_a_default_key_in_one_scope() {
    let defaults = Bindings::default();
    for &action in Action::ALL {
        assert_eq!(Action::named(action.name()), Ok(action));
        for key in defaults.keys(action) {
            assert_eq!(defaults.action(action.scope(), key), Some(action), "{key}");
        }
    }
}

#[test]
fn a_key_that_can_never_fire_is_reported_and_the_default_stays() {
    let keys = "shift-1 shift-/ shift-space shift-ß ctrl-i ctrl-m ctrl-[ ctrl-1 ctrl-ц ctrl-c \
        ctrl-alt-c ctrl-z ctrl-shift-a shift-enter ctrl-enter ctrl-tab ctrl-backspace alt-esc alt-[ alt-O";
    for key in keys.split(' ') {
        let (bindings, warnings) = bound(&format!("north = '{key}'"));
        assert_eq!((bindings, warnings.len()), (Bindings::default(), 1), "{key}");
        assert!(warnings[0].contains(&format!("line 2: north cannot use `{key}`")), "{key}");
    }
}

#[test]
fn the_other_keys_of_a_list_still_work() {
    let (bindings, warnings) = bound("north = ['w', 'ctrl-i']");
    assert_eq!(bindings, bound("north = 'w'").0);
    assert_eq!(
        warnings,
        ["settings.toml, line 2: north cannot use `ctrl-i`: a terminal sends it as tab."]
    );
}

#[test]
fn what_is_not_one_printable_key_is_unknown() {
    for name in ["", "ctrl-", "a-b", "-a", "--", "cmd-a", "f0", "f25", "\t", "\u{202e}"] {
        assert_eq!(parse(name), Err(BadKey::Unknown), "{name:?}");
    }
}

#[test]
fn an_entry_that_loses_its_last_key_to_another_is_reported() {
    let (bindings, warnings) = bound("wait = 'w'\nfire = 'w'\ndash = []");
    assert_eq!(meaning(&bindings, Scope::Game, "w"), Some(Action::Fire));
    assert_eq!(warnings, ["settings.toml leaves no key for wait."]);
}

#[test]
fn a_menu_has_its_own_keys_and_follows_north_and_south() {
    let (bindings, _) = bound("north = 'w'\nnorth-west = 'e'");
    assert_eq!(
        ["w", "up", "j", "home", "e"].map(|key| meaning(&bindings, Scope::Menu, key).unwrap()),
        [
            Action::MenuUp,
            Action::MenuUp,
            Action::MenuDown,
            Action::MenuFirst,
            Action::Step(Dir::NW)
        ]
    );
}

#[test]
fn a_menus_default_key_gives_way_in_silence() {
    let (bindings, warnings) = bound("quit = 'end'\nnorth = 'down'\nmenu-first = 'g'\nfire = 'g'");
    assert_eq!(warnings, [""; 0]);
    assert_eq!(
        ["end", "down", "g"].map(|key| meaning(&bindings, Scope::Menu, key)),
        [Action::Quit, Action::MenuUp, Action::MenuFirst].map(Some)
    );
}

#[test]
fn seven_actions_have_the_same_default_keys_on_every_screen() {
    use Action::*;
    let defaults = Bindings::default();
    let keys = |action| Vec::from_iter(defaults.keys(action));
    assert_eq!([keys(Undo), keys(Redo)], [keys(UndoMove), keys(RedoMove)]);
    let in_the_editor = [(UndoMove, Undo), (RedoMove, Redo), (Confirm, Paint)];
    for shared in [UndoMove, RedoMove, Cancel, Confirm, Help, Menu, Quit] {
        let takes_a_key =
            |&&other: &&Action| keys(other).iter().any(|it| keys(shared).contains(it));
        for &other in Action::ALL.iter().filter(takes_a_key) {
            assert!(other == shared || in_the_editor.contains(&(shared, other)), "{other:?}");
        }
    }
}
