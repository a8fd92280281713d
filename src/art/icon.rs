//! The application's icon.

/// A square SVG.
pub fn icon() -> String {
    include_str!("../../assets/icon.svg").into()
}
