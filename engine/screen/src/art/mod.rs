//! The pictures, lettering and names of one game. They are asked for by what they are for,
//! and decoded when first needed. What a set lacks is an empty picture, which draws nothing.

mod font;
mod treatment;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use torchlit_assets::roles::Role;
use torchlit_formats::graphics::{Graphics, Zone};

pub use self::font::{Font, scroll_lettering};
pub use self::treatment::{Remap, Treatment};
use crate::frame::{Picture, Point, Rect, Sprite};

const ICON_SIZE: i32 = 16;
const PORTRAITS: u8 = 24;
const PORTRAIT_WIDTH: i32 = 32;
const PORTRAIT_HEIGHT: i32 = 29;

/// An item, if the role has one, and what is done to it.
type Recipe = (Option<u16>, Treatment);

/// One GRAPHICS.DAT, ready to draw from.
pub struct Art {
    graphics: Arc<Graphics>,
    /// For each item, its picture as it is and mirrored.
    pictures: Vec<[OnceLock<Picture>; 2]>,
    treated: Mutex<HashMap<Recipe, Arc<Picture>>>,
    nothing: Picture,
    font: Font,
    names: Vec<String>,
    /// By their numbers.
    zones: Vec<Option<Zone>>,
}

/// Where a picture lands in a zone of the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// What it covers.
    pub area: Rect,
    /// The part of the picture that is not cut off.
    pub source: Rect,
}

impl Art {
    pub fn new(graphics: impl Into<Arc<Graphics>>) -> Self {
        let graphics = graphics.into();
        let mut zones = Vec::new();
        if let Ok(layout) = graphics.layout() {
            let last = layout
                .records()
                .map(|(number, _)| number)
                .max()
                .unwrap_or(0);
            zones.resize(usize::from(last) + 1, None);
            for (number, _) in layout.records() {
                zones[usize::from(number)] = layout.zone(number);
            }
        }
        Self {
            pictures: vec![Default::default(); graphics.edition().item_count().into()],
            treated: Mutex::default(),
            nothing: Picture::default(),
            font: Font::new(graphics.font().unwrap_or_default()),
            names: graphics.names().unwrap_or_default(),
            zones,
            graphics,
        }
    }

    /// Whether the set has a picture for `role`.
    pub fn has(&self, role: Role) -> bool {
        role.item()
            .is_some_and(|item| !self.graphics.is_empty(item))
    }

    pub fn picture(&self, role: Role) -> &Picture {
        self.oriented(role, false)
    }

    /// The picture, with left and right exchanged if `mirror`.
    pub fn oriented(&self, role: Role, mirror: bool) -> &Picture {
        let Some((item, slots)) = role
            .item()
            .and_then(|item| Some((item, self.pictures.get(usize::from(item))?)))
        else {
            return &self.nothing;
        };
        slots[usize::from(mirror)].get_or_init(|| {
            let image = self.graphics.image(item);
            let mut picture = image
                .inspect_err(|error| log::debug!("no picture for {role:?}: {error}"))
                .map(Picture::from)
                .unwrap_or_default();
            if mirror {
                picture.mirror();
            }
            picture
        })
    }

    /// The picture after `treatment`, which is worked out only once.
    pub fn treated(&self, role: Role, treatment: Treatment) -> Arc<Picture> {
        let mut treated = self.treated.lock().unwrap_or_else(PoisonError::into_inner);
        let known = treated.entry((role.item(), treatment));
        Arc::clone(known.or_insert_with(|| Arc::new(treatment.apply(self.picture(role)))))
    }

    pub fn icon(&self, number: u8) -> Sprite<'_> {
        let (column, row) = (i32::from(number % 16), i32::from(number / 16 % 2));
        let area = Rect::new(column * ICON_SIZE, row * ICON_SIZE, ICON_SIZE, ICON_SIZE);
        self.picture(Role::Icons(number / 32)).part(area)
    }

    /// The portrait in one of the champions' mirrors.
    pub fn portrait(&self, number: u8) -> Sprite<'_> {
        let (column, row) = (i32::from(number % 8), i32::from(number / 8));
        let corner = Point::new(column * PORTRAIT_WIDTH, row * PORTRAIT_HEIGHT);
        self.picture(Role::Portraits)
            .part(Rect::at(corner, PORTRAIT_WIDTH, PORTRAIT_HEIGHT))
    }

    /// The pixels of every portrait, for the game to give to the champions that it raises.
    pub fn portraits(&self) -> impl Iterator<Item = Vec<u8>> {
        (0..PORTRAITS).map(|number| self.portrait(number).rows().flatten().copied().collect())
    }

    /// The name of the object that has this icon.
    pub fn object_name(&self, icon: u8) -> &str {
        self.names.get(usize::from(icon)).map_or("", String::as_str)
    }

    pub fn font(&self) -> &Font {
        &self.font
    }

    /// Places something of `width` by `height` in a zone, moved by `shift`, if any of it shows.
    pub fn place(&self, zone: u16, width: i32, height: i32, shift: Point) -> Option<Placed> {
        let zone = self.zones.get(usize::from(zone))?.as_ref()?;
        let placement = zone.place([width, height], [shift.x, shift.y])?;
        let (rect, [skip_x, skip_y]) = (placement.rect, placement.skip);
        Some(Placed {
            area: Rect::new(rect.x, rect.y, rect.width, rect.height),
            source: Rect::new(skip_x, skip_y, rect.width, rect.height),
        })
    }
}

impl From<torchlit_formats::Image> for Picture {
    fn from(image: torchlit_formats::Image) -> Self {
        Self::new(image.width.into(), image.height.into(), image.pixels)
    }
}
