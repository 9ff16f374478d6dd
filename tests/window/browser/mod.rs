//! A phone: the real page in a browser of its own, tapped by its labels.

mod driver;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use self::driver::Driver;

/// Only a hang comes near this.
const PATIENCE: Duration = Duration::from_secs(120);
/// The page drops a second tap that comes sooner than this, and nearer than that.
const DOUBLE_TAP: (Duration, f64) = (Duration::from_millis(420), 24.0);
/// The smallest screen, those from which the page shows more, and a usual one.
pub const SCREENS: [[u32; 2]; 4] = [[360, 640], [360, 740], [360, 800], [390, 844]];

/// The buttons that can be pressed, and a function that gives one's label.
const BUTTONS: &str = "const buttons = [...document.querySelectorAll('button:enabled')]
        .filter((it) => it.checkVisibility() && !it.closest('[inert]'));
    const label = (it) => it.ariaLabel ?? it.textContent;";

pub struct Phone {
    driver: Driver,
    last_tap: Option<(Instant, [f64; 2])>,
}

impl Phone {
    pub fn new() -> Self {
        Self::speaking("en")
    }

    pub fn speaking(language: &str) -> Self {
        let phone = Self { driver: Driver::start(language), last_tap: None };
        phone.resize(SCREENS[0]);
        phone
    }

    fn resize(&self, [width, height]: [u32; 2]) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        self.driver.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn open(&self, link: &str) {
        assert!(link.starts_with("http://127.0.0.1:"), "{link}");
        self.driver.send("url", json!({"url": link}));
    }

    /// Opens a seat's link, and waits for the seat.
    pub fn join(&self, link: &str) {
        self.open(link);
        self.await_element("header");
    }

    /// Leaves the page, and forgets what the browser has complained of.
    pub fn leave(&self) {
        self.driver.send("url", json!({"url": "about:blank"}));
        self.errors();
    }

    pub fn reload(&self) {
        self.driver.send("refresh", json!({}));
    }

    pub fn set_offline(&self, offline: bool) {
        let conditions = json!({"offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
        self.driver.devtools("Network.enable", json!({}));
        self.driver.devtools("Network.emulateNetworkConditions", conditions);
    }

    pub fn run(&self, script: &str) -> Value {
        self.driver.run(script, json!([]))
    }

    /// All that is written on the page, and every label.
    pub fn words(&self) -> String {
        let script = "const labels = [...document.querySelectorAll('[aria-label]')].map((it) => it.ariaLabel);
            return [document.body.innerText, ...labels].join('\\n')";
        self.run(script).as_str().unwrap().to_owned()
    }

    /// The labels of the buttons that can be pressed, and that start with these words.
    pub fn buttons(&self, start: &str) -> Vec<String> {
        let labels: Vec<String> =
            serde_json::from_value(self.run(&format!("{BUTTONS} return buttons.map(label)"))).unwrap();
        labels.into_iter().filter(|label| label.starts_with(start)).collect()
    }

    pub fn wait<T>(&self, what: &str, found: impl Fn() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = found() {
                return found;
            }
            assert!(started.elapsed() < PATIENCE, "no sign of {what} in:\n{}\n{:?}", self.words(), self.errors());
            std::thread::sleep(Duration::from_millis(25));
        }
    }

    pub fn await_words(&self, words: &str) {
        self.wait(words, || self.words().contains(words).then_some(()));
    }

    pub fn await_element(&self, selector: &str) {
        let script = "return document.querySelector(arguments[0]) !== null";
        self.wait(selector, || (self.driver.run(script, json!([selector])) == true).then_some(()));
    }

    /// The button with this very label, or else the first whose label starts with it.
    pub fn tap(&mut self, label: &str) {
        self.tap_times(label, 1);
    }

    pub fn tap_times(&mut self, label: &str, times: u8) {
        let find = "buttons.find((it) => label(it) === wanted) ?? buttons.find((it) => label(it).startsWith(wanted))";
        self.tap_found(find, label, times);
    }

    /// The first button that a CSS selector matches, in whatever language.
    pub fn tap_element(&mut self, selector: &str) {
        self.tap_found("buttons.find((it) => it.matches(wanted))", selector, 1);
    }

    fn tap_found(&mut self, find: &str, wanted: &str, times: u8) {
        let script = format!(
            "{BUTTONS} const wanted = arguments[0]; const box = ({find})?.getBoundingClientRect();
            return box ? [box.x + box.width / 2, box.y + box.height / 2] : null"
        );
        let found = || serde_json::from_value::<Option<[f64; 2]>>(self.driver.run(&script, json!([wanted]))).unwrap();
        let mut at = self.wait(wanted, found);
        if let Some((then, last)) = self.last_tap
            && (at[0] - last[0]).hypot(at[1] - last[1]) < DOUBLE_TAP.1
        {
            std::thread::sleep(DOUBLE_TAP.0.saturating_sub(then.elapsed()));
            at = self.wait(wanted, found);
        }
        // Taps that are dated alike are a double tap, however slow the machine is.
        let timestamp = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
        for kind in (0..times).flat_map(|_| ["mousePressed", "mouseReleased"]) {
            let event = json!({"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1, "timestamp": timestamp});
            self.driver.devtools("Input.dispatchMouseEvent", event);
        }
        self.last_tap = Some((Instant::now(), at));
    }

    /// What the browser has complained of since it was last asked: a script's error, a missing file, a broken policy.
    pub fn errors(&self) -> Vec<String> {
        let entries = self.driver.send("se/log", json!({"type": "browser"}));
        entries.as_array().unwrap().iter().map(|entry| entry["message"].as_str().unwrap().to_owned()).collect()
    }

    /// What does not fit or is too small, on each screen. `RANGEBAND_TEST_SHOTS` keeps a picture of each.
    pub fn layout_faults(&self, name: &str, screens: &[[u32; 2]]) -> Vec<String> {
        let mut all = Vec::new();
        for &[width, height] in screens.iter().rev() {
            self.resize([width, height]);
            let faults = self.driver.run(include_str!("layout_faults.js"), json!([width, height]));
            let (name, faults) = (format!("{name}-{width}x{height}"), faults.as_array().unwrap());
            all.extend(faults.iter().map(|fault| format!("{name}: {}", fault.as_str().unwrap())));
            if let Some(folder) = std::env::var_os("RANGEBAND_TEST_SHOTS") {
                std::fs::create_dir_all(&folder).unwrap();
                self.shoot(&Path::new(&folder).join(format!("phone-{name}.png")));
            }
        }
        all
    }

    fn shoot(&self, file: &Path) {
        let picture = self.driver.devtools("Page.captureScreenshot", json!({}));
        let file = std::fs::File::create(file).unwrap();
        let mut decoder = Command::new("base64").arg("-d").stdin(Stdio::piped()).stdout(file).spawn().unwrap();
        decoder.stdin.take().unwrap().write_all(picture["data"].as_str().unwrap().as_bytes()).unwrap();
        assert!(decoder.wait().unwrap().success());
    }
}
