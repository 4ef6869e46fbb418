//! The pictures, lettering and names of one game. They are asked for by what they are for,
//! and decoded when first needed. What a set lacks is an empty picture, which draws nothing.

mod font;
mod treatment;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::roles::{Role, Site};
use torchlit_assets::words::Words;

pub use self::font::{Font, scroll_lettering};
pub use self::treatment::Treatment;
use crate::frame::{Picture, Point, Rect, Sprite};

const ICON_SIZE: i32 = 16;
const PORTRAITS: u8 = 24;
const PORTRAIT_WIDTH: i32 = 32;
const PORTRAIT_HEIGHT: i32 = 29;

/// A picture's slot, if the role has one, and what is done to it.
type Recipe = (Option<usize>, Treatment);

/// One catalogue, ready to draw from.
pub struct Art {
    catalogue: Catalogue,
    /// For each slot, its picture as it is and mirrored.
    pictures: Vec<[OnceLock<Picture>; 2]>,
    treated: Mutex<HashMap<Recipe, Arc<Picture>>>,
    nothing: Picture,
    font: Font,
}

/// Where a picture lands at a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// What it covers.
    pub area: Rect,
    /// The part of the picture that is not cut off.
    pub source: Rect,
}

impl Art {
    pub fn new(catalogue: impl Into<Catalogue>) -> Self {
        let catalogue = catalogue.into();
        Self {
            pictures: vec![Default::default(); Catalogue::SLOTS],
            treated: Mutex::default(),
            nothing: Picture::default(),
            font: Font::new(catalogue.font()),
            catalogue,
        }
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    pub fn words(&self) -> &Words {
        &self.catalogue.words
    }

    /// Whether the set has a picture for `role`.
    pub fn has(&self, role: Role) -> bool {
        self.catalogue.has(role)
    }

    pub fn picture(&self, role: Role) -> &Picture {
        self.oriented(role, false)
    }

    /// The picture, with left and right exchanged if `mirror`.
    pub fn oriented(&self, role: Role, mirror: bool) -> &Picture {
        let Some(slot) = Catalogue::slot(role) else {
            return &self.nothing;
        };
        self.pictures[slot][usize::from(mirror)].get_or_init(|| {
            let image = self.catalogue.image(role);
            let mut picture = image.map(Picture::from).unwrap_or_default();
            if mirror {
                picture.mirror();
            }
            picture
        })
    }

    /// The picture after `treatment`, which is worked out only once.
    pub fn treated(&self, role: Role, treatment: Treatment) -> Arc<Picture> {
        let mut treated = self.treated.lock().unwrap_or_else(PoisonError::into_inner);
        let known = treated.entry((Catalogue::slot(role), treatment));
        let sampling = self.catalogue.perspective.sampling;
        Arc::clone(known.or_insert_with(|| Arc::new(treatment.apply(self.picture(role), sampling))))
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
        self.words().object(icon)
    }

    pub fn font(&self) -> &Font {
        &self.font
    }

    /// Places something of `width` by `height` at a site, moved by `shift`, if any of it shows.
    pub fn place(&self, site: Site, width: i32, height: i32, shift: Point) -> Option<Placed> {
        let zone = self.catalogue.zone(site)?;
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
