//! Lists the migrations, so that a new one is used without being named anywhere.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=migrations");
    let mut entries = String::new();
    for folder in fs::read_dir("migrations")? {
        let folder = folder?;
        if folder.path().join("up.sql").is_file() {
            let name = folder.file_name().to_string_lossy().into_owned();
            // No absolute path, since checkouts that share a target folder share this list.
            let sql = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations/{name}/up.sql"))"#);
            entries += &format!("({name:?}, {sql}),");
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("migrations.rs"), format!("[{entries}]"))
}
