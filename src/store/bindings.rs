//! Which key does what. A key is known by its name, such as `k`, `up` or `ctrl-s`.

use crate::grid::Dir;
use crate::text::Named;

/// Declares the actions, each with its name in the settings and its default keys.
macro_rules! actions {
    ($($variant:ident = $name:literal: $keys:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) enum Action { $(#[strum(serialize = $name)] #[serde(rename = $name)] $variant,)+ }

        const DEFAULTS: &[(Action, &str)] = &[$((Action::$variant, $keys)),+];
    };
}

actions! {
    // The steps and the runs are in the order of `Dir`.
    East = "east": "right l 6",
    SouthEast = "south-east": "n 3 pagedown shift-right",
    South = "south": "down j 2",
    SouthWest = "south-west": "b 1 end shift-down",
    West = "west": "left h 4",
    NorthWest = "north-west": "y 7 home shift-left",
    North = "north": "up k 8",
    NorthEast = "north-east": "u 9 pageup shift-up",
    RunEast = "run-east": "L",
    RunSouthEast = "run-south-east": "N",
    RunSouth = "run-south": "J",
    RunSouthWest = "run-south-west": "B",
    RunWest = "run-west": "H",
    RunNorthWest = "run-north-west": "Y",
    RunNorth = "run-north": "K",
    RunNorthEast = "run-north-east": "U",
    Wait = "wait": "space . 5",
    Toggle = "toggle": "tab",
    Fire = "fire": "f",
    Dash = "dash": "d",
    FirstItem = "first-item": "a",
    SecondItem = "second-item": "s",
    Take = "take": "g",
    Exit = "travel-to-exit": ">",
    Explore = "explore": "o",
    Examine = "examine": "x",
    Overlay = "overlay": "v",
    Mind = "mind": "m",
    Bestiary = "bestiary": "i",
    History = "history": "p",
    Retry = "retry": "r",
    Help = "help": "?",
    Menu = "menu": "backspace",
    Quit = "quit": "q",
    Confirm = "confirm": "enter",
    Cancel = "cancel": "esc",
    Paint = "editor-paint": "space enter",
    NextBrush = "editor-next-brush": "tab ]",
    PreviousBrush = "editor-previous-brush": "shift-tab [",
    Pick = "editor-pick": "i",
    Line = "editor-line": "l",
    Rectangle = "editor-rectangle": "r",
    Fill = "editor-fill": "f",
    Resize = "editor-resize": "z",
    Undo = "editor-undo": "u",
    Redo = "editor-redo": "U ctrl-r ctrl-y",
    TestPlay = "editor-test": "t",
    Save = "editor-save": "s ctrl-s",
    AimEast = "arena-aim-east": "d",
    AimSouth = "arena-aim-south": "s",
    AimWest = "arena-aim-west": "a",
    AimNorth = "arena-aim-north": "w",
    Gunner = "arena-gunner": "g",
    Freeze = "arena-pause": "p",
    Pause = "replay-pause": "space p",
    Faster = "replay-faster": "up + =",
    Slower = "replay-slower": "down -",
    Rewind = "replay-rewind": "r",
    LeapAhead = "replay-leap-ahead": "pagedown",
    LeapBack = "replay-leap-back": "pageup",
    ToStart = "replay-start": "home",
    ToEnd = "replay-end": "end",
}

/// Where an action applies, by the first word of its name. The game's apply everywhere, to the
/// keys that the screen in hand has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scope {
    Game,
    Editor,
    Arena,
    Replay,
}

impl Action {
    fn scope(self) -> Scope {
        let mut scopes = Scope::ALL.iter().copied();
        scopes.find(|scope| self.name().starts_with(scope.name())).unwrap_or(Scope::Game)
    }

    pub fn step(self) -> Option<Dir> {
        Dir::ALL.get(self as usize).copied()
    }

    pub fn run(self) -> Option<Dir> {
        Dir::ALL.get((self as usize).checked_sub(Dir::ALL.len())?).copied()
    }

    pub fn stepping(dir: Dir) -> Self {
        Self::ALL[dir as usize]
    }

    pub fn running(dir: Dir) -> Self {
        Self::ALL[Dir::ALL.len() + dir as usize]
    }
}

pub(super) const KEY_NAMES: &str =
    "up down left right home end pageup pagedown insert delete backspace tab enter esc space";

/// The standard spelling of a key's name, if it is one.
pub(super) fn key_named(name: &str) -> Option<String> {
    let (mut key, mut modifiers) = (name, Vec::new());
    while let Some((modifier, rest)) = key.split_once(['-', '+']).filter(|it| !it.0.is_empty()) {
        modifiers.push(
            ["alt-", "ctrl-", "shift-"]
                .into_iter()
                .find(|it| it[..it.len() - 1].eq_ignore_ascii_case(modifier))?,
        );
        key = rest;
    }
    modifiers.sort_unstable();
    modifiers.dedup();
    let lower = key.to_lowercase();
    let is_function = lower
        .strip_prefix('f')
        .and_then(|it| it.parse().ok())
        .is_some_and(|it| (1..=24u8).contains(&it));
    let key = match key.chars().collect::<Vec<_>>()[..] {
        [' '] => "space".into(),
        [c] if c.is_control() => return None,
        // A terminal sends Shift and a letter as the capital, and Ctrl and a letter in lower case.
        [_] if modifiers.pop_if(|it| *it == "shift-").is_some() => key.to_uppercase(),
        [_] if !modifiers.contains(&"ctrl-") => key.into(),
        [_] => lower,
        _ if is_function || KEY_NAMES.split(' ').any(|it| it == lower) => lower,
        _ => return None,
    };
    Some(modifiers.concat() + &key)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings(Vec<(String, Action)>);

impl Default for Bindings {
    fn default() -> Self {
        Self(
            DEFAULTS
                .iter()
                .flat_map(|&(action, keys)| keys.split(' ').map(move |key| (key.into(), action)))
                .collect(),
        )
    }
}

impl Bindings {
    pub fn action(&self, scope: Scope, key: &str) -> Option<Action> {
        let bound = || self.0.iter().filter(|(bound, _)| bound == key).map(|&(_, action)| action);
        [scope, Scope::Game].into_iter().find_map(|scope| bound().find(|it| it.scope() == scope))
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |&&(_, bound)| bound == action).map(|(key, _)| key.as_str())
    }

    /// Gives an action exactly these keys, taking them from whatever had them in its scope. A step
    /// is needed on every screen, so it takes its new keys from all.
    pub(super) fn rebind(&mut self, action: Action, keys: Vec<String>) {
        let old: Vec<_> = self.keys(action).map(String::from).collect();
        self.0.retain(|(key, bound)| {
            let clashes =
                bound.scope() == action.scope() || (action.step().is_some() && !old.contains(key));
            *bound != action && !(clashes && keys.contains(key))
        });
        self.0.extend(keys.into_iter().map(|key| (key, action)));
    }
}
