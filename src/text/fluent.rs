//! Turns messages into words, with the Fluent files in assets/text.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use crate::message::{Argument, Message};

type Bundle = FluentBundle<FluentResource>;

pub(super) static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text/en");
static ENGLISH: LazyLock<Bundle> = LazyLock::new(english);

pub(super) fn english() -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec!["en-GB".parse().expect("a language tag")]);
    // Neither egui nor a PDF's fonts can draw the marks that isolate arguments.
    bundle.set_use_isolating(false);
    for file in FILES.files() {
        let path = file.path().display();
        let source = file.contents_utf8().expect("Fluent files are UTF-8");
        let resource = FluentResource::try_new(source.to_owned())
            .unwrap_or_else(|(_, errors)| panic!("{path} is not valid Fluent: {errors:?}"));
        bundle
            .add_resource(resource)
            .unwrap_or_else(|errors| panic!("{path} repeats an id: {errors:?}"));
    }
    bundle
}

fn bundle() -> &'static Bundle {
    #[cfg(test)]
    if let Some(pseudo) = super::pseudo::bundle() {
        return pseudo;
    }
    &ENGLISH
}

/// The tests check that every id in the source has a message, and is given its arguments.
pub fn render(message: &Message) -> String {
    let bundle = bundle();
    let Some(pattern) = bundle
        .get_message(message.id)
        .and_then(|found| found.value())
    else {
        debug_assert!(false, "no message {}", message.id);
        return message.id.to_owned();
    };
    let mut arguments = FluentArgs::new();
    for (name, argument) in &message.arguments {
        arguments.set(*name, value(argument));
    }
    let mut errors = Vec::new();
    let words = bundle
        .format_pattern(pattern, Some(&arguments), &mut errors)
        .into_owned();
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    words
}

fn value(argument: &Argument) -> FluentValue<'_> {
    match argument {
        Argument::Text(text) => text.as_str().into(),
        Argument::Number(number) => number.into(),
        Argument::Message(message) => render(message).into(),
        Argument::AllOf(items) => list(items, |first, last| {
            message!("list-and", first = first, last = last)
        })
        .into(),
        Argument::AnyOf(items) => list(items, |first, last| {
            message!("list-or", first = first, last = last)
        })
        .into(),
    }
}

fn list(items: &[Argument], join_last: impl Fn(String, String) -> Message) -> String {
    let mut words: Vec<String> = items
        .iter()
        .map(|item| render(&message!("list-item", item = item.clone())))
        .collect();
    let Some(last) = words.pop() else {
        return String::new();
    };
    let first = words
        .into_iter()
        .reduce(|first, next| render(&message!("list-comma", first = first, next = next)));
    match first {
        Some(first) => render(&join_last(first, last)),
        None => last,
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&render(self))
    }
}
