//! The printed kit. Each part is laid out as plain [`page::Page`]s, and only `pdf` knows the file format.

mod briefings;
mod flow;
mod page;
mod pdf;
mod reference;
mod soldiers;
mod teacher;
#[cfg(test)]
mod tests;
mod worksheet;

use std::sync::Arc;

use self::flow::{Flow, Part};
use crate::art::paper::POINTS_PER_INCH;
use crate::geometry::{Vec2, vec2};
use crate::rules::Battle;
use crate::scenario::{Scenario, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// In points.
    fn size(self) -> Vec2 {
        POINTS_PER_INCH
            * match self {
                Self::A4 => vec2(210.0, 297.0) / 25.4,
                Self::Letter => vec2(8.5, 11.0),
            }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Ink {
    #[default]
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "color"))]
    Colour,
    /// Black ink alone, with soldiers to colour in
    Outline,
}

/// The whole kit as a PDF.
pub fn print(scenario: &Arc<Scenario>, paper: Paper, ink: Ink) -> anyhow::Result<Vec<u8>> {
    pdf::write(scenario, &lay_out(scenario, paper, ink), paper, ink)
}

fn lay_out(scenario: &Arc<Scenario>, paper: Paper, ink: Ink) -> Vec<Part> {
    let battle = Battle::new(scenario.clone());
    let mut flow = Flow::new(scenario, paper, ink);
    briefings::background(&mut flow);
    reference::rules(&mut flow, &battle);
    reference::deployment(&mut flow);
    Side::BOTH.into_iter().for_each(|side| briefings::side(&mut flow, &battle, side));
    worksheet::worksheet(&mut flow, &battle);
    teacher::notes(&mut flow, &battle);
    soldiers::instructions(&mut flow);
    Side::BOTH.into_iter().for_each(|side| soldiers::army(&mut flow, side));
    let parts = flow.finish();

    // The cover lists page numbers, which depend on its own length.
    let cover = |own_pages| {
        let mut flow = Flow::new(scenario, paper, ink);
        teacher::cover(&mut flow, &parts, own_pages);
        flow.finish()
    };
    let mut all = cover(cover(1)[0].pages.len());
    all.extend(parts);
    all
}
