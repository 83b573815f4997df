//! Which key does what.

pub(crate) use super::actions::{Action, Scope};
use super::keys::{self, Key};
use crate::grid::Dir;
use crate::text::Named;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings {
    all: Vec<Binding>,
    /// The actions whose keys have been chosen, even if as none.
    rebound: Vec<Action>,
}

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
        Self { all: defaults.collect(), rebound: Vec::new() }
    }
}

impl Bindings {
    pub fn action(&self, scope: Scope, key: Key) -> Option<Action> {
        let bound = || self.all.iter().filter(|it| it.key == key).map(|it| it.action);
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
        let is_shared = self.all.iter().filter(|it| it.key == key).count() > 1;
        self.action(Scope::Game, key).filter(|_| !is_shared)
    }

    pub fn has(&self, key: Key) -> bool {
        self.all.iter().any(|it| it.key == key)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.all.iter().filter(move |it| it.action == action).map(|it| it.key)
    }

    /// Gives an action exactly these keys, taking them from whatever would hide it.
    pub fn rebind(&mut self, action: Action, keys: Vec<Key>) {
        let old: Vec<_> = self.keys(action).collect();
        let gives_way = |other: &Binding| match other.action.scope() {
            scope if scope == action.scope() => true,
            // The two shared this key already, as `north-west` and `menu-first` do Home.
            _ if old.contains(&other.key) => false,
            // `quit`, `confirm` and the like are needed in a menu.
            Scope::Menu | Scope::Plain => other.is_default && action.scope() == Scope::Game,
            // A step is needed on every screen.
            _ => action.step().is_some(),
        };
        self.all.retain(|it| it.action != action && !(keys.contains(&it.key) && gives_way(it)));
        self.all.extend(keys.into_iter().map(|key| Binding { key, action, is_default: false }));
        self.rebound.push(action);
    }

    /// What to say if the keys that were chosen have taken all of some other action's defaults.
    pub fn losses(&self) -> Option<String> {
        let has_key = |action| self.keys(action).next().is_some();
        let is_lost = |action| match action {
            _ if has_key(action) || self.rebound.contains(&action) => false,
            // Most players never hear of these, and should not be warned of them.
            _ if action.scope() == Scope::Plain => false,
            // Whoever binds keys is past being offered the lessons.
            Action::SkipLessons => false,
            Action::MenuUp => !has_key(Action::Step(Dir::N)),
            Action::MenuDown => !has_key(Action::Step(Dir::S)),
            _ => true,
        };
        let loss = |action: Action| {
            let key = action.default_keys().next().unwrap_or_default();
            format!("{} (was `{key}`)", action.name())
        };
        let lost: Vec<_> =
            Action::ALL.iter().copied().filter(|&it| is_lost(it)).map(loss).collect();
        (!lost.is_empty()).then(|| {
            format!(
                "settings.toml leaves no key for {}. Bind another, or [] for none.",
                lost.join(", ")
            )
        })
    }
}
