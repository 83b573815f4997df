//! The ground in words, and what lies on it.

use super::bearings::{ROSE, bearing, directions};
use crate::content::{Find, Object, Terrain};
use crate::game::{GoalView, Landmark, Scene, compass};
use crate::grid::{Dir, Pos};
use crate::sort;
use crate::text::{Named, capitalised, count};

/// How far the ground is told, and how many tiles of each kind.
const REACH: i32 = 12;
const MOST_OF_A_KIND: usize = 4;
/// The rows of the map that are read out, to each side of the player.
const ROWS: i32 = 7;
const MOST_AIMS: usize = 6;
const CHAMBER_DOOR: &str = "sealed door";

/// What is on a tile, but for a monster.
fn name_at(scene: &Scene, at: Pos) -> String {
    let find = scene.finds.iter().find(|it| it.0 == at).map(|it| it.1);
    let landmark = scene.landmarks.iter().rfind(|it| it.0 == at).map(|it| it.1);
    match (find, landmark, scene.knowledge.at(at)) {
        (Some(Find::Item(item)), ..) => format!("{item} item"),
        (Some(find), ..) => find.name().into(),
        (_, Some(Landmark::Site(site)), _) => site.name().into(),
        (_, Some(Landmark::Chamber(_)), _) => CHAMBER_DOOR.into(),
        _ if scene.decoy == Some(at) => "decoy".into(),
        (.., Some(terrain)) if terrain.is_exit() && scene.hunt.is_some() => "stairs".into(),
        (.., Some(terrain)) => terrain.name().replace('-', " "),
        (.., None) if scene.knowledge.terrain.contains(at) => "unseen".into(),
        (.., None) => Terrain::Wall.name().into(),
    }
}

fn is_notable(name: &str) -> bool {
    !matches!(name, "floor" | "wall" | "unseen")
}

/// Each name with its values, in the order in which the names first come.
fn grouped<T>(pairs: impl Iterator<Item = (String, T)>) -> Vec<(String, Vec<T>)> {
    let mut groups = Vec::<(String, Vec<T>)>::new();
    for (name, value) in pairs {
        match groups.iter_mut().find(|it| it.0 == name) {
            Some((_, values)) => values.push(value),
            None => groups.push((name, vec![value])),
        }
    }
    groups
}

/// What is underfoot and on the next tiles, other than floor and wall: "Water: east, south-east."
pub(in crate::app::tui) fn beside(scene: &Scene) -> Vec<String> {
    let here = scene.player.at;
    let underfoot = Some(name_at(scene, here)).filter(|it| is_notable(it));
    let next = ROSE.into_iter().map(|dir| (name_at(scene, here + dir), dir));
    let next = grouped(next.filter(|it| is_notable(&it.0)))
        .into_iter()
        .map(|(name, dirs)| format!("{}: {}.", capitalised(&name), directions(dirs)));
    underfoot.map(|name| format!("Underfoot: {name}.")).into_iter().chain(next).collect()
}

/// What lies in a line each way, and then the nearest of each kind of thing.
pub(in crate::app::tui) fn around(scene: &Scene) -> Vec<String> {
    let here = scene.player.at;
    let mut lines = Vec::from(Dir::CARDINAL.map(|dir| line_of_ground(scene, dir)));
    let mut tiles: Vec<_> = here.within(REACH).collect();
    sort::by_key(&mut tiles, |&at| (at.steps_to(here), at.distance_squared(here)));
    let named = tiles.into_iter().map(|at| (name_at(scene, at), at));
    for (name, tiles) in grouped(named.filter(|it| is_notable(&it.0))) {
        let nearest = tiles.iter().take(MOST_OF_A_KIND).map(|&at| bearing(here, at));
        let more = tiles.len().saturating_sub(MOST_OF_A_KIND);
        let more = (more > 0).then(|| format!("and {more} more"));
        let places = Vec::from_iter(nearest.chain(more)).join("; ");
        lines.push(format!("{}: {places}.", capitalised(&name)));
    }
    lines
}

/// "East: 3 floor, loot, wall."
fn line_of_ground(scene: &Scene, dir: Dir) -> String {
    let mut names = Vec::new();
    for at in (1..=REACH).map(|steps| scene.player.at.ahead(dir, steps)) {
        names.push(name_at(scene, at));
        if scene.knowledge.at(at).is_none_or(Terrain::is_solid) {
            break;
        }
    }
    let stretch = |alike: &[String]| match alike {
        [only] => only.clone(),
        _ => format!("{} {}", alike.len(), alike[0]),
    };
    let stretches: Vec<_> = names.chunk_by(|a, b| a == b).map(stretch).collect();
    format!("{}: {}.", capitalised(compass(dir)), stretches.join(", "))
}

/// The map near the player from north to south, without its walls.
pub(in crate::app::tui) fn rows(scene: &Scene) -> Vec<String> {
    let here = scene.player.at;
    let column = |x: i32| match x - here.x {
        0 => "0".into(),
        _ => bearing(here, Pos::new(x, here.y)),
    };
    let tile = |at: Pos| match scene.monster_at(at) {
        _ if at == here => (at.x, "you".to_owned()),
        Some(monster) => (at.x, monster.kind.to_string()),
        None => (at.x, name_at(scene, at)),
    };
    let stretch = |alike: &[(i32, String)]| match alike {
        [(_, name), ..] if name == "wall" || name == "unseen" => None,
        [(_, name)] if name == "you" => Some(name.clone()),
        [(x, name)] => Some(format!("{name} {}", column(*x))),
        [(first, name), .., (last, _)] => {
            Some(format!("{name} {} to {}", column(*first), column(*last)))
        }
        [] => None,
    };
    let row = |y: i32| {
        let tiles: Vec<_> =
            (here.x - REACH..=here.x + REACH).map(|x| tile(Pos::new(x, y))).collect();
        let stretches: Vec<_> = tiles.chunk_by(|a, b| a.1 == b.1).filter_map(stretch).collect();
        let name = if y == here.y { "Your row".into() } else { bearing(here, Pos::new(here.x, y)) };
        (!stretches.is_empty()).then(|| format!("{name}: {}.", stretches.join(", ")))
    };
    let key = "Row by row. Your column is 0, and what is not named is wall or unseen.".to_owned();
    [key].into_iter().chain((here.y - ROWS..=here.y + ROWS).filter_map(row)).collect()
}

/// The things that the goal is about, each with its name. What must be reached next comes first.
pub(in crate::app::tui) fn aims(scene: &Scene) -> Vec<(Pos, String)> {
    let known = &scene.knowledge;
    let nearest = |mut tiles: Vec<Pos>| {
        sort::by_key(&mut tiles, |at| at.steps_to(scene.player.at));
        tiles.truncate(MOST_AIMS);
        Vec::from_iter(tiles.into_iter().map(|at| (at, name_at(scene, at))))
    };
    let ground = |test: fn(Terrain) -> bool| {
        nearest(known.terrain.positions().filter(|&at| known.at(at).is_some_and(test)).collect())
    };
    let is_prize = |it: Find| matches!(it, Find::Key | Find::Idol | Find::Bell | Find::Heart);
    let prizes = scene.finds.iter().filter(|it| is_prize(it.1)).map(|it| it.0);
    let sites = scene.landmarks.iter().filter(|it| matches!(it.1, Landmark::Site(_)));
    let things = [nearest(prizes.collect()), nearest(sites.map(|it| it.0).collect())].concat();
    let is_weapon = |it: Terrain| it.push().is_some() || it.is_switch();
    match scene.goal {
        GoalView::Loot { .. } => {
            [ground(Terrain::is_loot), things, ground(Terrain::is_exit), ground(Terrain::is_switch)]
                .concat()
        }
        GoalView::Exit => [ground(Terrain::is_exit), things, ground(Terrain::is_switch)].concat(),
        GoalView::Stairs | GoalView::Forfeit => [ground(Terrain::is_exit), things].concat(),
        GoalView::Task { kind, .. } if matches!(kind.row().object, Object::Kills(_)) => {
            let mut weapons = ground(is_weapon);
            // A chamber's door is pushed too, and kills nothing.
            weapons.retain(|it| it.1 != CHAMBER_DOOR);
            [weapons, things].concat()
        }
        _ => things,
    }
}

/// The monsters that the goal is about, nearest first.
pub(in crate::app::tui) fn quarry(scene: &Scene) -> Vec<(Pos, String)> {
    let wanted = match scene.goal {
        GoalView::Catch { .. } => None,
        GoalView::Task { kind, .. } => match kind.row().object {
            Object::Quarry(kind) | Object::Carrier(kind) => Some(kind),
            Object::Kills(_) | Object::Prize(_) | Object::Time(_) => return Vec::new(),
        },
        _ => return Vec::new(),
    };
    let mut monsters: Vec<_> =
        scene.monsters.iter().filter(|it| wanted.is_none_or(|kind| it.kind == kind)).collect();
    sort::by_key(&mut monsters, |it| it.at.steps_to(scene.player.at));
    monsters.iter().take(MOST_AIMS).map(|it| (it.at, it.kind.to_string())).collect()
}

/// Shots in flight, and monsters that are about to come in.
pub(in crate::app::tui) fn comings(scene: &Scene) -> Vec<String> {
    let here = scene.player.at;
    let near = scene.shots.iter().filter(|it| it.at.steps_to(here) <= REACH).take(MOST_OF_A_KIND);
    let shots = near.map(|shot| {
        let name = if shot.is_bolt { "Your bolt" } else { "A shot" };
        format!("{name} is in flight, {}.", bearing(here, shot.at))
    });
    let arrivals = scene.landmarks.iter().filter_map(|&(at, landmark)| {
        let Landmark::Arrival(kind, turns) = landmark else { return None };
        let who = capitalised(&kind.with_article());
        let when = count(turns, "turn");
        Some(format!("{who} comes in {when}, {}.", bearing(here, at)))
    });
    shots.chain(arrivals.take(MOST_OF_A_KIND)).collect()
}
