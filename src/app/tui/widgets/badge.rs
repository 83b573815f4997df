//! The one sign that a figure bears. The panel has whatever else there is to say of it.

use super::square::{Occupant, Role, SHOT, Sign, Square, Thing, VICTIM, digit};
use crate::app::tui::theme::Hue;
use crate::game::{Condition, MonsterView};
use crate::grid::Dir;

pub(super) const KEY: char = '¬';
pub(super) const HEART: char = '♥';
/// It moves twice in the coming turn.
pub(super) const HASTE: char = '»';
/// A wagging tail.
const TAME: char = '~';

pub(in crate::app::tui) fn arrow(dir: Dir) -> char {
    ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][dir as usize]
}

/// What the next move would do comes first, and then what the monster is about to do.
pub(super) fn badge(square: &Square, occupant: &Occupant) -> Option<(char, Hue)> {
    match (square.sign, square.thing, occupant.tag, &occupant.role) {
        (Some(sign @ (Sign::Mark(_) | Sign::Stop(_))), ..) => {
            let (glyph, ink, _) = sign.look();
            Some((glyph, ink))
        }
        (.., Role::Player(heading)) => heading.map(|dir| (arrow(dir), Hue::Player)),
        (_, Some(Thing::Shot(_)), ..) => Some((SHOT, Hue::Player)),
        (Some(sign @ Sign::Kill(_)), ..) => Some((sign.look().0, Hue::Good)),
        (_, _, Some(VICTIM), _) => Some((VICTIM, Hue::Good)),
        (_, _, Some(number), _) => Some((number, Hue::Player)),
        (.., Role::Monster(monster)) => Some((own_badge(monster)?, Hue::Coat(monster.kind))),
    }
}

fn own_badge(monster: &MonsterView) -> Option<char> {
    let fatal = monster.traits.iter().find(|it| it.row().spoils_a_catch);
    Some(match (monster.condition, monster.heading, fatal) {
        _ if monster.kind.species().is_tame => TAME,
        (Some(Condition::Asleep), ..) => 'z',
        // A bite shows as a mark under the player, but nothing else shows the front of a shell.
        (_, Some(heading), _) => arrow(heading),
        (Some(Condition::Held), ..) if monster.flipped_for == 0 => '^',
        (Some(Condition::Cornered | Condition::WoundUp), ..) => '!',
        (.., Some(fatal)) => fatal.row().badge,
        _ if monster.flipped_for > 0 => digit(monster.flipped_for),
        _ if monster.moves_twice => HASTE,
        _ if monster.has_key => KEY,
        _ if monster.has_heart => HEART,
        _ => monster.traits.iter().next()?.row().badge,
    })
}
