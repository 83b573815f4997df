//! The gifts at the stairs.

use rand::seq::SliceRandom;

use super::Run;
use crate::chance::{Stream, dice};
use crate::game::Player;
use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Upgrade {
    Mend,
    Heart,
    Quiver,
    Echo,
    Breath,
    Fleet,
    Leap,
    HeavyHand,
    Pierce,
    Barbs,
    SoftStep,
    Nose,
    Momentum,
    Startle,
}

impl Upgrade {
    pub fn title(self) -> &'static str {
        self.text().0
    }

    pub fn effect(self) -> &'static str {
        self.text().1
    }

    fn text(self) -> (&'static str, &'static str) {
        match self {
            Self::Mend => ("Bandages", "Win back two hearts."),
            Self::Heart => ("Stout Heart", "Gain a fourth heart."),
            Self::Quiver => ("Deep Quiver", "Hold eight charges, and fill them now."),
            Self::Echo => ("Long Echo", "Flips last ten turns, not six."),
            Self::Breath => ("Deep Breath", "The horn costs two charges, not three."),
            Self::Fleet => ("Fleet Foot", "The dash is ready again in half the time."),
            Self::Leap => ("Leap", "The dash clears water and monsters."),
            Self::HeavyHand => ("Heavy Hand", "A shove throws three tiles, and stuns."),
            Self::Pierce => ("Piercing Bolt", "A bolt flips everything on its line."),
            Self::Barbs => ("Barbed Bolt", "A bolt pins a chaser that it hits for two turns."),
            Self::SoftStep => ("Soft Step", "Sleepers wake only within two tiles."),
            Self::Nose => ("Keen Nose", "Always know where the keys and stairs are."),
            Self::Momentum => ("Momentum", "A catch readies your dash and your shove."),
            Self::Startle => ("Spined Coat", "A chaser that strikes you is flipped."),
        }
    }
}

impl Run {
    /// Three upgrades that the player lacks. One who is hurt is always offered bandages, so that
    /// each heart lost costs an upgrade and not the run.
    pub(super) fn draw_offer(&self, player: &Player) -> Vec<Upgrade> {
        let mut deck: Vec<_> =
            Upgrade::ALL.iter().copied().filter(|&it| it != Upgrade::Mend).collect();
        deck.shuffle(&mut dice(self.seed, Stream::Upgrades, self.depth.into()));
        deck.retain(|&upgrade| !self.has(upgrade));
        let mend = (player.hearts < player.max_hearts).then_some(Upgrade::Mend);
        mend.into_iter().chain(deck).take(3).collect()
    }

    pub(super) fn grant(&mut self, upgrade: Upgrade, player: &mut Player) {
        self.upgrades.push(upgrade);
        match upgrade {
            Upgrade::Mend => player.hearts = (player.hearts + 2).min(player.max_hearts),
            Upgrade::Heart => {
                (player.hearts, player.max_hearts) = (player.hearts + 1, player.max_hearts + 1)
            }
            Upgrade::Quiver => self.charges = self.max_charges(),
            _ => {}
        }
    }
}
