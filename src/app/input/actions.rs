//! Everything that a key can do. To add an action, add a row.

use crate::grid::Dir;

/// Where an action applies. The game's apply everywhere, to the keys that the screen in hand has
/// no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game,
    Menu,
    Lesson,
    Editor,
    Pack,
    Legend,
    Arena,
    Replay,
    /// Under `--plain`, wherever a game is shown.
    Plain,
}

/// Declares the actions by scope, each with its name in the settings and its default keys.
macro_rules! actions {
    (
        directions { $($way:ident($dir:ident) = $way_name:literal: $way_keys:literal,)+ }
        $($scope:ident { $($variant:ident = $name:literal: $keys:literal,)+ })+
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action {
            Step(Dir),
            Run(Dir),
            $($($variant,)+)+
        }

        impl strum::VariantArray for Action {
            const VARIANTS: &[Self] = &[$(Self::$way(Dir::$dir),)+ $($(Self::$variant,)+)+];
        }

        impl Action {
            fn row(self) -> Row {
                let (scope, name, keys) = match self {
                    $(Self::$way(Dir::$dir) => (Scope::Game, $way_name, $way_keys),)+
                    $($(Self::$variant => (Scope::$scope, $name, $keys),)+)+
                };
                Row { scope, name, keys }
            }
        }
    };
}

struct Row {
    scope: Scope,
    name: &'static str,
    keys: &'static str,
}

actions! {
    directions {
        Step(E) = "east": "right l 6",
        Step(SE) = "south-east": "n 3 pagedown shift-right",
        Step(S) = "south": "down j 2",
        Step(SW) = "south-west": "b 1 end shift-down",
        Step(W) = "west": "left h 4",
        Step(NW) = "north-west": "y 7 home shift-left",
        Step(N) = "north": "up k 8",
        Step(NE) = "north-east": "u 9 pageup shift-up",
        Run(E) = "run-east": "L",
        Run(SE) = "run-south-east": "N",
        Run(S) = "run-south": "J",
        Run(SW) = "run-south-west": "B",
        Run(W) = "run-west": "H",
        Run(NW) = "run-north-west": "Y",
        Run(N) = "run-north": "K",
        Run(NE) = "run-north-east": "U",
    }
    Game {
        Wait = "wait": "space . 5",
        Flip = "toggle": "tab",
        FlipOne = "flip-one": "F",
        Fire = "fire": "f",
        Dash = "dash": "d",
        FirstItem = "first-item": "a",
        SecondItem = "second-item": "s",
        Take = "take": "g",
        Exit = "travel-to-exit": ">",
        GiveUp = "give-up": "X",
        Explore = "explore": "o",
        Examine = "examine": "x",
        Overlay = "overlay": "v",
        Explain = "explain": "e",
        Watch = "watch": "w",
        Conduct = "watch-as": "W",
        SaveText = "save-text": "ctrl-t",
        SavePicture = "save-picture": "ctrl-p",
        ZoomIn = "zoom-in": "+ = }",
        ZoomOut = "zoom-out": "- {",
        Mind = "mind": "m",
        Bestiary = "bestiary": "i",
        History = "history": "p",
        Legend = "legend": "G",
        ByCase = "stance-by-case": "C",
        Retry = "retry": "r",
        UndoMove = "undo": "z",
        RedoMove = "redo": "Z ctrl-r ctrl-y",
        Clue = "clue": "c",
        Review = "review": "R",
        Help = "help": "?",
        Menu = "menu": "backspace",
        Quit = "quit": "q",
        Confirm = "confirm": "enter",
        Cancel = "cancel": "esc",
    }
    Menu {
        MenuUp = "menu-up": "up",
        MenuDown = "menu-down": "down",
        MenuFirst = "menu-first": "home",
        MenuLast = "menu-last": "end",
        MenuPageUp = "menu-page-up": "pageup",
        MenuPageDown = "menu-page-down": "pagedown",
        MenuDelete = "menu-delete": "delete D",
        MenuEdit = "menu-edit": "e ctrl-e",
    }
    Lesson {
        SkipLessons = "skip-lessons": "s",
    }
    Editor {
        Paint = "editor-paint": "space enter",
        NextBrush = "editor-next-brush": "tab ]",
        PreviousBrush = "editor-previous-brush": "shift-tab [",
        Pick = "editor-pick": "i",
        Line = "editor-line": "l",
        Rectangle = "editor-rectangle": "r",
        Fill = "editor-fill": "f",
        Resize = "editor-resize": "d",
        Header = "editor-header": "p",
        Breed = "editor-monster": "x",
        Undo = "editor-undo": "z",
        Redo = "editor-redo": "Z ctrl-r ctrl-y",
        TestPlay = "editor-test": "t",
        Save = "editor-save": "s ctrl-s",
        Pack = "editor-pack": "P",
    }
    Pack {
        AddMap = "pack-add": "a",
        CopyMap = "pack-copy": "c",
        RemoveMap = "pack-remove": "x delete",
        MoveMapUp = "pack-move-up": "[ shift-up",
        MoveMapDown = "pack-move-down": "] shift-down",
    }
    Legend {
        NextReading = "legend-next-reading": "tab",
        OwnLetters = "legend-own-letters": "o",
        WriteOut = "legend-save": "s ctrl-s",
        AddedMonsters = "legend-added-monsters": "n",
        PanWest = "legend-pan-west": "shift-left [",
        PanEast = "legend-pan-east": "shift-right ]",
        PanNorth = "legend-pan-north": "shift-up",
        PanSouth = "legend-pan-south": "shift-down",
    }
    Arena {
        AimEast = "arena-aim-east": "d",
        AimSouth = "arena-aim-south": "s",
        AimWest = "arena-aim-west": "a",
        AimNorth = "arena-aim-north": "w",
        Gunner = "arena-gunner": "g",
        Freeze = "arena-pause": "p",
    }
    Replay {
        Pause = "replay-pause": "space p",
        Faster = "replay-faster": "up",
        Slower = "replay-slower": "down",
        Rewind = "replay-rewind": "r",
        LeapAhead = "replay-leap-ahead": "pagedown",
        LeapBack = "replay-leap-back": "pageup",
        ToStart = "replay-start": "home",
        ToEnd = "replay-end": "end",
    }
    Plain {
        ListGoal = "list-goal": "T",
        ListMonsters = "list-monsters": "M",
        ListGround = "list-ground": "A",
        ListRows = "list-rows": "V",
        ListGauges = "list-gauges": "S",
        SayAgain = "say-again": "t",
    }
}

impl Action {
    pub fn scope(self) -> Scope {
        self.row().scope
    }

    /// By name. Hints show the first.
    pub(super) fn default_keys(self) -> impl Iterator<Item = &'static str> {
        self.row().keys.split_whitespace()
    }

    pub fn step(self) -> Option<Dir> {
        if let Self::Step(dir) = self { Some(dir) } else { None }
    }
}

impl From<Action> for &'static str {
    fn from(action: Action) -> Self {
        action.row().name
    }
}
