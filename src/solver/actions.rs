//! The sets of buttons that are worth trying in a state.

use crate::base::time::Ticks;
use crate::collision::Units;
use crate::level::{Move, Moves};
use crate::sim::{Buttons, Hero, Surroundings};

/// How long each set of buttons is held: a tenth of a second, which a person can play.
pub(super) const HOLD: Ticks = Ticks(6);

const SIDES: [Buttons; 3] = [Buttons::RIGHT, Buttons::LEFT, Buttons::NONE];

/// Plainer choices come first, because the first way into a state is the one that is kept.
pub(super) fn list(hero: &Hero, held: Buttons, near: &Surroundings, withheld: Moves, actions: &mut Vec<Buttons>) {
    let fresh = |button: Buttons, needs: Move| !held.contains(button) && !withheld.contains(needs);
    actions.clear();
    actions.extend(SIDES);
    actions.extend(SIDES.map(|side| side | Buttons::JUMP));
    if hero.flow.is_swimming {
        actions.extend(SIDES.map(|side| side | Buttons::DOWN));
    }
    if near.can_drop && fresh(Buttons::JUMP, Move::Drop) {
        actions.push(Buttons::DOWN | Buttons::JUMP);
    }
    if near.can_warp && !held.contains(Buttons::UP) {
        actions.push(Buttons::UP);
    }
    if near.spin_has_target && fresh(Buttons::ATTACK, Move::Spin) && hero.player.spin_rest <= HOLD {
        actions.extend(SIDES.map(|side| side | Buttons::ATTACK | held.only(Buttons::JUMP)));
        if near.can_dive && hero.velocity.y > Units::ZERO {
            actions.extend(SIDES.map(|side| side | Buttons::ATTACK | Buttons::DOWN));
        }
    }
    if (hero.grounded || !hero.player.dash_used) && fresh(Buttons::DASH, Move::Dash) && hero.player.dash_rest < HOLD {
        actions.extend([Buttons::RIGHT, Buttons::LEFT].map(|side| side | Buttons::DASH));
        actions.extend(SIDES.map(|side| side | Buttons::UP | Buttons::DASH));
        if !hero.grounded || near.can_leap {
            actions.extend(SIDES.map(|side| side | Buttons::DOWN | Buttons::DASH));
        }
    }
}
