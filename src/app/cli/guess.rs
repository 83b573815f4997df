//! Saying what was guessed of a map, where there is no screen to show it on.

use super::failure::complain;
use crate::map::read::Reading;

/// As a flag that can be pasted, and then changed.
pub(super) fn guess_in_words(reading: &Reading) -> Option<String> {
    let Reading { guesses, level, levels, .. } = reading;
    let which = if *levels > 1 { format!(" of level {level}") } else { String::new() };
    let flag = guesses.complete.as_flag();
    (!guesses.unseen.is_empty())
        .then(|| format!("note: the glyphs{which} are guessed to mean {flag}"))
}

/// On standard error, so that a program can read the output all the same.
pub(super) fn tell_of_guess(reading: &Reading) {
    if let Some(guess) = guess_in_words(reading) {
        complain(&guess);
    }
}
