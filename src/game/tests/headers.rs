//! What a map's header and legend do to a game.

use super::*;
use crate::content::Item;
use crate::game::hunt::Upgrade;
use crate::game::rules::{Ability, Refusal, Status};
use crate::map::read::MapFile;
use crate::text::Named;

const EAST: Command = Command::Step(Dir::E);

fn read(text: &str) -> Map {
    MapFile::typed(text).read(1).unwrap_or_else(|error| panic!("{error}")).map
}

fn with_flags(text: &str, options: Options) -> Game {
    Game::on_map(&read(text), "test", options).unwrap()
}

pub(super) fn written(text: &str) -> Game {
    with_flags(text, Options { monsters: Some(0), ..Options::default() })
}

fn notes(text: &str) -> String {
    setup_notes(&read(text), Options::default()).join("; ")
}

fn tempers(game: &Game) -> Vec<(Stance, Option<Mind>)> {
    game.world().monsters().all().map(|it| (it.stance, game.world().own_mind(it))).collect()
}

#[test]
fn a_flag_overrides_the_legend_and_the_legend_the_header() {
    let text = "stance: evade\nmind: field\nlegend: 1=mastiff:chase:brick\n#@.m1w#";
    let brick = Some(Mind::Brick);
    let field = Some(Mind::Field);
    let as_written = [(Stance::Evade, field), (Stance::Chase, brick), (Stance::Chase, field)];
    let mut game = written(text);
    assert_eq!((tempers(&game), game.is_altered()), (as_written.into(), false));
    game.set_mind(None, Some(Mind::Perfect)).unwrap();
    game.set_mind(None, None).unwrap();
    assert_eq!(tempers(&game), as_written);
    let flags = Options { stance: Some(Stance::Evade), mind: field, ..Options::default() };
    assert_eq!(tempers(&with_flags(text, flags))[1], (Stance::Evade, field));
}

#[test]
fn a_map_may_ask_for_fog() {
    assert!(written("fog: yes\n#@+m#").scene().knowledge.at(at(4, 0)).is_none());
}

#[test]
fn monsters_are_added_as_the_header_says_with_a_note_and_never_on_a_goal() {
    let places = |text: &str| {
        Vec::from_iter(
            with_flags(text, Options::default()).world().monsters().all().map(|it| it.at.x),
        )
    };
    assert_eq!(places("monsters: 0\n#@.+..$>#"), [0; 0]);
    assert_eq!(places("#@.+..$>#"), [5]);
    assert_eq!(places("monsters: 9\n#@.$>m#"), [5, 2]);
    assert!(notes("#@.+..$>#").starts_with("play adds 1 monster at random"));
    assert_eq!(
        notes("monsters: 9\n#@.$>m#"),
        "`monsters` is 9, but there is room to add only 1 monster"
    );
    assert_eq!(notes("monsters: 0\n#@.>#"), "");
}

#[test]
fn a_key_opens_one_lock_for_monsters_too() {
    let mut game = written("legend: k=key L=lock\n#########\n#k@L.m.L>\n#########");
    assert_eq!(game.play(EAST), Err(Refusal::NoKey));
    game.play_all([Command::Step(Dir::W), EAST]);
    assert_eq!(game.scene().gear.keys, 1);
    assert!(game.play(EAST).unwrap().contains(&Event::Unlocked));
    assert_eq!((game.world().player().at, game.world().player().keys), (at(2, 1), 0));
    game.play_all([Command::Wait; 3]);
    assert!(game.world().player().hearts < 3, "the mastiff has come through");
}

#[test]
fn an_exit_behind_a_lock_is_in_reach_only_if_a_key_is() {
    let problems = |row| read(&format!("legend: k=key L=lock\n{row}")).survey().problems.len();
    assert_eq!(["#k@L>#", "#@Lk>#"].map(problems), [0, 2]);
}

#[test]
fn an_item_is_picked_up() {
    let mut game = written("legend: 1=smoke 2=item:snare\n#@12.>#");
    game.play_all([EAST, EAST]);
    assert_eq!(game.world().player().items, [Some(Item::Smoke), Some(Item::Snare)]);
}

#[test]
fn a_hunter_brings_the_rules_of_the_hunt() {
    let mut game = written("hunter: tracker\ncharges: 9\n#@.m#...>#");
    game.play_all([Command::Flip]);
    let left = 9 - game.world().rules().flip_cost;
    assert_eq!(game.world().player().charges, Some(left));
    assert!(game.scene().monsters[0].flipped_for > 0);
    game.play_all([Command::Dash(Dir::E)]);
    assert_eq!(
        (game.world().monsters().all().count(), game.world().player().charges),
        (0, Some(left + 1))
    );
    assert_eq!(
        written("hunter: mason\n#@...>#").refusal(Command::Dash(Dir::E)),
        Some(Refusal::Lacks(Ability::Dash))
    );
}

#[test]
fn a_hunter_with_no_charge_is_given_one_in_time() {
    let mut game = written("charges: 0\n#@.>#");
    let Flips::Refill(turns) = game.scene().gear.flips else { panic!("no refill") };
    game.play_all(vec![Command::Wait; turns as usize]);
    assert_eq!(game.world().player().charges, Some(1));
}

#[test]
fn upgrades_change_the_rules_and_answer_events() {
    let mut game = written("upgrades: vault, caltrops\n#@~..>#");
    game.play_all([Command::Dash(Dir::E)]);
    assert_eq!(
        (game.world().player().at, game.world().terrain()[at(1, 0)]),
        (at(3, 0), Terrain::Snare)
    );
}

#[test]
fn a_task_opens_the_exit() {
    let mut game = written("goal: stand 3\n#@>#");
    game.play_all([EAST, Command::Step(Dir::W), Command::Wait]);
    assert_eq!(game.world().status(), Status::Playing);
    game.play_all([EAST]);
    assert_eq!(game.world().status(), Status::Won);

    let mut game = written("goal: herd\nlegend: g=goat:stone p=pen\n#>@.gp#");
    game.play_all([EAST]);
    assert_eq!(game.scene().goal, GoalView::Stairs);

    let mut game = written("goal: heist\nlegend: *=idol\n#>@*#....m#");
    assert_eq!(game.scene().monsters[0].condition, Some(Condition::Asleep));
    game.play_all([EAST]);
    assert_eq!(
        (game.scene().goal, game.world().monsters().all().next().unwrap().mood == Mood::Asleep),
        (GoalView::Stairs, false)
    );
}

#[test]
fn a_failed_task_loses_the_map() {
    let mut game = written("goal: course\nlegend: h=hare b=burrow\n#>@....hb#");
    game.play_all([Command::Wait]);
    assert_eq!(game.scene().goal, GoalView::Failed);
    assert_eq!(game.refusal(Command::Wait), Some(Refusal::Over));
}

#[test]
fn a_key_that_cannot_be_obeyed_is_noted_and_the_map_still_plays() {
    for (line, note) in [
        ("goal: have fun", "the `goal` is ignored: `have` is not one of"),
        ("goal: fell 2", "`fell` needs 2 ogres on the map"),
        ("hunter: Bob", "the `hunter` is ignored"),
        ("upgrades: wings", "an upgrade is ignored"),
    ] {
        let text = format!("{line}\n#@.m>#");
        assert!(notes(&text).contains(note), "{}", notes(&text));
        assert!(written(&text).state.kit().is_none());
    }
}

#[test]
fn an_upgrade_is_known_by_its_name_and_by_its_title() {
    for &upgrade in Upgrade::ALL {
        let title = upgrade.title();
        for spelling in [upgrade.name(), title, &title.to_lowercase().replace(' ', "-")] {
            let game = written(&format!("upgrades: {spelling} {spelling}\n#@.m#"));
            assert_eq!(game.state().kit().unwrap().upgrades, [upgrade], "{spelling}");
        }
    }
}

#[test]
fn the_key_of_a_caught_ermine_opens_a_lock() {
    let mut game = written("goal: keys\nlegend: L=lock\ngrid:\n@eL>");
    game.play_all([EAST; 4]);
    assert_eq!(game.world().status(), Status::Won);
}

#[test]
fn a_legend_places_any_terrain_and_any_monster() {
    for &terrain in Terrain::ALL {
        let map = read(&format!("legend: X={terrain}\ngrid:\n@X."));
        assert_eq!(map.terrain[at(1, 0)], terrain);
    }
    for &kind in Kind::ALL {
        let map = read(&format!("legend: X={kind}\ngrid:\n@X."));
        assert_eq!(map.monsters, [(Breed::of(kind), at(1, 0))]);
    }
}

#[test]
fn a_check_counts_on_machines_to_make_way_but_not_on_a_lamp() {
    let is_sound =
        |legend, row| read(&format!("legend: {legend}\ngrid:\n{row}")).survey().problems.is_empty();
    assert!(is_sound("H=gold-hole", "@H#H>") && is_sound("S=seal", "@S>"));
    assert!(is_sound("L=lever F=flood", "@LF>") && is_sound("P=pillar O=pit", "@PO>"));
    assert!(!is_sound("G=gold-hole V=violet-hole", "@G#V>") && !is_sound("L=lamp", "@L>"));
}
