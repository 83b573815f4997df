//! The answers from the legend screen, and the editor's unsaved work, as they have been stored.

use super::*;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::{BackgroundWriter, answers, fingerprint};
use crate::app::tui::Document;
use crate::map::read::MapFile;

/// Puts a sample in a folder of the home.
fn stored(home: &Home, folder: &str, name: &str, sample_name: &str) {
    std::fs::create_dir_all(home.file(folder)).unwrap();
    std::fs::write(home.file(folder).join(name), sample(sample_name)).unwrap();
}

#[test]
fn answers_1_are_found_by_the_content_of_their_map() {
    let (_folder, home) = home_with("other.txt", "");
    stored(&home, "answers", "any.json", "answers-1.json");
    let recalled = |text| answers::recall(&home, "moved.txt".as_ref(), &MapFile::typed(text));
    let coins = "#########\n#P..C...#\n#.###.#.#\n#C....#G#\n#########\n";
    assert_eq!(recalled(coins).to_string(), "#=wall .=floor C=loot G=mastiff P=player");
    assert!(recalled("#########\n#P..C..G#\n#########\n").is_empty());
}

#[test]
fn the_answer_in_record_1_is_found_by_the_path_of_its_map() {
    let (_folder, home) = home_with("pack.txt", "#@.&#");
    let map = home.file("pack.txt");
    stored(&home, "records", &(fingerprint::of_file(&map) + ".json"), "record-1.json");
    let choice = MapChoice::whole(MapSource::File(map)).recalled(&home);
    assert_eq!(choice.load().unwrap().legend().to_string(), "&=exit");
    assert!(choice.read().unwrap().guesses.unseen.is_empty());
}

/// The file that comes of restoring a sample of unsaved work, left on a level, and saving it.
fn restored(text: &str, level: usize, sample_name: &str) -> String {
    let (_folder, home) = home_with("map.txt", text);
    let map = home.file("map.txt");
    let stem = fingerprint::of_bytes(fingerprint::whole_path(&map).as_bytes());
    stored(&home, "unsaved", &format!("{stem}-{level}.json"), sample_name);
    let mut document =
        Document::open(&MapChoice::whole(MapSource::File(map.clone())), &home).unwrap();
    let work = document.unsaved_work().unwrap().unwrap();
    for edit in document.take_up(work).unwrap() {
        document.apply(edit);
    }
    document.save(&BackgroundWriter::start()).unwrap();
    std::fs::read_to_string(map).unwrap()
}

#[test]
fn unsaved_1_goes_back_to_the_map_that_its_name_gives() {
    let wall = "#".repeat(21) + "\n";
    let row = format!("#{}#\n", ".".repeat(19));
    let room =
        [&wall, &*row.repeat(5), &row.replacen("...", "..@", 1), &row.repeat(5), &wall].concat();
    let text = format!("name: A\n#@>#\n\nname: B\n{room}");
    assert_eq!(restored(&text, 2, "unsaved-1.json"), text.replace("@...", "@.m>"));
}

#[test]
fn unsaved_2_has_every_map_of_its_pack() {
    let text = "name: A\n#@.>#\n\nname: B\n#@..>#\n";
    assert_eq!(restored(text, 1, "unsaved-2.json"), "name: B\n#@~.>#\n\nname: A\n#@$>#\n");
}
