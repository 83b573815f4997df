//! What the screen says that a command will cost, and what it keeps back in fog.

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::random_play::{brawl, brawl_of, random_command};
use super::*;
use crate::chance::{Dice, Stream, dice};
use crate::map::floor_of;
use crate::pursuit::DuelTables;
use Command::{Fire, Flip, Step, Wait};

fn hitters(mark: Option<&Mark>) -> Vec<Kind> {
    mark.iter().flat_map(|mark| &mark.hits).map(|hit| hit.by.kind).collect()
}

#[test]
fn the_own_tile_speaks_for_waiting_and_a_shove_has_its_own_mark() {
    let scene = scenario("#@m..>#").scene();
    assert_eq!(hitters(scene.mark_at(at(1, 0))), [Kind::Mastiff]);
    assert_eq!(scene.costly_shoves, []);
    let scene = scenario(".b@m.").scene();
    assert_eq!(hitters(scene.mark_at(at(2, 0))), [Kind::Golem, Kind::Mastiff]);
    assert_eq!(hitters(scene.shove_cost(at(3, 0))), [Kind::Golem]);
}

#[test]
fn in_a_snare_a_step_is_marked_as_waiting_is() {
    let mut game = scenario("@^..b .....");
    game.play_all([Step(Dir::E), Wait]);
    assert_eq!(hitters(game.scene().mark_at(at(1, 1))), [Kind::Golem]);
    assert!(game.walk(Dir::S, 1).iter().any(is_hit));
}

#[test]
fn a_harpoon_in_flight_is_marked_where_it_would_drag_a_chaser() {
    let mut game = tracking(">.@.....w.").with_upgrades(&[Upgrade::Harpoon]);
    game.play_all([Fire(at(8, 0))]);
    assert_eq!(hitters(game.scene().mark_at(at(3, 0))), [Kind::Warden]);
    assert!(game.walk(Dir::E, 1).iter().any(is_hit));
}

#[test]
fn on_a_map_in_fog_tab_counts_only_the_flips_that_are_noticed() {
    let [one, three] = ["@.m+.......", "@.m+.....mm"].map(|it| foggy(it).play_all([Flip]));
    assert_eq!(one, three);
}

#[test]
fn the_cost_of_a_slow_shot_counts_both_its_turns() {
    let mut game = scenario("..@.m");
    assert_eq!([Wait, Flip, Fire(at(0, 0))].map(|it| game.forecast(it).hits.len()), [0, 0, 1]);
}

#[test]
fn on_a_map_in_fog_a_chaser_or_a_ram_behind_a_door_is_heard() {
    foggy("#@+m..#").assert_marks("#@!m..#");
    let mut game = foggy("@..+..r");
    game.wait(1);
    game.assert_marks("!!.+..r");
}

#[test]
fn a_cornered_evader_with_a_way_out_is_not_said_to_bite() {
    let mut game = fog_scenario(".@e#");
    game.wait(1);
    assert!(game.scene().would_strike(MonsterId(0)));
    let mut free = fog_scenario(".@e..");
    free.state.world.monsters_mut()[MonsterId(0)].mood = Mood::Bristling;
    assert!(!free.scene().would_strike(MonsterId(0)));
}

#[test]
fn each_monster_is_shown_with_the_mind_that_moves_it() {
    let minds = |mut game: Game| Vec::from_iter(game.scene().monsters.iter().map(|it| it.mind));
    let brick = Some(Mind::Brick);
    let cunning = Some(Mind::Cunning);
    let perfect = Some(Mind::Perfect);
    assert_eq!(minds(scenario("@...bmt")), [brick, perfect, None]);
    assert_eq!(minds(scenario("@...mmm")), [perfect, perfect, cunning]);
    assert_eq!(minds(scenario("@....ra")), [Some(Mind::Field); 2]);
    assert_eq!(minds(foggy("@...bm")), [brick, None]);
}

#[test]
fn one_monster_can_be_given_a_mind() {
    let mut game = scenario("@...mm");
    game.set_mind(Some(MonsterId(1)), Some(Mind::Brick)).unwrap();
    let minds: Vec<_> = game.scene().monsters.iter().filter_map(|it| it.mind).collect();
    assert_eq!((minds, game.is_altered()), (vec![Mind::Perfect, Mind::Brick], true));
    assert_eq!(game.set_mind(Some(MonsterId(2)), None), Err(Refusal::NoSuchMonster));
}

#[test]
fn a_chaser_that_holds_its_place_is_said_to_lie_in_wait() {
    let mut game = scenario("@mm");
    game.wait(1);
    let conditions: Vec<_> = game.scene().monsters.iter().map(|it| it.condition).collect();
    assert_eq!(conditions, [None, Some(Condition::Lurking)]);
}

#[test]
fn the_marks_wait_for_a_slow_table_and_never_guess() {
    let open = ".".repeat(30);
    let mut game = scenario(&format!("@.m{} {}", &open[3..], [open.as_str(); 9].join(" ")));
    assert!(game.scene().is_unmarked && game.scene().marks.is_empty());
    game.tables_wanted().solve();
    assert!(!game.scene().is_unmarked && !game.scene().marks.is_empty());
}

/// The same game, with all the unseen ground drawn afresh and no monster that is not noticed.
fn twin(game: &Game, dice: &mut Dice) -> Game {
    let mut state = game.state.clone();
    let truth = &game.state.world;
    let ground = |tile| {
        truth
            .knowledge()
            .at(tile)
            .map_or(*Terrain::ALL.choose(dice).unwrap(), |_| truth.terrain()[tile])
    };
    let terrain = Grid::from_fn(truth.terrain().width(), truth.terrain().height(), ground);
    let tables = DuelTables::new(floor_of(&terrain), truth.player().at);
    state.world.set_ground(terrain, tables);
    for id in truth.monsters().select(|monster| !truth.shows(monster)) {
        state.world.monsters_mut().remove(id);
    }
    state.world.shots_mut().retain(|shot| truth.shows_shot(shot));
    Game {
        minds: Minds::sharing(state.world.tables().clone()),
        belief: Belief::default(),
        state,
        ..game.clone()
    }
}

/// All that can be put on the screen, apart from the cost of each command.
fn screen(game: &mut Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let tiles = game.state.world.terrain().positions().collect::<Vec<_>>();
    let mut view = |&overlay| loop {
        match game.overlay(overlay, tiles.iter().copied()) {
            Ok(view) => return view,
            Err(wanted) => wanted.solve(),
        }
    };
    let overlays: Vec<_> = Overlay::ALL.iter().map(&mut view).collect();
    let aims: Vec<_> = tiles.iter().map(|&tile| game.aim(tile)).collect();
    let scene = Scene { marks: Vec::new(), costly_shoves: Vec::new(), ..game.scene() };
    (scene, overlays, aims, game.landings())
}

fn assert_it_keeps_its_secrets(game: Game, dice: &mut Dice) {
    let mut game = game.with_hearts(40);
    for _ in 0..8 {
        assert_eq!(screen(&mut twin(&game, dice)), screen(&mut game), "\n{}", game.layout());
        let command = random_command(&game.state.world, dice);
        _ = game.play(command).or_else(|_| game.play(Step(Dir::E)));
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(40))]

    /// The marks are the one thing left out, since they tell the truth whatever its cause.
    #[test]
    fn nothing_unseen_and_unheard_changes_the_screen(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let picture = brawl(dice).replace('$', ".") + " >.........";
        let game = if seed % 2 == 0 { foggy(&picture) } else { fog_scenario(&picture) };
        assert_it_keeps_its_secrets(game, dice);
    }

    #[test]
    fn nothing_unseen_and_unheard_changes_it_in_the_dark(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let picture = brawl_of(&Palette::of(|it| !it.is_loot() && !it.is_lamp()), dice) + " >........}";
        let game = if seed % 2 == 0 { scenario(&picture) } else { tracking(&picture) };
        assert_it_keeps_its_secrets(game, dice);
    }
}

/// He bites only if a blast would gain him nothing, which depends on monsters well out of reach.
#[test]
fn in_a_crowd_a_mark_heeds_all_that_a_monster_does() {
    let crowd = format!("{}#{}", ".".repeat(20), "b".repeat(40));
    for (near, hits) in [("@v......", 1), ("@v.....g", 0)] {
        let mut game = scenario(&format!("{near}{crowd}"));
        let marked = game.scene().mark_at(at(0, 0)).map_or(0, |mark| mark.hits.len());
        assert_eq!(
            (marked, game.wait(1).into_iter().filter(is_hit).count()),
            (hits, hits),
            "{near}"
        );
    }
}
