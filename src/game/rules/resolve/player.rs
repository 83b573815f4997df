//! The player's moves.

use super::flips::{howl, sound_horn};
use super::ground::tread;
use super::machines::push_machine;
use super::{Turn, push};
use crate::content::{Find, Terrain, Trait, Work};
use crate::game::rules::{Actor, DASH_LENGTH, Event, MonsterId, Tool};
use crate::grid::{Dir, Pos};

const SHADOW_TURNS: u32 = 4;

pub(super) fn move_player(turn: &mut Turn, to: Pos) {
    let player = &mut turn.world.player;
    player.course = Dir::between(player.at, to);
    player.heading = player.course.map_or(player.heading, Dir::degrees);
    let landing = turn.world.landing(to);
    if landing != to {
        turn.emit(Event::Worked(Work::Tunnelled, vec![to, landing]));
    }
    arrive(turn, landing);
}

pub(super) fn work_machine(turn: &mut Turn, dir: Dir) {
    turn.world.player.heading = dir.degrees();
    push_machine(turn, turn.world.player.at + dir, dir, None);
}

/// The tile in between is passed over, snare and all.
pub(super) fn dash(turn: &mut Turn, dir: Dir) {
    let from = turn.world.player.at;
    let cooldown = turn.world.rules.dash_cooldown;
    // The turn has begun, so a dash that was ready is due before it.
    if turn.world.turn <= turn.world.player.dash_turn {
        turn.world.player.pay(1);
    } else {
        turn.world.player.dash_turn = turn.world.turn + cooldown.unwrap_or(0);
    }
    turn.emit(Event::Dashed(from, dir));
    move_player(turn, from.ahead(dir, DASH_LENGTH));
}

pub(super) fn shove(turn: &mut Turn, dir: Dir) {
    let Some(id) = turn.world.monsters.at(turn.world.player.at + dir) else { return };
    turn.world.player.heading = dir.degrees();
    turn.world.player.shove_turn = turn.world.turn + turn.world.rules.shove_cooldown;
    turn.emit(Event::Shoved(turn.who(id)));
    push(turn, id, dir, turn.world.rules.shove_reach);
}

pub(super) fn unlock(turn: &mut Turn, at: Pos) {
    turn.world.player.keys -= 1;
    use_up(turn, at);
    turn.emit(Event::Unlocked);
}

/// Turns a lock or loot into what it becomes, at once.
fn use_up(turn: &mut Turn, at: Pos) {
    let becomes = turn.world.terrain[at].row().becomes;
    turn.set_terrain(at, becomes.expect("a test checks the rows"));
}

/// Puts the player on a tile, with all that follows from standing there.
pub(super) fn arrive(turn: &mut Turn, to: Pos) {
    let from = std::mem::replace(&mut turn.world.player.at, to);
    match turn.world.monsters.at(to) {
        Some(id) if turn.world.monsters[id].is_tame() => _ = turn.world.monsters.relocate(id, from),
        Some(id) => catch(turn, id),
        None => {}
    }
    tread(turn, Actor::Player, from, to);
    if turn.world.terrain[to].is_loot() {
        use_up(turn, to);
        turn.emit(Event::Looted);
    }
    pick_up(turn);
    if turn.world.terrain[to].is_exit() && !turn.world.goal.is_exit_open() {
        turn.emit(Event::Locked { loot_left: turn.world.goal.loot_left() });
    }
}

fn pick_up(turn: &mut Turn) {
    let here = turn.world.player.at;
    let underfoot: Vec<_> = turn.world.finds.extract_if(.., |it| it.0 == here).collect();
    for (_, find) in underfoot {
        let event = match find {
            Find::Key => {
                turn.world.player.keys += 1;
                Event::KeyTaken
            }
            Find::Idol => Event::IdolTaken,
            Find::Bell => Event::Rang,
            Find::Chest => Event::ChestOpened,
            Find::Heart => {
                turn.world.player.grow_a_heart();
                Event::HeartTaken
            }
            Find::Item(item) if turn.world.player.stow(item) => Event::Found(item),
            Find::Item(item) => {
                turn.world.finds.push((here, find));
                Event::HandsFull(item)
            }
        };
        turn.emit(event);
    }
}

fn catch(turn: &mut Turn, id: MonsterId) {
    let who = turn.who(id);
    let Some(monster) = turn.world.monsters.remove(id) else { return };
    turn.emit(Event::Caught(who));
    if monster.has_key {
        turn.world.player.keys += 1;
        turn.emit(Event::KeyTaken);
    }
    if monster.has_heart {
        turn.world.finds.push((who.at, Find::Heart));
    }
    if monster.traits.has(Trait::Howling) {
        howl(turn, who);
    }
}

pub(super) fn recall(turn: &mut Turn, shadow: Pos) {
    turn.world.decoy = None;
    turn.world.player.free_turn = 0;
    turn.emit(Event::Recalled);
    arrive(turn, shadow);
}

pub(super) fn use_tool(turn: &mut Turn) {
    let here = turn.world.player.at;
    let tool = turn.world.rules.tool;
    match tool {
        Tool::Horn => return sound_horn(turn),
        Tool::Snare => turn.lay(here, Terrain::Snare),
        Tool::Shadow => turn.world.decoy = Some((here, turn.world.turn + SHADOW_TURNS)),
    }
    turn.world.player.pay(turn.world.rules.flip_cost);
    turn.emit(Event::ToolUsed(tool));
}
