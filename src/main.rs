//! The `quarry` command.

fn main() -> std::process::ExitCode {
    quarry::run()
}
