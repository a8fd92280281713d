//! The drawn parts that miniatures are made of. `assets/parts/README.md` describes them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

const FILES: [&str; 4] = [
    include_str!("../../assets/parts/above.svg"),
    include_str!("../../assets/parts/shields.svg"),
    include_str!("../../assets/parts/side.svg"),
    include_str!("../../assets/parts/symbols.svg"),
];

/// How much wider a rod's ink edge is than the rod.
const ROD_EDGE: f32 = 1.8;

static BY_ID: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let groups = FILES
        .into_iter()
        .flat_map(|file| file.split("\n<g id=\"").skip(1));
    groups.filter_map(id_and_contents).collect()
});

fn id_and_contents(group: &str) -> Option<(&str, &str)> {
    let (group, _) = group.split_once("\n</g>")?;
    group.split_once("\">")
}

/// A part's elements, in the order in which they are drawn.
pub fn elements(family: &str, name: &str) -> impl Iterator<Item = &'static str> + use<> {
    BY_ID[format!("{family}-{name}").as_str()]
        .lines()
        .map(str::trim)
}

/// Whether an element only adds light or shade.
pub fn is_tone(element: &str) -> bool {
    element.contains(r#"class="tone""#)
}

/// If an element is a rod, the wider line of ink that goes beneath it.
pub fn rod_edge(element: &str) -> Option<String> {
    if !element.contains(r#"class="rod""#) {
        return None;
    }
    // A rod ends with its stroke and then its width: the second value in quotes.
    let (shape, stroke) = element.split_once(" stroke=")?;
    let width = stroke
        .split('"')
        .nth(3)
        .and_then(|width| width.parse().ok());
    Some(format!(
        r#"{shape} stroke-width="{}"/>"#,
        width.unwrap_or(1.0) + ROD_EDGE
    ))
}
