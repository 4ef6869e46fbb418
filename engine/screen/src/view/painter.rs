//! The few strokes that everything in the view is painted with.

use torchlit_assets::catalogue::light::{Remap, Tints};
use torchlit_assets::catalogue::{Perspective, keys};
use torchlit_assets::roles::{Role, Site};

use super::Targets;
use crate::art::{Art, Treatment};
use crate::frame::{Picture, Point, Rect, Sprite, VIEW_BOX};
use crate::scene::Scene;

/// One picture of the view in the making.
pub struct Painter<'a> {
    pub scene: &'a Scene,
    pub tints: Tints,
    pub art: &'a Art,
    pub perspective: &'a Perspective,
    pub canvas: &'a mut Picture,
    /// Room to put a picture together before it is drawn.
    pub scratch: &'a mut Picture,
    pub flicker: &'a mut Flicker,
    pub targets: &'a mut Targets,
    /// What a nearer wall is going to cover, so that nothing wholly inside need be painted.
    pub hidden: Rect,
}

/// The view's own random numbers, from the same generator as the original's.
#[derive(Clone, Debug, Default)]
pub struct Flicker(pub u32);

impl Flicker {
    pub fn below(&mut self, limit: u32) -> i32 {
        self.0 = self.0.wrapping_mul(3_141_592_621).wrapping_add(11);
        ((self.0 >> 8 & 0xFFFF) % limit) as i32
    }

    /// One of the four ways to mirror and flip a picture.
    pub fn turn(&mut self) -> Treatment {
        let bits = self.below(4);
        Treatment {
            mirror: bits & 1 != 0,
            flip: bits & 2 != 0,
            ..Treatment::NONE
        }
    }
}

/// A small shift that keeps things from standing exactly in line. `reach` is the most it can be.
pub fn nudge((x, y): (u8, u8), reach: usize) -> Point {
    let steps = [
        [0, 1, 1, 1, 0, -1, -1, -1],
        [0, 1, 1, 2, 0, -2, -1, -1],
        [0, 1, 2, 3, 0, -3, -2, -1],
    ][reach - 1];
    Point::new(steps[usize::from(x % 8)], steps[usize::from(y % 8)])
}

/// Where a rectangle of the view is on the screen.
pub fn on_screen(area: Rect) -> Rect {
    area.moved(VIEW_BOX.x, VIEW_BOX.y)
}

impl Painter<'_> {
    /// How an ornament, of which there is only one size, is made to look `depth` squares away.
    pub fn at_depth(&self, site: Site, depth: u8, [mid, far]: [Remap; 2]) -> Treatment {
        if depth < 2 {
            return Treatment::NONE;
        }
        let size = self.art.catalogue().zone(site).and_then(|zone| zone.size);
        let scale = self.perspective.ornaments[usize::from(depth)];
        Treatment {
            size: size.map(|size| size.map(|side| side.try_into().unwrap_or(0))),
            ..Treatment::shrunk(scale, Some(if depth == 2 { mid } else { far }))
        }
    }

    /// Draws a picture at a site, and returns the rectangle that it took.
    pub fn draw(&mut self, role: Role, treatment: Treatment, site: Site) -> Option<Rect> {
        let picture = self.art.treated(role, treatment);
        self.place((&*picture).into(), site, Point::ORIGIN, Some(keys::VIEW))
    }

    /// Draws `sprite` at a site, and returns the rectangle that it took.
    pub fn place(
        &mut self,
        sprite: Sprite,
        site: Site,
        shift: Point,
        key: Option<u8>,
    ) -> Option<Rect> {
        let placed = self
            .art
            .place(site, sprite.width(), sprite.height(), shift)?;
        self.copy(sprite.part(placed.source), placed.area, key);
        Some(placed.area)
    }

    /// Draws masonry or a pit, or only the `columns` of it given as first and count.
    ///
    /// Unlike other pictures these are cut to the view first and mirrored after.
    pub fn stamp(&mut self, role: Role, site: Site, mirror: bool, columns: Option<(i32, i32)>) {
        let picture = self.art.oriented(role, mirror);
        let (first, width) = columns.unwrap_or((0, picture.width()));
        let Some(placed) = self.art.place(site, width, picture.height(), Point::ORIGIN) else {
            return;
        };
        let mut source = placed.source.moved(first, 0);
        if mirror {
            source.x = picture.width() - source.right();
        }
        self.copy(picture.part(source), placed.area, Some(keys::VIEW));

        // ORIGINAL BUG: one lintel is asked for more columns than it has, and runs on into its next row.
        let overrun = source.right() - picture.width();
        if overrun > 0 {
            let wrapped = picture.part(Rect::new(0, source.y + 1, overrun, source.height));
            self.copy(
                wrapped,
                placed.area.moved(source.width - overrun, 0),
                Some(keys::VIEW),
            );
        }
    }

    pub fn is_hidden(&self, area: Rect) -> bool {
        self.hidden.intersection(area) == Some(area)
    }

    pub fn copy(&mut self, sprite: Sprite, area: Rect, key: Option<u8>) {
        match key {
            _ if self.is_hidden(area) => {}
            Some(key) => self.canvas.blit_keyed(sprite, area.corner(), key),
            None => self.canvas.blit(sprite, area.corner()),
        }
    }
}
