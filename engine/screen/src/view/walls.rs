//! Walls, and what is on them: ornaments, inscriptions, alcoves and champions' mirrors.

use torchlit_assets::colour::DARK_GREY;
use torchlit_assets::roles::{Masonry, Role, ViewPlace};
use torchlit_game::WallOrnament;

use super::light::{WALL_FAR, WALL_MID};
use super::painter::{KEY, Painter, at_depth, on_screen};
use super::zones;
use crate::frame::{Point, Rect};
use crate::scene::{Shape, Square, Wall};

pub const INSCRIPTION: u8 = WallOrnament::INSCRIPTION.0;
pub const FOUNTAIN: u8 = WallOrnament::FOUNTAIN.0;
pub const MIRROR: u8 = 43;

/// The colour that is left undrawn in a picture which is meant to make holes in another.
pub const MASK_KEY: u8 = 9;
/// The part of the wall ahead that can be seen through.
const HOLE: Rect = Rect::new(64, 19, 96, 95);
const LETTER_SIZE: i32 = 8;

pub fn is_alcove(ornament: u8) -> bool {
    WallOrnament(ornament).is_alcove()
}

/// Which set of zones says where on the wall an ornament hangs.
fn position_set(ornament: u8) -> u16 {
    match ornament {
        1..=3 | 35..=39 | 46 => 1,
        11 | 12 | 33 | 34 | 50 | 55 => 2,
        40..=42 => 4,
        MIRROR => 5,
        56..=59 => 6,
        INSCRIPTION => 7,
        7 | 9 => 8,
        _ => 0,
    }
}

/// How many rows of the scribble stand for a short inscription that is too far away to read.
fn scribble_height(depth: u8, from_side: bool, lines: usize) -> Option<i32> {
    let heights = match (depth, from_side) {
        (3, true) => [5, 8, 13],
        (3, false) => [7, 13, 20],
        (2, true) => [5, 12, 19],
        (2, false) => [10, 17, 27],
        _ => [11, 22, 33],
    };
    heights.get(lines.saturating_sub(1)).copied()
}

impl Painter<'_> {
    /// The rectangle in which `square` hides all that lies behind it, if it does.
    pub fn blocked_area(&self, place: ViewPlace, square: &Square) -> Option<Rect> {
        let solid = matches!(square.shape, Shape::Wall(_)) && !self.sees_through(place);
        if !(solid && place.is_central()) {
            return None;
        }
        let picture = self.art.picture(self.masonry(Masonry::Wall(place)));
        Some(
            self.art
                .place(
                    zones::wall(place),
                    picture.width(),
                    picture.height(),
                    Point::ORIGIN,
                )?
                .area,
        )
    }

    pub fn sees_through(&self, place: ViewPlace) -> bool {
        self.scene.sees_through_walls && place == ViewPlace::AHEAD
    }

    pub fn wall(&mut self, place: ViewPlace, square: &Square, wall: Wall) {
        let holed = self.sees_through(place);
        if holed {
            self.scratch.copy_of(self.canvas.part(HOLE));
            self.scratch
                .blit_keyed(self.art.picture(Role::HoleInWall), Point::ORIGIN, KEY);
        }

        self.stonework(place);
        let (has_side, has_front) = match (place.depth, place.lane.abs()) {
            (0, _) | (2, 2) => (false, false),
            (_, 0) => (false, true),
            (1, _) | (_, 2) => (true, false),
            _ => (true, true),
        };
        if let Some(ornament) = wall.side.filter(|_| has_side) {
            self.ornament(place, ornament, true, wall.lines);
        }
        if let Some(ornament) = wall.front.filter(|_| has_front) {
            self.front(place, square, wall, ornament);
        }

        if holed {
            self.canvas
                .blit_keyed(&*self.scratch, HOLE.corner(), MASK_KEY);
        }
    }

    fn stonework(&mut self, place: ViewPlace) {
        let (odd, zone) = (self.scene.odd, zones::wall(place));
        let role = self.masonry(Masonry::Wall(if odd { place.opposite() } else { place }));
        if place.is_central() {
            self.place(
                self.art.oriented(role, odd).into(),
                zone,
                Point::ORIGIN,
                None,
            );
        } else {
            self.stamp(role, zone, odd, None);
        }
    }

    fn front(&mut self, place: ViewPlace, square: &Square, wall: Wall, ornament: u8) {
        if place == ViewPlace::AHEAD && ornament == INSCRIPTION {
            return self.inscription();
        }
        let area = self.ornament(place, ornament, false, wall.lines);
        if place == ViewPlace::AHEAD {
            self.targets.ornament = area.map(on_screen);
            if let Some(portrait) = wall.portrait {
                let portrait = self.art.portrait(portrait);
                self.place(portrait, zones::PORTRAIT, Point::ORIGIN, Some(DARK_GREY));
            }
        }
        if is_alcove(ornament) {
            self.stray_ceiling_pit(place, square);
            self.objects_in_alcove(place, square);
            self.explosions_in_alcove(place, square);
        }
    }

    fn ornament(
        &mut self,
        place: ViewPlace,
        ornament: u8,
        from_side: bool,
        lines: usize,
    ) -> Option<Rect> {
        let mut treatment = at_depth(place.depth, WALL_MID, WALL_FAR);
        let position = position_set(ornament);
        let (role, zone) = if from_side {
            treatment.mirror = place.is_right();
            if place.is_outer() {
                // A wall so far to the side is seen almost squarely.
                treatment.scale.0 = 30;
            }
            (
                Role::WallOrnamentSide(ornament),
                zones::side_ornament(place, position),
            )
        } else {
            (
                Role::WallOrnamentFront(ornament),
                zones::front_ornament(place, position),
            )
        };

        let picture = self.art.treated(role, treatment);
        let mut shown = picture.bounds();
        if ornament == INSCRIPTION {
            shown.height = scribble_height(place.depth, from_side, lines).unwrap_or(shown.height);
        }
        self.place(picture.part(shown), zone, Point::ORIGIN, Some(KEY))
    }

    fn inscription(&mut self) {
        // A joint between the stones would run through the text.
        let wall = self
            .art
            .picture(self.masonry(Masonry::Wall(ViewPlace::AHEAD)));
        let plain_stone = wall.part(Rect::new(90, 28, 4, 26));
        self.place(plain_stone, zones::STONE_JOINT, Point::ORIGIN, Some(KEY));

        let alphabet = self.art.picture(Role::InscriptionLetters);
        for (line, zone) in self
            .scene
            .inscription
            .iter()
            .take(4)
            .zip(zones::FIRST_INSCRIPTION_LINE..)
        {
            let width = LETTER_SIZE * line.len() as i32;
            let Some(placed) = self.art.place(zone, width, LETTER_SIZE, Point::ORIGIN) else {
                continue;
            };
            let start = placed.area.corner() - placed.source.corner();
            for (&letter, column) in line.iter().zip(0..) {
                let cell = Rect::new(LETTER_SIZE * i32::from(letter), 0, LETTER_SIZE, LETTER_SIZE);
                let at = start.moved(LETTER_SIZE * column, 0);
                self.canvas.blit_keyed(alphabet.part(cell), at, KEY);
            }
        }
    }
}
