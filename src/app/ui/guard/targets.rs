//! What can be pressed on the screen, and since when.

use bevy_egui::egui::{Context, Id, IdMap, Key, LayerId, Pos2, Vec2, WidgetRect};

/// A button that grows or shrinks by more points than this has other words on it.
const RESIZE_POINTS: f32 = 3.0;
/// Stands for the time of the next frame, by when this one will be on the screen.
const NOT_YET_SHOWN: f64 = f64::INFINITY;

#[derive(Clone, Copy)]
pub struct PressTarget {
    pub id: Id,
    pub shown_since: f64,
    pub takes_drags: bool,
    pub is_repeatable: bool,
    size: Vec2,
    is_enabled: bool,
    meaning: Option<Id>,
}

impl PressTarget {
    fn looks_like(&self, other: &Self) -> bool {
        let is_resized = !self.takes_drags && (self.size - other.size).length() > RESIZE_POINTS;
        !is_resized && self.is_enabled == other.is_enabled && self.meaning == other.meaning
    }
}

/// What a screen has said about a widget.
#[derive(Clone, Copy, Default)]
pub struct WidgetNote {
    pub is_repeatable: bool,
    pub meaning: Option<Id>,
}

#[derive(Default)]
pub struct PressTargets {
    shown: IdMap<PressTarget>,
    keys: Vec<(Key, Id)>,
    /// For the frame that is being drawn.
    next_notes: IdMap<WidgetNote>,
    next_keys: Vec<(Key, Id)>,
}

impl PressTargets {
    pub fn note(&mut self, id: Id) -> &mut WidgetNote {
        self.next_notes.entry(id).or_default()
    }

    pub fn bind(&mut self, keys: &[Key], id: Id) {
        self.next_keys.extend(keys.iter().map(|&key| (key, id)));
    }

    /// Takes in the frame that has just been drawn. What a dialog covers is not shown.
    pub fn record_frame(&mut self, ctx: &Context) {
        let widgets: Vec<WidgetRect> = ctx.viewport(|viewport| {
            let all = viewport
                .this_pass
                .widgets
                .layers()
                .flat_map(|(_, widgets)| widgets);
            all.filter(|widget| widget.sense.senses_click())
                .copied()
                .collect()
        });
        let before = std::mem::take(&mut self.shown);
        let notes = std::mem::take(&mut self.next_notes);
        for widget in widgets {
            if !ctx.memory(|memory| memory.allows_interaction(widget.layer_id)) {
                continue;
            }
            let note = notes.get(&widget.id).copied().unwrap_or_default();
            let mut target = PressTarget {
                id: widget.id,
                shown_since: NOT_YET_SHOWN,
                takes_drags: widget.sense.senses_drag(),
                is_repeatable: note.is_repeatable,
                size: widget.rect.size(),
                is_enabled: widget.enabled,
                meaning: note.meaning,
            };
            if let Some(known) = before
                .get(&widget.id)
                .filter(|known| known.looks_like(&target))
            {
                target.shown_since = known.shown_since;
            }
            self.shown.insert(widget.id, target);
        }
        self.keys = std::mem::take(&mut self.next_keys);
    }

    pub fn mark_shown(&mut self, now: f64) {
        for target in self.shown.values_mut() {
            target.shown_since = target.shown_since.min(now);
        }
    }

    /// When the latest of them appeared.
    pub fn newest(&self) -> f64 {
        self.shown
            .values()
            .map(|target| target.shown_since)
            .fold(0.0, f64::max)
    }

    pub fn still_shows(&self, target: PressTarget) -> bool {
        self.shown
            .get(&target.id)
            .is_some_and(|now| now.shown_since == target.shown_since)
    }

    /// The topmost of those nearest to a point. egui lets a click miss by a little.
    pub fn at(&self, ctx: &Context, point: Pos2) -> Option<PressTarget> {
        let layer = ctx.memory(|memory| memory.layer_id_at(point).or(memory.top_modal_layer()));
        let reach = ctx.global_style().interaction.interact_radius;
        let layer = layer.unwrap_or(LayerId::background());
        let mut widgets: Vec<WidgetRect> = ctx.viewport(|viewport| {
            viewport
                .prev_pass
                .widgets
                .get_layer(layer)
                .copied()
                .collect()
        });
        let distance = |widget: &WidgetRect| widget.interact_rect.distance_to_pos(point);
        widgets.retain(|widget| widget.sense.senses_click() && distance(widget) <= reach);
        let nearest = widgets
            .iter()
            .rev()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        self.shown.get(&nearest.id).copied()
    }

    pub fn pressed_by(&self, ctx: &Context, key: Key) -> Option<PressTarget> {
        if let Some(focused) = ctx.memory(|memory| memory.focused())
            && matches!(key, Key::Space | Key::Enter)
        {
            return self.shown.get(&focused).copied();
        }
        let mut bound = self.keys.iter().rev().filter(|(bound, _)| *bound == key);
        bound.find_map(|(_, id)| self.shown.get(id).copied())
    }
}
