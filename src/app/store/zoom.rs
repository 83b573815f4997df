//! How large the user wants a tile.

use std::env::{self, VarError};

use crate::text::Named;

/// At zoom N a tile is 2N columns by N rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
pub(crate) enum Zoom {
    /// The largest at which the map fits.
    #[default]
    #[strum(serialize = "auto")]
    Auto,
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "3")]
    Three,
    #[strum(serialize = "4")]
    Four,
}

impl Zoom {
    pub const LARGEST: u16 = Self::Four as u16;

    /// The nearest that there is to a tile of so many rows.
    pub fn of_rows(rows: u16) -> Self {
        Self::ALL[usize::from(rows.clamp(1, Self::LARGEST))]
    }

    pub fn rows(self) -> Option<u16> {
        (self != Self::Auto).then_some(self as u16)
    }

    /// What `QUARRY_ZOOM` asks for, unless it is unset or empty.
    pub fn of_environment() -> Result<Option<Self>, String> {
        let name = match env::var("QUARRY_ZOOM") {
            Ok(name) => name,
            Err(VarError::NotUnicode(name)) => name.to_string_lossy().into_owned(),
            Err(VarError::NotPresent) => String::new(),
        };
        let zoom = (!name.is_empty()).then(|| Self::named(&name));
        zoom.transpose().map_err(|why| format!("QUARRY_ZOOM: {why}"))
    }
}
