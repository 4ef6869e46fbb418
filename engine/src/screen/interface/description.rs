//! What the eye says about an object.

use torchlit_game::{Category, ChampionIndex, Class, Direction, Object, ObjectId, ObjectKind};

use super::inventory::{INK, PAPER};
use super::painter::Painter;
use super::panel::draw_background;
use super::text::{self, LINE_HEIGHT};
use crate::screen::art::Role;
use crate::screen::frame::Point;

const ROOM: usize = 18;
const WATER_LEFT: [&str; 4] = ["(EMPTY)", "(ALMOST EMPTY)", "(ALMOST FULL)", "(FULL)"];

pub fn draw(painter: &mut Painter, who: ChampionIndex, id: ObjectId) {
    let game = painter.game;
    let object = game.object(id);
    draw_background(painter, Role::BlankPanel);
    painter.keyed(Role::DescriptionCircle, Point::new(106, 87), PAPER);
    painter.icon(game.icon(id), Point::new(111, 92));

    let mut name = painter.name_of(id, " ").to_string();
    let is_brew =
        object.kind.category() == Category::Potion && object.kind != ObjectKind::WaterFlask;
    if is_brew && game.abilities(who).class_level(Class::Priest) > 1 {
        name = format!("{} {name}", char::from(95 + object.power / 40));
    }
    painter.write(Point::new(134, 98), &name, INK, PAPER);

    let weight = game.weight(id);
    let weight = format!("WEIGHS {}.{} KG.", weight / 10, weight % 10);
    let statements = [
        state(object, game.party().facing),
        listed(&attributes(object)),
        Some(weight),
    ];
    let mut at = Point::new(108, 116);
    for mut rest in statements.iter().flatten().map(String::as_str) {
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
}

fn state(object: &Object, facing: Direction) -> Option<String> {
    match object.kind {
        ObjectKind::Torch if object.charges == 0 => Some("(BURNT OUT)".to_owned()),
        ObjectKind::Waterskin => WATER_LEFT
            .get(usize::from(object.charges))
            .map(|&text| text.to_owned()),
        ObjectKind::Compass => Some(format!(
            "PARTY FACING {}",
            ["NORTH", "EAST", "SOUTH", "WEST"][facing as usize]
        )),
        _ => None,
    }
}

fn attributes(object: &Object) -> Vec<&'static str> {
    let category = object.kind.category();
    let is_gear = matches!(category, Category::Weapon | Category::Armour);
    let all = [
        (
            object.kind.is_consumable() && object.kind != ObjectKind::Waterskin,
            "CONSUMABLE",
        ),
        (category == Category::Weapon && object.poisoned, "POISONED"),
        (is_gear && object.broken, "BROKEN"),
        (is_gear && object.cursed, "CURSED"),
    ];
    all.into_iter()
        .filter_map(|(applies, word)| applies.then_some(word))
        .collect()
}

fn listed(words: &[&str]) -> Option<String> {
    Some(match words.split_last()? {
        (only, []) => format!("({only})"),
        (last, others) => format!("({} AND {last})", others.join(", ")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_read_as_a_sentence() {
        assert_eq!(listed(&[]), None);
        assert_eq!(listed(&["CURSED"]).unwrap(), "(CURSED)");
        assert_eq!(
            listed(&["POISONED", "BROKEN", "CURSED"]).unwrap(),
            "(POISONED, BROKEN AND CURSED)"
        );
    }
}
