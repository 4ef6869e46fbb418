//! Where the focus and the aim are.

use torchlit_game::{Command, Direction, Game, Place, Slot};
use torchlit_screen::frame::{Point, Rect};
use torchlit_screen::interface::hotspots::{Deed, Hotspot, MIRROR_CHOICES};
use torchlit_screen::interface::{hotspots, layout};

use super::{Situation, aims};
use crate::input::{Layer, Nav, nearest};

/// The focus is kept as a point, so that it stays put while what lies under it changes. Each screen
/// has its own.
#[derive(Debug, Default)]
pub struct Cursor {
    on_screen: Option<Point>,
    in_inventory: Option<Point>,
    at_mirror: Option<Point>,
    on_name_keys: Option<Point>,
    /// The target that was chosen, and the situation that it was chosen in.
    aim: Option<(Deed, Stance)>,
}

const RESURRECT: (Command, Rect) = MIRROR_CHOICES[0];
const REINCARNATE: (Command, Rect) = MIRROR_CHOICES[1];
const CANCEL: (Command, Rect) = MIRROR_CHOICES[2];

/// The stop that the focus goes to from the box `from`.
pub fn neighbour(from: Rect, nav: Nav, areas: &[Rect]) -> Option<usize> {
    let to = match nav {
        _ if from != CANCEL.1 => return nearest(from, nav, areas),
        Nav::Up | Nav::Left => RESURRECT.1,
        Nav::Right => REINCARNATE.1,
        _ => return nearest(from, nav, areas),
    };
    areas.iter().position(|&area| area == to)
}

type Stance = (Place, Direction, bool);

fn stance(game: &Game) -> Stance {
    (
        game.party().place,
        game.party().facing,
        game.party().hand.is_some(),
    )
}

/// Everything that the focus can be on.
pub fn stops(situation: Situation, layer: Layer) -> Vec<Hotspot> {
    let Situation { game, targets } = situation;
    if game.panels().lifted.is_some() {
        return hotspots::positions(game);
    }
    let mut stops = hotspots::interface(game);
    if layer == Layer::Focus {
        stops.extend(aims::aims(game, targets));
        if game.party().hand.is_some() && !aims::faces_wall(targets) {
            stops.extend(hotspots::throws(targets));
        }
    }
    stops
}

impl Cursor {
    /// Forgets the places that belong to a situation that is over.
    pub fn catch_up(&mut self, game: &Game) {
        self.aim
            .take_if(|(_, chosen_in)| *chosen_in != stance(game));
        if game.party().candidate().is_none() {
            (self.at_mirror, self.on_name_keys) = (None, None);
        }
    }

    pub fn focus(&self, situation: Situation, layer: Layer) -> Option<Hotspot> {
        let at = match layer {
            Layer::Focus => self.on_screen.unwrap_or(Point::new(32, 18)),
            Layer::Renaming => self.on_name_keys.unwrap_or(Point::new(111, 120)),
            _ if situation.game.party().candidate().is_some() => {
                // A second press of the button that touched the mirror must recruit nobody.
                self.at_mirror.unwrap_or(CANCEL.1.centre())
            }
            _ => self
                .in_inventory
                .unwrap_or(layout::slot(Slot::ACTION_HAND).centre()),
        };
        stops(situation, layer).into_iter().min_by_key(|stop| {
            let Point { x, y } = stop.area.centre() - at;
            (!stop.area.contains(at), x.abs() + y.abs())
        })
    }

    pub fn focused_command(&self, situation: Situation, layer: Layer) -> Option<Command> {
        let has_focus = matches!(layer, Layer::Focus | Layer::Inventory);
        match self.focus(situation, layer).filter(|_| has_focus)?.deed {
            Deed::Command(command) => Some(command),
            _ => None,
        }
    }

    pub fn put(&mut self, game: &Game, layer: Layer, at: Point) {
        *match layer {
            Layer::Focus => &mut self.on_screen,
            Layer::Renaming => &mut self.on_name_keys,
            Layer::Inventory if game.party().candidate().is_some() => &mut self.at_mirror,
            Layer::Inventory => &mut self.in_inventory,
            _ => return,
        } = Some(at);
    }

    pub fn shift(&mut self, situation: Situation, layer: Layer, nav: Nav) {
        let areas: Vec<_> = stops(situation, layer)
            .iter()
            .map(|stop| stop.area)
            .collect();
        if let Some(next) = self
            .focus(situation, layer)
            .and_then(|from| neighbour(from.area, nav, &areas))
        {
            self.put(situation.game, layer, areas[next].centre());
        }
    }

    pub fn aim(&self, situation: Situation) -> Option<Hotspot> {
        let aims = aims::aims(situation.game, situation.targets);
        aims.get(self.place_among(&aims)).copied()
    }

    /// Moves on to a later target, or to an earlier one.
    pub fn cycle(&mut self, situation: Situation, by: isize) {
        let aims = aims::aims(situation.game, situation.targets);
        let place = (self.place_among(&aims) as isize + by).checked_rem_euclid(aims.len() as isize);
        self.aim = place.map(|place| (aims[place as usize].deed, stance(situation.game)));
    }

    fn place_among(&self, aims: &[Hotspot]) -> usize {
        let chosen = self.aim.map(|(deed, _)| deed);
        aims.iter()
            .position(|aim| Some(aim.deed) == chosen)
            .unwrap_or(0)
    }
}
