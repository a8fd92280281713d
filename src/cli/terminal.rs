//! Text and numbers as a terminal shows them.

/// A scenario's text must not be able to give the terminal orders.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Always with one decimal place, which a number in a message would drop when it is 0.
pub fn to_a_tenth(value: impl Into<f64>) -> String {
    format!("{:.1}", value.into())
}
