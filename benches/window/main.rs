//! Measures the real window, which it drives as the window tests do. See docs/developer/performance.md.
//!
//! Name some of `start`, `frames`, `idle`, `phones` and `memory` to run only those.

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../../tests/window/desktop/mod.rs"]
mod desktop;
mod frames;
mod idle;
mod memory;
mod phones;
mod start;
mod usage;

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let parts: [(&str, fn()); 5] = [
        ("start", start::measure),
        ("frames", frames::measure),
        ("idle", idle::measure),
        ("phones", phones::measure),
        ("memory", memory::measure),
    ];
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            measure();
        }
    }
}

fn sample_save(name: &str) -> String {
    format!("{}/tests/saves/format-1/{name}.ron", env!("CARGO_MANIFEST_DIR"))
}
