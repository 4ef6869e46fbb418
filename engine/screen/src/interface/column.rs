//! The right-hand column: the held object's name, the spells, the actions and the arrows.

use std::fmt::Display;

use arrayvec::ArrayVec;
use torchlit_assets::colour::{BLACK, CYAN};
use torchlit_assets::roles::Role;
use torchlit_assets::words::Phrase;
use torchlit_game::{Action, ActionResult, ChampionIndex, Game, Pressed, Rune, Showing, Slot};

use super::layout::{self, ACTION_AREA, ARROWS, ICON_BACKGROUND, SPELL_AREA};
use super::painter::{Name, ObjectName, Painter, name};
use crate::frame::{Point, Rect, choose};

const EMPTY_HAND_ICON: u8 = 201;

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    held: Option<ObjectName>,
    spells: Option<Spells>,
    actions: Actions,
    can_walk: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Spells {
    caster: ChampionIndex,
    name: Name,
    tabs: ArrayVec<ChampionIndex, 4>,
    on_offer: &'static [Rune],
    entered: ArrayVec<Rune, 4>,
}

#[derive(Clone, Debug, PartialEq)]
enum Actions {
    Buttons(ArrayVec<Button, 4>),
    Menu(Name, ArrayVec<Action, 3>),
    Result(ActionResult),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Button {
    who: ChampionIndex,
    icon: Option<u8>,
    is_busy: bool,
}

impl Column {
    pub fn of(game: &Game) -> Self {
        let (party, panels) = (game.party(), game.panels());
        let held = party.hand.filter(|_| panels.pressed != Some(Pressed::Eye));
        let actions = match game.action_area().showing() {
            Showing::Icons => {
                Actions::Buttons(party.living().map(|who| Button::of(game, who)).collect())
            }
            Showing::Menu(menu) => Actions::Menu(
                name(game, menu.champion).unwrap_or_default(),
                menu.actions.iter().copied().collect(),
            ),
            Showing::Result(result) => Actions::Result(*result),
        };
        Self {
            held: held.map(|object| ObjectName::of(game, object)),
            spells: party.caster.map(|caster| Spells::of(game, caster)),
            actions,
            can_walk: panels.inventory.is_none(),
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        if let Some(held) = self.held {
            painter.write(
                Point::new(233, 33),
                held.spelled(painter.art, ""),
                CYAN,
                BLACK,
            );
        }
        if let Some(spells) = &self.spells {
            spells.draw(painter);
        }
        match &self.actions {
            Actions::Buttons(buttons) => buttons.iter().for_each(|button| button.draw(painter)),
            Actions::Menu(name, actions) => draw_menu(painter, name, actions),
            Actions::Result(result) => draw_result(painter, *result),
        }
        painter.picture(Role::MovementArrows, ARROWS.corner());
        if !self.can_walk {
            painter.canvas.hatch(ARROWS);
        }
    }
}

impl Spells {
    fn of(game: &Game, caster: ChampionIndex) -> Self {
        let (party, runes) = (game.party(), &game.party()[caster].runes);
        let has_tab = |&who: &ChampionIndex| who == caster || party.is_alive(who);
        Self {
            caster,
            name: name(game, caster).unwrap_or_default(),
            tabs: party.members().filter(has_tab).collect(),
            on_offer: runes.on_offer(),
            entered: runes.entered().iter().copied().collect(),
        }
    }

    fn draw(&self, painter: &mut Painter) {
        let tab = |who| layout::caster_tab(who, self.caster);
        painter.picture(Role::SpellArea, SPELL_AREA.corner().moved(0, 8));
        for &who in &self.tabs {
            painter.canvas.fill(tab(who), CYAN);
        }
        painter.write(
            tab(self.caster).corner().moved(2, 2),
            self.name,
            BLACK,
            CYAN,
        );
        let mut write = |at, rune: &Rune| painter.write(at, rune.character(), CYAN, BLACK);
        for (rune, column) in self.on_offer.iter().zip(0..) {
            write(layout::rune(column).corner().moved(4, 3), rune);
        }
        for (rune, place) in self.entered.iter().zip(0..) {
            write(Point::new(242 + 9 * place, 66), rune);
        }
    }
}

impl Button {
    fn of(game: &Game, who: ChampionIndex) -> Self {
        let champion = &game.party()[who];
        let icon = match champion.slot(Slot::ACTION_HAND) {
            Some(id) => game.object(id).kind.has_actions().then(|| game.icon(id)),
            None => Some(EMPTY_HAND_ICON),
        };
        Self {
            who,
            icon,
            is_busy: champion.busy,
        }
    }

    fn draw(self, painter: &mut Painter) {
        let area = layout::action_button(self.who);
        painter.canvas.fill(area, CYAN);
        if let Some(icon) = self.icon {
            let (icon, at) = (painter.art.icon(icon), area.corner().moved(2, 10));
            let silhouette = |_, colour| choose(colour == ICON_BACKGROUND, CYAN, BLACK);
            painter.canvas.combine(icon, at, silhouette);
        }
        if self.is_busy {
            painter.canvas.hatch(area);
        }
    }
}

fn draw_menu(painter: &mut Painter, name: &str, actions: &[Action]) {
    let shown = Rect::new(0, 0, ACTION_AREA.width, 9 + 12 * actions.len() as i32);
    let (menu, at) = (painter.art.picture(Role::ActionMenu), ACTION_AREA.corner());
    painter.canvas.blit(menu.part(shown), at);
    painter.write(at.moved(2, 2), format_args!("{name:7}"), BLACK, CYAN);
    for (&action, line) in actions.iter().zip(0..) {
        let at = layout::action_line(line).corner().moved(7, 3);
        painter.write(
            at,
            format_args!("{:12}", painter.art.words().action(action)),
            CYAN,
            BLACK,
        );
    }
}

fn draw_result(painter: &mut Painter, result: ActionResult) {
    let text: &dyn Display = match &result {
        ActionResult::CannotReach => &painter.phrase(Phrase::CannotReach),
        ActionResult::NeedsAmmunition => &painter.phrase(Phrase::NeedsAmmunition),
        ActionResult::Damage(amount) => {
            let area = match amount {
                41.. => Rect::new(233, 77, 88, 45),
                16.. => Rect::new(245, 81, 64, 37),
                _ => Rect::new(256, 81, 42, 37),
            };
            let burst = painter.art.picture(Role::DamageToCreature);
            painter
                .canvas
                .blit_sampled(burst, area, painter.art.catalogue().perspective.sampling);
            amount
        }
    };
    painter.write_centred(Point::new(277, 97), text, CYAN, BLACK);
}
