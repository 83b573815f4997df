//! The upgrades that react to events.

use crate::content::{Blow, Stance, Terrain, Trait};
use crate::game::rules::{Event, Turn, blow_back, push, rout};
use crate::grid::{Dir, Pos};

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
        turn.equip(|player, _| {
            player.dash_turn = 0;
            player.shove_turn = 0;
        });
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
    if let Event::Slammed(who) = event {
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
    if let Event::Slammed(who) = event {
        rout_beside(turn, who.at);
    }
}

pub(super) fn ready_on_a_drowning(turn: &mut Turn, event: &Event) {
    if let Event::Slain(_, Blow::Water) = event {
        turn.equip(|player, _| player.dash_turn = 0);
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
        rout_beside(turn, at);
    }
}

fn rout_beside(turn: &mut Turn, centre: Pos) {
    for id in turn.world().monsters().select(|monster| monster.at.steps_to(centre) == 1) {
        rout(turn, id);
    }
}
