//! The player's moves in words: which are marked, which kill, and which lead to the goal.

use super::mode::Mode;
use super::outlook::victims_in_words;
use crate::app::input::bindings::Action;
use crate::app::session::Session;
use crate::app::tui::screens::plain_help::{QUESTIONS, listed};
use crate::app::tui::speech::bearings::{ROSE, directions, route};
use crate::app::tui::speech::{Part, ground};
use crate::app::tui::widgets::{Canvas, chosen_kills};
use crate::game::{Command, Game, Scene, compass};
use crate::grid::Pos;
use crate::text::{capitalised, count};

/// A move that can be played.
struct Choice {
    command: Command,
    at: Pos,
    /// The hearts that it costs, if it is marked.
    cost: Option<usize>,
}

impl Choice {
    fn of(command: Command, scene: &Scene) -> Self {
        let at = command.target(scene.player.at);
        let cost = scene.cost_at(at).map(|it| it.hits.len().max(1));
        Self { command, at, cost }
    }

    fn name(&self) -> String {
        match self.command {
            Command::Step(dir) => compass(dir).into(),
            command => command.to_string(),
        }
    }

    fn name_and_cost(&self) -> String {
        match self.cost {
            Some(hearts @ 2..) => format!("{} for {}", self.name(), count(hearts, "heart")),
            _ => self.name(),
        }
    }
}

/// Does nothing on a screen that is drawn.
pub(super) fn tell(canvas: &mut Canvas, Session { game, scene, .. }: &mut Session, mode: &Mode) {
    if !canvas.is_plain() {
        return;
    }
    let questions = listed(canvas, &QUESTIONS);
    let Some(script) = &mut canvas.script else { return };
    script.once(format!("To ask. {questions}"));
    if script.question == Some(Action::ListGoal) {
        script.answer(way(game, scene, mode.crosshair()));
    }
    if scene.is_unmarked || !matches!(mode, Mode::Walk(_) | Mode::Watch(_) | Mode::Dash) {
        return;
    }
    let here = scene.player.at;
    let landings = game.landings();
    let dashes =
        ROSE.map(Command::Dash).into_iter().filter(|it| landings.contains(&it.target(here)));
    let dashes: Vec<_> = dashes.map(|it| Choice::of(it, scene)).collect();
    let steps = ROSE.map(Command::Step).into_iter().filter(|&it| game.refusal(it).is_none());
    let steps: Vec<_> = steps.chain([Command::Wait]).map(|it| Choice::of(it, scene)).collect();
    let is_marked = steps.iter().any(|it| it.cost.is_some());
    let (marks, choices) = match mode {
        Mode::Dash => (marks(&dashes), Vec::from_iter(&dashes)),
        _ => {
            let is_trapped = steps.iter().all(|it| it.cost.is_some());
            let escapes = dashes.iter().filter(|it| is_trapped && it.cost.is_none());
            let marks = is_marked.then(|| marks(steps.iter().chain(escapes)));
            (marks.unwrap_or_default(), Vec::from_iter(steps.iter().chain(&dashes)))
        }
    };
    if marks.is_empty() {
        script.note(Part::Moves, "No marks.".into());
        script.note(Part::Ground, room(&steps));
    }
    // These are told on every turn on which they hold, since a heart may hang on them.
    for text in [marks, gains(&choices, game, scene)] {
        script.note_as(Part::Moves, format!("{} {text}", scene.turn), text);
    }
}

/// "Safe: west. Marked: east, wait."
fn marks<'a>(choices: impl IntoIterator<Item = &'a Choice>) -> String {
    let (marked, safe): (Vec<_>, Vec<_>) = choices.into_iter().partition(|it| it.cost.is_some());
    let list = |choices: &[&Choice]| {
        Vec::from_iter(choices.iter().map(|it| it.name_and_cost())).join(", ")
    };
    match (marked.is_empty(), safe.is_empty()) {
        (true, true) => "There is no room to dash.".into(),
        (true, false) => format!("Safe: {}.", list(&safe)),
        (false, true) => format!("Every move is marked: {}.", list(&marked)),
        (false, false) => format!("Safe: {}. Marked: {}.", list(&safe), list(&marked)),
    }
}

/// The steps that are open or those that are blocked, whichever are fewer.
fn room(steps: &[Choice]) -> String {
    let (open, blocked): (Vec<_>, Vec<_>) =
        ROSE.into_iter().partition(|&dir| steps.iter().any(|it| it.command == Command::Step(dir)));
    match (open.len(), blocked.len()) {
        (_, 0) => "Open all round.".into(),
        (0, _) => "No step is open.".into(),
        (..=4, _) => format!("Open: {}.", directions(open)),
        _ => format!("Blocked: {}.", directions(blocked)),
    }
}

/// The moves that catch, shove or kill. Those that do the same share a sentence.
fn gains(choices: &[&Choice], game: &Game, scene: &Scene) -> String {
    let mut gains = Vec::<(Vec<String>, String)>::new();
    let (safe, marked): (Vec<&Choice>, Vec<_>) = choices.iter().partition(|it| it.cost.is_none());
    for choice in safe.into_iter().chain(marked) {
        let monster = scene.monster_at(choice.at).filter(|it| !it.kind.species().is_tame);
        let touch = monster.map(|it| {
            let deed = if game.would_shove(choice.command) { "shoves" } else { "catches" };
            format!("{deed} the {}", it.kind)
        });
        let kills = chosen_kills(scene).find(|it| it.at == choice.at);
        let kills = kills.map(|it| match &it.victims[..] {
            [only] if only.who.at == choice.at => "kills it".into(),
            [only] => format!(
                "means that the {} {}",
                only.who.kind,
                only.blow.row().slain.trim_end_matches('.')
            ),
            victims => format!("gets {} killed", victims_in_words(victims)),
        });
        let mut gain = Vec::from_iter(touch.into_iter().chain(kills)).join(" and ");
        // Nobody would pay a heart for what another move does for nothing.
        if gain.is_empty() || (choice.cost.is_some() && gains.iter().any(|it| it.1 == gain)) {
            continue;
        }
        if choice.cost.is_some() {
            gain += ", but is marked";
        }
        match gains.iter_mut().find(|it| it.1 == gain) {
            Some((names, _)) => names.push(choice.name()),
            None => gains.push((vec![choice.name()], gain)),
        }
    }
    let sentence = |(names, gain): &(Vec<String>, String)| {
        format!("{} {gain}.", capitalised(&names.join(" or ")))
    };
    Vec::from_iter(gains.iter().map(sentence)).join(" ")
}

/// The steps that travel would take to the crosshair, or to the nearest thing that the goal wants.
/// If there is no way to that, it goes on to the next kind of thing, such as a lever.
fn way(game: &Game, scene: &Scene, crosshair: Option<Pos>) -> Vec<String> {
    let aims = match crosshair {
        Some(at) => vec![(at, "crosshair".into())],
        None => [ground::quarry(scene), ground::aims(scene)].concat(),
    };
    let mut lines = Vec::new();
    for alike in aims.chunk_by(|a, b| a.1 == b.1) {
        let (first, name) = &alike[0];
        let mut tiles: Vec<_> = alike.iter().map(|it| it.0).collect();
        // A cart or a pillar is worked from beside it.
        if crosshair.is_none() && scene.knowledge.at(*first).is_some_and(|it| !it.is_walkable()) {
            tiles = tiles.into_iter().flat_map(Pos::neighbours).collect();
        }
        let way = game.way_to(&tiles);
        lines.push(match &way {
            Ok(steps) if steps.is_empty() => format!("You are at the {name}."),
            Ok(steps) => format!("The way to the {name}: {}.", route(steps)),
            Err(halt) => format!("The {name}: {halt}."),
        });
        if way.is_ok() {
            break;
        }
    }
    lines
}
