//! Draws terrain with bevy_ecs_tilemap.
//!
//! Each layer is one map, a tile larger than the screen, that moves along with the view and is
//! repainted as it goes. So a level of any size costs the same, and no tile is ever despawned.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::screen::with_distances;
use crate::base::digest::stable_hash;
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Size};
use crate::picture::{self, Draw, Layer, Point, SCREEN, TERRAIN_REACH, tiles_at};

const SIZE: TilemapSize = TilemapSize { x: SCREEN.width as u32 / 8 + 1, y: (SCREEN.height as u32).div_ceil(8) + 1 };

#[derive(Component)]
pub(super) struct MapOf(Layer);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin).add_systems(Startup, spawn);
}

fn spawn(mut commands: Commands, mut textures: ResMut<super::textures::Textures>, mut images: ResMut<Assets<Image>>) {
    let sheet = textures.of(picture::Art::built_in(), picture::Sheet::Tiles(default()), false, &mut images);
    let nothing = Grid::filled(Size { width: 1, height: 1 }, Glyph::EMPTY);
    for (draw, distance) in with_distances(picture::Scene::new(&nothing, default(), SCREEN).draw_list()) {
        let Draw::Tiles(layer) = draw else {
            continue;
        };
        let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(SIZE));
        for position in (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| TilePos { x, y })) {
            let tile = TileBundle { position, tilemap_id: TilemapId(map), visible: TileVisible(false), ..default() };
            storage.set(&position, commands.spawn(tile).id());
        }
        let tile_size = TilemapTileSize { x: 8.0, y: 8.0 };
        let bundle = TilemapBundle {
            size: SIZE,
            storage,
            tile_size,
            grid_size: tile_size.into(),
            texture: TilemapTexture::Single(sheet.clone()),
            anchor: TilemapAnchor::TopLeft,
            transform: Transform::from_xyz(0.0, 0.0, distance),
            frustum_culling: bevy_ecs_tilemap::FrustumCulling(false),
            ..default()
        };
        commands.entity(map).insert((bundle, MapOf(layer)));
    }
}

type Map = (&'static MapOf, &'static TileStorage, &'static mut Transform, &'static mut TilemapTexture);

#[derive(SystemParam)]
pub(super) struct Terrain<'w, 's> {
    maps: Query<'w, 's, Map>,
    tiles: Query<'w, 's, (&'static mut TileTextureIndex, &'static mut TileVisible)>,
    /// A hash of everything that the tiles were last picked from.
    painted: Local<'s, u64>,
}

impl Terrain<'_, '_> {
    pub fn show(&mut self, scene: &picture::Scene<'_>, sheet: Handle<Image>) {
        let first = scene.view.corner().as_vector().cell();
        let shift = Point::of(first.origin()) - scene.view.corner();
        for (_, _, mut transform, mut texture) in &mut self.maps {
            (transform.translation.x, transform.translation.y) = (shift.x as f32, -shift.y as f32);
            texture.set_if_neq(TilemapTexture::Single(sheet.clone()));
        }
        let area = picture::Rect::new(0, 0, SIZE.x as i32 * 8, SIZE.y as i32 * 8).at(Point::of(first.origin()));
        let inputs = area
            .grown(TERRAIN_REACH.pixel())
            .as_aabb()
            .cells()
            .fold(stable_hash(first), |hash, cell| stable_hash((hash, scene.grid.get(cell))));
        if std::mem::replace(&mut *self.painted, inputs) != inputs {
            area.as_aabb().cells().for_each(|cell| self.paint(scene, first, cell));
        }
    }

    fn paint(&mut self, scene: &picture::Scene<'_>, first: Cell, cell: Cell) {
        // The tilemap's Y points up.
        let position =
            TilePos { x: (cell.column - first.column) as u32, y: SIZE.y - 1 - (cell.row - first.row) as u32 };
        let layers = tiles_at(scene.grid, cell);
        for (&MapOf(layer), storage, ..) in &self.maps {
            if let Some((mut index, mut visible)) =
                storage.get(&position).and_then(|tile| self.tiles.get_mut(tile).ok())
            {
                visible.set_if_neq(TileVisible(layers[layer as usize].is_some()));
                layers[layer as usize].inspect(|tile| _ = index.set_if_neq(TileTextureIndex(tile.0.into())));
            }
        }
    }
}
