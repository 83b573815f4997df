//! Grids in the styles of other games. In a picture, `/` ends a row.

use proptest::prelude::*;

use crate::chance::seeded_cases;
use crate::content::Terrain;
use crate::map::read::{Basis, Level, MapFile};
use crate::map::{Legend, Tile};

fn level(text: &str, answers: &Legend) -> Level {
    let mut file = MapFile::decode("a.txt", text.replace('/', "\n").as_bytes(), None).unwrap();
    file.set_legend(answers.clone());
    file.levels().unwrap().known(1).unwrap()
}

fn picture(level: &Level) -> String {
    let rows = level.draft.tiles.rows().map(|row| row.iter().map(|it| it.glyph()).collect());
    rows.collect::<Vec<String>>().join("/")
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(picture(&level(text, &Legend::default())), expected);
}

#[test]
fn the_glyph_of_the_outline_is_wall_whatever_it_looks_like() {
    for [wall, floor] in [["#", "."], ["_", " "], ["0", "1"], ["1", "0"], ["M", "C"], ["x", "-"]] {
        let rows = "#########/#S..#...#/#.#.#.#.#/#.#...#.#/#########";
        let glyph = |it| match it {
            '#' => wall.into(),
            '.' => floor.into(),
            other => other.to_string(),
        };
        assert_reads(&rows.chars().map(glyph).collect::<String>(), &rows.replace('S', "@"));
    }
}

#[test]
fn a_k_is_a_key_only_where_an_l_bars_a_doorway() {
    assert_reads(
        "#######/#P.#..#/#..L.G#/#K.#..#/#######",
        "#######/#@.#..#/#..=.>#/#k.#..#/#######",
    );
    assert_reads(
        "#######/#P.#..#/#....G#/#K.#..#/#######",
        "#######/#@.#..#/#....>#/#$.#..#/#######",
    );
}

#[test]
fn a_start_and_a_goal_are_known_in_any_common_letters() {
    for letters in ["AB", "SE", "SG", "SF", "SX", "PE", "PG", "PX", "pE", "pF", "pg", "23", "12"] {
        for wall in ["#", "+", "x", "W", "*", "o"] {
            let text = format!("######/#{}  ##/# # {}#/######", &letters[..1], &letters[1..]);
            assert_reads(&text.replace('#', wall), "######/#@..##/#.#.>#/######");
        }
    }
}

#[test]
fn a_letter_that_is_a_goal_alone_is_a_ghost_among_others() {
    assert_reads(
        "#########/#P..C..G#/#.C...C.#/#########",
        "#########/#@..$..>#/#.$...$.#/#########",
    );
    assert_reads(
        "#########/#P..G..G#/#.G...C.#/#########",
        "#########/#@..m..m#/#.m...$.#/#########",
    );
}

#[test]
fn small_letters_of_quarrys_own_are_its_monsters() {
    assert_reads("########/#P..m.e#/#.b....#/########", "########/#@..m.e#/#.b....#/########");
}

#[test]
fn a_wall_may_be_drawn_in_several_glyphs() {
    assert_reads("abbbbbbc/d.P....d/d......d/ebbbbbbf", "########/#.@....#/#......#/########");
    assert_reads(
        "7,8,8,8,9/12,-1,-1,-1,12/12,-1,0,-1,12/12,-1,-1,-1,12/17,8,8,8,19",
        "#####/#...#/#.#.#/#...#/#####",
    );
}

#[test]
fn a_dungeon_may_be_mostly_rock() {
    let rock = "##############/".repeat(4);
    let rows = format!("{rock}#@....########/#####.......>#/{rock}");
    let text = rows.replace('#', "h").replace('.', ";").replace('@', "P");
    assert_reads(&text, rows.trim_end_matches('/'));
}

#[test]
fn a_sky_is_floor_and_a_margin_is_not() {
    assert_reads("       C  /  P   XXX /XXXXXXXXXX", ".......$../..@...###./##########");
    assert_reads(
        "S         */S P    GGGG/SGGGGGGDDDD/SDDDDDDDDDD",
        "#.........$/#.@....####/###########/###########",
    );
    assert_reads("  #####/###   #/#P   ##/######", "#######/###...#/#@...##/#######");
}

#[test]
fn corridors_between_rooms_are_floor_in_a_later_reading_of_a_map_with_a_player() {
    let text = "------      ------/|.@..|  ####+....|/|....+###   |....|/|....|      |....|/------      ------";
    let first = level(&text.replace("|....|/|....|", "|.!..|/|....|"), &Legend::default());
    let reading = &first.readings()[0];
    assert_eq!(
        ["#", " ", "|"].map(|it| reading.get(it)),
        [Tile::FLOOR, Tile::WALL, Tile::WALL].map(Some)
    );
}

fn doubts(level: &Level) -> String {
    let doubtful = level.glyphs.iter().filter(|it| it.count > 0 && it.basis == Basis::Doubt);
    doubtful.map(|it| it.text.as_str()).collect()
}

const DUNGEON: &str = "------       ------/|.@..|   ####+..!.|/|.!..+####   |....|/|....|       |....|/------       ------";

#[test]
fn a_corridor_is_floor_or_else_in_doubt() {
    let expected = "###################/#.@..####....+..$.#/#.$..+....####....#/#....#########....#/###################";
    assert_reads(&DUNGEON.replace('@', "P"), expected);
    assert!(doubts(&level(DUNGEON, &Legend::default())).contains('#'));
    let certain = level(&DUNGEON.replace('!', "$"), &Legend::default());
    assert!(certain.guesses.all.is_empty() && certain.warnings[0].contains("corridor"));
}

#[test]
fn an_exit_that_could_be_an_enemy_is_in_doubt() {
    for row in ["#S..e#", "#A..E#", "#@.!e#"] {
        let doubts = doubts(&level(&format!("######/{row}/#....#/######"), &Legend::default()));
        assert!(doubts.contains(['e', 'E']), "{row}");
    }
}

#[test]
fn a_start_and_an_exit_that_may_be_swapped_are_in_doubt_and_the_next_reading_swaps_them() {
    let level = level("######/#U...#/#...V#/######", &Legend::default());
    assert_eq!(doubts(&level), "UV");
    let starts = level.readings().into_iter().map(|it| it.get("U") == Some(Tile::Player));
    assert_eq!(Vec::from_iter(starts.take(2)), [true, false]);
}

#[test]
fn the_next_reading_swaps_wall_and_floor() {
    let readings =
        level("......../.S####../.....#../..E###../........", &Legend::default()).readings();
    let ground = |it: &Legend| [".", "#"].map(|glyph| it.get(glyph).unwrap());
    assert_eq!(ground(&readings[0]), [Tile::FLOOR, Tile::WALL]);
    assert_eq!(ground(&readings[1]), [Tile::WALL, Tile::FLOOR]);
}

#[test]
fn a_cell_that_names_a_tile_is_that_tile() {
    assert_reads("wall,wall,wall,wall/wall,start,gold coin,exit/wall,,ram,wall", "####/#@$>/#.r#");
}

fn any_grid() -> impl Strategy<Value = String> {
    let glyphs = prop::sample::subsequence(Vec::from_iter(" #.*+-01PSEGCXWm&".chars()), 2..7);
    let picks = prop::collection::vec((0..9usize, 0..9usize), 7 * 4);
    (glyphs.prop_shuffle(), picks).prop_map(|(glyphs, picks)| {
        // The first glyphs are the commonest.
        let glyph = |&(a, b): &(usize, usize)| glyphs[a.min(b) % glyphs.len()];
        let rows: Vec<String> =
            picks.chunks(7).map(|row| row.iter().map(glyph).collect()).collect();
        format!("%%%%%%%%%/%{}%/%%%%%%%%%", rows.join("%/%"))
    })
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn a_guess_has_floor_and_the_same_map_comes_of_pasting_it(text in any_grid()) {
        let guessed = level(&text, &Legend::default());
        prop_assert!(guessed.draft.finish(&mut Vec::new()).is_ok());
        let pasted = level(&text, &guessed.guesses.complete.to_string().parse().unwrap());
        prop_assert_eq!(picture(&pasted), picture(&guessed));
        prop_assert!(pasted.guesses.all.is_empty());
    }

    #[test]
    fn no_two_readings_are_alike_and_each_keeps_the_player(text in any_grid()) {
        let readings = level(&format!("{}@{}", &text[..11], &text[12..]), &Legend::default()).readings();
        for (index, reading) in readings.iter().enumerate() {
            prop_assert!(!readings[..index].contains(reading));
            prop_assert_eq!(reading.get("@"), Some(Tile::Player));
        }
    }

    #[test]
    fn an_answer_changes_no_other_glyph_but_to_take_the_start_or_the_exit(
        text in any_grid(),
        which: prop::sample::Index,
        tile in prop::sample::select(Vec::from_iter(Tile::all())),
    ) {
        let mut expected = level(&text, &Legend::default()).guesses.all;
        let glyph = which.get(&Vec::from_iter(expected.entries())).0.to_owned();
        expected.forget(&glyph);
        if [Tile::Player, Tile::Ground(Terrain::Exit)].contains(&tile) {
            let now = |(glyph, old): (&str, Tile)| (glyph.into(), if old == tile { Tile::FLOOR } else { old });
            expected = expected.entries().map(now).collect();
        }
        prop_assert_eq!(level(&text, &Legend::from_iter([(glyph, tile)])).guesses.all, expected);
    }
}
