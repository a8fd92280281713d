//! The bar's menu of tools, and their keys.

use crate::app::phases::{Tool, Tools};
use crate::app::ui::egui::{self, Key, Ui};
use crate::app::ui::icon;
use crate::app::ui::widgets::shortcut;

struct MenuItem {
    action: ToolAction,
    icon: &'static str,
    name: String,
    key: Key,
}

#[derive(Clone, Copy, PartialEq)]
enum ToolAction {
    /// Takes a tool up, or puts it away.
    Toggle(Tool),
    WipeArrows,
    ToggleThreat,
    TogglePanel,
}

fn menu_items() -> [MenuItem; 6] {
    let item = |action, icon, name, key| MenuItem {
        action,
        icon,
        name,
        key,
    };
    [
        item(
            ToolAction::Toggle(Tool::Ruler),
            icon::RULER,
            tr!("bar-tool-ruler"),
            Key::R,
        ),
        item(
            ToolAction::Toggle(Tool::Arrow),
            icon::PENCIL_SIMPLE,
            tr!("bar-tool-arrows"),
            Key::B,
        ),
        item(
            ToolAction::Toggle(Tool::Pan),
            icon::HAND,
            tr!("bar-tool-pan"),
            Key::P,
        ),
        item(
            ToolAction::WipeArrows,
            icon::ERASER,
            tr!("bar-tool-wipe"),
            Key::X,
        ),
        item(
            ToolAction::ToggleThreat,
            icon::WARNING,
            tr!("bar-tool-threat"),
            Key::T,
        ),
        item(
            ToolAction::TogglePanel,
            icon::SIDEBAR_SIMPLE,
            tr!("bar-tool-panel"),
            Key::L,
        ),
    ]
}

/// While a tool is in use, the button that puts it away takes the menu's place.
pub fn show(ui: &mut Ui, tools: &mut Tools) {
    let items = menu_items();
    if let Some(in_use) = items
        .iter()
        .find(|item| item.action == ToolAction::Toggle(tools.active))
    {
        let put_away = egui::Button::new(format!("{}  {}  {}", in_use.icon, in_use.name, icon::X));
        if ui.add(put_away.selected(true)).clicked() {
            in_use.action.apply(tools);
        }
    } else {
        ui.menu_button(format!("{}  {}", icon::TOOLBOX, tr!("bar-tools")), |ui| {
            show_menu(ui, &items, tools)
        });
    }
    for item in &items {
        if shortcut(ui.ctx(), item.key) {
            item.action.apply(tools);
        }
    }
}

fn show_menu(ui: &mut Ui, items: &[MenuItem], tools: &mut Tools) {
    for item in items {
        let button = egui::Button::new(format!("{}  {}", item.icon, item.name))
            .shortcut_text(item.key.name());
        if ui.add(button.selected(item.action.is_on(tools))).clicked() {
            item.action.apply(tools);
        }
    }
}

impl ToolAction {
    fn is_on(self, tools: &Tools) -> bool {
        match self {
            Self::Toggle(tool) => tools.active == tool,
            Self::WipeArrows => false,
            Self::ToggleThreat => tools.shows_threat,
            Self::TogglePanel => tools.shows_panel,
        }
    }

    fn apply(self, tools: &mut Tools) {
        match self {
            Self::Toggle(tool) => {
                tools.active = if tools.active == tool {
                    Tool::Play
                } else {
                    tool
                };
                tools.ruler = None;
            }
            Self::WipeArrows => tools.arrows.clear(),
            Self::ToggleThreat => tools.shows_threat = !tools.shows_threat,
            Self::TogglePanel => tools.shows_panel = !tools.shows_panel,
        }
    }
}
