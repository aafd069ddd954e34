//! A plan is the few presses of one stroke, each with the tick that it is meant for.

use crate::collision::Side;
use crate::sim::Buttons;

/// How long a tapped button, and the aim of a dash, are held.
const TAP: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::playtest) enum Act {
    /// Holds these directions from now on.
    Steer(Buttons),
    Jump,
    /// Lets go of jump.
    Release,
    /// With the directions that are pressed along with it, if any.
    Dash(Buttons),
    Spin,
    Drop,
}

impl Act {
    /// The chance that it is fumbled altogether: forgotten, or made with the wrong button or aim.
    pub fn slip_chance(self) -> f64 {
        match self {
            Self::Jump => 0.004,
            Self::Spin => 0.012,
            Self::Dash(aim) if aim.side().is_some() && aim.vertical() != 0 => 0.035,
            Self::Dash(_) => 0.018,
            Self::Steer(_) | Self::Release | Self::Drop => 0.0,
        }
    }
}

pub(in crate::playtest) const fn towards(side: Side) -> Buttons {
    match side {
        Side::Left => Buttons::LEFT,
        Side::Right => Buttons::RIGHT,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::playtest) struct Plan {
    /// What is still held from the stroke before.
    pub held: Buttons,
    /// In the order in which they are meant. Noise can put their ticks in another.
    pub acts: Vec<(i32, Act)>,
    /// A piece of the solver's run does not stop. It ends on the first ground from this tick on.
    pub runs_until: Option<i32>,
}

impl Plan {
    /// The presses that give these buttons, after `held`.
    pub fn of_run(held: Buttons, run: &[Buttons]) -> Self {
        let (mut before, mut acts) = (held, Vec::new());
        for (tick, &now) in (0..).zip(run) {
            let pressed = now.without(before);
            let keeps_aim =
                run[tick as usize..].iter().take(TAP as usize).all(|later| later.directions() == now.directions());
            let changes = [
                (now.directions() != before.directions(), Act::Steer(now.directions())),
                (pressed.contains(Buttons::JUMP), Act::Jump),
                (before.without(now).contains(Buttons::JUMP), Act::Release),
                (pressed.contains(Buttons::DASH), Act::Dash(if keeps_aim { now.directions() } else { Buttons::NONE })),
                (pressed.contains(Buttons::ATTACK), Act::Spin),
            ];
            acts.extend(changes.into_iter().filter(|change| change.0).map(|(_, act)| (tick, act)));
            before = now;
        }
        Self { held: held.without(Buttons::DASH | Buttons::ATTACK), acts, runs_until: Some(run.len() as i32) }
    }

    pub fn first_tick(&self) -> i32 {
        self.acts.iter().map(|act| act.0).min().unwrap_or(0)
    }

    /// -1 if there is no press.
    pub fn last_tick(&self) -> i32 {
        self.acts.iter().map(|act| act.0).max().unwrap_or(-1)
    }

    /// Before this tick, a stroke goes the same by either plan.
    pub fn parts_from(&self, other: &Self) -> i32 {
        let differing = self.acts.iter().zip(&other.acts).filter(|(own, other)| own != other);
        let more = self.acts.iter().skip(other.acts.len()).chain(other.acts.iter().skip(self.acts.len()));
        let ticks = differing.flat_map(|(own, other)| [own, other]).chain(more).map(|&(at, _)| at);
        // The button comes up in the tick before a jump.
        ticks.fold(self.last_tick().min(other.last_tick()), i32::min) - 1
    }

    pub fn slip_chance(&self) -> f64 {
        self.acts.iter().map(|(_, act)| act.slip_chance()).sum()
    }

    /// The directions that are held in the end.
    pub fn last_steer(&self) -> Buttons {
        let steers =
            self.acts.iter().rev().find_map(|&(_, act)| if let Act::Steer(to) = act { Some(to) } else { None });
        steers.unwrap_or(self.held.directions())
    }

    pub fn buttons_at(&self, tick: i32) -> Buttons {
        let (mut steer, mut jump) = ((-1, self.held.directions()), (-1, self.held.only(Buttons::JUMP)));
        let (mut taps, mut aim, mut jumps_next) = (Buttons::NONE, Buttons::NONE, false);
        for &(at, act) in &self.acts {
            jumps_next |= act == Act::Jump && at == tick + 1;
            match act {
                _ if at > tick => {}
                Act::Steer(to) if at >= steer.0 => steer = (at, to),
                Act::Jump if at >= jump.0 => jump = (at, Buttons::JUMP),
                Act::Release if at >= jump.0 => jump = (at, Buttons::NONE),
                _ if tick >= at + TAP => {}
                Act::Dash(to) => (taps, aim) = (taps | Buttons::DASH, to),
                Act::Spin if tick < at + TAP / 2 => taps |= Buttons::ATTACK,
                Act::Drop => (taps, aim) = (taps | Buttons::JUMP, Buttons::DOWN),
                _ => {}
            }
        }
        // A button has to come up before it can be pressed again.
        let jump = if jumps_next { Buttons::NONE } else { jump.1 };
        taps | jump | if aim == Buttons::NONE { steer.1 } else { aim }
    }

    /// With each press late by `error` of its number, in ticks.
    ///
    /// A release and a dash are timed from their jump. From rest, all the others are timed from the first.
    pub fn mistimed(&self, from_rest: bool, error: impl Fn(usize) -> i32) -> Self {
        let (mut plan, mut jump) = (self.clone(), None);
        for (number, (at, act)) in plan.acts.iter_mut().enumerate() {
            let own = if from_rest && number == 0 { 0 } else { error(number) };
            *at += own + if from_rest { error(0) } else { 0 };
            match (*act, jump) {
                (Act::Jump, _) => jump = Some((*at, own)),
                (Act::Release, Some((jumped_at, late))) => *at = (*at + late).max(jumped_at + 1),
                (Act::Dash(_), Some((_, late))) => *at += late,
                _ => {}
            }
        }
        let too_early = if from_rest { plan.first_tick().min(0) } else { 0 };
        plan.acts.iter_mut().for_each(|(at, _)| *at = (*at - too_early).max(0));
        plan
    }
}
