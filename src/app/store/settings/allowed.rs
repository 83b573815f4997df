//! What each setting may be.

use crate::app::store::zoom::Zoom;
use crate::text::{Named, excerpt};

pub(super) const FORMAT: i64 = 1;
pub(crate) const LONGEST_CHORD_MS: u64 = 200;
pub(super) const NAMES: [&str; 7] =
    ["theme", "zoom", "chord_ms", "animation", "mouse", "confirm_marks", "plain"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ThemeName {
    Dark,
    Light,
    ColourBlind,
    Monochrome,
    Ascii,
}

/// What a setting may be, for when it is not.
pub(super) fn rule_for(name: &str) -> String {
    match name {
        "format" => format!("this release knows format {FORMAT}, and uses what it can"),
        "theme" => {
            let names: Vec<_> = ThemeName::ALL.iter().map(|theme| format!("\"{theme}\"")).collect();
            format!("theme must be one of {}", names.join(", "))
        }
        "zoom" => format!("zoom must be \"auto\", or a whole number from 1 to {}", Zoom::LARGEST),
        "animation" | "mouse" | "confirm_marks" | "plain" => {
            format!("{name} must be true or false")
        }
        "chord_ms" => format!("chord_ms must be a whole number from 0 to {LONGEST_CHORD_MS}"),
        _ => format!(
            "`{}` is not a setting: there are {}, and [keys]",
            excerpt(name, 30),
            NAMES.join(", ")
        ),
    }
}
