//! The built program's commands that need no window.

mod advise;
mod campaign;
mod check;
mod files;
mod free_table;
mod languages;
mod limits;
mod odds;
mod own_files;
mod packages;
mod pipes;
mod prisoners;
mod rate;
mod replay;
mod review;
mod saves;
mod sim;
mod space_alert;
mod squads;
mod usage;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run the program in, which is also its home.
struct Desk(TempDir);

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, arguments: &str) -> Run {
        self.run_in("en", arguments)
    }

    /// On a system that is set to this language.
    fn run_in(&self, language: &str, arguments: &str) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_rangeband"))
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("RANGEBAND_HOME", self.0.path())
            .env("LANGUAGE", language)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    fn succeeds(self) -> Self {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""));
        self
    }

    #[track_caller]
    fn fails(self, code: i32, saying: &str) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.err);
        assert!(self.err.contains(saying), "{:?} does not say {saying:?}", self.err);
        self
    }

    /// All of standard output, which must be one JSON object.
    #[track_caller]
    fn json(&self) -> Value {
        Value::Object(serde_json::from_str(&self.out).unwrap())
    }
}
