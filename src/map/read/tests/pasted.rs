//! One map, however it is typed, dressed and saved.

use super::*;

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
    }
}

#[test]
fn a_comment_between_two_closed_maps_sets_them_apart() {
    assert_eq!(read(format!("; 1\n{CLEAN}; 2\n{CLEAN}")).levels, 2);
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
fn blank_lines_between_any_of_the_rows_of_a_walled_map_are_ignored() {
    for gaps in 0..16_usize {
        let row = |(index, row)| format!("{row}\n{}", "\n".repeat(gaps >> index & 1));
        let text: String = CLEAN.lines().enumerate().map(row).collect();
        assert_eq!(picture(&read(&text)), CLEAN, "{text}");
    }
}
