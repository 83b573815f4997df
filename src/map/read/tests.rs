use proptest::prelude::*;

use super::*;
use crate::bestiary::Kind;
use crate::grid::{Grid, Pos};
use crate::map::{Header, Terrain, Tile, write};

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

fn each_row(change: impl Fn(usize, &str) -> String) -> String {
    CLEAN.lines().enumerate().map(|(y, row)| change(y, row) + "\n").collect()
}

fn joined(row: &str, by: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(by)
}

#[track_caller]
fn assert_all_clean(forms: impl IntoIterator<Item = String>) {
    let is_clean = |it: Reading| picture(&it) == CLEAN && it.levels == 1;
    let wrong: Vec<_> =
        forms.into_iter().filter(|form| !read_as("map.txt", form).is_ok_and(is_clean)).collect();
    assert!(wrong.is_empty(), "misread:\n{}", wrong.join("\n-- and --\n"));
}

#[test]
fn however_it_is_saved_it_is_the_same_map() {
    let ends = ["\r\n", "\r", "\r\r\n", " \t\n", "\n\n", "\u{200b}\n"];
    assert_all_clean(ends.map(|end| CLEAN.replace('\n', end)));
    assert_all_clean([format!("\u{feff}{CLEAN}"), format!("{CLEAN}\x1a"), CLEAN.trim_end().into()]);
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<_> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect();
        assert_eq!(picture(&read(utf16)), CLEAN);
    }
}

#[test]
fn text_above_and_below_is_never_monsters() {
    let texts = [
        "Cave",
        "Level 1",
        "1",
        "2.",
        "#1",
        "A",
        "# My cave",
        "#comment",
        "## Level 2",
        "### Level 3",
        "### Level 4 ###",
        "-- the pit --",
        "*** Boss ***",
        "=== Map ===",
        "// by me",
        "; 12",
        "```",
        "```text",
        "Title\n-----",
        "Title\n========",
        "--------",
        "********",
        "m is a monster, @ is you.",
        "@ = you\n# = wall\n. = floor",
        "m  mastiff\ne  ermine",
        "Legend: # wall, @ you",
        "<pre>",
        "Legend: # = wall, . = floor, @ = you, m = monster, e = monster",
        "Author: me",
        "map_01.txt",
        "2026-01-31",
        "8 5",
        "8x5",
        "Höhle",
        "洞窟",
        "Пещера",
        "https://example.com/maps",
        "[map]",
        "(easy)",
        "+------+\n| Cave |\n+------+\n",
        "Good luck!",
        "The end...",
        "TODO",
        "8 by 5, v2",
        "WoW",
        "##Cave##",
        "--Cave--",
        "~Cave~",
        "-=CAVE=-",
        "01234567",
    ];
    for gap in ["\n", "\n\n"] {
        assert_all_clean(texts.map(|text| format!("{text}{gap}{CLEAN}")));
        let below = texts.iter().filter(|text| gap.len() == 2 || !text.starts_with('+'));
        assert_all_clean(below.map(|text| format!("{}{gap}{text}\n", CLEAN.trim_end())));
    }
}

#[test]
fn whatever_stands_round_a_closed_wall_is_set_aside() {
    let lines = [
        "@bob",
        "~~~",
        "\"\"\"",
        "...",
        "#\n# Cave\n#",
        " / ___|__ _\n| |   / _` \\",
        "########\n# Cave #",
    ];
    assert_all_clean(lines.map(|text| format!("{text}\n{CLEAN}")));
    assert_all_clean(lines[..5].iter().map(|text| format!("{CLEAN}{text}\n")));
    let wrappings = [
        ("`", "`"),
        ("  - \"", "\""),
        ("+", ""),
        (">> ", ""),
        ("// ", ""),
        ("", "<br>"),
        ("", " W+E"),
    ];
    assert_all_clean(
        wrappings.map(|(before, after)| each_row(|_, row| format!("{before}{row}{after}"))),
    );
    assert_all_clean([
        each_row(|y, row| format!("{:>6}\t{row}", y + 8)),
        each_row(|y, row| format!("{} {row}", char::from(b'A' + y as u8))),
        format!("level = \"\"\"{}\"\"\"", CLEAN.trim_end()),
        format!("<pre>{}</pre>", CLEAN.trim_end()),
    ]);
}

#[test]
fn ground_outside_a_closed_wall_is_still_map() {
    for text in
        [".####.\n.#@m#.\n.####.\n", "####\n#@m#\n####\n#b.#\n####\n", "####\n#@m#\n####\n.e..\n"]
    {
        assert_eq!(picture(&read(text)), text);
    }
}

#[test]
fn a_slanting_room_is_not_set_straight() {
    assert_eq!(picture(&read("####\n #@.#\n  ####")), "######\n##@.##\n######\n");
}

#[test]
fn a_comment_between_rows_does_not_cut_a_map_in_two() {
    for comment in ["; the hall", "// the hall", "# the hall"] {
        let text = each_row(|y, row| if y == 2 { format!("{comment}\n{row}") } else { row.into() });
        assert_all_clean([text.clone(), text.replace('@', "P")]);
        let file = MapFile::typed(&text);
        let (levels, draft) = (file.levels().unwrap(), file.levels().unwrap().draft(1).unwrap().0);
        assert_eq!(
            write::amid(&draft, &levels.surroundings().unwrap()),
            format!("{CLEAN}{comment}\n")
        );
    }
}

#[test]
fn a_comment_between_two_closed_maps_sets_them_apart() {
    assert_eq!(read(format!("; 1\n{CLEAN}; 2\n{CLEAN}")).levels, 2);
}

#[test]
fn the_other_formats_are_known_however_they_are_dressed() {
    let cases = [
        ("height 2\nwidth 3\nmap\n.T.\n.T@", Format::MovingAi, "@#.\n.##\n"),
        ("type: tile\nheight: 1\nwidth: 3\nmap:\n.TW", Format::MovingAi, "@#~\n"),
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
            if format == Format::MovingAi { picture.replace('@', ".") } else { picture.into() }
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
    for (text, glyph) in [("#S..E#", "`E`"), ("#@.++.m#", "`+`"), (" ___\n|@_ |\n|___|", "`_`")] {
        assert!(read(text).notes.iter().any(|note| note.starts_with(glyph)), "{text}");
    }
}

#[test]
fn comments_beside_the_rows_are_never_monsters() {
    let asides = [
        "  <- start here",
        " // top",
        "   @ = you",
        "   # = wall",
        "  # a comment",
        " ; note",
        "\tm - mastiff",
    ];
    assert_all_clean(asides.map(|aside| each_row(|_, row| format!("{row}{aside}"))));
    assert_all_clean(
        asides.map(|aside| each_row(|y, row| format!("{row}{}", if y == 1 { aside } else { "" }))),
    );
}

#[test]
fn however_it_is_pasted_it_is_the_same_map() {
    assert_all_clean([
        each_row(|_, row| format!("\t\t{row}")),
        each_row(|_, row| format!("\u{a0}\u{a0}{row}")),
        each_row(|y, row| format!("{}{row}", ["\t", "    "][y % 2])),
        each_row(|y, row| format!("{}{row}", if y == 0 { "" } else { "    " })),
        each_row(|_, row| format!("> {row}")),
        format!("level = [\n{}]\n", each_row(|_, row| format!("    \"{row}\","))),
        each_row(|_, row| format!("'{row}'")),
        each_row(|_, row| joined(row, " ")),
        each_row(|_, row| joined(row, "\t")),
        each_row(|_, row| joined(row, ",")),
        each_row(|_, row| format!("|{}|", joined(row, "|"))),
        each_row(|_, row| format!("['{}'],", joined(row, "', '"))),
        each_row(|_, row| format!("[\"{}\"],", joined(row, "\", \""))),
        each_row(|_, row| format!("[{}],", joined(&row.replace('#', "1").replace('.', "0"), ", "))),
        CLEAN
            .chars()
            .map(|c| if c == '\n' { c } else { char::from_u32(c as u32 + 0xfee0).unwrap() })
            .collect(),
    ]);
    assert_all_clean(
        (0..4).map(|gap| each_row(|y, row| format!("{row}{}", if y == gap { "\n" } else { "" }))),
    );
}

#[test]
fn other_glyphs_give_the_same_map() {
    for floor in [".", " ", "·", "_"] {
        let walls = ["#", "X", "x", "W", "*", "%", "1", "█", "▓", "O", "=", "T"];
        assert_all_clean(walls.map(|wall| CLEAN.replace('#', wall).replace('.', floor)));
    }
    assert_all_clean([
        CLEAN.to_uppercase(),
        CLEAN.replace('@', "P"),
        CLEAN.replace('@', "S"),
        "+------+\n|@..#.m|\n|.#..$.|\n|...#.e|\n+------+\n".into(),
        format!(
            "legend: T=wall g=floor o=ermine\n{}",
            CLEAN.replace('#', "T").replace('.', "g").replace('e', "o")
        ),
        format!("{}\nlegend: 🧱=wall 🐕=mastiff", CLEAN.replace("#.#", "#.🧱").replace('m', "🐕")),
    ]);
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
        "..@.\nmeat\n....\n",
        "#######\n#@....#\n#.cat.#\n#######\n",
        "....\n####\n.@..\n",
    ] {
        assert_eq!(picture(&read(text)), text);
    }
    assert_eq!(read("#######\n# cat #\n#  @  #\n#######\n").map.monsters.len(), 3);
}

#[test]
fn every_guess_is_noted() {
    let reading = read("hearst: 5\n\n######\n#g#..#\n###..#\n######\n");
    assert_eq!(reading.map.monsters, [(Kind::Mastiff.plain(), Pos::new(1, 1))]);
    assert_eq!(
        reading.notes,
        [
            "`hearst` is not a header key, so that line is ignored",
            "`g` at [1, 1] is no monster's letter, so it is read as a mastiff",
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
        (Format::MovingAi, "type octile\nheight 2\nwidth 4\nmap\n@.GT\nWS.O\n", "#..#\n~.@#\n"),
        (Format::Pacman, "%%%%%%\n%P.o %\n%G%%%%\n", "######\n#@$$.#\n#m####\n"),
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
        (CLEAN.replace('e', "☃"), "line 4, column 7: unknown glyph `☃`"),
        (CLEAN.replace('e', "7"), "line 4, column 7: unknown glyph `7`"),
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
        (crowd, "line 102, column 2: more than the limit of 100,000 monsters"),
    ] {
        let summary = read_as("map.txt", text).unwrap_err().summary();
        assert!(summary.starts_with(expected), "{summary}, not {expected}");
    }
}

#[test]
fn a_report_points_at_the_fault_and_carries_no_escape_code() {
    let report = read_as("a\x1b[2J.txt", CLEAN.replace('e', "☃")).unwrap_err().to_string();
    insta::assert_snapshot!(report);
}

#[test]
fn rewriting_a_grid_keeps_the_header_and_comments() {
    let text = "; mine\r\nlegend: m=wall\r\n\r\n####  <- the top\r\n#@m#\r\n####\r\nBye now\r\n";
    let file = MapFile::typed(text);
    let levels = file.levels().unwrap();
    let (mut draft, _) = levels.draft(1).unwrap();
    draft.tiles[Pos::new(2, 1)] = Tile::monster(Kind::Mastiff);
    let written = write::amid(&draft, &levels.surroundings().unwrap());
    assert_eq!(read(&written).map.tiles(), draft.tiles);
    for kept in ["; mine\r\nlegend: m=wall\r\n", "<- the top\r\n", "\r\nBye now\r\n"] {
        assert!(written.contains(kept), "{written}");
    }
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

    #[test]
    fn writing_then_reading_gives_the_same_map(
        width in 1..9, height in 1..7, start in 0..99, hearts in prop::option::of(1..9u32),
        palette in prop::collection::vec(prop::sample::select(Vec::from_iter(Tile::all().filter(|&it| it != Tile::Player))), 1..6),
        picks in prop::collection::vec(0..99usize, 64),
    ) {
        let mut tiles = Grid::from_fn(width, height, |at| palette[picks[(at.y * 9 + at.x) as usize] % palette.len()]);
        tiles[Pos::new(start % width, start % height)] = Tile::Player;
        let draft = Draft { header: Header { name: Some("A: b".into()), hearts, ..Header::default() }, tiles };
        prop_assert_eq!(read(write::typed(&draft)).map, draft.finish(&mut Vec::new()).unwrap());
    }
}

#[test]
fn a_wide_map_finds_its_outline_as_a_narrow_one_does() {
    for width in [9, 200] {
        let (wall, inside) = ("X".repeat(width), ".".repeat(width - 3));
        let text = format!("{wall}\nXP{inside}X\nX {inside}X\n{wall}\n");
        let Reading { map, notes, .. } = MapFile::typed(&text).read(1).unwrap();
        assert_eq!((map.start, map.survey().reachable), (Pos::new(1, 1), 2 * (width - 2)));
        assert!(notes[0].contains("`X` is read as wall"), "{notes:?}");
    }
}
