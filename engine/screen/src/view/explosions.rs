//! Explosions, clouds, and the fields of teleporters and fluxcages.

use torchlit_assets::colour::{BLACK, WHITE};
use torchlit_assets::roles::{Aspect, Blaze, Role, ViewPlace};

use super::light::SMOKE;
use super::painter::{KEY, Painter};
use super::squares::Pass;
use super::zones;
use crate::art::Treatment;
use crate::frame::{Picture, Point, Rect, Sprite, VIEW_BOX};
use crate::scene::spell_looks::LIGHTNING;
use crate::scene::{Burst, Corner, Explosion, Square};

/// Patterns are measured in words of this many pixels.
const WORD: i32 = 16;

impl Painter<'_> {
    pub fn explosions(&mut self, place: ViewPlace, square: &Square, pass: Pass) {
        self.bursts(place, square, false);
        if place.depth < 4 && pass != Pass::BehindDoor {
            self.fluxcage(place, square);
        }
    }

    pub fn explosions_in_alcove(&mut self, place: ViewPlace, square: &Square) {
        self.bursts(place, square, true);
        self.fluxcage(place, square);
    }

    fn bursts(&mut self, place: ViewPlace, square: &Square, in_alcove: bool) {
        for explosion in &square.explosions {
            let rebirth = matches!(explosion.kind, Burst::RebirthSpark | Burst::RebirthFlash);
            if rebirth && !(in_alcove && explosion.corner == Corner::ALCOVE) {
                continue;
            }
            let turn = self.flicker.turn();
            let at_altar = |scales: [u8; 3]| turn.scaled(scales[usize::from(place.depth) - 1]);
            match explosion.kind {
                Burst::Blaze(blaze) => self.blaze(place, explosion, blaze, turn),
                Burst::Smoke => {
                    self.blaze(
                        place,
                        explosion,
                        Blaze::Poison,
                        Treatment {
                            remap: Some(SMOKE),
                            ..turn
                        },
                    );
                }
                Burst::RebirthSpark => {
                    let spark = Role::Projectile(LIGHTNING, Aspect::Side);
                    self.draw(spark, at_altar([32, 20, 15]), zones::rebirth_spark(place));
                }
                Burst::RebirthFlash => {
                    let flash = Role::Explosion(Blaze::Fire);
                    self.draw(flash, at_altar([24, 16, 12]), zones::rebirth_flash(place));
                }
                Burst::Fluxcage { .. } => {}
            }
        }
    }

    fn blaze(
        &mut self,
        place: ViewPlace,
        explosion: &Explosion,
        blaze: Blaze,
        treatment: Treatment,
    ) {
        if place == ViewPlace::HERE {
            let strength = u8::from(explosion.strength >= 32) + u8::from(explosion.strength >= 128);
            let treatment = Treatment {
                remap: treatment.remap,
                ..Treatment::NONE
            };
            let pattern = self
                .art
                .treated(Role::Engulfing(blaze, strength), treatment);
            let start = self.flicker.below(64);
            let length = 87 + self.flicker.below(4);
            let area = self.canvas.bounds();
            Static::new(&pattern, start, length).scatter(self.canvas, area, area.width, None);
        } else {
            let full_size = [32, 32, 21, 14, 9][usize::from(place.depth)];
            let scale = (u16::from(explosion.strength) + 1).max(48) * full_size / 256;
            let zone = zones::explosion(place, (!explosion.centred).then_some(explosion.corner));
            self.draw(
                Role::Explosion(blaze),
                treatment.scaled((scale as u8 & !1).max(4)),
                zone,
            );
        }
    }

    fn fluxcage(&mut self, place: ViewPlace, square: &Square) {
        if square
            .explosions
            .iter()
            .any(|it| it.kind == Burst::Fluxcage { visible: true })
        {
            self.field(place, Role::Fluxcage);
        }
    }

    /// Fills the outline of a square with a sparkling pattern.
    pub fn field(&mut self, place: ViewPlace, pattern: Role) {
        let (width, height, words) = match (place.depth, place.lane.abs()) {
            (3, 2) => (36, 49, 63),
            (3, 1) => (83, 49, 63),
            (3, _) => (70, 49, 63),
            (2, 2) => (8, 52, 63),
            (2, 1) => (78, 74, 63),
            (2, _) => (106, 74, 60),
            (1, 1) => (60, 111, 63),
            (1, _) => (160, 111, 61),
            (_, 1) => (33, 136, 63),
            _ => (224, 136, 59),
        };
        let start = self.flicker.below(32);
        let mut noise = Static::new(
            self.art.picture(pattern),
            start,
            words + self.flicker.below(2),
        );
        let placed = self
            .art
            .place(zones::wall(place), width, height, Point::ORIGIN);
        let Some(mut area) = placed
            .map(|it| it.area)
            .filter(|&area| !self.is_hidden(area))
        else {
            return;
        };

        let stride = area.width + area.width % 2;
        let mask = (!place.is_central())
            .then(|| self.art.oriented(Role::FieldMask(place), place.is_right()));
        // ORIGINAL BUG: here the last two columns take their outline from the start of the row above.
        if place == ViewPlace::new(2, 1) {
            area.width -= 2;
            noise.scatter(self.canvas, area, stride, mask);
            noise.start += stride + area.width;
            area = Rect::new(area.right(), area.y + 1, 2, area.height - 1);
        }
        noise.scatter(self.canvas, area, stride, mask);
    }
}

/// A pattern taken as one endless run of pixels.
struct Static<'a> {
    pixels: &'a [u8],
    start: i32,
}

impl<'a> Static<'a> {
    fn new(pattern: &'a Picture, first_word: i32, words: i32) -> Self {
        let pixels = pattern.pixels();
        Self {
            pixels: &pixels[..pixels.len().min((WORD * words) as usize)],
            start: WORD * first_word,
        }
    }

    /// Lays the run over `area` in rows `stride` long, wherever `mask` is white.
    fn scatter(&self, canvas: &mut Picture, area: Rect, stride: i32, mask: Option<&Picture>) {
        const UNMASKED: [u8; VIEW_BOX.width as usize] = [WHITE; _];
        if self.pixels.is_empty() {
            return;
        }
        let mut outline = mask.map(|mask| Sprite::from(mask).rows());
        for (row, y) in canvas.rows_mut(area).zip(0..) {
            let inside = outline
                .as_mut()
                .map_or(&UNMASKED[..], |rows| rows.next().unwrap_or_default());
            let skipped = (self.start + y * stride) as usize % self.pixels.len();
            let (mut x, mut run) = (0, &self.pixels[skipped..]);
            while x < row.len().min(inside.len()) {
                for ((pixel, &spark), &inside) in row[x..].iter_mut().zip(run).zip(&inside[x..]) {
                    let shows = (spark != KEY) & (spark != BLACK) & (inside == WHITE);
                    *pixel = if shows { spark } else { *pixel };
                }
                (x, run) = (x + run.len(), self.pixels);
            }
        }
    }
}
