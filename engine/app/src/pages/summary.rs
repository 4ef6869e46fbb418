//! What the list of saves says about one of them.

use torchlit_assets::colour::{BLACK, CYAN, GREY, RED, WHITE};
use torchlit_formats::save::Save;
use torchlit_game::Game;
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Rect, VIEW_BOX};
use torchlit_screen::look;
use torchlit_screen::look::{LINE, inset};
use torchlit_screen::view::View;

use crate::library::Setup;
use crate::saves::{Companion, Condition, SaveKind, SaveSlot, decode};

const THUMBNAIL: Rect = Rect::new(200, 18, VIEW_BOX.width / 2, VIEW_BOX.height / 2);
const FACTS: Rect = Rect::new(199, 90, 114, 71);

pub struct SaveSummary {
    pub label: String,
    /// The time played, at the end of its row.
    pub value: String,
    /// What the player has called it.
    pub name: String,
    facts: Vec<(String, u8)>,
    /// Holds the view. It is drawn from the save itself, so one from the DOS game has it too.
    picture: Option<Frame>,
}

impl SaveSummary {
    pub fn of(slot: &SaveSlot, setup: &Setup) -> Self {
        let loaded = setup
            .saves
            .read(slot)
            .and_then(|stored| Ok((decode(&stored.save, setup.rules)?, stored)));
        let (mut game, stored) = match loaded {
            Ok(loaded) => loaded,
            Err(failure) => {
                let lines = look::wrap(&failure.to_string(), FACTS.width - 6);
                return Self {
                    label: slot.file_name(),
                    value: "REFUSED".to_owned(),
                    name: String::new(),
                    facts: lines.into_iter().map(|line| (line, RED)).collect(),
                    picture: None,
                };
            }
        };
        let Companion {
            played_seconds,
            name,
            news,
            standing,
            ..
        } = stored.companion;
        let (level, minutes) = (level(&game), played_seconds / 60);
        let kind = match slot.kind {
            SaveKind::Manual | SaveKind::Brought => "",
            SaveKind::Quick => " QUICK",
            SaveKind::Automatic => " AUTO",
            SaveKind::Rescue => " RESCUE",
        };
        let is_in_peril = standing.is_some_and(|it| it.condition == Condition::Peril);
        let mut facts = vec![
            (format!("LEVEL {level}{kind}"), WHITE),
            (stored.date, WHITE),
            (news.clone(), WHITE),
            ((if is_in_peril { "IN PERIL" } else { "" }).to_owned(), RED),
        ];
        facts.extend(game.party().champions.iter().map(|champion| {
            let (name, health) = (&champion.name, champion.health);
            match champion.is_alive() {
                true => (
                    format!("{name:8} {:>4}/{}", health.current, health.maximum),
                    CYAN,
                ),
                false => (format!("{name:8}  DEAD"), GREY),
            }
        }));
        // Loading calms the creatures, but the picture is of the moment of saving.
        if let Ok(save) = Save::read(&stored.save) {
            game.restore_poses(&save);
        }
        let mut picture = Frame::new();
        let mut view = View::new();
        view.paint(&game, &setup.art);
        view.show(&mut picture);
        Self {
            label: match slot.kind {
                _ if !name.is_empty() => name.clone(),
                SaveKind::Brought => slot.file_name(),
                _ if is_in_peril => format!("L{level}{kind} IN PERIL"),
                _ => format!("L{level}{kind} {news}"),
            },
            value: match played_seconds {
                0 => String::new(),
                _ => format!(
                    "{}:{:02}:{:02}",
                    minutes / 60,
                    minutes % 60,
                    played_seconds % 60
                ),
            },
            name,
            facts,
            picture: Some(picture),
        }
    }

    /// Starts the screen, since the thumbnail brings its own colours. Then calls `page`, and adds
    /// the thumbnail and the facts to what that drew.
    pub fn draw(&self, art: &Art, frame: &mut Frame, page: impl FnOnce(&mut Frame)) {
        self.picture
            .iter()
            .for_each(|picture| frame.copy_of(picture));
        page(frame);
        let canvas = &mut frame.canvas;
        let text = match &self.picture {
            Some(picture) => {
                let view = picture.canvas.part(VIEW_BOX).to_picture();
                look::well(canvas, inset(THUMBNAIL, -1));
                canvas.blit(
                    &view.resized(THUMBNAIL.width, THUMBNAIL.height),
                    THUMBNAIL.corner(),
                );
                FACTS
            }
            None => FACTS.union(inset(THUMBNAIL, -1)),
        };
        look::well(canvas, text);
        for ((line, ink), row) in self.facts.iter().zip(0..(text.height - 4) / LINE) {
            look::write(
                art,
                canvas,
                inset(text, 3).moved(1, 1 + row * LINE),
                line,
                *ink,
                BLACK,
            );
        }
    }
}

/// Players count the Hall of Champions as level 1.
fn level(game: &Game) -> u32 {
    u32::from(game.map().level) + 1
}
