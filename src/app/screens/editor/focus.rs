//! Which part of the sheet is being worked on. It is named by a path such as `rules[2]`, as
//! problems are, so that a problem can lead to its field.

use crate::scenario::{Side, is_under};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum EditorTab {
    Battle,
    Terrain,
    Troops,
    Armies,
    Rules,
    Victory,
    Story,
}

impl EditorTab {
    pub const ALL: [Self; 7] = [
        Self::Battle,
        Self::Terrain,
        Self::Troops,
        Self::Armies,
        Self::Rules,
        Self::Victory,
        Self::Story,
    ];

    /// The tab that has the field at this path.
    pub fn of(path: &str) -> Self {
        if is_under(path, "objectives") {
            return Self::Terrain;
        }
        if is_under(path, "history") {
            return Self::Story;
        }
        Self::ALL
            .into_iter()
            .find(|tab| is_under(path, tab.path()))
            .unwrap_or(Self::Battle)
    }

    /// The path that opens it.
    pub fn path(self) -> &'static str {
        match self {
            Self::Battle => "",
            Self::Terrain => "terrain",
            Self::Troops => "troops",
            Self::Armies => "sides",
            Self::Rules => "rules",
            Self::Victory => "victory",
            Self::Story => "briefing",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Battle => tr!("editor-tab-battle"),
            Self::Terrain => tr!("editor-tab-terrain"),
            Self::Troops => tr!("editor-tab-troops"),
            Self::Armies => tr!("editor-tab-armies"),
            Self::Rules => tr!("editor-tab-rules"),
            Self::Victory => tr!("editor-tab-victory"),
            Self::Story => tr!("editor-tab-story"),
        }
    }
}

#[derive(Default)]
pub struct Focus {
    pub path: String,
    /// Whether the form has yet to scroll to it.
    pub needs_scroll: bool,
}

impl Focus {
    pub fn show(&mut self, path: impl Into<String>) {
        self.path = path.into();
        self.needs_scroll = true;
    }

    pub fn show_item(&mut self, list: &str, index: usize) {
        self.show(format!("{list}[{index}]"));
    }

    pub fn tab(&self) -> EditorTab {
        EditorTab::of(&self.path)
    }

    /// Which item of a list is open.
    pub fn index_in(&self, list: &str) -> Option<usize> {
        let after_bracket = self.path.strip_prefix(list)?.strip_prefix('[')?;
        after_bracket.split(']').next()?.parse().ok()
    }

    /// The side that is open, or else the first.
    pub fn side(&self) -> Side {
        self.index_in("sides")
            .and_then(|index| Side::try_from(index).ok())
            .unwrap_or(Side::First)
    }
}

/// The path of a side's list of commands.
pub fn commands_path(side: Side) -> String {
    format!("sides[{}].commands", side.index())
}
