//! A journey under way, which goes faster the longer it has gone on.

use crate::app::session::Session;
use crate::game::{Command, Destination, Halt, Journey};

/// It takes one more step in each beat for every so many that it has taken, up to a limit.
const STEPS_PER_SPEED_UP: u32 = 16;
const LONGEST_STRIDE: u32 = 50;

pub(super) struct Travel {
    journey: Journey,
    steps: u32,
}

impl Travel {
    pub fn to(destination: Destination) -> Self {
        Self { journey: Journey::new(destination), steps: 0 }
    }

    /// The steps to take in this beat.
    pub fn stride(&self, is_animated: bool) -> u32 {
        let paced = 1 + self.steps / STEPS_PER_SPEED_UP;
        if is_animated { paced.min(LONGEST_STRIDE) } else { LONGEST_STRIDE }
    }

    /// `None` where it ends with nothing to be said.
    pub fn next_step(&mut self, session: &mut Session) -> Result<Option<Command>, Halt> {
        session.catch_up();
        self.steps += 1;
        match self.journey.next_step(&mut session.game, &session.scene) {
            Ok(dir) => {
                Ok(Some(Command::Step(dir)).filter(|&it| session.game.refusal(it).is_none()))
            }
            Err(Halt::Arrived) => Ok(None),
            Err(halt) => Err(halt),
        }
    }
}
