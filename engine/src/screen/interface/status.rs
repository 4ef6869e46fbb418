//! The top of the screen: the champions' status boxes and their position icons.

use torchlit_game::{ChampionIndex, Game, Reserve, Slot};

use super::layout::{ICON_BACKGROUND, POSITIONS, StatusBox};
use super::marks::Marks;
use super::painter::{Painter, champion_colour};
use crate::screen::art::{Art, Role};
use crate::screen::frame::colour::{
    BLACK, BROWN, DARK_BROWN, DARK_GREY, DARKEST_GREY, FLESH, LIGHT_GREY, RED, WHITE,
};
use crate::screen::frame::{Picture, Point, Rect, Sprite};

const BAR_HEIGHT: i32 = 25;
const PORTRAIT: Rect = Rect::new(7, 0, 32, 29);

/// The borders round a champion's box, from the bottom one up.
pub fn shields(game: &Game, who: ChampionIndex) -> [Option<Role>; 3] {
    let charms = &game.party().charms;
    let has_own = game
        .party()
        .get(who)
        .is_some_and(|champion| champion.shield != 0);
    [
        (charms.shield > 0 || has_own).then_some(Role::ShieldBorder),
        (charms.spell_shield > 0).then_some(Role::SpellShieldBorder),
        (charms.fire_shield > 0).then_some(Role::FireShieldBorder),
    ]
}

pub fn draw_box(painter: &mut Painter, who: ChampionIndex, marks: &Marks) {
    let game = painter.game;
    let (champion, place) = (&game.party()[who], StatusBox::of(who));
    if !champion.is_alive() {
        painter.picture(Role::StatusBoxDead, place.at(0, 0));
        painter.write(place.at(1, 1), &champion.name, LIGHT_GREY, DARK_GREY);
        return;
    }
    painter.canvas.fill(place.0, DARKEST_GREY);
    for border in shields(game, who).into_iter().flatten() {
        painter.keyed(border, place.at(0, 0), FLESH);
    }
    let portrait = PORTRAIT.moved(place.0.x, 0);
    let is_open = game.panels().inventory == Some(who);
    if is_open {
        painter.canvas.blit(
            Sprite::of_rows(champion.portrait(), portrait.width),
            portrait.corner(),
        );
        if game.party().charms.invisibility > 0 {
            painter.canvas.hatch(portrait);
        }
    } else {
        painter.canvas.fill(place.name(), DARK_GREY);
        painter.write(
            place.at(1, 1),
            &champion.name,
            painter.name_ink(who),
            DARK_GREY,
        );
        for hand in Slot::HANDS {
            painter.slot(who, hand, place.hand(hand));
        }
    }
    for (reserve, x) in [
        (champion.health, 46),
        (marks.stale_stamina.unwrap_or(champion.stamina), 53),
        (champion.mana, 60),
    ] {
        let (top, height) = (place.at(x, 2), bar_height(reserve));
        painter
            .canvas
            .fill(Rect::at(top, 4, BAR_HEIGHT), DARKEST_GREY);
        let full = Rect::at(top.moved(0, BAR_HEIGHT - height), 4, height);
        painter.canvas.fill(full, champion_colour(who));
    }
    let (role, area, skipped, centre) = if is_open {
        (Role::DamageLarge, portrait, 0, place.at(23, 12))
    } else {
        (Role::DamageSmall, place.name(), 1, place.at(22, 1))
    };
    for amount in &marks.blows {
        let splash = painter
            .art
            .picture(role)
            .part(Rect::new(skipped, 0, area.width, area.height));
        painter.canvas.blit_keyed(splash, area.corner(), FLESH);
        painter.write_centred(centre, amount, WHITE, RED);
    }
}

fn bar_height(Reserve { current, maximum }: Reserve) -> i32 {
    match current {
        ..=0 => 0,
        _ if current >= maximum => BAR_HEIGHT,
        _ => (BAR_HEIGHT * current / maximum).max(1),
    }
}

pub fn draw_formation(painter: &mut Painter) {
    let game = painter.game;
    for who in game
        .party()
        .living()
        .filter(|&who| game.panels().lifted != Some(who))
    {
        let area = POSITIONS[usize::from(position_of(game, who))];
        draw_position_icon(game, painter.art, who, painter.canvas, area.corner());
    }
}

/// 0 is front left, and the rest follow clockwise.
pub fn position_of(game: &Game, who: ChampionIndex) -> u8 {
    game.party()[who].cell.seen_along(game.party().facing) as u8
}

pub fn position_icon(game: &Game, art: &Art, who: ChampionIndex) -> Picture {
    let mut icon = Picture::filled(POSITIONS[0].width, POSITIONS[0].height, BLACK);
    draw_position_icon(game, art, who, &mut icon, Point::ORIGIN);
    icon
}

fn draw_position_icon(game: &Game, art: &Art, who: ChampionIndex, canvas: &mut Picture, at: Point) {
    let Rect { width, height, .. } = POSITIONS[0];
    let (party, area) = (game.party(), Rect::at(at, width, height));
    let is_invisible = party.charms.invisibility > 0;
    canvas.fill(
        area,
        if is_invisible {
            DARK_GREY
        } else {
            champion_colour(who)
        },
    );
    let column = width * party[who].facing.turns_from(party.facing);
    let figure = art
        .picture(Role::FormationIcons)
        .part(Rect::new(column, 0, width, height));
    canvas.blit_keyed(figure, at, ICON_BACKGROUND);
    if is_invisible {
        canvas.recolour(area, |_, colour| match colour {
            DARK_BROWN | BROWN | FLESH => BLACK,
            _ => colour,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_empty_only_at_nothing_and_never_more_than_full() {
        let height = |current, maximum| bar_height(Reserve { current, maximum });
        assert_eq!(
            [height(0, 0), height(1, 900), height(99, 100), height(7, 0)],
            [0, 1, 24, 25]
        );
    }
}
