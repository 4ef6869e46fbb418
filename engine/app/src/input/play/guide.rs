//! Works out the mark and the hints for the moment.

use torchlit_assets::words::Words;
use torchlit_game::{ChampionIndex, Command, Game, Spot};
use torchlit_screen::frame::{Point, Rect, VIEW_BOX};
use torchlit_screen::interface::hotspots::{BACKSPACE, Deed, Hotspot, RETURN};
use torchlit_screen::interface::{Guide, Hint, layout};

use super::packing::{self, Subject};
use super::{Play, Situation, aims, fight, presses};
use crate::input::labels::Labels;
use crate::input::{Control, Layer};

/// Collects the hints and badges for one device.
struct Advice<'a> {
    labels: Labels<'a>,
    guide: Guide,
}

impl Advice<'_> {
    fn hint(&mut self, controls: &[Control], text: &str) {
        self.guide.hints.extend(self.labels.hint(controls, text));
    }

    fn hint_if(&mut self, applies: bool, control: Control, text: &str) {
        if applies {
            self.hint(&[control], text);
        }
    }

    fn badge(&mut self, control: Control, x: i32, y: i32) {
        let label = self.labels.of(control);
        (self.guide.badges).extend(label.map(|label| (Point::new(x, y), label)));
    }

    /// The keyboard has one set of choices for both, and a controller has a set for each.
    fn choice(&self, own: &[Control], place: usize) -> Control {
        let shared = Control::CHOICES[place];
        (self.labels.of(shared)).map_or(own[place], |_| shared)
    }

    fn champions(&self, game: &Game) -> Vec<(ChampionIndex, Control)> {
        let choice = |who: ChampionIndex| (who, self.choice(&Control::CHAMPIONS, who.index()));
        game.party().living().map(choice).collect()
    }

    fn half_width(&self, control: Control) -> i32 {
        self.labels
            .of(control)
            .map_or(0, |label| label.width() / 2 + 1)
    }

    fn remark(&mut self, text: &str) {
        self.guide.hints.push(Hint {
            labels: Vec::new(),
            text: text.to_owned(),
        });
    }
}

impl Play {
    /// The remark alone is for everybody.
    pub fn remark(&self) -> Option<Hint> {
        self.remark.map(|(text, _)| Hint {
            labels: Vec::new(),
            text: text.to_owned(),
        })
    }

    pub fn guide(&self, situation: Situation, labels: Labels) -> Guide {
        let game = situation.game;
        let advice = &mut Advice {
            labels,
            guide: Guide::default(),
        };
        match labels.layer {
            Layer::Dungeon | Layer::Carrying | Layer::Hand => {
                self.advise_exploring(situation, advice)
            }
            Layer::Fighters | Layer::Actions => self.advise_fighting(game, advice),
            Layer::Casters | Layer::Runes => advise_casting(game, advice),
            Layer::Focus | Layer::Inventory | Layer::Renaming => {
                self.advise_focus(situation, advice)
            }
            Layer::Asleep => advice.hint(&[Control::Wake], "WAKE UP"),
            Layer::Frozen => advice.hint(&[Control::Unfreeze], "GO ON"),
            Layer::Menu => {}
        }
        let mut guide = std::mem::take(&mut advice.guide);
        let held_at = match guide.mark {
            Some(area) if Control::Accept.is_live(labels.layer) => {
                Point::new(area.right() + 2, area.bottom() + 2)
            }
            _ => Point::new(VIEW_BOX.centre().x, VIEW_BOX.bottom() - 11),
        };
        let is_shown = game.panels().pressed.is_none()
            && !matches!(labels.layer, Layer::Asleep | Layer::Frozen);
        let held = game.party().hand.filter(|_| is_shown);
        guide.held = held.map(|id| (game.icon(id), held_at));
        guide
    }

    fn advise_exploring(&self, situation: Situation, advice: &mut Advice) {
        let Situation { game, targets } = situation;
        let party = game.party();
        if let Some(aim) = self.cursor.aim(situation) {
            advice.guide.mark = aims::is_marked(&aim).then_some(aim.area);
            advice.hint(&[Control::Use], &verb(game, aim));
        }
        if advice.labels.layer == Layer::Carrying && advice.labels.pad.is_some() {
            advice.hint(&[Control::Hand], "STOW, THROW...");
        } else {
            if aims::aims(game, targets).len() > 1 {
                let has_own = advice.labels.of(Control::OtherPlace).is_some();
                let next = if has_own {
                    Control::OtherPlace
                } else {
                    Control::NextTarget
                };
                advice.hint(&[next], "NEXT");
            }
            advice.hint(&[Control::Stow], "STOW");
            advice.hint(&[Control::Equip], "EQUIP");
            if !aims::faces_wall(targets) {
                advice.hint(&[Control::ThrowLeft, Control::ThrowRight], "THROW");
            }
        }
        advice.hint(&[Control::Cancel], "BACK");
        if party.leader.is_none() {
            advice.hint(
                &[
                    Control::Forward,
                    Control::StepLeft,
                    Control::Backward,
                    Control::StepRight,
                ],
                "WALK",
            );
            advice.hint(&[Control::TurnLeft, Control::TurnRight], "TURN");
            return advice.hint(&[Control::Menu], "PAUSE");
        }
        if Control::Strike.is_live(advice.labels.layer) {
            self.advise_strike(game, advice);
        }
        let is_sole_way = advice.labels.pad.is_some_and(|pad| pad.lacks_triggers);
        advice.hint(
            &[Control::Actions],
            if is_sole_way { "ACT, MAGIC" } else { "ACT" },
        );
        advice.hint(&[Control::Magic], "MAGIC");
        advice.hint(&[Control::Inventory], "PACK");
        advice.hint(&[Control::Focus], "PARTY");
    }

    fn advise_strike(&self, game: &Game, advice: &mut Advice) {
        let striker = self.fight.striker(game);
        let action = striker.and_then(|who| self.fight.strike(game, who));
        advice.hint(
            &[Control::Strike],
            action.map_or("STRIKE", |action| Words::ENGLISH.action(action)),
        );
        if let Some(who) = striker.filter(|_| game.action_area().menu().is_none()) {
            let button = layout::action_button(who);
            advice.badge(Control::Strike, button.centre().x, button.bottom() - 8);
        }
    }

    fn advise_fighting(&self, game: &Game, advice: &mut Advice) {
        if advice.labels.layer == Layer::Fighters {
            let has_menu = game.action_area().menu().is_some();
            let mut ready = advice.champions(game);
            ready.retain(|&(who, _)| fight::is_ready(game, who));
            for (who, choice) in ready {
                advice.hint(&[choice], &game.party()[who].name);
                if !has_menu {
                    advice.badge(
                        choice,
                        layout::action_button(who).centre().x,
                        layout::ACTION_AREA.y + 1,
                    );
                }
            }
            advice.hint(&[Control::Strike], "STRIKE");
            advice.hint(&[Control::Magic], "MAGIC");
        } else if let Some(menu) = (game.action_area().menu())
            .filter(|menu| self.fighter.is_some_and(|it| it.who == menu.champion))
        {
            for (action, line) in menu.actions.iter().zip(0..) {
                let area = layout::action_line(line);
                let choice = advice.choice(&Control::ACTIONS, line.into());
                advice.hint(&[choice], Words::ENGLISH.action(*action));
                advice.badge(
                    choice,
                    area.right() - 1 - advice.half_width(choice),
                    area.y + 2,
                );
            }
        } else {
            advice.remark("NOT READY YET");
        }
        advice.hint(&[Control::Cancel], "BACK");
    }

    fn advise_focus(&self, situation: Situation, advice: &mut Advice) {
        let (game, layer) = (situation.game, advice.labels.layer);
        if game.panels().pressed.is_some() {
            return;
        }
        if let Some(stop) = self.cursor.focus(situation, layer) {
            advice.guide.mark = Some(stop.area);
            let verb = verb(game, stop);
            advice.hint_if(!verb.is_empty(), Control::Accept, &verb);
        }
        if game.panels().lifted.is_some() {
            return advice.hint(&[Control::Back, Control::CloseInventory], "PUT BACK");
        }
        if let Some(subject) = Subject::find(game, self.cursor.focused_command(situation, layer)) {
            let [equip, stow] = [subject.equip(game), subject.stow(game)].map(|it| it.is_some());
            let does_both = layer == Layer::Inventory && advice.labels.pad.is_some();
            match (equip, stow && does_both) {
                (true, true) => advice.hint(&[Control::Equip], "EQUIP, HOLD: STOW"),
                (false, true) => advice.hint(&[Control::Equip], "STOW"),
                _ => advice.hint_if(equip, Control::Equip, "EQUIP"),
            }
            advice.hint_if(stow, Control::Stow, "STOW");
            advice.hint_if(subject.eat(game).is_some(), Control::Eat, "CONSUME");
        }
        let focused = self.cursor.focused_command(situation, layer);
        advice.hint_if(presses::is_on_runes(game, focused), Control::Eat, "CAST");
        advice.hint(&[Control::Look], "LOOK");
        if layer == Layer::Renaming {
            advice.hint(&[Control::Erase], "ERASE");
            advice.hint_if(advice.labels.pad.is_some(), Control::Next, "TITLE");
            advice.hint(&[Control::NameDone], "DONE");
        } else if game.party().candidate().is_some() {
            if self.cursor.focused_command(situation, layer) == Some(Command::CancelMirror) {
                advice.hint(&[Control::Left], "RESURRECT");
                advice.hint(&[Control::Right], "REINCARNATE");
            }
            advice.hint(&[Control::CloseInventory], "BACK");
        } else {
            if game.party().living().count() > 1 {
                advice.hint(&[Control::Previous, Control::Next], "CHAMPION");
            }
            advice.hint_if(
                game.party().leader != game.panels().inventory,
                Control::Lead,
                "LEAD",
            );
            advice.hint(&[Control::Back, Control::CloseInventory], "CLOSE");
        }
    }
}

fn advise_casting(game: &Game, advice: &mut Advice) {
    let Some(caster) = game.party().caster else {
        return;
    };
    let above = |area: Rect| (area.centre().x, layout::SPELL_AREA.y - 8);
    if advice.labels.layer == Layer::Casters {
        for (who, choice) in advice.champions(game) {
            let (x, y) = above(layout::caster_tab(who, caster));
            advice.hint(&[choice], &game.party()[who].name);
            advice.badge(choice, x, y);
        }
        advice.hint(&[Control::Recast], "CAST AGAIN");
        advice.hint(&[Control::Cancel], "BACK");
        advice.remark("HOLD A NAME: AGAIN");
        return;
    }
    let runes = &game.party()[caster].runes;
    for (rune, control) in runes.on_offer().iter().zip(Control::RUNES) {
        let name = rune.name().to_uppercase();
        advice.hint(&[control], &name);
        advice.badge(
            control,
            layout::rune(rune.column()).centre().x,
            layout::SPELL_AREA.bottom() + 1,
        );
    }
    if !runes.entered().is_empty() {
        advice.hint(&[Control::Cast], "CAST");
        advice.hint(&[Control::TakeBack], "UNDO");
    }
    advice.hint(&[Control::Cancel], "BACK");
    advice.remark("HOLD A RUNE: CAST");
}

/// What pressing a hotspot would do. It must not tell a bare wall from one with a secret.
fn verb(game: &Game, spot: Hotspot) -> String {
    let is_carrying = game.party().hand.is_some();
    let command = match spot.deed {
        _ if !aims::is_marked(&spot) => return "TRY WALL".to_owned(),
        Deed::Command(command) => command,
        Deed::Save => return "SAVE".to_owned(),
        Deed::Nothing => return String::new(),
    };
    let verb = match command {
        Command::Slot(..) | Command::ChestSlot(..) => match packing::contents(game, command) {
            Some(_) if is_carrying => "SWAP",
            Some(_) => "TAKE",
            None if is_carrying => "PUT",
            None => "",
        },
        Command::Take(_) => "TAKE",
        Command::Drop(Spot::Alcove) | Command::FormationDrop(_) => "PUT",
        Command::Drop(_) => "DROP",
        Command::Throw(_) => "THROW",
        Command::UseFountain if is_carrying => "FILL",
        Command::UseFountain => "DRINK",
        Command::OpenInventory(_) => "PACK",
        Command::CloseInventory => "CLOSE",
        Command::Consume => "CONSUME",
        Command::Look | Command::ShowFood => "LOOK",
        Command::Leader(_) => "LEAD",
        Command::FormationPick(_) => "MOVE",
        Command::Cast => "CAST",
        Command::CancelMirror => "CANCEL",
        Command::DeleteRune | Command::NameKey(BACKSPACE) => "ERASE",
        Command::NameKey(RETURN) => "TITLE",
        Command::NameKey(_) => "TYPE",
        Command::Sleep => "SLEEP",
        Command::Freeze => "PAUSE",
        Command::TouchWall | Command::PressDoorButton => "USE",
        _ => "CHOOSE",
    };
    verb.to_owned()
}
