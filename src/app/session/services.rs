//! What a session is given by the program that it runs in.

use std::rc::Rc;

use super::{BackgroundSolver, Records};

/// Where its results go, and the thread that solves its tables.
#[derive(Clone, Copy)]
pub(crate) struct Services<'a> {
    pub records: &'a Rc<Records>,
    pub solver: &'a BackgroundSolver,
}
