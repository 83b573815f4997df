//! Fog, and the marks of danger.

use super::*;
use crate::game::rules::update_sight;
use crate::pursuit::Value;
use Dir::{E, W};

#[test]
fn walls_doors_and_grass_stop_sight_and_water_does_not() {
    let known = |picture| foggy(picture).state.world.knowledge().rows().concat();
    assert_eq!(
        ["@.#..", "@.+..", "@.\"..", "@.~.."].map(known),
        ["..#??", "..+??", "..\"??", "..~.."]
    );
}

#[test]
fn a_diagonal_neighbour_shows_between_grass_but_not_between_walls() {
    let corner = |picture| foggy(picture).state.world.knowledge().at(at(1, 1));
    assert_eq!([r#"@" "~"#, "@# #~"].map(corner), [Some(Terrain::Water), None]);
}

#[test]
fn in_a_hunt_a_key_is_heard_within_earshot_even_if_its_carrier_sleeps() {
    let heard = |picture| fog_scenario(picture).scene().monsters.len();
    assert_eq!(["@#......e", "@#......E", "@#.......e"].map(heard), [1, 1, 0]);
}

#[test]
fn terrain_is_remembered_and_monsters_are_not() {
    let mut game = foggy("t$@+..");
    assert_eq!(game.scene().monsters.len(), 1);
    game.walk(E, 2);
    let scene = game.scene();
    assert_eq!((scene.knowledge.rows().concat(), scene.monsters.len()), (".$.+..".into(), 0));
}

#[test]
fn sight_is_symmetric() {
    let game = foggy("@..#.... .+...\".. ..#..... ....#.~. .\"......");
    let sees = |eye, tile| {
        let mut world = game.state.world.clone();
        world.player_mut().at = eye;
        update_sight(&mut world);
        world.knowledge().is_lit(tile)
    };
    let tiles: Vec<_> = game.state.world.floor().tiles().collect();
    assert!(tiles.iter().all(|&a| tiles.iter().all(|&b| sees(a, b) == sees(b, a))));
    assert!(!sees(at(0, 0), at(5, 0)));
}

#[test]
fn what_happens_out_of_sight_is_not_reported() {
    assert_eq!(foggy("@+...^m").wait(1), []);
    assert!(matches!(foggy("@....^m").wait(1)[..], [Event::Snared(Some(_))]));
}

#[test]
fn the_marked_tiles_are_those_that_a_chaser_would_strike() {
    scenario(".... .@.m ....").assert_marks("..!. .@!m ..!.");
    scenario("..#. .@.m ....").assert_marks("..#. .@!m ..!.");
    scenario("..@.e").assert_marks("..@.e");
}

#[test]
fn a_courser_threatens_further_on_the_turn_that_it_steps_twice() {
    let mut game = scenario(".@..c");
    game.assert_marks(".@!.c");
    game.walk(W, 1);
    game.assert_marks("@!c..");
}

#[test]
fn a_held_monster_threatens_nothing_until_its_last_turn_is_over() {
    let mut game = scenario(".@^m");
    game.wait(1);
    game.assert_marks(".@m.");
    game.wait(2);
    game.assert_marks(".!m.");
}

#[test]
fn a_tile_behind_a_shield_is_not_marked() {
    for (picture, marked) in [("t.~@.", "t.~!."), ("tb~@.", "tb~@.")] {
        let mut game = scenario(picture);
        game.wait(1);
        game.assert_marks(marked);
    }
}

#[test]
fn in_a_hunt_a_chaser_behind_a_door_is_heard_and_a_sleeper_is_not() {
    fog_scenario("@+m#").assert_marks("@!m#");
    assert_eq!(fog_scenario("@+M#").scene().monsters, []);
    assert_eq!(fog_scenario("@+..m").scene().monsters, []);
}

#[test]
fn in_a_hunt_a_ram_that_marks_its_line_from_cover_gives_itself_away() {
    let mut game = fog_scenario("@..+..r");
    assert!(matches!(game.wait(1)[..], [Event::WoundUp(..)]));
    game.assert_marks("!!!+..r");
}

#[test]
fn an_overlay_shows_nothing_that_the_player_does_not_know() {
    let mut game = foggy("####### @..+..m #######");
    let mut view = |overlay| game.overlay(overlay, (0..7).map(|x| at(x, 1))).ok().unwrap();
    let steps = (0..4).map(|x| (at(x, 1), Value::Whole(x.into()))).collect();
    assert_eq!(view(Overlay::Distance), OverlayView::Distance(steps));
    assert_eq!(view(Overlay::Paths), OverlayView::Paths([].into()));
    assert!(matches!(view(Overlay::Verdict), OverlayView::Unavailable(_)));
}

#[test]
fn the_verdict_counts_the_steps_that_the_chasers_need() {
    for picture in ["@.....m", "@.....c", "@....mm"] {
        let mut game = scenario(picture);
        game.tables_wanted().solve();
        let Ok(OverlayView::Verdict { values, .. }) =
            game.overlay(Overlay::Verdict, [].into_iter())
        else {
            panic!("{picture} has no verdict");
        };
        let steps = game.state.world.monsters().all().map(|it| i64::from(it.at.x)).min();
        assert_eq!(values[&at(0, 0)].amount(), steps, "{picture}");
    }
}
