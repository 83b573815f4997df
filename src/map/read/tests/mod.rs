mod dialects;
mod pasted;
mod saying;

use proptest::prelude::*;

use super::*;
use crate::content::{Breed, Kind, Terrain};
use crate::grid::Pos;
use crate::map::{Header, Legend};

const CLEAN: &str = "########\n#@..#.m#\n#.#..$.#\n#...#.e#\n########\n";

fn read_as(name: &str, text: impl AsRef<[u8]>) -> Result<Reading, MapError> {
    MapFile::decode(name, text.as_ref(), None)?.read(1)
}

fn read(text: impl AsRef<[u8]>) -> Reading {
    read_as("map.txt", text).unwrap_or_else(|error| panic!("{error}"))
}

fn picture(reading: &Reading) -> String {
    let tiles = reading.map.tiles();
    tiles.rows().flat_map(|row| row.iter().map(|tile| tile.glyph()).chain(['\n'])).collect()
}

#[test]
fn the_other_formats_are_known_however_they_are_dressed() {
    let cases = [
        ("height 2\nwidth 3\nmap\n.T.\n.T@", Format::Movingai, "@#.\n.##\n"),
        ("type: tile\nheight: 1\nwidth: 3\nmap:\n.TW", Format::Movingai, "@#~\n"),
        ("width: 3\nheight: 1\nmap:\n.@.", Format::Typed, ".@.\n"),
        ("Field\n.....\n.@.m.", Format::Typed, ".....\n.@.m.\n"),
        ("#####\n#@$.#\n#####\n\n######\n#+*$ #\n######", Format::Sokoban, "#####\n#@$.#\n#####\n"),
        ("+-S-+---+\n|       |  Exit\n+---+-E-+", Format::Maze, "#@###\n#...#\n###>#\n"),
        ("   +--+--+\n-> S     G ->\n   +--+--+", Format::Maze, "#####\n@...>\n#####\n"),
        ("o---o---o\n| s   g |\no---o---o", Format::Maze, "#####\n#@.>#\n#####\n"),
    ];
    for (text, format, expected) in cases {
        let reading = read(text);
        let same_but_for_the_start = |picture: &str| {
            if format == Format::Movingai { picture.replace('@', ".") } else { picture.into() }
        };
        assert_eq!(
            (reading.format, same_but_for_the_start(&picture(&reading))),
            (format, same_but_for_the_start(expected)),
            "{text}"
        );
    }
}

#[test]
fn a_glyph_that_may_have_been_meant_otherwise_is_noted() {
    for (text, glyph) in
        [("name: A\n#S.m.E#", "`E`"), ("#@.++.m#", "`+`"), (" ___\n|@_ |\n|___|", "`_`")]
    {
        assert!(read(text).notes.iter().any(|note| note.starts_with(glyph)), "{text}");
    }
}

#[test]
fn a_space_is_floor_only_between_glyphs() {
    assert_eq!(picture(&read("  ###\n### #\n#@  #\n####\n")), "#####\n###.#\n#@..#\n#####\n");
}

#[test]
fn a_plus_is_a_door_only_between_walkable_tiles() {
    assert_eq!(
        picture(&read("+---+\n|@+.|\n|.#++\n|...|\n+---+\n")),
        "#####\n#@+.#\n#.#+#\n#...#\n#####\n"
    );
}

#[test]
fn a_map_needs_no_wall_and_its_monsters_may_spell_words() {
    for text in [
        "@..m\n",
        "@m\n",
        "#######\n#b@s.m>\n#######\n",
        "..@.\nmeat\n....\n",
        "#######\n#@....#\n#.cat.#\n#######\n",
        "....\n####\n.@..\n",
    ] {
        assert_eq!(picture(&read(text)), text);
    }
    assert_eq!(picture(&read("Title\n\n@m\n\nThe end")), "@m\n");
    assert_eq!(read("#######\n# cat #\n#  @  #\n#######\n").map.monsters.len(), 3);
}

#[test]
fn every_guess_is_noted() {
    let reading = read("par: 1\nhearst: 5\n\n######\n#g#..#\n###..#\n######\n");
    assert_eq!(reading.map.monsters, [(Breed::of(Kind::Mastiff), Pos::new(1, 1))]);
    assert_eq!(
        reading.notes,
        [
            "`g` at [1, 1] is read as a mastiff; for a goat, add `legend: g=goat`",
            "line 2, `hearst: 5`, is ignored as no header key",
            "no player is marked, so the start is [3, 2]",
        ]
    );
    assert_eq!(
        read("#@#$#>$#").map.survey().problems,
        [
            "the loot at [3, 0] cannot be reached, nor can 1 more",
            "the exit at [5, 0] cannot be reached",
        ]
    );
}

#[test]
fn each_map_of_a_file_has_its_own_header() {
    let text =
        format!("NAME: One\nHearts = 5 # generous\n{CLEAN}Second\n{CLEAN}\nflips: 2\n\n{CLEAN}");
    let file = MapFile::typed(&text);
    let headers: Vec<_> = file.levels().unwrap().each().map(|it| it.unwrap().map.header).collect();
    let first = Header { name: Some("One".into()), hearts: Some(5), ..Header::default() };
    assert_eq!(headers, [first, Header::default(), Header { flips: Some(2), ..Header::default() }]);
    assert!(file.read(4).unwrap_err().summary().contains("it has 3 maps"));
}

#[test]
fn each_format_is_recognised_by_its_content() {
    for (format, text, expected) in [
        (Format::Movingai, "type octile\nheight 2\nwidth 4\nmap\n@.GT\nWS.O\n", "#..#\n~.@#\n"),
        (
            Format::Sokoban,
            "; 1\n\n  ####\n###  #\n#+$ *#\n######\nTitle: x\n",
            "######\n###..#\n#@$.$#\n######\n",
        ),
        (
            Format::Maze,
            "+--+--+\n|S    |\n+--+  +\n| E    \n+--+--+\n",
            "#####\n#@..#\n###.#\n#>...\n#####\n",
        ),
        (
            Format::Maze,
            "Maze\no---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n",
            "#####\n#@#>#\n#.#.#\n#...#\n#####\n",
        ),
        (Format::Maze, "+-+-+\n|S|m|\n+ + +\n", "#####\n#@#m#\n#.#.#\n"),
    ] {
        let reading = read(text);
        assert_eq!((reading.format, picture(&reading).as_str()), (format, expected));
    }
    let forced = MapFile::decode("a.lay", b"%%%%\n%P.%\n%%%%\n", Some(Format::Typed)).unwrap();
    assert_eq!(picture(&forced.read(1).unwrap()), "####\n#@.#\n####\n");
}

#[test]
fn faults_have_a_place_and_a_cause() {
    let crowd = format!("@\n{}", format!("#{}#\n", "m".repeat(1000)).repeat(101));
    for (text, expected) in [
        (String::new(), "line 1, column 1: the file is empty"),
        ("Only some words.\n".into(), "line 1, column 1: no map found"),
        (format!("\n  {}", CLEAN.replace('e', "@")), "line 5, column 7: a second player"),
        (format!("par: 1\n{}", CLEAN.replace('e', "☃")), "line 5, column 7: unknown glyph `☃`"),
        (format!("par: 1\n{}", CLEAN.replace('e', "7")), "line 5, column 7: unknown glyph `7`"),
        (CLEAN.replace("...", "\t"), "line 4, column 2: a tab"),
        (CLEAN.replace("...", "…"), "line 4, column 2: `…` may stand for several tiles"),
        (CLEAN.replace('e', "\x1b"), "line 4, column 7: a control code, U+001B"),
        (format!("hearts: many\n{CLEAN}"), "line 1, column 9: `hearts` is `many`"),
        (format!("legend: o=ermin\n{CLEAN}"), "line 1, column 9: the legend names `ermin`"),
        ("###\n###\n".into(), "line 1, column 1: the map has no free floor"),
        ("+--+--+\n|S   |\n+--+--+\n".into(), "line 2, column 6: `|` is out of line"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.\n".into(), "line 6, column 2: the width is 2"),
        (
            "type octile\nheight 4097\nwidth 2\nmap\n".into(),
            "line 2, column 8: the height is `4097`",
        ),
        ("#.#\n".repeat(4097), "line 4097, column 1: the map is too tall"),
        (
            format!("@{}\n{}\n", ".".repeat(4095), "#\n".repeat(4095)).repeat(5),
            "the maps together are over",
        ),
        (crowd, "line 102, column 2: more than the limit of 100,000 monsters"),
    ] {
        let summary = read_as("map.txt", text).unwrap_err().summary();
        assert!(summary.starts_with(expected), "{summary}, not {expected}");
    }
}

#[test]
fn a_report_points_at_the_fault_and_carries_no_escape_code() {
    let report =
        read_as("a\x1b[2J.txt", CLEAN.replace('e', "☃") + "par: 1").unwrap_err().to_string();
    insta::assert_snapshot!(report);
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(1500))]

    #[test]
    fn no_bytes_make_a_reader_panic(
        pieces in prop::collection::vec(prop_oneof![
            1 => prop::collection::vec(any::<u8>(), 0..3),
            60 => prop::sample::select(&[
                "\n", "\n", "\n", "\r", " ", "  ", "\t", "#", "####", ".", "@", "m", "+", "+--+--+", "|", "o",
                "%", "P", "$", "*", "1", ",", "\"", "'", "[", "=", "é", "洞", "\u{200b}", "\u{a0}", "word",
                "MAP\n", "ENDMAP\n", "D:#", "3(", ")", ";", "-1", "wall", "stance: case\n", "   \n",
                "legend: ", "hearts: ", "grid:\n", "=wall", "type octile\nheight 1\nwidth 1\nmap\n", "> ",
            ][..]).prop_map(|it| it.as_bytes().to_vec()),
        ], 0..40),
        format in prop::option::of(prop::sample::select(<Format as crate::text::Named>::ALL)),
    ) {
        match MapFile::decode("x", &pieces.concat(), format).and_then(|file| file.read(1)) {
            Ok(Reading { map, .. }) => prop_assert_eq!(map.terrain[map.start], Terrain::Floor),
            Err(error) => prop_assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
        }
    }
}

#[test]
fn a_wide_map_finds_its_outline_as_a_narrow_one_does() {
    for width in [9, 200] {
        let wall = "X".repeat(width);
        let inside = ".".repeat(width - 3);
        let text = format!("{wall}\nXP{inside}X\nX {inside}X\n{wall}\n");
        let Reading { map, notes, .. } = MapFile::typed(&text).read(1).unwrap();
        assert_eq!((map.start, map.survey().reachable), (Pos::new(1, 1), 2 * (width - 2)));
        assert!(notes[0].contains("`X` is read as wall"), "{notes:?}");
    }
}
