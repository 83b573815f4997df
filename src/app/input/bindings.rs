//! Which key does what.

pub(crate) use super::actions::{Action, Scope};
use super::keys::{self, Key};
use crate::grid::Dir;
use crate::text::Named;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings(Vec<Binding>);

#[derive(Clone, Debug, PartialEq)]
struct Binding {
    key: Key,
    action: Action,
    is_default: bool,
}

impl Default for Bindings {
    fn default() -> Self {
        let defaults = Action::ALL.iter().flat_map(|&action| {
            action.default_keys().map(move |name| {
                let key = keys::parse(name).expect("every default key can fire");
                Binding { key, action, is_default: true }
            })
        });
        Self(defaults.collect())
    }
}

impl Bindings {
    pub fn action(&self, scope: Scope, key: Key) -> Option<Action> {
        let bound = || self.0.iter().filter(|it| it.key == key).map(|it| it.action);
        let find = |scope| bound().find(|action| action.scope() == scope);
        Some(match (scope, find(scope).or_else(|| find(Scope::Game))?) {
            // Whoever walks with `k` and `j`, or `w` and `s`, expects them in a menu too.
            (Scope::Menu, Action::Step(Dir::N)) => Action::MenuUp,
            (Scope::Menu, Action::Step(Dir::S)) => Action::MenuDown,
            (_, action) => action,
        })
    }

    /// What a key does on every screen: nothing, if any screen has its own use for it.
    pub fn action_everywhere(&self, key: Key) -> Option<Action> {
        let is_shared = self.0.iter().filter(|it| it.key == key).count() > 1;
        self.action(Scope::Game, key).filter(|_| !is_shared)
    }

    pub fn has(&self, key: Key) -> bool {
        self.0.iter().any(|it| it.key == key)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |it| it.action == action).map(|it| it.key)
    }

    /// Gives an action exactly these keys, taking them from whatever would hide it.
    pub fn rebind(&mut self, action: Action, keys: Vec<Key>) {
        let old: Vec<_> = self.keys(action).collect();
        let gives_way = |other: &Binding| match other.action.scope() {
            scope if scope == action.scope() => true,
            // The two shared this key already, as `north-west` and `menu-first` do Home.
            _ if old.contains(&other.key) => false,
            // `quit`, `confirm` and the like are needed in a menu.
            Scope::Menu => other.is_default && action.scope() == Scope::Game,
            // A step is needed on every screen.
            _ => action.step().is_some(),
        };
        self.0.retain(|it| it.action != action && !(keys.contains(&it.key) && gives_way(it)));
        self.0.extend(keys.into_iter().map(|key| Binding { key, action, is_default: false }));
    }
}
