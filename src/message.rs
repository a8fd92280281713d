//! Something to say, as data: the id of a Fluent message and its arguments. Only `text` turns one
//! into words.

/// `message!("rule-too-far", inches = 7.5, unit = name)`. The ids and their arguments are in
/// assets/text.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::message::Argument::from($value))),*],
        }
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A name or other words that a person wrote, or a keyword for the message to select on.
    Text(String),
    Number(f64),
    Message(Message),
    /// "A, B and C".
    AllOf(Vec<Argument>),
    /// "A, B or C".
    AnyOf(Vec<Argument>),
}

impl Argument {
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        Self::AllOf(items.into_iter().map(Into::into).collect())
    }

    pub fn any_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        Self::AnyOf(items.into_iter().map(Into::into).collect())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// For a message to select on, as `[true]` or `*[false]`.
impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Text(flag.to_string())
    }
}

/// To four places, so that 0.1 isn't shown as 0.10000000149.
impl From<f32> for Argument {
    fn from(number: f32) -> Self {
        Self::Number((f64::from(number) * 1e4).round() / 1e4)
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i8, i32, i64, f64);
