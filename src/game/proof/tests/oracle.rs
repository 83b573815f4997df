//! Random rooms, solved again by a search that has no key, no bound and no choice of bolts.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::room::{self, Scope};
use super::*;
use crate::chance::{Dice, Stream, dice, seeded_cases};
use crate::game::proof::bound::Bound;
use crate::game::proof::key::Means;
use crate::game::proof::mover::Mover;
use crate::game::rules::{Command, check};
use crate::pursuit::Minds;
use crate::text::Named;

/// The moves that the solver and the oracle may each try on a room.
const SOLVER_BUDGET: u64 = 20_000;
const ORACLE_BUDGET: u32 = 20_000;
/// Some commands take no turn and can be repeated for ever, so the oracle tries this many in a row.
const MOST_FREE_COMMANDS: u32 = 3;

/// Every command that the rules allow, with every target.
fn every_command(state: &State) -> Vec<Command> {
    let bolts = state.world.terrain().positions().map(Command::Fire);
    let mut commands = all_but_bolts(state);
    commands.extend(bolts.filter(|&command| state.refusal(command).is_none()));
    commands
}

fn all_but_bolts(state: &State) -> Vec<Command> {
    let world = &state.world;
    let mut commands = vec![Command::Wait, Command::Flip, Command::Take];
    for &dir in Dir::ALL {
        commands.extend([Command::Step(dir), Command::Dash(dir)]);
    }
    for (slot, item) in world.player().items.into_iter().enumerate() {
        if item.is_some_and(|it| it.needs_target()) {
            commands.extend(world.terrain().positions().map(|at| Command::Use(slot, Some(at))));
        } else {
            commands.push(Command::Use(slot, None));
        }
    }
    commands.retain(|&command| state.refusal(command).is_none());
    commands
}

/// Bolts are most of the commands, and would waste every flip at once.
fn random_command(state: &State, dice: &mut Dice) -> Option<Command> {
    let commands =
        if dice.random_ratio(1, 6) { every_command(state) } else { all_but_bolts(state) };
    commands.choose(dice).copied()
}

/// Tries every line of play, one turn deeper each time.
struct Oracle {
    minds: Minds,
    moves_left: u32,
}

impl Oracle {
    /// The turn of the first win before `too_late`, if its budget reaches that deep.
    fn first_win(state: &State, too_late: u32) -> Option<u32> {
        let minds = Minds::sharing(state.world.tables().clone());
        let mut oracle = Self { minds, moves_left: ORACLE_BUDGET };
        for turn in 0..too_late {
            if oracle.is_won_by(turn, state, MOST_FREE_COMMANDS) {
                return Some(turn);
            } else if oracle.moves_left == 0 {
                break;
            }
        }
        None
    }

    fn is_won_by(&mut self, turn: u32, state: &State, free_commands: u32) -> bool {
        if state.world.turn() > turn || state.world.status() != Status::Playing {
            return state.world.turn() <= turn && state.world.status() == Status::Won;
        }
        for command in every_command(state) {
            let is_free = check(&state.world, command).is_ok_and(|it| !it[0].takes_a_turn());
            let is_allowed = if is_free { free_commands > 0 } else { state.world.turn() < turn };
            if !is_allowed || self.moves_left == 0 {
                continue;
            }
            self.moves_left -= 1;
            let (next, _) = state.rehearse(command, &mut self.minds).expect("it is allowed");
            let free_commands = if is_free { free_commands - 1 } else { MOST_FREE_COMMANDS };
            if self.is_won_by(turn, &next, free_commands) {
                return true;
            }
        }
        false
    }
}

/// The turn on which a game that is played at random is won, if it is.
fn lucky_win(start: &State, minds: &mut Minds, dice: &mut Dice) -> Option<u32> {
    let mut state = start.clone();
    for _ in 0..20 {
        state.play(random_command(&state, dice)?, minds).ok()?;
        if state.world.status() == Status::Won {
            return Some(state.world.turn());
        }
    }
    None
}

/// The positions of a win, from the last to the first, if a short search with no bound finds one.
fn near_win(start: &State) -> Option<Vec<State>> {
    const MOST_POSITIONS: usize = 60;
    let (mut mover, root) = Mover::start(start);
    let budget = &mut Budget::of(u64::MAX);
    let mut seen = HashSet::from([mover.key(&root)]);
    // Each with the index of the one before it.
    let mut reached = vec![(root, None)];
    for index in 0..MOST_POSITIONS {
        let position = reached.get(index)?.0.clone();
        for command in all_but_bolts(&position.state) {
            let Some(next) = mover.play(&position, command, budget) else { continue };
            if next.state.world.status() == Status::Won {
                let way = std::iter::successors(Some(index), |&it| reached[it].1);
                let before = way.map(|it| reached[it].0.state.clone());
                return Some([next.state].into_iter().chain(before).collect());
            } else if seen.insert(mover.key(&next)) {
                reached.push((next, Some(index)));
            }
        }
    }
    None
}

/// The turn before which the solver says that there is no win. A win that it claims is played.
fn claim(game: &Game) -> u32 {
    match verdict(game, SOLVER_BUDGET) {
        Verdict::Won(Win { turns, is_shortest: true, .. }) => turns,
        Verdict::Won(_) | Verdict::Unknown => 0,
        Verdict::Impossible => u32::MAX,
    }
}

/// What can be seen of a position from outside.
fn outline(state: &State) -> String {
    let world = &state.world;
    let monsters: Vec<_> = world.monsters().iter().map(|(id, it)| (id, it.at, it.stance)).collect();
    format!(
        "{:?}",
        (
            world.status(),
            world.player().at,
            world.player().hearts,
            world.player().charges,
            monsters
        )
    )
}

/// Gives one of the details that a key may leave out another value.
fn disturb(state: &mut State, dice: &mut Dice) {
    let world = &mut state.world;
    let dir = *Dir::ALL.choose(dice).unwrap();
    let course = dice.random::<bool>().then_some(dir);
    match dice.random_range(0..3) {
        0 => world.player_mut().heading = dir.degrees(),
        1 => world.player_mut().course = course,
        _ => {
            for id in world.monsters().select(|_| true) {
                world.monsters_mut()[id].course = course;
            }
        }
    }
}

/// Whether two sets of means differ in nothing but the turn.
fn are_alike(a: Means, mut b: Means) -> bool {
    b.turn = a.turn;
    a.cover(&b) && b.cover(&a)
}

proptest! {
    #![proptest_config(seeded_cases(4000))]

    /// A wrong bound shows only in a room that has several things at once, so this tries many.
    #[test]
    fn no_win_is_quicker_than_the_bound(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let text = room::random(Scope::Everything, dice);
        let game = typed(&text);
        let Some(line) = near_win(game.state()) else { return Ok(()) };
        let from_start = Bound::new(game.state());
        for state in &line[1..] {
            let left = line[0].world.turn() - state.world.turn();
            // A clue starts its search from any position.
            for bound in [&from_start, &Bound::new(state)] {
                prop_assert!(bound.turns_left(state).is_some_and(|it| it <= left), "{}", text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn no_win_that_starts_with_a_bolt_is_quicker_than_its_bound(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let text = room::random(Scope::Everything, dice);
        let start = typed(&text).state().clone();
        let minds = &mut Minds::sharing(start.world.tables().clone());
        let target = start.world.terrain().positions().choose(dice).unwrap();
        let Some((fired, _)) = start.rehearse(Command::Fire(target), minds) else { return Ok(()) };
        let Some(line) = near_win(&fired) else { return Ok(()) };
        let bound = Bound::new(&start).turns_left_by_a_bolt(&start);
        prop_assert!(bound.is_some_and(|it| it <= line[0].world.turn()), "{target:?} in {text}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(120))]

    #[test]
    fn no_line_beats_a_proof(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let text = room::random(Scope::Everything, dice);
        let game = typed(&text);
        let start = game.state();
        let claim = claim(&game);
        prop_assert_eq!(Oracle::first_win(start, claim), None, "against {}:\n{}", claim, text);

        // Random play goes deeper than the oracle can.
        let minds = &mut Minds::sharing(start.world.tables().clone());
        for turn in (0..20).filter_map(|_| lucky_win(start, minds, dice)) {
            prop_assert!(turn >= claim, "against {}:\n{}", claim, text);
        }
    }

    #[test]
    fn it_agrees_with_the_plain_search_at_any_depth(seed: u64) {
        let text = room::random(Scope::Plain, &mut dice(seed, Stream::Lab, 0));
        let mut game = typed(&text);
        // Shooters' headings can make a small room's positions too many for the plain search.
        let turns = match claim(&game) {
            0 => return Ok(()),
            u32::MAX => None,
            turns => Some(turns),
        };
        let expected = plain_win(&game).map(|line| {
            game.play_all(line);
            game.state().world.turn()
        });
        prop_assert_eq!(turns, expected, "{}", text);
    }

    /// Random play comes to the same key by many ways, and each must then go on alike.
    #[test]
    fn positions_with_one_key_have_one_future(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let text = room::random(Scope::Everything, dice);
        let (mut mover, root) = Mover::start(typed(&text).state());
        let budget = &mut Budget::of(u64::MAX);
        let mut met = HashMap::new();
        let mut position = root.clone();
        for _ in 0..200 {
            let command = random_command(&position.state, dice);
            let next = command.and_then(|it| mover.play(&position, it, budget));
            position = next.unwrap_or_else(|| root.clone());
            let first = met.entry(mover.key(&position)).or_insert_with(|| position.clone());
            if !are_alike(Means::of(&first.state.world), Means::of(&position.state.world)) {
                continue;
            }
            let mut pair = [first.clone(), position.clone()];
            for _ in 0..6 {
                let Some(command) = random_command(&pair[0].state, dice) else { break };
                let next = pair.each_ref().map(|it| mover.play(it, command, budget));
                let [a, b] = next.each_ref().map(|it| it.as_ref().map(|it| outline(&it.state)));
                prop_assert_eq!(a, b, "{}", text);
                if let [Some(a), Some(b)] = next {
                    pair = [a, b];
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(1500))]

    #[test]
    fn what_a_key_leaves_out_changes_no_move(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let text = room::random(Scope::Everything, dice);
        let (mut mover, mut position) = Mover::start(typed(&text).state());
        let budget = &mut Budget::of(u64::MAX);
        for _ in 0..12 {
            // The heading that a bolt starts from is among the means.
            let Some(&command) = all_but_bolts(&position.state).choose(dice) else { break };
            let mut other = position.clone();
            disturb(&mut other.state, dice);
            let next = [&position, &other].map(|it| mover.play(it, command, budget));
            if mover.key(&other) == mover.key(&position) {
                let [a, b] = next.each_ref().map(|it| it.as_ref().map(|it| mover.key(it)));
                prop_assert_eq!(a, b, "{:?} in\n{}", command, text);
            }
            let [Some(next), _] = next else { break };
            position = next;
        }
    }
}

/// The oracle proves nothing of a room on which the solver gives up, or whose header is not obeyed.
#[test]
fn nearly_every_room_is_sound_and_gets_a_verdict() {
    let mut claims = Vec::new();
    for seed in 0..50 {
        let text = room::random(Scope::Everything, &mut dice(seed, Stream::Lab, 0));
        let map = MapFile::typed(&text).read(1).unwrap().map;
        let mut faults = crate::game::header_faults(&map);
        faults.retain(|it| !it.contains("plain floor"));
        assert_eq!(faults, [""; 0], "{text}");
        claims.push(claim(&typed(&text)));
    }
    let count = |range: std::ops::RangeInclusive<u32>| {
        claims.iter().filter(|it| range.contains(it)).count()
    };
    let [unknown, won, impossible] = [0..=0, 1..=1000, u32::MAX..=u32::MAX].map(count);
    assert!(unknown <= 10 && won >= 20 && impossible >= 5, "{unknown} {won} {impossible}");
}
