//! Lists the files of the page and the migrations, so that a new one is used without being named anywhere.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PAGE: &str = "src/web";
/// The page is built on it, and finds it under this same path.
const SDK: &str = "sdk/js/src";
const MIGRATIONS: &str = "migrations";

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_in(&path)? } else { vec![path] });
    }
    Ok(files)
}

/// Writes an array of each file's name and text.
fn write_list(list: &str, files: &[PathBuf], name_of: impl Fn(&Path) -> &Path) -> io::Result<()> {
    // No absolute path, since checkouts that share a target folder share this list.
    let entry = |path: &PathBuf| {
        let name = name_of(path).iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        format!(r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))),"#)
    };
    let entries: String = files.iter().map(entry).collect();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(list), format!("[{entries}]"))
}

fn main() -> io::Result<()> {
    for folder in [PAGE, SDK, MIGRATIONS] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let page = [files_in(Path::new(PAGE))?, files_in(Path::new(SDK))?].concat();
    write_list("web.rs", &page, |path| path.strip_prefix(PAGE).unwrap_or(path))?;

    let mut migrations = files_in(Path::new(MIGRATIONS))?;
    migrations.retain(|path| path.ends_with("up.sql"));
    write_list("migrations.rs", &migrations, |path| path.parent().and_then(Path::file_name).map_or(path, Path::new))
}
