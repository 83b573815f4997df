//! The places at which a task's quarry leaves the floor.

use super::{Ink, Look, Site};

pub(crate) struct SiteRow {
    /// The glyph that suits it best in a map's file.
    pub glyph: char,
    pub look: Look,
    pub description: &'static str,
    /// Whether it takes quarry that is chasing, as well as quarry that evades.
    pub takes_chasers: bool,
    /// Whether the player wants the quarry to reach it.
    pub is_welcome: bool,
    /// After the name of the quarry that has reached it, and the same event's name for a bot.
    pub reached: &'static str,
    pub event_name: &'static str,
}

impl Site {
    pub fn row(self) -> &'static SiteRow {
        match self {
            Self::Pen => &SiteRow {
                glyph: '&',
                look: Look { glyphs: ['[', ']'], ink: Ink::Wood, drawing: "pen" },
                description: "The pen. A goat that ends a turn here is penned.",
                takes_chasers: true,
                is_welcome: true,
                reached: "is penned!",
                event_name: "penned",
            },
            Self::Burrow => &SiteRow {
                glyph: '(',
                look: Look { glyphs: ['(', ')'], ink: Ink::Wood, drawing: "burrow" },
                description: "A burrow. A hare that ends a turn here evading is gone.",
                takes_chasers: false,
                is_welcome: false,
                reached: "goes to ground.",
                event_name: "escaped",
            },
        }
    }
}
