//! Explosions, clouds, and the fields of teleporters and fluxcages.

use torchlit_assets::catalogue::keys;
use torchlit_assets::catalogue::light::SMOKE;
use torchlit_assets::colour::BLACK;
use torchlit_assets::roles::{Aspect, Blaze, Masonry, Role, Site, ViewPlace};

use super::painter::Painter;
use super::squares::Pass;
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
                    self.draw(spark, at_altar([32, 20, 15]), Site::RebirthSpark(place));
                }
                Burst::RebirthFlash => {
                    let flash = Role::Explosion(Blaze::Fire);
                    self.draw(flash, at_altar([24, 16, 12]), Site::RebirthFlash(place));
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
            let full_size = u16::from(self.perspective.explosions[usize::from(place.depth)]);
            let scale = (u16::from(explosion.strength) + 1).max(48) * full_size / 256;
            let site = Site::Explosion(place, (!explosion.centred).then_some(explosion.corner));
            self.draw(
                Role::Explosion(blaze),
                treatment.scaled((scale as u8 & !1).max(4)),
                site,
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
        let outline = match place.lane {
            0 if place.depth == 0 => &*self.canvas,
            0 => self.art.picture(self.masonry(Masonry::Wall(place))),
            _ => self.art.picture(Role::FieldMask(place)),
        };
        let (width, height) = (outline.width(), outline.height());
        let words = match place.lane {
            0 => [59, 61, 60, 63][usize::from(place.depth)],
            _ => 63,
        };
        let start = self.flicker.below(32);
        let mut noise = Static::new(
            self.art.picture(pattern),
            start,
            words + self.flicker.below(2),
        );
        let placed = self
            .art
            .place(Site::Wall(place), width, height, Point::ORIGIN);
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
        if place == ViewPlace::new(2, 1) && self.perspective.has_flawed_field && area.width > 2 {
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

    /// Lays the run over `area` in rows `stride` long, wherever `mask` has its key.
    fn scatter(&self, canvas: &mut Picture, area: Rect, stride: i32, mask: Option<&Picture>) {
        const UNMASKED: [u8; VIEW_BOX.width as usize] = [keys::FIELD; _];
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
                    let shows = (spark != keys::VIEW) & (spark != BLACK) & (inside == keys::FIELD);
                    *pixel = if shows { spark } else { *pixel };
                }
                (x, run) = (x + run.len(), self.pixels);
            }
        }
    }
}
