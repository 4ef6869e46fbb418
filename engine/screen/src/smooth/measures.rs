//! Where the classic view puts things on the square ahead. The smooth view takes its measurements
//! from there, so it suits any edition's pictures.

use torchlit_assets::roles::{Role, Site, ViewPlace};
use torchlit_game::Species;

use crate::art::Art;
use crate::frame::{Point, Rect};

pub const WALL_AHEAD: Rect = Rect::new(32, 9, 160, 111);

/// The box that something of this size takes.
pub fn area(art: &Art, site: Site, width: i32, height: i32) -> Option<Rect> {
    Some(art.place(site, width, height, Point::ORIGIN)?.area)
}

/// The box that a picture takes.
pub fn area_of(art: &Art, site: Site, role: Role) -> Option<Rect> {
    let picture = art.picture(role);
    area(art, site, picture.width(), picture.height())
}

pub fn wall_ornament(art: &Art, ornament: u8) -> Option<Rect> {
    let site = Site::WallOrnament {
        ornament,
        place: ViewPlace::AHEAD,
        from_side: false,
    };
    area_of(art, site, Role::WallOrnamentFront(ornament))
}

/// The row below the foot of an object in an alcove.
pub fn alcove_shelf(art: &Art, look: u8) -> i32 {
    let place = ViewPlace::AHEAD;
    area(art, Site::InAlcove { look, place }, 1, 1).map_or(WALL_AHEAD.bottom(), Rect::bottom)
}

/// How many pixels above the floor a species keeps.
pub fn hovering(art: &Art, species: Species) -> i32 {
    /// The row below the feet of those that stand furthest back.
    const FLOOR: i32 = 111;
    let site = Site::Creature {
        species,
        place: ViewPlace::AHEAD,
        spot: 4,
    };
    area(art, site, 1, 1).map_or(0, |feet| (FLOOR - feet.bottom()).max(0))
}
