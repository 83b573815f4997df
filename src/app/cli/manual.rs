//! `quarry man` and `quarry completions`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

/// One page, with the flags of every subcommand on it.
pub(super) fn write_page(command: Command, examples: &str, out: &mut impl Write) -> io::Result<()> {
    let command = command.disable_help_subcommand(true);
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH QUARRY {}\n{about}.", subcommand.get_name().to_uppercase())?;
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        write!(out, "{}", String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", ""))?;
    }
    writeln!(out, ".SH EXAMPLES\n.nf{}\n.fi", examples.trim_start_matches("Examples:"))
}

/// Returned and not written, since the generator panics at a closed pipe.
pub(super) fn completions(command: Command, shell: Shell) -> Vec<u8> {
    let generated = |mut command: Command| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, "quarry", &mut script);
        script
    };
    if shell != Shell::Zsh {
        return generated(command);
    }
    // Zsh would take a subcommand for the optional map. So there is one word, which may be either,
    // and once it has turned out to be a map it is dropped.
    let flags = command.get_arguments().filter(|it| !it.is_positional()).cloned();
    let without_map = Command::new("quarry").version(env!("CARGO_PKG_VERSION")).args(flags);
    let script = generated(without_map.subcommands(command.get_subcommands().cloned()));
    let names = Vec::from_iter(command.get_subcommands().map(Command::get_name)).join("|");
    let past_the_map = format!(
        "if (( CURRENT > 2 )) && [[ $words[2] != (-*|help|{names}) ]]; then words[2]=(); (( CURRENT-- )); fi\n    local context"
    );
    String::from_utf8_lossy(&script)
        .replacen(":_quarry_commands\"", ":{_quarry_commands; _files}\"", 1)
        .replacen("local context", &past_the_map, 1)
        .into()
}
