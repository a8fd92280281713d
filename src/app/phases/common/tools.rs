//! The aids that are to hand in any phase, and the commanders' name tags.

use bevy::prelude::Resource;

use crate::app::ui::egui::Rect;
use crate::geometry::{Segment, Vec2};
use crate::scenario::PieceId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Play,
    Pan,
    Ruler,
    Arrow,
    /// Moves any piece anywhere.
    UmpireMove,
}

#[derive(Resource, Default)]
pub struct Tools {
    pub active: Tool,
    pub shows_threat: bool,
    pub shows_panel: bool,
    pub ruler: Option<Segment>,
    /// Drawn freehand, to explain a plan.
    pub arrows: Vec<Vec<Vec2>>,
}

/// Where the tags were last drawn.
#[derive(Resource, Default)]
pub struct NameTags(pub Vec<NameTag>);

#[derive(Clone, Copy, Debug)]
pub struct NameTag {
    pub rect: Rect,
    pub commander: PieceId,
}
