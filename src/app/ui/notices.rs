//! Short messages for the user, which float over any screen.

use bevy::prelude::Resource;

const MOST_NOTICES: usize = 3;

#[derive(Resource, Default)]
pub struct Notices {
    /// Oldest first.
    pub(super) list: Vec<Notice>,
}

pub(super) struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub shown_since: Option<f32>,
}

impl Notices {
    /// Takes the place of the last such remark, and goes when it has had time to be read.
    pub fn say(&mut self, text: impl Into<String>) {
        self.clear();
        self.list.push(Notice {
            text: text.into(),
            is_warning: false,
            shown_since: None,
        });
    }

    /// Stays until it is dismissed.
    pub fn warn(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.list.retain(|notice| notice.text != text);
        self.list.push(Notice {
            text,
            is_warning: true,
            shown_since: None,
        });
        let excess = self.list.len().saturating_sub(MOST_NOTICES);
        self.list.drain(..excess);
    }

    /// Takes away what was said. Warnings stay.
    pub fn clear(&mut self) {
        self.list.retain(|notice| notice.is_warning);
    }

    #[cfg(test)]
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.list
            .iter()
            .filter(|notice| notice.is_warning)
            .map(|notice| notice.text.as_str())
    }
}
