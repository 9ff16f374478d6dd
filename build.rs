fn main() {
    // The assets are embedded, and Cargo would not notice a new or changed one.
    println!("cargo::rerun-if-changed=assets");
    // Set by `scripts/fuzz`.
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
}
