//! The hunt's tasks, its clock and its stairs.

use super::*;
use crate::content::{Blow, Breed, Find, Site, TaskKind};
use crate::game::rules::{Arrival, Mercy};
use crate::game::run::{Contents, Job, Pay};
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
    assert_eq!(game.scene().landmarks, [(at(1, 0), Landmark::Arrival(Kind::Golem, 3))]);
    game.wait(3);
    game.assert_map("@...b...");
}

#[test]
fn the_horn_brings_the_warden_sooner() {
    let mut game = tracking("@~m");
    game.play_all([Flip]);
    let run = game.run();
    assert!(run.wardens.due_turn < 1000 && run.wardens.due_turn == 1000 - run.table().noise);
}

#[test]
fn noise_that_brings_the_warden_near_gives_his_warning_once() {
    let warnings =
        |events: Vec<Event>| events.iter().filter(|&it| *it == Event::WardenNear).count();
    let mut game = tracking("@~m");
    game.run().wardens.due_turn = game.run().table().warden_warning + 1;
    assert_eq!(warnings(game.play(Flip).unwrap()), 1);
    assert_eq!(warnings(game.wait(2)), 0);
}

#[test]
fn the_warden_takes_one_heart_and_goes() {
    let mut game = tracking("@.......");
    game.run().wardens.due_turn = 1;
    game.wait(10);
    game.assert_map("@.......");
    assert_eq!(game.hearts(), 2);
}

#[test]
fn only_the_first_warden_robs_in_place_of_taking_the_last_heart() {
    let mut game = tracking("@.......").with_hearts(1);
    game.run().wardens.due_turn = 1;
    game.run().purse = 7;
    assert!(game.wait_for(|it| matches!(it, Event::Robbed(_))).is_some());
    assert_eq!((game.hearts(), game.charges(), game.run().purse), (1, 0, 0));
    game.run().wardens.count = 1;
    game.run().wardens.due_turn = 0;
    assert!(game.wait_for(is_hit).is_some());
    assert_eq!(game.state.world.status(), Status::Lost(Loss::Slain(Kind::Warden, Blow::Strike)));
}

#[test]
fn a_player_who_is_robbed_while_turning_round_fires_no_bolt() {
    let mut game = tracking("..@w").with_hearts(1);
    let events = game.play_all([Command::Fire(at(0, 0))]);
    assert!(!events.contains(&Event::Fired(None)));
    assert_eq!((game.state.world.turn(), game.charges()), (2, 0));
}

#[test]
fn a_robbery_is_marked_as_a_hit_is() {
    let mut game = tracking("@w......").with_hearts(1);
    game.state.world.rules_mut().mercy = Mercy::Robs;
    let mark = game.scene().mark_at(at(0, 0)).cloned().unwrap();
    assert_eq!(hits_in_words(&mark.hits), "all that you carry: warden");
}

#[test]
fn a_failed_task_brings_the_warden_at_once() {
    let mut game = tracking("@~h.").with_task(TaskKind::Course, 1, 0, &[at(3, 0)]);
    assert_eq!(game.wait_for(|it| *it == Event::TaskFailed), Some(1));
    assert_eq!(game.run().wardens.due_turn, 4);
}

#[test]
fn waiting_on_the_locked_stairs_calls_a_warden_who_is_near_enough_to_hear() {
    let warden_turn = |due| {
        let mut game = tracking("@>").with_task(TaskKind::Heist, 1, 0, &[]);
        game.run().wardens.due_turn = due;
        game.play_all([Step(E), Wait, Wait]);
        game.run().wardens.due_turn
    };
    assert_eq!([20, 40].map(warden_turn), [12, 40]);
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
fn a_floor_that_pays_no_upgrade_sells_one_and_the_unhurt_get_loot_for_a_rest() {
    let mut game = tracking("@>").with_task(TaskKind::Stand, 1, 0, &[]);
    let job = Job { task: TaskKind::Stand, is_fierce: false, pay: Pay::Rest };
    game.run().plan.contents = Contents::Job(job);
    game.run().purse = 1;
    game.play_all([Wait, Step(E)]);
    assert_eq!(game.run().purse, 1 + Pay::PURSE);
    let upgrade = game.run().offer.iter().position(|it| matches!(it, Ware::Upgrade(_))).unwrap();
    game.play_all([Choose(upgrade)]);
    assert_eq!((game.run().purse, game.run().kit.upgrades.len()), (0, 1));
}

#[test]
fn the_warden_opens_the_stairs_but_only_the_task_pays() {
    let upgrades = |game: &mut Game| {
        game.run().offer.iter().filter(|it| matches!(it, Ware::Upgrade(_))).count()
    };
    let mut waived = tracking("@>........");
    waived.run().wardens.due_turn = 1;
    waived.run().depth = 2;
    waived.play_all([Wait, Step(E)]);
    let mut done = tracking("@>........").with_task(TaskKind::Stand, 1, 0, &[]);
    assert_eq!(done.scene().pay, Some(Pay::Upgrade));
    done.play_all([Wait, Step(E)]);
    assert_eq!(
        (
            waived.run().offer.clone().contains(&Ware::Leave),
            upgrades(&mut waived),
            upgrades(&mut done)
        ),
        (true, 0, 3)
    );
}

#[test]
fn loot_buys_a_heart_and_healing_takes_no_gift_away() {
    let mut game = tracking("@>").with_task(TaskKind::Stand, 1, 0, &[]);
    let price = game.run().price(Ware::Bandage);
    game.state.world.player_mut().hearts = 1;
    game.run().purse = price;
    game.play_all([Wait, Step(E)]);
    let bandage = game.run().offer.iter().position(|&it| it == Ware::Bandage).unwrap();
    assert!(bandage >= 3);
    game.play_all([Choose(bandage)]);
    assert_eq!((game.hearts(), game.play(Choose(bandage))), (2, Err(Refusal::TooDear(price))));
}

#[test]
fn each_staircase_leads_to_the_floor_that_it_showed() {
    for dir in [W, E] {
        let mut game = tracking(">@>").with_task(TaskKind::Stand, 1, 0, &[]);
        let (_, shown) = game.scene().stairs().find(|it| it.0 == at(1, 0) + dir).unwrap();
        game.play_all([Wait, Step(dir), Choose(0)]);
        assert_eq!(
            (game.run().plan.job(), game.state.world.goal().task().unwrap().kind),
            (Some(shown), shown.task)
        );
    }
}

#[test]
fn a_catch_on_open_stairs_is_told_from_a_step_onto_them() {
    let leaves = |picture, terrain| {
        let mut game = tracking(picture);
        game.state.world.set_terrain(at(1, 0), terrain);
        *game.state.world.goal_mut() = Goal::Keys(0);
        game.forecast(Command::Step(Dir::E)).leaves_by_a_catch
    };
    assert!(leaves("@e", Terrain::Exit));
    assert!(!leaves("@.", Terrain::Exit) && !leaves("@e", Terrain::Floor));
}
