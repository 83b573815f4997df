use ratatui_core::style::Modifier;

use super::*;

#[test]
fn every_movement_key_takes_its_step() {
    let keys = [
        ((0, -1), "up k 8"),
        ((0, 1), "down j 2"),
        ((1, 0), "right l 6"),
        ((-1, 0), "left h 4"),
        ((1, -1), "shift-up pageup u 9"),
        ((-1, 1), "shift-down end b 1"),
        ((1, 1), "shift-right pagedown n 3"),
        ((-1, -1), "shift-left home y 7"),
        ((0, 0), "space . 5"),
    ];
    let mut rig = Rig::on_map(&room(15, 15, (7, 7)));
    for ((dx, dy), keys) in keys {
        for key in keys.split(' ') {
            let (x, y) = rig.find('@');
            assert_eq!(rig.press(key).find('@'), (x + 2 * dx, y + dy), "{key}");
        }
    }
    rig.shows("Turn 31");
}

#[test]
fn two_arrows_are_one_step_unless_the_window_is_off() {
    for (settings, turns) in [("", "Turn 1"), ("chord_ms = 0", "Turn 2")] {
        let mut rig = Rig::on_map_with(&room(9, 9, (4, 4)), settings);
        let (x, y) = rig.find('@');
        rig.app.keyboard.push(typed("up"), rig.now);
        assert_eq!(rig.wait(30).press("left").shows(turns).find('@'), (x - 2, y - 1));
    }
}

#[test]
fn a_refused_or_unbound_key_costs_no_turn() {
    Rig::on_map(YARD)
        .press("k")
        .shows("A wall is in the way.")
        .press("z ; f5 d esc a")
        .shows("Turn 0");
}

#[test]
fn a_click_travels_and_stops_at_danger() {
    let mut rig = Rig::on_map(&room(20, 5, (1, 1)));
    let (x, y) = rig.find('@');
    assert_eq!(rig.point(Gesture::Click, '@', (9, 2)).wait(500).find('@'), (x + 18, y + 2));
    let mut rig = Rig::on_map("##################\n#@..............b#\n##################");
    rig.point(Gesture::Click, '@', (13, 0))
        .wait(500)
        .shows("You stop: the golem is close.")
        .shows("♥ ♥ ♥");
}

#[test]
fn running_goes_to_the_wall_and_a_key_stops_it_without_being_played() {
    Rig::on_map(&room(20, 5, (1, 2))).press("L").wait(500).shows("Turn 17");
    let mut rig = Rig::on_map(&room(20, 5, (1, 2)));
    let (_, y) = rig.find('@');
    rig.app.keyboard.push(typed("L"), rig.now);
    assert_eq!(rig.wait(20).press("j").wait(500).hides("Turn 17").find('@').1, y);
}

#[test]
fn hovering_and_the_examine_key_say_what_a_thing_is() {
    let mut rig = Rig::on_map(YARD);
    rig.point(Gesture::Hover, '@', (1, 1)).shows("Loot. Step on it");
    rig.press("x")
        .shows("Ermine, your speed, perfect mind. EVADE until flipped.")
        .press("tab")
        .shows("hunts in packs");
}

#[test]
fn a_bolt_is_fired_by_keys_or_by_a_click_and_a_shot_behind_costs_more() {
    let map = "####################\n#e........@.......b#\n####################";
    let mut rig = Rig::on_map(map);
    rig.press("f")
        .shows("1 turn. The golem")
        .press("tab")
        .shows("It takes 2 turns, as you must face it.")
        .press("tab");
    rig.shows("B ").press("enter . .").wait(500).shows("b golem   EVADE");
    Rig::on_map(map).point(Gesture::Click, '@', (8, 0)).press(". .").shows("b golem   EVADE");
    Rig::on_map(map).point(Gesture::RightClick, '@', (2, 0)).press(". .").shows("b golem   EVADE");
}

#[test]
fn the_end_says_why_and_one_key_retries() {
    let mut rig = Rig::on_map("#@.m#");
    rig.press(". . . .")
        .wait(500)
        .shows("Brought down by a mastiff on turn 4.")
        .press("l")
        .shows("Game over");
    rig.press("r").shows("Turn 0").shows("♥ ♥ ♥");
}

#[test]
fn the_verdict_counts_down_and_the_mind_can_be_changed() {
    let mut rig = Rig::on_map("#########\n#@.....m#\n#########");
    rig.press("v v v v").shows("caught in 6").shows("no shoves").press(".").shows("caught in 5");
    rig.shows("perfect").press("m").shows("Mind m     brick");
}

#[test]
fn a_large_map_scrolls_in_jumps_and_one_that_fits_never() {
    let columns = |width| {
        let mut rig = Rig::on_map(&room(width, 5, (1, 2)));
        (0..37).map(|_| rig.press("l").find('@').0).collect::<Vec<_>>()
    };
    let jumps =
        |columns: Vec<i16>| columns.windows(2).filter(|pair| pair[1] != pair[0] + 2).count();
    assert_eq!((jumps(columns(40)), jumps(columns(200))), (0, 3));
}

#[test]
fn saving_the_file_reloads_the_map_and_a_broken_save_keeps_the_game() {
    let mut rig = Rig::on_map(YARD);
    std::fs::write(rig.press("l").path("map.txt"), "#@.@#").unwrap();
    rig.wait(300)
        .shows("Not reloaded: line 1, column 4: a second player")
        .press("h")
        .shows("Turn 2");
    std::fs::write(rig.path("map.txt"), "name: Mended\n\n#@...>#").unwrap();
    rig.wait(300).shows("Mended").shows("Turn 0").hides("Not reloaded");
}

#[test]
fn a_guess_about_the_map_is_shown_at_the_start() {
    let mut rig = Rig::on_map("#@.x#\n\nAnother:\n#@>#");
    rig.shows("has guessed").shows("Make x mean").press("enter").shows("map 1 of 2.");
}

#[test]
fn help_folds_in_a_narrow_window() {
    let mut rig = Rig::on_map(YARD);
    rig.size = (50, 60);
    rig.press("?").shows("wait a turn").shows("to shove it");
}

#[test]
fn help_and_hints_follow_the_bindings() {
    let mut rig = Rig::on_map_with(YARD, "[keys]\ntoggle = 'ctrl-t'\nnorth-west = 'w'\ncolour = 1");
    rig.shows("settings.toml, line 4").press("esc").shows("Ctrl-t flip");
    rig.size = (120, 24);
    rig.shows("wubn");
    rig.press("tab").shows("M mastiff").press("ctrl-t").shows("m mastiff");
    rig.press("?").shows("Ctrl-t   flip every monster");
}

#[test]
fn an_action_without_a_key_has_no_hint() {
    Rig::on_map(YARD).shows(" help");
    Rig::on_map_with(YARD, "[keys]\nhelp = []").shows("Bksp menu").hides(" help");
}

#[test]
fn a_game_that_waits_for_a_key_sets_no_alarm_and_the_title_stops_after_a_minute() {
    let mut rig = Rig::on_map(YARD);
    assert_eq!(rig.press("l tab v").wait(500).app.alarm(), None);
    let mut rig = Rig::opening(Opening::Title);
    let first = rig.text();
    assert_ne!(rig.wait(500).text(), first);
    rig.now += Duration::from_secs(60);
    assert_eq!(rig.wait(0).app.alarm(), None);
}

#[test]
fn the_arena_keeps_its_own_time_whatever_the_frame_rate() {
    let after_two_seconds = |frame: u64| {
        let mut rig = Rig::opening(Opening::Arena(3));
        assert_eq!(rig.app.alarm(), None);
        rig.press("l");
        for _ in 0..2000 / frame {
            rig.now += Duration::from_millis(frame);
            rig.app.tick(rig.now);
        }
        let picture = rig.text();
        assert_eq!(rig.press("p").shows("Paused").app.alarm(), None);
        picture
    };
    assert_eq!(after_two_seconds(50), after_two_seconds(400));
}

#[test]
fn the_crosshair_says_what_a_shot_costs_and_a_second_press_fires() {
    let mut rig = Rig::on_map("#########\n#b....@m#\n#########");
    rig.press("f")
        .shows("The mastiff turns tail")
        .shows("Waiting here is not")
        .hides("Firing costs");
    rig.press("tab").shows("Firing costs 2 hearts: mastiff (2).").shows("@×");
    rig.press("tab f").shows("m mastiff EVADE");
}

#[test]
fn the_crosshair_starts_on_what_a_bolt_would_flip_and_warns_of_the_rest() {
    let mut rig = Rig::on_map("##########\n#w~@....b#\n##########");
    rig.press("f")
        .shows("The golem is on the line, but may move first.")
        .press("tab")
        .shows("would shrug it off");
}

#[test]
fn examining_a_mark_says_who_hits_and_a_costly_shove_has_a_mark_of_its_own() {
    let mut rig = Rig::on_map("#######\n#.b@m.#\n#######");
    rig.shows("B×@×M×")
        .point(Gesture::Hover, '@', (0, 0))
        .shows("Waiting costs 2 hearts: golem, mastiff.");
    rig.point(Gesture::Hover, '@', (1, 0)).shows("Shoving it costs 1 heart: golem.");
}

#[test]
fn the_menu_goes_back_to_a_map_that_was_left() {
    Rig::on_map(YARD)
        .press("j backspace")
        .shows("Esc back to the map")
        .press("esc")
        .shows("Turn 1");
}

#[test]
fn an_altered_game_sets_no_record() {
    let best = |keys: &str| {
        let mut rig = Rig::on_bundled("diagonals");
        rig.press(keys).press("n n n n l u u").wait(500).shows("You win");
        rig.app.cx.results().maps().count()
    };
    assert_eq!([best(""), best("m")], [1, 0]);
}

#[test]
fn a_key_that_does_nothing_says_so_and_ctrl_h_is_backspace() {
    let mut rig = Rig::on_map(YARD);
    rig.press("f9").shows("The key f9 is not bound. ? lists the keys.").press("о").shows("layout");
    rig.press("ctrl-h").shows("Puzzles");
}

#[test]
fn the_footer_names_wait_and_the_menu_at_any_width() {
    for mut rig in [Rig::on_map(YARD), Rig::on_bundled("lesson-flip"), super::saving::started()] {
        for keys in ["", "e"] {
            rig.press(keys);
            for width in [30, 40, 60, 80, 200] {
                rig.size = (width, 24);
                rig.shows("Space wait  Bksp menu");
            }
        }
    }
}

#[test]
fn esc_cancels_and_otherwise_names_the_key_for_the_menu() {
    let mut rig = Rig::on_map(YARD);
    rig.press("f esc").hides("nothing to cancel").press("esc");
    rig.shows("Backspace leads to the menu.").shows("Turn 0");
}

#[test]
fn one_monster_is_flipped_by_the_key_in_the_footer_or_by_a_right_click() {
    let mut rig = Rig::on_map("#########\n#.b#@..m#\n#########");
    rig.shows("Tab flip all  F flip one").press("F").shows("Flip which monster?");
    rig.press("tab enter").shows("golem   CHASE").shows("mastiff EVADE");
    rig.press("F up enter").shows("No monster is there").press("esc");
    rig.point(Gesture::Hover, '@', (-2, 0)).shows("A right click flips it alone");
    rig.point(Gesture::RightClick, '@', (-2, 0)).shows("golem   EVADE").shows("Turn 0");
}

#[test]
fn where_flips_are_counted_the_key_that_flips_one_aims_a_bolt() {
    Rig::on_map("flips: 1\n#@..m#").hides("flip one").press("F").shows("Enter fire");
}

#[test]
fn what_no_lesson_teaches_is_told_once_on_the_map_where_it_is_met() {
    let met = [
        ("#@...^>#", "l l", "A snare."),
        ("flips: 1\n#...@...m#", "h", "You face the way"),
        ("flips: 0\n#@..e...#", "l", "An evader is as fast as you"),
        ("hunter: tracker\ncharges: 1\n#@...#m#", "l", "Charges come back"),
    ];
    for (map, keys, tip) in met {
        Rig::on_map(map).press(keys).shows(tip);
    }
    Rig::on_map(met[0].0).press("l l h l").hides("A snare.");
}

#[test]
fn messages_are_cleared_after_a_lull() {
    let mut rig = Rig::on_map("#@$..$>#");
    rig.press("l . . . .").shows("You take the loot.").press(".").hides("You take the loot.");
}

#[test]
fn the_messages_of_earlier_turns_are_faint_whatever_colours_there_are() {
    let is_faint = |rig: &mut Rig| {
        let at = rig.place_of("You take the loot.");
        rig.frame()[at].modifier.contains(Modifier::DIM)
    };
    for colours in [Colours::Indexed, Colours::Eight, Colours::Banned] {
        let mut rig = Rig::on_map("#@$..$>#");
        rig.app.cx.abilities.colours = colours;
        assert!(!is_faint(rig.press("l")));
        assert!(is_faint(rig.press(".")));
    }
}

#[test]
fn a_fast_monsters_traits_are_not_crowded_off_its_line() {
    let rig = &mut Rig::on_map("legend: 1=courser:deaf\n\n#@.........1#");
    assert!((0..2).all(|_| {
        let text = rig.press(".").text();
        text.lines().any(|line| line.contains("courser CHASE deaf"))
    }));
}

#[test]
fn the_crosshair_tells_what_an_upgrade_does_to_a_monster_that_cannot_be_flipped() {
    for (upgrade, fate) in [("Harpoon", "be dragged"), ("Barbed Bolt", "be pinned")] {
        Rig::on_map(&format!("upgrades: {upgrade}\n#>.@..w..#")).press("f").shows(fate);
    }
}
