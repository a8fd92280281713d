//! The dialog that saves a battle's printed kit. It can open over any screen.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::platform::{Files, Job, file_name};
use crate::app::ui::{EguiPrimaryContextPass, Shell, egui, icon, widgets};
use crate::art::Look;
use crate::art::paper::paper_stand;
use crate::kit::{self, Ink, Paper};
use crate::scenario::Scenario;

pub fn plugin(app: &mut App) {
    app.add_message::<OpenPrint>().init_resource::<Printer>().add_systems(EguiPrimaryContextPass, show_print);
}

#[derive(Message)]
pub struct OpenPrint(pub Arc<Scenario>);

#[derive(Resource, Default)]
struct Printer {
    /// Present while the dialog is open.
    scenario: Option<Arc<Scenario>>,
    paper: Paper,
    ink: Ink,
    job: Option<Job<anyhow::Result<Vec<u8>>>>,
}

fn show_print(
    mut shell: Shell,
    mut asked: MessageReader<OpenPrint>,
    mut printer: ResMut<Printer>,
    mut files: ResMut<Files>,
) {
    if let Some(OpenPrint(scenario)) = asked.read().last() {
        (printer.scenario, printer.job) = (Some(scenario.clone()), None);
        shell.awake.stay();
    }
    let (Some(scenario), Some(ctx)) = (printer.scenario.clone(), shell.context()) else { return };
    let is_closed = widgets::dialog(&ctx, "Print the classroom kit", 620.0, |ui| {
        ui.label(format!(
            "One PDF with all that you need to play {} on a real table: the rules, the map, a briefing for each side, \
             a worksheet, and both armies as paper soldiers to cut out and fold.",
            scenario.sheet.name
        ));
        samples(ui, &mut shell, &scenario, printer.ink);
        ui.add_enabled_ui(printer.job.is_none(), |ui| choices(ui, &mut printer));
        widgets::note(ui, "Print it at actual size (100%), on one side of the paper.");
        ui.horizontal(|ui| {
            if printer.job.is_some() {
                ui.add_sized([38.0, 38.0], egui::Spinner::new());
                ui.label("Drawing the pages…");
            } else if widgets::primary(ui, &format!("{}  Save the PDF", icon::DOWNLOAD_SIMPLE)).clicked() {
                let (scenario, paper, ink) = (scenario.clone(), printer.paper, printer.ink);
                printer.job = Some(Job::spawn(async move { kit::print(&scenario, paper, ink) }));
            }
        });
    });
    if printer.job.is_some() {
        shell.awake.stay();
    }
    match printer.job.as_mut().and_then(Job::poll) {
        Some(Ok(pdf)) => files.export(format!("{}-kit.pdf", file_name(&scenario.sheet.name)), pdf),
        Some(Err(error)) => shell.notices.warn(format!("Can't make the kit: {error:#}")),
        None if is_closed => {}
        None => return,
    }
    (printer.scenario, printer.job) = (None, None);
}

fn choices(ui: &mut egui::Ui, printer: &mut Printer) {
    egui::Grid::new("print choices").show(ui, |ui| {
        widgets::strong(ui, "Paper");
        ui.horizontal(|ui| {
            widgets::choice(ui, &mut printer.paper, Paper::A4, "A4");
            widgets::choice(ui, &mut printer.paper, Paper::Letter, "US Letter");
        });
        ui.end_row();
        widgets::strong(ui, "Ink");
        ui.horizontal(|ui| {
            widgets::choice(ui, &mut printer.ink, Ink::Colour, "Colour");
            widgets::choice(ui, &mut printer.ink, Ink::Outline, "Outline, to colour in");
        });
    });
}

/// The first and the last unit of each army, as they will be printed.
fn samples(ui: &mut egui::Ui, shell: &mut Shell, scenario: &Arc<Scenario>, ink: Ink) {
    let key = shell.pictures.key(scenario);
    egui::Frame::new().fill(egui::Color32::WHITE).corner_radius(6).inner_margin(10).show(ui, |ui| {
        let ends = scenario.armies.iter().flat_map(|side| {
            let mut units = side.pieces.iter().filter(|&piece| !scenario.pieces[piece].is_commander);
            [units.next(), units.next_back()].into_iter().flatten().map(move |piece| (side, piece))
        });
        ui.columns(4, |columns| {
            for (ui, (side, piece)) in columns.iter_mut().zip(ends) {
                let troop = scenario.troop(piece);
                let strip =
                    paper_stand(Look::of(scenario, piece), troop.base, [&troop.name, &side.name], ink == Ink::Outline);
                let size = egui::vec2(strip.size.x, strip.size.y)
                    * (egui::vec2(90.0, 190.0) / egui::vec2(strip.size.x, strip.size.y)).min_elem();
                let texture = shell.pictures.texture(ui.ctx(), ("strip", key, piece, ink as u8), size.x, || strip.svg);
                ui.vertical_centered(|ui| ui.image((texture.id(), size)));
            }
        });
    });
}
