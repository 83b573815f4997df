//! Keys, and the actions that they are bound to.

mod actions;
pub(crate) mod bindings;
pub(crate) mod keys;
