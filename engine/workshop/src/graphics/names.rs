//! Sheets that show what each name in a dungeon's text looks like with these pictures.

use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::catalogue::light::Tints;
use torchlit_assets::colour::INTERFACE;
use torchlit_assets::roles::{Aspect, Role, ViewPlace};
use torchlit_formats::Image;
use torchlit_game::{ObjectKind, Species};

use super::sheet::{self, Exhibit};
use crate::folder::Files;
use crate::names::{
    CREATURES, DOOR_ORNAMENTS, DOOR_TYPES, FLOOR_ORNAMENTS, OBJECTS, WALL_ORNAMENTS,
};

/// Begins the name of each sheet's file.
pub const PREFIX: &str = "names-of-";
const WIDTH: usize = 840;
const ICON: usize = 16;

pub fn sheets(catalogue: &Catalogue) -> Files {
    let exhibit = |name: &str, role: Role, dwellers: &[Species]| {
        Some(Exhibit {
            label: name.to_owned(),
            image: catalogue
                .image(role)
                .filter(|it| it.pixels.len() <= sheet::LARGEST)?,
            palette: catalogue.light.palette(0, Tints::of(dwellers, catalogue)),
            key: catalogue.key(role),
        })
    };
    let numbered = |names: &[&str], role: fn(u8) -> Role| {
        Vec::from_iter(
            (0..)
                .zip(names)
                .filter_map(|(number, name)| exhibit(name, role(number), &[])),
        )
    };
    let creature = |species: Species| {
        exhibit(
            CREATURES[species as usize],
            Role::Creature(species, Aspect::Front),
            &[species],
        )
    };
    let mut doors = numbered(&DOOR_TYPES, |style| Role::Door { style, depth: 1 });
    doors.extend(numbered(&DOOR_ORNAMENTS, Role::DoorOrnament));
    let subjects = [
        ("objects", objects(catalogue)),
        (
            "creatures",
            Species::ALL.into_iter().filter_map(creature).collect(),
        ),
        (
            "wall-ornaments",
            numbered(&WALL_ORNAMENTS, Role::WallOrnamentFront),
        ),
        (
            "floor-ornaments",
            numbered(&FLOOR_ORNAMENTS, |it| {
                Role::FloorOrnament(it, ViewPlace::AHEAD)
            }),
        ),
        ("doors", doors),
    ];
    let font = catalogue.font();
    let shown = subjects
        .into_iter()
        .filter(|(_, exhibits)| !exhibits.is_empty());
    shown
        .map(|(subject, exhibits)| {
            (
                format!("{PREFIX}{subject}.png"),
                sheet::draw(&exhibits, WIDTH, &font),
            )
        })
        .collect()
}

/// Each by its icon, in columns of one width.
fn objects(catalogue: &Catalogue) -> Vec<Exhibit> {
    let sheets = Vec::from_iter((0..8).map(|sheet| catalogue.image(Role::Icons(sheet))));
    let widest = OBJECTS.iter().map(|name| name.len()).max().unwrap_or(0);
    let exhibit = |kind: ObjectKind| {
        let number = usize::from(kind.icon());
        let (icons, corner) = (
            sheets[number / 32].as_ref()?,
            [number % 16, number / 16 % 2],
        );
        let mut image = Image::new(ICON as u16, ICON as u16);
        for (at, pixel) in image.pixels.iter_mut().enumerate() {
            let [x, y] = [corner[0] * ICON + at % ICON, corner[1] * ICON + at / ICON];
            *pixel = *icons.pixels.get(y * usize::from(icons.width) + x)?;
        }
        let label = format!("{:widest$}", OBJECTS[kind as usize]);
        Some(Exhibit {
            label,
            image,
            palette: INTERFACE,
            key: None,
        })
    };
    ObjectKind::ALL.into_iter().filter_map(exhibit).collect()
}
