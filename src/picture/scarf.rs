//! Dyes the hero's scarf. The spent scarf stays as it is, so that it always means the same.

use super::{Art, Canvas, Colour, Point, Sheet};

/// In pixels.
const STRIPE_WIDTH: usize = 2;
/// A colour whose red, green and blue are each this near to the spent scarf's can be taken for it.
const LIKENESS: u8 = 56;

#[derive(Clone, Debug)]
pub(crate) struct Dye {
    /// They take turns in stripes. There is at least one.
    pub colours: Vec<Colour>,
    /// For the folds. Without it they are the colours, darkened.
    pub shade: Option<Colour>,
}

impl Dye {
    pub fn looks_spent(colour: Colour) -> bool {
        let is_like = |spent: Colour| (0..3).all(|part| colour.0[part].abs_diff(spent.0[part]) < LIKENESS);
        [Colour::SKY, Colour::ICE].into_iter().any(is_like)
    }

    /// The scarf is wherever the hero's two sheets differ, and its folds are its darkest colour.
    fn on(&self, hero: &Canvas, spent: &Canvas) -> Canvas {
        let area = hero.area();
        let is_scarf = |point: Point| hero.get(point) != spent.get(point) && hero.get(point).alpha() > 0;
        let points = (0..area.height).flat_map(|y| (0..area.width).map(move |x| Point::new(x, y)));
        let cloth: Vec<_> = points.filter(|&point| is_scarf(point)).map(|point| hero.get(point)).collect();
        let darkest = cloth.iter().copied().min_by_key(|colour| colour.0.map(u32::from).iter().sum::<u32>());
        let fold = darkest.filter(|darkest| cloth.iter().any(|colour| colour != darkest));
        let mut dyed = hero.clone();
        dyed.shade(area, |point| {
            // By the place in its cell, so that the stripes do not change from frame to frame.
            let colour = self.colours[point.x as usize % 16 / STRIPE_WIDTH % self.colours.len()];
            if !is_scarf(point) {
                Colour::CLEAR
            } else if Some(hero.get(point)) == fold {
                self.shade.unwrap_or_else(|| Colour::INK.faded(100).over(colour))
            } else {
                colour
            }
        });
        dyed
    }
}

impl Art {
    pub fn with_scarf(&self, dye: &Dye) -> Self {
        self.with([(Sheet::HERO, dye.on(self.sheet(Sheet::HERO), self.sheet(Sheet::HERO_SPENT)))])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_dye_changes_the_scarf_and_nothing_else() {
        let (plain, colours) = (Art::built_in(), vec![Colour::GREEN, Colour::GOLD]);
        let dyed = plain.with_scarf(&Dye { colours, shade: Some(Colour::SLATE) });
        assert!(dyed.sheet(Sheet::HERO_SPENT) == plain.sheet(Sheet::HERO_SPENT));
        let [before, after] = [plain, &dyed].map(|art| art.sheet(Sheet::HERO).bytes().as_chunks::<4>().0);
        let changes: BTreeSet<_> = before.iter().copied().zip(after.iter().copied()).filter(|(a, b)| a != b).collect();
        let cloth = [Colour::RED, Colour::ORANGE].map(|old| [(old.0, Colour::GREEN.0), (old.0, Colour::GOLD.0)]);
        let mut allowed = cloth.as_flattened().to_vec();
        allowed.push((Colour::WINE.0, Colour::SLATE.0));
        assert!(changes.len() >= 4 && changes.iter().all(|change| allowed.contains(change)), "{changes:?}");
    }
}
