//! Wins, losses and length, each beside the unchanged battle's.

use egui_plot::{Bar, BarChart, GridMark, Plot};

use crate::ai::Tally;
use crate::lab::{ARMS, Results};
use crate::app::ui::egui::{Align2, Color32, Rect, Sense, Stroke, Ui, pos2, vec2};
use crate::app::ui::{theme, widgets};
use crate::scenario::{BySide, Scenario, Side};

/// Dark and light, so that they differ in more than hue.
const COLOURS: [Color32; 2] = [Color32::from_rgb(112, 128, 150), theme::GOLD];

/// A bar's length and its margin of error as shares of the full width, and the figure beside it.
struct Figure {
    share: f64,
    margin: Option<(f64, f64)>,
    text: String,
}

pub fn wins(ui: &mut Ui, scenario: &Scenario, results: &Results) {
    by_side(ui, scenario, results, |tally, side| {
        let (share, text) = (tally.share(side), format!("{:.0}%", 100.0 * tally.share(side)));
        Figure { share, margin: Some(tally.interval(side)), text }
    });
    let [before, after] = results.tallies.map(|tally| tally.draws);
    if before + after > 0 {
        ui.label(format!("Draws: {before} unchanged, {after} changed."));
    }
}

pub fn losses(ui: &mut Ui, scenario: &Scenario, results: &Results) {
    let most =
        results.tallies.iter().flat_map(|tally| BySide::from_fn(|side| tally.mean_lost(side))).fold(1.0, f64::max);
    by_side(ui, scenario, results, |tally, side| {
        let lost = tally.mean_lost(side);
        Figure { share: lost / most, margin: None, text: format!("{lost:.0}") }
    });
    widgets::note(ui, format!("In {}, for one battle.", scenario.sheet.stand_plural()));
}

fn by_side(ui: &mut Ui, scenario: &Scenario, results: &Results, figure: impl Fn(&Tally, Side) -> Figure) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for side in Side::BOTH {
        widgets::side_label(ui, scenario, side, &scenario.armies[side].name, 14.0);
        for (arm, tally) in results.tallies.iter().enumerate() {
            bar(ui, arm, &figure(tally, side));
        }
    }
}

fn bar(ui: &mut Ui, arm: usize, figure: &Figure) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let track = Rect::from_min_max(row.min + vec2(96.0, 0.0), row.max - vec2(52.0, 0.0));
    let (painter, at) = (ui.painter(), |share: f64| track.left() + track.width() * share as f32);
    painter.text(row.left_center(), Align2::LEFT_CENTER, ARMS[arm], theme::text(15.0), theme::TEXT);
    painter.text(row.right_center(), Align2::RIGHT_CENTER, &figure.text, theme::bold(16.0), theme::TEXT);
    painter.rect_filled(track, 3.0, theme::NIGHT);
    painter.rect_filled(track.with_max_x(at(figure.share)), 3.0, COLOURS[arm]);
    if let Some((low, high)) = figure.margin {
        for stroke in [Stroke::new(4.0, theme::NIGHT), Stroke::new(1.5, Color32::WHITE)] {
            let middle = track.center().y;
            painter.line_segment([pos2(at(low), middle), pos2(at(high), middle)], stroke);
            for end in [low, high] {
                painter.vline(at(end), middle - 6.0..=middle + 6.0, stroke);
            }
        }
    }
}

pub fn lengths(ui: &mut Ui, results: &Results) {
    let counts = [0, 1].map(|arm| results.lengths(arm));
    let (turns, most) = (counts[0].len() - 1, counts.iter().flatten().copied().max().unwrap_or(1) as usize);
    let marks = |last: usize, marks: usize| {
        let mark = move |value| GridMark { value: value as f64, step_size: last as f64 };
        let step = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(|step| step * marks >= last).unwrap_or(last);
        move |_| (0..=last).step_by(step).map(mark).collect()
    };
    let plot = Plot::new("lengths").height(152.0).sense(Sense::hover()).allow_zoom(false).allow_scroll(false);
    let plot = plot.allow_axis_zoom_drag(false).show_x(false).show_y(false).show_grid([false, true]);
    let plot = plot.x_grid_spacer(marks(turns, 10)).y_grid_spacer(marks(most, 4)).grid_color(theme::LINE);
    plot.x_axis_label("Last turn").y_axis_label("Battles").show(ui, |plot| {
        for (arm, counts) in counts.iter().enumerate() {
            let bar = |(turn, &count): (usize, &u32)| {
                Bar::new(turn as f64 - 0.2 + 0.4 * arm as f64, count.into())
                    .width(0.38)
                    .fill(COLOURS[arm])
                    .stroke(Stroke::NONE)
            };
            plot.bar_chart(
                BarChart::new(ARMS[arm], counts.iter().enumerate().skip(1).map(bar).collect()).allow_hover(false),
            );
        }
    });
    let [before, after] = results.tallies.map(|tally| tally.mean_turns());
    widgets::note(ui, format!("On average {before:.1} turns unchanged (grey), {after:.1} changed (gold)."));
}
