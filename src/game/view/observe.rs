//! Making a scene from the state, with nothing in it that the player could not know.

use std::sync::Arc;

use super::marks::Marks;
use super::{
    Condition, Gear, GoalView, HuntView, Landmark, MindsInUse, ModeView, MonsterView, PlayerView,
    Scene, ShotView,
};
use crate::content::{Find, Stance, Terrain};
use crate::game::State;
use crate::game::hunt::{FLOORS, Hunt};
use crate::game::rules::{
    FlipStage, Goal, Loss, MapGoals, Monster, MonsterId, Mood, Status, Task, TaskProgress, World,
    minds_in_use, moving_twice,
};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Mind, Minds};
use crate::text::Named;

/// A map's name and par. A hunt has neither.
#[derive(Clone, Default)]
pub(in crate::game) struct Billing {
    pub name: Arc<str>,
    pub par: Option<u32>,
}

/// Unless it `has_tables`, it leaves out what would wait for one.
pub(in crate::game) fn observe(
    state: &State,
    minds: &mut Minds,
    billing: &Billing,
    has_tables: bool,
) -> Scene {
    let world = &state.world;
    let hunt = state.hunt();
    let marks = if has_tables { Marks::of(state, minds) } else { Marks::default() };
    let monsters = monster_views(world, minds, has_tables);
    let player = world.player();
    let known = world.knowledge();
    let shots = || world.shots().iter().filter(|shot| world.shows_shot(shot));
    let lines =
        shots().filter(|shot| shot.shooter.is_some()).flat_map(|shot| world.lines().sweep(shot));
    // Whatever has wound up is heard.
    let lanes = lines.chain(world.monsters().all().flat_map(|it| world.marked_tiles(it)));
    let flying = shots().filter(|shot| shot.turns_flown > 0 && known.is_lit(shot.at()));
    Scene {
        title: hunt.map_or_else(|| billing.name.to_string(), floor_title),
        mode: if hunt.is_some() { ModeView::Hunt } else { ModeView::Map },
        floor: hunt.map_or(0, |hunt| hunt.depth),
        goal: goal(state),
        turn: world.turn(),
        status: world.status(),
        knowledge: known.clone(),
        place: hunt.map(|hunt| hunt.place),
        player: PlayerView {
            at: player.at,
            heading: Dir::nearest(player.heading),
            hearts: player.hearts,
            max_hearts: player.max_hearts,
        },
        shots: flying
            .map(|shot| ShotView { at: shot.at(), is_bolt: shot.shooter.is_none() })
            .collect(),
        finds: world.finds().iter().copied().filter(|&(at, _)| known.at(at).is_some()).collect(),
        landmarks: landmarks(state),
        decoy: world.decoy().map(|(at, _)| at),
        lanes: lanes.chain(machine_lanes(world)).collect(),
        kills: Vec::new(),
        machine_lines: machine_lines(world),
        minds: shared_mind(&monsters).filter(|_| hunt.is_none()),
        monsters,
        marks: marks.moves,
        costly_shoves: marks.shoves,
        is_unmarked: !has_tables,
        gear: Gear::of(state),
        par: billing.par,
        warden_in: hunt.map(|hunt| world.until(hunt.wardens.due_turn)),
        hunt: hunt.map(|hunt| hunt_view(hunt, world)),
    }
}

fn monster_views(world: &World, minds: &mut Minds, has_tables: bool) -> Vec<MonsterView> {
    minds.attend(world.tables());
    // Which of the better minds is in use depends on the whole floor, and on everyone on it.
    let can_tell = has_tables && world.knowledge().sight.is_none();
    let in_use = can_tell.then(|| minds_in_use(world, minds));
    let mind = |id, monster| match &in_use {
        Some(in_use) => in_use(id),
        None => world.own_mind(monster).filter(|&mind| mind <= Mind::Field),
    };
    let shown = world.monsters().iter().filter(|(_, monster)| world.shows(monster));
    let doubled = moving_twice(world);
    let view = |(id, monster)| MonsterView {
        moves_twice: doubled.contains(&id),
        ..monster_view(world, id, monster, mind(id, monster))
    };
    shown.map(view).collect()
}

fn floor_title(hunt: &Hunt) -> String {
    format!("Floor {}/{FLOORS}: {}", hunt.depth, hunt.place.row().title)
}

/// What a push at a tile would sweep, as far as the player knows the ground.
fn known_course(world: &World, at: Pos, dir: Dir) -> Vec<Pos> {
    let known = world.knowledge();
    let lie = |at| known.at(at).unwrap_or(Terrain::Wall);
    lie(at).push().and_then(|push| (push.course)(&lie, at, dir)).map_or(Vec::new(), |it| it.tiles)
}

fn machine_lines(world: &World) -> Vec<Pos> {
    let pushes = Dir::ALL.iter().filter(|&&dir| world.can_work(dir));
    pushes.flat_map(|&dir| known_course(world, world.player().at + dir, dir)).collect()
}

/// The ground that will work by itself when this turn ends.
fn machine_lanes(world: &World) -> Vec<Pos> {
    if !world.has_machines() {
        return Vec::new();
    }
    world
        .knowledge()
        .terrain
        .find(|it| it.is_some_and(|it| it.is_machine() && it.is_timed()))
        .collect()
}

fn landmarks(state: &State) -> Vec<(Pos, Landmark)> {
    let world = &state.world;
    let sites = world.goal().task().into_iter().flat_map(|task| {
        let site = task.kind.row().site.map(Landmark::Site);
        task.sites.iter().filter_map(move |&at| Some((at, site?)))
    });
    let arrivals =
        world.announced().map(|it| (it.at, Landmark::Arrival(it.breed.kind, world.until(it.turn))));
    let jobs =
        state.hunt().into_iter().flat_map(|hunt| hunt.below.iter()).map(|floor| floor.job).cycle();
    // The jobs come first, so that a huge map with none is never searched for stairs.
    let stairs = jobs.zip(world.exits()).map(|(job, at)| (at, Landmark::Stairs(job)));
    let is_known = |&(at, _): &(Pos, _)| world.knowledge().at(at).is_some();
    let trace = world.trace().filter(|&at| at != world.player().at).map(|at| (at, Landmark::Trace));
    sites
        .chain(stairs)
        .chain(arrivals)
        .chain(trace)
        .chain(chamber(state))
        .filter(is_known)
        .collect()
}

/// The seal beside the chest gives a hint, and with the seal gone the chest is seen for what it is.
fn chamber(state: &State) -> Option<(Pos, Landmark)> {
    let upgrade = state.hunt()?.chest?;
    let &(chest, _) = state.world.finds().iter().find(|it| it.1 == Find::Chest)?;
    let seal = chest.neighbours().find(|&at| state.world.terrain_at(at).push().is_some());
    Some(
        seal.map_or((chest, Landmark::Chest(upgrade)), |at| {
            (at, Landmark::Chamber(upgrade.source()))
        }),
    )
}

fn hunt_view(hunt: &Hunt, world: &World) -> HuntView {
    let mut places = Vec::from_iter((1..=hunt.depth).map(|depth| hunt.route.place_at(depth)));
    places.dedup();
    HuntView {
        places,
        terms: hunt.terms,
        seed: hunt.seed,
        depth: hunt.depth,
        score: hunt.score(world),
        catches: hunt.catches,
        loot: hunt.loot,
        keys_missing: world.goal().keys_missing(),
        upgrades: hunt.kit.upgrades.clone(),
        offer: hunt.offer.iter().map(|&ware| (ware, hunt.price(ware))).collect(),
    }
}

fn shared_mind(monsters: &[MonsterView]) -> Option<MindsInUse> {
    let walkers = monsters.iter().filter(|it| it.kind.walks());
    let minds = walkers.map(|it| it.mind).collect::<Option<Vec<_>>>()?;
    let first = *minds.first()?;
    let is_shared = minds.iter().all(|&mind| mind == first);
    Some(if is_shared { MindsInUse::All(first) } else { MindsInUse::Mixed })
}

fn monster_view(
    world: &World,
    id: MonsterId,
    monster: &Monster,
    mind: Option<Mind>,
) -> MonsterView {
    // A shell matters only to a catch.
    let has_front =
        monster.kind.shoots() || (monster.has_a_front() && monster.stance == Stance::Evade);
    MonsterView {
        id,
        kind: monster.kind,
        traits: monster.traits,
        at: monster.at,
        stance: monster.stance,
        heading: match monster.mood {
            Mood::WoundUp(Some(dir)) => Some(dir),
            _ => has_front.then(|| Dir::nearest(monster.spinner.heading())),
        },
        condition: match monster.mood {
            Mood::Asleep => Some(Condition::Asleep),
            _ if monster.held_through > world.turn() => Some(Condition::Held),
            Mood::WoundUp(Some(_)) => Some(Condition::LinedUp),
            Mood::Bristling => Some(Condition::Cornered),
            Mood::Lurking => Some(Condition::Lurking),
            Mood::WoundUp(None) => Some(Condition::WoundUp),
            Mood::Awake => None,
        },
        flipped_for: if let FlipStage::Running(end) = monster.flip { world.until(end) } else { 0 },
        immune_for: if let FlipStage::Immune(end) = monster.flip { world.until(end) } else { 0 },
        has_key: monster.has_key,
        has_heart: monster.has_heart,
        mind,
        hears_horn: world.rules().horn_reach.is_some() && world.horn_flips(monster),
        moves_twice: false,
    }
}

fn goal(state: &State) -> GoalView {
    let world = &state.world;
    match (world.status(), world.goal()) {
        (Status::Lost(Loss::TaskFailed), _) => GoalView::Failed,
        (Status::Lost(Loss::Slain(kind, blow)), _) => GoalView::Slain(kind, blow),
        (Status::Won, Goal::Map(MapGoals { has_exit: false, has_loot: true, .. })) => {
            GoalView::Looted
        }
        (Status::Won, Goal::Map(MapGoals { has_exit: false, .. })) => GoalView::Cleared,
        (Status::Won, _) if state.hunt().is_some() => GoalView::Escaped,
        (Status::Won, _) => GoalView::Exited,
        (Status::Playing, &Goal::Map(goals)) => match (goals.loot_left, goals.has_exit) {
            (0, true) => GoalView::Exit,
            (0, false) if goals.has_prey => {
                GoalView::Catch { monsters: world.prey().count() as u32 }
            }
            (0, false) => GoalView::Wander,
            (left, has_exit) => GoalView::Loot { left, has_exit },
        },
        (Status::Playing, &Goal::Task(Task { kind, left, spare, progress, .. })) => {
            match progress {
                TaskProgress::Done => GoalView::Stairs,
                TaskProgress::Failed => GoalView::Forfeit,
                TaskProgress::Open => GoalView::Task { kind, left, spare },
            }
        }
    }
}
