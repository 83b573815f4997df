//! Measuring both binaries, and printing the figures side by side.

use crate::common::median;

/// The release's, and this tree's.
pub struct Binaries(pub [String; 2]);

impl Binaries {
    /// Each figure's median over `rounds`. The two take turns, so that a busy moment falls on both.
    pub fn measure<const N: usize>(
        &self,
        rounds: usize,
        job: impl Fn(&str) -> [f64; N],
    ) -> [[f64; N]; 2] {
        let rounds: Vec<_> = (0..rounds).map(|_| self.0.each_ref().map(|it| job(it))).collect();
        [0, 1].map(|side| std::array::from_fn(|nth| median(rounds.iter().map(|it| it[side][nth]))))
    }
}

pub fn head(title: &str, columns: &[&str]) {
    println!("\n| {title} | {} |\n|---|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Each cell is the release's figure, and then this tree's.
pub fn row<const N: usize>(name: &str, [old, new]: [[f64; N]; 2]) {
    let cells = old.iter().zip(new).map(|(&old, new)| format!("{} → {}", figure(old), figure(new)));
    println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
}

fn figure(value: f64) -> String {
    match value {
        f64::INFINITY => "stopped".into(),
        100.0.. => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}
