//! Random rooms, solved again by a search that has no key, no bound and no choice of bolts.

use std::collections::HashMap;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::bestiary::{Kind, Trait};
use crate::chance::{Dice, Stream, dice, seeded_cases};
use crate::proof::key::Means;
use crate::proof::mover::{Mover, standing_commands, strides};
use crate::pursuit::Minds;
use crate::text::Named;

/// A room `width` by 3 with two monsters of any kind and trait, and some of everything else.
fn random_room(width: usize, flips: u32, has_traits: bool, dice: &mut Dice) -> String {
    let mut breed = || {
        let kind = Kind::ALL[dice.random_range(0..9)].plain();
        let added = Trait::ALL.choose(dice).filter(|_| has_traits && dice.random());
        let stance = if dice.random_ratio(1, 4) { ":evade" } else { "" };
        format!("{}{stance}", added.map_or(kind, |&it| kind.with(it)))
    };
    let legend = format!("1={} 2={}", breed(), breed());
    let extras = ["", ">", ">$", "$", "~", "~>", "^>", "^", "\">"].choose(dice).unwrap();
    let mut glyphs: Vec<_> = format!("@12##{extras:.<20}").chars().take(3 * width).collect();
    glyphs.shuffle(dice);
    let rows: String = glyphs.chunks(width).map(|row| String::from_iter(row) + "\n").collect();
    let hearts = if has_traits { dice.random_range(1..=2) } else { 1 };
    format!("hearts: {hearts}\nflips: {flips}\nlegend: {legend}\ngrid:\n{rows}")
}

fn every_command(state: &State) -> Vec<Command> {
    let bolts = state.world.terrain.positions().map(Command::Fire);
    strides(&state.world).chain(standing_commands(&state.world)).chain(bolts).collect()
}

fn is_won_by(turn: u32, state: &State, minds: &mut Minds) -> bool {
    let mut wins = |command| {
        state.rehearse(command, minds).is_some_and(|(next, _)| is_won_by(turn, &next, minds))
    };
    match state.world.status {
        Status::Playing => {
            state.world.turn < turn && every_command(state).into_iter().any(&mut wins)
        }
        status => status == Status::Won && state.world.turn <= turn,
    }
}

/// What can be seen of a position from outside.
fn outline(state: &State) -> String {
    let world = &state.world;
    let monsters: Vec<_> = world.monsters.iter().map(|(id, it)| (id, it.at, it.stance)).collect();
    format!(
        "{:?}",
        (world.status, world.player.at, world.player.hearts, world.player.charges, monsters)
    )
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn it_agrees_with_a_search_that_has_no_key(seed: u64, flips in 0..=2u32) {
        const HORIZON: u32 = 4;
        let text = random_room(4, flips, true, &mut dice(seed, Stream::Lab, 0));
        let game = typed(&text);
        let minds = &mut Minds::sharing(game.state().world.tables.clone());
        let expected = (1..=HORIZON).find(|&turn| is_won_by(turn, game.state(), minds));
        prop_assert_eq!(shortest(&game).filter(|&turns| turns <= HORIZON), expected, "{}", text);
    }

    #[test]
    fn it_agrees_with_the_plain_search_at_any_depth(seed: u64, flips in 0..=1u32) {
        let text = random_room(6, flips, false, &mut dice(seed, Stream::Lab, 0));
        let mut game = typed(&text);
        let turns = shortest(&game);
        let expected = plain_win(&game).map(|line| {
            game.play_all(line);
            game.state().world.turn
        });
        prop_assert_eq!(turns, expected, "{}", text);
    }

    /// Random play comes to the same key by many ways, and each must then go on alike.
    #[test]
    fn positions_with_one_key_have_one_future(seed: u64, is_hunt: bool) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let text = random_room(5, 2, true, dice);
        let game = typed(&if is_hunt { text.replace("flips: 2", "hunter: shade") } else { text.clone() });
        let ((mut mover, root), budget) = (Mover::start(game.state()), &mut Budget::of(u64::MAX));
        let (mut met, mut position) = (HashMap::new(), root.clone());
        for _ in 0..400 {
            let commands = every_command(&position.state);
            let plain = &commands[..commands.len() - 15];
            let command = *if dice.random_ratio(1, 6) { &commands } else { plain }.choose(dice).unwrap();
            if position.state.refusal(command).is_some() && !position.state.is_floor_over() {
                continue;
            }
            position = mover.play(&position, command, budget).unwrap_or_else(|| root.clone());
            let means = Means::of(&position.state.world);
            let (first, its_means) = met.entry(mover.key(&position)).or_insert((position.clone(), means)).clone();
            let is_like = |a: Means, b: Means| { let (mut a, mut b) = (a, b); (a.turn, b.turn) = (0, 0); a.cover(&b) && b.cover(&a) };
            let mut pair = Some([first, position.clone()]).filter(|_| is_like(means, its_means));
            for &command in plain.sample(dice, 6) {
                let Some(both) = pair.clone() else { break };
                let [a, b] = both.map(|it| mover.play(&it, command, budget));
                prop_assert_eq!(a.as_ref().map(|it| outline(&it.state)), b.as_ref().map(|it| outline(&it.state)), "{}", text);
                pair = a.zip(b).map(Into::into).or(pair);
            }
        }
    }
}
