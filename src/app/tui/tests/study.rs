use super::*;

const HALL: &str = "###########\n#@.......m#\n#..#...#..#\n#b........#\n###########";

#[test]
fn e_steps_through_the_monsters_from_the_nearest_and_follows_the_game() {
    let mut rig = Rig::on_map(HALL);
    insta::assert_snapshot!("brick", rig.press("e").text());
    insta::assert_snapshot!("perfect", rig.press("e").text());
    rig.press("e .").shows("golem CHASE 1/2").shows("It is on [1, 2]").shows("strikes");
    rig.hides("= origin").press("enter").shows("From a tile to the screen").shows("= origin");
    rig.press("esc").hides("Mind: ").press("x").shows("[1, 2] Golem");
}

#[test]
fn each_path_has_its_own_letter_and_a_long_verdict_its_number() {
    Rig::on_map("#########\n#m..@..b#\n#########").press("v v v").shows("M M1").shows("B1B ");
    Rig::on_map("################\n#m...........@.#\n################")
        .press("v v v v")
        .shows("caught in 13")
        .shows("1313");
}

#[test]
fn a_map_runs_until_a_key_which_is_not_played() {
    let mut rig = Rig::on_map(&room(30, 3, (1, 1)).replace(".#\n#", "b#\n#"));
    rig.press("w").wait(1000).shows("Turn 3").shows("You stand still");
    rig.press("l").wait(2000).shows("Turn 3").hides("stand still");
    assert_eq!(rig.app.alarm(), None);
}

#[test]
fn a_map_that_a_mind_wins_counts_as_won_with_clues() {
    let mut rig = Rig::on_map("#######\n#@..e.#\n#######");
    rig.press("W").shows("Hunt by the perfect mind").press("end enter");
    // The mind waits for its table, which the rig's clock does not.
    rig.comes_to_show_in_steps_of(100, "You win").shows("with clues");
}

#[test]
fn a_key_or_a_click_changes_one_monster_where_flips_are_free_and_undo_takes_it_back() {
    let mut rig = Rig::on_map(HALL);
    rig.press("e tab esc").shows("b golem   EVADE").shows("M mastiff CHASE");
    rig.press("e e m esc").shows("Mind m     brick").press("z z").shows("B golem   CHASE brick");
    let (x, y) = rig
        .text()
        .lines()
        .zip(0..)
        .find_map(|(row, y)| row.contains("mastiff").then_some((60, y)))
        .unwrap();
    rig.send(Input::Mouse(Gesture::Click, Position::new(x, y)))
        .shows("m mastiff EVADE")
        .shows("B golem   CHASE");
    rig.send(Input::Mouse(Gesture::RightClick, Position::new(x, y)))
        .shows("now has the brick mind");

    let mut rig = Rig::on_map(&format!("flips: 2\n\n{HALL}"));
    rig.send(Input::Mouse(Gesture::Click, Position::new(x, y + 1)))
        .shows("no limit on flips")
        .shows("EVADE 0");
}

#[test]
fn a_replay_is_studied_and_taken_up_from_any_turn_with_its_tweaks() {
    let mut rig = Rig::on_map(HALL);
    rig.press("e tab esc l l z l m l");
    let mut rig = rig.restarted(latest_replay);
    rig.press("space end left").shows("Turn 2").press("v").shows("steps to you");
    rig.press("e").shows("Mind: brick").press("esc esc x").shows("] Golem").press("esc");
    rig.press("enter").shows("You take over on turn 2").shows("b golem   EVADE");
    rig.press("j")
        .shows("wall")
        .press("l")
        .shows("Turn 3")
        .press("z z z z z")
        .shows("B golem   CHASE")
        .shows("Turn 0");
    rig.press("backspace").shows("Paused 4/5");
}

#[test]
fn a_replay_without_its_map_is_studied_from_its_first_frame_and_one_that_differs_says_so() {
    let altered = |change: fn(&mut serde_json::Value)| {
        let mut rig = Rig::on_map(HALL);
        rig.press("l l").app.cx.writer.flush();
        let path = replay::list(&rig.app.cx.home).remove(0);
        let lines = std::fs::read_to_string(&path).unwrap();
        let frames = lines.lines().map(|line| {
            let mut frame = serde_json::from_str(line).unwrap();
            change(&mut frame);
            frame.to_string() + "\n"
        });
        std::fs::write(path, String::from_iter(frames)).unwrap();
        rig.restarted(latest_replay)
    };
    altered(|frame| _ = frame.as_object_mut().unwrap().remove("setup"))
        .press("space end e")
        .shows("Mind: brick");
    let mut rig = altered(|frame| {
        if let Some(command) = frame.get_mut("command") {
            *command = "wait".into();
        }
    });
    rig.press("space end v").shows("does not reach").press("enter").shows("cannot play from here");
}

#[test]
fn a_frame_is_saved_with_its_overlay_and_with_its_names_escaped() {
    let mut rig = Rig::on_map(&format!("name: <a>&\x1b洞\n\n{HALL}"));
    rig.press("v").frame();
    rig.press("ctrl-t ctrl-p").shows("Saved as");
    let saved = |extension: &str| {
        let mut paths =
            std::fs::read_dir(rig.path("pictures")).unwrap().map(|it| it.unwrap().path());
        std::fs::read_to_string(paths.find(|it| it.extension().unwrap() == extension).unwrap())
            .unwrap()
    };
    let text = saved("txt");
    let svg = saved("svg");
    assert!(text.contains("<a>&�洞\n") && text.contains("steps to you"), "{text}");
    assert!(
        svg.contains("&lt;a&gt;&amp;�洞") && svg.contains("Distance:") && !svg.contains("Saved"),
        "{svg}"
    );
}

#[test]
fn a_key_that_a_user_has_bound_on_any_screen_saves_no_frame() {
    let mut rig = Rig::on_map_with(HALL, "[keys]\neditor-save = 'ctrl-p'\nnorth = 'w'");
    rig.press("ctrl-p w").hides("Saved as").shows("wall");
}
