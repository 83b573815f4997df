//! What is in each floor's side chamber.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Kit, Source, Upgrade};
use crate::chance::{Stream, dice};

/// One for each floor that has a chamber, in an order that the seed decides.
const SOURCES: [Source; 9] = {
    use Source::{Bargain, Captive, Relic};
    [Relic, Relic, Relic, Relic, Relic, Relic, Bargain, Bargain, Captive]
};

/// Something that the player lacks and can use, if there is any.
pub(super) fn contents(kit: &Kit, seed: u64, depth: u32) -> Option<Upgrade> {
    let mut sources = SOURCES;
    sources.shuffle(&mut dice(seed, Stream::Chambers, 0));
    let source = *sources.get(depth as usize - 1)?;
    let dice = &mut dice(seed, Stream::Chambers, depth.into());
    [source, Source::Relic, Source::Stairs]
        .into_iter()
        .find_map(|it| kit.lacking(it).choose(dice).copied())
}
