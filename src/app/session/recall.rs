//! The turns of a floor from before its hunt was resumed, so that a review can reach back to them.
//!
//! A save holds one position. The rest are made again, by playing the recording's commands from the
//! hunt's seed on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;

use crate::app::store::replay::Replay;
use crate::app::store::save::Saved;
use crate::game::{Deed, Game, History, State};

/// Far longer than a real hunt, and short enough to be waited for.
const MOST_FRAMES: usize = 20_000;

/// Dropping it stops the work.
pub(super) struct Recall {
    thread: JoinHandle<Option<History>>,
    _interest: Arc<()>,
}

impl Recall {
    pub fn start(recording: PathBuf, resumed: State) -> Self {
        let interest = Arc::new(());
        let watched = Arc::downgrade(&interest);
        let work = move || history_to(resumed, &recording, &|| watched.strong_count() > 0);
        Self { thread: std::thread::spawn(work), _interest: interest }
    }

    /// The floor's whole history, given the part `since` the hunt was resumed. It is `None` unless
    /// the commands lead to the very position that was saved, as they may not under other rules.
    pub fn joined_to(self, since: &History, game: &Game) -> Option<History> {
        let mut history = self.thread.join().ok()??;
        let mut game = since.game_at(0, game);
        for &deed in since.deeds() {
            game.perform(deed).ok()?;
            history.record(deed, &game);
        }
        Some(history)
    }
}

fn history_to(resumed: State, recording: &Path, is_wanted: &dyn Fn() -> bool) -> Option<History> {
    let deeds = deeds_that_stood(Replay::open(recording).ok()?)?;
    let hunt = resumed.hunt()?;
    let mut game = Game::start_hunt(hunt.terms, hunt.seed);
    let mut history = History::new(&game);
    let turn = resumed.world.turn();
    let wanted = as_saved(resumed);
    let depth = |game: &Game| game.state().hunt().map(|hunt| hunt.depth);
    for deed in deeds.into_iter().take_while(|_| is_wanted()) {
        let depth_before = depth(&game);
        game.perform(deed).ok()?;
        if depth(&game) == depth_before {
            history.record(deed, &game);
        } else {
            history = History::new(&game);
        }
        if game.state().world.turn() == turn && as_saved(game.state().clone()) == wanted {
            return Some(history);
        }
    }
    None
}

fn as_saved(state: State) -> Vec<u8> {
    Saved { state, log: Vec::new(), replay: String::new() }.encode()
}

/// A crash can leave a recording ahead of its save. The frame with which the hunt was next resumed
/// has no command, and shows how far back it went.
fn deeds_that_stood(mut replay: Replay) -> Option<Vec<Deed>> {
    if replay.last() > MOST_FRAMES {
        return None;
    }
    let mut line = Vec::new();
    for frame in 0..=replay.last() {
        replay.seek(frame);
        let scene = replay.scene();
        // A command that takes no turn changes the gear or the floor.
        let moment = (scene.turn, scene.title.clone(), scene.gear.clone());
        let deed = replay.deed_to(frame);
        if deed.is_none()
            && let Some(index) = line.iter().rposition(|(earlier, _)| *earlier == moment)
        {
            line.truncate(index + 1);
        } else {
            line.push((moment, deed));
        }
    }
    Some(line.into_iter().filter_map(|(_, deed)| deed).collect())
}
