//! Keeps the mixer playing on the default sound device, whichever that is and whenever there is one.
//!
//! Opening a device can take seconds, so a thread of its own does that and watches over the stream.

mod resample;
mod stream;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Game, Step};
use crate::sound::Mixer;
use stream::Wiring;

/// How much the device is given at a time. It holds two of these, and a sound server adds up to 8 ms.
const SHORTEST_PERIOD: Duration = Duration::from_millis(11);
const LONGEST_PERIOD: Duration = Duration::from_millis(44);
/// So many underruns in so short a time are a crackle, which is worse than a longer period.
const CRACKLE: (usize, Duration) = (12, Duration::from_secs(4));
/// A stream is broken once it has asked for no sound this long after an error. An error alone proves
/// nothing: PulseAudio's plugin gives some at each start and after each underrun.
const SILENCE: Duration = Duration::from_millis(600);
/// A stream that breaks before it has filled so many periods never worked.
const STEADY: u32 = 20;
const RETRY_TIME: Duration = Duration::from_secs(1);
/// How long the game's end waits for the device to close.
const CLOSING_TIME: Duration = Duration::from_millis(300);

enum Alarm {
    Underrun,
    /// With how many periods the stream had filled by then.
    Error(u32),
    GameOver,
}

#[derive(Default)]
struct Health {
    is_playing: AtomicBool,
    underruns: AtomicU32,
    /// The sound has gone, and the player has yet to be told.
    has_bad_news: AtomicBool,
}

pub(super) struct Audio {
    health: Arc<Health>,
    alarm: Sender<Alarm>,
    /// Hangs up when the thread ends.
    ended: Receiver<()>,
}

impl Audio {
    pub fn status(&self) -> serde_json::Value {
        let Health { is_playing, underruns, .. } = &*self.health;
        serde_json::json!({ "playing": is_playing.load(Relaxed), "underruns": underruns.load(Relaxed) })
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        let _ = self.alarm.send(Alarm::GameOver);
        let _ = self.ended.recv_timeout(CLOSING_TIME);
    }
}

pub(super) fn plugin(app: &mut App) {
    let mixer = app.world().non_send::<Game>().0.borrow().cx.speaker.mixer.clone();
    let (health, (alarm, alarms), (running, ended)) = (Arc::<Health>::default(), mpsc::channel(), mpsc::channel());
    let keeper = StreamKeeper { mixer, health: Arc::clone(&health), alarm: alarm.clone(), alarms };
    let thread = std::thread::Builder::new().name("sound".to_owned()).spawn(move || {
        keeper.run();
        drop(running);
    });
    health.has_bad_news.fetch_or(thread.is_err(), Relaxed);
    app.insert_non_send(Audio { health, alarm, ended }).add_systems(Update, tell_of_silence.in_set(Step::Listen));
}

fn tell_of_silence(game: NonSend<Game>, audio: NonSend<Audio>) {
    if audio.health.has_bad_news.swap(false, Relaxed) {
        let cx = &mut game.0.borrow_mut().cx;
        cx.warn(cx.words.say("sound-missing"));
    }
}

/// Why a stream is over.
#[derive(Debug, PartialEq, Eq)]
enum End {
    Crackled,
    /// It had worked. Often another device has taken its place.
    Lost,
    NeverWorked,
    GameOver,
}

struct StreamKeeper {
    mixer: Mixer,
    health: Arc<Health>,
    alarm: Sender<Alarm>,
    alarms: Receiver<Alarm>,
}

impl StreamKeeper {
    fn run(self) {
        let (mut period, mut has_told) = (SHORTEST_PERIOD, false);
        loop {
            let end = self.play(period);
            self.health.is_playing.store(false, Relaxed);
            let rest = match end {
                End::GameOver => return,
                End::Crackled => {
                    period *= 2;
                    Duration::ZERO
                }
                End::Lost => {
                    (period, has_told) = (SHORTEST_PERIOD, false);
                    // A server that restarts should get back to the sound card before ALSA falls back on it.
                    RETRY_TIME / 2
                }
                End::NeverWorked => {
                    self.health.has_bad_news.fetch_or(!std::mem::replace(&mut has_told, true), Relaxed);
                    RETRY_TIME
                }
            };
            // The last stream's late alarms are of no interest.
            let until = Instant::now() + rest;
            loop {
                match self.alarms.recv_timeout(until.saturating_duration_since(Instant::now())) {
                    Ok(Alarm::Underrun | Alarm::Error(_)) => {}
                    Err(RecvTimeoutError::Timeout) => break,
                    Ok(Alarm::GameOver) | Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        }
    }

    fn play(&self, period: Duration) -> End {
        let fills = Arc::default();
        let Ok(_stream) = stream::open(&Wiring { mixer: &self.mixer, alarm: &self.alarm, fills: &fills }, period)
        else {
            return End::NeverWorked;
        };
        self.health.is_playing.store(true, Relaxed);
        self.watch(&fills, period < LONGEST_PERIOD)
    }

    fn watch(&self, fills: &AtomicU32, can_lengthen: bool) -> End {
        let (mut underruns, mut error) = (Vec::<Instant>::new(), None::<(u32, Instant)>);
        loop {
            match self.alarms.recv_timeout(SILENCE / 2) {
                Ok(Alarm::Underrun) => {
                    self.health.underruns.fetch_add(1, Relaxed);
                    underruns.retain(|underrun| underrun.elapsed() < CRACKLE.1);
                    underruns.push(Instant::now());
                    if underruns.len() >= CRACKLE.0 && can_lengthen {
                        return End::Crackled;
                    }
                }
                Ok(Alarm::Error(filled)) if error.is_none_or(|(known, _)| known != filled) => {
                    error = Some((filled, Instant::now()));
                }
                Ok(Alarm::Error(_)) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Alarm::GameOver) | Err(RecvTimeoutError::Disconnected) => return End::GameOver,
            }
            if let Some((filled, time)) = error
                && filled == fills.load(Relaxed)
                && time.elapsed() > SILENCE
            {
                return if filled < STEADY { End::NeverWorked } else { End::Lost };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a stream that has filled so many periods ends after these alarms.
    fn end(fills: u32, can_lengthen: bool, sent: impl IntoIterator<Item = Alarm>) -> End {
        let (alarm, alarms) = mpsc::channel();
        sent.into_iter().for_each(|sent| alarm.send(sent).unwrap());
        let keeper = StreamKeeper { mixer: Mixer::default(), health: Arc::default(), alarm, alarms };
        keeper.watch(&fills.into(), can_lengthen)
    }

    #[test]
    fn an_error_ends_a_stream_only_if_no_sound_follows_it() {
        assert_eq!(end(500, true, [Alarm::Error(0), Alarm::Error(500)]), End::Lost);
        assert_eq!(end(3, true, [Alarm::Error(3)]), End::NeverWorked);
        let (alarm, alarms) = mpsc::channel();
        let keeper = StreamKeeper { mixer: Mixer::default(), health: Arc::default(), alarm: alarm.clone(), alarms };
        std::thread::spawn(move || {
            alarm.send(Alarm::Error(499)).unwrap();
            std::thread::sleep(SILENCE * 2);
            alarm.send(Alarm::GameOver)
        });
        assert_eq!(keeper.watch(&500.into(), true), End::GameOver);
    }

    #[test]
    fn a_crackle_asks_for_a_longer_period_while_there_is_one() {
        let underruns = |count| std::iter::repeat_with(|| Alarm::Underrun).take(count).chain([Alarm::GameOver]);
        assert_eq!(end(500, true, underruns(CRACKLE.0 - 1)), End::GameOver);
        assert_eq!(end(500, true, underruns(CRACKLE.0)), End::Crackled);
        assert_eq!(end(500, false, underruns(CRACKLE.0)), End::GameOver);
    }
}
