//! How much a search may do. It is a count, so a verdict is the same on any machine.

use super::Win;

/// How often the watcher is told.
const REPORT_EVERY: u64 = 2000;

type Audience = Box<dyn FnMut(&Win) + Send>;

/// Counted in moves tried on a small map. A move on a large or crowded one counts for more.
pub(crate) struct Budget {
    spent: u64,
    limit: u64,
    watcher: Option<Box<dyn FnMut(u64) -> bool + Send>>,
    audience: Option<Audience>,
    is_stopped: bool,
    /// Whether the work in hand has met a limit of size.
    is_given_up: bool,
}

impl Budget {
    /// For `quarry prove`, a clue, a review and the editor.
    pub const FULL: u64 = 6_000_000;
    /// For a warning that nobody has asked for.
    pub const GLANCE: u64 = 200_000;

    pub fn of(limit: u64) -> Self {
        Self {
            spent: 0,
            limit,
            watcher: None,
            audience: None,
            is_stopped: false,
            is_given_up: false,
        }
    }

    /// `goes_on` is told now and then how much is spent, and may stop the search.
    pub fn watched(self, goes_on: impl FnMut(u64) -> bool + Send + 'static) -> Self {
        Self { watcher: Some(Box::new(goes_on)), ..self }
    }

    /// `audience` is shown the first win that is found, and each that is shorter.
    pub fn shown_to(self, audience: impl FnMut(&Win) + Send + 'static) -> Self {
        Self { audience: Some(Box::new(audience)), ..self }
    }

    pub(super) fn show(&mut self, win: &Win) {
        if let Some(audience) = &mut self.audience {
            audience(win);
        }
    }

    /// For when the wins to come are of other positions than the one that was asked about.
    pub(super) fn dismiss_audience(&mut self) {
        self.audience = None;
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub fn is_spent(&self) -> bool {
        self.is_stopped || self.is_given_up || self.spent >= self.limit
    }

    pub(super) fn spend(&mut self, work: u64) {
        let before = self.spent;
        self.spent += work;
        if before / REPORT_EVERY != self.spent / REPORT_EVERY
            && let Some(goes_on) = &mut self.watcher
        {
            self.is_stopped |= !goes_on(self.spent);
        }
    }

    /// Ends the share that is being spent, and leaves the rest.
    pub(super) fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// Lets `work` have one part in `parts` of what is left.
    pub(super) fn with_share<T>(&mut self, parts: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_at_most(self.left() / parts, work)
    }

    pub(super) fn with_at_most<T>(&mut self, most: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(most));
        let result = work(self);
        self.limit = whole;
        self.is_given_up = false;
        result
    }
}
