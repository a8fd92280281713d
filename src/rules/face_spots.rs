//! The places where a charger can stand square against one face of its target: K3.

use crate::geometry::{Outline, Pose, Segment, TOLERANCE, Vec2};

/// The least edge that must touch.
const CONTACT: f32 = 0.75;

/// A stretch of spots that is ruled out, in inches along the face.
pub(super) struct Shadow {
    pub from: f32,
    pub to: f32,
}

/// The spots square against one face, by how far they lie along it from its middle.
pub(super) struct FaceSpots {
    pub middle: Outline,
    /// Up to this far along, as much edge touches as ever can.
    pub flush: f32,
    /// Beyond this, too little does.
    pub limit: f32,
}

impl FaceSpots {
    pub fn new(charger: &Outline, target: &Outline, outwards: Vec2) -> Self {
        let centre = target.centre() + outwards * (target.extent(outwards) + charger.half.y);
        let half_face = target.extent(outwards.perp());
        let half_front = charger.half.x;
        Self {
            middle: charger.moved(Pose::new(centre, -outwards)),
            flush: (half_face - half_front).abs(),
            limit: half_face + half_front - CONTACT.min(2.0 * half_face.min(half_front)),
        }
    }

    pub fn spot(&self, along: f32) -> Outline {
        let pose = self.middle.pose;
        self.middle
            .moved(pose.at(pose.centre + pose.right() * along))
    }

    /// The spot with most edge touching that is nearest to `start`.
    pub fn ideal(&self, start: Vec2) -> f32 {
        self.middle
            .pose
            .local(start)
            .x
            .clamp(-self.flush, self.flush)
    }

    /// The stretch of spots that something standing here rules out.
    pub fn shadow(&self, other: &Outline) -> Option<Shadow> {
        let Outline { pose, half, .. } = self.middle;
        let depth = pose.facing * (half.y - TOLERANCE / 2.0);
        let inside = |edge: Segment| {
            edge.clipped(pose.centre - depth, pose.facing)?
                .clipped(pose.centre + depth, -pose.facing)
        };
        let ends = other
            .edges()
            .into_iter()
            .filter_map(inside)
            .flat_map(|edge| [edge.start(), edge.end()]);
        let alongs = ends.map(|end| pose.local(end).x);
        let shadows = alongs.map(|along| Shadow {
            from: along - half.x,
            to: along + half.x,
        });
        shadows.reduce(|a, b| Shadow {
            from: a.from.min(b.from),
            to: a.to.max(b.to),
        })
    }
}
