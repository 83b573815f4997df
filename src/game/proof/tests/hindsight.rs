//! Undo, clues and the review of a death.

use super::*;
use crate::game::rules::Command;
use crate::game::tests::fog_scenario;
use crate::game::{Deed, History};
use Command::{Flip, Step, Wait};

fn played(mut game: Game, commands: &[Command]) -> (History, Game) {
    let mut history = History::new(&game);
    for &command in commands {
        game.play_all([command]);
        history.record(Deed::Command(command), &game);
    }
    (history, game)
}

fn clue_after(rows: &str, commands: &[Command]) -> Clue {
    let (history, game) = played(game("hearts: 1; flips: 1", rows), commands);
    clue(&history, &game, &mut Budget::of(Budget::FULL))
}

#[test]
fn a_clue_gives_the_win_or_how_far_to_undo() {
    assert!(matches!(clue_after("@..b", &[Wait]), Clue::CanBeWon(Win { turns: 2, .. })));
    let ring = "@.... .~~~. ....m";
    let early = [Wait, Flip, Wait, Wait];
    assert_eq!(clue_after(ring, &early), Clue::Undo { commands: 3, is_fewest: true });
    assert_eq!(clue_after("@~b", &[Wait]), Clue::Hopeless);
}

#[test]
fn a_review_finds_the_last_turn_that_puts_the_death_off() {
    // On the ring one mastiff never catches up. The spur is a dead end.
    let start = game("hearts: 1; flips: 0", "m..@... .###.## .....##");
    let (history, mut lost) =
        played(start, &[Step(Dir::E), Step(Dir::E), Step(Dir::E), Wait, Wait, Wait]);
    assert!(matches!(lost.state().world.status(), Status::Lost(..)));
    let chance = last_chance(&history, &lost, &mut Budget::of(Budget::FULL)).unwrap();
    assert_eq!((chance.moment, chance.line[0], chance.is_proved_last), (2, Step(Dir::W), true));
    lost = history.game_at(chance.moment, &lost);
    lost.play_all(chance.line);
    assert_eq!(
        (lost.state().world.status(), lost.state().world.turn()),
        (Status::Playing, 6 + REPRIEVE)
    );
}

#[test]
fn a_death_in_a_hunt_is_reviewed_too() {
    let (history, lost) = played(fog_scenario("@m"), &[Wait; 3]);
    let chance = last_chance(&history, &lost, &mut Budget::of(Budget::FULL)).unwrap();
    assert_eq!(chance.moment, 2);
}

#[test]
fn any_number_of_commands_can_be_undone() {
    // On a map this large only a few copies are kept, and the rest are played again.
    let rows = format!("@{} {}", ".".repeat(1999), vec![".".repeat(2000); 999].join(" "));
    let (mut history, mut game) = played(game("hearts: 1", &rows), &[Step(Dir::E); 40]);
    for x in (0..40).rev() {
        assert_eq!(history.rewind(x as usize, &mut game), [Deed::Command(Step(Dir::E))]);
        assert_eq!(game.state().world.player().at.x, x);
    }
}
