//! Turning zone records into positions, exactly as the DOS game does.

use super::layout::DEEPEST;
use super::{Layout, ZoneRecord};

const TOP_LEFT: u16 = 1;
const SIZE: u16 = 9;
const ATTACHED: u16 = 10;
const UNLIMITED: i32 = 20_000;

/// A rectangle, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
}

/// Where a zone is, in the coordinates of the last of its parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Zone {
    /// Which pixel of a picture lies on the point: see [`ZoneRecord::kind`].
    pub anchor: u16,
    /// The point's x and y.
    pub point: [i32; 2],
    /// Nothing is drawn outside this.
    pub clip: Rect,
    /// The width and height of its parent, if that is a size. On the Atari, the size to which an
    /// ornament is shrunk there.
    pub size: Option<[i32; 2]>,
}

/// Where a picture lands in a zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// What is left of it after clipping.
    pub rect: Rect,
    /// How many columns were lost on the left, and rows at the top.
    pub skip: [i32; 2],
}

/// The offset of an anchor from the top left corner of something of this size.
fn anchor_offset(anchor: u16, [width, height]: [i32; 2]) -> [i32; 2] {
    // ORIGINAL BUG: the middle is rounded up, so centred things sit up to a pixel high and left.
    let x = match anchor {
        1 | 4 | 8 => 0,
        2 | 3 | 6 => width - 1,
        _ => (width + 1) / 2,
    };
    let y = match anchor {
        1 | 2 | 5 => 0,
        3 | 4 | 7 => height - 1,
        _ => (height + 1) / 2,
    };
    [x, y]
}

impl ZoneRecord {
    fn values(self) -> [i32; 2] {
        [self.x.into(), self.y.into()]
    }

    /// The box of this size that has its anchor on this point.
    fn boxed(self, size: Self) -> Rect {
        let ([x, y], [width, height]) = (self.values(), size.values());
        let [dx, dy] = anchor_offset(self.kind, [width, height]);
        Rect {
            x: x - dx,
            y: y - dy,
            width,
            height,
        }
    }
}

impl Layout {
    /// Works out where a zone is. A size, or a zone that does not exist, is nowhere.
    pub fn zone(&self, number: u16) -> Option<Zone> {
        let mut record = self.record(number).filter(|record| record.kind != SIZE)?;
        let parent_of =
            |record: ZoneRecord| self.record(record.parent).filter(|_| record.parent != 0);
        let mut zone = Zone {
            anchor: record.kind % ATTACHED,
            point: if record.kind < ATTACHED {
                record.values()
            } else {
                [0, 0]
            },
            clip: Rect {
                x: 0,
                y: 0,
                width: UNLIMITED,
                height: UNLIMITED,
            },
            size: parent_of(record)
                .filter(|parent| parent.kind == SIZE)
                .map(ZoneRecord::values),
        };
        let mut carry = false;
        for _ in 0..DEEPEST {
            let Some(mut parent) = parent_of(record) else {
                break;
            };
            if record.kind >= ATTACHED {
                let size = parent_of(parent)?;
                let area = parent.boxed(size);
                zone.shift([area.x, area.y]);
                zone.limit(area);
                let [dx, dy] = anchor_offset(record.kind - ATTACHED, size.values());
                zone.point[0] += dx + i32::from(record.x);
                zone.point[1] += dy + i32::from(record.y);
                parent = size;
            } else if parent.kind == TOP_LEFT {
                zone.shift(parent.values());
            } else if parent.kind == SIZE {
                let area = record.boxed(parent);
                if std::mem::take(&mut carry) {
                    zone.shift([area.x, area.y]);
                }
                zone.limit(area);
            } else {
                carry = true;
            }
            record = parent;
        }
        Some(zone)
    }
}

impl Zone {
    /// A zone with no size of its own.
    pub const fn new(anchor: u16, point: [i32; 2], clip: Rect) -> Self {
        Self {
            anchor,
            point,
            clip,
            size: None,
        }
    }

    /// Places something of this width and height, moved by `shift`. Gives `None` if none of it shows.
    pub fn place(&self, size: [i32; 2], shift: [i32; 2]) -> Option<Placement> {
        let (offset, clip) = (anchor_offset(self.anchor, size), self.clip);
        let [left, top] = [0, 1].map(|axis| self.point[axis] + shift[axis] - offset[axis]);
        let (x, y) = (left.max(clip.x), top.max(clip.y));
        let width = (left + size[0]).min(clip.x + clip.width) - x;
        let height = (top + size[1]).min(clip.y + clip.height) - y;
        (width > 0 && height > 0).then_some(Placement {
            rect: Rect {
                x,
                y,
                width,
                height,
            },
            skip: [x - left, y - top],
        })
    }

    /// The zone's own rectangle, which it has if its parent is a size.
    pub fn rect(&self) -> Option<Rect> {
        self.place(self.size?, [0, 0])
            .map(|placement| placement.rect)
    }

    fn shift(&mut self, [dx, dy]: [i32; 2]) {
        self.point = [self.point[0] + dx, self.point[1] + dy];
        self.clip.x += dx;
        self.clip.y += dy;
    }

    fn limit(&mut self, area: Rect) {
        // ORIGINAL BUG: pushing in the left or top edge does not shrink the clip, so it slides.
        // Doors at the left edge of the view show a little beyond their doorway.
        let clip = &mut self.clip;
        clip.x = clip.x.max(area.x);
        clip.y = clip.y.max(area.y);
        clip.width = clip.width.min(area.x + area.width - clip.x);
        clip.height = clip.height.min(area.y + area.height - clip.y);
    }
}
