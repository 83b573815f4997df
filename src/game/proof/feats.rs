//! What could yet happen on a floor. Every short cut of the search asks here what it may rule out.
//!
//! It is read from the rows of all that is on the floor, and from the rules, which are taken apart
//! with no `..`. A feat too many costs time, and one too few a false proof.

use crate::content::{Find, Item, Machine, Set, Terrain};
use crate::game::rules::{Knack, Monster, Rules, Tool, World};
use crate::game::{Mode, State};
use crate::text::Named;

#[derive(Clone, Copy, Debug)]
pub(super) enum Feat {
    /// To remove a monster, other than by a catch, a shove, or the blow or shot of another.
    Kill,
    /// To make a chaser evade, at no cost in flips.
    Rout,
    /// To move the player other than by steps and dashes over open ground.
    Carry,
    /// To open a lock.
    Unlock,
    /// To change where one can walk or shoot.
    Reshape,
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
    /// To make a way through a machine, or over deep ground.
    Open,
    /// To let one monster push past another.
    Barge,
}

impl From<Feat> for u8 {
    fn from(feat: Feat) -> Self {
        feat as Self
    }
}

use Feat::*;

#[derive(Clone, Copy)]
pub(super) struct Feats(Set<Feat>);

impl Feats {
    /// Of the terrain and all that it can become. That takes too long to search at each position.
    pub fn of_ground(world: &World) -> Self {
        let mut present = vec![false; Terrain::ALL.len()];
        // What a monster leaves behind it is still there when it has gone.
        let left_behind = world.monsters().all().filter_map(|it| it.kind.species().leaves);
        for tile in world.terrain().cells().iter().copied().chain(left_behind) {
            present[tile as usize] = true;
        }
        let mut feats = Self(Set::NONE);
        for &tile in Terrain::ALL.iter().filter(|&&it| present[it as usize]) {
            feats.add_terrain(tile);
        }
        feats
    }

    fn add_terrain(&mut self, terrain: Terrain) {
        self.0.add_if(terrain.may_be(|it| it.fall().is_some()), Drown);
        // A lock changes only with a key, which says so for itself.
        self.0.add_if(!terrain.is_locked() && terrain.can_change_shape(), Reshape);
        match terrain.row().machine {
            None | Some(Machine::Part) => {}
            // Monsters in the dark go by where the player has been.
            Some(Machine::Lamp) => self.add(&[Interpose]),
            Some(Machine::Tunnel) => self.add(&[Kill, Rout, Carry, Interpose]),
            Some(Machine::Pushed(_)) => self.add(&[Kill, Rout, Open, Reshape, Interpose]),
            // It may sweep the player off, or let out any monster.
            Some(Machine::Trodden { .. } | Machine::Timed(_)) => self.add(&[
                Kill,
                Rout,
                Carry,
                Reshape,
                Drown,
                Interpose,
                Recoil,
                WatchHeading,
                WatchCourses,
            ]),
        }
    }

    /// These, and those of everything else in a position.
    pub fn with(mut self, state: &State) -> Self {
        let world = &state.world;
        self.add_rules(world.rules());
        match state.mode {
            Mode::Plain => {}
            // A task takes its quarry off the floor, and charges come back. No upgrade can do more.
            Mode::Kit(_) => self.add(&[Kill, Rout, Interpose]),
            // Anything may yet come in.
            Mode::Hunt(_) => self.add(&[
                Kill,
                Rout,
                Carry,
                Unlock,
                Reshape,
                Interpose,
                Recoil,
                WatchHeading,
                WatchCourses,
            ]),
        }
        for monster in world.monsters().all() {
            self.add_monster(monster);
        }
        if !world.shots().is_empty() {
            self.add(&[Rout, WatchCourses]);
        }
        for &(_, find) in world.finds() {
            match find {
                Find::Key => self.add_key(),
                Find::Idol | Find::Bell | Find::Chest | Find::Heart => {}
                Find::Item(item) => self.add_item(item),
            }
        }
        for item in world.player().items.into_iter().flatten() {
            self.add_item(item);
        }
        if world.player().keys > 0 {
            self.add_key();
        }
        self
    }

    pub fn can(self, feat: Feat) -> bool {
        self.0.has(feat)
    }

    /// Whether anything can happen to a monster between two turns, other than a flip.
    pub fn can_act_between_turns(self) -> bool {
        self.can(Recoil) || self.can(Interpose)
    }

    /// Whether a monster can get further than its own moves and the player's shoves take it.
    pub fn can_throw_monsters(self) -> bool {
        self.can_act_between_turns() || self.can(Barge)
    }

    fn add(&mut self, feats: &[Feat]) {
        for &feat in feats {
            self.0.add(feat);
        }
    }

    fn add_key(&mut self) {
        self.add(&[Unlock, Reshape]);
    }

    fn add_item(&mut self, item: Item) {
        let row = item.row();
        self.0.add(Interpose);
        self.0.add_if(row.kills_monsters, Kill);
        self.0.add_if(row.moves_the_player, Carry);
        if row.reshapes_ground {
            self.add(&[Reshape, Drown]);
        }
    }

    fn add_monster(&mut self, monster: &Monster) {
        let tactic = monster.kind.tactic();
        // A blow that does not kill a chaser leaves it evading.
        self.0.add_if(tactic.kills_monsters || tactic.flips_monsters, Rout);
        self.0.add_if(tactic.watches_heading, WatchHeading);
        self.0.add_if(tactic.watches_courses, WatchCourses);
        for row in monster.traits.iter().map(|it| it.row()) {
            self.0.add_if(row.leaves, Kill);
            self.0.add_if(row.routs_chasers, Rout);
            self.0.add_if(row.recoil_steps > 0, Recoil);
        }
        // A bolt passes through a friend.
        self.0.add_if(monster.is_tame(), Interpose);

        if monster.has_key {
            self.add_key();
        }
    }

    fn add_rules(&mut self, rules: &Rules) {
        let Rules {
            tool,
            max_charges,
            flip_turns,
            knacks,
            // The bound reads the dash for itself, and the temper is read below.
            dash_cooldown: _,
            temper: _,
            // These change only what a move costs or how far it reaches.
            waking_sight: _,
            flip_cost: _,
            horn_reach: _,
            bolt: _,
            shove_cooldown: _,
            shove_reach: _,
        } = *rules;
        self.add(match tool {
            Tool::Horn => &[],
            Tool::Snare | Tool::Shadow => &[Interpose],
        });
        for knack in knacks.iter() {
            self.add(match knack {
                Knack::ScentsKeys
                | Knack::Sprints
                | Knack::StepsOverSnares
                | Knack::SparesEvaders
                | Knack::DrawsQuickly
                | Knack::EarnsBounties
                | Knack::MayGiveUp
                | Knack::Chisels
                | Knack::StallsTheWarden => &[],
                Knack::Leaps | Knack::Recalls => &[Carry],
                Knack::Slams => &[Rout],
                Knack::SpreadsPanic => &[Kill],
            });
        }
        self.0.add_if(max_charges.is_some() || flip_turns.is_some(), Rout);
        if rules.has_teamwork() {
            self.add(&[WatchCourses, Barge]);
        }
    }
}
