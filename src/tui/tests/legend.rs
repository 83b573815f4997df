use super::*;

const GRID: &str = "%%%%%%\n%&,,*%\n%%%%%%\n";

fn opened(text: &str) -> Rig {
    Rig::in_folder(folder_with(&[("map.txt", text)]), Options::default(), playing("map.txt"))
}

#[test]
fn unknown_glyphs_are_asked_about_once_and_the_file_is_left_alone() {
    let mut rig = opened(GRID);
    insta::assert_snapshot!("legend", rig.text());
    rig.press("right right").shows("@  player").press("down down > enter").shows("Reach the exit");
    let mut rig = rig.restarted(playing("map.txt"));
    rig.shows("Reach the exit").shows("G glyphs");
    assert_eq!(rig.file("map.txt"), GRID);
}

#[test]
fn a_guess_is_one_key_from_being_changed() {
    let mut rig = opened("#######\n#S.o.>#\n#######\n");
    rig.shows("mastiff").press("G esc").shows("mastiff");
    rig.press("G down down down $ enter").shows("Take 1 $");
    rig.press("G down down down delete enter").shows("Reach the exit");
    rig.press("backspace").hides("Reach the exit");
}

#[test]
fn a_dialect_is_named_and_a_map_of_quarrys_own_offers_no_legend() {
    opened("11111\n1PCE1\n11111\n").shows("Read as a so_long map").shows("G glyphs");
    opened(YARD).hides("glyphs");
}

#[test]
fn an_answer_that_cannot_be_played_is_neither_played_nor_kept() {
    let mut rig = opened(GRID);
    rig.press("down @ enter").shows("a second player");
    rig.restarted(playing("map.txt")).shows("floor?").hides("player  ");
}

#[test]
fn a_level_with_glyphs_of_its_own_is_passed_over() {
    let mut rig = opened("#####\n#@&>#\n#####\n\n#####\n#@?>#\n#####\n");
    rig.press("$ enter").shows("Take 1 $").shows("Map 2 cannot be read");
}

#[test]
fn it_is_drawn_in_a_window_of_any_size() {
    let mut rig = opened("wall,wall,wall\nwall,🙂,a-long-word\nwall,wall,wall\n");
    for size in [(30, 10), (35, 11), (80, 24), (250, 70)] {
        rig.size = size;
        rig.press("down").shows("wall");
    }
}
