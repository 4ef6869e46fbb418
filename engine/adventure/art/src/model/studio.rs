//! Portraits of models without perspective, fitted to their pictures: creatures, objects, missiles.

use super::{Library, Model, Ray};
use crate::Result;
use crate::catalogue::Item;
use crate::picture::Picture;
use crate::raster;
use crate::vector::{Placement, vector};

/// The edges of a model's silhouette.
struct Extent {
    left: f64,
    right: f64,
    bottom: f64,
    top: f64,
}

impl Extent {
    fn of(model: &Model) -> Self {
        const PROBES: i32 = 120;
        let bounds = model.bounds();
        let step = 2.0 * bounds.radius / f64::from(PROBES);
        let mut extent = Self {
            left: f64::MAX,
            right: f64::MIN,
            bottom: f64::MAX,
            top: f64::MIN,
        };
        for i in 0..PROBES * PROBES {
            let x = bounds.centre.x - bounds.radius + step * f64::from(i % PROBES);
            let y = bounds.centre.y - bounds.radius + step * f64::from(i / PROBES);
            let inside = (extent.left..extent.right).contains(&x)
                && (extent.bottom..extent.top).contains(&y);
            if !inside && model.hit(Ray::straight_ahead(x, y), f64::MAX).is_some() {
                extent.left = extent.left.min(x - step / 2.0);
                extent.right = extent.right.max(x + step / 2.0);
                extent.bottom = extent.bottom.min(y - step / 2.0);
                extent.top = extent.top.max(y + step / 2.0);
            }
        }
        extent
    }

    /// The scales across and up at which it fills the item, leaving room for an outline.
    fn scales(&self, item: &Item) -> (f64, f64) {
        let (width, height) = item.size();
        (
            (width - 2.0) / (self.right - self.left),
            (height - 2.0).max(3.0) / (self.top - self.bottom),
        )
    }
}

/// Stands the model on the middle of the item's bottom edge.
fn shoot(
    model: &Model,
    extent: &Extent,
    item: &Item,
    (across, up): (f64, f64),
    samples: i32,
) -> Picture {
    let (width, height) = item.size();
    let floor = (height - 1.0).max(3.0);
    let middle = (extent.left + extent.right) / 2.0;
    raster::paint(item.width, item.height, samples, |x, y| {
        model.look(Ray::straight_ahead(
            middle + (x - width / 2.0) / across,
            extent.bottom + (floor - y) / up,
        ))
    })
}

/// Fills the item, making the model at most `wider` or `taller` times out of proportion.
fn fitted(model: &Model, item: &Item, wider: f64, taller: f64) -> Picture {
    let extent = Extent::of(model);
    let (across, up) = extent.scales(item);
    let scales = (across.min(up * wider), up.min(across * taller));
    shoot(model, &extent, item, scales, 3)
}

/// Creatures are modelled in pixels, and shrunk only where a pose would not fit.
pub fn creature(models: &Library, item: &Item) -> Result<Picture> {
    // A little short of a true profile, so that the face and both legs can be seen.
    let turn = match item.view.as_str() {
        "side" => 72.0,
        "back" => 180.0,
        _ => 0.0,
    };
    let model = models.build(
        &[&item.subject],
        &item.view,
        Placement::default().tilted(8.0).turned(turn),
    )?;
    let extent = Extent::of(&model);
    let (across, up) = extent.scales(item);
    let scale = across.min(up).min(1.0);
    Ok(shoot(&model, &extent, item, (scale, scale), 2))
}

/// An object at rest. It may be squashed somewhat, which reads as lying on the floor.
pub fn object(models: &Library, item: &Item) -> Result<Picture> {
    let model = models.build(
        &[&item.subject],
        &item.view,
        Placement::default().tilted(22.0),
    )?;
    Ok(fitted(&model, item, 1.7, 1.1))
}

/// A weapon in flight, from the model of the same weapon at rest, whose point is to the right.
pub fn projectile(models: &Library, item: &Item) -> Result<Picture> {
    let tumbles = item.height > 40;
    let (turn, roll) = match (item.view.as_str(), tumbles) {
        ("front", false) => (-68.0, -12.0),
        ("back", false) => (62.0, 14.0),
        ("front", true) => (-45.0, -55.0),
        ("back", true) => (50.0, 60.0),
        (_, true) => (0.0, 45.0),
        (_, false) => (0.0, 0.0),
    };
    let pointing_left = vector(if item.view == "front" { 1.0 } else { -1.0 }, 1.0, 1.0);
    let placement = Placement::default()
        .stretched(pointing_left)
        .turned(turn)
        .rolled(roll);
    let model = models.build(&[&item.subject], "flying", placement)?;
    Ok(fitted(&model, item, 1.3, 1.3))
}

/// Fills a picture with what lies within a width and height about the model's origin.
pub fn flat(
    model: &Model,
    (width, height): (i32, i32),
    (across, up): (f64, f64),
    light: f64,
) -> Picture {
    raster::paint(width, height, 2, |x, y| {
        let ray = Ray::straight_ahead(
            (x / f64::from(width) - 0.5) * across,
            (0.5 - y / f64::from(height)) * up,
        );
        model.look_in_light(ray, |_| light)
    })
}

/// A model that is measured in pixels from the middle of the picture.
pub fn life_size(models: &Library, name: &str, width: i32, height: i32) -> Result<Picture> {
    let model = models.build(&[name], "", Placement::default())?;
    Ok(flat(
        &model,
        (width, height),
        (width.into(), height.into()),
        1.0,
    ))
}
