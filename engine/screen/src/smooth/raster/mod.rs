//! From panels to pixels, a row at a time, so that any number of threads can share the work.

mod brush;
mod facet;
mod spans;

use std::sync::{Mutex, PoisonError};

use arrayvec::ArrayVec;

pub use self::brush::WIDEST;
use self::brush::{Brush, Source};
use self::facet::{Facet, Line};
use self::spans::Spans;
use super::camera::{Camera, Lens};
use super::light::{Light, Lighting};
use super::model::{Layer, MOST_PANELS, Panel, Shading};
use super::textures::Textures;
use crate::frame::{Image, Rect, Rgba};

/// How many rows a thread takes at once.
const STRIP: usize = 16;

/// Threads that a front end lends.
pub trait Crew {
    /// Calls `work` once on each of its threads, and returns when all have.
    fn share(&self, work: &(dyn Fn() + Sync));
}

/// The calling thread and no other.
pub struct Alone;

impl Crew for Alone {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}

#[derive(Debug, Default)]
pub struct Raster {
    facets: Vec<Facet>,
    /// The solid facets from near to far, and then the others in the order of their drawing.
    order: Vec<u16>,
    lights: Vec<Light>,
}

impl Raster {
    /// Places and lights the panels, for a picture that they may cover `field` of.
    pub fn arrange(
        &mut self,
        panels: &[Panel],
        (camera, lens): (&Camera, &Lens),
        lighting: &Lighting,
        field: Rect,
    ) {
        self.facets.clear();
        self.lights.clear();
        for mut facet in panels
            .iter()
            .filter_map(|it| Facet::new(it, camera, lens, field))
        {
            (facet.cells, facet.first_light) = (cells(&facet), self.lights.len());
            lighting.fill(&facet.panel, facet.cells, &mut self.lights);
            self.facets.push(facet);
        }
        self.order.clear();
        self.order.extend(0..self.facets.len() as u16);
        self.order.sort_unstable_by_key(|&index| {
            let facet = &self.facets[usize::from(index)];
            let distance = (facet.distance * 10_000.0) as i32;
            let rank = match facet.panel.layer {
                Layer::Solid => distance,
                Layer::Decal => 0,
                Layer::Free => -distance,
            };
            (facet.panel.layer, rank, index)
        });
    }

    /// Paints all of `image`, which is at most [`WIDEST`].
    pub fn paint(&self, textures: &Textures, image: &mut Image, crew: &dyn Crew) {
        let width = image.width().max(1);
        let strips = Mutex::new(image.pixels_mut().chunks_mut(width * STRIP).enumerate());
        crew.share(&|| {
            let (mut brush, mut spans) = (Brush::new(width), Spans::default());
            loop {
                let next = strips.lock().unwrap_or_else(PoisonError::into_inner).next();
                let Some((number, pixels)) = next else { break };
                let top = number * STRIP;
                let crossing = self.order.iter().copied().filter(|&index| {
                    let rows = &self.facets[usize::from(index)].rows;
                    rows.start < top + STRIP && top < rows.end
                });
                let crossing = ArrayVec::<u16, MOST_PANELS>::from_iter(crossing);
                for (row, y) in pixels.chunks_mut(width).zip(top..) {
                    self.paint_row(row, y, &crossing, textures, (&mut brush, &mut spans));
                }
            }
        });
    }

    fn paint_row(
        &self,
        row: &mut [Rgba],
        y: usize,
        crossing: &[u16],
        textures: &Textures,
        (brush, spans): (&mut Brush, &mut Spans),
    ) {
        let facet = |index: u16| &self.facets[usize::from(index)];
        let source = |index: u16| Source {
            facet: facet(index),
            texture: &textures[facet(index).panel.texture],
            grid: &self.lights[facet(index).first_light..],
        };
        let solids = crossing.partition_point(|&index| facet(index).panel.layer == Layer::Solid);
        let height = y as f32;
        let run = |&index: &u16| {
            let facet = facet(index);
            let run = facet.rows.contains(&y).then(|| facet.run(height))?;
            (!run.is_empty()).then(|| (index, run, facet.nearness.along(height)))
        };

        spans.clear(row.len());
        for (index, run, nearness) in crossing[..solids].iter().filter_map(run) {
            spans.insert(run, nearness, index);
        }
        for (run, index) in spans.runs() {
            match index {
                Some(index) => brush.load(source(index), run, height),
                None => brush.load_black(run),
            }
        }
        brush.paint(row);

        for (index, run, nearness) in crossing[solids..].iter().filter_map(run) {
            let bias = facet(index).bias;
            let nearness = Line {
                start: nearness.start * bias,
                per_column: nearness.per_column * bias,
            };
            spans.in_front(run, nearness, |run| {
                brush.load(source(index), run.clone(), height);
                brush.glaze(row, run);
            });
        }
    }
}

/// How finely a facet's light is worked out: enough for the shadow in a corner to be soft.
fn cells(facet: &Facet) -> (usize, usize) {
    let per_square = match facet.panel.shading {
        Shading::Surface | Shading::Mark if facet.distance < 2.6 => 12.0,
        Shading::Surface | Shading::Mark => 7.0,
        Shading::Figure => 3.0,
        Shading::Shining | Shading::Glow => 0.0,
    };
    let count = |length: f32| (length * per_square - 0.01) as usize + 1;
    (
        count(facet.panel.across.length()),
        count(facet.panel.down.length()),
    )
}
