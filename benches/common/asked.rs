//! `cargo test --all-targets` runs each benchmark too, unoptimised and without `--bench`.

pub fn is_by_cargo_bench() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}
