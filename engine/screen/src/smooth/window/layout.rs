//! Where the parts of the classic screen go in a window that the smooth view fills.

use arrayvec::ArrayVec;

use crate::frame::{Point, Rect, SCREEN, VIEW_BOX};

const CHAMPIONS: Rect = Rect::new(0, 0, 276, 33);
const FORMATION: Rect = Rect::new(276, 0, 44, 33);
/// The name of what is in the hand, the spells, the actions and the arrows.
const COLUMN: Rect = Rect::new(224, 33, 96, 136);
const SPELLS: Rect = Rect::new(224, 33, 96, 43);
const ACTIONS: Rect = Rect::new(224, 76, 96, 47);
const ARROWS: Rect = Rect::new(224, 123, 96, 46);
const MESSAGES: Rect = Rect::new(0, 169, 320, 31);
/// How much taller than wide the original's pixels were shown.
const TALLEST: f32 = 1.2;
/// How far the dungeon may go on beyond the classic view, in that view's pixels. Any further, and
/// the eye would be looking past the party's own square.
const OVERSCAN: Point = Point::new(110, 36);

/// A box of the classic screen, and the box of the picture that it is enlarged to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub source: Rect,
    pub target: Rect,
}

impl Part {
    pub fn enlarged(source: Rect, corner: Point, scale: i32) -> Self {
        let target = Rect::at(corner, source.width * scale, source.height * scale);
        Self { source, target }
    }

    /// As large as fits in `room` at a whole multiple, and in its middle.
    fn centred(source: Rect, room: Rect) -> Self {
        let scale = (room.width / source.width)
            .min(room.height / source.height)
            .max(1);
        let half = Point::new(source.width * scale / 2, source.height * scale / 2);
        Self::enlarged(source, room.centre() - half, scale)
    }

    /// Where the top left corner of a pixel of the screen goes.
    pub fn to_picture(self, at: Point) -> Point {
        let (Self { source, target }, at) = (self, at - self.source.corner());
        let along = |at: i32, from: i32, to: i32| (at * to + from - 1).div_euclid(from);
        (target.corner()).moved(
            along(at.x, source.width, target.width),
            along(at.y, source.height, target.height),
        )
    }

    fn to_screen(self, at: Point) -> Point {
        let (Self { source, target }, at) = (self, at - self.target.corner());
        let along = |at: i32, from: i32, to: i32| (at * to / from.max(1)).clamp(0, to - 1);
        (source.corner()).moved(
            along(at.x, target.width, source.width),
            along(at.y, target.height, source.height),
        )
    }

    fn distance(self, at: Point) -> i32 {
        let area = self.target;
        let outside = |at: i32, start: i32, end: i32| (start - at).max(at + 1 - end).max(0);
        outside(at.x, area.x, area.right()) + outside(at.y, area.y, area.bottom())
    }
}

/// What has the player's attention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Front {
    #[default]
    Dungeon,
    Inventory,
    /// The party sleeps or the game is frozen, and the dungeon may not be seen.
    Notice,
    Menu,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub bounds: Rect,
    /// How many pixels wide and high one of the interface is.
    pub scale: i32,
    /// What the classic view would fill.
    pub stage: Rect,
    /// What the smooth one does.
    pub field: Rect,
    /// All but the view box and the messages.
    pub controls: ArrayVec<Part, 5>,
    pub messages: Part,
    /// Room for a small map, if there is any.
    pub aside: Option<Rect>,
}

impl Layout {
    /// The size of the interface's pixels that suits a window.
    pub fn scale_for(width: i32, height: i32) -> i32 {
        match is_upright(width, height) {
            true => width / SCREEN.width,
            false => ((height + 160) / 270).min((width + 160) / 400),
        }
        .max(1)
    }

    pub fn for_window(width: i32, height: i32) -> Self {
        Self::new(width, height, Self::scale_for(width, height))
    }

    pub fn new(width: i32, height: i32, scale: i32) -> Self {
        let bounds = Rect::new(0, 0, width, height);
        let mut layout = match is_upright(width, height) {
            true => Self::upright(bounds, scale),
            false => Self::wide(bounds, scale),
        };
        let stage = layout.stage;
        let (more_x, more_y) = (
            OVERSCAN.x * stage.width / VIEW_BOX.width,
            OVERSCAN.y * stage.height / VIEW_BOX.height,
        );
        let field = Rect::at(
            stage.corner().moved(-more_x, -more_y),
            stage.width + 2 * more_x,
            stage.height + 2 * more_y,
        );
        layout.field = field.intersection(bounds).unwrap_or(bounds);
        layout
    }

    /// The interface lies over the edges of the dungeon, and hides nothing that the classic view shows.
    fn wide(bounds: Rect, scale: i32) -> Self {
        let uncovered = bounds.width - 90 * scale;
        let (width, height) = stage_size(uncovered, bounds.height - 45 * scale);
        let left = ((bounds.width - width) / 2).min(uncovered - width);
        let stage = Rect::new(
            left,
            (bounds.height + 13 * scale - height) / 2,
            width,
            height,
        );

        let at = |source: Rect, x: i32, y: i32| Part::enlarged(source, Point::new(x, y), scale);
        let flush_right = |source: Rect| {
            at(
                source,
                bounds.width - source.width * scale,
                source.y * scale,
            )
        };
        let champions = (stage.centre().x - CHAMPIONS.width * scale / 2)
            .min(bounds.width - SCREEN.width * scale)
            .max(0);
        let below = COLUMN.bottom() + 3;
        let side = (bounds.height / scale - below - 1).min(87);
        let aside = Rect::new(
            bounds.width - 87 * scale,
            below * scale,
            87 * scale,
            side * scale,
        );
        Self {
            bounds,
            scale,
            stage,
            field: bounds,
            controls: [
                at(CHAMPIONS, champions, 0),
                flush_right(FORMATION),
                flush_right(COLUMN),
            ]
            .into_iter()
            .collect(),
            messages: at(MESSAGES, 0, bounds.height - MESSAGES.height * scale),
            aside: (side >= 48).then_some(aside),
        }
    }

    /// The controls are under the dungeon, as large as they can be, where thumbs reach them.
    fn upright(bounds: Rect, scale: i32) -> Self {
        let (top, rows) = (CHAMPIONS.height * scale, ACTIONS.height + ARROWS.height);
        let room = bounds.height - top - MESSAGES.height * scale;
        let spare = room - bounds.width * VIEW_BOX.height / VIEW_BOX.width;
        let large = (bounds.width / (2 * COLUMN.width)).min(spare / rows).max(1);
        let (width, height) = stage_size(bounds.width, room - rows * large);
        let gap = ((room - rows * large - height) / 3).max(0);
        let stage = Rect::new(
            (bounds.width - width) / 2,
            top + gap.min(height / 6),
            width,
            height,
        );

        let left = ((bounds.width - SCREEN.width * scale) / 2).max(0);
        let at = |source: Rect, y: i32| {
            Part::enlarged(source, Point::new(left + source.x * scale, y), scale)
        };
        // Each has a gutter on its left, which is not to count in the centring.
        let (middle, first) = (
            bounds.width / 2 - 4 * large,
            bounds.height - rows * large - gap,
        );
        let control = |source: Rect, x: i32, y: i32| {
            Part::enlarged(
                source,
                Point::new(middle + x * large, first + y * large),
                large,
            )
        };
        let controls = [
            at(CHAMPIONS, 0),
            at(FORMATION, 0),
            control(SPELLS, -COLUMN.width, 0),
            control(ACTIONS, 0, 0),
            control(ARROWS, -COLUMN.width / 2, ACTIONS.height),
        ];
        Self {
            bounds,
            scale,
            stage,
            field: bounds,
            controls: controls.into(),
            messages: at(MESSAGES, stage.bottom()),
            aside: None,
        }
    }

    /// Where the view box goes: an inventory keeps its pixels square and of one size.
    pub fn view_box(&self, is_dungeon: bool) -> Part {
        match is_dungeon {
            true => Part {
                source: VIEW_BOX,
                target: self.stage,
            },
            false => Part::centred(VIEW_BOX, self.stage),
        }
    }

    /// A menu is laid out for the whole screen.
    pub fn menu(&self) -> Part {
        Part::centred(SCREEN, self.bounds)
    }

    /// The pixel of the classic screen that shows at a point of the picture, or the nearest to it.
    pub fn to_screen(&self, at: Point, front: Front) -> Point {
        if front == Front::Menu {
            return self.menu().to_screen(at);
        }
        let view = self.view_box(front == Front::Dungeon);
        match self.parts(front).min_by_key(|part| part.distance(at)) {
            Some(part) if part.target.contains(at) => part.to_screen(at),
            // Beside the stage there is more dungeon, and room for all of what the hand holds.
            _ if front == Front::Dungeon => {
                let point = view.to_screen(at);
                Point::new(point.x.max(8), point.y)
            }
            part => part.unwrap_or(view).to_screen(at),
        }
    }

    /// The middle of where a pixel of the classic screen shows.
    pub fn to_picture(&self, at: Point, front: Front) -> Point {
        let part = self.parts(front).find(|part| part.source.contains(at));
        let part = part.filter(|_| front != Front::Menu).unwrap_or(self.menu());
        let (first, next) = (part.to_picture(at), part.to_picture(at.moved(1, 1)));
        Point::new((first.x + next.x) / 2, (first.y + next.y) / 2)
    }

    /// The first that has a point takes a click there.
    fn parts(&self, front: Front) -> impl Iterator<Item = Part> {
        let view = self.view_box(front == Front::Dungeon);
        let controls = self.controls.iter().copied();
        // The controls' own margins give way to the dungeon.
        (controls.clone().map(without_margins))
            .chain([view, self.messages])
            .chain(controls)
    }
}

fn without_margins(part: Part) -> Part {
    let source = part.source;
    let inner = match source.y {
        0 => Rect {
            height: 29,
            ..source
        },
        _ => Rect {
            x: source.x + 8,
            width: source.width - 8,
            ..source
        },
    };
    Part::enlarged(
        inner,
        part.to_picture(inner.corner()),
        part.target.width / source.width,
    )
}

fn is_upright(width: i32, height: i32) -> bool {
    10 * height > 11 * width
}

/// The largest that fits in this room, with pixels from square to as tall as the original's.
fn stage_size(width: i32, height: i32) -> (i32, i32) {
    let most_down = height as f32 / VIEW_BOX.height as f32;
    let across = (width as f32 / VIEW_BOX.width as f32).min(most_down);
    let down = most_down.min(TALLEST * across);
    let length = |pixels: i32, scale: f32| ((pixels as f32 * scale + 0.01) as i32).max(1);
    (
        length(VIEW_BOX.width, across),
        length(VIEW_BOX.height, down),
    )
}
