//! Drawing what the stairs offer at each depth.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::chance::{Stream, dice};
use crate::content::TaskKind;
use crate::game::run::table::{Contents, FloorPlan, Job, Pay, Pools};
use crate::map::generate::Family;

/// The warden allows this many turns more for each of the rival's lives.
const RIVAL_PATIENCE: u32 = 11;

/// One calm floor and one fierce, in either order. The first floor has only the calm one.
pub(super) fn plans(pools: &Pools, seed: u64, depth: u32) -> Vec<FloorPlan> {
    let dice = &mut dice(seed, Stream::Jobs, depth.into());
    let lives = pools.rival_lives(depth);
    let tasks = if lives.is_some() { [TaskKind::Rival; 2] } else { tasks(pools, seed, depth) };
    let mut grounds = grounds(pools, seed, depth);
    grounds.shuffle(dice);
    let mut pays = [pools.calm_pay, pools.fierce_pay]
        .map(|pool| *pool.choose(dice).expect("no pool is empty"));
    // A risk must pay better than safety, and a first floor starts a build.
    match (depth, pays) {
        (1, _) => pays[0] = Pay::Upgrade,
        _ if depth == pools.floors => pays[0] = Pay::Freedom,
        _ if lives.is_some() => pays = [Pay::Upgrade, Pay::Heart],
        (_, [Pay::Upgrade, Pay::Upgrade]) => pays[0] = Pay::Purse,
        _ => {}
    }
    let plan = |index: usize| FloorPlan {
        name: grounds[index].0,
        family: grounds[index].1,
        patience: pools.patience + grace(tasks[index], depth) + lives.unwrap_or(0) * RIVAL_PATIENCE,
        contents: Contents::Job(Job {
            task: tasks[index],
            is_fierce: index == 1,
            pay: pays[index],
        }),
    };
    match depth {
        // Nothing is paid at the end, so nothing could be worth a fiercer floor.
        _ if depth == 1 || depth == pools.floors => vec![plan(0)],
        _ if dice.random() => vec![plan(0), plan(1)],
        _ => vec![plan(1), plan(0)],
    }
}

/// The turns more that the warden allows: for a task with far to walk, and for a beginner.
fn grace(task: TaskKind, depth: u32) -> u32 {
    task.row().grace + if depth == 1 { 15 } else { 0 }
}

/// Half of the grounds on odd floors and the rest on even ones, so that none comes twice running.
fn grounds(pools: &Pools, seed: u64, depth: u32) -> Vec<(&'static str, Family)> {
    let mut deck = pools.grounds.to_vec();
    deck.shuffle(&mut dice(seed, Stream::Jobs, u64::from(u32::MAX)));
    deck.into_iter().skip(depth as usize % 2).step_by(2).collect()
}

/// Two tasks, of which neither was on offer a floor above. So no task comes twice running.
fn tasks(pools: &Pools, seed: u64, depth: u32) -> [TaskKind; 2] {
    let dice = &mut dice(seed, Stream::Jobs, 0);
    let mut deck = pools.tasks.to_vec();
    deck.shuffle(dice);
    if !deck[0].row().suits_a_first_floor {
        let easy = (2..deck.len()).find(|&index| deck[index].row().suits_a_first_floor);
        deck.swap(0, easy.expect("the pool has a task for beginners"));
    }
    for _ in 1..depth {
        deck[2..].shuffle(dice);
        deck.rotate_left(2);
    }
    [deck[0], deck[1]]
}
