//! What a frame says, and which of that has not been said yet.

use std::collections::HashSet;

use crate::app::input::bindings::Action;
use crate::game::{Message, Scene};
use crate::grid::Pos;
use crate::sort;

/// The most messages that are told at once. A game that is resumed brings its whole log.
const MOST_MESSAGES: usize = 16;

/// The parts of a frame, in the order in which they are told: the most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::app::tui) enum Part {
    Notice,
    /// To a key that asks for a list.
    Answer,
    Events,
    Place,
    Crosshair,
    Moves,
    Monsters,
    Ground,
    Gauges,
    /// What a game's screen says under its map.
    Notes,
    /// The card that holds a menu.
    Menu,
    Text,
    Keys,
}

impl Part {
    /// Whether its remarks are so short that they share a line.
    fn is_one_line(self) -> bool {
        matches!(self, Self::Events | Self::Ground | Self::Gauges)
    }

    fn is_of_the_turn(self) -> bool {
        (Self::Crosshair..=Self::Notes).contains(&self)
    }
}

struct Remark {
    part: Part,
    /// It is told unless the last frame had this too. With none, it is always told.
    gist: Option<String>,
    text: String,
}

/// How far a game had come when it was last told.
struct Moment {
    title: String,
    floor: u32,
    turn: u32,
    player: Pos,
    messages: usize,
}

/// What has happened between two frames of a game.
pub(in crate::app::tui) struct Progress<'a> {
    /// The turn and the player's tile as they were, if that was on this floor.
    pub from: Option<(u32, Pos)>,
    pub messages: &'a [Message],
}

/// The one that is being drawn.
#[derive(Default)]
struct Card {
    first_remark: usize,
    has_menu: bool,
}

#[derive(Default)]
pub(in crate::app::tui) struct Script {
    /// What this frame is to list, if a key has asked.
    pub question: Option<Action>,
    remarks: Vec<Remark>,
    card: Card,
    gists: HashSet<(Part, String)>,
    keys_told: HashSet<String>,
    /// `None` until this screen has shown a game.
    moment: Option<Moment>,
    is_reply_due: bool,
}

/// Taking a frame down.
impl Script {
    /// Told when it appears, and not while it stays.
    pub fn note(&mut self, part: Part, text: String) {
        self.note_as(part, text.clone(), text);
    }

    /// Told when its `gist` changes, whatever its words do.
    pub fn note_as(&mut self, part: Part, gist: String, text: String) {
        self.remarks.push(Remark { part, gist: Some(gist), text });
    }

    pub fn announce(&mut self, part: Part, text: String) {
        self.remarks.push(Remark { part, gist: None, text });
    }

    pub fn answer(&mut self, lines: Vec<String>) {
        for line in lines {
            self.announce(Part::Answer, line);
        }
    }

    pub fn begin_card(&mut self) {
        self.card = Card { first_remark: self.remarks.len(), has_menu: false };
    }

    /// A line of the card in hand, or of the screen.
    pub fn text(&mut self, text: String) {
        self.note(if self.card.has_menu { Part::Menu } else { Part::Text }, text);
    }

    /// Brings the card in hand before any other, such as a preview that is drawn beside it.
    pub fn begin_menu(&mut self) {
        self.card.has_menu = true;
        for remark in
            self.remarks[self.card.first_remark..].iter_mut().filter(|it| it.part == Part::Text)
        {
            remark.part = Part::Menu;
        }
    }

    /// The keys that answer a question are always told, and a menu's the first time. A game's list
    /// is long and often changes a little, so each of its keys is told once.
    pub fn keys(&mut self, mut hints: Vec<String>) {
        let line = |hints: &[String]| format!("Keys. {}", hints.join(" "));
        match hints.len() {
            0 => {}
            1..=2 => self.note(Part::Keys, line(&hints)),
            3..=6 => self.once(line(&hints)),
            _ => {
                hints.retain(|hint| self.keys_told.insert(hint.clone()));
                if !hints.is_empty() {
                    self.announce(Part::Keys, line(&hints));
                }
            }
        }
    }

    /// Keys that are told once, however often their screen comes back.
    pub fn once(&mut self, keys: String) {
        if self.keys_told.insert(keys.clone()) {
            self.announce(Part::Keys, keys);
        }
    }

    /// Takes note of how far a game has come, and returns what is new.
    pub fn follow<'a>(&mut self, scene: &Scene, log: &'a [Message]) -> Progress<'a> {
        let now = Moment {
            title: scene.title.clone(),
            floor: scene.floor,
            turn: scene.turn,
            player: scene.player.at,
            messages: log.len(),
        };
        let Some(then) = self.moment.replace(now) else {
            return Progress { from: None, messages: &[] };
        };
        let first = if then.messages > log.len() && scene.turn > then.turn {
            // A long log has been cut back.
            log.partition_point(|it| it.turn <= then.turn)
        } else {
            then.messages.min(log.len())
        };
        let is_same_floor = then.floor == scene.floor && then.title == scene.title;
        Progress {
            from: is_same_floor.then_some((then.turn, then.player)),
            messages: &log[first.max(log.len().saturating_sub(MOST_MESSAGES))..],
        }
    }
}

/// Between frames.
impl Script {
    pub fn shows_a_game(&self) -> bool {
        self.moment.is_some()
    }

    /// A key that changes nothing, such as a second step at a wall, gets the same notes again.
    pub fn expect_a_reply(&mut self) {
        self.is_reply_due = true;
    }

    pub fn begin_screen(&mut self) {
        self.gists.clear();
        self.moment = None;
    }

    pub fn repeat_screen(&mut self) {
        self.begin_screen();
        self.keys_told.clear();
    }

    pub fn repeat_turn(&mut self) {
        self.gists.retain(|(part, _)| !part.is_of_the_turn());
    }

    /// Ends the frame, and returns the lines that are new.
    pub fn finish(&mut self) -> Vec<String> {
        let mut remarks = std::mem::take(&mut self.remarks);
        remarks.retain(|it| !it.text.is_empty());
        sort::by_key(&mut remarks, |it| it.part);
        let gist = |it: &Remark| Some((it.part, it.gist.clone()?));
        let before = std::mem::replace(&mut self.gists, remarks.iter().filter_map(gist).collect());
        let is_new = |it: &Remark| gist(it).is_none_or(|gist| !before.contains(&gist));
        if std::mem::take(&mut self.is_reply_due) && !remarks.iter().any(is_new) {
            remarks.retain(|it| it.part == Part::Notes);
        } else {
            remarks.retain(is_new);
        }
        self.question = None;
        self.card = Card::default();
        let line = |remarks: &[Remark]| {
            Vec::from_iter(remarks.iter().map(|it| it.text.as_str())).join(" ")
        };
        remarks.chunk_by(|a, b| a.part == b.part && a.part.is_one_line()).map(line).collect()
    }
}
