//! A private X server with the real program on it, driven by real mouse and key events.

mod input;
pub mod phone;
mod play;
mod sight;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use std::time::{Duration, Instant};

pub use sight::{Sight, Spot, Widget};
use tempfile::TempDir;

/// Only a hang comes near this. Nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    running: Option<Process>,
    _server: Process,
    pub display: String,
    size: [u32; 2],
    folder: TempDir,
    pub sight: Sight,
    /// How many inputs the window will have had once those that were fired arrive.
    fired: u64,
    /// Whether to rest on each control before pressing it, as a person does.
    pub is_unhurried: bool,
    /// Changes to what the program is started with.
    pub environment: Vec<(&'static str, String)>,
    /// The program to start. `RANGEBAND_TEST_PROGRAM` names another build, such as an installed one, by its full path.
    pub program: PathBuf,
    /// Filling pixels in software is most of a frame's work, so it is left out unless a test looks at them.
    pub draws_pixels: bool,
}

/// Whether `scripts/test --long` asked for the long runs.
pub fn is_long_run() -> bool {
    std::env::var_os("RANGEBAND_TEST_LONG").is_some()
}

impl Desktop {
    /// `RANGEBAND_TEST_SIZE=1920x1080` picks another size for the screen.
    pub fn new() -> Self {
        Self::of_size(&std::env::var("RANGEBAND_TEST_SIZE").unwrap_or("1280x720".into()))
    }

    pub fn of_size(size: &str) -> Self {
        let mut server = Command::new("Xvfb");
        // With `-r`, a held key does not repeat, so the window can come to rest.
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r", "-screen", "0", &format!("{size}x24")]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb: run scripts/test"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (width, height) = size.split_once('x').unwrap();
        Self {
            running: None,
            _server: server,
            display: format!(":{}", number.trim()),
            size: [width, height].map(|side| side.parse().unwrap()),
            folder: TempDir::new().unwrap(),
            sight: Sight::default(),
            fired: 0,
            is_unhurried: false,
            environment: Vec::new(),
            program: std::env::var_os("RANGEBAND_TEST_PROGRAM")
                .unwrap_or(env!("CARGO_BIN_EXE_rangeband").into())
                .into(),
            draws_pixels: std::env::var_os("RANGEBAND_TEST_SHOTS").is_some(),
        }
    }

    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder.path());
        // Exports go to the home folder. Compiled shaders would too, and be lost to the next test.
        command.env("HOME", self.folder.path()).env("MESA_SHADER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_CACHE_HOME")
            .env("RANGEBAND_HOME", self.home())
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LANGUAGE", "en");
        // With no session bus there is no file dialog to open on the tester's own desktop.
        command.env_remove("DBUS_SESSION_BUS_ADDRESS").env("LP_NO_RAST", if self.draws_pixels { "0" } else { "1" });
        // Whatever a test or a monkey presses, nothing listens beyond loopback.
        command.env("RANGEBAND_PHONES", "127.0.0.1:0");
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

    /// Starts the program, in place of any that is running, and waits for nothing.
    pub fn spawn(&mut self, arguments: &[&str]) {
        (self.running, self.sight, self.fired) = (None, Sight::default(), 0);
        let probe = self.folder.path().join("probe.json");
        let _ = std::fs::remove_file(&probe);
        let errors = File::options().create(true).append(true).open(self.folder.path().join("errors")).unwrap();
        let program = self.command().args(arguments).env("RANGEBAND_PROBE", probe).stderr(errors).spawn();
        self.running = Some(Process(program.unwrap()));
    }

    /// As [`Desktop::start`], but leaves the window at its own size and does not wait for it to rest.
    pub fn start_at_once(&mut self, arguments: &[&str]) {
        self.spawn(arguments);
        self.wait("a window", |sight| !sight.widgets.is_empty());
        self.xdotool(&["search", "--name", "^Rangeband$", "windowfocus", "--sync"]);
    }

    pub fn program_id(&self) -> u32 {
        self.running.as_ref().expect("the program is running").0.id()
    }

    /// Sends SIGKILL. The sight is then of the last frame that the program made.
    pub fn kill(&mut self) {
        self.running = None;
        self.glance();
    }

    pub fn await_end(&mut self) -> ExitStatus {
        let (mut program, started) = (self.running.take().expect("the program was started"), Instant::now());
        loop {
            if let Some(status) = program.0.try_wait().unwrap() {
                return status;
            }
            assert!(started.elapsed() < PATIENCE, "the program does not end");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn glance(&mut self) {
        self.wait("a frame", |_| true);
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
            let ended = self.running.as_mut().and_then(|program| program.0.try_wait().unwrap());
            assert!(ended.is_none(), "the program ended while waiting for {what}: {ended:?}\n{}", self.errors());
            assert!(started.elapsed() < PATIENCE, "no sign of {what} in {:#?}", self.sight.labels());
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// All that the program has written to standard error, in any of its runs.
    pub fn errors(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("errors")).unwrap_or_default()
    }

    pub fn widget(&self, label: &str) -> Widget {
        self.sight.find(label).unwrap_or_else(|| panic!("no {label} in {:#?}", self.sight.labels())).clone()
    }

    /// A piece on the mat, which a button or a line of the log may be named after too.
    pub fn piece(&self, name: &str) -> Widget {
        let found = self.sight.widgets.iter().find(|widget| widget.role != "Button" && widget.label == name);
        found.unwrap_or_else(|| panic!("no {name} in {:#?}", self.sight.labels())).clone()
    }

    pub fn only_save(&self, folder: &str) -> PathBuf {
        let files =
            Vec::from_iter(std::fs::read_dir(self.home().join(folder)).unwrap().map(|file| file.unwrap().path()));
        assert_eq!(files.len(), 1, "{files:?}");
        files[0].clone()
    }

    /// The first label that starts with these words, once there is one.
    pub fn await_label(&mut self, start: &str) -> String {
        self.wait(start, |sight| sight.find(start).is_some());
        self.widget(start).label
    }

    /// The red, green and blue of one pixel. It needs `draws_pixels`.
    pub fn colour_at(&self, [x, y]: Spot) -> [u8; 3] {
        let arguments = ["-window", "root", "-crop", &format!("1x1+{x:.0}+{y:.0}"), "-depth", "8", "rgb:-"];
        let taken = Command::new("import").args(arguments).env("DISPLAY", &self.display).output().unwrap();
        taken.stdout.try_into().unwrap()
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
