//! A private X server, perhaps with Weston on it, and a game running on it. The game reports its status after each frame.

// The benchmarks use their own share of this.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::common::Folder;

/// Only a hang takes this long. No test measures time.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Ends a process when the test does, however that ends.
pub struct Process(pub Child);

impl Process {
    /// By its name without `SIG`.
    fn signal(&self, name: &str) {
        let status = Command::new("kill").args(["-s", name, &self.0.id().to_string()]).status();
        assert!(status.expect("install procps").success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

const WAYLAND_SOCKET: &str = "wayland-kado";
/// Weston's own window, which covers the screen.
const WESTON_WINDOW: &str = "^Weston Compositor";

pub struct Desktop {
    /// It must end before the server does.
    weston: Option<Process>,
    server: Process,
    pub display: String,
    frame_buffer: Folder,
    /// Games start in this folder, and keep their saves in `home` inside it.
    pub folder: Folder,
}

impl Desktop {
    pub fn new() -> Self {
        let frame_buffer = Folder::new();
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset", "-nolisten", "tcp", "-fbdir"])
            .arg(frame_buffer.path());
        let mut server = Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("install xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let desktop = Self { weston: None, server, display, frame_buffer, folder: Folder::new() };
        // Out of the window, where it would hover over a menu.
        desktop.xdotool(&["mousemove", "1279", "799"]);
        desktop
    }

    /// Games on this one see only Wayland.
    pub fn with_weston() -> Self {
        let mut desktop = Self::new();
        let mut command = desktop.folder.program("weston");
        command.args(["--backend=x11-backend.so", "--use-pixman", "--no-config", "--width=1280", "--height=800"]);
        command.arg(format!("--socket={WAYLAND_SOCKET}")).stderr(Stdio::null());
        command.env("DISPLAY", &desktop.display).env("XDG_RUNTIME_DIR", desktop.frame_buffer.path());
        desktop.weston = Some(Process(command.spawn().expect("install weston")));
        let deadline = Instant::now() + PATIENCE;
        while !desktop.frame_buffer.join(WAYLAND_SOCKET).exists() {
            assert!(Instant::now() < deadline, "Weston did not start");
            thread::sleep(Duration::from_millis(20));
        }
        desktop.xdotool(&["search", "--sync", "--onlyvisible", "--class", WESTON_WINDOW, "windowfocus", "--sync"]);
        desktop
    }

    /// As logging out does.
    pub fn stop(&self) {
        self.weston.as_ref().unwrap_or(&self.server).signal("TERM");
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output =
            Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output().expect("install xdotool");
        assert!(output.status.success(), "xdotool {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Starts `kado` in English, and waits until its window has the focus and takes input.
    pub fn start(&self, arguments: &[&str]) -> Game<'_> {
        self.start_command(self.folder.command(arguments).env("LANGUAGE", "en"))
    }

    pub fn start_command(&self, command: &mut Command) -> Game<'_> {
        let started = Instant::now();
        let [is_stepped, has_sound] =
            ["KADO_STEP", "ALSA_CONFIG_PATH"].map(|wanted| command.get_envs().any(|(name, _)| name == wanted));
        // Mesa complains without the one, and the other would change what a failure prints.
        command.env("XDG_RUNTIME_DIR", self.frame_buffer.path()).env_remove("RUST_BACKTRACE");
        if !has_sound {
            command.env("ALSA_CONFIG_PATH", self.frame_buffer.write("alsa.conf", "pcm.default { type null }"));
        }
        command.stdin(if is_stepped { Stdio::piped() } else { Stdio::null() });
        match self.weston {
            Some(_) => command.env("WAYLAND_DISPLAY", WAYLAND_SOCKET),
            None => command.env("DISPLAY", &self.display),
        };
        command.env("KADO_STATUS", "1").stdout(Stdio::piped());
        let mut process =
            Process(command.stderr(fs::File::create(self.folder.join("stderr")).unwrap()).spawn().unwrap());
        let (lines, (sender, frames)) = (BufReader::new(process.0.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let mut game = Game {
            desktop: self,
            process,
            frames,
            last: Value::Null,
            window: String::new(),
            start_time: Duration::ZERO,
            start_work: 0.0,
        };
        game.until("a frame is on the screen", |status| status["time"].as_u64() >= Some(2));
        (game.start_time, game.start_work) = (started.elapsed(), game.seconds_by_thread().values().sum());
        if self.weston.is_some() {
            game.window = self.xdotool(&["search", "--class", WESTON_WINDOW]);
            game.until("Weston gives it the focus", |status| status["focused"] == true);
        } else {
            let pid = game.process.0.id().to_string();
            game.window = self.xdotool(&["search", "--all", "--pid", &pid, "--name", "^Kado"]);
            self.xdotool(&["windowmove", &game.window, "0", "0"]);
            game.focus();
        }
        game.settle();
        game
    }

    /// The whole screen, from the server's own frame buffer in X's window dump format.
    pub fn screenshot(&self) -> image::RgbImage {
        let dump = self.frame_buffer.read("Xvfb_screen0");
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]);
        let (first, bytes_a_row) = (field(0) + field(19) * 12, field(12));
        image::RgbImage::from_fn(field(4), field(5), |x, y| {
            let pixel = &dump[(first + y * bytes_a_row + x * 4) as usize..];
            image::Rgb([pixel[2], pixel[1], pixel[0]])
        })
    }
}

/// Dropping it kills the game.
pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    frames: Receiver<Value>,
    last: Value,
    pub window: String,
    /// From starting the process until its first frame was shown.
    pub start_time: Duration,
    /// The seconds of processor time that took.
    pub start_work: f64,
}

impl Game<'_> {
    /// The status of the next frame, however long ago that was drawn.
    pub fn next_frame(&mut self) -> Value {
        if let Some(steps) = &mut self.process.0.stdin {
            let _ = writeln!(steps);
        }
        let frame = self.frames.recv_timeout(PATIENCE);
        self.last = frame
            .unwrap_or_else(|_| panic!("no frame after {}\n{}", self.last, self.desktop.folder.read_text("stderr")));
        self.last.clone()
    }

    /// The status of a frame that ends after this call.
    pub fn status(&mut self) -> Value {
        self.frames.try_iter().for_each(drop);
        self.next_frame()
    }

    /// The first unread frame that passes.
    #[track_caller]
    pub fn until(&mut self, what: &str, passes: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while !passes(&self.next_frame()) {
            assert!(Instant::now() < deadline, "gave up waiting until {what}: {}", self.last);
        }
        self.last.clone()
    }

    /// For a look that is slower than a frame.
    #[track_caller]
    pub fn until_seen(&mut self, what: &str, is_seen: impl Fn() -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_seen() {
            assert!(Instant::now() < deadline, "gave up waiting until {what}: {}", self.status());
            self.status();
        }
    }

    #[track_caller]
    pub fn until_screen(&mut self, screen: &str) -> Value {
        self.until(screen, |status| status["screen"] == screen && status["settled"] == true)
    }

    /// Waits until input that was just sent has been handled, and any wipe has ended.
    pub fn settle(&mut self) -> Value {
        self.status();
        (0..3).for_each(|_| drop(self.next_frame()));
        self.until("it settles", |status| status["settled"] == true)
    }

    pub fn focus(&mut self) {
        self.desktop.xdotool(&["windowfocus", &self.window]);
        self.until("it has the focus", |status| status["focused"] == true);
    }

    /// Taps each key, by its name in xdotool, and waits for what it does.
    pub fn keys(&mut self, keys: &[&str]) -> Value {
        for key in keys {
            self.desktop.xdotool(&["key", key]);
            self.settle();
        }
        self.last.clone()
    }

    /// Moves the mouse to a pixel of the window.
    pub fn point_at(&mut self, x: i64, y: i64) {
        self.desktop.xdotool(&["mousemove", "--window", &self.window, &x.to_string(), &y.to_string()]);
        self.settle();
    }

    /// Drags with the left button between two pixels of the window.
    pub fn drag(&mut self, from: (i64, i64), to: (i64, i64)) -> Value {
        for ((x, y), button) in [(from, "mousedown"), (to, "mouseup")] {
            self.point_at(x, y);
            self.desktop.xdotool(&[button, "1"]);
            self.settle();
        }
        self.last.clone()
    }

    /// A line of the process's `/proc` status, such as `VmRSS`, in megabytes.
    pub fn megabytes(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// The processor time of the threads that are alive, added up by name.
    pub fn seconds_by_thread(&self) -> BTreeMap<String, f64> {
        let mut seconds = BTreeMap::new();
        for thread in fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap().flatten() {
            let read = |file: &str| fs::read_to_string(thread.path().join(file));
            if let (Ok(name), Ok(times)) = (read("comm"), read("schedstat")) {
                let is_main = thread.file_name().to_str() == Some(&self.process.0.id().to_string());
                let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || "-\n".contains(letter));
                let name = if is_main { "main" } else { name };
                let nanoseconds: f64 = times.split(' ').next().unwrap().parse().unwrap();
                *seconds.entry(name.to_owned()).or_default() += nanoseconds / 1e9;
            }
        }
        seconds
    }

    pub fn signal(&self, name: &str) {
        self.process.signal(name);
    }

    /// Waits for the game to end by itself.
    pub fn exit_status(mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        self.process.0.stdin = None;
        while let Ok(status) = self.frames.recv_timeout(PATIENCE) {
            assert!(Instant::now() < deadline, "the game did not end: {status}");
        }
        self.process.0.wait().unwrap()
    }
}
