//! Sets a level afloat, by taking away the rock that bounds nothing.

use super::distance::Distances;
use super::sky::Roof;
use super::{Land, Zone};
use crate::collision::Cell;
use crate::level::{Grid, Kind};

impl Land<'_> {
    pub(super) async fn set_afloat(&mut self, roofs: &[Roof]) {
        let size = self.kinds.size();
        // Rock stays around the hero's reach, under the hills' tops and over each tier's sky.
        let mut is_bounded = Grid::from_fn(size, |cell| matches!(self.zone(cell), Zone::Drawn | Zone::Near));
        for column in self.columns() {
            let open_sky = self.rows().map(|row| Cell::new(column, row)).take_while(|&cell| !self.is_rock(cell));
            open_sky.for_each(|cell| is_bounded.set(cell, true));
        }
        roofs.iter().for_each(|roof| is_bounded.set(roof.cell, true));
        let air = Distances::from(size, |cell| is_bounded.get(cell) == Some(true)).await;
        let spare: Vec<_> = self.caves(|cell| !air.is_within(cell, self.shell_at(cell))).await.concat();
        spare.iter().for_each(|&cell| self.put(cell, Kind::Empty, Zone::Hollow));
        self.fill_basins();
        let is_top = |&cell: &Cell| !self.is_rock(cell) && self.kinds.get(cell.offset(0, 1)) == Some(Kind::Solid);
        self.smooth(&spare.into_iter().filter(is_top).collect::<Vec<_>>());
    }

    /// Whatever would hold water is filled, or the roof of a cave would be a bucket.
    fn fill_basins(&mut self) {
        for row in self.rows().rev().skip(1) {
            let cells: Vec<_> = self.columns().map(|column| Cell::new(column, row)).collect();
            let holds = |&cell: &Cell| self.zone(cell) == Zone::Hollow && self.is_rock(cell.offset(0, 1));
            let runs = cells.chunk_by(|&one, &next| self.is_rock(one) == self.is_rock(next));
            let basins: Vec<_> = runs.filter(|run| run.iter().all(holds)).flatten().copied().collect();
            basins.into_iter().for_each(|cell| self.fill(cell));
        }
    }
}
