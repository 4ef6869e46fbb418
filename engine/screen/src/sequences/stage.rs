//! The single screens of a sequence: how long each lasts, what it shows, and what comes next.

use std::time::Duration;

use torchlit_assets::roles::Role;
use torchlit_assets::sound::Cue;
use torchlit_game::Sound;

use super::entrance::{self, Doors};
use super::film::{Dissolve, Film};
use super::homecoming::Homecoming;
use super::roll::Roll;
use super::{Choice, closing, refreshes, zoom};
use crate::art::Art;
use crate::frame::Frame;

pub enum Stage {
    Title(Film),
    TitleCard,
    ZoomingTitle,
    Dissolve(Dissolve),
    Entrance,
    EntranceCredits,
    /// A gem other than the one that opens the doors is held down.
    Gem(Choice),
    Doors(Doors),
    /// The last screen of play stays while the party screams.
    Scream(Frame),
    Roll(Roll),
    Homecoming(Homecoming),
    /// Its last picture, which waits for the player.
    Home(Frame),
    TheEnd,
    Offer,
    Credits,
    Ending(Film),
    /// The original drops to DOS here. We keep the ending's last picture until the player has done.
    Parting(Frame),
    Over(Choice),
}

impl Stage {
    /// How long a still picture stays, if it does not wait for the player.
    pub fn length(&self) -> Option<Duration> {
        match self {
            Self::TitleCard => Some(Duration::from_secs(4)),
            Self::Homecoming(_) => Some(Homecoming::LENGTH),
            Self::ZoomingTitle => Some(zoom::LENGTH),
            Self::Dissolve(_) => Some(Dissolve::LENGTH),
            Self::Gem(_) => Some(refreshes(10)),
            Self::Scream(_) => Some(refreshes(240)),
            Self::TheEnd => Some(refreshes(300)),
            Self::Offer => Some(refreshes(900)),
            _ => None,
        }
    }

    pub fn opening_sound(&self) -> Option<Cue> {
        match self {
            Self::TitleCard | Self::Entrance => Some(Cue::Music),
            Self::Homecoming(_) => Some(Cue::Victory),
            Self::Gem(_) | Self::Doors(_) => Some(Cue::near(Sound::Switch)),
            Self::Scream(_) => Some(Cue::near(Sound::Scream)),
            _ => None,
        }
    }

    pub fn following(&self, can_restart: bool) -> Self {
        match self {
            Self::Title(_) | Self::TitleCard | Self::ZoomingTitle | Self::Dissolve(_) => {
                Self::Entrance
            }
            Self::Entrance | Self::EntranceCredits => Self::Entrance,
            Self::Doors(_) => Self::Over(Choice::Enter),
            Self::Gem(choice) | Self::Over(choice) => Self::Over(*choice),
            Self::Scream(_) | Self::Roll(_) => Self::TheEnd,
            Self::TheEnd | Self::Credits if can_restart => Self::Offer,
            Self::TheEnd | Self::Offer | Self::Homecoming(_) | Self::Home(_) => Self::Credits,
            Self::Credits | Self::Ending(_) | Self::Parting(_) => Self::Over(Choice::Quit),
        }
    }

    /// Draws the screen as it is `age` after the stage began.
    pub fn draw(&self, age: Duration, art: &Art, frame: &mut Frame) {
        match self {
            Self::Title(film) | Self::Ending(film) => film.draw(frame),
            Self::TitleCard => closing::draw_plate(art, Role::Title, frame),
            Self::ZoomingTitle => zoom::draw(age, art, frame),
            Self::Dissolve(dissolve) => dissolve.draw(age, frame),
            Self::Entrance => entrance::draw(art, None, 0, frame),
            Self::Gem(choice) => entrance::draw(art, Some(*choice), 0, frame),
            Self::Doors(_) => entrance::draw(
                art,
                Some(Choice::Enter),
                Doors::gap(age, &art.catalogue().screens),
                frame,
            ),
            Self::Scream(last) | Self::Parting(last) | Self::Home(last) => frame.clone_from(last),
            Self::Homecoming(scene) => scene.draw(age, art, frame),
            Self::Roll(roll) => roll.draw(art, frame),
            Self::TheEnd => closing::draw_the_end(art, frame),
            Self::Offer => closing::draw_offer(art, frame),
            Self::Credits | Self::EntranceCredits => closing::draw_plate(art, Role::Credits, frame),
            Self::Over(_) => {}
        }
    }
}
