//! The flow as it is kept between runs.

use serde::{Deserialize, Serialize};

use super::scanning::is_readable;
use super::{Guide, State};
use crate::draft::Draft;

/// All that a [`Guide`] needs to go on. It is cheap to take and to compare; images are encoded when it is serialised.
///
/// One that is deserialised has a known version and parts that fit together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Saved {
    version: u32,
    flow: State,
    replaced: Option<State>,
}

#[derive(Deserialize)]
struct Unchecked {
    version: u32,
    flow: State,
    replaced: Option<State>,
}

impl Saved {
    /// The format that is written.
    pub const VERSION: u32 = 1;
}

impl Default for Saved {
    fn default() -> Self {
        Guide::default().saved()
    }
}

impl TryFrom<Unchecked> for Saved {
    type Error = String;

    fn try_from(Unchecked { version, flow, replaced }: Unchecked) -> Result<Self, String> {
        match version {
            Self::VERSION if replaced.iter().chain([&flow]).all(State::is_sound) => {
                Ok(Self { version, flow, replaced })
            }
            Self::VERSION => Err("the board, the goal and the moves do not fit together".to_owned()),
            _ => Err(format!("version {version} is not known")),
        }
    }
}

impl State {
    fn is_sound(&self) -> bool {
        let leads_to_goal = |draft: &Draft| {
            self.follow.as_ref().is_none_or(|follow| {
                *follow.board() == draft.board
                    && Draft { board: follow.board_after(usize::MAX), ..draft.clone() }.is_solved()
            })
        };
        self.screenshot.as_ref().is_none_or(|screenshot| is_readable(screenshot.grid.size))
            && self
                .draft
                .as_ref()
                .map_or(self.follow.is_none(), |draft| draft.is_sound() && leads_to_goal(draft))
    }
}

impl Guide {
    /// What to store. Store it again whenever it differs from the last.
    pub fn saved(&self) -> Saved {
        Saved { version: Saved::VERSION, flow: self.state.clone(), replaced: self.replaced.clone() }
    }
}

/// A search that was cut short is asked for again.
impl From<Saved> for Guide {
    fn from(Saved { flow, replaced, .. }: Saved) -> Self {
        let mut guide = Self { replaced, ..Self::default() };
        guide.resume(flow);
        guide
    }
}
