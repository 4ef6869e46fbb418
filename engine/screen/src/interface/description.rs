//! What the eye says about an object.

use torchlit_assets::roles::Role;
use torchlit_game::{
    Category, ChampionIndex, Class, Direction, Game, Object, ObjectId, ObjectKind,
};

use super::inventory::{INK, PAPER};
use super::painter::{ObjectName, Painter};
use super::panel::draw_background;
use super::text::{self, LINE_HEIGHT};
use crate::frame::Point;

const ROOM: usize = 18;

pub fn draw(painter: &mut Painter, game: &Game, who: ChampionIndex, id: ObjectId) {
    let object = game.object(id);
    draw_background(painter, Role::BlankPanel);
    painter.keyed(Role::DescriptionCircle, Point::new(106, 87), PAPER);
    painter.icon(game.icon(id), Point::new(111, 92));

    let name = ObjectName::of(game, id).spelled(painter.art, " ");
    let is_brew =
        object.kind.category() == Category::Potion && object.kind != ObjectKind::WaterFlask;
    let at = Point::new(134, 98);
    if is_brew && game.abilities(who).class_level(Class::Priest) > 1 {
        let power = char::from(95 + object.power / 40);
        painter.write(at, format_args!("{power} {name}"), INK, PAPER);
    } else {
        painter.write(at, name, INK, PAPER);
    }

    let mut at = Point::new(108, 116);
    for mut rest in [state(object, game.party().facing), attributes(object)] {
        while !rest.is_empty() {
            // A line that has to be broken loses its last place to the space.
            let (line, after) = if rest.len() > ROOM {
                text::break_line(rest, ROOM - 1)
            } else {
                (rest, "")
            };
            painter.write(at, line, INK, PAPER);
            (rest, at) = (after, at.moved(0, LINE_HEIGHT));
        }
    }
    let (kilograms, tenths) = (game.weight(id) / 10, game.weight(id) % 10);
    painter.write(
        at,
        format_args!("WEIGHS {kilograms}.{tenths} KG."),
        INK,
        PAPER,
    );
}

fn state(object: &Object, facing: Direction) -> &'static str {
    match (object.kind, object.charges, facing) {
        (ObjectKind::Torch, 0, _) => "(BURNT OUT)",
        (ObjectKind::Waterskin, 0, _) => "(EMPTY)",
        (ObjectKind::Waterskin, 1, _) => "(ALMOST EMPTY)",
        (ObjectKind::Waterskin, 2, _) => "(ALMOST FULL)",
        (ObjectKind::Waterskin, 3, _) => "(FULL)",
        (ObjectKind::Compass, _, Direction::North) => "PARTY FACING NORTH",
        (ObjectKind::Compass, _, Direction::East) => "PARTY FACING EAST",
        (ObjectKind::Compass, _, Direction::South) => "PARTY FACING SOUTH",
        (ObjectKind::Compass, _, Direction::West) => "PARTY FACING WEST",
        _ => "",
    }
}

fn attributes(object: &Object) -> &'static str {
    let category = object.kind.category();
    if !matches!(category, Category::Weapon | Category::Armour) {
        let is_consumable = object.kind.is_consumable() && object.kind != ObjectKind::Waterskin;
        return if is_consumable { "(CONSUMABLE)" } else { "" };
    }
    let poisoned = category == Category::Weapon && object.poisoned;
    match (poisoned, object.broken, object.cursed) {
        (false, false, false) => "",
        (false, false, true) => "(CURSED)",
        (false, true, false) => "(BROKEN)",
        (false, true, true) => "(BROKEN AND CURSED)",
        (true, false, false) => "(POISONED)",
        (true, false, true) => "(POISONED AND CURSED)",
        (true, true, false) => "(POISONED AND BROKEN)",
        (true, true, true) => "(POISONED, BROKEN AND CURSED)",
    }
}
