//! Making a scene from the state, with nothing in it that the player could not know.

use super::forecast::Marks;
use super::{
    Condition, Game, Gear, GoalView, Landmark, MindsInUse, ModeView, MonsterView, PlayerView,
    RunView, Scene, ShotView, State,
};
use crate::content::{Find, Stance, Trait};
use crate::game::rules::{
    FlipStage, Goal, Loss, MapGoals, Monster, MonsterId, Mood, Status, Task, TaskKind,
    TaskProgress, World,
};
use crate::game::run::{Pay, Run, RunKind};
use crate::grid::{Dir, Pos};
use crate::pursuit::Mind;

/// On a floor of no more tiles than this, a table takes about as long as a frame.
const QUICK_TO_SOLVE: usize = 200;

impl Game {
    pub fn scene(&mut self) -> Scene {
        let is_quick =
            self.world().tables.region().is_some_and(|it| it.tiles().len() <= QUICK_TO_SOLVE);
        let has_tables = self.is_patient || is_quick || self.is_ready();
        let marks = if has_tables { self.marks() } else { Marks::default() };
        let monsters = self.monster_views(has_tables);
        let State { world, run, .. } = &self.state;
        let player = &world.player;
        let known = &world.knowledge;
        let shots = || world.shots.iter().filter(|shot| world.shows_shot(shot));
        let lines = shots()
            .filter(|shot| shot.shooter.is_some())
            .flat_map(|shot| world.lines().sweep(shot));
        let rams = monsters.iter().filter(|it| it.heading.is_some());
        let lanes = lines.chain(rams.flat_map(|it| world.marked_lane(&world.monsters[it.id])));
        let flying = shots().filter(|shot| shot.turns_flown > 0 && known.is_lit(shot.at()));
        Scene {
            title: run.as_ref().map_or_else(|| self.name.to_string(), floor_title),
            mode: match run.as_ref().map(|run| run.table.kind) {
                None => ModeView::Map,
                Some(RunKind::Classic) => ModeView::Classic,
                Some(RunKind::Hunt(_)) => ModeView::Hunt,
            },
            floor: run.as_ref().map_or(0, |run| run.depth),
            goal: goal(&self.state),
            turn: world.turn,
            status: world.status,
            knowledge: known.clone(),
            family: run.as_ref().map(|run| run.plan.family),
            player: PlayerView {
                at: player.at,
                heading: Dir::nearest(player.heading),
                hearts: player.hearts,
                max_hearts: player.max_hearts,
            },
            shots: flying
                .map(|shot| ShotView { at: shot.at(), is_bolt: shot.shooter.is_none() })
                .collect(),
            finds: world.finds.iter().copied().filter(|&(at, _)| known.at(at).is_some()).collect(),
            landmarks: landmarks(&self.state),
            decoy: world.decoy.map(|(at, _)| at),
            lanes: lanes.collect(),
            minds: minds_in_use(&monsters).filter(|_| run.is_none()),
            monsters,
            marks: marks.moves,
            costly_shoves: marks.shoves,
            is_unmarked: !has_tables,
            gear: Gear::of(&self.state),
            par: self.par,
            warden_in: run.as_ref().map(|run| world.until(run.warden_turn)),
            pay: run.as_ref().and_then(|run| pay(run, world)),
            run: run.as_ref().map(|run| run_view(run, world)),
        }
    }

    fn monster_views(&mut self, has_tables: bool) -> Vec<MonsterView> {
        let world = &self.state.world;
        self.minds.attend(&world.tables);
        // Which of the better minds is in use depends on the whole floor, and on everyone on it.
        let can_tell = has_tables && world.knowledge.sight.is_none();
        let in_use = can_tell.then(|| world.minds_in_use(&mut self.minds));
        let mind = |id, monster| match &in_use {
            Some(in_use) => in_use(id),
            None => world.own_mind(monster).filter(|&mind| mind <= Mind::Field),
        };
        let shown = world.monsters.iter().filter(|(_, monster)| world.shows(monster));
        let doubled = world.moving_twice();
        let view = |(id, monster)| MonsterView {
            moves_twice: doubled.contains(&id),
            ..monster_view(world, id, monster, mind(id, monster))
        };
        shown.map(view).collect()
    }
}

fn floor_title(run: &Run) -> String {
    format!("Floor {}/{}: {}", run.depth, run.table.floors.count(), run.plan.name)
}

fn landmarks(State { world, run, .. }: &State) -> Vec<(Pos, Landmark)> {
    let sites = world.goal.task().into_iter().flat_map(|task| {
        let site = if task.kind == TaskKind::Herd { Landmark::Pen } else { Landmark::Burrow };
        task.sites.iter().map(move |&at| (at, site))
    });
    let arrivals =
        world.announced().map(|it| (it.at, Landmark::Arrival(it.breed.kind, world.until(it.turn))));
    let jobs = run.iter().flat_map(|run| run.below.iter()).filter_map(|floor| floor.plan.job());
    // The jobs come first, so that a huge map with none is never searched for stairs.
    let stairs = jobs.zip(Run::staircases(world)).map(|(job, at)| (at, Landmark::Stairs(job)));
    let is_known = |&(at, _): &(Pos, _)| world.knowledge.at(at).is_some();
    sites.chain(stairs).chain(arrivals).filter(is_known).collect()
}

fn run_view(run: &Run, world: &World) -> RunView {
    RunView {
        kind: run.table.kind,
        seed: run.seed,
        depth: run.depth,
        score: run.score(world),
        catches: run.catches,
        loot: run.loot,
        keys_missing: world.goal.keys_missing(),
        upgrades: run.upgrades.clone(),
        offer: run.offer.iter().map(|&ware| (ware, run.price(ware))).collect(),
    }
}

fn pay(run: &Run, world: &World) -> Option<Pay> {
    let has_failed = world.goal.task().is_some_and(|task| task.progress == TaskProgress::Failed);
    let job = run.plan.job()?;
    (!has_failed || run.always_pays()).then_some(job.pay)
}

fn minds_in_use(monsters: &[MonsterView]) -> Option<MindsInUse> {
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
    let shows_shell = monster.traits.has(Trait::Shelled) && monster.stance == Stance::Evade;
    let has_front = shows_shell || monster.kind.shoots();
    MonsterView {
        id,
        kind: monster.kind,
        traits: monster.traits,
        at: monster.at,
        stance: monster.stance,
        heading: match monster.mood {
            Mood::Charging(dir) => Some(dir),
            _ => has_front.then(|| Dir::nearest(monster.spinner.heading())),
        },
        condition: match monster.mood {
            Mood::Asleep => Some(Condition::Asleep),
            _ if monster.held_through > world.turn => Some(Condition::Held),
            Mood::Charging(_) => Some(Condition::Charging),
            Mood::Bristling => Some(Condition::Cornered),
            Mood::Lurking => Some(Condition::Lurking),
            Mood::Raising => Some(Condition::Raising),
            Mood::Awake => None,
        },
        flipped_for: if let FlipStage::Running(end) = monster.flip { world.until(end) } else { 0 },
        immune_for: if let FlipStage::Immune(end) = monster.flip { world.until(end) } else { 0 },
        has_key: monster.has_key,
        mind,
        hears_horn: world.rules.horn_reach.is_some() && world.horn_flips(monster),
        moves_twice: false,
    }
}

fn goal(State { world, run, .. }: &State) -> GoalView {
    match (world.status, &world.goal) {
        (Status::Lost(Loss::TaskFailed), _) => GoalView::Failed,
        (Status::Lost(Loss::Slain(kind, blow)), _) => GoalView::Slain(kind, blow),
        (Status::Won, Goal::Map(MapGoals { has_exit: false, has_loot: true, .. })) => {
            GoalView::Looted
        }
        (Status::Won, Goal::Map(MapGoals { has_exit: false, .. })) => GoalView::Cleared,
        (Status::Won, _) if run.is_some() => GoalView::Escaped,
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
        (Status::Playing, _) if world.finds.iter().any(|it| it.1 == Find::Key) => {
            GoalView::DroppedKey
        }
        (Status::Playing, &Goal::Keys(missing)) => GoalView::Keys { missing },
    }
}
