//! Lists the message files, so that a new language is one file.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/locales");
    println!("cargo::rerun-if-changed=migrations");
    let mut files = fs::read_dir("src/locales")?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    // No absolute path, since checkouts that share a target folder share this list.
    let entry = |path: &Path| {
        let tag = path.file_stem().unwrap_or_default();
        format!(r#"({tag:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))),"#)
    };
    let list: String = files.iter().map(|path| entry(path)).collect();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("locales.rs"), format!("[{list}]"))
}
