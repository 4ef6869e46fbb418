//! One edition's pictures, colours, positions and words, by what they are for.
//!
//! Whatever differs between editions is converted or looked up here, so that those who draw see
//! one game. What a file lacks, or has in a damaged state, is simply absent.

mod atari;
mod creatures;
pub mod items;
pub mod keys;
mod layout;
pub mod light;
mod numbers;
mod perspective;
mod screens;
pub(crate) mod sounds;

use std::sync::Arc;

use torchlit_formats::Image;
use torchlit_formats::graphics::{self, Font, Graphics, Zone};
use torchlit_game::Species;

pub use self::creatures::Looks;
use self::layout::Layout;
use self::light::Light;
pub use self::perspective::{Perspective, Sampling};
pub use self::screens::Screens;
use crate::edition::{Edition, Language};
use crate::failure::Failure;
use crate::roles::{Role, Site};
use crate::words::Words;

pub struct Catalogue {
    graphics: Arc<Graphics>,
    layout: Layout,
    creatures: [Looks; Species::ALL.len()],
    pub edition: Edition,
    pub words: Words,
    pub light: Light,
    pub perspective: &'static Perspective,
    pub screens: Screens,
}

impl Catalogue {
    /// Every [`slot`](Self::slot) is below this.
    pub const SLOTS: usize = numbers::LAST_PICTURE as usize + 1;

    /// In `language` if the file has it, and otherwise in its own.
    pub fn new(graphics: Arc<Graphics>, language: Language) -> Self {
        let form = graphics.edition();
        let is_atari = form == graphics::Edition::Atari;
        let view = is_atari.then(|| graphics.atari_view().ok()).flatten();
        let palettes = is_atari.then(|| graphics.atari_palettes().ok()).flatten();
        let creatures = creatures::all(view.as_ref());
        Self {
            edition: Edition::unchecked(&graphics),
            words: words(&graphics, language),
            light: Light::of(form, view.as_ref().zip(palettes.as_ref())),
            perspective: Perspective::of(form),
            screens: Screens::of(form, palettes.as_ref()),
            layout: Layout::of(&graphics, view),
            creatures,
            graphics,
        }
    }

    /// The same in another language.
    pub fn in_language(&self, language: Language) -> Self {
        Self::new(Arc::clone(&self.graphics), language)
    }

    /// A number that is the same for roles that share a picture. None if no game has such a
    /// picture: most creatures have no back, for one.
    pub fn slot(role: Role) -> Option<usize> {
        role.item().map(usize::from)
    }

    /// Whether the file has a picture for `role`.
    pub fn has(&self, role: Role) -> bool {
        self.has_own(self.stand_in(role))
    }

    fn has_own(&self, role: Role) -> bool {
        self.item(role)
            .is_some_and(|item| !self.graphics.is_empty(item))
    }

    /// Some editors name a set of walls or floors that no edition has. The original draws noise
    /// and plays on; here the first set stands in.
    fn stand_in(&self, role: Role) -> Role {
        match role {
            _ if self.has_own(role) || Self::slot(role).is_none() => role,
            Role::Masonry(_, part) => Role::Masonry(0, part),
            Role::Floor(_) => Role::Floor(0),
            Role::Ceiling(_) => Role::Ceiling(0),
            _ => role,
        }
    }

    /// Decodes a picture, in the shape that the DOS game has it in.
    pub fn image(&self, role: Role) -> Option<Image> {
        let role = self.stand_in(role);
        let stored = self.graphics.image(self.item(role)?).ok()?;
        let form = self.graphics.edition();
        // The late Amiga has the Atari's inventory among pictures of DOS.
        let is_borrowed = (form, role) == (graphics::Edition::Amiga3, Role::Inventory);
        match form.has_atari_numbers() || is_borrowed {
            true => atari::converted(role, stored, &self.graphics),
            false => Some(stored),
        }
    }

    /// The colour that a picture leaves undrawn, if any.
    pub fn key(&self, role: Role) -> Option<u8> {
        match role {
            Role::Creature(species, _) => Some(self.looks(species).key),
            _ => role.usual_key(),
        }
    }

    pub fn font(&self) -> Font {
        self.graphics.font().unwrap_or_default()
    }

    pub fn looks(&self, species: Species) -> &Looks {
        &self.creatures[species as usize]
    }

    /// Where a site is. What has no zone is not shown. A zone with a size shrinks its picture to it.
    pub fn zone(&self, site: Site) -> Option<Zone> {
        self.layout.zone(site, &self.creatures)
    }

    /// What a wall set or floor set lacks is taken from the first, so that a dungeon which chooses
    /// among the built-in sets still plays with the original's one.
    fn item(&self, role: Role) -> Option<u16> {
        let plain = match role {
            Role::Masonry(1.., part) => Role::Masonry(0, part),
            Role::Floor(1..) => Role::Floor(0),
            Role::Ceiling(1..) => Role::Ceiling(0),
            _ => return self.own_item(role),
        };
        role.item()?;
        let own = self.own_item(role);
        own.filter(|&item| !self.graphics.is_empty(item))
            .or_else(|| self.own_item(plain))
    }

    fn own_item(&self, role: Role) -> Option<u16> {
        // Where DOS has nothing, the Amiga has blank stand-ins.
        if self.graphics.edition() == graphics::Edition::Amiga3
            && matches!(
                role,
                Role::Floor(1..) | Role::Ceiling(1..) | Role::Masonry(1.., _)
            )
        {
            return None;
        }
        let item = items::in_edition(self.graphics.edition(), role.item()?)?;
        Some(match self.graphics.edition().is_multilingual() {
            true => numbers::translated(item, self.words.language()),
            false => item,
        })
    }
}

/// In the file's own language.
impl From<Graphics> for Catalogue {
    fn from(graphics: Graphics) -> Self {
        Self::new(graphics.into(), Language::default())
    }
}

/// What the player should know of these pictures.
pub fn remark(graphics: &Graphics) -> Option<Failure> {
    atari::changes_the_rules(graphics).then(|| {
        Failure::new("these pictures come with changed rules, which are not used")
            .advise("To play by them, you need CSBWin.")
    })
}

fn words(graphics: &Graphics, wanted: Language) -> Words {
    let languages = Language::of_pictures(graphics);
    let language = if languages.contains(&wanted) {
        wanted
    } else {
        languages[0]
    };
    let list = |item| {
        graphics
            .texts(numbers::translated(item, language))
            .unwrap_or_default()
    };
    let names = || graphics.names().unwrap_or_default();
    match graphics.edition() {
        // The English release's wording is kept, which differs in two buttons.
        form if form.is_multilingual() && language != Language::English => Words::new(
            language,
            list(numbers::OBJECT_NAMES),
            list(numbers::ACTION_NAMES),
            list(numbers::MESSAGES),
        ),
        graphics::Edition::Atari => {
            let actions = graphics.atari_action_names().unwrap_or_default();
            Words::new(language, names(), actions, Vec::new())
        }
        _ => Words::new(language, names(), Vec::new(), Vec::new()),
    }
}
