//! The hunt's tasks, its clock and its stairs.

use super::*;
use crate::content::{Breed, Site, TaskKind};
use crate::game::rules::Arrival;
use crate::grid::Dir::{E, W};
use Command::{Choose, Dash, Flip, Step, Wait};

#[test]
fn a_hare_runs_to_its_burrow_and_one_too_many_fails_the_task() {
    let mut game = tracking("@~h...h..").with_task(TaskKind::Course, 1, 1, &[at(8, 0)]);
    assert_eq!(game.wait_for(|it| matches!(it, Event::Reached(_, Site::Burrow))), Some(2));
    assert!(!game.state.world.goal().is_exit_open());
    assert_eq!(game.wait_for(|it| *it == Event::TaskFailed), Some(6));
    assert_eq!(
        (game.scene().goal, game.state.world.goal().is_exit_open()),
        (GoalView::Forfeit, true)
    );
}

#[test]
fn a_hare_never_runs_past_the_player_and_a_dash_takes_it() {
    let mut game = tracking(".@....h").with_task(TaskKind::Course, 1, 0, &[at(0, 0)]);
    game.wait(6);
    game.assert_map(".@.h...");
    assert!(game.play_all([Dash(E)]).contains(&Event::TaskDone(TaskKind::Course)));
}

#[test]
fn a_goat_grazes_until_it_is_driven_into_the_pen() {
    let mut game = tracking("@...g...").with_task(TaskKind::Herd, 1, 0, &[at(6, 0)]);
    game.wait(2);
    game.assert_map("@...g...");
    assert!(game.walk(E, 3).contains(&Event::TaskDone(TaskKind::Herd)));
}

#[test]
fn the_idol_opens_the_stairs_and_wakes_everything() {
    let mut game = tracking(">@.#M").with_task(TaskKind::Heist, 1, 0, &[]);
    game.state.world.finds_mut().push((at(2, 0), Find::Idol));
    game.walk(E, 1);
    game.assert_map(">.@#m");
    assert_eq!(game.scene().goal, GoalView::Stairs);
}

#[test]
fn an_ogre_is_felled_by_the_floor() {
    let mut game =
        tracking("@o~").with_trait(Trait::Stone, &[0]).with_task(TaskKind::Fell, 1, 0, &[]);
    assert!(game.walk(E, 1).contains(&Event::TaskDone(TaskKind::Fell)));
}

#[test]
fn stairs_that_open_underfoot_are_not_taken_until_the_player_moves_onto_them() {
    let mut game = tracking("@>").with_task(TaskKind::Stand, 3, 0, &[]);
    game.play_all([Step(E), Wait, Wait]);
    assert!(game.state.world.goal().is_exit_open() && !game.state.is_floor_over());
    game.play_all([Step(W), Step(E)]);
    assert!(game.state.is_floor_over());
}

#[test]
fn the_rival_raises_his_horn_a_turn_before_he_undoes_a_flip() {
    let mut game = tracking("@~m~v").with_task(TaskKind::Rival, 1, 0, &[]);
    game.play_all([Flip, Wait]);
    assert_eq!(game.scene().monsters[1].condition, Some(Condition::WoundUp));
    assert_eq!(game.stances()[0], Stance::Evade);
    game.wait(1);
    assert_eq!(game.stances()[0], Stance::Chase);
}

#[test]
fn a_caught_rival_comes_back_until_his_last_life() {
    let mut game = tracking("@v..........").with_task(TaskKind::Rival, 2, 0, &[]);
    game.play_all([Flip, Step(E)]);
    assert!(
        game.wait_for(|it| matches!(it, Event::Arrived(who) if who.kind == Kind::Rival)).is_some()
    );
    assert!(!game.state.world.goal().is_exit_open());
}

#[test]
fn an_arrival_is_shown_three_turns_ahead_and_keeps_its_distance() {
    let mut game = tracking("@.......");
    game.state.world.arrivals_mut().push(Arrival {
        turn: 4,
        at: at(1, 0),
        breed: Breed::of(Kind::Golem),
    });
    assert_eq!(game.scene().landmarks, []);
    game.wait(1);
    assert_eq!(game.scene().landmarks, [(at(5, 0), Landmark::Arrival(Kind::Golem, 3))]);
    game.walk(E, 3);
    game.assert_map("...@...b");
}

#[test]
fn the_warden_takes_one_heart_and_goes() {
    let mut game = tracking("@.......");
    game.hunt().wardens.due_turn = 1;
    game.wait(10);
    game.assert_map("@.......");
    assert_eq!(game.hearts(), 2);
}

#[test]
fn a_howl_calls_in_the_next_monster() {
    let mut game = tracking("@e......").with_trait(Trait::Howling, &[0]);
    game.state.world.arrivals_mut().push(Arrival {
        turn: 20,
        at: at(7, 0),
        breed: Breed::of(Kind::Golem),
    });
    game.walk(E, 1);
    assert_eq!(game.wait_for(|it| matches!(it, Event::Arrived(_))), Some(3));
}

#[test]
fn a_ram_only_knocks_the_rival_flat_and_the_catch_is_the_players() {
    let mut game = tracking("@v..r").with_task(TaskKind::Rival, 1, 0, &[]).with_hearts(9);
    game.state.world.monsters_mut()[MonsterId(1)].mood = Mood::WoundUp(Some(W));
    game.wait(1);
    game.assert_map("@vr..");
    assert!(game.play_all([Step(E)]).contains(&Event::TaskDone(TaskKind::Rival)));
}

#[test]
fn loot_buys_a_heart_and_healing_takes_no_upgrade_away() {
    let mut game = tracking("@>").with_task(TaskKind::Stand, 1, 0, &[]);
    let price = game.hunt().price(Ware::Bandage);
    game.state.world.player_mut().hearts = 1;
    game.hunt().purse = price;
    game.play_all([Wait, Step(E)]);
    let bandage = game.hunt().offer.iter().position(|&it| it == Ware::Bandage).unwrap();
    assert!(bandage >= 3);
    game.play_all([Choose(bandage)]);
    assert_eq!((game.hearts(), game.play(Choose(bandage))), (2, Err(Refusal::TooDear(price))));
}

#[test]
fn each_staircase_leads_to_the_floor_that_it_showed() {
    for dir in [W, E] {
        let mut game = tracking(">@>").at_depth(3).with_task(TaskKind::Stand, 1, 0, &[]);
        let (_, shown) = game.scene().stairs().find(|it| it.0 == at(1, 0) + dir).unwrap();
        game.play_all([Wait, Step(dir), Choose(0)]);
        assert_eq!(
            (game.hunt().place, game.state.world.goal().task().unwrap().kind),
            (shown.place, shown.task)
        );
    }
}

#[test]
fn a_catch_on_open_stairs_is_told_from_a_step_onto_them() {
    let leaves = |picture, terrain| {
        let mut game = tracking(picture);
        game.state.world.set_terrain(at(1, 0), terrain);
        game.play_all([Command::GiveUp]);
        game.forecast(Command::Step(Dir::E)).leaves_by_a_catch
    };
    assert!(leaves("@e", Terrain::Exit));
    assert!(!leaves("@.", Terrain::Exit) && !leaves("@e", Terrain::Floor));
}

#[test]
fn each_bell_calls_one_wave_as_far_as_there_is_room() {
    let mut game = tracking("@.........").with_task(TaskKind::Bells, 2, 0, &[]);
    let uncalled = Arrival { turn: u32::MAX, at: at(9, 0), breed: Breed::of(Kind::Golem) };
    *game.state.world.arrivals_mut() = vec![uncalled; 40];
    let mut game = game.with_find(Find::Bell, at(1, 0)).with_find(Find::Bell, at(2, 0));
    let called = [(); 2].map(|()| {
        game.walk(E, 1);
        game.state.world.announced().count()
    });
    assert!(called[0] > 0 && (called[0] + 1..=2 * called[0]).contains(&called[1]), "{called:?}");
    assert!(game.state.world.goal().is_exit_open());
}

#[test]
fn a_task_of_kills_counts_only_its_own_kind_of_death() {
    let is_done = |task, picture| {
        let mut game = tracking(picture).with_task(task, 1, 0, &[]);
        game.play_all([Step(E), Wait, Wait]).contains(&Event::TaskDone(task))
    };
    let pictures = ["@|b", "@b~", "@<.[e"];
    assert_eq!(pictures.map(|it| is_done(TaskKind::Wreck, it)), [true, false, false]);
    assert_eq!(pictures.map(|it| is_done(TaskKind::Drown, it)), [false, true, false]);
    assert_eq!(pictures.map(|it| is_done(TaskKind::Feed, it)), [false, false, true]);
}
