//! Endless: ever harder levels that follow from a seed, until three lives are gone.

use std::path::PathBuf;

use super::supply::Order;
use super::{Mode, Supply, Workshop};
use crate::base::digest::stable_hash;
use crate::base::finding::Report;
use crate::base::text::{fold, is_plain};
use crate::game::kept::Kept;
use crate::level::Level;
use crate::platform::clock;
use crate::shell::context::Context;
use crate::store::{Deepest, Splits};

const EASIEST: usize = 2;
const HARDEST: usize = 9;
const LEGS_OF_EACH_DIFFICULTY: usize = 2;

#[derive(Clone)]
pub(crate) struct EndlessRun {
    pub seed: String,
    pub supply: Supply,
    pub deepest: Kept<Deepest>,
}

impl EndlessRun {
    pub const LIVES: u32 = 3;
    pub const LONGEST_SEED: usize = 32;

    pub fn deepest(cx: &mut Context) -> Kept<Deepest> {
        Kept::open(cx.home.join("saves").join("endless.toml"), cx)
    }

    pub fn difficulty(leg: usize) -> u8 {
        (EASIEST + leg / LEGS_OF_EACH_DIFFICULTY).min(HARDEST) as u8
    }

    /// As it counts, so that case, width and spacing do not matter to friends who compare runs.
    pub fn tidy_seed(typed: &str) -> String {
        let words = fold(typed).split_whitespace().collect::<Vec<_>>().join(" ");
        let seed: String = words.chars().filter(|&character| is_plain(character)).take(Self::LONGEST_SEED).collect();
        seed.trim_end().to_owned()
    }

    /// One that is easy to say.
    pub fn fresh_seed(cx: &Context) -> String {
        let roll = stable_hash((clock::unix_time().as_nanos() as u64, cx.time.0));
        let letters: [&[u8]; 2] = [b"bdgkmnprstyz", b"aeiou"];
        let letter = |place: usize| {
            let choices = letters[place % 2];
            char::from(choices[(stable_hash((roll, place)) % choices.len() as u64) as usize])
        };
        (0..8).map(letter).collect()
    }

    pub fn new(seed: String, workshop: Workshop, deepest: Kept<Deepest>) -> Self {
        let own = seed.clone();
        let order = move |leg| Some(Order { seed: seed_of(&own, leg), difficulty: Self::difficulty(leg) });
        Self { seed, supply: Supply::new(workshop, order), deepest }
    }
}

fn seed_of(run: &str, leg: usize) -> String {
    format!("endless/{run}/{}", leg + 1)
}

impl Mode for EndlessRun {
    fn title(&self, cx: &Context) -> String {
        cx.words.fill("endless-title", &[("seed", &self.seed)])
    }

    fn length(&self) -> Option<usize> {
        None
    }

    fn lives(&self) -> Option<u32> {
        Some(Self::LIVES)
    }

    fn level(&self, leg: usize) -> Option<Result<Level, Report>> {
        Some(Ok(self.supply.get(leg)?.level))
    }

    fn level_title(&self, leg: usize, cx: &Context) -> String {
        self.supply.get(leg).map(|made| made.title(cx)).unwrap_or_default()
    }

    fn level_file(&self, leg: usize) -> String {
        seed_of(&self.seed, leg)
    }

    fn best(&self) -> Option<Splits> {
        self.deepest.get().best.clone()
    }

    fn keep(&self, splits: &Splits, cx: &mut Context) -> bool {
        self.deepest.change(cx, |deepest| {
            let is_best = splits.beats(deepest.best.as_ref());
            if is_best {
                *deepest = Deepest { seed: self.seed.clone(), best: Some(splits.clone()) };
            }
            is_best
        })
    }

    fn replay_path(&self, cx: &Context) -> PathBuf {
        cx.home.join("runs").join("endless.replay")
    }

    fn supply(&self) -> Option<&Supply> {
        Some(&self.supply)
    }

    fn boast(&self, run: &Splits, cx: &Context) -> Option<String> {
        let (depth, time, assisted) = (run.times.len(), run.total(), u8::from(run.assisted));
        Some(cx.words.fill(
            "endless-boast",
            &[("seed", &self.seed), ("depth", &depth), ("time", &time), ("assisted", &assisted)],
        ))
    }
}
