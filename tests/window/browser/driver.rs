//! Headless Chromium, driven through ChromeDriver.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::desktop::Process;

/// With these, it asks for nothing but the page.
const QUIET: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub struct Driver {
    session: String,
    _process: Process,
    _folder: TempDir,
}

impl Driver {
    /// `language` is the browser's own.
    pub fn start(language: &str) -> Self {
        let (folder, mut command) = (TempDir::new().unwrap(), Command::new("chromedriver"));
        command.arg("--port=0").env("HOME", folder.path()).env("TMPDIR", folder.path());
        command.env_remove("DBUS_SESSION_BUS_ADDRESS").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Process(command.spawn().expect("chromedriver: run scripts/test"));
        let mut lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let sessions = format!("http://127.0.0.1:{}/session", port.expect("ChromeDriver names its port"));

        let mut args = Vec::from(QUIET.map(str::to_owned));
        args.extend([
            format!("--user-data-dir={}/profile", folder.path().display()),
            format!("--accept-lang={language}"),
        ]);
        // Chromium does not start as root with its sandbox on.
        args.extend((folder.path().metadata().unwrap().uid() == 0).then(|| "--no-sandbox".to_owned()));
        let wanted = json!({"goog:chromeOptions": {"args": args}, "goog:loggingPrefs": {"browser": "SEVERE"}});
        let started = post(&sessions, &json!({"capabilities": {"alwaysMatch": wanted}})).unwrap();
        Self {
            session: format!("{sessions}/{}", started["sessionId"].as_str().unwrap()),
            _process: process,
            _folder: folder,
        }
    }

    pub fn send(&self, command: &str, body: Value) -> Value {
        post(&format!("{}/{command}", self.session), &body)
            .unwrap_or_else(|error| panic!("{command}: {}", error["message"]))
    }

    pub fn run(&self, script: &str, args: Value) -> Value {
        self.send("execute/sync", json!({"script": script, "args": args}))
    }

    /// A command of Chromium's own DevTools.
    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.send("goog/cdp/execute", json!({"cmd": command, "params": params}))
    }
}

impl Drop for Driver {
    /// Chromium would outlive a driver that was only killed.
    fn drop(&mut self) {
        _ = minreq::delete(&self.session).with_timeout(60).send();
    }
}

fn post(address: &str, body: &Value) -> Result<Value, Value> {
    let answer = minreq::post(address).with_body(body.to_string()).with_timeout(300).send().unwrap();
    let value = serde_json::from_slice::<Value>(answer.as_bytes()).unwrap()["value"].take();
    if answer.status_code == 200 { Ok(value) } else { Err(value) }
}
