//! What the moves at hand would come to, in words.

use crate::app::tui::screens::study::landmark_in_words;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::tiles::arrow;
use crate::app::tui::widgets::{KILL, chosen_kills};
use crate::content::Kind;
use crate::game::{Command, Death, Flight, Game, Kills, Landmark, Move, Scene};
use crate::grid::{Dir, Pos};
use crate::sort;
use crate::text::{Named, listed};

/// The most moves that are named for their kills, and monsters for their moves.
const MOST_KILLS: usize = 3;
const MOST_MOVES: usize = 9;

/// The wait, step or dash that is aimed at a tile, if it can be played.
pub(super) fn move_at(at: Pos, game: &Game, scene: &Scene) -> Option<Command> {
    let moves = Dir::ALL.iter().flat_map(|&dir| [Command::Step(dir), Command::Dash(dir)]);
    let mut moves = moves.chain([Command::Wait]);
    moves.find(|it| it.target(scene.player.at) == at).filter(|&it| game.refusal(it).is_none())
}

/// What is worth saying unasked: the best kills, or what the player stands beside.
pub(super) fn at_hand(game: &Game, scene: &Scene) -> Option<(String, Hue)> {
    let mut kills: Vec<_> = chosen_kills(scene).collect();
    sort::by_key(&mut kills, |it| (scene.is_costly(it.at), std::cmp::Reverse(it.victims.len())));
    if let Some(best) = kills.first() {
        let is_alike = |it: &&&Kills| {
            it.victims == best.victims && scene.is_costly(it.at) == scene.is_costly(best.at)
        };
        let moves = kills.iter().filter(is_alike).filter_map(|it| move_at(it.at, game, scene));
        let moves: Vec<_> = moves.take(MOST_KILLS).map(brief).collect();
        let price = if scene.is_costly(best.at) { ", but is marked" } else { "" };
        let text = format!(
            "{KILL} {} kills {}{price}.",
            moves.join(" or "),
            victims_in_words(&best.victims)
        );
        return Some((text, Hue::Good));
    }
    let is_beside = |&&(at, landmark): &&(Pos, Landmark)| {
        at.steps_to(scene.player.at) == 1
            && matches!(landmark, Landmark::Chamber(_) | Landmark::Chest(_))
    };
    scene.landmarks.iter().find(is_beside).map(|it| (landmark_in_words(it.1, scene), Hue::Item))
}

fn brief(command: Command) -> String {
    match command {
        Command::Step(dir) => format!("step {}", arrow(dir)),
        Command::Dash(dir) => format!("dash {}", arrow(dir)),
        _ => command.to_string(),
    }
}

pub(super) fn victims_in_words(deaths: &[Death]) -> String {
    kinds_in_words(deaths.iter().map(|it| it.who.kind).collect())
}

/// For a bolt that is being aimed, `due` is the turn on which the player would next move.
pub(super) fn flight_in_words(flight: &Flight, due: Option<u32>) -> String {
    let turn = flight.turn;
    let outcome = match flight.victim {
        Some(kind) => format!("hits the {kind} on turn {turn}"),
        None => format!("falls on turn {turn}, and hits nothing"),
    };
    match due {
        Some(due) if turn <= due => format!("The bolt {outcome}."),
        Some(_) => format!("If you then wait, the bolt {outcome}."),
        None => format!("Your bolt * is in flight. If you wait, it {outcome}."),
    }
}

/// "the ram and 2 golems".
pub(super) fn kinds_in_words(mut kinds: Vec<Kind>) -> String {
    kinds.sort_unstable();
    let names = kinds.chunk_by(|a, b| a == b).map(|alike| match alike {
        [only] => format!("the {only}"),
        _ if alike[0].name().ends_with('s') => format!("{} {}es", alike.len(), alike[0]),
        _ => format!("{} {}s", alike.len(), alike[0]),
    });
    listed(&names.collect::<Vec<_>>())
}

/// "If you step →: 1 mastiff ↘, 2 ram drowns."
pub(super) fn moves_in_words(command: Command, moves: &[Move]) -> String {
    let deed = |(step, number): (&Move, u32)| {
        let deed = match (step.fate, Dir::between(step.who.at, step.to)) {
            _ if step.strikes => "hits you".into(),
            (Some(blow), _) => blow.row().slain.trim_end_matches('.').into(),
            _ if step.to == step.who.at => "stays".into(),
            (_, Some(dir)) => arrow(dir).to_string(),
            (_, None) => format!("to {:?}", step.to.pair()),
        };
        format!("{number} {} {deed}", step.who.kind)
    };
    let deeds: Vec<_> = moves.iter().zip(1..).take(MOST_MOVES).map(deed).collect();
    format!("If you {}: {}.", brief(command), deeds.join(", "))
}
