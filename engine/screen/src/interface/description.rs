//! What the eye says about an object.

use arrayvec::{ArrayString, ArrayVec};
use torchlit_assets::roles::Role;
use torchlit_assets::words::{Phrase, Words};
use torchlit_game::{
    Category, ChampionIndex, Class, Direction, Game, Object, ObjectId, ObjectKind,
};

use super::inventory::{INK, PAPER};
use super::painter::{ObjectName, Painter};
use super::panel::draw_background;
use super::text::{self, LINE_HEIGHT};
use crate::frame::Point;

const ROOM: usize = 18;

/// Put together without allocating. What does not fit would not fit the panel either.
type Sentence = ArrayString<96>;

pub fn draw(painter: &mut Painter, game: &Game, who: ChampionIndex, id: ObjectId) {
    let object = game.object(id);
    draw_background(painter, Role::BlankPanel);
    painter.picture(Role::DescriptionCircle, Point::new(106, 87));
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
    let words = painter.art.words();
    for sentence in [
        state(words, object, game.party().facing),
        attributes(words, object),
    ] {
        let mut rest = sentence.as_str();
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
    let [weighs, mark, unit] = [
        Phrase::Weighs,
        Phrase::DecimalMark,
        Phrase::KilogramsInSentence,
    ]
    .map(|it| words.phrase(it));
    painter.write(
        at,
        format_args!("{weighs}{kilograms}{mark}{tenths}{unit}"),
        INK,
        PAPER,
    );
}

fn sentence<'a>(parts: impl IntoIterator<Item = &'a str>) -> Sentence {
    let mut sentence = Sentence::new();
    parts
        .into_iter()
        .for_each(|part| _ = sentence.try_push_str(part));
    sentence
}

fn state(words: &Words, object: &Object, facing: Direction) -> Sentence {
    use Phrase::*;
    let phrases: &[Phrase] = match (object.kind, object.charges) {
        (ObjectKind::Torch, 0) => &[BurntOut],
        (ObjectKind::Waterskin, 0) => &[Empty],
        (ObjectKind::Waterskin, 1) => &[AlmostEmpty],
        (ObjectKind::Waterskin, 2) => &[AlmostFull],
        (ObjectKind::Waterskin, 3) => &[Full],
        (ObjectKind::Compass, _) => &[PartyFacing, [North, East, South, West][facing as usize]],
        _ => &[],
    };
    sentence(phrases.iter().map(|&phrase| words.phrase(phrase)))
}

fn attributes(words: &Words, object: &Object) -> Sentence {
    let category = object.kind.category();
    let is_gear = matches!(category, Category::Weapon | Category::Armour);
    let is_consumable = object.kind.is_consumable() && object.kind != ObjectKind::Waterskin;
    let all = [
        (Phrase::Consumable, !is_gear && is_consumable),
        (
            Phrase::Poisoned,
            category == Category::Weapon && object.poisoned,
        ),
        (Phrase::Broken, is_gear && object.broken),
        (Phrase::Cursed, is_gear && object.cursed),
    ];
    let own = all.into_iter().filter(|&(_, applies)| applies);
    let and = words.phrase(Phrase::And);
    match ArrayVec::<_, 4>::from_iter(own.map(|(phrase, _)| words.phrase(phrase)))[..] {
        [only] => sentence(["(", only, ")"]),
        [first, last] => sentence(["(", first, and, last, ")"]),
        [first, second, last] => sentence(["(", first, ", ", second, and, last, ")"]),
        _ => Sentence::new(),
    }
}
