//! Which game a save belongs to: the one whose dungeon it holds.

use std::path::Path;
use std::rc::Rc;
use std::sync::LazyLock;

use torchlit_assets::choose::{Location, Plan};
use torchlit_assets::label::Label;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::save::Save;

use super::{Library, Pick, Setup};
use crate::host::Host;
use crate::saves::{SaveFile, SaveSlot, SaveStore};

/// So many of the newest saves are looked at in the search for one of a dungeon's own.
const MOST_STRAYS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Present,
    Other(Pick),
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Another edition, language or release of the same game.
    Kin,
    Same,
}

/// `present` is a dungeon and the name of its saves. What is no save is left for it to refuse.
pub fn owner(file: &SaveFile, present: (&Dungeon, &str), library: &Library) -> Owner {
    static ADVENTURE: LazyLock<Option<Plan>> =
        LazyLock::new(|| Some(Plan::of(&torchlit_adventure::dungeon().ok()?)));
    let Ok(save) = Save::read(&file.save) else {
        return Owner::Present;
    };
    let [theirs, ours] = [&save.dungeon, present.0].map(Label::of);
    let may_be_ours = !theirs.title.is_empty() || file.companion.dungeon.is_empty();
    if may_be_ours && theirs.is_version_of(&ours) {
        return Owner::Present;
    }
    let (held, filed_as) = (Plan::of(&save.dungeon), &file.companion.dungeon);
    let likeness = |plan: Option<&Plan>, saves: &str| {
        let same_outline = plan.is_some_and(|it| it.outline == held.outline);
        if saves == filed_as || (same_outline && plan?.details == held.details) {
            return Some(Likeness::Same);
        }
        let is_adventure = same_outline && saves == torchlit_adventure::SAVES;
        let is_kin = is_adventure || held.originals_saves() == Some(saves);
        // A fan's game often keeps the original's outline, and its saves say so.
        (is_kin && filed_as.is_empty()).then_some(Likeness::Kin)
    };
    // Saves from before there was a workbench have no stamp.
    let mut unstamped = present.0.clone();
    Label {
        revision: String::new(),
        ..ours
    }
    .attach(&mut unstamped);
    let here = likeness(Some(&Plan::of(&unstamped)), present.1);
    if here == Some(Likeness::Same) {
        return Owner::Present;
    }
    let known = library.known();
    let known = known.map(|it| (it.plan.as_ref(), &*it.saves, Pick::Known(it.files.clone())));
    let adventure = (
        ADVENTURE.as_ref(),
        torchlit_adventure::SAVES,
        Pick::Adventure,
    );
    let others = ([adventure].into_iter().chain(known))
        .filter_map(|(plan, saves, pick)| Some((likeness(plan, saves)?, saves, pick)));
    match others.min_by_key(|&(likeness, ..)| std::cmp::Reverse(likeness)) {
        Some((best, saves, pick)) if Some(best) > here && saves != present.1 => Owner::Other(pick),
        None if here.is_none() => Owner::Unknown,
        _ => Owner::Present,
    }
}

impl Setup {
    /// A dungeon that is known only from this save goes with the present pictures. If those are
    /// in the library it becomes a game there, so that it can be found again.
    pub fn owner_of(&self, host: &dyn Host, file: &SaveFile, path: Option<&Path>) -> Owner {
        let present = (&self.dungeon, &*self.saves.name());
        let is_original = || {
            Save::read(&file.save).is_ok_and(|it| Plan::of(&it.dungeon).originals_saves().is_some())
        };
        match (
            owner(file, present, &Library::read(host)),
            &self.source,
            path,
        ) {
            (Owner::Unknown, Some(source), Some(path)) if !is_original() => {
                Owner::Other(Pick::Known(Location {
                    pictures: source.pictures.clone(),
                    dungeon: path.to_owned(),
                    others: Vec::new(),
                }))
            }
            (owner, ..) => owner,
        }
    }

    /// Gives up its own dungeon for that of a save, and keeps its pictures.
    pub fn adopt(&mut self, host: &Rc<dyn Host>, file: &SaveFile) {
        let Ok(Save { dungeon, .. }) = Save::read(&file.save) else {
            return;
        };
        let plan = Plan::of(&dungeon);
        let original = plan.originals_saves();
        let original = original.filter(|&name| ["", name].contains(&&*file.companion.dungeon));
        let name = original.map_or_else(|| plan.saves_name(), str::to_owned);
        self.saves = SaveStore::new(Rc::clone(host), host.home().saves.join(name), Vec::new());
        (self.label, self.workbench) = (Label::of(&dungeon), None);
        (self.dungeon, self.first_save) = (dungeon, Some(file.save.clone()));
        self.has_other_dungeon = true;
    }

    /// Where CONTINUE leads. A save of another dungeon may have been put in the folder.
    pub fn newest_save(&self) -> Option<SaveSlot> {
        let (name, library) = (self.saves.name(), Library::default());
        let is_own =
            |file: SaveFile| owner(&file, (&self.dungeon, &name), &library) == Owner::Present;
        let mut slots = self.saves.slots().into_iter().take(MOST_STRAYS);
        slots.find(|slot| self.saves.read(slot).map_or(true, is_own))
    }
}
