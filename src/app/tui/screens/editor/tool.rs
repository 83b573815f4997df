//! What the editor has in hand, which decides what the next key means.

use super::breed_form::BreedForm;
use super::header_form::HeaderForm;
use super::pack_form::PackForm;
use super::resize::Resize;
use super::shapes::Shape;
use crate::grid::Pos;

pub(super) enum Tool {
    Pen,
    /// The mouse button is down.
    Stroke {
        has_painted: bool,
    },
    /// With its first corner.
    Shape(Shape, Pos),
    Resize(Resize),
    Header(Box<HeaderForm>),
    Breed(BreedForm),
    Pack(PackForm),
}

impl Tool {
    pub fn is_form(&self) -> bool {
        matches!(self, Self::Header(_) | Self::Breed(_) | Self::Pack(_))
    }
}
