//! The entrance: its gems, and the doors that open on the dungeon.

use std::time::Duration;

use torchlit_assets::catalogue::Screens;
use torchlit_assets::colour;
use torchlit_assets::roles::Role;
use torchlit_assets::sound::Cue;
use torchlit_game::Sound;

use super::{Button, Buttons, Choice};
use crate::art::Art;
use crate::frame::{Frame, Point, Rect};
use crate::view;

/// The gems, in the order of their pressed pictures, and then the scroll.
pub fn buttons(screens: &Screens) -> Buttons {
    let gems = screens
        .gems
        .iter()
        .zip([Choice::Enter, Choice::Resume, Choice::Quit]);
    let all = gems.chain([(&screens.scroll, Choice::Credits)]);
    all.map(|(&[x, y, width, height], choice)| Button {
        area: Rect::new(x, y, width, height),
        choice,
    })
    .collect()
}

/// Where the right door begins while it is shut.
const RIGHT_DOOR: i32 = 105;

/// The doors as they open.
#[derive(Default)]
pub struct Doors {
    rattles: u32,
}

impl Doors {
    const STEPS: u32 = 32;
    const STEP_WIDTH: i32 = 4;
    const RATTLE_TIME: Duration = Duration::from_millis(384);

    /// How far each door has moved after `age`.
    pub fn gap(age: Duration, screens: &Screens) -> i32 {
        let step = age
            .saturating_sub(screens.door_delay)
            .div_duration_f32(screens.door_step) as u32;
        Self::STEP_WIDTH * step.min(Self::STEPS - 1) as i32
    }

    /// Returns whether they are open and the last rattle has died away.
    pub fn play_until(&mut self, age: Duration, screens: &Screens, cues: &mut Vec<Cue>) -> bool {
        let age = age.saturating_sub(screens.door_delay);
        if age < screens.door_step + Self::RATTLE_TIME * self.rattles {
            return false;
        }
        let open = age >= screens.door_step * Self::STEPS;
        if !open {
            self.rattles += 1;
            cues.push(Cue::near(Sound::EntranceRattle));
        }
        open
    }
}

/// Draws the entrance with the gem of `pressed` held down, and each door moved aside by `gap`.
pub fn draw(art: &Art, pressed: Option<Choice>, gap: i32, frame: &mut Frame) {
    let screens = &art.catalogue().screens;
    frame.clear(screens.entrance);
    frame
        .canvas
        .blit(art.picture(Role::Entrance), Point::ORIGIN);
    frame.show_view(&view::first_corridor(art), &colour::INTERFACE);

    frame.canvas.blit(
        art.picture(Role::LeftEntranceDoor),
        Point::new(-gap, screens.doors_top),
    );
    // The right door slides into the wall that holds the gems.
    let right = art.picture(Role::RightEntranceDoor);
    let showing = right.part(right.bounds().moved(-gap, 0));
    frame
        .canvas
        .blit(showing, Point::new(RIGHT_DOOR + gap, screens.doors_top));

    for (Button { area, choice }, row) in buttons(screens).into_iter().zip(0..) {
        if pressed == Some(choice) {
            let gem = Rect::new(0, row * area.height, area.width, area.height);
            frame
                .canvas
                .blit(art.picture(Role::PressedGems).part(gem), area.corner());
        }
    }
}
