//! The panel in the corner of the inventory.

use torchlit_assets::colour::{BLACK, BLUE, BROWN, GOLD, GREEN, RED, WHITE, YELLOW};
use torchlit_assets::roles::Role;
use torchlit_assets::words::Phrase;
use torchlit_formats::dungeon::Text;
use torchlit_game::{
    ChampionIndex, Class, Game, ObjectId, ObjectKind, Pressed, Renaming, Slot, Statistic, TextId,
};

use super::description;
use super::inventory::{INK, PAPER};
use super::layout::{CHEST_SLOTS, PANEL};
use super::painter::{Painter, three_places};
use super::text::{self, LINE_HEIGHT};
use crate::art::scroll_lettering;
use crate::frame::{Point, Rect};

const STATISTICS: [Phrase; 6] = [
    Phrase::Strength,
    Phrase::Dexterity,
    Phrase::Wisdom,
    Phrase::Vitality,
    Phrase::AntiMagic,
    Phrase::AntiFire,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Renaming,
    /// For each class, whether its rank is yet to be noticed.
    Abilities([bool; 4]),
    Description(ObjectId),
    Resurrection,
    Food(Needs),
    /// These two have a marker that says whether they are held to the eye or in the hand.
    Scroll(Option<TextId>, Role),
    Chest([Option<u8>; CHEST_SLOTS.len()], Role),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    food: i32,
    water: i32,
    is_poisoned: bool,
}

impl Panel {
    pub fn of(
        game: &Game,
        who: ChampionIndex,
        pressed: Option<Pressed>,
        new_ranks: [bool; 4],
    ) -> Self {
        let champion = &game.party()[who];
        let food = Self::Food(Needs {
            food: champion.food,
            water: champion.water,
            is_poisoned: champion.is_poisoned(),
        });
        match (pressed, game.party().hand) {
            _ if game.panels().renaming.is_some() => Self::Renaming,
            (Some(Pressed::Eye), None) => Self::Abilities(new_ranks),
            (Some(Pressed::Eye), Some(held)) => {
                Self::contents(game, held, Role::EyeMarker).unwrap_or(Self::Description(held))
            }
            (Some(Pressed::Mouth), _) => food,
            _ if game.party().candidate().is_some() => Self::Resurrection,
            _ => (champion.slot(Slot::ACTION_HAND))
                .and_then(|wielded| Self::contents(game, wielded, Role::ArrowMarker))
                .unwrap_or(food),
        }
    }

    fn contents(game: &Game, id: ObjectId, marker: Role) -> Option<Self> {
        let object = game.object(id);
        match object.kind {
            ObjectKind::Scroll => Some(Self::Scroll(object.text, marker)),
            ObjectKind::Chest => {
                let packed = std::array::from_fn(|place| object.contents.get(place).copied());
                let slots = game.panels().chest.map_or(packed, |open| open.slots);
                Some(Self::Chest(slots.map(|it| Some(game.icon(it?))), marker))
            }
            _ => None,
        }
    }

    /// Whether it holds all that it shows. The others read more from the game as they are drawn.
    pub fn is_complete(self) -> bool {
        !matches!(
            self,
            Self::Renaming | Self::Abilities(_) | Self::Description(_)
        )
    }

    /// A long text reaches beyond the view box.
    pub fn may_overflow(self) -> bool {
        matches!(self, Self::Scroll(..)) || !self.is_complete()
    }

    pub fn draw(self, painter: &mut Painter, game: &Game, who: ChampionIndex) {
        match self {
            Self::Renaming => {
                (game.panels().renaming.iter()).for_each(|it| draw_renaming(painter, it))
            }
            Self::Abilities(new_ranks) => draw_abilities(painter, game, who, new_ranks),
            Self::Description(held) => {
                description::draw(painter, game, who, held);
                draw_marker(painter, Role::EyeMarker);
            }
            Self::Resurrection => draw_background(painter, Role::ResurrectPanel),
            Self::Food(needs) => draw_food(painter, needs),
            Self::Scroll(text, marker) => {
                draw_scroll(painter, text.and_then(|id| game.text(id)));
                draw_marker(painter, marker);
            }
            Self::Chest(icons, marker) => {
                draw_background(painter, Role::ChestPanel);
                for (icon, area) in icons.into_iter().zip(CHEST_SLOTS) {
                    icon.into_iter()
                        .for_each(|it| painter.icon(it, area.corner()));
                }
                draw_marker(painter, marker);
            }
        }
    }
}

pub fn draw_background(painter: &mut Painter, role: Role) {
    painter.picture(role, PANEL.corner());
}

fn draw_marker(painter: &mut Painter, role: Role) {
    painter.picture(role, Point::new(83, 90));
}

fn draw_scroll(painter: &mut Painter, text: Option<&Text>) {
    draw_background(painter, Role::ScrollPanel);
    let Some(text) = text else {
        return;
    };
    let is_break = |character: &char| *character == '\n';
    let mut rest = text.on_scroll();
    let lines = 1 + rest.clone().filter(is_break).count() as i32;
    let blank_at_end = rest.clone().rev().take(2).take_while(is_break).count() as i32;
    let count = (lines - blank_at_end).max(lines.min(2));
    let top = 121 - (LINE_HEIGHT * count - 2) / 2;
    for number in 0..lines {
        let line = rest.clone().take_while(|character| !is_break(character));
        let at = Point::new(164, top + LINE_HEIGHT * number);
        painter.write_centred(at, scroll_lettering(line), BLACK, WHITE);
        rest.find(is_break);
    }
}

fn draw_food(painter: &mut Painter, needs: Needs) {
    draw_background(painter, Role::BlankPanel);
    for (label, reserve, ample, y) in [
        (Role::FoodLabel, needs.food, BROWN, 93),
        (Role::WaterLabel, needs.water, BLUE, 116),
    ] {
        painter.picture(label, Point::new(112, y));
        let share = (reserve.clamp(-1024, 2048) + 1024) * 10_000 / 3072;
        let bar = Rect::new(113, y + 9, 95 * share / 10_000, 6);
        let colour = match reserve {
            ..-512 => RED,
            -512..0 => YELLOW,
            _ => ample,
        };
        painter.canvas.fill(bar.moved(2, 2), BLACK);
        painter.canvas.fill(bar, colour);
    }
    if needs.is_poisoned {
        painter.picture(Role::PoisonedLabel, Point::new(112, 135));
    }
}

fn draw_abilities(painter: &mut Painter, game: &Game, who: ChampionIndex, new_ranks: [bool; 4]) {
    draw_background(painter, Role::BlankPanel);
    let words = painter.art.words();
    let ranks = Class::ALL
        .into_iter()
        .zip(new_ranks)
        .filter_map(|(class, is_new)| {
            let line = words.rank(class, game.abilities(who).rank(class))?;
            Some((line, if is_new { GREEN } else { INK }))
        });
    for ((line, ink), number) in ranks.zip(0..) {
        painter.write(
            Point::new(108, 87 + LINE_HEIGHT * number),
            &line,
            ink,
            PAPER,
        );
    }
    for ((&name, &statistic), number) in STATISTICS.iter().zip(&Statistic::ALL[1..]).zip(0..) {
        let (rating, y) = (
            game.party()[who].rating(statistic),
            115 + LINE_HEIGHT * number,
        );
        let ink = match rating.current.cmp(&rating.maximum) {
            std::cmp::Ordering::Less => RED,
            std::cmp::Ordering::Equal => INK,
            std::cmp::Ordering::Greater => GREEN,
        };
        let [current, maximum] = [rating.current, rating.maximum].map(|n| three_places(n.into()));
        painter.write(Point::new(108, y), words.phrase(name), INK, PAPER);
        painter.write(Point::new(174, y), &current, ink, PAPER);
        painter.write(Point::new(192, y), format_args!("/{maximum}"), INK, PAPER);
    }
}

fn draw_renaming(painter: &mut Painter, renaming: &Renaming) {
    painter.picture(Role::RenamePanel, PANEL.corner());
    for (text, length, at, has_cursor) in [
        (&renaming.name, 7, Point::new(177, 87), !renaming.in_title),
        (&renaming.title, 19, Point::new(105, 106), renaming.in_title),
    ] {
        painter.write(at, format_args!("{text:_<length$}"), INK, PAPER);
        if has_cursor && text.len() < length {
            painter.write(at.moved(text::width(text), 0), "_", GOLD, PAPER);
        }
    }
}
