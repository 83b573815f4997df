//! The fields that the minds steer by, each measured once.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::grid::{Floor, Pos};
use crate::pursuit::{DistanceField, SafetyField};

/// On a floor of up to this many tiles, the fields about each tile are kept. A search comes back to
/// the same few again and again, and all of them together take under 20 MiB.
const MOST_TILES_TO_KEEP: usize = 1024;

/// The two fields about one set of sources.
#[derive(Clone)]
struct Survey {
    distance: DistanceField,
    safety: OnceLock<SafetyField>,
}

#[derive(Clone)]
pub(super) struct Fields {
    latest: Arc<Survey>,
    kept: BTreeMap<Pos, Arc<Survey>>,
    /// An old field, whose memory the next can use.
    spare: Option<SafetyField>,
}

impl Survey {
    fn of(distance: DistanceField) -> Arc<Self> {
        Arc::new(Self { distance, safety: OnceLock::new() })
    }
}

impl Fields {
    pub fn new(floor: Arc<Floor>) -> Self {
        Self { latest: Survey::of(DistanceField::new(floor)), kept: BTreeMap::new(), spare: None }
    }

    /// About the sources that were last measured from.
    pub fn distance(&self) -> &DistanceField {
        &self.latest.distance
    }

    pub fn safety(&self) -> &SafetyField {
        self.latest.safety.get_or_init(|| SafetyField::new(self.distance()))
    }

    pub fn measure_distance(&mut self, sources: &[Pos]) -> &DistanceField {
        let floor = self.latest.distance.floor();
        match *sources {
            _ if self.distance().sources() == sources => {}
            [source] if floor.is_grid_within(MOST_TILES_TO_KEEP) => {
                let measure = || Survey::of(DistanceField::measured(floor.clone(), sources));
                self.latest = self.kept.entry(source).or_insert_with(measure).clone();
            }
            _ => self.own_distance().update(sources),
        }
        self.distance()
    }

    pub fn measure_safety(&mut self, hunters: &[Pos]) -> &SafetyField {
        self.measure_distance(hunters);
        let Survey { distance, safety } = &*self.latest;
        safety.get_or_init(|| {
            let unmeasured = || SafetyField::unmeasured(distance.floor().clone());
            let mut field = self.spare.take().unwrap_or_else(unmeasured);
            field.update(distance);
            field
        })
    }

    pub fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        self.kept.clear();
        self.own_distance().set_walkable(at, is_walkable);
    }

    /// The latest field, to be changed.
    fn own_distance(&mut self) -> &mut DistanceField {
        let survey = Arc::make_mut(&mut self.latest);
        self.spare = survey.safety.take().or(self.spare.take());
        &mut survey.distance
    }
}
