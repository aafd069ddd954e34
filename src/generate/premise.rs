//! What a level is about: its two ideas and its theme.

use super::dice::Dice;
use super::pieces::Library;
use crate::level::Theme;

/// A main idea is kept for so many rounds, or those that are easiest to plan for would be in most levels.
const LOYALTY: i64 = 10;
/// For so many rounds it is one that the user's pieces have, if they have any.
const GUEST_ROUNDS: i64 = 60;

#[derive(Clone, Debug)]
pub(super) struct Premise {
    /// The main one first. They are the same only if the pieces have no other.
    pub ideas: [String; 2],
    pub theme: Theme,
}

impl Premise {
    /// For one round of planning.
    pub fn draw(library: &Library, theme: Option<Theme>, round: i64, dice: Dice) -> Option<Self> {
        let (mut lasting, mut dice) = (dice.fork(("idea", round / LOYALTY)), dice.fork(("premise", round)));
        let all: Vec<_> = library.ideas.keys().collect();
        let has_guest = |idea: &&String| round < GUEST_ROUNDS && library.pieces_of(idea).any(|piece| piece.is_guest);
        let wanted: Vec<_> = all.iter().copied().filter(has_guest).collect();
        let main = suited(library, if wanted.is_empty() { &all } else { &wanted }, theme, &mut lasting)?;
        let drawn_in: Vec<_> = library.pieces_of(main).map(|piece| piece.theme).collect();
        let theme = theme.or(dice.pick(&drawn_in).copied())?;
        let others: Vec<_> = all.into_iter().filter(|&idea| idea != main).collect();
        let uses = |one: &str, other: &String| library.pieces_of(one).any(|piece| piece.with.as_ref() == Some(other));
        let partners: Vec<_> = others.iter().copied().filter(|other| uses(main, other) || uses(other, main)).collect();
        let choices = if partners.is_empty() || dice.one_in(2) { others } else { partners };
        let second = suited(library, &choices, Some(theme), &mut dice).unwrap_or(main);
        Some(Self { ideas: [main.clone(), second.clone()], theme })
    }
}

/// `reef` for `reef-deep`.
pub(super) fn family(theme: &Theme) -> &str {
    theme.name().split('-').next().unwrap_or_default()
}

/// An idea is likelier the more of its pieces were drawn in the theme.
fn suited<'a>(library: &Library, ideas: &[&'a String], theme: Option<Theme>, dice: &mut Dice) -> Option<&'a String> {
    let at_home = |idea: &str| {
        let own = library.pieces_of(idea);
        own.filter(|piece| theme.is_some_and(|theme| family(&piece.theme) == family(&theme))).count()
    };
    let lots: Vec<_> = ideas.iter().flat_map(|&idea| vec![idea; 1 + 3 * at_home(idea).min(4)]).collect();
    dice.pick(&lots).copied()
}
