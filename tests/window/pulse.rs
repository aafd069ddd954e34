//! A private PulseAudio server, whose one device throws its sound away in real time.

// The benchmarks use their own share of this.
#![allow(dead_code)]

use std::io::Read;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::common::Folder;
use super::harness::{PATIENCE, Process};

pub struct Pulse {
    /// Holds the socket and every setting, so that nothing reaches the machine's own server or cards.
    folder: Folder,
    server: Option<Process>,
}

impl Pulse {
    /// Not yet running.
    pub fn new() -> Self {
        let folder = Folder::new();
        folder.write("alsa.conf", "pcm.default { type pulse }");
        folder.write("client.conf", "autospawn = no");
        Self { folder, server: None }
    }

    /// Sends a program's sound here.
    pub fn serve<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("PULSE_SERVER", format!("unix:{}", self.folder.join("socket").display()))
            .env("PULSE_CLIENTCONFIG", self.folder.join("client.conf"))
            .env("PULSE_COOKIE", self.folder.join("cookie"))
            .env("ALSA_CONFIG_PATH", self.folder.join("alsa.conf"))
    }

    fn program(&self, name: &str) -> Command {
        let mut command = self.folder.program(name);
        for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"] {
            command.env(variable, self.folder.path());
        }
        self.serve(&mut command).env("LC_ALL", "C").env("DBUS_SESSION_BUS_ADDRESS", "disabled:").stderr(Stdio::null());
        command
    }

    pub fn start(&mut self) {
        let socket = self.folder.join("socket");
        let mut command = self.program("pulseaudio");
        command
            .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"])
            .args(["--high-priority=no", "--load=module-null-sink sink_name=out norewinds=yes"])
            .arg(format!("--load=module-native-protocol-unix auth-anonymous=yes socket={}", socket.display()));
        self.server = Some(Process(command.spawn().expect("install pulseaudio")));
        let deadline = Instant::now() + PATIENCE;
        while !self.list("sinks").contains("out") {
            assert!(Instant::now() < deadline, "PulseAudio did not start");
            thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn kill(&mut self) {
        self.server = None;
    }

    /// What `pactl list` says.
    pub fn list(&self, what: &str) -> String {
        let output = self.program("pactl").args(["list", what]).output().expect("install pulseaudio-utils");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The peak of each millisecond that is played from now on.
    pub fn listen(&self) -> impl Iterator<Item = u16> + Send + use<> {
        let mut command = self.program("parec");
        command.args(["--device=out.monitor", "--format=s16le", "--rate=44100", "--channels=1", "--latency-msec=10"]);
        let mut recorder = Process(command.stdout(Stdio::piped()).spawn().expect("install pulseaudio-utils"));
        std::iter::from_fn(move || {
            let mut bytes = [0; 2 * 44];
            recorder.0.stdout.as_mut()?.read_exact(&mut bytes).ok()?;
            bytes.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max()
        })
    }

    /// Two seconds of it in all, and not just the blip of a stream that breaks off.
    pub fn hears_sound(&self) -> bool {
        self.listen().take(PATIENCE.as_millis() as usize).filter(|&peak| peak > 100).nth(2000).is_some()
    }
}
