//! The cursor, and the game in words.

use super::*;
use crate::app::tui::terminal::converse;

const CORRIDOR: &str = "name: Corridor\n\n#########\n#.@..M~.#\n#########\n";
const CORNER: &str = "name: Corner\n\n######\n#@.$.#\n####.#\n####>#\n######\n";

impl Rig {
    /// Goes over to words, and returns what the screen opens with.
    fn open_in_words(&mut self) -> String {
        self.app.cx.is_plain = true;
        self.hear("")
    }

    /// What is said in answer to a line of keys.
    fn hear(&mut self, keys: &str) -> String {
        let mut said = Vec::new();
        converse(&mut self.app, keys.as_bytes(), &mut said).unwrap();
        String::from_utf8(said).unwrap()
    }

    fn in_words(map: &str) -> Self {
        let mut rig = Self::on_map(map);
        rig.open_in_words();
        rig
    }

    #[track_caller]
    fn answers(&mut self, keys: &str, wanted: &str) -> &mut Self {
        let said = self.hear(keys);
        assert!(said.contains(wanted), "no {wanted:?} after {keys:?} in\n{said}");
        self
    }

    fn under_the_cursor(&mut self) -> String {
        let frame = self.frame();
        frame[self.app.cursor.unwrap()].symbol().into()
    }
}

#[test]
fn the_cursor_rests_on_the_player_the_crosshair_or_the_chosen_row() {
    let mut rig = Rig::on_map(YARD);
    assert_eq!(rig.press("l").under_the_cursor(), "@");
    let Position { x, y } = rig.app.cursor.unwrap();
    rig.press("x").frame();
    let aimed = rig.app.cursor.unwrap();
    rig.send(Input::Chord(crate::grid::Dir::SW)).frame();
    assert_ne!(aimed, Position::new(x, y));
    assert_eq!(rig.app.cursor, Some(Position::new(aimed.x - 2, aimed.y + 1)));
    assert_eq!(Rig::opening(Opening::Title).send(typed("down")).under_the_cursor(), "▸");
}

#[test]
fn a_move_tells_what_happened_then_the_marks_then_the_monsters() {
    let mut rig = Rig::in_words(CORRIDOR);
    insta::assert_snapshot!(rig.hear("l"), @r"
    You step east. Turn 1.
    Safe: east, west. Marked: wait.
    East shoves the mastiff.
    Chasing mastiff, 1 east, hits you if you wait.
    ");
    rig.answers(".", "The mastiff hits you! Turn 2.").answers("z", "Back to turn 1.");
    rig.answers("tab", "East catches the mastiff.").answers("l", "You win");
}

#[test]
fn what_has_not_changed_is_not_said_again_but_a_refusal_is() {
    let mut rig = Rig::in_words(CORNER);
    assert_eq!(rig.hear(""), "");
    assert_eq!(rig.hear("."), "Turn 1.\n");
    assert_eq!(rig.hear("k k"), "A wall is in the way.\n".repeat(2));
    rig.answers("t", "Open: east.").answers("ctrl-l", "Corner. Turn 1.");
}

#[test]
fn keys_list_the_rest_and_cancel_nothing() {
    let mut rig = Rig::in_words(CORNER);
    rig.answers("T", "The way to the loot: 2 east.")
        .answers("A", "East: floor, loot, floor, wall.");
    rig.answers("V", "2 south: exit 3 east.").answers("S", "3 of 3 hearts.");
    rig.answers("ll T", "The way to the exit: 1 east, 2 south.").answers(">", "You win");
    let mut rig = Rig::in_words(CORRIDOR);
    rig.answers("f", "Crosshair 3 east, on the mastiff.").answers("M", "1 monster, nearest first.");
    rig.answers("enter", "Turn 1.");
}

#[test]
fn a_journey_and_a_clue_are_told_once_they_are_done() {
    let mut rig = Rig::in_words(CORNER);
    rig.answers("c", "This can be won").answers("L", "You go 3 east.");
}

#[test]
fn an_explanation_and_an_overlay_wait_for_their_tables() {
    let mut rig = Rig::in_words(YARD);
    rig.answers("e", "If you wait, it ").answers("esc v v v v", "Verdict: ");
}

#[test]
fn a_menu_names_its_rows_once_and_then_only_the_chosen_one() {
    let mut rig = Rig::opening(Opening::Title);
    assert!(rig.open_in_words().contains("Choices: "));
    let said = rig.hear("down");
    assert!(
        said.lines().next().unwrap().ends_with(". 5 of 6.") && !said.contains("Choices"),
        "{said}"
    );
}

#[test]
fn a_hunt_is_told_in_words_alone_and_asks_before_it_is_given_up() {
    let mut rig = Rig::opening(hunting(Hunter::Tracker, 3));
    let mut said = rig.open_in_words();
    rig.answers("d", "Dash which way?").answers("esc X", "Are you sure?");
    said += &rig.hear("enter T M A V S f tab esc x tab esc . . . . ? esc i esc");
    assert!(said.contains("The way to the stairs: "), "{said}");
    assert!(said.is_ascii(), "{said}");
}
