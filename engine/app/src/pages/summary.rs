//! What the list of saves says about one of them.

use torchlit_assets::colour::{BLACK, CYAN, GREY, RED, WHITE};
use torchlit_game::Game;
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Rect, VIEW_BOX};
use torchlit_screen::look;
use torchlit_screen::look::{LINE, inset};
use torchlit_screen::view::View;

use crate::library::Setup;
use crate::saves::{SaveKind, SaveSlot, decode, file_name};

const THUMBNAIL: Rect = Rect::new(200, 18, VIEW_BOX.width / 2, VIEW_BOX.height / 2);
const FACTS: Rect = Rect::new(199, 90, 114, 71);

pub struct SaveSummary {
    pub label: String,
    pub date: String,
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
        let (game, stored) = match loaded {
            Ok(loaded) => loaded,
            Err(failure) => {
                let lines = look::wrap(&failure.to_string(), FACTS.width - 6);
                return Self {
                    label: file_name(slot),
                    date: "REFUSED".to_owned(),
                    facts: lines.into_iter().map(|line| (line, RED)).collect(),
                    picture: None,
                };
            }
        };
        let level = format!("LEVEL {}", level(&game));
        let mut facts = vec![(level.clone(), WHITE), (stored.date.clone(), WHITE)];
        if let minutes @ 1.. = stored.companion.played_seconds / 60 {
            facts.push((
                format!("PLAYED {}H {:02}M", minutes / 60, minutes % 60),
                WHITE,
            ));
        }
        facts.push(Default::default());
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
        let mut picture = Frame::new();
        let mut view = View::new();
        view.paint(&game, &setup.art);
        view.show(&mut picture);
        Self {
            label: match slot.kind {
                SaveKind::Manual => level,
                SaveKind::Quick => format!("{level} QUICK"),
                SaveKind::Automatic => format!("{level} AUTO"),
                SaveKind::Peril => format!("{level} IN PERIL"),
                SaveKind::Rescue => format!("{level} RESCUED"),
                SaveKind::Brought => file_name(slot),
            },
            // The row has no room for the year.
            date: stored
                .date
                .split_once('-')
                .map(|(_, rest)| rest.to_owned())
                .unwrap_or_default(),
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
