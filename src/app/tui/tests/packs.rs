use super::*;

const PACK: &str = "pack: Steps\nauthor: Al\nname: One\nmonsters: 0\npar: 1\n#@>#\n\n\
    name: Two\nmonsters: 0\npar: 1\n#@.>#\n";

fn opened() -> Rig {
    Rig::with_files(&[("p.txt", PACK)], playing("p.txt"))
}

#[test]
fn a_pack_reopens_where_it_was_left_and_ends_with_a_summary() {
    let mut rig = opened();
    rig.shows("Steps, by Al: map 1 of 2").press("right").shows("Your best is 1 turn");
    let mut rig = rig.restarted(playing("p.txt"));
    rig.shows("map 2 of 2").press("right right enter");
    insta::assert_snapshot!("summary", rig.text());
    rig.restarted(playing("p.txt"))
        .shows("map 1 of 2")
        .press(". right")
        .shows("Your best is 1 turn");
}

#[test]
fn a_best_result_belongs_to_the_level_as_it_was() {
    let mut rig = opened();
    rig.press("right");
    std::fs::write(rig.path("p.txt"), PACK.replace("#@>#", "#@$>#")).unwrap();
    let mut rig = rig.restarted(playing("p.txt"));
    rig.press("right right enter").shows("won 1 of 2").shows("not won");
}

#[test]
fn an_altered_game_moves_the_pack_on_but_sets_no_record() {
    let mut rig = opened();
    rig.press("m right").hides("Your best").press("enter right right enter").shows("won 1 of 2");
}
