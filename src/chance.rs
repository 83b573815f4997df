//! Seeded randomness, with a stream for each purpose so that one use never shifts another.

use rand::SeedableRng;

/// The one generator whose output `rand` promises to keep.
pub(crate) type Dice = rand::rngs::Xoshiro256PlusPlus;

/// What a stream is for. The numbers are part of what a seed means.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Monsters = 1,
    Floor = 2,
    Upgrades = 3,
    Arena = 4,
    Lab = 5,
    Jobs = 6,
    Shop = 7,
    Puzzle = 8,
    Chambers = 9,
}

/// The `index`th stream of `seed` of this kind.
pub(crate) fn dice(seed: u64, stream: Stream, index: u64) -> Dice {
    use rand::Rng;
    let scrambled = Dice::seed_from_u64(seed).next_u64();
    Dice::seed_from_u64(scrambled ^ ((stream as u64) << 56) ^ index)
}

/// Property tests run the same cases every time, and write no files.
#[cfg(test)]
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
