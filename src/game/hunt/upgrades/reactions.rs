//! The upgrades that react to events.

use crate::content::{Blow, Item, Kind, Stance, Terrain, Trait};
use crate::game::rules::{Event, FlipStage, Monster, Turn, blow_back, push, rout, run_down};
use crate::grid::{Dir, Pos};

/// The farthest that a bolt bounces, in tiles.
const BOUNCE: i32 = 4;

pub(super) fn stun_the_shoved(turn: &mut Turn, event: &Event) {
    if let Event::Shoved(who) = event {
        turn.hold(who.id, 1);
    }
}

pub(super) fn pin_the_bolted(turn: &mut Turn, event: &Event) {
    if let Event::Bolted(who, None | Some(Stance::Evade)) = event {
        turn.hold(who.id, 1);
    }
}

pub(super) fn ready_on_a_catch(turn: &mut Turn, event: &Event) {
    if let Event::Caught(_) = event {
        ready_the_player(turn);
    }
}

pub(super) fn flip_the_striker(turn: &mut Turn, event: &Event) {
    if let Event::Hit(who, Blow::Strike) = event {
        rout(turn, who.id);
    }
}

pub(super) fn flip_the_cleared(turn: &mut Turn, event: &Event) {
    if let &Event::Dashed(from, dir) = event
        && let Some(id) = turn.world().monsters().at(from + dir)
    {
        rout(turn, id);
    }
}

pub(super) fn drop_a_snare(turn: &mut Turn, event: &Event) {
    if let &Event::Dashed(from, _) = event {
        turn.lay(from, Terrain::Snare);
    }
}

pub(super) fn flip_the_snared(turn: &mut Turn, event: &Event) {
    if let Event::Snared(Some(who)) = event
        && turn.world().monsters().get(who.id).is_some_and(|it| !it.traits.has(Trait::Deaf))
    {
        rout(turn, who.id);
    }
}

pub(super) fn flip_the_slammed(turn: &mut Turn, event: &Event) {
    if let Event::Slammed(who, _) = event {
        rout(turn, who.id);
    }
}

pub(super) fn drag_the_bolted(turn: &mut Turn, event: &Event) {
    let Event::Bolted(who, _) = event else { return };
    let Some(from) = turn.world().monsters().get(who.id).map(|monster| monster.at) else { return };
    if let Some(dir) = Dir::between(from, turn.world().player().at) {
        push(turn, who.id, dir, 2);
    }
}

pub(super) fn burst_on_the_bolted(turn: &mut Turn, event: &Event) {
    if let Event::Bolted(who, _) = event {
        rout_beside(turn, who.at);
    }
}

pub(super) fn terrify_on_a_catch(turn: &mut Turn, event: &Event) {
    if let Event::Caught(who) = event {
        rout_beside(turn, who.at);
    }
}

pub(super) fn throw_on_a_flip(turn: &mut Turn, event: &Event) {
    if let Event::HornBlown(1..) | Event::ToolUsed(_) = event {
        blow_back(turn, 1, 2);
    }
}

pub(super) fn feed_on_a_catch(turn: &mut Turn, event: &Event) {
    if let Event::Caught(_) = event {
        turn.gain_charges(1);
    }
}

pub(super) fn loot_the_slain(turn: &mut Turn, event: &Event) {
    if let Event::Slain(who, _) = event {
        turn.lay(who.at, Terrain::Loot);
    }
}

pub(super) fn shake_on_a_slam(turn: &mut Turn, event: &Event) {
    if let Event::Slammed(who, _) = event {
        rout_beside(turn, who.at);
    }
}

pub(super) fn ready_on_a_drowning(turn: &mut Turn, event: &Event) {
    if let Event::Slain(_, Blow::Water | Blow::Fall) = event {
        ready_the_player(turn);
        turn.gain_charges(1);
    }
}

pub(super) fn burst_on_the_snared(turn: &mut Turn, event: &Event) {
    if let Event::Snared(Some(who)) = event {
        rout_beside(turn, who.at);
    }
}

pub(super) fn terrify_on_a_fading(turn: &mut Turn, event: &Event) {
    if let &Event::Faded(at) = event {
        // A ram can end its rush on the very tile.
        if let Some(id) = turn.world().monsters().at(at) {
            rout(turn, id);
        }
        rout_beside(turn, at);
    }
}

pub(super) fn bounce_on(turn: &mut Turn, event: &Event) {
    let Event::Bolted(who, _) = event else { return };
    let others = turn.world().monsters().iter().filter(|&(id, it)| {
        id != who.id
            && it.stance == Stance::Chase
            && it.can_flip()
            && it.at.steps_to(who.at) <= BOUNCE
    });
    if let Some((id, _)) = others.min_by_key(|(_, it)| it.at.distance_squared(who.at)) {
        rout(turn, id);
    }
}

pub(super) fn spread_by_touch(turn: &mut Turn, event: &Event) {
    if *event == Event::TurnEnded {
        let is_flipped =
            |it: &&Monster| it.stance == Stance::Evade && matches!(it.flip, FlipStage::Running(_));
        let carriers = turn.world().monsters().all().filter(is_flipped);
        for at in Vec::from_iter(carriers.map(|it| it.at)) {
            rout_beside(turn, at);
        }
    }
}

pub(super) fn halter_a_ram(turn: &mut Turn, event: &Event) {
    if matches!(event, Event::Caught(who) if who.kind == Kind::Ram)
        && turn.world().player().items.contains(&None)
    {
        turn.equip(|player, _| _ = player.stow(Item::Ram));
        turn.emit(Event::Found(Item::Ram));
    }
}

pub(super) fn bowl_over(turn: &mut Turn, event: &Event) {
    if let &Event::Slammed(who, dir) = event {
        strike_a_foe(turn, who.at + dir, Blow::Crush);
    }
}

pub(super) fn trample_the_cleared(turn: &mut Turn, event: &Event) {
    if let &Event::Dashed(from, dir) = event {
        strike_a_foe(turn, from + dir, Blow::Trample);
    }
}

pub(super) fn turn_on_a_friend(turn: &mut Turn, event: &Event) {
    let Event::Flipped(who, Stance::Evade) = event else { return };
    let is_beside = |it: &&Monster| it.is_coming() && it.at.steps_to(who.at) == 1;
    let victim = turn.world().monsters().all().find(is_beside).map(|it| it.at);
    if let Some(at) = victim {
        strike_a_foe(turn, at, Blow::Strike);
    }
}

pub(super) fn terrify_on_a_kill(turn: &mut Turn, event: &Event) {
    if let Event::Slain(who, _) = event {
        rout_beside(turn, who.at);
    }
}

pub(super) fn heal_on_a_double_kill(turn: &mut Turn, event: &Event) {
    if let Event::Bounty { kills: 2.., .. } = event
        && turn.world().player().hearts > 0
    {
        turn.equip(|player, _| player.heal(1));
    }
}

fn ready_the_player(turn: &mut Turn) {
    turn.equip(|player, _| {
        player.dash_turn = 0;
        player.shove_turn = 0;
    });
}

fn strike_a_foe(turn: &mut Turn, at: Pos, blow: Blow) {
    let monsters = turn.world().monsters();
    if let Some(id) = monsters.at(at).filter(|&id| !monsters[id].is_tame()) {
        run_down(turn, id, blow);
    }
}

fn rout_beside(turn: &mut Turn, centre: Pos) {
    for id in turn.world().monsters().select(|monster| monster.at.steps_to(centre) == 1) {
        rout(turn, id);
    }
}
