//! The complete rules of one battle as a quick reference, with our own rulings marked.

mod basics;
mod battlefield;
mod contents;
mod section;
mod special_rules;
mod troops;
mod winning;

pub use section::{Line, Section};
