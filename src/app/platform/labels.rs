//! A canvas has no buttons that a browser test could find, so a page that asks is told where every label is.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, EguiPostUpdateSet};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = wantsLabels)]
    fn wants_labels() -> bool;
    #[wasm_bindgen(js_name = showLabels)]
    fn show_labels(json: &str);
}

pub fn plugin(app: &mut App) {
    if wants_labels() {
        app.add_systems(PostUpdate, tell_labels.after(EguiPostUpdateSet::ProcessOutput));
    }
}

fn tell_labels(mut contexts: Query<(&mut EguiContext, &EguiOutput)>) {
    for (mut context, output) in &mut contexts {
        context.get_mut().enable_accesskit();
        let zoom = f64::from(context.get_mut().zoom_factor());
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
        let labels = nodes.filter_map(|(_, node)| {
            let text =
                [node.label(), node.value(), node.placeholder()].into_iter().flatten().find(|it| !it.is_empty())?;
            let place = node.bounds()?;
            let (x, y) = (zoom * place.x0.midpoint(place.x1), zoom * place.y0.midpoint(place.y1));
            Some(serde_json::json!({ "text": text, "x": x, "y": y }))
        });
        show_labels(&labels.collect::<serde_json::Value>().to_string());
    }
}
