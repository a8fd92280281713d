//! The printed kit. Each part is laid out as plain [`page::Page`]s, and only `pdf` knows the file
//! format.

mod briefings;
mod choices;
mod deployment;
mod flow;
mod layout;
mod page;
mod pdf;
mod reference;
mod soldiers;
mod table;
mod teacher;
#[cfg(test)]
mod tests;
mod worksheet;

pub use choices::{Ink, Paper};
pub use pdf::print;
