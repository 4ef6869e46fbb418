//! How each material is put together from the game's pictures.

use torchlit_assets::catalogue::keys;
use torchlit_assets::colour::BLACK;
use torchlit_assets::roles::{Masonry, Role, Site, ViewPlace};
use torchlit_game::TextId;

use super::bitmap::{Bitmap, CLEAR, blend, brightness, is_opaque, scaled};
use super::{Level, Material, paving};
use crate::art::Art;
use crate::frame::{Picture, Point, Rect};
use crate::smooth::measures::{self, WALL_AHEAD};
use crate::smooth::space::{ease, ramp};

/// The row of the classic view that has the middle of what lies on the floor ahead.
pub const FLOOR_ROW: f32 = 106.0;
/// How many pixels of an alcove's picture, from its outline inward, are flush with the wall.
pub const ALCOVE_RIM: i32 = 4;
/// The rows that a sparkle has beyond a wall's height. It repeats after so many.
pub const SPARKLE_ROWS: i32 = 32;

/// Where in the classic view the hole that magic makes begins.
const HOLE: Point = Point::new(64, 19);
const LETTER: i32 = 8;

pub struct Workshop<'a> {
    pub art: &'a Art,
    pub level: &'a Level,
    pub inscriptions: &'a [(TextId, Vec<Vec<u8>>)],
}

impl Workshop<'_> {
    pub fn make(&self, material: Material) -> Bitmap {
        let set = self.level.floor_set;
        match material {
            Material::Wall => self.wall(),
            Material::Floor => paving::floor(&self.solid(Role::Floor(set))),
            Material::Ceiling => paving::ceiling(&self.solid(Role::Ceiling(set))),
            Material::Step => self.step(),
            Material::Picture(role) => self.keyed(role),
            Material::Flat(role) => paving::laid_flat(&self.keyed(role), FLOOR_ROW),
            Material::HoledWall => self.holed_wall(),
            Material::AlcoveRim(ornament) => self.alcove(ornament, false),
            Material::AlcoveBack(ornament) => self.alcove(ornament, true),
            Material::Inscription(id) => self.inscription(id),
            Material::Portrait(number) => {
                let key = self.art.catalogue().key(Role::Portraits);
                Bitmap::of(self.art.portrait(number), &self.level.palette, key)
            }
            Material::Door {
                style,
                ornament,
                broken,
                holed,
            } => {
                let overlays = [
                    ornament.map(Role::DoorOrnament),
                    holed.then_some(Role::HoleInDoor),
                    broken.then_some(Role::BrokenDoorMask),
                ];
                self.door(style, overlays.into_iter().flatten())
            }
            Material::Sparkle(role) => self.sparkle(role),
            Material::Smoke(role) => {
                let poison = match role {
                    Role::Engulfing(..) => self.sparkle(role),
                    _ => self.keyed(role),
                };
                Bitmap::from_fn(poison.width, poison.height, |x, y| {
                    let colour = poison.get(x, y);
                    let grey = 1.3 * brightness(colour);
                    [grey, grey, grey, colour[3]]
                })
            }
            Material::Halo => halo(),
            Material::Flame => flame(),
        }
    }

    fn solid(&self, role: Role) -> Bitmap {
        Bitmap::of(self.art.picture(role), &self.level.palette, None)
    }

    fn keyed(&self, role: Role) -> Bitmap {
        let key = self.art.catalogue().key(role);
        Bitmap::of(self.art.picture(role), &self.level.palette, key)
    }

    fn wall_picture(&self) -> &Picture {
        let wall = Masonry::Wall(ViewPlace::AHEAD);
        self.art.picture(Role::Masonry(self.level.wall_set, wall))
    }

    /// Always of the same size and solid, so that even a set without one hides what is behind.
    fn wall(&self) -> Bitmap {
        let mut wall = Picture::filled(WALL_AHEAD.width, WALL_AHEAD.height, BLACK);
        wall.blit(self.wall_picture(), Point::ORIGIN);
        Bitmap::of(&wall, &self.level.palette, None)
    }

    fn step(&self) -> Bitmap {
        const ROWS: i32 = 14;
        let wall = self.wall();
        let mean = |part: usize| {
            wall.pixels.iter().map(|it| it[part]).sum::<f32>() / wall.pixels.len() as f32
        };
        let plain = [mean(0), mean(1), mean(2), 255.0];
        Bitmap::from_fn(wall.width, ROWS, |x, y| {
            let light = if y < 2 {
                1.3
            } else {
                0.95 - 0.45 * ramp(4.0, ROWS as f32, y as f32)
            };
            scaled(blend(wall.get(x, 34 + y), plain, 0.4), light)
        })
    }

    fn holed_wall(&self) -> Bitmap {
        let (wall, hole) = (self.wall(), self.art.picture(Role::HoleInWall));
        let [rim, spared] =
            [keys::VIEW, keys::OVERLAY].map(|key| Bitmap::of(hole, &self.level.palette, Some(key)));
        let corner = HOLE - WALL_AHEAD.corner();
        Bitmap::from_fn(wall.width, wall.height, |x, y| {
            match is_opaque(spared.get(x - corner.x, y - corner.y)) {
                true => rim.get(x - corner.x, y - corner.y),
                false => wall.get(x, y),
            }
        })
    }

    fn alcove(&self, ornament: u8, is_back: bool) -> Bitmap {
        let (wall, alcove) = (self.wall(), self.keyed(Role::WallOrnamentFront(ornament)));
        let area = measures::wall_ornament(self.art, ornament).unwrap_or_default();
        let corner = area.corner() - WALL_AHEAD.corner();
        Bitmap::from_fn(alcove.width, alcove.height, |x, y| {
            let is_inside = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
                .into_iter()
                .all(|(dx, dy)| is_opaque(alcove.get(x + dx * ALCOVE_RIM, y + dy * ALCOVE_RIM)));
            match alcove.get(x, y) {
                _ if is_inside && !is_back => CLEAR,
                colour if is_opaque(colour) => colour,
                _ => wall.clamped(corner.x + x, corner.y + y),
            }
        })
    }

    fn inscription(&self, id: TextId) -> Bitmap {
        let known = self.inscriptions.iter().find(|(known, _)| *known == id);
        let lines = known.map_or(&[][..], |(_, lines)| lines);
        let mut face = Picture::filled(WALL_AHEAD.width, WALL_AHEAD.height, keys::VIEW);
        let corner = |site, width, height| {
            let placed = self.art.place(site, width, height, Point::ORIGIN)?;
            Some(placed.area.corner() - placed.source.corner() - WALL_AHEAD.corner())
        };
        // A joint between the stones would run through the text.
        let plain = Rect::new(self.art.catalogue().perspective.plain_stone, 28, 4, 26);
        if let Some(at) = corner(Site::StoneJoint, plain.width, plain.height) {
            face.blit(self.wall_picture().part(plain), at);
        }
        let alphabet = self.art.picture(Role::InscriptionLetters);
        for (line, site) in lines.iter().zip((0..4).map(Site::InscriptionLine)) {
            let start = corner(site, LETTER * line.len() as i32, LETTER);
            for (&letter, at) in line.iter().zip(
                start
                    .iter()
                    .flat_map(|at| (0..).map(|column| at.moved(LETTER * column, 0))),
            ) {
                let cell = Rect::new(LETTER * i32::from(letter), 0, LETTER, LETTER);
                face.blit_keyed(alphabet.part(cell), at, keys::VIEW);
            }
        }
        Bitmap::of(&face, &self.level.palette, Some(keys::VIEW))
    }

    fn door(&self, style: u8, overlays: impl Iterator<Item = Role>) -> Bitmap {
        let role = Role::Door { style, depth: 1 };
        let mut door = self.art.picture(role).clone();
        for overlay in overlays {
            let site = Site::OnDoor { overlay, depth: 1 };
            let at = measures::area_of(self.art, site, overlay).map_or(Point::ORIGIN, Rect::corner);
            door.blit_keyed(self.art.picture(overlay), at, keys::OVERLAY);
        }
        Bitmap::of(&door, &self.level.palette, self.art.catalogue().key(role))
    }

    /// The gaps have a haze of the sparks' own colour, which adds to what is behind and hides nothing.
    fn sparkle(&self, role: Role) -> Bitmap {
        let pattern = self.keyed(role);
        let sum = |part: usize| pattern.pixels.iter().map(|it| it[part]).sum::<f32>();
        let haze = [0, 1, 2].map(|part| 40.0 * sum(part) / sum(3).max(1.0));
        let rows = WALL_AHEAD.height + SPARKLE_ROWS;
        Bitmap::from_fn(WALL_AHEAD.width, rows, |x, y| {
            // Each column of the pattern starts at another row, which hides that it repeats.
            match pattern.tiled(x, y + 11 * (x / pattern.width.max(1))) {
                spark if brightness(spark) > 0.0 => blend(spark, [255.0; 4], 0.15),
                _ => [haze[0], haze[1], haze[2], 0.0],
            }
        })
    }
}

fn halo() -> Bitmap {
    const SIZE: i32 = 128;
    Bitmap::from_fn(SIZE, SIZE, |x, y| {
        let [x, y] = [x, y].map(|at| (2 * at + 1 - SIZE) as f32 / SIZE as f32);
        let inside = (1.0 - x * x - y * y).max(0.0);
        [255.0 * inside * inside * inside; 4]
    })
}

/// A teardrop, white at its heart and red at its edge, in pixels as large as the game's.
fn flame() -> Bitmap {
    const WIDTH: i32 = 11;
    const HEIGHT: i32 = 20;
    Bitmap::from_fn(WIDTH, HEIGHT, |x, y| {
        let down = (y as f32 + 0.5) / HEIGHT as f32;
        let girth = ease(-0.15, 0.75, down) * ramp(1.08, 0.75, down).sqrt();
        let heat = girth - ((2 * x + 1 - WIDTH) as f32 / WIDTH as f32).abs();
        let fire = blend(
            [235.0, 70.0, 10.0, 200.0],
            [255.0, 190.0, 50.0, 255.0],
            ramp(0.1, 0.45, heat),
        );
        let fire = blend(fire, [255.0, 250.0, 215.0, 255.0], ramp(0.5, 0.85, heat));
        blend(CLEAR, fire, ramp(0.0, 0.12, heat))
    })
}
