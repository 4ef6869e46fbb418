//! What the list of games says about one of them.

use torchlit_adventure as adventure;
use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY, GREY, LIGHT_GREY, Palette, WHITE, YELLOW};
use torchlit_assets::edition::Language;
use torchlit_formats::save::Save;
use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Picture, Rect};
use torchlit_screen::look::{self, LINE, inset};

use crate::library::{Entry, Library, Pick, Thumbnail};
use crate::pages::Context;

const THUMBNAIL: Rect = Rect::new(200, 18, Thumbnail::WIDTH, Thumbnail::HEIGHT);
const FACTS: Rect = Rect::new(199, 90, 114, 71);
const PLACE: Rect = Rect::new(7, 165, 306, 3 * LINE);
const HOW_TO_ADD: &str = "DROP A GAME ON THIS WINDOW, OR FIND IT HERE: A FOLDER, AN ARCHIVE, A \
    FLOPPY IMAGE OR A FAN'S DUNGEON.\n\nYOUR FILES ARE ONLY READ.";

pub struct About {
    picture: Option<(Picture, Palette)>,
    facts: Vec<(String, u8)>,
    place: String,
}

impl Default for About {
    fn default() -> Self {
        Self {
            picture: None,
            facts: vec![(HOW_TO_ADD.to_owned(), CYAN)],
            place: String::new(),
        }
    }
}

/// As much of a game's machine and languages as a row has room for.
pub fn edition(entry: &Entry) -> String {
    let Some(game) = &entry.game else {
        return String::new();
    };
    let codes = game.languages.iter().map(|it| format!(" {}", it.code()));
    let codes = codes.filter(|_| game.languages != [Language::English]);
    format!("{}{}", game.edition.machine, String::from_iter(codes))
}

impl About {
    pub fn entry(entry: &Entry, context: &Context) -> Self {
        let Some(game) = &entry.game else {
            let facts = vec![("IT HAS NOT BEEN LOOKED AT YET.".to_owned(), GREY)];
            return Self {
                picture: None,
                facts,
                place: entry.path.display().to_string(),
            };
        };
        let languages = Vec::from_iter(game.languages.iter().map(Language::to_string));
        let edition = format!("{}, {}", game.edition.machine, languages.join(", "));
        let mut facts = playing(&entry.pick(), context);
        facts.push((edition, WHITE));
        facts.extend(latest_save(&game.saves, context).unwrap_or_else(|| {
            let text = match game.saves_of_its_own {
                0 => "NO SAVES YET".to_owned(),
                1 => "CAME WITH A SAVE".to_owned(),
                count => format!("CAME WITH {count} SAVES"),
            };
            vec![(text, GREY)]
        }));
        let place = entry.missing(context.host).unwrap_or(&game.files.dungeon);
        Self {
            picture: game.picture.picture(),
            facts,
            place: place.display().to_string(),
        }
    }

    pub fn adventure(context: &Context) -> Self {
        let mut facts = playing(&Pick::Adventure, context);
        facts.extend(
            latest_save(adventure::SAVES, context)
                .unwrap_or(vec![("NO SAVES YET".to_owned(), GREY)]),
        );
        let kept = Library::read(context.host).adventure_picture.picture();
        let entrance = || Thumbnail::of_entrance(&Art::new(adventure::graphics().ok()?)).picture();
        Self {
            picture: kept.or_else(entrance),
            facts,
            place: "A SHORT ADVENTURE THAT COMES WITH TORCHLIT.".to_owned(),
        }
    }

    pub fn draw(&self, art: &Art, frame: &mut Frame) {
        let mut room = FACTS.union(inset(THUMBNAIL, -1));
        if let Some((picture, palette)) = &self.picture {
            look::well(&mut frame.canvas, inset(THUMBNAIL, -1));
            frame.show_picture(picture, THUMBNAIL.corner(), palette);
            room = FACTS;
        }
        let canvas = &mut frame.canvas;
        look::well(canvas, room);
        room = inset(room, 3).moved(1, 1);
        for (text, ink) in &self.facts {
            room = look::paragraph(art, canvas, room, text, *ink, BLACK);
        }
        look::paragraph(art, canvas, PLACE, &self.place, LIGHT_GREY, DARK_GREY);
    }
}

fn playing(pick: &Pick, context: &Context) -> Vec<(String, u8)> {
    Vec::from_iter(
        context
            .setup
            .is_of(pick)
            .then(|| ("BEING PLAYED".to_owned(), YELLOW)),
    )
}

fn latest_save(folder: &str, context: &Context) -> Option<Vec<(String, u8)>> {
    let saves = context.setup.saves.of_other_game(folder);
    let file = saves.read(saves.slots().first()?).ok()?;
    let save = Save::read_lenient(&file.save).ok()?;
    let map = save
        .dungeon
        .maps
        .get(usize::try_from(save.globals.map).ok()?)?;
    let names = Vec::from_iter(save.members().iter().map(|it| it.name.to_string()));
    Some(vec![
        (format!("SAVED ON LEVEL {}", u32::from(map.level) + 1), CYAN),
        (file.date, CYAN),
        (names.join(", "), CYAN),
    ])
}
