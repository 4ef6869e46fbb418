//! Walls, and what is on them: ornaments, inscriptions, alcoves and champions' mirrors.

use torchlit_assets::catalogue::keys;
use torchlit_assets::catalogue::light::{WALL_FAR, WALL_MID};
use torchlit_assets::roles::{Masonry, Role, Site, ViewPlace};
use torchlit_game::WallOrnament;

use super::painter::{Painter, on_screen};
use crate::frame::{Point, Rect};
use crate::scene::{Shape, Square, Wall};

pub const INSCRIPTION: u8 = WallOrnament::INSCRIPTION.0;
pub const FOUNTAIN: u8 = WallOrnament::FOUNTAIN.0;
pub const MIRROR: u8 = 43;

/// The part of the wall ahead that can be seen through.
const HOLE: Rect = Rect::new(64, 19, 96, 95);
const LETTER_SIZE: i32 = 8;

pub fn is_alcove(ornament: u8) -> bool {
    WallOrnament(ornament).is_alcove()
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
                    Site::Wall(place),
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
            self.scratch.blit_keyed(
                self.art.picture(Role::HoleInWall),
                Point::ORIGIN,
                keys::VIEW,
            );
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
                .blit_keyed(&*self.scratch, HOLE.corner(), keys::OVERLAY);
        }
    }

    fn stonework(&mut self, place: ViewPlace) {
        let (odd, site) = (self.scene.odd, Site::Wall(place));
        let role = self.masonry(Masonry::Wall(if odd { place.opposite() } else { place }));
        if place.is_central() || !self.perspective.cuts_walls_first {
            let key = (!place.is_central()).then_some(keys::VIEW);
            self.place(
                self.art.oriented(role, odd).into(),
                site,
                Point::ORIGIN,
                key,
            );
        } else {
            self.stamp(role, site, odd, None);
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
                self.place(
                    portrait,
                    Site::Portrait,
                    Point::ORIGIN,
                    Some(keys::PORTRAIT),
                );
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
        let site = Site::WallOrnament {
            ornament,
            place,
            from_side,
        };
        let mut treatment = self.at_depth(site, place.depth, [WALL_MID, WALL_FAR]);
        let role = if from_side {
            treatment.mirror = place.is_right();
            if place.is_outer() {
                // A wall so far to the side is seen almost squarely.
                treatment.scale.0 = 30;
            }
            Role::WallOrnamentSide(ornament)
        } else {
            Role::WallOrnamentFront(ornament)
        };

        let picture = self.art.treated(role, treatment);
        let mut shown = picture.bounds();
        if ornament == INSCRIPTION && self.perspective.shortens_scribbles {
            shown.height = scribble_height(place.depth, from_side, lines).unwrap_or(shown.height);
        }
        self.place(picture.part(shown), site, Point::ORIGIN, Some(keys::VIEW))
    }

    fn inscription(&mut self) {
        // A joint between the stones would run through the text.
        let mirror = self.scene.odd && self.perspective.mirrors_plain_stone;
        let wall = self
            .art
            .oriented(self.masonry(Masonry::Wall(ViewPlace::AHEAD)), mirror);
        let plain_stone = wall.part(Rect::new(self.perspective.plain_stone, 28, 4, 26));
        self.place(
            plain_stone,
            Site::StoneJoint,
            Point::ORIGIN,
            Some(keys::VIEW),
        );

        let alphabet = self.art.picture(Role::InscriptionLetters);
        for (line, site) in self
            .scene
            .inscription
            .iter()
            .zip((0..4).map(Site::InscriptionLine))
        {
            let width = LETTER_SIZE * line.len() as i32;
            let Some(placed) = self.art.place(site, width, LETTER_SIZE, Point::ORIGIN) else {
                continue;
            };
            let start = placed.area.corner() - placed.source.corner();
            for (&letter, column) in line.iter().zip(0..) {
                let cell = Rect::new(LETTER_SIZE * i32::from(letter), 0, LETTER_SIZE, LETTER_SIZE);
                let at = start.moved(LETTER_SIZE * column, 0);
                self.canvas.blit_keyed(alphabet.part(cell), at, keys::VIEW);
            }
        }
    }
}
