//! Telling the user which command they meant. To the parser, any stray word is the name of a map.

use std::path::Path;

use clap::error::{ContextKind, ErrorKind};

use super::Failure;
use crate::app::store::maps::MapSource;
use crate::text::nearest;

/// Builds the whole command line, which a launch that needs no advice is spared.
pub(super) type Grammar = fn() -> clap::Command;

/// The advice for a word that stands where a map would, if it is no map but is like a command.
pub(super) fn command_for(word: &Path, grammar: Grammar) -> Option<String> {
    if MapSource::named(word).path().is_none_or(Path::exists) {
        return None;
    }
    let word = word.to_str()?;
    let cli = grammar();
    Some(match nearest(word, cli.get_subcommands().map(clap::Command::get_name))? {
        meant if meant == word => {
            format!("`{word}` is a command, so it goes first: `quarry {word} ...`")
        }
        meant => format!("there is no command or map `{word}`: did you mean `quarry {meant}`?"),
    })
}

/// As the parser has it, unless the cause is a command that is mistyped or out of place.
pub(super) fn explained(error: &clap::Error, grammar: Grammar) -> Failure {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let cli = grammar();
    let has_command = words.first().is_some_and(|word| cli.find_subcommand(word).is_some());
    let is_stray = error.kind() == ErrorKind::UnknownArgument
        || error.get(ContextKind::InvalidSubcommand).is_some();
    if is_stray
        && !has_command
        && let Some(advice) = words.iter().find_map(|word| command_for(word.as_ref(), grammar))
    {
        return Failure::usage(advice);
    }
    Failure::Usage(error.render().to_string())
}
