//! What a header and a legend can say, and the notes on what is dropped.

use super::*;

fn monsters(text: &str) -> Vec<String> {
    let map = read(text).map;
    map.monsters.iter().map(|&(breed, _)| map.header.applied_to(breed).to_string()).collect()
}

#[test]
fn a_legend_gives_a_stance_a_mind_and_traits_in_any_order() {
    let text = "legend: 1=mastiff:field:evade 2=golem:deaf:stone\n#@12m#";
    assert_eq!(monsters(text), ["mastiff:evade:field", "golem:stone:deaf", "mastiff"]);
    let fault = read_as("a", "legend: 1=ram:sly\n#@1#").unwrap_err().summary();
    assert!(fault.contains("`sly` is no stance, mind or trait"), "{fault}");
}

#[test]
fn the_header_speaks_for_monsters_that_the_legend_does_not() {
    let text = "stance: evade\nmind: brick\nlegend: 1=ram:chase\n#@m1#";
    assert_eq!(monsters(text), ["mastiff:evade:brick", "ram:chase:brick"]);
    let by_case = monsters("stance: case\n#@MmEe#");
    assert_eq!(by_case, ["mastiff", "mastiff:evade", "ermine:chase", "ermine"]);
}

#[test]
fn a_pack_and_its_author_hold_for_every_map() {
    let file = MapFile::typed("pack: P\nauthor: Al\n#@.#\n\n#.@#\n\nauthor: Bo\n#@m#");
    let credit = |it: Reading| format!("{} {}", it.pack.unwrap(), it.author.unwrap());
    let all: Vec<_> = file.levels().unwrap().each().map(|it| credit(it.unwrap())).collect();
    assert_eq!(all, ["P Al", "P Al", "P Bo"]);
}

#[test]
fn what_a_header_fails_to_say_is_a_warning() {
    let warning = "the `fog` of line 1 is ignored: `fog` is `thick`, not yes or no";
    assert_eq!(read("fog: thick\n#@.#").warnings, [warning]);
    let mixed = read("#@..M.m.E#");
    assert!(mixed.warnings[0].contains("`stance: case`"));
    assert_eq!(mixed.by_case.unwrap().to_string(), "E=ermine:chase m=mastiff:evade");
    assert_eq!(monsters("#@..M.m#"), ["mastiff", "mastiff"]);
    for text in ["#@.m.e#", "#@.M.E#", "#@.M.e#", "stance: chase\n#@.M.m#"] {
        assert_eq!(read(text).warnings, [""; 0], "{text}");
    }
}

#[test]
fn whatever_is_dropped_is_noted() {
    for (text, note) in [
        ("@......\n.......\nram", "line 3, `ram`, is ignored as text"),
        ("hint: a\nhint: b\n#@.#", "line 1 is ignored, since a later `hint` follows"),
        ("par: 1\n#@.#\npar: 2", "line 3, `par: 2`, is ignored as a header with no map below it"),
    ] {
        assert_eq!(read(text).notes, [note]);
    }
    assert_eq!(read("#@.#\npar: 2").map.header.par, Some(2));
    assert_eq!(read(CLEAN).notes, [""; 0]);
}
