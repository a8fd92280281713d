//! Sides, their commands, units and commanders.

use super::fields::{
    add_button, cross, dress, face, line, lines, long_text, number, number_field, prose, row, select, short_text,
    usually, variant,
};
use super::{Add, Form, complaint};
use crate::app::ui::egui::{self, Ui};
use crate::app::ui::icon;
use crate::app::ui::widgets::{button, heading, note, strong};
use crate::scenario::edit::{Kind, unused};
use crate::scenario::sheet::{self, Command, Commander, DeploymentBox, Edge, Sheet, Units};
use crate::scenario::{Arrival, Side, limits};

impl Form<'_> {
    pub(super) fn choose_side(&mut self, ui: &mut Ui, sheet: &Sheet) {
        let id = self.open.side();
        ui.columns(2, |columns| {
            for (index, (ui, side)) in columns.iter_mut().zip(&sheet.sides).enumerate() {
                let tab = egui::Button::new(&side.name).selected(index == id.index()).truncate();
                if ui.add_sized([ui.available_width(), 34.0], tab).clicked() {
                    self.open.show(format!("sides[{index}]"));
                }
            }
        });
    }

    pub(super) fn armies(&mut self, ui: &mut Ui, sheet: &mut Sheet) {
        let id = self.open.side();
        ui.push_id(id, |ui| {
            let side = sheet.side_mut(id);
            line(ui, "Name", &mut side.name, "A plural, such as Normans");
            heading(ui, "Commands");
            let taken: Vec<_> = side.commands.iter().map(|command| command.name.clone()).collect();
            let fresh = Command { name: unused("Wing", &taken), units: vec![self.new_units()], ..Command::default() };
            let add = Add { label: "Add a command", most: limits::COMMANDS, fresh };
            self.list(ui, &format!("sides[{}].commands", id.index()), &mut side.commands, add, summary, Self::command);
            heading(ui, "Deployment");
            self.deployment(ui, sheet, id);
            heading(ui, "Look");
            self.look(ui, sheet.side_mut(id), id);
            heading(ui, "For its players");
            let side = sheet.side_mut(id);
            prose(ui, "Aims", &mut side.aims, "How does this side win?");
            prose(ui, "Briefing", &mut side.briefing, "Its story and some advice. Anyone may read this.");
            prose(ui, "Secret briefing", &mut side.secret_briefing, "For its own players alone.");
        });
    }

    fn new_units(&self) -> Units {
        Units { troop: self.first(Kind::Troop), ..Units::default() }
    }

    fn deployment(&self, ui: &mut Ui, sheet: &mut Sheet, id: Side) {
        let Some(shown) = self.draft.review().preview.as_ref().map(|shown| &shown.armies[id]) else { return };
        let before = if shown.forward.y > 0.0 { Edge::Near } else { Edge::Far };
        let mut edge = before;
        row(ui, "Its edge", |ui| variant(ui, &mut edge, vec![("Near", Edge::Near), ("Far", Edge::Far)]));
        if edge != before {
            return sheet.change_ends();
        }
        let side = sheet.side_mut(id);
        let before = DeploymentBox { from: shown.deployment.0.into(), to: shown.deployment.1.into() };
        let mut corners = side.deployment.unwrap_or(before);
        row(ui, "Box from", |ui| self.point(ui, &mut corners.from));
        row(ui, "to", |ui| self.point(ui, &mut corners.to));
        if side.deployment.is_some() || corners != before {
            side.deployment = Some(corners);
        }
        self.problems(&format!("sides[{}].box", id.index())).for_each(|problem| drop(ui.label(complaint(problem))));
        line(ui, "Beyond it", &mut side.beyond, "The road to London");
        if button(ui, icon::ROWS, "Line the army up in its box").clicked() {
            side.lay_out_afresh();
        }
    }

    fn look(&self, ui: &mut Ui, side: &mut sheet::Side, id: Side) {
        let mut own = Some(side.dress);
        dress(ui, &mut own, None);
        side.dress = own.unwrap_or_default();
        row(ui, "Colour", |ui| {
            usually(&mut side.colour, crate::scenario::DEFAULT_COLOURS[id], |colour| {
                let mut channels = (*colour).into();
                if ui.color_edit_button_srgb(&mut channels).changed() {
                    *colour = channels.into();
                }
            });
        });
    }

    fn command(&mut self, ui: &mut Ui, _: &str, command: &mut Command) {
        line(ui, "Name", &mut command.name, "Short: units are named after it");
        strong(ui, "Units");
        self.units(ui, command);
        strong(ui, "Commanders");
        let fresh =
            Commander { name: unused("Captain", &self.draft.sheet().known(Kind::Word)), ..Commander::default() };
        let units: Vec<_> =
            command.units.iter().flat_map(|units| std::iter::repeat_n(&units.troop, units.len())).collect();
        let units = &units[..units.len().min(limits::PIECES)];
        lines(ui, &mut command.commanders, "Add a commander", fresh, |ui, it| {
            drop(ui.vertical(|ui| commander(ui, it, units)))
        });
        dress(ui, &mut command.dress, Some("Its side's"));
        row(ui, "Arrives", |ui| arrival(ui, &mut command.arrives));
    }

    fn units(&self, ui: &mut Ui, command: &mut Command) {
        let pieces = self.draft.review().preview.as_ref().map_or(limits::PIECES, |shown| shown.pieces.len());
        let room = limits::PIECES.saturating_sub(pieces);
        let mut recount = None;
        for (entry, units) in command.units.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                let mut count = units.len();
                let most = count.saturating_add(room).max(1);
                if cross(ui) {
                    count = 0;
                }
                if ui.add_enabled(count > 1, egui::Button::new(icon::MINUS)).clicked() {
                    count -= 1;
                }
                let field = ui.add(number_field(&mut count, 1..=most));
                if ui.add_enabled(room > 0, egui::Button::new(icon::PLUS)).clicked() {
                    count += 1;
                }
                ui.vertical(|ui| self.name(ui, &mut units.troop, Kind::Troop));
                if count != units.len() {
                    let gesture = field.changed().then_some(field.id.value());
                    recount = Some(Recount { entry, count, gesture });
                }
            });
        }
        if let Some(Recount { entry, count, gesture }) = recount {
            // On its way to 12 the count is 1, which must not cost the others their places.
            if let Some(before) = gesture.and_then(|gesture| self.command_before(gesture)) {
                command.clone_from(before);
            }
            command.set_count(entry, count);
        }
        if add_button(ui, "Add units", room > 0) {
            command.units.push(self.new_units());
        }
    }

    /// The open command, as it was before this drag or spell of typing.
    fn command_before(&self, gesture: u64) -> Option<&Command> {
        let side = self.open.index_in("sides")?;
        let command = self.open.index_in(&format!("sides[{side}].commands"))?;
        self.draft.before_gesture(gesture).sides.get(side)?.commands.get(command)
    }
}

struct Recount {
    entry: usize,
    count: usize,
    /// Set if the count was typed or dragged.
    gesture: Option<u64>,
}

fn summary(command: &Command) -> String {
    let units = command.units.iter().map(Units::len).fold(0, usize::saturating_add);
    let name = if command.name.trim().is_empty() { "The army" } else { &command.name };
    format!("{name}: {units} {}", if units == 1 { "unit" } else { "units" })
}

fn commander(ui: &mut Ui, commander: &mut Commander, units: &[&String]) {
    short_text(ui, &mut commander.name, "His name", f32::INFINITY);
    ui.horizontal(|ui| {
        ui.checkbox(&mut commander.in_chief, "In chief");
        ui.checkbox(&mut commander.on_foot, "On foot");
    });
    let with = units.iter().zip(1..).map(|(troop, nth)| (format!("With unit {nth}, {troop}"), (Some(nth), None)));
    let alone = commander.at.map(|at| ("Alone".into(), (None, Some(at))));
    let options = [("With any free unit".into(), (None, None))].into_iter().chain(with).chain(alone);
    let mut place = (commander.with, commander.at);
    select(ui, &mut place, options.collect(), PartialEq::eq);
    (commander.with, commander.at) = place;
    long_text(ui, &mut commander.fate, "What really became of him?", f32::INFINITY);
}

fn arrival(ui: &mut Ui, arrives: &mut Arrival) {
    let roll = Arrival::Roll { from_turn: 2, needs: 5 };
    variant(
        ui,
        arrives,
        vec![("At the start", Arrival::Deployed), ("On turn", Arrival::Turn(2)), ("On a roll of", roll)],
    );
    match arrives {
        Arrival::Deployed => {}
        Arrival::Turn(turn) => number(ui, turn, limits::TURNS, ""),
        Arrival::Roll { from_turn, needs } => {
            face(ui, needs);
            ui.end_row();
            note(ui, "each turn, from turn");
            number(ui, from_turn, limits::TURNS, "");
        }
    }
}
