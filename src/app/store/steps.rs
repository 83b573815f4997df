//! The steps of a write, named so that a test can make each of them fail.

use std::io;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub(crate) enum Step {
    Lock,
    Create,
    Write,
    Sync,
    Rename,
    SyncFolder,
    /// Of a file, or of its end.
    Remove,
}

impl Step {
    #[cfg_attr(not(test), expect(unused_variables))]
    pub(super) fn take<T>(
        self,
        path: &Path,
        step: impl FnOnce() -> io::Result<T>,
    ) -> io::Result<T> {
        #[cfg(test)]
        sabotage::strike(self, path)?;
        step()
    }
}

#[cfg(test)]
pub(crate) mod sabotage {
    use std::io;
    use std::ops::Range;
    use std::path::{Path, PathBuf};
    use std::sync::Mutex;

    use super::Step;

    struct Plan {
        folder: PathBuf,
        step: Option<Step>,
        failing: Range<usize>,
        tries: usize,
    }

    /// Tests run side by side, each in a folder of its own.
    static PLANS: Mutex<Vec<Plan>> = Mutex::new(Vec::new());

    /// Of the tries at `step` in `folder` from now on, counted from 0, those in `failing` fail.
    /// With no step, tries at any are counted, so a range with no end is a program that has stopped.
    pub fn plan(folder: &Path, step: impl Into<Option<Step>>, failing: Range<usize>) {
        let step = step.into();
        PLANS.lock().unwrap().push(Plan { folder: folder.into(), step, failing, tries: 0 });
    }

    /// Mends the folder, and says whether any step there was made to fail.
    pub fn end(folder: &Path) -> bool {
        let ended: Vec<_> =
            PLANS.lock().unwrap().extract_if(.., |it| it.folder == folder).collect();
        ended.iter().any(|plan| plan.tries > plan.failing.start)
    }

    pub(super) fn strike(step: Step, path: &Path) -> io::Result<()> {
        let mut plans = PLANS.lock().unwrap();
        let is_for_this = |plan: &&mut Plan| {
            plan.step.is_none_or(|it| it == step) && path.starts_with(&plan.folder)
        };
        let Some(plan) = plans.iter_mut().find(is_for_this) else { return Ok(()) };
        plan.tries += 1;
        if plan.failing.contains(&(plan.tries - 1)) {
            Err(io::Error::other("sabotage"))
        } else {
            Ok(())
        }
    }
}
