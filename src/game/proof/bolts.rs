//! Which tiles are worth firing at. A bolt may go at any, but most miss, or fly as another does.

use std::collections::{BTreeMap, HashMap};

use super::Budget;
use super::feats::{Feat, Feats};
use super::mover::{Mover, Position};
use super::swings::{Fan, Swings};
use crate::content::{SHOT_RANGE, Terrain};
use crate::game::rules::{Command, Monster, Shot, World};
use crate::grid::Pos;

/// On a larger map, trying every target would take more than any budget.
const MOST_TARGETS: usize = 20_000;
/// The targets that are remembered at once.
const ROOM: usize = 500_000;

/// The targets whose bolts cross the same ground on the same turns.
struct BoltPath {
    /// For each turn.
    sweeps: Vec<Vec<Pos>>,
    targets: Vec<Pos>,
}

/// What a bolt comes to.
#[derive(Clone, Copy, PartialEq)]
enum Impact {
    /// On this tile and in this sweep, whatever the player does meanwhile.
    Sure(Pos, usize),
    Possible,
    Miss,
}

/// What the bolts of one [`Fan`] have in common.
#[derive(Clone, Copy, PartialEq)]
struct Volley {
    delay: usize,
    impact: Impact,
    is_southern: bool,
}

pub(super) struct Bolts {
    /// Whether to leave out nothing that could matter. Otherwise no miss is tried.
    is_exact: bool,
    /// By the tile that is fired from, and what the shifting tiles now are. It is only ever looked up.
    paths: HashMap<(Pos, Vec<Terrain>), Vec<BoltPath>>,
    /// The tiles that can change their shape.
    shifting: Vec<Pos>,
    swings: Swings,
}

impl Bolts {
    pub fn new(world: &World, is_exact: bool) -> Self {
        let terrain = world.terrain();
        let shifting = terrain.find(|it| it.can_change_shape() || it.is_machine()).collect();
        let swings = if is_exact {
            Swings::within(terrain.width(), terrain.height())
        } else {
            Swings::within(SHOT_RANGE, SHOT_RANGE)
        };
        Self { is_exact, paths: HashMap::new(), shifting, swings }
    }

    /// Where the player [`can_fire`]. What comes after so many `turns` is of no interest.
    pub fn worth_firing(
        &mut self,
        position: &Position,
        turns: u32,
        mover: &mut Mover,
        budget: &mut Budget,
    ) -> Vec<Command> {
        let world = &position.state.world;
        let feats = mover.feats(&position.state);
        if self.is_exact && world.terrain().cells().len() > MOST_TARGETS {
            budget.give_up();
            return Vec::new();
        } else if self.is_exact && !can_foresee_a_bolt(feats) {
            return world.terrain().positions().map(Command::Fire).collect();
        }
        // Until it hits, a bolt is a wait. So these say where the monsters will be.
        let mut ahead = vec![position.clone()];
        while ahead.len() < turns.min(3) as usize
            && let Some(next) = mover.play(&ahead[ahead.len() - 1], Command::Wait, budget)
        {
            ahead.push(next);
        }
        let mut targets = self.targets(&ahead, turns as usize, feats, budget);
        // A miss turns the player, and so steers whatever watches that.
        let is_steered = |it: &Monster| it.kind.tactic().watches_heading;
        if !self.is_exact && world.monsters().all().any(is_steered) {
            targets.extend(world.player().at.neighbours());
        }
        targets.into_iter().map(Command::Fire).collect()
    }

    /// A few for each thing that a bolt can come to. `ahead` starts with the present.
    fn targets(
        &mut self,
        ahead: &[Position],
        turns: usize,
        feats: Feats,
        budget: &mut Budget,
    ) -> Vec<Pos> {
        let world = &ahead[0].state.world;
        let here = world.player().at;
        let flips = world.player().charges.unwrap_or(u32::MAX);
        // The heading that a bolt leaves counts only for the next. Turning early by a miss gains nothing
        // over a slow swing, unless Tab comes in between, and all that takes three flips.
        let can_follow = |delay| self.is_exact && flips > 1 && turns > delay + 1;
        let can_gain_by_a_miss = |delay| can_follow(delay) && flips > 2;

        if self.paths.len() * world.terrain().cells().len().min(MOST_TARGETS) > ROOM {
            self.paths.clear();
        }
        let shape = self.shifting.iter().map(|&at| world.terrain()[at]).collect();
        let paths =
            self.paths.entry((here, shape)).or_insert_with(|| paths(world, self.is_exact, budget));
        let mut delay_of = self.swings.delays(world);
        let mut fans = Vec::<(Volley, Fan)>::new();
        for path in paths.iter() {
            for delay in 0..ahead.len().min(turns).min(2) {
                let impact = path.impact(&ahead[delay..], turns - delay, feats);
                if impact == Impact::Miss && !can_gain_by_a_miss(delay) {
                    continue;
                }
                // Bolts that may yet hit are alike only if they fly alike.
                let first_alike = if impact == Impact::Possible { fans.len() } else { 0 };
                for &target in path.targets.iter().filter(|&&at| delay_of(at) == delay) {
                    let is_southern = can_follow(delay) && Fan::is_southern(here, target);
                    let volley = Volley { delay, impact, is_southern };
                    let Some((_, fan)) = fans[first_alike..].iter_mut().find(|it| it.0 == volley)
                    else {
                        fans.push((volley, Fan::of(target)));
                        continue;
                    };
                    fan.first = std::cmp::min_by_key(fan.first, target, |&at| oddity(world, at));
                    fan.add(here, target);
                }
            }
        }
        let firsts = fans.iter().map(|(_, fan)| fan.first);
        let followed = fans.iter().filter(|(volley, _)| can_follow(volley.delay));
        firsts.chain(followed.flat_map(|(_, fan)| fan.outermost())).collect()
    }
}

/// With no monster left, and no machine to let one out, a bolt does nothing that a wait does not.
pub(super) fn can_fire(world: &World) -> bool {
    world.rules().has_bolt()
        && world.player().charges != Some(0)
        && (world.monsters().count() > 0 || world.has_machines())
}

/// Whether a bolt is just a wait until it hits, and flies as it now would.
fn can_foresee_a_bolt(feats: Feats) -> bool {
    ![Feat::WatchHeading, Feat::Interpose, Feat::Reshape].into_iter().any(|it| feats.can(it))
}

/// A person would aim at a monster, or else at floor nearby.
fn oddity(world: &World, target: Pos) -> (bool, bool, i32) {
    let is_floor = world.terrain()[target].is_walkable();
    (!world.monsters().occupies(target), !is_floor, target.distance_squared(world.player().at))
}

fn paths(world: &World, is_exact: bool, budget: &mut Budget) -> Vec<BoltPath> {
    let here = world.player().at;
    let lines = world.lines();
    let terrain = world.terrain();
    let mut targets: Vec<_> = if is_exact {
        terrain.positions().collect()
    } else {
        here.within(SHOT_RANGE).filter(|&at| terrain.contains(at)).collect()
    };
    budget.spend(targets.len() as u64);
    targets.retain(|&at| at != here);
    let mut by_sweeps = BTreeMap::<_, Vec<_>>::new();
    for target in targets {
        let shot = Shot { id: 0, shooter: None, ray: lines.aimed(here, target), turns_flown: 0 };
        // Most targets in a small room are behind a wall that is right at hand.
        if !lines.flight(shot.ray).any(|at| terrain[at].is_walkable()) {
            by_sweeps.entry(Vec::new()).or_default().push(target);
            continue;
        }
        let on_foot = |sweep: &mut dyn Iterator<Item = Pos>| {
            Vec::from_iter(sweep.filter(|&at| terrain[at].is_walkable()))
        };
        let sweeps: Vec<_> = lines.sweeps(shot).map(|mut sweep| on_foot(&mut sweep)).collect();
        by_sweeps.entry(sweeps).or_default().push(target);
    }
    by_sweeps.into_iter().map(|(sweeps, targets)| BoltPath { sweeps, targets }).collect()
}

impl BoltPath {
    /// Within so many `turns`. `ahead` starts at the turn on which the bolt is fired, and ends
    /// early if the player would not live.
    fn impact(&self, ahead: &[Position], turns: usize, feats: Feats) -> Impact {
        let sweeps = &self.sweeps[..self.sweeps.len().min(turns)];
        let victim = |sweep: usize| {
            let monsters = ahead[sweep].state.world.monsters();
            let at = sweeps.get(sweep)?.iter().copied().find(|&at| monsters.occupies(at))?;
            Some(Impact::Sure(at, sweep))
        };
        if let Some(impact) = victim(0) {
            return impact;
        } else if sweeps.len() <= 1 || ahead.len() == 1 {
            return Impact::Miss;
        } else if feats.can_throw_monsters() {
            return Impact::Possible;
        }
        // The second sweep comes straight after the player's next move, before any monster's.
        let world = &ahead[1].state.world;
        let is_at_hand = |it: &Monster| it.at.steps_to(world.player().at) <= 1;
        if let Some(impact) = victim(1).filter(|_| !world.monsters().all().any(is_at_hand)) {
            return impact;
        }
        let may_be_hit = |monster: &Monster| {
            (0..).zip(&sweeps[1..]).any(|(turns, tiles)| {
                let range = range_of(monster, turns, world);
                tiles.iter().any(|at| at.steps_to(monster.at) <= range)
            })
        };
        if world.monsters().all().any(may_be_hit) { Impact::Possible } else { Impact::Miss }
    }
}

/// How far a monster can have got after so many whole `turns` and one more move of the player's.
fn range_of(monster: &Monster, turns: i32, world: &World) -> i32 {
    let by_itself = turns * monster.longest_move();
    let gap = monster.at.steps_to(world.player().at) - by_itself - turns * world.rules().stride();
    let shoves = if gap <= 1 { turns + 1 } else { 0 };
    by_itself + shoves * world.rules().shove_reach as i32
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::seq::{IndexedRandom, SliceRandom};

    use super::*;
    use crate::chance::{Dice, Stream, dice, seeded_cases};
    use crate::content::Kind;
    use crate::game::Event;
    use crate::game::proof::mover::strides;
    use crate::game::proof::tests::game;
    use crate::pursuit::Minds;
    use crate::text::Named;

    /// Long enough for a bolt to fly for several turns.
    fn hall(dice: &mut Dice) -> (String, String) {
        let [first, second] = [(); 2].map(|()| Kind::ALL.choose(dice).unwrap());
        let mut tiles = *b"@12..............................";
        tiles.shuffle(dice);
        let rows = Vec::from_iter(tiles.chunks(11).map(String::from_utf8_lossy));
        (format!("hearts: 9; legend: 1={first} 2={second}"), rows.join(" "))
    }

    /// Where the bolt at `target` strikes a monster, while the player moves at random.
    fn struck(start: &Position, target: Pos, turns: usize, dice: &mut Dice) -> Option<Pos> {
        let mut state = start.state.clone();
        let minds = &mut Minds::sharing(state.world.tables().clone());
        let moves = Vec::from_iter(strides(&state.world).chain([Command::Flip]));
        let mut events = state.play(Command::Fire(target), minds).unwrap();
        for _ in 0..3 * turns {
            events.extend(state.play(*moves.choose(dice)?, minds).into_iter().flatten());
        }
        events
            .iter()
            .find_map(|it| if let Event::Bolted(who, _) = it { Some(who.at) } else { None })
    }

    proptest! {
        #![proptest_config(seeded_cases(400))]

        #[test]
        fn a_bolt_that_is_called_a_miss_hits_nothing_and_a_sure_one_nothing_else(seed: u64) {
            let dice = &mut dice(seed, Stream::Lab, 0);
            let (header, rows) = hall(dice);
            let (mut mover, start) = Mover::start(game(&header, &rows).state());
            let feats = mover.feats(&start.state);
            let budget = &mut Budget::of(u64::MAX);
            let next = mover.play(&start, Command::Wait, budget);
            let Some(next) = next.filter(|_| can_foresee_a_bolt(feats)) else { return Ok(()) };
            let ahead = [start.clone(), next];
            let world = &start.state.world;
            for path in paths(world, true, budget) {
                let expected = match path.impact(&ahead, usize::MAX, feats) {
                    Impact::Possible => continue,
                    Impact::Sure(at, _) => Some(at),
                    Impact::Miss => None,
                };
                for &target in path.targets.iter().filter(|&&at| world.swing(at).len() == 1) {
                    for _ in 0..4 {
                        let at = struck(&start, target, path.sweeps.len(), dice);
                        prop_assert!(at.is_none() || at == expected, "{target:?} in {header}: {rows}");
                    }
                }
            }
        }
    }
}
