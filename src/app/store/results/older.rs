//! Reading the files in which older releases kept results. They are never written or removed.
//!
//! Each entry's id is made from what it says, so a reading that is cut short, or that two copies
//! make at once, adds nothing twice.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use serde::Deserialize;
use xxhash_rust::xxh3::Xxh3;

use super::{Bookmark, Entry, EntryId, Fact, LevelId, MapWin, Results};
use crate::app::store::scores::Score;
use crate::app::store::{Checked, Home, files, fingerprint, parse_versioned, text_of};

const FORMAT: u64 = 1;
const MAX_MEBIBYTES: u64 = 64;

#[derive(Deserialize)]
struct Hunts {
    last: Option<(String, u32)>,
    wins: BTreeMap<String, BTreeMap<u32, u32>>,
    tips: BTreeSet<String>,
}

/// `progress.json`, or one of `records/`, which also has a path.
#[derive(Deserialize)]
struct Bests {
    #[serde(default)]
    best: BTreeMap<String, u32>,
    #[serde(default)]
    with_clues: BTreeSet<String>,
    path: Option<String>,
    bookmark: Option<usize>,
}

type Reader = fn(&mut Import, &[u8]) -> Checked<()>;

#[derive(Default)]
struct Import {
    entries: Vec<Entry>,
    /// By hunter and rank. `hunts.json` counts these too.
    scored_wins: HashMap<(String, u32), u32>,
}

/// What the older files hold that `known` does not.
pub(crate) fn import(home: &Home, known: &Results, notices: &mut Vec<String>) -> Vec<Entry> {
    let mut sources: Vec<(PathBuf, Reader)> = vec![
        (home.file("scores.jsonl"), Import::scores),
        (home.file("hunts.json"), Import::hunts),
        (home.file("progress.json"), Import::bests),
    ];
    for record in files::list_of_kind(&home.file("records"), "json") {
        sources.push((record, Import::bests));
    }
    let mut found = Vec::new();
    let mut hash = Xxh3::new();
    for (path, reader) in sources {
        match files::read_if_any(&path, MAX_MEBIBYTES) {
            Ok(None) => {}
            Ok(Some(bytes)) => {
                hash.update(&bytes);
                found.push((path, reader, bytes));
            }
            Err(error) => {
                notices.push(format!("Cannot read {}: {error}.", files::shown_name(&path)))
            }
        }
    }
    let receipt = older_id(format_args!("files/{:016x}", hash.digest()));
    if found.is_empty() || known.has(&receipt) {
        return Vec::new();
    }
    let mut import = Import::default();
    for (path, reader, bytes) in found {
        if let Err(why) = reader(&mut import, &bytes) {
            notices.push(format!("Not all of {} can be read, as {why}.", files::shown_name(&path)));
        }
    }
    import.entries.retain(|entry| !known.has(&entry.id));
    // It comes last, so that it is in the log only if all the rest is.
    import.entries.push(Entry::new(receipt, Fact::Imported));
    import.entries
}

fn entry_of_score(line: &str) -> Checked<Entry> {
    let entry = Entry::of_hunt(parse_versioned(line.as_bytes(), FORMAT)?);
    entry.check()?;
    Ok(entry)
}

fn older_id(what: std::fmt::Arguments) -> EntryId {
    EntryId(format!("older/{what}"))
}

impl Import {
    fn add(&mut self, what: std::fmt::Arguments, fact: Fact) {
        self.entries.push(Entry::new(older_id(what), fact));
    }

    /// A bad line costs only itself.
    fn scores(&mut self, bytes: &[u8]) -> Checked<()> {
        let text = text_of(bytes);
        let mut firsts = HashMap::new();
        let mut outcome = Ok(());
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let mut entry = match entry_of_score(line) {
                Ok(entry) => entry,
                Err(why) => {
                    outcome = outcome.and(Err(why));
                    continue;
                }
            };
            if let Fact::Hunt(Score { won: true, hunter: Some(hunter), rank: Some(rank), .. }) =
                &entry.fact
            {
                *self.scored_wins.entry((hunter.clone(), *rank)).or_default() += 1;
            }
            // A hunt that was scored twice alike is one result. One that ended in two ways is two.
            if *firsts.entry(entry.id.clone()).or_insert(line) != line {
                entry.id = older_id(format_args!("run/{}", fingerprint::of_bytes(line.as_bytes())));
            }
            self.entries.push(entry);
        }
        outcome
    }

    fn hunts(&mut self, bytes: &[u8]) -> Checked<()> {
        let Hunts { last, wins, tips } = parse_versioned(bytes, FORMAT)?;
        if let Some((hunter, rank)) = last {
            let fact = Fact::Chose { hunter: hunter.clone(), rank };
            self.add(format_args!("chose/{hunter}/{rank}"), fact);
        }
        for (hunter, by_rank) in wins {
            for (rank, count) in by_rank {
                let scored = self.scored_wins.get(&(hunter.clone(), rank)).copied().unwrap_or(0);
                let count = count.saturating_sub(scored);
                if count > 0 {
                    let fact = Fact::UnscoredWins { hunter: hunter.clone(), rank, count };
                    self.add(format_args!("wins/{hunter}/{rank}/{count}"), fact);
                }
            }
        }
        for tip in tips {
            self.add(format_args!("tip/{tip}"), Fact::Tip(tip.clone()));
        }
        Ok(())
    }

    fn bests(&mut self, bytes: &[u8]) -> Checked<()> {
        let Bests { best, with_clues, path, bookmark } = parse_versioned(bytes, FORMAT)?;
        let unaided = best.into_iter().map(|(map, turns)| (map, Some(turns)));
        for (map, turns) in unaided.chain(with_clues.into_iter().map(|map| (map, None))) {
            let (name, content) = match &path {
                Some(path) => (files::shown_name(path.as_ref()), Some(LevelId(map.clone()))),
                None => (map.clone(), None),
            };
            let how = turns.map_or("clues".into(), |turns| turns.to_string());
            self.add(format_args!("map/{map}/{how}"), Fact::Map(MapWin { name, content, turns }));
        }
        if let Some((path, level)) = path.zip(bookmark) {
            let file = fingerprint::of_bytes(path.as_bytes());
            let fact = Fact::Bookmark(Bookmark { content: None, file: file.clone(), level });
            self.add(format_args!("place/{file}/{level}"), fact);
        }
        Ok(())
    }
}
