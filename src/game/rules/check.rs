//! From a command to its intents, or to the reason that it is refused. Nothing here changes anything.

use super::{Ability, Command, DASH_LENGTH, Intent, Knack, Monster, Refusal, Status, Tool, World};
use crate::content::{Footing, Item, Stance, Terrain};
use crate::grid::{Dir, Pos};

/// One intent, or one for each turn of a shot that needs turning.
pub(crate) fn check(world: &World, command: Command) -> Result<Vec<Intent>, Refusal> {
    if world.status != Status::Playing {
        return Err(Refusal::Over);
    }
    let intent = match command {
        Command::Fire(at) => return check_shot(world, at),
        Command::Wait => Intent::Wait,
        Command::Step(dir) => check_step(world, dir)?,
        Command::Flip => check_flip(world)?,
        Command::Dash(dir) => check_dash(world, dir)?,
        Command::Use(slot, target) => {
            let item = world.player.items.get(slot).copied().flatten().ok_or(Refusal::EmptySlot)?;
            Intent::Use(slot, item, check_item_target(world, item, target)?)
        }
        Command::Take => {
            world.item_at(world.player.at).map(|_| Intent::Take).ok_or(Refusal::NothingHere)?
        }
        Command::Choose(_) => return Err(Refusal::NotOnOffer),
        Command::GiveUp if world.rules.has(Knack::MayGiveUp) && !world.goal.is_exit_open() => {
            Intent::GiveUp
        }
        Command::GiveUp => return Err(Refusal::NothingToGiveUp),
    };
    Ok(vec![intent])
}

fn check_step(world: &World, dir: Dir) -> Result<Intent, Refusal> {
    let to = world.player.at + dir;
    let terrain = world.terrain_at(to);
    if terrain.is_locked() && world.player.keys > 0 && !dir.is_diagonal() {
        return Ok(Intent::Unlock(to));
    } else if world.can_work(dir) {
        return Ok(Intent::Push(dir));
    } else if terrain.push().is_some() {
        let is_stuck = world.course_from(to, dir).is_none();
        return Err(if is_stuck { Refusal::Stuck(terrain) } else { Refusal::Corner });
    } else if !world.floor().can_step(world.player.at, dir) {
        return Err(match terrain.row().footing {
            Footing::Locked if world.player.keys == 0 => Refusal::NoKey,
            Footing::Solid => Refusal::Solid(terrain),
            Footing::Deep(_) => Refusal::Deep(terrain),
            Footing::Firm | Footing::Locked => Refusal::Corner,
        });
    }
    match blocker_at(world, to) {
        None if world.is_held() => Ok(Intent::Struggle),
        None => Ok(Intent::Step(to)),
        Some(it) if world.turn < world.player.shove_turn && it.stance == Stance::Evade => {
            Err(Refusal::Uncatchable(it.kind))
        }
        Some(_) if world.turn < world.player.shove_turn => {
            Err(Refusal::ShoveNotReady(world.until(world.player.shove_turn)))
        }
        Some(_) if world.rules.has(Knack::Slams) || world.pushed_to(to, dir).is_some() => {
            Ok(Intent::Shove(dir))
        }
        Some(monster) => Err(Refusal::ShoveBlocked(monster.kind)),
    }
}

/// The monster on a tile, unless the player could catch it or change places with it.
fn blocker_at(world: &World, at: Pos) -> Option<&Monster> {
    world.monsters.on(at).filter(|monster| !monster.is_tame() && !world.can_catch(monster))
}

fn check_flip(world: &World) -> Result<Intent, Refusal> {
    let shadow = world.decoy.map(|(at, _)| at).filter(|&at| world.is_vacant(at));
    if let Some(at) = shadow.filter(|_| world.rules.has(Knack::Recalls)) {
        return Ok(Intent::Recall(at));
    }
    check_charges(world, world.rules.flip_cost)?;
    let has_no_place =
        world.rules.tool == Tool::Snare && world.terrain_at(world.player.at) != Terrain::Floor;
    if has_no_place { Err(Refusal::NoPlaceForSnare) } else { Ok(Intent::Flip) }
}

fn check_dash(world: &World, dir: Dir) -> Result<Intent, Refusal> {
    let from = world.player.at;
    let floor = world.floor();
    let over = from + dir;
    let to = from.ahead(dir, DASH_LENGTH);
    let runs = floor.can_step(from, dir) && floor.can_step(over, dir) && world.is_vacant(over);
    let leaps = || {
        world.rules.has(Knack::Leaps)
            && world.passes_no_wall(from, dir)
            && world.passes_no_wall(over, dir)
            && floor.is_walkable(to)
    };
    let can_sprint = world.rules.has(Knack::Sprints) && check_charges(world, 1).is_ok();
    if world.rules.dash_cooldown.is_none() {
        Err(Refusal::Lacks(Ability::Dash))
    } else if world.turn < world.player.dash_turn && !can_sprint {
        Err(Refusal::DashNotReady(world.until(world.player.dash_turn)))
    } else if world.is_held() {
        Err(Refusal::Held)
    } else if !(runs || leaps()) || blocker_at(world, to).is_some() {
        Err(Refusal::DashBlocked)
    } else {
        Ok(Intent::Dash(dir))
    }
}

fn check_shot(world: &World, target: Pos) -> Result<Vec<Intent>, Refusal> {
    if !world.rules.has_bolt() {
        return Err(Refusal::Lacks(Ability::Bolt));
    } else if target == world.player.at || !world.terrain.contains(target) {
        return Err(Refusal::BadTarget);
    }
    check_charges(world, 1)?;
    let turns = world.swing(target);
    let last = turns.len() - 1;
    let swing = |(turn, frames)| Intent::Swing(frames, (turn == last).then_some(target));
    Ok(turns.into_iter().enumerate().map(swing).collect())
}

fn check_charges(world: &World, cost: u32) -> Result<(), Refusal> {
    match (world.player.charges, world.rules.max_charges) {
        (Some(left), None) if left < cost => Err(Refusal::NoFlips),
        (Some(left), Some(_)) if left < cost => Err(Refusal::NoCharges(cost)),
        _ => Ok(()),
    }
}

fn check_item_target(world: &World, item: Item, target: Option<Pos>) -> Result<Pos, Refusal> {
    if !item.needs_target() {
        return Ok(world.player.at);
    }
    let suits = |&at: &Pos| match world.monsters.on(at) {
        Some(monster) => item.targets_a_monster() && world.shows(monster),
        None => {
            !item.targets_a_monster()
                && world.terrain_at(at) == Terrain::Floor
                && world.is_vacant(at)
        }
    };
    let in_sight = |&at: &Pos| world.knowledge.is_lit(at);
    target.filter(in_sight).filter(suits).ok_or(Refusal::ItemTarget(item))
}
