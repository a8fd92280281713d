//! Files that hold a scenario's words, but not as plain text.

const IN_A_WORD_PROCESSOR: &str = "open it, choose Save As or Download, and pick Plain Text with the encoding UTF-8";
const BY_COPYING: &str = "copy the scenario out of it into a plain text editor, and save that";

struct Format {
    /// How such a file begins.
    signature: &'static [u8],
    name: &'static str,
    remedy: &'static str,
}

const FORMATS: [Format; 6] = [
    Format {
        signature: b"{\\rtf",
        name: "rich text",
        remedy: "in TextEdit choose Format, then Make Plain Text; in WordPad or Word save it as Plain Text",
    },
    Format { signature: b"PK\x03\x04", name: "a Word document or another zipped file", remedy: IN_A_WORD_PROCESSOR },
    Format { signature: b"\xd0\xcf\x11\xe0", name: "a Word document", remedy: IN_A_WORD_PROCESSOR },
    Format { signature: b"%PDF", name: "a PDF", remedy: BY_COPYING },
    Format { signature: b"<!doctype html", name: "a web page", remedy: BY_COPYING },
    Format { signature: b"<html", name: "a web page", remedy: BY_COPYING },
];

/// What the file is instead, and how to get the text out of it.
pub fn not_plain_text(file: &[u8]) -> Option<String> {
    let file = file.trim_ascii_start();
    let fits = |format: &&Format| {
        file.get(..format.signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(format.signature))
    };
    let format = FORMATS.iter().find(fits)?;
    Some(format!("this is {}, and a scenario must be plain text; {}", format.name, format.remedy))
}

/// For a file whose name doesn't end in `.ron`, as happens when a word processor has saved it.
pub fn is_meant_as_scenario(file: &[u8]) -> bool {
    if not_plain_text(file).is_some() {
        return true;
    }
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    let is_json = text.trim_start().starts_with('{');
    !is_json && text.contains("Scenario(")
}
