//! What is shown before and after play: the title, the entrance, the credits, death and the ending.

mod closing;
mod entrance;
mod film;
mod homecoming;
mod plaque;
mod roll;
mod stage;
#[cfg(test)]
mod tests;
mod zoom;

use std::time::Duration;

use arrayvec::ArrayVec;
use torchlit_assets::catalogue::Screens;
use torchlit_assets::sound::Cue;
use torchlit_assets::words::Words;
use torchlit_formats::Image;
use torchlit_formats::animation::Animation;
use torchlit_game::Game;

use self::entrance::Doors;
use self::film::{Dissolve, Film};
use self::homecoming::Homecoming;
use self::roll::Roll;
use self::stage::Stage;
use crate::art::Art;
use crate::frame::{Frame, Point, Rect};

/// Where the pointer is put when the entrance appears: on the gem that enters the dungeon.
pub const ENTRANCE_POINTER: Point = Point::new(250, 52);

/// Keys that were meant for the fight must not skip what follows it.
const DEAF_AT_FIRST: Duration = Duration::from_millis(1500);

/// The original waits by the refreshes of a VGA screen.
const fn refreshes(count: u64) -> Duration {
    Duration::from_micros(count * 1_000_000 / 70)
}

/// What the player can choose. All but the credits end the sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Enter,
    Resume,
    Restart,
    Credits,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub area: Rect,
    pub choice: Choice,
}

type Buttons = ArrayVec<Button, 4>;

/// A run of screens that ends in a [`Choice`]. All times are on the caller's clock.
pub struct Sequence {
    stage: Stage,
    /// When the stage began; none until the first [`advance`](Self::advance).
    began: Option<Duration>,
    now: Duration,
    pressed: Option<Press>,
    can_restart: bool,
    /// Music runs on from stage to stage, until one has another sound.
    last_sound: Option<Cue>,
    /// Both are those of the pictures that it was last advanced with.
    entrance: Buttons,
    offer: [Button; 2],
}

#[derive(Clone, Copy)]
enum Press {
    Button(Choice),
    Other,
}

impl Sequence {
    /// The title, if there is one, and then the entrance.
    pub fn opening(title: Option<Animation>) -> Self {
        Self::at(title.map_or(Stage::Entrance, |title| Stage::Title(Film::new(title))))
    }

    /// The same for a set of pictures whose title is a still one.
    pub fn opening_with_card() -> Self {
        Self::at(Stage::TitleCard)
    }

    /// The same for an edition that makes its title out of a sheet of words.
    pub fn opening_with_zoom() -> Self {
        Self::at(Stage::ZoomingTitle)
    }

    pub fn entrance() -> Self {
        Self::at(Stage::Entrance)
    }

    /// What follows `last`, the screen on which the last champion died.
    pub fn death(last: &Frame, can_restart: bool) -> Self {
        Self {
            can_restart,
            ..Self::at(Stage::Scream(last.clone()))
        }
    }

    pub fn credits() -> Self {
        Self::at(Stage::Credits)
    }

    /// What follows the fusing of Lord Chaos.
    pub fn ending(animation: Option<Animation>) -> Self {
        Self::at(animation.map_or(Stage::TheEnd, |ending| Stage::Ending(Film::new(ending))))
    }

    /// The roll of champions, for a game that was won in any other way.
    pub fn roll(game: &Game) -> Self {
        Self::at(Stage::Roll(Roll::of(game)))
    }

    /// The built-in adventure's ending, over its picture of the rock.
    pub fn homecoming(game: &Game, sunrise: Image) -> Self {
        Self::at(Stage::Homecoming(Homecoming::new(game, sunrise.into())))
    }

    fn at(stage: Stage) -> Self {
        Self {
            stage,
            began: None,
            now: Duration::ZERO,
            pressed: None,
            can_restart: false,
            last_sound: None,
            entrance: entrance::buttons(&Screens::USUAL),
            offer: closing::buttons(Words::ENGLISH),
        }
    }

    /// What can be chosen just now.
    pub fn buttons(&self) -> &[Button] {
        match self.stage {
            Stage::Entrance => &self.entrance,
            Stage::Offer => &self.offer,
            _ => &[],
        }
    }

    pub fn shows_pointer(&self) -> bool {
        !self.buttons().is_empty()
    }

    /// Takes a key or a button, and the choice that it stands for if any. It acts at the next
    /// [`advance`](Self::advance).
    pub fn press(&mut self, choice: Option<Choice>) {
        // Where the entrance has no gem for it, the key that quits works all the same.
        let can_quit = matches!(self.stage, Stage::Entrance);
        let offered = choice.filter(|&choice| {
            can_quit && choice == Choice::Quit
                || self.buttons().iter().any(|it| it.choice == choice)
        });
        self.pressed = offered
            .map(Press::Button)
            .or(self.pressed)
            .or(Some(Press::Other));
    }

    pub fn click(&mut self, at: Point) {
        let button = self
            .buttons()
            .iter()
            .find(|button| button.area.contains(at));
        let choice = button.map(|button| button.choice);
        self.press(choice);
    }

    /// Plays on until `now`, adding the sounds that start to `cues`. Returns how it ended, once it has.
    pub fn advance(&mut self, now: Duration, art: &Art, cues: &mut Vec<Cue>) -> Option<Choice> {
        self.now = now;
        let screens = &art.catalogue().screens;
        (self.entrance, self.offer) = (entrance::buttons(screens), closing::buttons(art.words()));
        if self.began.is_none() {
            self.began = Some(now);
            self.sound_stage(cues);
        }
        let age = self.age();
        let finished = match &mut self.stage {
            Stage::Title(film) | Stage::Ending(film) => film.play_until(age, cues),
            Stage::Doors(doors) => doors.play_until(age, screens, cues),
            stage => stage.length().is_some_and(|length| age >= length),
        };
        let next = match self.pressed.take() {
            Some(press) => self.after_press(press, art),
            None => None,
        };
        if let Some(next) = next.or_else(|| finished.then(|| self.after_time(art))) {
            (self.stage, self.began) = (next, Some(now));
            self.sound_stage(cues);
        }
        match self.stage {
            Stage::Over(choice) => Some(choice),
            _ => None,
        }
    }

    /// When [`advance`](Self::advance) next has something to do, unless the player acts first.
    pub fn next_change(&self) -> Option<Duration> {
        let (Some(began), None) = (self.began, self.pressed) else {
            return Some(self.now);
        };
        let age = match &self.stage {
            Stage::Title(film) | Stage::Ending(film) => film.next_change(),
            Stage::Doors(_) | Stage::Dissolve(_) | Stage::ZoomingTitle => self.age() + refreshes(1),
            Stage::Homecoming(_) => self.age() + Homecoming::FRAME,
            stage => stage.length()?,
        };
        Some(began + age)
    }

    /// Draws the whole screen, without the pointer.
    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        self.stage.draw(self.age(), art, frame);
    }

    fn sound_stage(&mut self, cues: &mut Vec<Cue>) {
        let is_playing = |cue: &Cue| cue.is_music() && self.last_sound.as_ref() == Some(cue);
        if let Some(cue) = self.stage.opening_sound().filter(|cue| !is_playing(cue)) {
            cues.push(self.last_sound.insert(cue).clone());
        }
    }

    fn age(&self) -> Duration {
        self.now.saturating_sub(self.began.unwrap_or(self.now))
    }

    fn after_press(&self, press: Press, art: &Art) -> Option<Stage> {
        let deaf = self.age() < DEAF_AT_FIRST;
        Some(match (&self.stage, press) {
            (Stage::Entrance, Press::Button(Choice::Credits)) => Stage::EntranceCredits,
            (Stage::Entrance, Press::Button(Choice::Enter)) => Stage::Doors(Doors::default()),
            (Stage::Entrance, Press::Button(choice)) => Stage::Gem(choice),
            (Stage::Offer, Press::Button(choice)) => Stage::Over(choice),
            (Stage::Entrance | Stage::Offer | Stage::Gem(_) | Stage::Over(_), _) => return None,
            (Stage::Scream(_) | Stage::Roll(_) | Stage::Ending(_), _) if deaf => return None,
            (Stage::Homecoming(_) | Stage::Home(_), _) if deaf => return None,
            (Stage::Homecoming(_), _) => self.after_time(art),
            _ => self.stage.following(self.can_restart),
        })
    }

    fn after_time(&self, art: &Art) -> Stage {
        let last = || {
            let mut frame = Frame::new();
            self.draw(art, &mut frame);
            frame
        };
        match self.stage {
            Stage::Title(_) | Stage::TitleCard => Stage::Dissolve(Dissolve::of(last())),
            Stage::Ending(_) => Stage::Parting(last()),
            Stage::Homecoming(_) => {
                let mut frame = Frame::new();
                self.stage.draw(Homecoming::LENGTH, art, &mut frame);
                Stage::Home(frame)
            }
            _ => self.stage.following(self.can_restart),
        }
    }
}
