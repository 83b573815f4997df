//! The header keys that put a map under the rules of the hunt. One that cannot be obeyed is left
//! out with a note, since a line such as `goal: have fun` was once plain text.

use crate::content::{Object, TaskKind};
use crate::game::hunt::{Hunter, Kit, Upgrade};
use crate::game::rules::Task;
use crate::map::{HeaderKey, Map};
use crate::sort;
use crate::text::{Named, count, excerpt};

pub(super) struct HuntKeys {
    /// Any of the keys gives one. It is the first hunter's, unless another is named.
    pub kit: Option<Kit>,
    pub task: Option<Task>,
    pub faults: Vec<String>,
}

impl HuntKeys {
    pub fn of(map: &Map) -> Self {
        let header = &map.header;
        let mut faults = Vec::new();
        let hunter = words(&header.hunter).next().map(Hunter::named);
        let hunter = hunter.and_then(|it| or_fault(it, "the `hunter`", &mut faults));
        let named =
            upgrades(&header.upgrades).filter_map(|it| or_fault(it, "an upgrade", &mut faults));
        let mut upgrades: Vec<_> = named.collect();
        sort::by(&mut upgrades, Ord::cmp);
        upgrades.dedup();
        let task =
            header.goal.as_ref().and_then(|_| or_fault(task(map), "the `goal`", &mut faults));
        let is_hunt =
            hunter.is_some() || header.charges.is_some() || !upgrades.is_empty() || task.is_some();
        if is_hunt && header.flips.is_some() {
            faults.push("`flips` is ignored, since a hunter has charges".into());
        }
        if !map.sites.is_empty()
            && task.as_ref().is_none_or(|task| task.sites.len() < map.sites.len())
        {
            faults.push(
                "a pen is plain floor without `goal: herd`, and a burrow without `goal: course`"
                    .into(),
            );
        }
        Self {
            kit: is_hunt.then(|| Kit::of_hunter(hunter.unwrap_or(Hunter::Tracker), upgrades)),
            task,
            faults,
        }
    }
}

/// A value's words, up to any comment.
fn words(value: &Option<String>) -> impl Iterator<Item = &str> {
    let value = value.as_deref().and_then(|it| it.split(['#', ';']).next()).unwrap_or_default();
    value.split([' ', '\t', ',']).filter(|word| !word.is_empty())
}

/// Each by its name, or by its title as the game shows it: `barbs`, `barbed-bolt` or `Barbed Bolt`.
fn upgrades(value: &Option<String>) -> impl Iterator<Item = Result<Upgrade, String>> {
    let titled = |text: &str| {
        let text = text.replace('-', " ");
        Upgrade::ALL.iter().copied().find(|it| it.title().eq_ignore_ascii_case(&text))
    };
    let mut words = words(value).peekable();
    std::iter::from_fn(move || {
        let word = words.next()?;
        if let Some(upgrade) = words.peek().and_then(|next| titled(&format!("{word} {next}"))) {
            words.next();
            return Some(Ok(upgrade));
        }
        Some(Upgrade::named(word).or_else(|why| titled(word).ok_or(why)))
    })
}

fn or_fault<T>(result: Result<T, String>, what: &str, faults: &mut Vec<String>) -> Option<T> {
    result.map_err(|why| faults.push(format!("{what} is ignored: {why}"))).ok()
}

/// `herd`, or with how many of the map's quarry are needed, `herd 2`.
fn task(map: &Map) -> Result<Task, String> {
    let mut words = words(&map.header.goal);
    let kind = TaskKind::named(words.next().unwrap_or_default())?;
    let number = |word: &str| {
        word.parse()
            .ok()
            .filter(|&it| it > 0)
            .ok_or_else(|| format!("`{}` is no number from 1", excerpt(word, 20)))
    };
    let asked = words.next().map(number).transpose()?;
    let lacks = |what: &str| format!("`{kind}` needs {what} on the map");
    let site = kind.row().site;
    let sites: Vec<_> = map.sites.iter().filter(|it| Some(it.1) == site).map(|it| it.0).collect();
    let (name, present) = match kind.row().object {
        _ if !map.terrain.cells().iter().any(|it| it.is_exit()) => return Err(lacks("an exit")),
        Object::Quarry(quarry) | Object::Carrier(quarry) => {
            (quarry.name(), map.monsters.iter().filter(|it| it.0.kind == quarry).count())
        }
        Object::Prize(find) => (find.name(), map.finds.iter().filter(|it| it.1 == find).count()),
        Object::Kills(usual) | Object::Time(usual) => {
            return Ok(Task::new(kind, asked.unwrap_or(usual), 0, &[]));
        }
    };
    let needed = asked.unwrap_or(present.max(1) as u32);
    match ((present as u32).checked_sub(needed), site) {
        (None, _) => Err(lacks(&count(needed, name))),
        (_, Some(site)) if sites.is_empty() => Err(lacks(&format!("a {}", site.name()))),
        (Some(spare), _) => Ok(Task::new(kind, needed, spare, &sites)),
    }
}

/// The names that a key takes, if it is one of a few.
pub(crate) fn header_choices(key: HeaderKey) -> Vec<&'static str> {
    match key {
        HeaderKey::Hunter => Hunter::ALL.iter().map(|it| it.name()).collect(),
        HeaderKey::Goal => TaskKind::ALL.iter().map(|it| it.name()).collect(),
        _ => key.choices(),
    }
}
