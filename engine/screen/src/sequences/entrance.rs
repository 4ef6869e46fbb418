//! The entrance: three gems, and the doors that open on the dungeon.

use std::time::Duration;

use torchlit_assets::colour;
use torchlit_assets::roles::Role;
use torchlit_assets::sound::Cue;
use torchlit_game::Sound;

use super::{Button, Choice, refreshes};
use crate::art::Art;
use crate::frame::{Frame, Point, Rect, VIEW_BOX};
use crate::view;

/// The gems, in the order of their pressed pictures, and then the scroll.
pub const BUTTONS: [Button; 4] = [
    Button {
        area: Rect::new(243, 46, 14, 13),
        choice: Choice::Enter,
    },
    Button {
        area: Rect::new(243, 78, 14, 13),
        choice: Choice::Resume,
    },
    Button {
        area: Rect::new(243, 111, 14, 13),
        choice: Choice::Quit,
    },
    Button {
        area: Rect::new(248, 186, 46, 14),
        choice: Choice::Credits,
    },
];

const LEFT_DOOR: Point = VIEW_BOX.corner();
const RIGHT_DOOR: Point = LEFT_DOOR.moved(105, 0);

/// The doors as they open.
#[derive(Default)]
pub struct Doors {
    rattles: u32,
}

impl Doors {
    /// The original goes as fast as the PC can draw. This is the pace of a fast one of its day.
    const STEP_TIME: Duration = refreshes(2);
    const STEPS: u32 = 32;
    const STEP_WIDTH: i32 = 4;
    const RATTLE_TIME: Duration = Duration::from_millis(384);

    /// How far each door has moved after `age`.
    pub fn gap(age: Duration) -> i32 {
        let step = age.div_duration_f32(Self::STEP_TIME) as u32;
        Self::STEP_WIDTH * step.min(Self::STEPS - 1) as i32
    }

    /// Returns whether they are open and the last rattle has died away.
    pub fn play_until(&mut self, age: Duration, cues: &mut Vec<Cue>) -> bool {
        if age < Self::STEP_TIME + Self::RATTLE_TIME * self.rattles {
            return false;
        }
        let open = age >= Self::STEP_TIME * Self::STEPS;
        if !open {
            self.rattles += 1;
            cues.push(Cue::near(Sound::EntranceRattle));
        }
        open
    }
}

/// Draws the entrance with the gem of `pressed` held down, and each door moved aside by `gap`.
pub fn draw(art: &Art, pressed: Option<Choice>, gap: i32, frame: &mut Frame) {
    frame.clear(colour::ENTRANCE);
    frame
        .canvas
        .blit(art.picture(Role::Entrance), Point::ORIGIN);
    frame.show_view(&view::first_corridor(art), &colour::INTERFACE);

    frame.canvas.blit(
        art.picture(Role::LeftEntranceDoor),
        LEFT_DOOR.moved(-gap, 0),
    );
    // The right door slides into the wall that holds the gems.
    let right = art.picture(Role::RightEntranceDoor);
    let showing = right.part(right.bounds().moved(-gap, 0));
    frame.canvas.blit(showing, RIGHT_DOOR.moved(gap, 0));

    for (Button { area, choice }, row) in BUTTONS.into_iter().zip(0..) {
        if pressed == Some(choice) {
            let gem = Rect::new(0, row * area.height, area.width, area.height);
            frame
                .canvas
                .blit(art.picture(Role::PressedGems).part(gem), area.corner());
        }
    }
}
