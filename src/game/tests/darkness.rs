//! Floors with a lamp.

use super::*;
use Dir::W;

#[test]
fn the_ground_is_known_and_a_monster_shows_only_near_or_by_a_lamp() {
    let shown = |picture| {
        let scene = scenario(picture).scene();
        assert!(!scene.knowledge.rows().concat().contains('?'));
        scene.monsters.len()
    };
    assert_eq!(
        ["@.b.......}", "@.....b...}", "@.......b.}", "@...#...b.}"].map(shown),
        [1, 0, 1, 0]
    );
}

#[test]
fn monsters_go_where_they_last_knew_the_player_to_be() {
    let mut game = scenario("....@.....b....}");
    game.walk(W, 4);
    game.wait(10);
    game.assert_map("@...b..........}");
    assert_eq!(game.scene().landmarks, [(at(4, 0), Landmark::Trace)]);
}

#[test]
fn lamplight_and_an_owl_give_the_player_away() {
    for picture in ["}.....@.......b", "....@.......l....}"] {
        let mut game = scenario(picture);
        game.walk(W, 4);
        assert!(game.wait_for(is_hit).is_some(), "{picture}");
    }
}

#[test]
fn a_ram_that_rushes_out_of_the_dark_has_marked_its_line_first() {
    let mut game = scenario("@......r....}");
    assert_eq!(game.scene().monsters, []);
    game.wait(1);
    game.assert_marks("!!.....r....}");
    let marked = game.scene().mark_at(at(0, 0)).unwrap().hits.clone();
    let hits = Vec::from_iter(game.wait(1).iter().filter_map(Hit::of));
    assert_eq!(hits, marked);
    assert!(matches!(hits[..], [Hit { by: Who { kind: Kind::Ram, .. }, blow: Blow::Trample }]));
    assert_eq!(game.hearts(), 2);
}
