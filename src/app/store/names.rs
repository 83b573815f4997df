//! The names that files hold in place of the game's own types.
//!
//! A schema holds a [`Name`], never a live enum, so that a name from a later release can be told
//! from damage. `tests/formats/names.txt` lists every name that has been released.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Checked, Unreadable};
use crate::content::{Find, Trait, Traits};
use crate::game::hunt::Ware;
use crate::text::Named;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Name(Cow<'static, str>);

impl Name {
    pub fn of(value: impl Named) -> Self {
        Self(value.name().into())
    }

    /// A key has no name.
    pub fn of_find(find: Find) -> Option<Self> {
        (find != Find::Key).then(|| Self(find.name().into()))
    }

    pub fn of_ware(ware: Ware) -> Self {
        Self(ware.name().into())
    }

    pub fn is(&self, name: &str) -> bool {
        self.0 == name
    }

    pub fn restore<T: Named>(&self) -> Checked<T> {
        T::named(&self.0).map_err(|why| self.unknown(why))
    }

    pub fn restore_ware(&self) -> Checked<Ware> {
        Ware::all()
            .find(|ware| ware.name() == self.0)
            .ok_or_else(|| self.unknown("the offer is wrong"))
    }

    fn unknown(&self, why: impl ToString) -> Unreadable {
        if is_well_formed(&self.0) {
            Unreadable::Newer(format!("it has a `{}`", self.0))
        } else {
            Unreadable::damaged(why)
        }
    }
}

/// Whether some release might call a thing so.
pub(super) fn is_well_formed(name: &str) -> bool {
    (1..=40).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

pub(super) fn restore_find(name: &Option<Name>) -> Checked<Find> {
    let Some(name) = name else { return Ok(Find::Key) };
    Find::all().find(|find| find.name() == name.0).ok_or_else(|| name.unknown("a find is wrong"))
}

pub(super) fn restore_traits(names: &[Name]) -> Checked<Traits> {
    names.iter().map(Name::restore::<Trait>).collect()
}

pub(super) fn names<T: Named>(values: &[T]) -> Vec<Name> {
    values.iter().copied().map(Name::of).collect()
}

pub(super) fn restore_all<T: Named>(names: &[Name]) -> Checked<Vec<T>> {
    names.iter().map(Name::restore).collect()
}

pub(super) fn restore_any<T: Named>(name: &Option<Name>) -> Checked<Option<T>> {
    name.as_ref().map(Name::restore).transpose()
}
