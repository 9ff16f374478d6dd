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

    // The documented command, in a home whose folders are linked and private.
    let manual = include_str!("../../docs/manual/installing.md");
    let unpack = manual.split('`').find(|part| part.starts_with("tar -")).unwrap();
    shell(&format!("mkdir -p bin .local/share; chmod 700 .local/share; ln -s ../bin .local/bin; HOME=$PWD; {unpack}"));
    assert_eq!(shell("test -L .local/bin -a -x bin/rangeband; stat -c %a .local/share"), "700\n");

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

#[test]
fn the_scripts_find_the_project_with_cdpath_exported() {
    let desk = Desk::new();
    // Stand-ins for the tools, so that nothing is built or installed.
    let line = r#"mkdir -p fake decoy/scripts; cp -r "$ROOT/scripts" .; : > scripts/install-packages
        printf '#!/bin/sh\necho "$PWD" "$@"' > fake/cargo; chmod +x fake/cargo
        export CDPATH="$PWD/decoy" PATH="$PWD/fake:$PATH"; scripts/play; scripts/test"#;
    let mut shell = Command::new("sh");
    let output = shell.args(["-ec", line]).current_dir(desk.path("")).env("ROOT", env!("CARGO_MANIFEST_DIR")).output();
    let (output, here) = (output.unwrap(), desk.0.path().display());
    let expected =
        format!("{here} run --locked --manifest-path {here}/Cargo.toml --\n{here} test --locked --workspace\n");
    assert_eq!(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()), expected);
}
