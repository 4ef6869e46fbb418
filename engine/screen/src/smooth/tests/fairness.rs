//! The smooth view shows what the classic one does, and hides what it hides.

use torchlit_assets::roles::ViewPlace;
use torchlit_formats::dungeon::Square as Tile;
use torchlit_formats::save::Save;
use torchlit_game::{Direction, Game, Place, Rules, WallFace};
use torchlit_kit::reference;

use super::*;
use crate::samples::dos_art;
use crate::scene::{Loose, Shape, Square, Structure, Surroundings};
use crate::view::View;

const SIZE: (i32, i32) = (512, 320);

/// What the classic view shows a few pixels of through something nearer, and true perspective puts
/// wholly behind that or a wall.
const KNOWN_MISMATCHES: [&str; 2] = [
    "creature-51: FloorOrnament at depth 3, lane 0: 13 pixels",
    "door-18-ra: DoorOrnament at depth 3, lane 1: 3 pixels",
];

/// The saves from which the DOS game's screens were taken, but for those of its inventories.
fn dos_scenes() -> impl Iterator<Item = (String, Save)> {
    let index = String::from_utf8(reference::read("oracle-dos/frames/index.tsv")).unwrap();
    let names = index
        .lines()
        .skip(1)
        .map(|row| row.split('\t').next().unwrap());
    let names = Vec::from_iter(names.filter(|it| !it.starts_with("ui-")).map(str::to_owned));
    assert!(names.len() > 200);
    names.into_iter().map(|name| {
        let save = reference::save(&format!("oracle-dos/frames/{name}.sav"));
        (name, save)
    })
}

fn load(save: &Save) -> Game {
    Game::load(save, Rules::DOS).unwrap()
}

fn place_of(seen: ViewPlace, game: &Game) -> Place {
    let party = game.party();
    (party.place.ahead(party.facing, seen.depth.into())).ahead(party.facing + 1, seen.lane.into())
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Structure,
    FrontOrnament,
    SideOrnament,
    Portrait,
    DoorButton,
    DoorOrnament,
    FloorOrnament,
    Footprints,
    PitOverhead,
    Objects,
    Creatures,
    Missiles,
    Explosions,
}

impl Kind {
    #[rustfmt::skip]
    const ALL: [Self; 13] = [
        Self::Structure, Self::FrontOrnament, Self::SideOrnament, Self::Portrait, Self::DoorButton,
        Self::DoorOrnament, Self::FloorOrnament, Self::Footprints, Self::PitOverhead, Self::Objects,
        Self::Creatures, Self::Missiles, Self::Explosions,
    ];

    fn take_from_classic(self, square: &mut Square) {
        match (self, &mut square.shape) {
            (Self::Structure, Shape::Wall(_)) => {}
            (Self::Structure, shape) => *shape = Shape::Corridor,
            (Self::FrontOrnament, Shape::Wall(wall)) => wall.front = None,
            (Self::SideOrnament, Shape::Wall(wall)) => wall.side = None,
            (Self::Portrait, Shape::Wall(wall)) => wall.portrait = None,
            (Self::DoorButton, Shape::Door(door)) => door.button = false,
            (Self::DoorOrnament, Shape::Door(door)) => door.ornament = None,
            (Self::FloorOrnament, _) => square.floor_ornament = None,
            (Self::Footprints, _) => square.footprints = false,
            (Self::PitOverhead, _) => square.under_pit = false,
            (Self::Objects, _) => square.objects.clear(),
            (Self::Creatures, _) => square.group = None,
            (Self::Missiles, _) => square.projectiles.clear(),
            (Self::Explosions, _) => square.explosions.clear(),
            _ => {}
        }
    }

    fn take_from_smooth(self, around: &mut Surroundings, place: Place, seen: ViewPlace) {
        let face = |side: Direction| side as usize;
        let (front, side) = (
            face(around.facing.opposite()),
            face(around.facing - i32::from(seen.lane.signum())),
        );
        let plot = around
            .plots
            .iter_mut()
            .find(|it| it.place == place)
            .unwrap();
        match (self, &mut plot.structure) {
            (Self::Structure, structure) => *structure = Structure::Corridor,
            (Self::FrontOrnament, Structure::Wall(faces)) => faces[front] = WallFace::default(),
            (Self::SideOrnament, Structure::Wall(faces)) => faces[side] = WallFace::default(),
            (Self::Portrait, Structure::Wall(faces)) => faces[front].portrait = None,
            (Self::DoorButton, Structure::Door { door, .. }) => door.button = false,
            (Self::DoorOrnament, Structure::Door { door, .. }) => door.ornament = None,
            (Self::FloorOrnament, _) => plot.floor_ornament = None,
            (Self::Footprints, _) => plot.footprints = false,
            (Self::PitOverhead, _) => plot.under_pit = false,
            (Self::Creatures, _) => around.figures.retain(|it| it.place != place),
            _ => around.things.retain(|thing| match (self, thing.kind) {
                (Self::Objects, Loose::Object { .. })
                | (Self::Missiles, Loose::Missile { .. })
                | (Self::Explosions, Loose::Explosion { .. }) => thing.place != place,
                _ => true,
            }),
        }
    }
}

/// A thing has pixels if taking it away changes the picture.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn each_thing_that_the_classic_view_shows_has_pixels_in_the_smooth_one() {
    let (art, mut shown, mut lost) = (dos_art(), [0; Kind::ALL.len()], Vec::new());
    for (name, save) in dos_scenes() {
        let (game, mut classic) = (load(&save), View::new());
        classic.paint(&game, art);
        let whole_classic = classic.painted_with(art, |_| {});
        let mut smooth = SmoothView::new(STYLE, &game, art);
        let (around, whole) = (
            smooth.around.clone(),
            picture(&mut smooth, art, AT_REST, SIZE),
        );

        for (index, seen) in ViewPlace::ALL.into_iter().enumerate() {
            for kind in Kind::ALL {
                let without =
                    classic.painted_with(art, |it| kind.take_from_classic(&mut it.squares[index]));
                let pairs = without.pixels().iter().zip(whole_classic.pixels());
                let classic_pixels = pairs.filter(|(one, other)| one != other).count();
                if classic_pixels == 0 {
                    continue;
                }
                shown[kind as usize] += 1;
                smooth.around.clone_from(&around);
                kind.take_from_smooth(&mut smooth.around, place_of(seen, &game), seen);
                if picture(&mut smooth, art, AT_REST, SIZE) == whole {
                    let ViewPlace { depth, lane } = seen;
                    lost.push(format!(
                        "{name}: {kind:?} at depth {depth}, lane {lane}: {classic_pixels} pixels"
                    ));
                }
            }
        }
    }
    assert!(shown.iter().all(|&count| count > 0), "{shown:?}");
    assert_eq!(lost, KNOWN_MISMATCHES, "of {shown:?}");
}

/// In each scene, every wall is made false, and every floor a trap that the classic view hides.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn false_walls_and_unseen_traps_look_exactly_like_walls_and_floors() {
    let (art, mut swapped) = (dos_art(), [0; 3]);
    for (name, mut honest) in dos_scenes() {
        let (game, mut deceitful) = (load(&honest), honest.clone());
        for seen in ViewPlace::ALL
            .into_iter()
            .filter(|&it| it != ViewPlace::HERE)
        {
            let place = place_of(seen, &game);
            let (Ok(x), Ok(y)) = (place.x.try_into(), place.y.try_into()) else {
                continue;
            };
            let tiles = [&mut honest, &mut deceitful]
                .map(|save| save.dungeon.maps[usize::from(place.map)].tile_mut(x, y));
            let [Some(real), Some(fake)] = tiles else {
                continue;
            };
            // Sensors and ornaments go by other rules on such squares, and do so in both views.
            match real.square {
                _ if real.has_list() => {}
                Tile::Wall { .. } => {
                    real.square = Tile::Wall {
                        ornaments: [false; 4],
                    };
                    fake.square = Tile::FalseWall {
                        imaginary: x % 2 == 0,
                        open: false,
                        ornament: false,
                    };
                    swapped[0] += 1;
                }
                Tile::Corridor { .. } => {
                    real.square = Tile::Corridor { ornament: false };
                    let open = seen.depth >= 3 && !game.floor_look(place).footprints;
                    fake.square = Tile::Pit {
                        imaginary: false,
                        invisible: true,
                        open,
                    };
                    swapped[1 + usize::from(open)] += 1;
                }
                _ => {}
            }
        }
        let [real, fake] = [honest, deceitful].map(|save| {
            let mut view = SmoothView::new(STYLE, &load(&save), art);
            // Beyond the edge of the map, an ornament hangs only beside some kinds of floor.
            let edge = |place: Place| {
                !(0..game.map().width).contains(&place.x)
                    || !(0..game.map().height).contains(&place.y)
            };
            for plot in view.around.plots.iter_mut().filter(|it| edge(it.place)) {
                plot.structure = Structure::Wall(Default::default());
            }
            picture(&mut view, art, AT_REST, (320, 200))
        });
        assert_eq!(count_differences(&real, &fake), 0, "{name}");
    }
    assert!(swapped.iter().all(|&count| count > 100), "{swapped:?}");
}

fn looking_at(row: &str, depth: u8, settings: &str) -> Image {
    Walk::on(&format!(
        "grid = '{row}'\n[[square]]\nat = [{depth}, 0]\nunchecked = true\n{settings}"
    ))
    .at_rest()
}

#[test]
fn a_false_wall_is_a_wall() {
    assert!(looking_at("..F..", 2, "") == looking_at("..#..", 2, ""));
    assert!(looking_at("..F..", 2, "open = true") == looking_at(".....", 2, ""));
}

#[test]
fn an_invisible_pit_is_faint_from_near_and_plain_floor_from_afar() {
    let floor = looking_at("......", 1, "");
    let faint = count_differences(&looking_at("..P...", 2, "invisible = true"), &floor);
    let open = count_differences(&looking_at("..P...", 2, ""), &floor);
    assert!(0 < faint && 3 * faint < open, "{faint} and {open}");
    assert!(looking_at("...P..", 3, "invisible = true") == floor);
    assert!(looking_at(".P....", 1, "open = false") == floor);
}

#[test]
fn nothing_shows_beyond_the_classic_views_range_or_behind_a_wall() {
    let things = "things = [{ creatures = 'mummy', health = [9] }, { object = 'chest' }]";
    let empty = looking_at("......", 1, "");
    assert!(looking_at("......", 3, things) != empty);
    assert!(looking_at("......", 4, things) == empty);
    assert!(looking_at(".#..", 2, things) == looking_at(".#..", 2, ""));
    assert!(looking_at("....D.", 4, "things = [{ door = 'iron' }]") == empty);
}

#[test]
fn the_rules_darkness_decides_how_much_is_seen() {
    let brightness = [0, 1, 2, 3, 4, 5].map(|darkness| {
        let mut walk = Walk::on("grid = '.....'");
        walk.view().around.darkness = darkness;
        walk.at_rest()
            .pixels()
            .iter()
            .map(|it| u64::from(it[0]))
            .sum::<u64>()
    });
    assert!(brightness.is_sorted_by(|lighter, darker| lighter > darker));
    assert!(brightness[0] > 6 * brightness[5], "{brightness:?}");
}
