//! Finds buttons by their words, in the list that the program writes when it is asked to.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;

use serde::Deserialize;

use crate::desktop::{LOOK_INTERVAL, MOST_LOOKS};

#[derive(Clone, Copy, Debug)]
pub struct Pixel {
    pub x: f64,
    pub y: f64,
}

#[derive(Debug, Deserialize)]
struct Label {
    text: String,
    x: f64,
    y: f64,
}

impl Label {
    /// Leaving aside its icon.
    fn starts_with(&self, words: &str) -> bool {
        self.text
            .trim_start_matches(|letter: char| !letter.is_alphanumeric())
            .starts_with(words)
    }
}

pub struct Labels {
    file: PathBuf,
}

impl Labels {
    /// Tells a program that has yet to be started to keep the list in this folder.
    pub fn ask_for(program: &mut Command, folder: &Path) -> Self {
        let file = folder.join("labels.json");
        program.env("SANDTABLE_LABELS", &file);
        Self { file }
    }

    /// The shortest label that starts with any of these, as a sentence may start as a button does.
    pub fn find(&self, starts: &[&str]) -> Pixel {
        for _ in 0..MOST_LOOKS {
            let labels = self.read();
            let fitting = labels
                .iter()
                .filter(|label| starts.iter().any(|words| label.starts_with(words)));
            if let Some(label) = fitting.min_by_key(|label| label.text.len()) {
                return Pixel {
                    x: label.x,
                    y: label.y,
                };
            }
            sleep(LOOK_INTERVAL);
        }
        panic!("none of {starts:?} is among {:#?}", self.read());
    }

    /// There is no file until the first frame has been drawn.
    fn read(&self) -> Vec<Label> {
        let Ok(file) = fs::read(&self.file) else {
            return Vec::new();
        };
        serde_json::from_slice(&file).unwrap()
    }
}
