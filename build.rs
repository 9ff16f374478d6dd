fn main() {
    // The assets are embedded, and Cargo would not notice a new or changed one.
    println!("cargo::rerun-if-changed=assets");
}
