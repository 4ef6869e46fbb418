//! Where things go in the dungeon view.

mod geometry;
mod hangings;
mod numbered;
mod stonework;

use torchlit_formats::graphics::{AtariView, Graphics, Zone};

use self::numbered::Numbered;
use self::stonework::Stonework;
use super::Looks;
use crate::roles::Site;

pub enum Layout {
    /// The file has a table of zones.
    Numbered(Box<Numbered>),
    /// It has none, so they are worked out.
    Geometric(&'static Stonework),
}

impl Layout {
    pub fn of(graphics: &Graphics, atari: Option<AtariView>) -> Self {
        match (atari, graphics.layout()) {
            (Some(view), _) => Self::Numbered(Numbered::of_atari(view).into()),
            (_, Ok(layout)) => Self::Numbered(Numbered::of_dos(&layout).into()),
            _ if graphics.edition().has_atari_numbers() => Self::Geometric(&stonework::PADDED),
            _ => Self::Geometric(&stonework::TRIMMED),
        }
    }

    pub fn zone(&self, site: Site, creatures: &[Looks]) -> Option<Zone> {
        match self {
            Self::Numbered(table) => table.zone(site, creatures),
            Self::Geometric(stonework) => geometry::zone(stonework, site, creatures),
        }
    }
}
