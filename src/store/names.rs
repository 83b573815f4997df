//! The names that files hold in place of the game's own types.
//!
//! A schema holds a [`Name`], never a live enum, so that a name from a later release can be told
//! from damage. `tests/formats/names.txt` lists every name that has been released.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Unreadable;
use crate::text::Named;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Name(Cow<'static, str>);

impl Name {
    pub fn of(value: impl Named) -> Self {
        Self(value.name().into())
    }

    pub fn restore<T: Named>(&self) -> Result<T, Unreadable> {
        let is_well_formed = (1..=40).contains(&self.0.len())
            && self.0.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        match T::named(&self.0) {
            Ok(value) => Ok(value),
            Err(_) if is_well_formed => Err(Unreadable::Newer(format!("it has a `{}`", self.0))),
            Err(why) => Err(Unreadable::damaged(why)),
        }
    }
}

pub(super) fn names<T: Named>(values: &[T]) -> Vec<Name> {
    values.iter().copied().map(Name::of).collect()
}

pub(super) fn restore_all<T: Named>(names: &[Name]) -> Result<Vec<T>, Unreadable> {
    names.iter().map(Name::restore).collect()
}

pub(super) fn restore_any<T: Named>(name: &Option<Name>) -> Result<Option<T>, Unreadable> {
    name.as_ref().map(Name::restore).transpose()
}
