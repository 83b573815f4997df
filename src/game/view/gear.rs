//! What the player has to act with.

use crate::content::Item;
use crate::game::State;
use crate::game::hunt::Upgrade;
use crate::game::rules::Tool;

/// A plain number of turns is counted from now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Gear {
    pub flips: Flips,
    /// `None` where Tab flips every monster.
    pub tool: Option<ToolView>,
    /// `None` for a player who has no dash.
    pub dash_in: Option<u32>,
    pub shove_in: u32,
    pub snared_for: u32,
    pub hidden_for: u32,
    /// Until the shadow or the decoy fades.
    pub decoy_for: u32,
    /// Each opens one lock.
    pub keys: u32,
    pub items: [Option<Item>; 2],
    /// Those that last.
    pub upgrades: Vec<Upgrade>,
    /// The loot that is left to spend, where it can be spent.
    pub purse: Option<u32>,
}

/// What Tab and bolts are paid with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Flips {
    #[default]
    Unlimited,
    /// They never come back.
    Left(u32),
    Charges {
        held: u32,
        most: u32,
    },
    /// No charge is held, and one comes in this many turns.
    Refill(u32),
}

impl Flips {
    /// `None` where there are no charges to count.
    pub fn charges(self) -> Option<u32> {
        match self {
            Self::Unlimited | Self::Left(_) => None,
            Self::Charges { held, .. } => Some(held),
            Self::Refill(_) => Some(0),
        }
    }
}

/// What Tab does, and how many charges that takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ToolView {
    pub tool: Tool,
    pub cost: u32,
}

impl Gear {
    pub(super) fn of(state: &State) -> Self {
        let world = &state.world;
        let player = world.player();
        let rules = world.rules();
        let hunt = state.hunt();
        let refill = state.kit().and_then(|kit| kit.refill_in(world));
        let flips = match (refill, player.charges, rules.max_charges) {
            (Some(turns), ..) => Flips::Refill(turns),
            (None, None, _) => Flips::Unlimited,
            (None, Some(left), None) => Flips::Left(left),
            (None, Some(held), Some(most)) => Flips::Charges { held, most },
        };
        let flips_everything = rules.tool == Tool::Horn && rules.horn_reach.is_none();
        let upgrades = state.kit().into_iter().flat_map(|kit| &kit.upgrades);
        Self {
            flips,
            tool: (!flips_everything)
                .then_some(ToolView { tool: rules.tool, cost: rules.flip_cost }),
            dash_in: rules.dash_cooldown.map(|_| world.until(player.dash_turn)),
            shove_in: world.until(player.shove_turn),
            snared_for: world.until(player.free_turn),
            hidden_for: world.until(player.veiled_through),
            decoy_for: world.decoy().map_or(0, |(_, last)| world.until(last)),
            keys: if hunt.is_none() { player.keys } else { 0 },
            items: player.items,
            upgrades: upgrades.copied().filter(|&it| it != Upgrade::Mend).collect(),
            purse: hunt.map(|hunt| hunt.purse),
        }
    }
}
