//! Making a scene from the state, with nothing in it that the player could not know.

use std::sync::Arc;

use super::marks::Marks;
use super::{
    Condition, Gear, GoalView, Landmark, MindsInUse, ModeView, MonsterView, PlayerView, RunView,
    Scene, ShotView,
};
use crate::content::Stance;
use crate::game::State;
use crate::game::rules::{
    FlipStage, Goal, Loss, MapGoals, Monster, MonsterId, Mood, Status, Task, TaskProgress, World,
    is_ready, minds_in_use, moving_twice,
};
use crate::game::run::{Pay, Run, RunKind, stairs};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Mind, Minds};

/// On a floor of no more tiles than this, a table takes about as long as a frame.
const QUICK_TO_SOLVE: usize = 200;

/// A map's name and par. A run has neither.
#[derive(Clone, Default)]
pub(in crate::game) struct Billing {
    pub name: Arc<str>,
    pub par: Option<u32>,
}

/// Unless it `is_patient`, it leaves out what would wait for a table.
pub(in crate::game) fn observe(
    state: &State,
    minds: &mut Minds,
    billing: &Billing,
    is_patient: bool,
) -> Scene {
    let world = &state.world;
    let run = state.run();
    let is_quick = world.tables().region().is_some_and(|it| it.tiles().len() <= QUICK_TO_SOLVE);
    let has_tables = is_patient || is_quick || is_ready(world);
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
        title: run.map_or_else(|| billing.name.to_string(), floor_title),
        mode: match run.map(|run| run.kind) {
            None => ModeView::Map,
            Some(RunKind::Classic) => ModeView::Classic,
            Some(RunKind::Hunt(_)) => ModeView::Hunt,
        },
        floor: run.map_or(0, |run| run.depth),
        goal: goal(state),
        turn: world.turn(),
        status: world.status(),
        knowledge: known.clone(),
        family: run.map(|run| run.plan.family),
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
        lanes: lanes.collect(),
        minds: shared_mind(&monsters).filter(|_| run.is_none()),
        monsters,
        marks: marks.moves,
        costly_shoves: marks.shoves,
        is_unmarked: !has_tables,
        gear: Gear::of(state),
        par: billing.par,
        warden_in: run.map(|run| world.until(run.wardens.due_turn)),
        pay: run.and_then(|run| pay(run, world)),
        run: run.map(|run| run_view(run, world)),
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

fn floor_title(run: &Run) -> String {
    format!("Floor {}/{}: {}", run.depth, run.table().floors.count(), run.plan.name)
}

fn landmarks(state: &State) -> Vec<(Pos, Landmark)> {
    let world = &state.world;
    let sites = world.goal().task().into_iter().flat_map(|task| {
        let site = task.kind.row().site.map(Landmark::Site);
        task.sites.iter().filter_map(move |&at| Some((at, site?)))
    });
    let arrivals =
        world.announced().map(|it| (it.at, Landmark::Arrival(it.breed.kind, world.until(it.turn))));
    let jobs = state
        .run()
        .into_iter()
        .flat_map(|run| run.below.iter())
        .filter_map(|floor| floor.plan.job());
    // The jobs come first, so that a huge map with none is never searched for stairs.
    let stairs = jobs.zip(stairs::staircases(world)).map(|(job, at)| (at, Landmark::Stairs(job)));
    let is_known = |&(at, _): &(Pos, _)| world.knowledge().at(at).is_some();
    sites.chain(stairs).chain(arrivals).filter(is_known).collect()
}

fn run_view(run: &Run, world: &World) -> RunView {
    RunView {
        kind: run.kind,
        seed: run.seed,
        depth: run.depth,
        score: run.score(world),
        catches: run.catches,
        loot: run.loot,
        keys_missing: world.goal().keys_missing(),
        upgrades: run.kit.upgrades.clone(),
        offer: run.offer.iter().map(|&ware| (ware, run.price(ware))).collect(),
    }
}

fn pay(run: &Run, world: &World) -> Option<Pay> {
    let has_failed = world.goal().task().is_some_and(|task| task.progress == TaskProgress::Failed);
    let job = run.plan.job()?;
    (!has_failed || run.always_pays()).then_some(job.pay)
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
        (Status::Won, _) if state.run().is_some() => GoalView::Escaped,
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
                _ => GoalView::Task {
                    kind,
                    left,
                    spare,
                    is_waived: progress == TaskProgress::Waived,
                },
            }
        }
        (Status::Playing, Goal::Keys(0)) => GoalView::Stairs,
        (Status::Playing, _) if world.finds().iter().any(|it| it.1.opens_locks()) => {
            GoalView::DroppedKey
        }
        (Status::Playing, &Goal::Keys(missing)) => GoalView::Keys { missing },
    }
}
