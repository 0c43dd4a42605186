//! Lists the files of the page, so that a new one, or a new game's, is served without being named anywhere.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PAGE: &str = "src/web";
/// The page is built on it, and finds it under this same path.
const SDK: &str = "sdk/js/src";

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_in(&path)? } else { vec![path] });
    }
    Ok(files)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PAGE}");
    println!("cargo::rerun-if-changed={SDK}");
    println!("cargo::rerun-if-changed=migrations");
    // No absolute path, since checkouts that share a target folder share this list.
    let entry = |path: &PathBuf| {
        let name = path
            .strip_prefix(PAGE)
            .unwrap_or(path)
            .iter()
            .map(|part| part.to_string_lossy())
            .collect::<Vec<_>>()
            .join("/");
        format!(r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))),"#)
    };
    let list: String = [files_in(Path::new(PAGE))?, files_in(Path::new(SDK))?].concat().iter().map(entry).collect();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("web.rs"), format!("[{list}]"))
}
