//! Names on a map, each put in the nearest clear spot.

use super::canvas::{Canvas, Lettering, line, put};
use super::fonts::Font;
use super::map::{Marker, View, badge};
use super::palette::{INK, PAPER, darker, hex, strong};
use crate::geometry::{Vec2, vec2};
use crate::scenario::Scenario;

pub(super) struct Labels<'a> {
    scenario: &'a Scenario,
    markers: &'a [Marker],
    view: View,
    /// The centre and half the size of everything that a name shouldn't cover.
    taken: Vec<(Vec2, Vec2)>,
}

impl<'a> Labels<'a> {
    pub fn new(scenario: &'a Scenario, markers: &'a [Marker], view: View) -> Self {
        let (commanders, units): (Vec<&Marker>, _) =
            markers.iter().partition(|it| scenario.pieces[it.piece].is_commander);
        let units = units.into_iter().map(|marker| marker.pose.outline(scenario.troop(marker.piece).size()));
        let outlines = units.chain(scenario.objectives.iter().map(|objective| objective.outline));
        let blocks = outlines.map(|outline| (view.place(outline.centre()), outline.extents() * view.scale));
        let badges = commanders.into_iter().map(|marker| (badge(scenario, marker, view), Vec2::splat(10.0)));
        Self { scenario, markers, view, taken: blocks.chain(badges).collect() }
    }

    pub fn draw(mut self, canvas: &mut Canvas) {
        let (scenario, view) = (self.scenario, self.view);
        for objective in &scenario.objectives {
            let style = Lettering::new(Font::Text, 16.0, INK);
            self.write(canvas, &objective.name, view.place(objective.outline.centre()), style, true);
        }
        for command in &scenario.commands {
            let present = self.markers.iter().filter(|marker| command.pieces.contains(marker.piece));
            let Some(marker) = present.min_by_key(|it| (it.absent, !scenario.pieces[it.piece].is_commander)) else {
                continue;
            };
            let style = Lettering::new(Font::Bold, 17.0, darker(strong(scenario.armies[command.side].colour), 0.25));
            self.write(canvas, &command.name, badge(scenario, marker, view), style, true);
        }
        for feature in scenario.terrain.iter().filter(|feature| !feature.name.is_empty()) {
            let style = Lettering::new(Font::Title, 21.0, (84, 60, 28));
            self.write(canvas, &feature.name, view.place(feature.area.centre()), style, false);
        }
    }

    fn write(&mut self, canvas: &mut Canvas, words: &str, subject: Vec2, style: Lettering, leader: bool) {
        let style = Lettering { room: 260.0, halo: Some(PAPER), ..style };
        let half = vec2(style.font.width(words, style.size).min(style.room) / 2.0 + 3.0, style.size * 0.62);
        let (low, high) = (self.view.corner + half, self.view.corner + self.view.size - half);
        let nearest = |at: Vec2| subject.clamp(at - half, at + half);
        let cost = |at: Vec2| {
            let covered = |&(centre, reach): &(Vec2, Vec2)| (half + reach - (at - centre).abs()).min_element().max(0.0);
            self.taken.iter().map(covered).sum::<f32>() * 30.0
                + nearest(at).distance(subject)
                + at.distance(subject) * 0.3
        };
        let spots = (-12..=12).flat_map(|x| (-12..=12).map(move |y| vec2(x as f32 * 14.0, y as f32 * 8.0)));
        let spots = spots.map(|offset| (subject + offset).min(high).max(low)).map(|at| (cost(at), at));
        let at = spots.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(subject, |spot| spot.1);
        self.taken.push((at, half));
        if leader && nearest(at).distance(subject) > 20.0 {
            let path = line([nearest(at), subject.move_towards(nearest(at), 11.0)]);
            put!(canvas, r#"<path d="{path}" stroke="{}" stroke-width="1.3"/>"#, hex(style.colour));
        }
        canvas.text(at + vec2(0.0, style.size * 0.34), words, style);
    }
}
