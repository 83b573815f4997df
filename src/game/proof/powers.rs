//! What could yet happen on a floor. Every short cut of the search asks here what it may rule out.
//!
//! No match has a default and no struct is taken apart with `..`, so nothing can be added to the
//! game until it says what it can do. A power too many costs time, and one too few a false proof.

use crate::content::{Find, Item, Tactic, Terrain, Trait};
use crate::game::State;
use crate::game::rules::{Monster, Rules, Tool};
use crate::game::run::Upgrade;

#[derive(Clone, Copy, Debug)]
pub(super) enum Power {
    /// To remove a monster, other than by a catch or a shove that takes the player's turn.
    Kill,
    /// To make a chaser evade, at no cost in flips.
    Rout,
    /// To move the player other than by steps and dashes over open ground.
    Carry,
    /// To open a lock.
    Unlock,
    /// To take a monster that is shoved into it.
    Drown,
    /// To let the player do something between two turns, other than Tab.
    Interpose,
    /// To move a monster as it is flipped, by a way that depends on whether the player stood still.
    Recoil,
    /// To act on the way that the player faces.
    WatchHeading,
    /// To act on a monster's latest step.
    WatchCourses,
    /// To treat the last heart otherwise than the rest, so that more hearts may not be better.
    Spare,
}

use Power::*;

#[derive(Clone, Copy, Default)]
pub(super) struct Powers(u16);

impl Powers {
    /// Of everything but the terrain, which takes too long to search at each position.
    pub fn of(State { world, run, kit }: &State) -> Self {
        let mut powers = Self::default();
        powers.add_rules(&world.rules);
        if run.is_some() {
            // In a run, anything may yet come in.
            powers.add(&[Kill, Rout, Carry, Unlock, Interpose, Recoil, WatchHeading, WatchCourses]);
        }
        if let Some(kit) = kit {
            // A task takes its quarry off the floor, and charges come back.
            powers.add(&[Kill, Rout, Interpose]);
            for upgrade in kit.powers() {
                powers.add(of_upgrade(upgrade));
            }
        }
        for monster in world.monsters.all() {
            powers.add_monster(monster);
        }
        for shot in &world.shots {
            powers.add(&[Rout, WatchCourses]);
            powers.add_if(shot.shooter.is_some(), &[Kill]);
        }
        for &(_, find) in &world.finds {
            powers.add(of_find(find));
        }
        for item in world.player.items.into_iter().flatten() {
            powers.add(of_find(Find::Item(item)));
        }
        powers.add_if(world.player.keys > 0, of_find(Find::Key));
        powers
    }

    pub fn of_ground(terrain: &[Terrain]) -> Self {
        let mut powers = Self::default();
        for &tile in terrain {
            powers.add(of_terrain(tile));
        }
        powers
    }

    pub fn of_monster(monster: &Monster) -> Self {
        let mut powers = Self::default();
        powers.add_monster(monster);
        powers
    }

    pub fn can(self, power: Power) -> bool {
        self.0 & (1 << power as u16) != 0
    }

    fn add(&mut self, powers: &[Power]) {
        for &power in powers {
            self.0 |= 1 << power as u16;
        }
    }

    fn add_if(&mut self, holds: bool, powers: &[Power]) {
        if holds {
            self.add(powers);
        }
    }

    fn add_monster(&mut self, monster: &Monster) {
        self.add(of_tactic(monster.kind.species().tactic));
        for added in monster.traits.iter() {
            self.add(of_trait(added));
        }
        self.add_if(monster.has_key, &[Unlock]);
    }

    fn add_rules(&mut self, rules: &Rules) {
        let Rules {
            tool,
            max_charges,
            flip_turns,
            shove_slams,
            dash_leaps,
            recalls,
            panic,
            teamwork,
            warden_spares,
            // The bound reads this for itself.
            dash_cooldown: _,
            // These change only what a move costs, how far it reaches, or what the player knows.
            waking_sight: _,
            scents_keys: _,
            flip_cost: _,
            horn_reach: _,
            has_bolt: _,
            bolt_pierces: _,
            sprints: _,
            shove_cooldown: _,
            shove_reach: _,
            cornered_bite: _,
            knows_snares: _,
            horn_spares_evaders: _,
        } = *rules;
        self.add(match tool {
            Tool::Horn => &[],
            Tool::Snare | Tool::Shadow => &[Interpose],
        });
        self.add_if(max_charges.is_some() || flip_turns.is_some() || shove_slams, &[Rout]);
        self.add_if(dash_leaps || recalls, &[Carry]);
        self.add_if(panic, &[Kill]);
        self.add_if(teamwork, &[WatchCourses]);
        self.add_if(warden_spares, &[Spare]);
    }
}

fn of_tactic(tactic: Tactic) -> &'static [Power] {
    match tactic {
        Tactic::Plod | Tactic::Hunt | Tactic::Stalk | Tactic::Burrow | Tactic::Graze => &[],
        // A shooter leads the monster that it fires at, and can follow its own stone.
        Tactic::Guard | Tactic::Skirmish => &[Kill, Rout, WatchCourses],
        Tactic::Charge => &[Kill, Rout],
        Tactic::Ambush => &[WatchHeading],
        Tactic::Command => &[Rout],
    }
}

fn of_trait(added: Trait) -> &'static [Power] {
    match added {
        // A stone one drowns itself, but is no prey.
        Trait::Stone | Trait::Shelled | Trait::Deaf => &[],
        // A howl turns evaders alone. It routs a chaser only through that one's twin.
        Trait::Howling => &[],
        Trait::Twinned => &[Rout],
        Trait::Skittish => &[Recoil],
    }
}

fn of_find(find: Find) -> &'static [Power] {
    match find {
        Find::Key => &[Unlock],
        Find::Idol => &[],
        Find::Item(Item::Decoy | Item::Snare | Item::Smoke) => &[Interpose],
        Find::Item(Item::Swap) => &[Interpose, Carry],
        Find::Item(Item::Gust) => &[Interpose, Kill],
    }
}

fn of_terrain(terrain: Terrain) -> &'static [Power] {
    use Terrain::*;
    match terrain {
        Wall | Floor | Door | Grass | Snare | Loot | Exit | Lock => &[],
        Water => &[Drown],
    }
}

/// Beyond what any kit can do, and what it does through the rules.
fn of_upgrade(upgrade: Upgrade) -> &'static [Power] {
    use Upgrade::*;
    match upgrade {
        Leap | Vault | Recall => &[Carry],
        Mend | Heart | Quiver | Echo | Breath | Fleet | HeavyHand | Pierce | Barbs | SoftStep
        | Nose | Momentum | Startle | Sprint | Caltrops | BellWire | Slam | Harpoon | Burst
        | Terror | Panic | Shock | Hunger | Poacher | TrueNote | Quake | Undertow | Tripwire
        | Dread => &[],
    }
}
