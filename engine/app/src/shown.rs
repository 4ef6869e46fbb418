//! What a front end is given to show.

use torchlit_screen::frame::{Image, Rgba};

use crate::placement::Placement;

/// A picture, and the box of the window that it is stretched to fill. The rest is black.
#[derive(Clone, Copy, Debug)]
pub struct Shown<'a> {
    pub image: &'a Image,
    pub placement: Placement,
}

/// What one pixel of the window covers along one axis: a pixel of the image, and so many 256ths of
/// the next. Taking their mean gives all of the image's pixels the same size at any scale.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cover {
    first: usize,
    next: usize,
    spill: u32,
}

impl Shown<'_> {
    /// Draws the whole window as `0x00RRGGBB`, for a front end that has nothing to stretch with.
    pub fn fill(&self, window: &mut [u32], window_width: usize) {
        let Placement {
            left,
            top,
            width,
            height,
        } = self.placement;
        let [left, top, width, height] = [left, top, width, height].map(|it| it as usize);
        let image = self.image;
        let is_inside =
            left + width <= window_width && (top + height) * window_width <= window.len();
        if !is_inside || image.pixels().is_empty() {
            return window.fill(0);
        }
        window[..top * window_width].fill(0);
        window[(top + height) * window_width..].fill(0);

        let columns = Vec::from_iter(covers(image.width(), width));
        let source = |row: usize| &image.pixels()[row * image.width()..][..image.width()];
        let mut mixed = vec![0; image.width()];
        let mut above = None;
        for (rows, y) in covers(image.height(), height).zip(top..) {
            let start = y * window_width;
            if above.replace(rows) == Some(rows) {
                window.copy_within(start - window_width..start, start);
                continue;
            }
            let pairs = source(rows.first).iter().zip(source(rows.next));
            for (pixel, (&upper, &lower)) in mixed.iter_mut().zip(pairs) {
                *pixel = mix(packed(upper), packed(lower), rows.spill);
            }
            let row = &mut window[start..start + window_width];
            row[..left].fill(0);
            row[left + width..].fill(0);
            if width == image.width() {
                row[left..left + width].copy_from_slice(&mixed);
                continue;
            }
            for (pixel, cover) in row[left..].iter_mut().zip(&columns) {
                *pixel = mix(mixed[cover.first], mixed[cover.next], cover.spill);
            }
        }
    }
}

fn covers(from: usize, to: usize) -> impl Iterator<Item = Cover> {
    (0..to).map(move |at| {
        let first = at * from / to;
        let beyond = ((at + 1) * from).saturating_sub((first + 1) * to);
        Cover {
            first,
            next: (first + 1).min(from - 1),
            spill: (beyond * 256 / from) as u32,
        }
    })
}

fn packed([red, green, blue, _]: Rgba) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn mix(first: u32, next: u32, spill: u32) -> u32 {
    let lanes = |mask: u32| ((first & mask) * (256 - spill) + (next & mask) * spill) >> 8 & mask;
    lanes(0xFF_00FF) | lanes(0xFF00)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(width: u32) -> Vec<u32> {
        let mut image = Image::default();
        image.resize(2, 1);
        image.pixels_mut()[1] = [200, 100, 50, 255];
        let placement = Placement {
            left: 1,
            top: 1,
            width,
            height: 2,
        };
        let mut window = vec![7; 6 * 3];
        Shown {
            image: &image,
            placement,
        }
        .fill(&mut window, 6);
        assert_eq!(window[..6], [0; 6]);
        assert_eq!(window[6..12], window[12..]);
        window.split_off(12)
    }

    #[test]
    fn a_whole_multiple_is_exact_and_any_other_blends_one_pixel_at_each_edge() {
        assert_eq!(filled(4), [0, 0, 0, 0xC8_6432, 0xC8_6432, 0]);
        assert_eq!(filled(3), [0, 0, 0x64_3219, 0xC8_6432, 0, 0]);
        assert_eq!(filled(6), [0; 6], "a box that does not fit shows nothing");
    }
}
