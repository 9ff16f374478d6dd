//! A private X server with the real program on it, driven by real mouse and key events.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;

/// Only a hang comes near this. Nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(120);

pub type Spot = [f64; 2];

/// What the window says that it shows. See `src/window/probe.rs`.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Sight {
    pub frame: u64,
    inputs: u64,
    pub resting: bool,
    width: f64,
    pointer: Option<Spot>,
    pub widgets: Vec<Widget>,
    /// Words that end in an ellipsis for want of room.
    pub cut: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Widget {
    pub label: String,
    role: String,
    pub enabled: bool,
    pub rect: [f64; 4],
}

impl Widget {
    pub fn centre(&self) -> Spot {
        self.at([0.5, 0.5])
    }

    /// A spot given in shares of its width and height.
    pub fn at(&self, [across, down]: Spot) -> Spot {
        let [left, top, right, bottom] = self.rect;
        [left + (right - left) * across, top + (bottom - top) * down]
    }
}

impl Sight {
    /// The widget with this very label, or else one whose label starts with it. Buttons come first.
    pub fn find(&self, label: &str) -> Option<&Widget> {
        let found = self.widgets.iter().filter(|widget| widget.label.starts_with(label));
        found.min_by_key(|widget| (widget.label != label, widget.role != "Button", widget.rect.map(|edge| edge as i64)))
    }

    pub fn all(&self, label: &str) -> Vec<Widget> {
        self.widgets.iter().filter(|widget| widget.label == label).cloned().collect()
    }

    pub fn has(&self, words: &str) -> bool {
        self.widgets.iter().any(|widget| widget.label.contains(words))
    }

    pub fn can_press(&self, label: &str) -> bool {
        self.find(label).is_some_and(|widget| widget.enabled && widget.role == "Button")
    }

    pub fn labels(&self) -> Vec<&str> {
        self.widgets.iter().map(|widget| widget.label.as_str()).collect()
    }
}

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    program: Option<Process>,
    _server: Process,
    display: String,
    size: [u32; 2],
    folder: TempDir,
    pub sight: Sight,
    /// How many inputs the window will have had once those that were fired arrive.
    fired: u64,
    /// Changes to what the program is started with.
    pub environment: Vec<(&'static str, String)>,
    /// Software rendering takes every core, so windows take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// `RANGEBAND_TEST_SIZE=1920x1080` picks another size for the screen.
    pub fn new() -> Self {
        Self::of_size(&std::env::var("RANGEBAND_TEST_SIZE").unwrap_or("1280x720".into()))
    }

    pub fn of_size(size: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        // With `-r`, a held key does not repeat, so the window can come to rest.
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r", "-screen", "0", &format!("{size}x24")]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb: run scripts/test"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (width, height) = size.split_once('x').unwrap();
        Self {
            program: None,
            _server: server,
            display: format!(":{}", number.trim()),
            size: [width, height].map(|side| side.parse().unwrap()),
            folder: TempDir::new().unwrap(),
            sight: Sight::default(),
            fired: 0,
            environment: Vec::new(),
            _turn: turn,
        }
    }

    pub fn program_id(&self) -> u32 {
        self.program.as_ref().unwrap().0.id()
    }

    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    pub fn command(&self) -> Command {
        let mut command =
            Command::new(std::env::var("RANGEBAND_TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_rangeband").into()));
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder.path());
        // Exports go to the home folder. Compiled shaders would too, and be lost to the next test.
        command.env("HOME", self.folder.path()).env("MESA_SHADER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command
            .env_remove("XDG_CONFIG_HOME")
            .env("RANGEBAND_HOME", self.home())
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LANGUAGE", "en");
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        command
    }

    /// Kills the program if it is running, as a power cut would, and starts it.
    pub fn start(&mut self, arguments: &[&str]) {
        self.spawn(arguments);
        self.wait("a window", |sight| sight.resting && !sight.widgets.is_empty());
        // There is no window manager to size it or to give it the keys.
        let [width, height] = self.size.map(|side| side.to_string());
        self.xdotool(&[
            "search",
            "--name",
            "^Rangeband$",
            "windowsize",
            "--sync",
            &width,
            &height,
            "windowfocus",
            "--sync",
        ]);
        let width = f64::from(self.size[0]);
        self.wait("the new size", |sight| sight.resting && sight.width == width);
        self.point([2.0, 2.0]);
        self.point([3.0, 3.0]);
    }

    pub fn spawn(&mut self, arguments: &[&str]) {
        (self.program, self.sight, self.fired) = (None, Sight::default(), 0);
        let probe = self.folder.path().join("probe.json");
        let _ = std::fs::remove_file(&probe);
        let errors = File::options().create(true).append(true).open(self.folder.path().join("errors")).unwrap();
        let program = self.command().args(arguments).env("RANGEBAND_PROBE", probe).stderr(errors).spawn();
        self.program = Some(Process(program.unwrap()));
    }

    /// As [`Desktop::start`], but leaves the window at its own size and does not wait for it to rest.
    pub fn start_at_once(&mut self, arguments: &[&str]) {
        self.spawn(arguments);
        self.wait("a window", |sight| !sight.widgets.is_empty());
        self.xdotool(&["search", "--name", "^Rangeband$", "windowfocus", "--sync"]);
    }

    /// Sends SIGKILL. The sight is then of the last frame that the program made.
    pub fn kill(&mut self) {
        self.program = None;
        self.glance();
    }

    pub fn glance(&mut self) {
        self.wait("a frame", |_| true);
    }

    /// Presses and releases a key or a button unless the last is still on its way, and does not wait for the result.
    pub fn fire_when_ready(&mut self, input: &str) {
        if self.sight.inputs >= self.fired {
            self.fired = self.sight.inputs + 2;
            let (kind, which) = input.split_once(' ').unwrap();
            self.xdotool(&[kind, "--delay", "0", which]);
        }
    }

    fn xdotool(&self, arguments: &[&str]) {
        let status = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool: run scripts/test").success(), "xdotool {arguments:?}");
    }

    fn look(&mut self) {
        if let Ok(text) = std::fs::read_to_string(self.folder.path().join("probe.json")) {
            self.sight = serde_json::from_str(&text).unwrap();
        }
    }

    pub fn wait(&mut self, what: &str, done: impl Fn(&Sight) -> bool) {
        let started = Instant::now();
        loop {
            self.look();
            if done(&self.sight) {
                return;
            }
            let ended = self.program.as_mut().and_then(|program| program.0.try_wait().unwrap());
            assert!(ended.is_none(), "the program ended while waiting for {what}: {ended:?}\n{}", self.errors());
            assert!(started.elapsed() < PATIENCE, "no sign of {what} in {:#?}", self.sight.labels());
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Sends events that press or release this many keys and buttons, and waits until the window has drawn their result.
    fn send(&mut self, arguments: &[&str], inputs: u64) {
        let wanted = self.sight.inputs + inputs;
        self.xdotool(arguments);
        self.wait(&arguments.join(" "), |sight| sight.inputs >= wanted);
        let taken = self.sight.frame;
        self.wait("rest", |sight| sight.resting || sight.frame > taken && sight.can_press("Skip"));
    }

    /// Sends events as [`Desktop::send`] does, but waits only until they are taken. False once the program has quit.
    pub fn send_in_haste(&mut self, arguments: &[&str], inputs: u64) -> bool {
        let (wanted, started) = (self.sight.inputs + inputs, Instant::now());
        // It fails if the program has just closed its window.
        let _ = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output().unwrap();
        loop {
            self.look();
            if let Some(status) = self.program.as_mut().and_then(|program| program.0.try_wait().unwrap()) {
                assert!(status.success(), "{status} after {arguments:?}\n{}", self.errors());
                return false;
            }
            if self.sight.inputs >= wanted {
                return true;
            }
            assert!(started.elapsed() < PATIENCE, "no answer to {arguments:?}");
            std::thread::sleep(Duration::from_millis(3));
        }
    }

    /// All that the program has written to standard error, in any of its runs.
    pub fn errors(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("errors")).unwrap_or_default()
    }

    pub fn point(&mut self, spot: Spot) {
        let spot = spot.map(f64::round);
        self.xdotool(&["mousemove", &spot[0].to_string(), &spot[1].to_string()]);
        let arrived = |at: Spot| (at[0] - spot[0]).abs() + (at[1] - spot[1]).abs() < 1.0;
        self.wait("the pointer", |sight| {
            (sight.resting || sight.can_press("Pause")) && sight.pointer.is_some_and(arrived)
        });
    }

    pub fn widget(&self, label: &str) -> Widget {
        self.sight.find(label).unwrap_or_else(|| panic!("no {label} in {:#?}", self.sight.labels())).clone()
    }

    /// A piece on the mat, which a button or a line of the log may be named after too.
    pub fn piece(&self, name: &str) -> Widget {
        let found = self.sight.widgets.iter().find(|widget| widget.role != "Button" && widget.label == name);
        found.unwrap_or_else(|| panic!("no {name} in {:#?}", self.sight.labels())).clone()
    }

    /// Skips what is being played back. Esc does no harm if that has just ended by itself.
    pub fn skip(&mut self) {
        if self.sight.can_press("Skip") {
            self.key("Escape");
        }
        self.wait("a decision", |sight| sight.resting && !sight.can_press("Skip"));
    }

    /// Takes the gold button: with the mouse in its usual corner, and with Enter when it is on the curtain.
    pub fn take_the_usual_choice(&mut self) {
        let corner = [f64::from(self.size[0]) * 0.96, f64::from(self.size[1]) * 0.955];
        if self.sight.has("Pass the screen") {
            self.key("Return");
        } else {
            self.click_at(corner);
        }
        self.skip();
    }

    pub fn play_until(&mut self, words: &str) {
        self.skip();
        while !self.sight.has(words) {
            assert!(!self.sight.has("Play again"), "the game ended with no sign of {words}");
            self.take_the_usual_choice();
        }
    }

    pub fn only_save(&self, folder: &str) -> PathBuf {
        let files =
            Vec::from_iter(std::fs::read_dir(self.home().join(folder)).unwrap().map(|file| file.unwrap().path()));
        assert_eq!(files.len(), 1, "{files:?}");
        files[0].clone()
    }

    pub fn click(&mut self, label: &str) {
        let widget = self.widget(label);
        assert!(widget.enabled, "{label} is disabled");
        self.click_at(widget.centre());
    }

    pub fn click_at(&mut self, spot: Spot) {
        self.point(spot);
        self.send(&["click", "1"], 2);
    }

    pub fn press(&mut self, button: u8) {
        self.send(&["mousedown", &button.to_string()], 1);
    }

    pub fn release(&mut self, button: u8) {
        self.send(&["mouseup", &button.to_string()], 1);
    }

    /// Picks up what is at one spot and holds it over another.
    pub fn carry(&mut self, from: Spot, to: Spot) {
        self.point(from);
        self.press(1);
        self.point([0, 1].map(|axis| (from[axis] + to[axis]) / 2.0));
        self.point(to);
    }

    pub fn drag(&mut self, from: Spot, to: Spot) {
        self.carry(from, to);
        self.release(1);
    }

    /// A key or a chord, as xdotool names it: `ctrl+z`.
    pub fn key(&mut self, keys: &str) {
        let (held, key) = keys.rsplit_once('+').unwrap_or(("", keys));
        self.holding(held, |desktop| desktop.send(&["key", key], 2));
    }

    pub fn write(&mut self, text: &str) {
        self.send(&["type", text], 2 * text.len() as u64);
    }

    /// The first label that starts with these words, once there is one.
    pub fn await_label(&mut self, start: &str) -> String {
        self.wait(start, |sight| sight.find(start).is_some());
        self.widget(start).label
    }

    /// Two keys, quicker than a frame.
    pub fn chord_at_once(&mut self, keys: &str) {
        self.send(&["key", "--delay", "0", keys], 4);
    }

    pub fn holding(&mut self, keys: &str, meanwhile: impl FnOnce(&mut Self)) {
        let keys = Vec::from_iter(keys.split_terminator('+'));
        keys.iter().for_each(|key| self.send(&["keydown", key], 1));
        meanwhile(self);
        keys.iter().rev().for_each(|key| self.send(&["keyup", key], 1));
    }

    pub fn wheel_up(&mut self) {
        self.send(&["click", "4"], 1);
    }

    pub fn wheel_left(&mut self) {
        self.send(&["click", "6"], 1);
    }

    /// A keyboard layout, as X names it.
    pub fn use_layout(&self, layout: &str) {
        // X gives the made-up keyboard that xdotool types on the first layout again, unless it has already been used.
        self.xdotool(&["key", "shift"]);
        assert!(Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.display).status().unwrap().success());
    }

    /// Keeps a screenshot if `RANGEBAND_TEST_SHOTS` names a folder. The first of each name is kept.
    pub fn shoot(&self, name: &str) {
        let Some(folder) = std::env::var_os("RANGEBAND_TEST_SHOTS") else { return };
        let file = Path::new(&folder).join(format!("{name}.png"));
        if !file.exists() {
            std::fs::create_dir_all(&folder).unwrap();
            let taken =
                Command::new("import").args(["-window", "root"]).arg(file).env("DISPLAY", &self.display).status();
            assert!(taken.unwrap().success());
        }
    }
}
