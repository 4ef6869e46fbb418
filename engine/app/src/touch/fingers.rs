//! From fingers to presses, clicks and scrolling.

use torchlit_screen::frame::Point;

use super::{Does, Front, Phase, Touch, TouchScreen, aim};
use crate::input::{Control, Event, MouseButton};

/// A finger that strays no further has tapped, in points.
const SLOP: i32 = 12;
/// A list moves by a row for so many points.
const ROW: i32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Event(Event),
    /// By so many lines, downward.
    Scroll(i32),
}

pub(super) struct Finger {
    id: u64,
    pub on: Landing,
    from: Point,
    pub at: Point,
    has_strayed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Landing {
    Button(Does),
    /// On the picture during play, where a touch counts at once.
    Play,
    /// On the picture of a menu, where it counts when it ends.
    Menu,
    Nothing,
}

impl Finger {
    /// Whether what is in the hand goes with it.
    pub fn drags(&self) -> bool {
        use Landing::{Button, Play};
        self.has_strayed && matches!(self.on, Play | Button(Does::Hold | Does::Click(..)))
    }

    fn release(&self) -> Option<Event> {
        match self.on {
            Landing::Button(Does::Control(control)) => Some(Event::ControlUp(control)),
            Landing::Button(Does::Click(..)) | Landing::Play => Some(UNCLICK),
            _ => None,
        }
    }
}

const UNCLICK: Event = Event::MouseUp(MouseButton::Left);

fn point(Point { x, y }: Point) -> Event {
    Event::MouseMoved { x, y }
}

fn click(at: Point) -> Vec<Event> {
    vec![point(at), Event::MouseDown(MouseButton::Left)]
}

fn press(does: Does) -> Vec<Event> {
    match does {
        Does::Control(control) => vec![Event::ControlDown(control)],
        Does::Command(command) => vec![Event::Command(command)],
        Does::Click(_, at) => click(at),
        Does::Hold => Vec::new(),
    }
}

fn is_walking(does: Does) -> bool {
    matches!(does, Does::Control(control) if control.is_walking())
}

impl TouchScreen {
    /// `in_frame` is the frame's pixel under the finger, if it is on the picture.
    pub fn feel(&mut self, touch: Touch, in_frame: Option<Point>, front: Front) -> Vec<Gesture> {
        let button = self.buttons.iter().find(|it| it.area.contains(touch.at));
        let button = button.map(|it| it.does);
        let aimed = || match front {
            Front::Play(game, targets) => aim::meant(game, targets, in_frame?),
            Front::Menu => in_frame,
        };
        let known = self.fingers.iter().position(|it| it.id == touch.finger);
        let events = match (touch.phase, known.map(|it| self.fingers.remove(it))) {
            (Phase::Down, lost) => {
                let (on, events) = match (button, aimed(), front) {
                    (Some(does), ..) => (Landing::Button(does), press(does)),
                    (_, Some(at), Front::Play(..)) => (Landing::Play, click(at)),
                    (_, Some(at), Front::Menu) => (Landing::Menu, vec![point(at)]),
                    _ => (Landing::Nothing, Vec::new()),
                };
                self.fingers.push(Finger {
                    id: touch.finger,
                    on,
                    from: touch.at,
                    at: touch.at,
                    has_strayed: false,
                });
                let lost = lost.and_then(|it| it.release());
                lost.into_iter().chain(events).collect()
            }
            (_, None) => return Vec::new(),
            (Phase::Moved, Some(finger)) => return self.slide(finger, touch.at, button),
            (Phase::Cancelled, Some(finger)) => Vec::from_iter(finger.release()),
            (Phase::Up, Some(finger)) => {
                let ending = match (finger.on, front) {
                    (Landing::Menu, Front::Menu) if !finger.has_strayed => aimed().map(tap),
                    (_, Front::Play(game, _)) if finger.drags() => {
                        let carries = game.party().hand.is_some() || game.panels().lifted.is_some();
                        let_go(&finger, button, aimed()).filter(|_| carries)
                    }
                    _ => None,
                };
                (finger
                    .release()
                    .into_iter()
                    .chain(ending.into_iter().flatten()))
                .collect()
            }
        };
        self.has_changed = true;
        events.into_iter().map(Gesture::Event).collect()
    }

    fn slide(&mut self, mut finger: Finger, to: Point, button: Option<Does>) -> Vec<Gesture> {
        let (across, down) = (to.x - finger.from.x, to.y - finger.from.y);
        finger.has_strayed |= across.abs().max(down.abs()) > self.layout.pixels(SLOP);
        finger.at = to;
        self.has_changed |= finger.drags() && self.carried.is_some();
        let gestures = match (finger.on, button) {
            // A thumb rolls from one arrow to the next without being lifted.
            (Landing::Button(from), Some(to))
                if from != to && is_walking(from) && is_walking(to) && finger.has_strayed =>
            {
                let events = Vec::from_iter(finger.release().into_iter().chain(press(to)));
                (finger.on, finger.from, finger.has_strayed) =
                    (Landing::Button(to), finger.at, false);
                self.has_changed = true;
                events.into_iter().map(Gesture::Event).collect()
            }
            (Landing::Menu, _) => {
                let row = self.layout.pixels(ROW).max(1);
                finger.from.y += down / row * row;
                Vec::from_iter((down / row != 0).then_some(Gesture::Scroll(-down / row)))
            }
            _ => Vec::new(),
        };
        self.fingers.push(finger);
        gestures
    }

    /// No finger that is down will be heard of again.
    pub fn lift_all(&mut self) -> Vec<Event> {
        self.has_changed |= !self.fingers.is_empty();
        (self.fingers.drain(..).filter_map(|it| it.release())).collect()
    }
}

fn tap(at: Point) -> Vec<Event> {
    [click(at), vec![UNCLICK]].concat()
}

/// Puts what has been dragged where the finger is, unless that is where it came from.
fn let_go(finger: &Finger, button: Option<Does>, aimed: Option<Point>) -> Option<Vec<Event>> {
    use Control::{DropRight, Equip, Stow, ThrowRight, Use};
    match button {
        Some(does) if finger.on == Landing::Button(does) => None,
        Some(Does::Click(_, at)) => Some(tap(at)),
        Some(Does::Control(it @ (DropRight | Equip | Stow | ThrowRight | Use))) => {
            Some(vec![Event::ControlDown(it), Event::ControlUp(it)])
        }
        Some(_) => None,
        None => aimed.map(tap),
    }
}
