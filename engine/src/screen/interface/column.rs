//! The right-hand column: the held object's name, the spells, the actions and the arrows.

use torchlit_game::{ActionMenu, ActionResult, Pressed, Rune, Showing, Slot};

use super::layout::{self, ACTION_AREA, ARROWS, ICON_BACKGROUND, SPELL_AREA};
use super::painter::Painter;
use crate::screen::art::Role;
use crate::screen::frame::colour::{BLACK, CYAN};
use crate::screen::frame::{Point, Rect};

const EMPTY_HAND_ICON: u8 = 201;

pub fn draw(painter: &mut Painter) {
    let game = painter.game;
    if let Some(held) = game
        .party()
        .hand
        .filter(|_| game.panels().pressed != Some(Pressed::Eye))
    {
        painter.write(Point::new(233, 33), painter.name_of(held, ""), CYAN, BLACK);
    }
    draw_spells(painter);
    match game.action_area().showing() {
        Showing::Icons => draw_action_buttons(painter),
        Showing::Menu(menu) => draw_menu(painter, menu),
        Showing::Result(result) => draw_result(painter, *result),
    }
    painter.picture(Role::MovementArrows, ARROWS.corner());
    if game.panels().inventory.is_some() {
        painter.canvas.hatch(ARROWS);
    }
}

fn draw_spells(painter: &mut Painter) {
    let party = painter.game.party();
    let Some(caster) = party.caster else { return };
    painter.picture(Role::SpellArea, SPELL_AREA.corner().moved(0, 8));
    for who in party
        .members()
        .filter(|&who| who == caster || party.is_alive(who))
    {
        painter.canvas.fill(layout::caster_tab(who, caster), CYAN);
    }
    let name_at = layout::caster_tab(caster, caster).corner().moved(2, 2);
    painter.write(name_at, &party[caster].name, BLACK, CYAN);
    let mut write = |at, rune: &Rune| painter.write(at, rune.character(), CYAN, BLACK);
    for (rune, column) in party[caster].runes.on_offer().iter().zip(0..) {
        write(layout::rune(column).corner().moved(4, 3), rune);
    }
    for (rune, place) in party[caster].runes.entered().iter().zip(0..) {
        write(Point::new(242 + 9 * place, 66), rune);
    }
}

fn draw_action_buttons(painter: &mut Painter) {
    let game = painter.game;
    for who in game.party().living() {
        let (champion, button) = (&game.party()[who], layout::action_button(who));
        painter.canvas.fill(button, CYAN);
        let icon = match champion.slot(Slot::ACTION_HAND) {
            Some(id) => game.object(id).kind.has_actions().then(|| game.icon(id)),
            None => Some(EMPTY_HAND_ICON),
        };
        if let Some(icon) = icon {
            let silhouette = |_, colour| {
                if colour == ICON_BACKGROUND {
                    CYAN
                } else {
                    BLACK
                }
            };
            painter.canvas.combine(
                painter.art.icon(icon),
                button.corner().moved(2, 10),
                silhouette,
            );
        }
        if champion.busy {
            painter.canvas.hatch(button);
        }
    }
}

fn draw_menu(painter: &mut Painter, menu: &ActionMenu) {
    let shown = Rect::new(0, 0, ACTION_AREA.width, 9 + 12 * menu.actions.len() as i32);
    painter.canvas.blit(
        painter.art.picture(Role::ActionMenu).part(shown),
        ACTION_AREA.corner(),
    );
    let name = painter
        .game
        .party()
        .get(menu.champion)
        .map_or("", |champion| &champion.name);
    painter.write(
        ACTION_AREA.corner().moved(2, 2),
        format_args!("{name:7}"),
        BLACK,
        CYAN,
    );
    for (action, line) in menu.actions.iter().zip(0..) {
        let at = layout::action_line(line).corner().moved(7, 3);
        painter.write(at, format_args!("{:12}", action.label()), CYAN, BLACK);
    }
}

fn draw_result(painter: &mut Painter, result: ActionResult) {
    let text = match result {
        ActionResult::CannotReach => "CAN'T REACH".to_owned(),
        ActionResult::NeedsAmmunition => "NEED AMMO".to_owned(),
        ActionResult::Damage(amount) => {
            let area = match amount {
                41.. => Rect::new(233, 77, 88, 45),
                16.. => Rect::new(245, 81, 64, 37),
                _ => Rect::new(256, 81, 42, 37),
            };
            let burst = painter
                .art
                .picture(Role::DamageToCreature)
                .resized(area.width, area.height);
            painter.canvas.blit(&burst, area.corner());
            amount.to_string()
        }
    };
    painter.write_centred(Point::new(277, 97), &text, CYAN, BLACK);
}
