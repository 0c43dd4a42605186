//! Holds the code to the layers that `docs/architecture.md` lists: a module imports only from the rows below its own.

use std::fs;
use std::path::{Path, PathBuf};

/// The engine's exported macros, which Rust names from the crate's root wherever they are defined.
const MACROS: [&str; 4] = ["translations", "table_request", "table_term", "request_struct"];

/// Each module of the table under that heading, such as `features/lobby`, with its row from the top.
fn layers(heading: &str) -> Vec<(String, usize)> {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let section = manual.split_once(heading).unwrap().1.lines();
    let rows = section.skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    let mut modules = Vec::new();
    for (number, row) in rows.enumerate() {
        let first_cell = row.split('|').nth(1).unwrap();
        modules.extend(first_cell.split('`').skip(1).step_by(2).map(|module| (module.to_owned(), number)));
    }
    modules
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The paths from the crate's root that the module's code names, such as `store/games`. Its tests may use anything.
fn imports(module: &str, source: &str) -> Vec<String> {
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    // An indented `use super::` is in an inline module, and so names this same file.
    let is_ignored = |line: &str| line.trim_start().starts_with("//") || line.starts_with("    use super::");
    let code: Vec<_> = source.lines().filter(|line| !is_ignored(line)).collect();
    // `a::{b, c}` becomes the one word `a::{b,c}`, even if it is wrapped.
    let code = code.join(" ").split_whitespace().collect::<Vec<_>>().join(" ").replace(", ", ",").replace("{ ", "{");
    let is_in_a_path = |c: char| c.is_alphanumeric() || "_:{,".contains(c);
    let mut paths = Vec::new();
    for word in code.split(|c| !is_in_a_path(c)) {
        let Some(start) = word.find("crate::").or(word.find("super::")) else { continue };
        let (prefix, group) = word[start..].split_once('{').unwrap_or((&word[start..], ""));
        for member in group.trim_end_matches(',').split(',') {
            let mut steps: Vec<_> = module.split('/').collect();
            for step in prefix.split("::").chain(member.split("::")).filter(|step| !step.is_empty()) {
                match step {
                    "crate" => steps.clear(),
                    "super" => drop(steps.pop()),
                    _ => steps.push(step),
                }
            }
            paths.push(steps.join("/"));
        }
    }
    paths
}

fn breaches(root: &str, heading: &str) -> Vec<String> {
    let layers = layers(heading);
    let layer_of = |path: &str| layers.iter().find(|(module, _)| Path::new(path).starts_with(module));
    let mut breaches = Vec::new();
    for file in rust_files(Path::new(root)) {
        let path = file.strip_prefix(root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
        let module = path.trim_end_matches("/mod");
        let only_lists_modules = layers.iter().any(|(inner, _)| inner.starts_with(&format!("{module}/")));
        if ["lib", "main"].contains(&module) || module.ends_with("tests") || only_lists_modules {
            continue;
        }
        let Some((own, own_row)) = layer_of(module) else {
            breaches.push(format!("{module} is in no layer"));
            continue;
        };
        for import in imports(module, &fs::read_to_string(&file).unwrap()) {
            // A path in no layer, such as the folder `features` as a whole, could lead anywhere.
            let is_macro = MACROS.iter().any(|name| import.starts_with(name));
            if layer_of(&import).map_or(!is_macro, |(other, row)| other != own && row <= own_row) {
                breaches.push(format!("{module} imports {import}"));
            }
        }
    }
    breaches
}

#[test]
fn the_server_keeps_to_its_layers() {
    assert_eq!(breaches("src", "### The server"), [""; 0]);
}

#[test]
fn the_engine_keeps_to_its_layers() {
    assert_eq!(breaches("engine/src", "### The engine"), [""; 0]);
}

#[test]
fn every_way_to_name_another_module_is_seen() {
    let source =
        "use crate::features::{\n    play,\n    series,\n};\nuse super::friends;\nfn f() { crate::cli::run() }";
    let expected = ["features/play", "features/series", "features/friends", "cli/run"];
    assert_eq!(imports("features/lobby", source), expected);
}
