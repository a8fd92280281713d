//! Where in the sheet a piece comes from, so that a problem can point at it.

#[derive(Clone, Debug)]
pub struct Origin {
    /// The path of its entry in `units` or `commanders`.
    pub entry: String,
    /// The path of its position, if it was given one.
    pub at: Option<String>,
}

impl Origin {
    pub fn path(&self) -> &str {
        self.at.as_ref().unwrap_or(&self.entry)
    }
}
