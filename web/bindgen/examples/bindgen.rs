//! Writes sandtable.js and sandtable_bg.wasm for a page.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let [_, wasm, folder] = &Vec::from_iter(std::env::args())[..] else {
        anyhow::bail!("usage: bindgen WASM FOLDER")
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .out_name("sandtable")
        .generate(folder)
}
