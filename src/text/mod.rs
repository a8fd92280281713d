//! The only place where anything becomes words. Every sentence is a Fluent message in assets/text.

/// `tr!("rule-too-far", inches = 7.5)`: a [`message!`] in words.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::text::render(&message!($($message)*))
    };
}

mod advice;
mod fluent;
#[cfg(test)]
pub mod pseudo;
#[cfg(test)]
mod source_tests;

pub use advice::advice;
pub use fluent::render;
