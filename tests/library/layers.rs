//! Cargo keeps the order of the crates. This keeps the order of the modules in `src`, and keeps games out of shared
//! code.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each Rust file that is this module or in it, with its code. Comments and unit tests may name anything.
fn code_of(module: &Path) -> Vec<(PathBuf, String)> {
    if let Ok(entries) = fs::read_dir(module) {
        return entries.flat_map(|entry| code_of(&entry.unwrap().path())).collect();
    }
    if module.file_stem().is_some_and(|name| name == "tests") || module.extension().is_some_and(|it| it != "rs") {
        return Vec::new();
    }
    let file = module.with_extension("rs");
    let text = fs::read_to_string(&file).unwrap();
    let shipped = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    vec![(file, shipped.lines().filter(|line| !line.trim_start().starts_with("//")).collect())]
}

/// The first word of each path that follows `crate::`, with `crate::{a, b::C}` giving `a` and `b`.
fn modules_named(code: &str) -> Vec<&str> {
    fn first_word(path: &str) -> &str {
        path.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
    }
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first_word).collect()
}

/// From the top down, as the library's own documentation lists them.
fn layers() -> Vec<&'static str> {
    let header = include_str!("../../src/lib.rs").split_once("checks:").unwrap().1;
    header.split('`').skip(1).step_by(2).collect()
}

#[test]
fn no_module_imports_one_above_it() {
    let (layers, src) = (layers(), Path::new(ROOT).join("src"));
    assert_eq!(
        layers.len() + ["lib", "main"].len(),
        fs::read_dir(&src).unwrap().count(),
        "src/lib.rs lists every module"
    );
    for (depth, layer) in layers.iter().enumerate() {
        for (file, code) in code_of(&src.join(layer)) {
            let above = Vec::from_iter(modules_named(&code).into_iter().filter(|it| layers[..depth].contains(it)));
            assert!(above.is_empty(), "{} imports {above:?}", file.display());
        }
    }
    assert_eq!(modules_named("use crate::{cli, table::Table}; crate::app::run()"), ["cli", "table", "app"]);
}

#[test]
fn no_shared_module_imports_a_game() {
    for layer in layers().into_iter().filter(|layer| !["app", "games"].contains(layer)) {
        for (file, code) in code_of(&Path::new(ROOT).join("src").join(layer)) {
            for game in ["xwing", "space_alert", "prisoners", "free_table"] {
                assert!(!code.contains(&format!("rangeband_{game}")), "{} imports {game}", file.display());
            }
        }
    }
}
