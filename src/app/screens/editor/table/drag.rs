//! What clicks and drags on the table do. Each frame of a drag starts again from the sheet as it was at the press.

use super::Table;
use crate::app::screens::editor::forms::{Open, Tab};
use crate::app::ui::egui::{PointerButton, Response};
use crate::geometry::{Segment, Vec2};
use crate::scenario::edit::snap;
use crate::scenario::sheet::{DeploymentBox, Sheet, TerrainKind};
use crate::scenario::{PieceId, Review, Scenario, Side, limits};

/// How near, in points, the pointer must come to something small.
pub const REACH: f32 = 9.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Choose,
    Terrain(TerrainKind),
    Objective,
    Box(Side),
}

impl Tool {
    /// Where its button is.
    pub fn tab(self) -> Option<Tab> {
        match self {
            Self::Choose => None,
            Self::Terrain(_) | Self::Objective => Some(Tab::Terrain),
            Self::Box(_) => Some(Tab::Armies),
        }
    }

    pub fn advice(self, tab: Tab) -> &'static str {
        match self {
            Self::Choose if tab == Tab::Terrain => "Drag terrain to move it, or a handle to reshape it.",
            Self::Choose => "Drag a piece, or drag round several. Double-click for a command.",
            Self::Terrain(_) => "Drag on the table to draw it.",
            Self::Objective => "Click where it stands.",
            Self::Box(_) => "Drag from one corner of the box to the opposite one.",
        }
    }
}

#[derive(Clone, Copy)]
enum Thing {
    Piece(PieceId),
    Objective(usize),
    Terrain(usize),
    Handle(usize, usize),
}

pub struct Drag {
    held: Option<Thing>,
    sheet: Sheet,
    shown: Scenario,
    stroke: Vec<Vec2>,
}

impl Table {
    /// The opposite corners of the band that is being drawn round pieces.
    pub(super) fn band(&self) -> Option<(Vec2, Vec2)> {
        let drag = self.drag.as_ref().filter(|drag| drag.held.is_none() && self.tool == Tool::Choose)?;
        Some((*drag.stroke.first()?, *drag.stroke.last()?))
    }

    pub(super) fn point(&mut self, response: &Response, shown: &Scenario, sheet: &mut Sheet, open: &mut Open) {
        let Some(pointer) = response.interact_pointer_pos() else {
            self.drag = None;
            return;
        };
        let at = self.view.inches(pointer);
        if response.drag_started_by(PointerButton::Primary) {
            response.ctx.memory_mut(|memory| memory.stop_text_input());
            let from = self.view.inches(response.ctx.input(|input| input.pointer.press_origin()).unwrap_or(pointer));
            // Away from the terrain's own tab, a drag that starts on a hill is meant for the units on it.
            let is_loose = |thing: &Thing| !matches!(thing, Thing::Terrain(_)) || open.tab() == Tab::Terrain;
            let held = self.thing_at(shown, from, open).filter(|_| self.tool == Tool::Choose).filter(is_loose);
            if !matches!(held, Some(Thing::Piece(piece)) if self.chosen.contains(&piece)) {
                self.take_up(held, shown, open);
            }
            let stroke = vec![from.clamp(Vec2::ZERO, shown.table)];
            self.drag =
                Review::of(sheet.clone()).preview.map(|shown| Drag { held, sheet: sheet.clone(), shown, stroke });
        }
        if let Some(mut drag) = self.drag.take() {
            drag.stroke.push(at.clamp(Vec2::ZERO, shown.table));
            drag.stroke.dedup();
            *sheet = self.dragged(&drag);
            if response.drag_stopped() {
                self.let_go(&drag, sheet, open);
            } else {
                self.drag = Some(drag);
            }
        } else if response.clicked() {
            self.click(response, at, shown, sheet, open);
        }
    }

    fn click(&mut self, response: &Response, at: Vec2, shown: &Scenario, sheet: &mut Sheet, open: &mut Open) {
        let adds = response.ctx.input(|input| input.modifiers.shift);
        match (self.tool, self.thing_at(shown, at, open)) {
            (Tool::Objective, _) if sheet.objectives.len() < limits::OBJECTIVES => {
                open.show(format!("objectives[{}]", sheet.objectives.len()));
                sheet.objectives.push(sheet.new_objective(snap(at).clamp(Vec2::ONE, shown.table - 1.0)));
                self.tool = Tool::Choose;
            }
            (Tool::Choose, Some(Thing::Piece(piece))) if response.double_clicked() => {
                self.choose(shown, shown.commands[shown.pieces[piece].command].pieces.iter().collect(), open);
            }
            (Tool::Choose, Some(Thing::Piece(piece))) if adds && !self.chosen.is_empty() => self.chosen.push(piece),
            (Tool::Choose, thing) => self.take_up(thing, shown, open),
            _ => {}
        }
    }

    fn take_up(&mut self, thing: Option<Thing>, shown: &Scenario, open: &mut Open) {
        match thing {
            Some(Thing::Piece(piece)) => self.choose(shown, vec![piece], open),
            Some(Thing::Objective(index)) => open.show(format!("objectives[{index}]")),
            Some(Thing::Terrain(index) | Thing::Handle(index, _)) => open.show(format!("terrain[{index}]")),
            None => self.chosen.clear(),
        }
    }

    fn thing_at(&self, shown: &Scenario, at: Vec2, open: &Open) -> Option<Thing> {
        let reach = REACH / self.view.scale();
        let handle = open.index_in("terrain").and_then(|index| {
            let handles = shown.sheet.terrain.get(index)?.shape.handles();
            Some(Thing::Handle(index, handles.iter().position(|handle| handle.distance(at) <= reach)?))
        });
        let pieces = || shown.pieces.indices().rev();
        let commander = pieces().find(|&it| shown.pieces[it].is_commander && badge(shown, it).distance(at) <= reach);
        let unit =
            pieces().find(|&it| !shown.pieces[it].is_commander && shown.start_of(it).distance(at) <= reach / 4.0);
        let objective = shown.objectives.iter().rposition(|it| it.outline.distance(at) <= reach / 4.0);
        let terrain = shown
            .terrain
            .iter()
            .rposition(|it| it.area.contains(at) || it.area.gap_to_line(Segment(at, at)) <= reach / 2.0);
        let others = commander.map(Thing::Piece).or(objective.map(Thing::Objective)).or(unit.map(Thing::Piece));
        handle.or(others).or(terrain.map(Thing::Terrain))
    }

    fn dragged(&self, drag: &Drag) -> Sheet {
        let (mut sheet, table) = (drag.sheet.clone(), drag.shown.table);
        let (from, to) = (drag.stroke[0], drag.stroke[drag.stroke.len() - 1]);
        let (step, corner) = (snap(to - from), |point| snap(point).min(table));
        match (drag.held, self.tool) {
            (Some(Thing::Piece(piece)), _) => {
                // A commander who is picked up alone goes where the pointer is, not where his unit's centre would.
                let lifted = badge(&drag.shown, piece) - drag.shown.pieces[piece].start.centre;
                sheet.shift_pieces(
                    &drag.shown,
                    &self.chosen,
                    if self.chosen == [piece] { step + snap(lifted) } else { step },
                );
            }
            (Some(Thing::Objective(index)), _) => {
                let at = &mut sheet.objectives[index].at;
                *at = (Vec2::from(*at) + step).clamp(Vec2::ZERO, table).into();
            }
            (Some(Thing::Terrain(index)), _) => sheet.terrain[index].shape.shift(step, table),
            (Some(Thing::Handle(index, handle)), _) => sheet.terrain[index].shape.move_handle(handle, corner(to)),
            (None, Tool::Terrain(kind)) if sheet.terrain.len() < limits::TERRAIN => {
                let shape = self.drawing.shape(&drag.stroke, if kind == TerrainKind::Wall { 0.5 } else { 3.0 });
                sheet.terrain.extend(shape.map(|shape| drag.sheet.new_terrain(kind, shape)));
            }
            (None, Tool::Box(side)) => {
                let (from, to) = (corner(from.min(to)).into(), corner(from.max(to)).into());
                sheet.side_mut(side).deployment = Some(DeploymentBox { from, to });
            }
            (None, _) => {}
        }
        sheet
    }

    fn let_go(&mut self, drag: &Drag, sheet: &Sheet, open: &mut Open) {
        if sheet.terrain.len() > drag.sheet.terrain.len() {
            open.show(format!("terrain[{}]", drag.sheet.terrain.len()));
        } else if let (None, Tool::Choose, [from, .., to]) = (drag.held, self.tool, &drag.stroke[..]) {
            let (shown, band) = (&drag.shown, self.view.rect(*from, *to));
            let is_inside = |&piece: &PieceId| band.contains(self.view.place(shown.pieces[piece].start.centre));
            self.choose(shown, shown.pieces.indices().filter(is_inside).collect(), open);
        }
        self.tool = Tool::Choose;
    }
}

/// Where a piece is drawn: for a commander with a unit, at its back, clear of its symbol.
pub fn badge(shown: &Scenario, piece: PieceId) -> Vec2 {
    let it = &shown.pieces[piece];
    it.start.world(it.with.map_or(Vec2::ZERO, |unit| shown.troop(unit).size() * Vec2::new(0.35, -0.5)))
}
