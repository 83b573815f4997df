//! Other games' files. In a picture, `/` ends a row.

use super::*;

/// The file under a legend, as one line.
fn drawn(name: &str, text: &str, legend: &str) -> (Format, String) {
    let mut file = MapFile::decode(name, text.as_bytes(), None).unwrap();
    file.set_legend(legend.parse().unwrap());
    let reading = file.read(1).unwrap_or_else(|error| panic!("{error}"));
    (reading.format, picture(&reading).trim_end().replace('\n', "/"))
}

#[track_caller]
fn assert_reads(name: &str, text: &str, format: Format, expected: &str) {
    assert_eq!(drawn(name, text, ""), (format, expected.into()), "{text}");
}

#[test]
fn letters_are_quarrys_only_in_a_file_with_a_player_or_a_header() {
    assert_reads("a.txt", "#@S.E#", Format::Typed, "#@s.e#");
    assert_reads("a.txt", "name: A\n#S.E#", Format::Typed, "#@.e#");
    assert_reads("a.txt", "#####\n#S.E#\n#####", Format::Guessed, "#####/#@.>#/#####");
}

#[test]
fn only_a_map_that_leaves_no_doubt_is_certain() {
    let guesses = |name, text| read_as(name, text).unwrap().guesses;
    for (name, text) in [
        ("a.txt", "#####\n#@ m#\n#####"),
        ("a.txt", "name: A\nXXXXX\nXP.gX\nXXXXX"),
        ("a.ber", "11111\n1PCE1\n11111"),
        ("a.txt", "+--+--+\n|S   E|\n+--+--+"),
    ] {
        assert!(guesses(name, text).all.is_empty(), "{text}");
    }
    for (name, text, unseen) in [
        ("a.txt", "#####\n#@g!#\n#####", "!=loot g=mastiff"),
        ("a.txt", "XXXXX\nX@..X\nXXXXX", "X=wall"),
        ("a.ber", "11111\n1PCX1\n11111", "X=mastiff"),
        ("a.txt", "+--+--+\n|S   C|\n+--+--+", "C=loot"),
        ("a.txt", "#####\n#...#\n#####", "#=wall .=floor"),
    ] {
        assert_eq!(guesses(name, text).unseen.to_string(), unseen, "{text}");
    }
}

#[test]
fn a_format_that_is_named_is_a_fixed_legend() {
    for (format, text, expected) in [
        (Format::FrozenLake, "SFFF\nFHFH\nHFFG", "@...\n.~.~\n~..>\n"),
        (Format::StartGoal, "XXXXX\nXB AX\nXXXXX", "#####\n#>.@#\n#####\n"),
        (Format::SoLong, "111111\n1PC0E1\n111111", "######\n#@$.>#\n######\n"),
        (Format::Pacman, "%%%%%%\n%P.o %\n%G%%%%", "######\n#@$$.#\n#m####\n"),
        (Format::Spreadsheet, "7,14,7\n1,-1,1\n2,2,2", "###\n#@#\n###\n"),
    ] {
        let file = MapFile::decode("a.txt", text.as_bytes(), Some(format)).unwrap();
        assert_eq!(picture(&file.read(1).unwrap()), expected, "{format}");
    }
}

#[test]
fn a_vault_is_read_with_all_that_its_file_says_of_it() {
    let crawl = |lines: &str| format!("NAME: a\n{lines}\nMAP\ncccccc\nc{{?Ax}}\ncccccc\nENDMAP");
    for (lines, row, unseen) in [
        ("SUBST: ? = x\nKFEAT: A = stone_wall", "#@###>", ""),
        ("SUBST: ? = $, A = cvb\nKFEAT: x = floor", "#@$#.>", ""),
        ("SUBST: ? = x .\nSHUFFLE: Ax", "#@#.#>", "?=wall A=floor x=wall"),
        ("SUBST: ? = x\nKFEAT: x = deep_water", "#@~.~>", "?=water"),
    ] {
        assert_reads("a.des", &crawl(lines), Format::Crawl, &format!("######/{row}/######"));
        assert_eq!(read(crawl(lines)).guesses.unseen.to_string(), unseen, "{lines}");
    }
    let staggered = "MAP\nx . . x\n x . . x\nx . { x\nENDMAP";
    assert_eq!(read(staggered).format, Format::Crawl);
    assert_reads("a.txt", "D:#####\nD:#</>#\nD:#####", Format::Angband, "#####/#@.>#/#####");
    assert_reads("a.txt", "D:####\nD:#98#\nD:####", Format::Angband, "####/#@m#/####");
    let lua =
        "des.map([[\n-----\n|...|\n-----]]);\ndes.stair(\"up\", 1, 1)\ndes.ladder(\"down\", 3, 1)";
    assert_reads("a.lua", lua, Format::Nethack, "#####/#@.>#/#####");
}

#[test]
fn a_boulder_dash_file_may_have_codes_of_its_own_and_caves_with_no_map() {
    let codes = "[mapcodes]\nLength=1\n%=STEELWALL\n*=DIAMOND\n[/mapcodes]\n";
    let cave = "[cave]\n[map]\n%%%%%%\n%PF*X%\n%%%%%%\n[/map]\n[/cave]\n";
    let objects = "[cave]\n[objects]\nPoint=2 2 INBOX\n[/objects]\n[/cave]\n";
    let text = format!("[game]\n{codes}{cave}{objects}");
    assert_reads("a.bd", &text, Format::BoulderDash, "######/#@.$>#/######");
    assert!(read(&text).warnings[0].contains("1 Boulder Dash cave with no `[map]`"));
    let refusal = read_as("a.bd", format!("[game]\n{objects}")).unwrap_err().summary();
    assert!(refusal.contains("Boulder Dash cave with no `[map]`"), "{refusal}");
}

#[test]
fn each_cell_of_a_spreadsheet_is_one_glyph() {
    for cell in ["n/a", "treasure chest", "\"a,b\"", "#N/A", "<b>"] {
        for gap in ["", "\n"] {
            let text = format!("1,1,1,1,1\n{gap}1,0,{cell},0,1\n1,0,0,0,1\n1,1,1,1,1\n");
            let answer = format!("\"{}\"=water", cell.trim_matches('"'));
            assert_eq!(drawn("a.csv", &text, &answer).1, "#####/#.~.#/#.@.#/#####", "{text}");
        }
    }
    assert_reads(
        "a.csv",
        "1.0,1.0,1.0,1.0\n1.0,2.0,0.0,1.0\n \n1.0,0.0,3.0,1.0\n1.0,1.0,1.0,1.0",
        Format::Guessed,
        "####/#@.#/#.>#/####",
    );
    assert_reads("a.csv", "#,#,#\n\n#,@,\"\n\",\",#\n\n#,#,#", Format::Typed, "###/#@\"/\"\"#/###");
}

#[test]
fn a_list_on_one_line_is_rows() {
    assert_eq!(drawn("a.txt", r#"["SFFF", "FHFH"]"#, "H=water").1, "@.../.~.~");
    assert_eq!(drawn("a.json", "grid = [[1,1,1,1], [1,2,0,1], [1,1,1,1]]", "").1, "####/#@.#/####");
}

#[test]
fn each_dialect_is_known_and_read() {
    let scene = "NO a.xpm\nSO a.xpm\nWE a.xpm\nEA a.xpm\nF 1,2,3\n\n  111\n11101\n1N001\n11111";
    let cave = "[game]\n[cave]\nName=One\n[map]\nWWWWW\nWPdqW\nWw XW\nWWWWW\n[/map]\n[/cave]";
    let vault = "NAME: a\nKFEAT: A = .\nMAP\nxxxxx\nx{A}x\nxw%0x\nxxxxx\nENDMAP";
    let lua = "des.map([[\n-----\n|..}|\n--+--\n]]);\ndes.stair(\"up\", 1, 1)";
    let angband = "# Vaults\nname:a\nrows:3\nD:#####\nD:#<&8#\nD:#####";
    for (name, text, format, expected) in [
        ("a.ber", "111111\n1PC0E1\n111111", Format::SoLong, "######/#@$.>#/######"),
        ("a.txt", "111111\n1PC0E1\n111111", Format::Guessed, "######/#@$.>#/######"),
        ("a.cub", scene, Format::Cub3d, "#####/###.#/#@..#/#####"),
        ("a.bd", cave, Format::BoulderDash, "#####/#@$m#/##.>#/#####"),
        ("a.txt", "3 5\n20\nWWWWW\nWP.XW\nWWWWW", Format::Guessed, "#####/#@.>#/#####"),
        ("a.des", vault, Format::Crawl, "#####/#@.>#/#~$m#/#####"),
        ("a.lua", lua, Format::Nethack, "#####/#@.~#/##+##"),
        ("vault.txt", angband, Format::Angband, "#####/#@$m#/#####"),
        ("a.slc", "<SokobanLevels>\n <L>####</L>\n <L>#@$#</L>", Format::Sokoban, "####/#@$#"),
        ("a.txt", "3 3\n1 1\n0 2\n1 1 1\n1 0 1\n1 1 1", Format::Guessed, "###/#@#/###"),
        ("a.csv", "a,b,c\n1,1,1\n1,0,1\n1,1,1", Format::Guessed, "###/#@#/###"),
        ("a.csv", "7,14,7\n1,-1,1\n2,2,2", Format::Guessed, "###/#@#/###"),
        ("a.csv", "wall;player;;exit\nwall;;loot;wall", Format::Guessed, "#@.>/#.$#"),
    ] {
        assert_reads(name, text, format, expected);
    }
}

#[test]
fn a_sokoban_level_may_be_written_in_any_way_that_the_format_allows() {
    for text in ["6#|#@-$.#|#4-#|6#", "6#\n#@ $.#\n#4_#\n6#", "2(3#)|#p-b.#|\n#----#\n######"] {
        assert_reads("a.sok", text, Format::Sokoban, "######/#@.$.#/#....#/######");
    }
    assert_reads("a.sok", "#####\n** **\n#@$.#\n#####", Format::Sokoban, "#####/$$.$$/#@$.#/#####");
    assert_reads("a.sok", "###\n#@#\n-\n#$#\n###", Format::Sokoban, "###/#@#/.../#$#/###");
    assert_reads("a.sok", "#######\n#@$.#*#\n#######", Format::Sokoban, "#######/#@$.###/#######");
}

#[test]
fn a_sokoban_collection_has_its_titles_and_its_author() {
    let text = "Collection: Set\nAuthor: Al\n\nOne\n\n#####\n#@$.#\n#####\n\nTwo\n\n5#|#.$@#|5#\n";
    let second = MapFile::decode("a.sok", text.as_bytes(), None).unwrap().read(2).unwrap();
    let names = [second.map.header.name, second.pack, second.author];
    assert_eq!(names.map(Option::unwrap), ["Two", "Set", "Al"]);
}

#[test]
fn what_cannot_be_played_is_named_with_a_cure() {
    let game = "OBJECTS\n\nWall\n11111\n10001\n11111\n\nLEGEND\n\nLEVELS\n\n####\n#P.#\n####";
    for (text, name, cure) in [
        (&b"<map width=\"3\">\n<layer>\n1,1,1,\n1,0,1,\n1,1,1"[..], "Tiled", "CSV"),
        (b"{\"layers\":[{\"type\":\"tilelayer\"}]}", "Tiled", "CSV"),
        (b"\x1f\x8b\x08\xff", "REXPaint", "TXT"),
        (game.as_bytes(), "PuzzleScript", "LEVELS"),
        (b" __    __\n/  \\__/  \\\n\\__/  \\__/", "hexagonal", "one glyph"),
        (b"  # # # #\n # @ . $ #\n  # # # #", "hexagonal", "--format typed"),
    ] {
        let report = read_as("map.txt", text).unwrap_err().to_string();
        assert!(report.contains(name) && report.contains(cure), "{report}");
    }
}

#[test]
fn what_is_no_map_among_maps_is_left_out_with_a_note() {
    for (text, note) in [
        ("MAP\nx.x\nENDMAP\nMAP\nxGx\nENDMAP", "what has no floor is left out: 1 piece"),
        ("a = [\n[1,1,1],\n[1,0,1]\n]\nb = [\n[255,0,0],\n[0,255,0]\n]", "an array with no wall"),
    ] {
        let Reading { levels, notes, .. } = read(text);
        assert!(levels == 1 && notes.iter().any(|it| it.contains(note)), "{notes:?}");
    }
}

#[test]
fn no_line_of_code_or_prose_is_a_level() {
    for text in [
        "#include <stdio.h>\n/*********/\nint main() {\n    puts(\"#####\");\n}\n",
        "# My game\n\n| Key | Job |\n|---|---|\n| w | up |\n\n---\n\n* one\n",
        "class A:\n    @property\n    def x(self):\n        return 1\n",
    ] {
        assert!(read_as("a.txt", text).unwrap_err().summary().contains("no map found"), "{text}");
    }
}

#[test]
fn ten_grids_of_other_games_are_right_with_a_few_words_of_legend() {
    for (text, legend, expected) in [
        ("SFFF\nFHFH\nHFFG", "F=floor H=water G=exit", "@.../.~.~/~..>"),
        ("wwwww\nwA+2w\nw.wgw\nwwwww", "A=player +=key 2=ram g=exit", "#####/#@kr#/#.#>#/#####"),
        ("1 3 6\n######\n#p* 1#\n######", "*=grass 1=mastiff", "######/#@\".m#/######"),
        (
            "  $  H \n       \n& ###H#\n@@@@@@@",
            "&=player H=floor @=wall",
            "..$..../......./@.###.#/#######",
        ),
        (
            "--?---\n-M-[]-\nXXXXXX",
            "-=floor ?=loot M=player [=wall ]=wall X=wall",
            "..$.../.@.##./######",
        ),
        ("🧱🧱🧱🧱\n🧱🙂💎🧱\n🧱🧱🧱🧱", "🙂=player 💎=loot", "####/#@$#/####"),
        ("111111\n120431\n111111", "2=player 3=exit 4=water", "######/#@.~>#/######"),
        ("TTTTTT\nT&,,*T\nTTTTTT", "&=player ,=grass *=loot", "######/#@\"\"$#/######"),
        ("wall,start,tree\nwall,,orc\nwall,exit,wall", "tree=grass orc=ram", "#@\"/#.r/#>#"),
        (
            "import os\nlevel = [\n  \"WWWWW\",\n  \"WP EW\",\n  \"WWWWW\",\n]\nprint(\"---\")",
            "",
            "#####/#@.>#/#####",
        ),
    ] {
        assert_eq!(drawn("a.txt", text, legend).1, expected, "{text}");
    }
}

#[test]
fn all_unknown_glyphs_are_named_at_once_with_a_legend_that_can_be_pasted() {
    let text = "name: A\n######\n#@=☃&#\n######";
    let report = read_as("a.txt", text).unwrap_err().to_string();
    assert!(report.contains("3 unknown glyphs: `=` `☃` `&`"), "{report}");
    let pasted = report.split_once("--legend ").unwrap().1.trim().trim_matches('\'');
    assert_eq!(pasted.parse::<Legend>().unwrap().entries().count(), 3);
    assert!(drawn("a.txt", text, pasted).1.starts_with("######/#@"));
}
