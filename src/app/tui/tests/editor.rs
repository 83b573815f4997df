use super::*;
use crate::app::tui::screens::short_name;
use crate::map::Tile;

const ROOM: &str = "; my room\r\nname: Mine\r\n\r\n#######\r\n#@....#\r\n#.....#\r\n#.....#\r\n#######\r\n\r\nA note.\r\n";

fn editing(name: &'static str, text: &str) -> Rig {
    Rig::with_files(&[(name, text)], editor(name))
}

impl Rig {
    fn saved_rows(&mut self) -> String {
        let text = self.press("s").file("map.txt");
        text.lines().filter(|line| line.starts_with('#')).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn saving_keeps_the_header_the_comments_and_the_line_ends() {
    let mut rig = editing("map.txt", ROOM);
    rig.press("right M right >").shows("unsaved").press("s").hides("unsaved");
    assert_eq!(rig.file("map.txt"), ROOM.replace("#@....#", "#@m>..#"));
}

#[test]
fn lines_rectangles_fills_and_resizes_are_each_one_step_to_undo() {
    let mut rig = editing("map.txt", ROOM);
    rig.press("right l pagedown pagedown space");
    assert_eq!(rig.saved_rows(), "####### #@#...# #..#..# #...#.# #######");
    rig.press("right tab tab f");
    assert_eq!(rig.saved_rows(), "####### #@#~~~# #..#~~# #...#~# #######");
    rig.press("z z r home home r d right esc");
    assert_eq!(rig.saved_rows(), "######## #@.~~~.# #..~.~.# #..~~~.# ########");
    rig.press("z z z Z");
    assert_eq!(rig.saved_rows(), "####### #@.~~~# #..~.~# #..~~~# #######");
}

#[test]
fn a_drag_paints_every_tile_on_its_way_as_one_step() {
    let mut rig = editing("map.txt", ROOM);
    let (x, y) = rig.find('@');
    let at = |dx: i16| Position::new((x + 2 * dx) as u16, y as u16 + 1);

    for (gesture, dx) in [(Gesture::Click, 0), (Gesture::Drag, 3), (Gesture::Release, 3)] {
        rig.send(Input::Mouse(gesture, at(dx)));
    }
    assert_eq!(rig.saved_rows(), "####### #@....# #####.# #.....# #######");
    assert_eq!(rig.press("z s").file("map.txt"), ROOM);
}

#[test]
fn problems_show_as_they_arise_and_a_test_comes_back() {
    let mut rig = editing("map.txt", ROOM);
    rig.shows("No problems.").press("right # right $ down # left # left #");
    rig.shows("The loot at [3, 1] cannot be reached.").press("z t").shows("Take 1 loot");
    rig.press("esc").shows("rectangle").shows("unsaved");
}

#[test]
fn a_file_of_another_format_is_never_overwritten() {
    for (name, text) in [("a.lay", "%%%%%\n%P.G%\n%%%%%\n"), ("a.txt", "#####\n#A.B#\n#####\n")] {
        let mut rig = editing(name, text);
        rig.shows("so your work goes to").press("right ~ s");
        assert_eq!(rig.file(name), text);
        assert!(rig.file("a-1.txt").contains("#@~"));
    }
}

#[test]
fn a_change_made_by_another_program_is_not_overwritten() {
    let mut rig = editing("map.txt", ROOM);
    std::fs::write(rig.path("map.txt"), "#@>#").unwrap();
    rig.press("right ~ s").shows("Something else has changed the file");
    assert_eq!([rig.file("map.txt"), rig.file("map-1.txt")], ["#@>#", &ROOM.replace("@.", "@~")]);
}

#[test]
fn unsaved_work_is_offered_until_it_is_saved_or_discarded() {
    let mut rig = editing("map.txt", ROOM);
    rig.press("right ^");
    let mut rig = rig.restarted(editor("map.txt"));
    rig.shows("Unsaved work").press("q");
    let mut rig = rig.restarted(editor("map.txt"));
    assert_eq!(rig.press("enter s").file("map.txt"), ROOM.replace("@.", "@^"));
    let mut rig = rig.restarted(editor("map.txt"));
    rig.hides("Unsaved work").press("right ~");
    let mut rig = rig.restarted(editor("map.txt"));
    rig.press("down enter");
    rig.restarted(editor("map.txt")).hides("Unsaved work").hides("unsaved");
}

#[test]
fn two_editors_on_one_map_each_keep_their_unsaved_work() {
    let mut first = editing("map.txt", ROOM);
    let mut second = first.second_copy_at(editor("map.txt"));
    first.press("right ~").app.cx.writer.flush();
    second.press("right ^");
    second.app.finish();
    let mut rig = first.restarted(editor("map.txt"));
    rig.press("enter s");
    let mut rig = rig.restarted(editor("map.txt"));
    rig.press("enter s");
    let mut saved = [rig.file("map.txt"), rig.file("map-1.txt")];
    saved.sort();
    assert_eq!(saved, ["@^", "@~"].map(|painted| ROOM.replace("@.", painted)));
    rig.restarted(editor("map.txt")).hides("Unsaved work");
}

#[test]
fn unsaved_work_does_not_overwrite_a_later_change_to_the_file() {
    let mut rig = editing("map.txt", ROOM);
    std::fs::write(rig.press("right ~").path("map.txt"), "#@b#").unwrap();
    let mut rig = rig.restarted(editor("map.txt"));
    rig.press("enter").shows("Something else has changed the file").press("s");
    assert!(rig.file("map.txt") == "#@b#" && rig.file("map-1.txt").contains("#@~"));
}

#[test]
fn a_map_made_from_the_menu_is_listed_as_yours() {
    let mut rig = Rig::title();
    rig.press("down enter down").shows("▸   Paint a new map").press("enter right > s");
    rig.press("esc").shows("Backspace leads to the menu").press("backspace down");
    rig.shows("▸   map-1.txt").press("e").shows("rectangle");
}

#[test]
fn a_map_that_is_back_as_it_was_saved_is_not_unsaved() {
    let mut rig = editing("map.txt", ROOM);
    rig.press("right #").shows("unsaved").press("delete").hides("unsaved");
    rig.press("d right esc @").shows("unsaved").press("z z").hides("unsaved");
    rig.press("down @ s").hides("unsaved").press("z").shows("unsaved").press("Z").hides("unsaved");
    assert_eq!(rig.saved_rows(), "####### #.....# #.@...# #.....# #######");
}

#[test]
fn a_large_map_is_surveyed_and_kept_safe_off_the_keys_path() {
    let wall = "#".repeat(99) + "\n";
    let text = format!("{wall}#@{}{}", &wall[2..], wall.repeat(97));
    let mut rig = editing("map.txt", &text);
    rig.press("right right $ right + right + z");
    rig.comes_to_show("The loot at [3, 1] cannot be reached.");
    let mut rig = rig.restarted(editor("map.txt"));
    rig.press("enter").shows("unsaved").press("right right right").shows("[4, 1] door");
    rig.press("right").shows("[5, 1] wall");
}

#[test]
fn the_header_is_shown_changed_and_undone() {
    let mut rig = editing("map.txt", ROOM);
    rig.shows("name: Mine").press("p space Q 2 down down 0 enter").shows("not a whole number");
    rig.press("right right down down down right right enter").shows("hearts: 2").shows("unsaved");
    let header = "name: Mine Q2\r\nhearts: 2\r\nstance: evade";
    assert_eq!(rig.press("s").file("map.txt"), ROOM.replace("name: Mine", header));
    assert_eq!(rig.press("z s").file("map.txt"), ROOM);
    rig.press("p x esc").hides("unsaved");
}

#[test]
fn an_unsaved_header_is_offered_with_the_tiles() {
    let mut rig = editing("map.txt", ROOM);
    rig.press("right ~ p s enter");
    let mut rig = rig.restarted(editor("map.txt"));
    assert_eq!(
        rig.press("enter s").file("map.txt"),
        ROOM.replace("@.", "@~").replace("Mine", "Mines")
    );
}

#[test]
fn stances_minds_traits_and_items_are_painted() {
    let mut rig = editing("map.txt", ROOM);
    rig.press("right x left down right down space enter").shows("brush: mastiff:evade");
    rig.press("right K right = right ! tab tab space s");
    let legend = "Mine\r\nlegend: !=smoke 1=mastiff:evade:brick:stone ==lock k=key";
    assert_eq!(rig.file("map.txt"), ROOM.replace("@....", "@1k=!").replace("Mine", legend));
}

#[test]
fn a_resize_at_any_edges_is_one_step_and_loses_nothing_on_the_way() {
    let mut rig = editing("map.txt", ROOM);
    rig.press("d tab right right left left left up tab left left up up esc");
    assert_eq!(rig.saved_rows(), "###### #....# #.@..# ######");
    assert_eq!(rig.press("z s").file("map.txt"), ROOM);
}

#[test]
fn a_level_is_saved_back_into_its_pack() {
    let pack = "pack: P\n\n####\n#@.#\n####\n\n; the second\n####\n#.@#\n####\n";
    let second = |home: &Home| {
        let choice = choice(home.settings().with_file_name("p.txt")).at_level(2);
        Opening::Editor(Box::new(Document::open(&choice, home).unwrap()))
    };
    let mut rig = Rig::with_files(&[("p.txt", pack)], second);
    assert_eq!(rig.shows("map 2/2").press("left > s").file("p.txt"), pack.replace("#.@#", "#>@#"));
}

#[test]
fn unsaved_work_follows_the_file_that_was_last_saved() {
    let mut rig = editing("map.txt", ROOM);
    std::fs::write(rig.path("map.txt"), "#@>#").unwrap();
    rig.press("right ~ s right ^");
    let mut rig = rig.restarted(editor("map.txt"));
    rig.hides("Unsaved work");
    let mut rig = rig.restarted(editor("map-1.txt"));
    assert_eq!(rig.press("enter s").file("map-1.txt"), ROOM.replace("@..", "@~^"));
}

#[test]
fn unsaved_work_does_not_overwrite_a_later_change_to_the_header() {
    let mut rig = editing("map.txt", ROOM);
    let renamed = ROOM.replace("Mine", "Ours");
    std::fs::write(rig.press("right ~").path("map.txt"), &renamed).unwrap();
    let mut rig = rig.restarted(editor("map.txt"));
    rig.press("enter").shows("Something else has changed the file").press("s");
    assert_eq!([rig.file("map.txt"), rig.file("map-1.txt")], [renamed, ROOM.replace("@.", "@~")]);
}

#[test]
fn a_new_map_is_played_as_it_is_drawn() {
    let mut rig = editing("new.txt", "");
    let text = rig.press("right M right x left enter s").file("new.txt");
    assert!(text.starts_with("stance: case\nmonsters: 0\n\n") && text.contains("@Mm."), "{text}");
}

#[test]
fn a_puzzle_with_no_monsters_is_saved_so_that_it_gets_none() {
    let mut rig = editing("map.txt", ROOM);
    assert!(!rig.press("right > s").file("map.txt").contains("monsters"));
    assert!(rig.press("down K s").file("map.txt").contains("monsters: 0\r\n"));
}

const PACK: &str = "pack: P\n\nname: A\nmonsters: 0\n#@>#\n\n; hard\nname: B\nmonsters: 0\n#@#>#\n";

fn names_in(text: &str) -> String {
    text.lines().filter_map(|line| line.strip_prefix("name: ")).collect()
}

#[test]
fn a_pack_is_made_ordered_and_proved_in_the_editor() {
    let mut rig = editing("p.txt", PACK);
    rig.press("P").shows("Won in 1").shows("Cannot be won");
    rig.press("a enter").shows("map 2/3").press("right > p C enter P ] s");
    assert_eq!(names_in(&rig.file("p.txt")), "ABC");
    rig.press("[ [ down c down x s");
    assert_eq!(names_in(&rig.file("p.txt")), "CAA");
    let text = rig.press("z s").file("p.txt");
    assert_eq!(names_in(&text), "CAAB");
    assert!(text.starts_with("pack: P\n") && text.contains("; hard\nname: B"), "{text}");
    rig.press("p backspace Q enter s");
    assert!(rig.file("p.txt").starts_with("pack: Q\n"));
}

#[test]
fn work_on_several_maps_of_a_pack_is_kept_until_it_is_saved() {
    let mut rig = editing("p.txt", PACK);
    rig.press("right $ P down enter right . P [ esc");
    assert_eq!(rig.file("p.txt"), PACK);
    let mut rig = rig.restarted(editor("p.txt"));
    let text = rig.press("enter s").file("p.txt");
    assert!(names_in(&text) == "BA" && text.contains("#@$#") && text.contains("#@.>#"), "{text}");
    rig.restarted(editor("p.txt")).hides("Unsaved work");
}

#[test]
fn a_removal_says_how_it_is_undone_and_that_outlasts_naming_the_pack() {
    let mut rig = editing("p.txt", PACK);
    rig.press("P down x").shows("Map 2 is removed. z brings it back");
    rig.press("p Q enter").shows(" PQ ").shows("name the pack");
    assert_eq!(rig.press("z z s").file("p.txt"), PACK);
}

#[test]
fn one_undo_reaches_back_through_painting_removals_and_other_maps() {
    let mut rig = editing("p.txt", PACK);
    let deeds = "right $ P down x esc right ~ P p Q enter up enter left $";
    let edited = rig.press(deeds).press("s").file("p.txt");
    rig.press(&["z"; 12].join(" ")).shows("There is no further to go.");
    assert_eq!(rig.press("s").file("p.txt"), PACK);
    assert_eq!(rig.press(&["Z"; 12].join(" ")).press("s").file("p.txt"), edited);
}

#[test]
fn looking_at_another_map_is_no_step_and_keeps_what_can_be_redone() {
    let mut rig = editing("p.txt", PACK);
    assert!(rig.press("right $ z P down enter Z s").file("p.txt").contains("#@$#"));
    assert_eq!(rig.press("P down enter P up enter P down enter z s").file("p.txt"), PACK);
}

#[test]
fn maps_without_names_are_told_apart_as_they_move() {
    let mut rig = editing("p.txt", "monsters: 0\n#@.>#\n\nmonsters: 0\n#@$>#\n");
    rig.press("P").shows("▸   1  2# 1>").shows("  2  2# 1$ 1>").shows("@ · >");
    rig.press("]").shows("  1  2# 1$ 1>").shows("▸   2  2# 1>").press("up").shows("@ $ >");
}

#[test]
fn a_map_that_cannot_be_won_says_why() {
    let mut rig = editing("new.txt", "");
    rig.shows("Cannot be won.").shows("It has no goal").hides("No problems");
    rig.press("right >").shows("Won in 1").shows("No problems");
    let mut rig = editing("m.txt", "hearts: 1\nflips: 0\nlegend: 1=golem:chase\n\n#@..1>#\n");
    rig.shows("Cannot be won.").shows("gets past its monsters").hides("No problems");
    let mut rig = editing("p.txt", PACK);
    rig.press("P down").shows("The exit at [3, 0] cannot be reached").press("enter");
    assert_eq!(rig.text().matches("cannot be reached").count(), 1);
}

#[test]
fn an_undo_to_a_map_that_was_solved_has_its_answer_at_once() {
    let mut rig = editing("p.txt", PACK);
    rig.shows("Won in 1").press("right #").shows("Cannot be won");
    for (key, answer) in [("z", "Won in 1"), ("Z", "Cannot be won")] {
        rig.app.keyboard.push(typed(key), rig.now);
        rig.app.take_input(rig.now);
        rig.shows(answer).hides("Solving");
    }
}

#[test]
fn every_tile_comes_into_view_in_the_palette_and_a_click_takes_it() {
    let mut rig = editing("map.txt", ROOM);
    rig.size = (80, 16);
    rig.shows("wall (#)").shows(" more");
    for tile in Tile::all() {
        let name = short_name(tile);
        let text = rig.text();
        let (_, palette) = text.split_once(&format!("brush: {}", tile.name())).unwrap();
        assert!(palette.contains(&format!(" {name:.9}")), "{text}");
        rig.press("tab");
    }
    rig.press("M").shows("M  mastiff").hides("M M");
    let click = rig.click_on("golem");
    rig.send(click).shows("brush: golem");
}
