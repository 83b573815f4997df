//! The two gunners compared on the same starts, with no screen and no edges.

use rand::RngExt;

use super::gunner::HORIZON;
use super::ship::{Ship, TOP_SPEED};
use super::{Bullet, Gunner, Record};
use crate::chance::{Stream, dice};
use crate::motion::Vec2;

const HIT_WITHIN: f64 = 3.0;

/// The hits are found by flying each bullet, and not from the gunner's prediction.
pub(crate) fn trials(gunner: Gunner, count: u32, seed: u64) -> Record {
    let mut dice = dice(seed, Stream::Arena, 1);
    let mut record = Record::default();
    for _ in 0..count {
        let own = Ship::anywhere(&mut dice);
        let mut target = Ship::anywhere(&mut dice);
        target.velocity = Vec2::at_angle(dice.random_range(0.0..std::f64::consts::TAU)) * TOP_SPEED;
        let Some(mut bullet) = Bullet::fired_by(gunner, &own, &target) else { continue };
        record.fired += 1;
        for _ in 0..HORIZON {
            if bullet.strikes(&target, HIT_WITHIN) {
                record.hit += 1;
                break;
            }
            bullet.at = bullet.at + bullet.velocity;
            target.at = target.at + target.velocity;
        }
    }
    record
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leading_lands_nearly_every_shot_and_more_than_the_axis_rule() {
        let [axis, lead] = [Gunner::Axis, Gunner::Lead].map(|gunner| trials(gunner, 2000, 0));
        assert!(axis.fired > 0 && lead.hit * 100 >= lead.fired * 99 && lead.hit > axis.hit);
    }
}
