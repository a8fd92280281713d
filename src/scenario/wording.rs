//! Text for players, which either the author wrote or the defaults supply.

use crate::message::{Argument, Message};

/// It has `Display`, from `text`.
#[derive(Clone, Debug, PartialEq)]
pub enum Wording {
    Written(String),
    Supplied(Message),
}

impl Wording {
    /// The author's own words. Empty if there are none.
    pub fn written(&self) -> &str {
        match self {
            Self::Written(text) => text,
            Self::Supplied(_) => "",
        }
    }

    /// Spaces alone count as nothing.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Written(text) => text.trim().is_empty(),
            Self::Supplied(_) => false,
        }
    }
}

impl From<&Wording> for Argument {
    fn from(wording: &Wording) -> Self {
        match wording {
            Wording::Written(text) => text.into(),
            Wording::Supplied(message) => message.clone().into(),
        }
    }
}

/// The headline of a win that has none of its own.
pub fn winner_title(side: &str) -> Message {
    message!("scenario-win", side = side)
}
