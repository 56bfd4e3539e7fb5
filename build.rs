//! Joins the English language files into one, which the app carries as its fallback.

use std::path::Path;
use std::{env, fs, io};

const ENGLISH: &str = "assets/lang/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let entries = fs::read_dir(ENGLISH)?.map(|entry| Ok(entry?.path()));
    let mut files = entries.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|kind| kind == "ftl"));
    files.sort();
    let texts = files.iter().map(fs::read_to_string);
    let joined = texts.collect::<io::Result<Vec<_>>>()?.join("\n");
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("en.ftl"), joined)
}
