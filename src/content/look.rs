//! How a thing is drawn, in terms that know no terminal.

/// The colours that a row can choose from. Each theme has its own shade of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Gold,
    Violet,
    Green,
    Leaf,
    Wood,
    Ripple,
    Iron,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    /// At zoom 1. The first is also stamped on a drawing that has a cell for a letter.
    pub glyphs: [char; 2],
    pub ink: Ink,
    /// The name of its entry in the sheets of `app/tui/widgets/art`.
    pub drawing: &'static str,
}
