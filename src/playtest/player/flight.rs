//! Plays one stroke: from a stand or a kick to the next.

use super::Plan;
use crate::collision::Units;
use crate::level::{Edition, Move, Moves};
use crate::playtest::course::{Kick, Runner};
use crate::sim::{Buttons, Happened, Hero};

/// After so long on the ground with nothing held, a hero who still slides is not going to stop soon.
const SKID: i32 = 10;
const SWIM: i32 = 20;
const LONGEST_FLIGHT: i32 = 80;
const PATIENCE: i32 = 240;
/// No jump or bounce is faster than this without momentum.
const PLAIN_SPEED: Units = Units(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::playtest) enum End {
    Stood,
    Kicked(Kick),
    Finished,
    Died,
    /// Nothing came of it.
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::playtest) struct Flight {
    /// The next to be played.
    pub tick: i32,
    pub hero: Hero,
    pub has_flown: bool,
    pub is_hurt: bool,
    /// It has lit a checkpoint.
    pub has_saved: bool,
    pub moves: Moves,
    sliding_for: i32,
}

impl Flight {
    pub fn new(runner: &Runner<'_>, tick: i32) -> Self {
        let hero = runner.sim.hero();
        Self {
            tick,
            hero,
            has_flown: !hero.grounded,
            is_hurt: false,
            has_saved: false,
            moves: Moves::default(),
            sliding_for: 0,
        }
    }

    /// What the plan says, but a player who has done it all and is back on the ground lets go.
    pub fn buttons(&self, plan: &Plan) -> Buttons {
        let buttons = plan.buttons_at(self.tick);
        if !self.hero.grounded || plan.runs_until.is_some() || self.tick <= plan.last_tick() {
            buttons
        } else if self.has_flown {
            Buttons::NONE
        } else {
            buttons.without(Buttons::JUMP)
        }
    }

    pub fn step(&mut self, runner: &mut Runner<'_>, plan: &Plan) -> Option<End> {
        self.press(runner, plan, self.buttons(plan))
    }

    /// Plays a whole stroke from the state that the runner is in, and gives its buttons.
    pub fn record(runner: &mut Runner<'_>, plan: &Plan) -> (Vec<Buttons>, End) {
        let (mut flight, mut buttons) = (Self::new(runner, 0), Vec::new());
        loop {
            buttons.push(flight.buttons(plan));
            if let Some(end) = flight.step(runner, plan) {
                return (buttons, end);
            }
        }
    }

    pub fn finish(&mut self, runner: &mut Runner<'_>, plan: &Plan) -> End {
        loop {
            if let Some(end) = self.step(runner, plan) {
                return end;
            }
        }
    }

    /// Plays a tick with any buttons. The plan only says when the stroke can be over.
    pub fn press(&mut self, runner: &mut Runner<'_>, plan: &Plan, buttons: Buttons) -> Option<End> {
        self.hero = runner.step(buttons);
        self.tick += 1;
        self.has_flown |= !self.hero.grounded;
        self.sliding_for = if self.hero.grounded && buttons.side().is_none() { self.sliding_for + 1 } else { 0 };
        let kick = self.take_note(runner, buttons);
        let Hero { player, flow, grounded, velocity, hp, .. } = self.hero;
        if runner.sim.is_finished() {
            return Some(End::Finished);
        } else if hp == 0 {
            return Some(End::Died);
        } else if let Some(kick) = kick {
            return Some(End::Kicked(kick));
        }
        let since = self.tick - plan.runs_until.unwrap_or(plan.last_tick() + 2);
        if since < 0 {
            None
        } else if since > PATIENCE {
            Some(End::Lost)
        } else if grounded {
            let is_busy = player.spinning.is_running() || player.dashing.is_running() || flow.is_held();
            let is_still = velocity.x == flow.carried || self.sliding_for >= SKID;
            let is_watching = || self.moves.contains(Move::Spin) && since < PATIENCE && runner.awaits_ball();
            (plan.runs_until.is_some() || (is_still && !is_busy && !is_watching())).then_some(End::Stood)
        } else if flow.is_swimming {
            (since >= SWIM || plan.runs_until.is_some()).then_some(End::Kicked(Kick::Swim))
        } else {
            (since >= LONGEST_FLIGHT).then_some(End::Kicked(Kick::Adrift))
        }
    }

    fn take_note(&mut self, runner: &Runner<'_>, buttons: Buttons) -> Option<Kick> {
        let (mut kick, mut moves) = (None, self.moves);
        let Hero { velocity, player, flow, .. } = self.hero;
        let is_fast = (velocity.x - flow.carried).abs() > PLAIN_SPEED
            && !player.dashing.is_running()
            && !flow.gliding.is_running();
        if is_fast
            && !self.hero.grounded
            && !player.forced.is_running()
            && runner.course.level.header().rules != Edition::One
        {
            moves = moves.with(Move::Momentum);
        }
        for happening in runner.sim.happenings() {
            match happening.what {
                Happened::Jumped => moves = moves.with(Move::Jump),
                Happened::Leapt => moves = moves.with(Move::Jump).with(Move::Leap),
                Happened::Dashed => moves = moves.with(Move::Dash),
                Happened::Spun => moves = moves.with(Move::Spin),
                Happened::WallJumped => (moves, kick) = (moves.with(Move::WallJump), Some(Kick::Wall)),
                Happened::Chained(_) if is_fast => {
                    (moves, kick) = (moves.with(Move::Bounce).with(Move::Chain), Some(Kick::Bounce));
                }
                Happened::Bounced | Happened::Chained(_) => {
                    (moves, kick) = (moves.with(Move::Bounce), Some(Kick::Bounce))
                }

                Happened::Sprang => kick = Some(Kick::Spring),
                Happened::Hurt => self.is_hurt = true,
                Happened::Checkpoint => self.has_saved = true,
                _ => {}
            }
        }
        if self.hero.player.dropping.is_running() {
            moves = moves.with(Move::Drop);
        } else if buttons.vertical() > 0 && self.hero.flow.used.contains(Move::Dive) {
            moves = moves.with(Move::Dive);
        }
        if self.hero.flow.is_swimming && buttons.contains(Buttons::JUMP) {
            moves = moves.with(Move::Jump);
        }
        self.moves = moves;
        kick
    }
}
