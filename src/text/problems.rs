//! A scenario's problems, and the text that its defaults supply, in words.

use std::fmt;

use crate::scenario::{LineColumn, Problem, Problems, Wording};

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut message = self.message.clone();
        if self.is_warning {
            message = message!("problem-warning", problem = message);
        }
        if let Some(LineColumn { line, column }) = self.place {
            message = message!(
                "problem-at-line",
                line = line,
                column = column,
                problem = message
            );
        } else if !self.path.is_empty() {
            message = message!("problem-in-field", path = &self.path, problem = message);
        }
        message.fmt(out)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

impl fmt::Display for Wording {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Wording::Written(text) => out.write_str(text),
            Wording::Supplied(message) => message.fmt(out),
        }
    }
}

#[cfg(test)]
impl PartialEq<&str> for Wording {
    fn eq(&self, text: &&str) -> bool {
        self.to_string().as_str() == *text
    }
}
