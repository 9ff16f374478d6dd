//! `scripts/package`, on the build that is being tested.
#![cfg(all(feature = "window", target_os = "linux"))]

use std::process::Command;

use crate::Desk;

#[test]
fn both_packages_hold_a_program_that_runs_with_its_menu_entry_and_licences() {
    let desk = Desk::new();
    let shell = |line: &str| {
        let mut command = Command::new("sh");
        command.args(["-ec", line]).current_dir(desk.path("")).env("RANGEBAND_HOME", desk.path(""));
        command.env("ROOT", env!("CARGO_MANIFEST_DIR")).env("BUILT", env!("CARGO_BIN_EXE_rangeband"));
        let output = command.env("DPKG_DEB_COMPRESSOR_TYPE", "none").output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    shell(r#""$ROOT/scripts/package" --binary "$BUILT" --out ."#);
    shell("dpkg-deb -x *.deb deb; mkdir tar; tar -xf *.tar.gz -C tar --strip-components 1; diff -r deb/usr tar");

    assert!(shell("tar/bin/rangeband sim prisoners --games 1 --json").contains(r#""games":1"#));
    assert_eq!(shell("dpkg-deb -f *.deb Version").trim(), env!("CARGO_PKG_VERSION"));
    let depends = shell("dpkg-deb -f *.deb Depends");
    for package in ["libc6 (>= ", "libasound2", "libvulkan1", "libxkbcommon-x11-0"] {
        assert!(depends.contains(package), "no {package} in {depends}");
    }
    assert!(desk.read("tar/share/applications/rangeband.desktop").contains("\nExec=rangeband\nIcon=rangeband\n"));
    assert!(desk.read("tar/share/icons/hicolor/scalable/apps/rangeband.svg").starts_with("<svg"));
    assert!(desk.read("tar/share/zsh/vendor-completions/_rangeband").starts_with("#compdef rangeband"));
    let licences = desk.read("tar/share/doc/rangeband/THIRD-PARTY-LICENCES");
    for notice in ["\nbevy 0.", "The Inter Project Authors", "Phosphor Icons", "UBUNTU FONT LICENCE", "Mozilla Public"]
    {
        assert!(licences.contains(notice), "no {notice}");
    }
}
