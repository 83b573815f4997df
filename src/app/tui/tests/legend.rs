use super::*;
use crate::app::tui::screens::short_name;
use crate::app::tui::widgets::tiles::Appearance;
use crate::grid::Pos;
use crate::map::Tile;

const COINS: &str = "#########\n#P..C...#\n#.###.#.#\n#C....#G#\n#########\n";

fn opened(text: &str) -> Rig {
    Rig::with_files(&[("map.txt", text)], playing("map.txt"))
}

impl Rig {
    /// Starts again on a file of that name, which now has this text.
    fn reopened(self, name: &'static str, text: &str) -> Self {
        std::fs::write(self.path(name), text).unwrap();
        self.restarted(playing(name))
    }

    /// Moves down the list to a glyph.
    fn select(&mut self, glyph: &str) -> &mut Self {
        for _ in 0..20 {
            if self.text().contains(&format!("▸ {glyph} ")) {
                break;
            }
            self.press("down");
        }
        self.shows(&format!("Make {glyph} mean"))
    }
}

#[test]
fn a_guess_is_shown_once_and_the_file_is_left_alone() {
    let mut rig = opened(COINS);
    insta::assert_snapshot!("legend", rig.text());
    rig.hides("Turn").press("enter").shows("Take 2 $");
    let mut rig = rig.restarted(playing("map.txt"));
    rig.shows("Turn").shows("G glyphs");
    assert_eq!(rig.file("map.txt"), COINS);
    opened(YARD).shows("Turn").hides("glyphs");
}

#[test]
fn answers_follow_a_file_that_is_moved_or_edited_and_only_a_new_glyph_is_asked_about() {
    let mut rig = opened(COINS);
    rig.select("C").press("~ enter");
    let mut rig = rig.reopened("moved.txt", &COINS.replace('\n', "\r\n"));
    rig.shows("Turn").hides("Take");
    let mut rig = rig.reopened("edited.txt", &COINS.replace("C...#", "C.C.#"));
    rig.shows("Turn").hides("Take");
    let mut rig = rig.reopened("map.txt", &COINS.replace("#\n", "##\n"));
    rig.shows("Turn").hides("Take");
    let mut rig = rig.reopened("map.txt", &COINS.replace("C...#", "C.K.#"));
    rig.shows("▸ K ").shows("water").press("enter").shows("Take 1 $");
    rig.reopened("map.txt", "XXXXXX\nXP C X\nXXXXXX\n").hides("Turn").shows("1 loot");
}

#[test]
fn a_meaning_that_is_tried_and_left_changes_no_other_glyph() {
    let mut rig = opened(COINS);
    rig.press("enter G").select("G");
    let before = rig.text();
    rig.press("@ right down up");
    assert_eq!(rig.text(), before);
    rig.select("C").press("@").shows("There are 2 of this glyph");
}

#[test]
fn one_key_gives_another_reading_and_one_quarrys_own_letters() {
    let mut rig = opened(COINS);
    let first = rig.text();
    rig.press("tab").shows("Reading 2 of 2").shows(".      ─┬ wall").shows("#      ·  floor");
    assert_eq!(rig.press("tab down up").text(), first);
    rig.press("o").shows("courser").press("enter").shows("Catch");
}

#[test]
fn the_answers_are_written_out_as_a_map_of_quarrys_own() {
    let mut rig = opened(COINS);
    rig.select("G").press("M s").shows("map-1.txt");
    let own = COINS.replace('P', "@").replace('C', "$").replace('G', "M");
    assert_eq!(rig.file("map-1.txt"), format!("stance: case\n\n{own}"));
    rig.select("C").press("M").select("G").press("$ s enter");
    rig.restarted(playing("map-2.txt")).shows("Take 1 loot");
}

#[test]
fn a_selected_wall_is_still_drawn_as_a_wall() {
    let walls = |rig: &mut Rig| {
        let theme = rig.app.cx.theme();
        let stone = Appearance::of_tile(Tile::WALL, Pos::default(), theme).span(theme).style.bg;
        rig.frame().content.iter().filter(|cell| Some(cell.bg) == stone).count() / 2
    };
    // The floor is too much for cursors, so it is shown by dimming the rest.
    let mut rig = opened(&room(12, 8, (1, 1)).replace('@', "P"));
    for glyph in ["P", "#", "."] {
        // Those of the map, one in the list and one in the palette.
        assert_eq!(walls(rig.select(glyph)), 36 + 2, "{glyph}");
    }
}

#[test]
fn the_readings_come_round_to_the_first_whatever_is_answered() {
    let maps =
        [COINS, "11111\n10201\n10131\n10001\n11111\n", "XXXXXX\nXa.o X\nX oo.X\nX. .bX\nXXXXXX\n"];
    for map in maps {
        let mut rig = opened(map);
        let text = rig.press("tab").text();
        let readings = (2..20).find(|it| text.contains(&format!("Reading 2 of {it}."))).unwrap();
        for next in (3..=readings).chain(1..=readings).chain([1]) {
            rig.press("delete tab").shows(&format!("Reading {next} of {readings}."));
        }
    }
}

#[test]
fn added_monsters_are_announced_and_one_key_stops_them() {
    opened(COINS)
        .shows("Play adds monsters at random. n stops that.")
        .press("enter")
        .shows("mastiff");
    let mut rig = opened(COINS);
    rig.press("n")
        .shows("Play adds no monsters")
        .press("s enter")
        .hides("mastiff")
        .hides("at random");
    assert!(rig.file("map-1.txt").contains("monsters: 0"));
    rig.press("G").shows("Play adds no monsters").press("n enter").shows("mastiff");
    opened(COINS).select("G").press("M").hides("Play adds");
}

#[test]
fn a_wide_map_opens_at_the_player_and_says_how_much_is_out_of_view() {
    let wide = room(100, 5, (97, 2)).replace('@', "P").replacen("#.", "#G", 1);
    let mut rig = opened(&wide);
    let is_player_in_view = |rig: &mut Rig| rig.text().contains("· @ ·");
    assert!(is_player_in_view(rig.shows("←75").shows("Shift+arrow pan").hides("→75")));
    assert!(!is_player_in_view(rig.press("shift-left").shows("←62").shows("→13")));
    rig.press("[ [ [ [ [ [").shows("→75");
    assert!(is_player_in_view(rig.press("down").select("P")));
    opened(COINS).hides("pan");
}

#[test]
fn the_start_and_the_exit_change_places_and_any_other_loss_is_told() {
    let mut rig = opened(COINS);
    rig.select("G").press("@").shows("P was the player, and is now the exit.");
    rig.press("down").shows("1 exit").hides("picks a start");
    opened(COINS).select("P").press(">").shows("G was the exit, and is now the player.");
    let mut rig = opened(COINS);
    rig.select("G").press("$ enter G").select("G").press("@");
    rig.shows("P was the player, and is now the floor.");
}

#[test]
fn the_arrows_come_to_every_tile() {
    let mut rig = opened(COINS);
    rig.size = (80, 12);
    let mut seen = String::new();
    for _ in Tile::all() {
        seen += &rig.press("right").text();
    }
    for tile in Tile::all() {
        assert!(seen.contains(&format!(" {:.7}", short_name(tile))), "{tile:?}");
    }
}

#[test]
fn a_glyph_that_a_header_does_not_explain_is_asked_about() {
    let mut rig = opened("name: A\n#####\n#@&>#\n#####\n");
    rig.hides("Turn").press("$ enter").shows("Take 1 $");
}

#[test]
fn each_map_of_a_file_asks_about_its_own_glyphs_when_it_is_reached() {
    let mut rig = opened("######\n#@&>m#\n######\n\n######\n#@!>m#\n######\n");
    rig.press(". enter").shows("Turn").press("tab right right").press("enter");
    rig.shows("map 2").shows("▸ ! ").press("enter").shows("Take 1 $");
}

#[test]
fn a_glyph_that_is_added_during_play_is_asked_about() {
    let mut rig = opened(COINS);
    std::fs::write(rig.press("enter").path("map.txt"), COINS.replace("C...#", "C.K.#\n#..####.#"))
        .unwrap();
    rig.wait(600).shows("▸ K ").press("enter").shows("Take 3 $");
}

#[test]
fn one_key_makes_a_letters_case_its_stance() {
    let mut rig = opened("########\n#@..M.m#\n########\n");
    rig.shows("stance: case").shows("CHASE 2").press("C").shows("CHASE 1    EVADE 1");
    rig.restarted(playing("map.txt")).shows("EVADE 1").hides("stance: case");
}

#[test]
fn the_screen_says_all_that_a_header_gets_wrong_or_leaves_to_chance() {
    let mut rig = opened(
        "A title\nfog: thick\nmind: sly\npar: 9\n\n############\n#@........>#\n############\n",
    );
    rig.size = (200, 40);
    rig.shows("`thick`").shows("`sly`").shows("at random");
}

#[test]
fn it_is_drawn_in_a_window_of_any_size() {
    let mut rig = opened("wall,wall,wall\nwall,🙂,a-long-word\nwall,wall,wall\n");
    for size in [(30, 10), (35, 11), (80, 24), (250, 70)] {
        rig.size = size;
        rig.press("down").shows("wall");
    }
}
