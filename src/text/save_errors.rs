//! Why a save can't be opened.

use std::fmt;

use crate::game::{SaveError, VERSION};

impl fmt::Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::TooLarge { megabytes } => tr!("save-too-large", megabytes = *megabytes),
            Self::Foreign => tr!("save-foreign"),
            Self::Truncated => tr!("save-truncated"),
            Self::Newer(format) => tr!("save-newer", format = *format, latest = VERSION),
            Self::Unreadable(cause) => tr!("save-damaged", cause = cause),
            Self::BadScenario(problems) => tr!("save-damaged", cause = problems.to_string()),
            Self::SeatsDoNotFit => tr!("save-seats-do-not-fit"),
            Self::NoStart => tr!("save-no-start"),
            Self::Impossible(entry) => tr!("save-impossible", entry = *entry),
        })
    }
}

impl std::error::Error for SaveError {}
