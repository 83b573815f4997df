//! Travel, running and exploring.

use super::*;
use Destination::{Exit, Straight, Tile, Unexplored};

impl Game {
    fn travel(&mut self, destination: Destination) -> Halt {
        let mut journey = Journey::new(destination);
        loop {
            let scene = self.scene();
            match journey.next_step(self, &scene) {
                Ok(dir) => _ = self.walk(dir, 1),
                Err(halt) => return halt,
            }
        }
    }
}

#[test]
fn travel_goes_round_walls_and_snares() {
    let mut game = scenario("@.#... ...^.. ......");
    assert_eq!(game.travel(Tile(at(5, 0))), Halt::Arrived);
    game.assert_map("..#..@ ...^.. ......");
    assert_eq!(game.state.world.turn(), 5);
}

#[test]
fn travel_needs_a_way_that_the_player_knows() {
    assert_eq!(scenario("@#.").travel(Tile(at(2, 0))), Halt::NoWay);
    assert_eq!(fog_scenario("@+.>").travel(Exit), Halt::NoExit);
    assert_eq!(fog_scenario("@..>#E").travel(Exit), Halt::Arrived);
}

#[test]
fn travel_stops_short_of_a_chaser_and_of_a_snare() {
    let mut game = scenario("@........m>");
    assert_eq!(game.travel(Exit), Halt::Close(Kind::Mastiff));
    game.assert_map("...@..m...>");
    let mut game = scenario("@..^.>");
    assert_eq!(game.travel(Exit), Halt::Snare);
    game.assert_map("..@^.>");
    assert_eq!(game.travel(Exit), Halt::Arrived, "a second request goes on");
    game.assert_map(".....@");
}

#[test]
fn travel_does_not_stop_for_a_chaser_across_water_nor_for_a_mark_that_it_is_leaving() {
    assert_eq!(scenario("@.....> ~~~~~~~ ...b...").travel(Exit), Halt::Arrived);
    let mut game = scenario("t.@# ##.# ##.# ##>#");
    game.wait(1);
    game.assert_marks("t!!# ##.# ##.# ##>#");
    assert_eq!(game.travel(Exit), Halt::Arrived);
}

#[test]
fn travel_does_not_stop_for_a_sleeper_that_it_has_seen_and_keeps_out_of_its_sight() {
    let mut game = fog_scenario(
        "@........... .#..........  ......M.....  ............ ............ ............",
    )
    .with_upgrades(&[Upgrade::SoftStep]);
    game.walk(Dir::S, 2);
    assert_eq!(game.travel(Tile(at(7, 5))), Halt::Arrived);
    assert_eq!(game.state.world.monsters()[MonsterId(0)].mood, Mood::Asleep);

    let mut game = fog_scenario("..+@.......M");
    assert_eq!(game.travel(Tile(at(2, 0))), Halt::Arrived);
    game.walk(Dir::W, 2);
    assert_eq!(game.travel(Tile(at(4, 0))), Halt::Arrived);
    game.assert_map("..+.@......M");
}

#[test]
fn travel_never_steps_onto_a_marked_tile() {
    let mut game = scenario("t........@");
    assert_eq!(game.travel(Tile(at(1, 0))), Halt::Marked(Kind::Turret));
    assert!(game.hearts() == 3 && !game.scene().marks.is_empty());
}

#[test]
fn running_stops_at_a_wall_and_at_an_opening() {
    let mut game = scenario("@......# ###.####");
    assert_eq!(game.travel(Straight(Dir::E)), Halt::Arrived);
    game.assert_map("...@...# ###.####");
    game.travel(Straight(Dir::E));
    game.assert_map("......@# ###.####");
}

#[test]
fn exploring_takes_the_loot_and_sees_everything() {
    let mut game = fog_scenario("$.@+... ####.#. .....#$");
    assert_eq!(game.travel(Unexplored), Halt::Explored);
    assert_eq!(game.hunt().loot, 2);
    assert!(!game.state.world.knowledge().rows().concat().contains('?'));
}

#[test]
fn exploring_stops_at_a_new_monster_and_at_the_stairs() {
    for beyond in ["@..+.......M", "@..+.......>"] {
        let mut game = fog_scenario(beyond);
        assert_eq!(game.travel(Unexplored), Halt::News);
        assert_eq!(game.state.world.player().at, at(3, 0));
    }
}

#[test]
fn travel_keeps_clear_of_a_sleeper_in_plain_sight_too() {
    let mut game = tracking(&format!("@.....M.....>{}", " .............".repeat(5)));
    game.state.world.monsters_mut()[MonsterId(0)].mood = Mood::Asleep;
    assert_eq!(game.travel(Tile(at(11, 0))), Halt::Arrived);
    assert_eq!(game.state.world.monsters()[MonsterId(0)].mood, Mood::Asleep);
}

#[test]
fn travel_names_a_lock_that_bars_the_way() {
    let mut game = scenario("@..$>");
    game.state.world.set_terrain(at(2, 0), Terrain::Lock);
    assert_eq!([Exit, Unexplored].map(|it| game.travel(it)), [Halt::Locked; 2]);
}

#[test]
fn travel_takes_a_tunnel_that_is_shorter_and_asks_before_a_lever() {
    let mut game = scenario("@1#1..");
    assert_eq!(game.travel(Tile(at(5, 0))), Halt::Arrived);
    assert_eq!((game.state.world.player().at, game.state.world.turn()), (at(5, 0), 3));
    let mut game = scenario("@./.>");
    assert_eq!(game.travel(Exit), Halt::Machine(Terrain::Lever));
    assert_eq!(game.travel(Exit), Halt::Arrived);
}

#[test]
fn the_way_to_open_stairs_takes_in_the_loot_that_is_safe_to_reach() {
    let mut game = fog_scenario("$^$.@.> ##..$..");
    let destination = Destination::of_stairs(at(6, 0), &game.scene());
    assert_eq!(game.travel(destination), Halt::Arrived);
    assert_eq!((game.hunt().loot, game.state.world.player().at), (2, at(6, 0)));
}

#[test]
fn the_way_to_the_stairs_is_direct_while_there_is_anything_to_fear() {
    for picture in ["$.@.>.m", "$.@.>.E"] {
        let scene = fog_scenario(picture).scene();
        assert_eq!(Destination::of_stairs(at(4, 0), &scene), Tile(at(4, 0)), "{picture}");
    }
}
