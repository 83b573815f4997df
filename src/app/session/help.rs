//! Help on a map: where a clue may be given, and whether the player has had any.

use std::cell::Cell;
use std::rc::Rc;

use crate::app::store::BackgroundWriter;
use crate::app::store::halfway::HalfwayFile;
use crate::content::Footing;
use crate::game::{Knowledge, Scene};

/// Whether the player has been helped. It outlasts a restart, a review and a second copy of the game,
/// and ends with a win. A clone is the same fact.
#[derive(Clone)]
pub(crate) struct Help {
    is_given: Rc<Cell<bool>>,
    /// `None` if the moves are not kept.
    file: Option<HalfwayFile>,
    writer: Rc<BackgroundWriter>,
}

impl Help {
    pub(super) fn new(
        is_given: bool,
        file: Option<HalfwayFile>,
        writer: Rc<BackgroundWriter>,
    ) -> Self {
        Self { is_given: Rc::new(Cell::new(is_given)), file, writer }
    }

    pub(super) fn is_given(&self) -> bool {
        self.is_given.get()
    }

    pub(super) fn give(&self) {
        if !self.is_given.replace(true)
            && let Some(file) = self.file.clone()
        {
            self.writer.write(file.subject(), move || file.note_clues());
        }
    }

    /// Takes in any help that another copy has given.
    pub(super) fn refresh(&self) {
        if self.file.as_ref().is_some_and(HalfwayFile::has_clues) {
            self.is_given.set(true);
        }
    }
}

pub(super) fn clue_refusal(scene: &Scene) -> Option<&'static str> {
    if scene.hunt.is_some() {
        Some("a hunt has no clues")
    } else if could_hide_anything(&scene.knowledge) {
        Some("a clue would tell you what the fog hides")
    } else {
        None
    }
}

/// It goes by the ground alone, since a refusal that went by the monsters would betray them.
fn could_hide_anything(known: &Knowledge) -> bool {
    let is_in_plain_sight = |at| {
        known.at(at).is_some_and(|terrain| {
            let row = terrain.row();
            row.footing == Footing::Solid || (known.is_lit(at) && !row.is_cover)
        })
    };
    known.sight.is_some() && !known.terrain.positions().all(is_in_plain_sight)
}
