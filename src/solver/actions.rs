//! The sets of buttons that are worth trying in a state.

use crate::base::time::Ticks;
use crate::collision::Units;
use crate::level::{Move, Moves};
use crate::sim::{Buttons, Hero, Openings};

/// How long each set of buttons is held: a tenth of a second, which a person can play.
pub(super) const HOLD: Ticks = Ticks(6);

const SIDES: [Buttons; 3] = [Buttons::RIGHT, Buttons::LEFT, Buttons::NONE];
/// Beyond this speed downwards the top of an arc is over, and holding jump no longer stretches it.
const PAST_THE_TOP: Units = Units(150);

/// A set of buttons, held for a while.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Action {
    pub buttons: Buttons,
    ticks: u16,
}

impl Action {
    pub fn new(buttons: Buttons, time: Ticks) -> Self {
        Self { buttons, ticks: time.0 as u16 }
    }

    pub fn time(self) -> Ticks {
        Ticks(self.ticks.into())
    }
}

/// Plainer choices come first, because the first way into a state is the one that is kept.
pub(super) fn list(hero: &Hero, held: Buttons, open: &Openings, withheld: Moves) -> Vec<Buttons> {
    let (player, is_falling) = (&hero.player, hero.velocity.y > Units::ZERO);
    let fresh = |button: Buttons, needs: Move| !held.contains(button) && !withheld.contains(needs);
    let mut actions = Vec::with_capacity(24);
    let mut with_sides = |buttons: Buttons| actions.extend(SIDES.map(|side| side | buttons));
    with_sides(Buttons::NONE);
    let can_jump = hero.grounded || player.coyote.is_running() || hero.flow.is_swimming || open.has_footing_near;
    let stretches = !hero.grounded && hero.velocity.y < PAST_THE_TOP;
    if stretches || (can_jump && !held.contains(Buttons::JUMP)) {
        with_sides(Buttons::JUMP);
    }
    let is_about_to_bounce = player.spinning.is_running() && is_falling && open.spin_has_target;
    if hero.flow.is_swimming || open.is_in_updraught || (open.can_dive && is_about_to_bounce) {
        with_sides(Buttons::DOWN);
    }
    if hero.flow.is_swimming {
        with_sides(Buttons::UP);
    }
    if open.spin_has_target && fresh(Buttons::ATTACK, Move::Spin) && player.spin_rest <= HOLD {
        with_sides(Buttons::ATTACK | held.only(Buttons::JUMP));
        if open.can_dive && is_falling {
            with_sides(Buttons::ATTACK | Buttons::DOWN);
        }
    }
    if (hero.grounded || !player.dash_used) && fresh(Buttons::DASH, Move::Dash) && player.dash_rest < HOLD {
        with_sides(Buttons::UP | Buttons::DASH);
        if !hero.grounded || open.can_leap {
            with_sides(Buttons::DOWN | Buttons::DASH);
        }
        actions.extend([Buttons::RIGHT, Buttons::LEFT].map(|side| side | Buttons::DASH));
    }
    if open.can_drop && fresh(Buttons::JUMP, Move::Drop) {
        actions.push(Buttons::DOWN | Buttons::JUMP);
    }
    if open.can_warp && !held.contains(Buttons::UP) {
        actions.push(Buttons::UP);
    }
    actions
}
