//! What the screen must make plain at a glance.

use ratatui_core::style::Modifier;

use super::*;

const HALL: &str = "###########\n#@.......m#\n#.........#\n#.$......>#\n###########";

fn zoomed(map: &str, zoom: u16, theme: &str) -> Rig {
    let mut rig = Rig::on_map_with(map, &format!("theme = '{theme}'\nanimation = false"));
    rig.app.cx.zoom = Some(Zoom::of_rows(zoom));
    rig.size = (120, 36);
    rig
}

/// The map of a window of 120 by 36, without the words round it.
fn board(rig: &mut Rig) -> String {
    let text = rig.text();
    let rows = text.lines().take(31).skip(3);
    rows.flat_map(|row| row.chars().take(92).chain(['\n'])).collect()
}

#[test]
fn a_glyph_that_words_name_is_on_the_map_at_every_zoom() {
    let map =
        "hunter: tracker\ngoal: course\nlegend: h=hare u=burrow\n\n#########\n#u$^@.h>#\n#########";
    for theme in ["dark", "monochrome", "ascii"] {
        for zoom in 1..=4 {
            let board = board(&mut zoomed(map, zoom, theme));
            for glyph in ["()", "$", "^", ">", "@"] {
                assert!(board.contains(glyph), "no {glyph} in {theme} at zoom {zoom}:\n{board}");
            }
        }
    }
}

#[test]
fn an_exit_has_bars_until_the_loot_is_taken() {
    for zoom in 1..=4 {
        let mut rig = zoomed(HALL, zoom, "dark");
        assert!(board(rig.shows("shut exit")).contains(">╫"));
        assert!(board(rig.press("n j").shows("open exit")).contains("> "));
    }
}

#[test]
fn the_player_is_a_solid_block_with_one_badge() {
    let mut rig = Rig::on_map("flips: 2\n\n#####\n#b@m#\n#####");
    let (x, y) = rig.shows("@×M").shows("face →").find('@');
    let frame = rig.frame();
    let is_solid = |x: i16| frame[(x as u16, y as u16)].modifier.contains(Modifier::REVERSED);
    assert_eq!([x - 1, x, x + 1, x + 2].map(is_solid), [false, true, true, false]);
}

#[test]
fn the_panel_lists_the_safe_steps_and_a_corner_is_barred() {
    let map = "#######\n#..#..#\n#..@.b#\n#######";
    Rig::on_map(HALL).shows("Safe step  any");
    Rig::on_map(map).shows("Safe step  ← wait").shows("─┘").shows("└─ barred");
}

#[test]
fn a_cornered_shell_shows_its_front() {
    let mut rig = Rig::on_map("legend: 1=ermine:shelled\n\n#####\n#@.1#\n#####");
    let text = rig.press("l").hides("e!").text();
    assert!(text.contains("e←") || text.contains("e→"), "{text}");
}

#[test]
fn a_bolt_lands_on_the_turn_that_its_preview_gives() {
    let mut rig = zoomed("#############\n#@........b>#\n#############", 1, "dark");
    rig.press("f").shows("If you then wait, the bolt hits the golem on turn 3.");
    rig.press("enter").shows("If you wait, it hits the golem on turn 3.");
    assert!(board(&mut rig).contains('*'));
    rig.press(".").shows("B golem").press(".").shows("Turn 3").shows("b golem").hides("in flight");
}

#[test]
fn the_parts_of_the_screen_stay_put_from_map_to_map() {
    for size in [(80, 24), (120, 36)] {
        let places = |mut rig: Rig| {
            rig.size = size;
            ["♥", "Safe step"].map(|words| rig.place_of(words))
        };
        let hunt = Rig::opening(hunting(Hunter::Tracker, 1));
        let usual = places(Rig::on_map(HALL));
        assert_eq!([places(Rig::on_bundled("the-ring")), places(hunt)], [usual; 2]);
    }
}

#[test]
fn the_hearts_show_whatever_else_is_up() {
    let map = format!("hint: {}\n\n{HALL}", "Many words. ".repeat(40));
    for size in [(50, 12), (30, 10), (60, 12), (80, 24)] {
        let mut rig = Rig::on_map(&map);
        rig.size = size;
        for keys in ["", "e", "enter", "esc x", "esc f"] {
            rig.press(keys).shows("♥");
        }
    }
}

#[test]
fn a_crowded_list_still_names_every_kind() {
    let map = format!("#@{}.....t#", "b".repeat(15));
    Rig::on_map(&map).shows(" more").shows("T turret");
}

#[test]
fn only_a_free_map_has_a_mind_row() {
    Rig::on_bundled("pillars").shows("Mind m");
    Rig::on_bundled("the-ring").hides("Mind");
    Rig::on_bundled(crate::map::bundled::LESSONS[2].name).hides("Mind");
}

#[test]
fn a_review_names_the_killer_and_numbers_the_way_out() {
    let map = "hearts: 1\nflips: 0\n\n##########\n#b...@...#\n#.######.#\n#........#\n##########";
    let mut rig = zoomed(map, 1, "dark");
    rig.press(". . . . R").comes_to_show("escape the golem").shows("follow 1 to");
    assert!(board(&mut rig).contains("1 2 3"), "{}", rig.text());
}
