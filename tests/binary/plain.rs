//! `--plain` through pipes.

use crate::Folder;

const HALL: (&str, &str) = ("hall.txt", "#####\n#@.>#\n#####\n");

#[test]
fn a_map_is_won_through_pipes_by_the_flag_or_the_setting() {
    let by_flag = Folder::with(&[HALL]).feed("hall.txt --monsters 0 --plain", "l\nright\n");
    assert_eq!(by_flag.code, Some(0));
    assert!(by_flag.out.contains("Reached the exit on turn 2."), "{}", by_flag.out);
    assert!(!by_flag.out.contains(['\x1b', '\r']));
    let folder = Folder::with(&[HALL, ("settings.toml", "plain = true\n")]);
    assert_eq!(folder.feed("hall.txt --monsters 0", "ll").out, by_flag.out);
}
