//! Strength by turn, and losses by command.

use egui_plot::{Corner, GridMark, Legend, Line, LineStyle, Plot};

use crate::app::ui::egui::{self, Color32, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use crate::app::ui::{theme, widgets};
use crate::kit::{Debrief, Losses};
use crate::scenario::{Scenario, Side};

pub fn show(ui: &mut Ui, debrief: &Debrief, height: f32) {
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns_const(|[left, right]| {
        widgets::heading(left, "Strength by turn");
        strength(left, debrief, (height - 44.0).clamp(240.0, 560.0));
        widgets::heading(right, "Losses by command");
        Side::BOTH.into_iter().for_each(|side| losses(right, debrief, side));
    });
}

/// A side's colour, light enough to show on a dark ground.
fn bright(scenario: &Scenario, side: Side) -> Color32 {
    let colour = theme::side_colour(scenario, side);
    colour.lerp_to_gamma(Color32::WHITE, (0.6 - colour.intensity()).max(0.0))
}

fn strength(ui: &mut Ui, debrief: &Debrief, height: f32) {
    let marks = |(last, step): (usize, usize)| {
        let mark = move |value| GridMark { value: value as f64, step_size: last as f64 / 4.0 };
        move |_| (0..=last).step_by(step).map(mark).collect()
    };
    let [turns, stands] = debrief.axes();
    let plot = Plot::new("strength")
        .height(height)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .include_x(turns.0 as f64)
        .include_y(0.0)
        .include_y(stands.0 as f64)
        .x_grid_spacer(marks(turns))
        .y_grid_spacer(marks(stands))
        .x_axis_formatter(|mark, _| mark.value.to_string())
        .y_axis_formatter(|mark, _| mark.value.to_string())
        .grid_color(theme::LINE)
        .x_axis_label("Turn")
        .y_axis_label(format!("{} left", widgets::short(&debrief.stands(), 170.0)))
        .legend(Legend::default().position(Corner::LeftBottom).follow_insertion_order(true));
    plot.show(ui, |plot| {
        for (side, style, note) in
            [(Side::First, LineStyle::Solid, "solid"), (Side::Second, LineStyle::dashed_loose(), "dashed")]
        {
            let points = debrief.strength.iter().zip(0..).map(|(stands, turn)| [turn, stands[side]].map(f64::from));
            let name = format!("{} ({note})", widgets::short(&debrief.scenario.armies[side].name, 170.0));
            let line = Line::new(name, points.collect::<Vec<_>>()).style(style);
            plot.line(line.width(3.5_f32).color(bright(&debrief.scenario, side)));
        }
    });
}

fn losses(ui: &mut Ui, debrief: &Debrief, side: Side) {
    theme::card().show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 4.0);
        ui.spacing_mut().interact_size.y = 22.0;
        let (total, width) = (debrief.total(side), ui.available_width());
        ui.set_width(width);
        ui.horizontal(|ui| {
            widgets::side_label_within(ui, &debrief.scenario, side, &total.name, 15.0, width * 0.45);
            widgets::strong(ui, total.summary());
        });
        for command in debrief.commands.iter().filter(|command| command.side == side) {
            ui.horizontal(|ui| {
                let cell = vec2(width * 0.3, 22.0);
                ui.allocate_ui(cell, |ui| {
                    ui.set_min_width(cell.x);
                    ui.add(egui::Label::new(&command.name).truncate());
                });
                bar(ui, &debrief.scenario, command, (width * 0.7 - 230.0).max(40.0));
                ui.add(egui::Label::new(command.summary()).truncate());
            });
        }
    });
}

/// Full for the stands that are left, faint for those that escaped and empty for the lost.
pub fn bar(ui: &mut Ui, scenario: &Scenario, losses: &Losses, width: f32) {
    let (whole, _) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
    let colour = bright(scenario, losses.side);
    ui.painter().rect(whole, 3, theme::NIGHT, Stroke::new(1.0, theme::LINE), StrokeKind::Outside);
    for (stands, fill) in [(losses.left + losses.escaped, colour.gamma_multiply(0.4)), (losses.left, colour)] {
        let size = whole.size() * vec2(stands as f32 / losses.started.max(1) as f32, 1.0);
        ui.painter().rect_filled(Rect::from_min_size(whole.min, size), 3, fill);
    }
}
