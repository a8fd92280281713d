//! Mud that is drawn on top of water is a way across it.

use super::Terrain;
use super::sheet::TerrainKind;

/// Takes each crossing out of the `ground` of the water beneath it. Later in the list is on top.
pub fn cut(terrain: &mut [Terrain]) {
    for top in 0..terrain.len() {
        let (beneath, rest) = terrain.split_at_mut(top);
        let crossing = &mut rest[0];
        if crossing.kind != TerrainKind::Mud {
            continue;
        }
        for water in beneath.iter_mut().filter(|land| land.kind == TerrainKind::Water) {
            if let Some(left) = water.ground.without(&crossing.area) {
                water.ground = left;
                crossing.is_crossing = true;
            }
        }
    }
}
