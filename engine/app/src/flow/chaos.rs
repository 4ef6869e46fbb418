//! Taking a party from Dungeon Master, or from the prison, into Chaos Strikes Back.

use std::path::Path;

use torchlit_assets::failure::Failure;
use torchlit_formats::save::Roster;
use torchlit_game::Campaign;
use torchlit_screen::sequences::Sequence;

use super::App;
use crate::library::{FoundParty, Library, Pick, VICTORS};
use crate::pages::{self, Intent};
use crate::play::Start;
use crate::saves::{Companion, SaveKind, encode};

/// Far more than any save, even with CSBWin's scripts before it.
const MAX_SAVE: u64 = 4 << 20;
const KEPT: &str = "YOUR CHAMPIONS ARE KEPT";

impl App {
    /// Shows who would go, if Chaos Strikes Back is what is being played.
    pub fn muster(&mut self, party: Roster) {
        if self.setup.chaos.is_some() {
            self.idle_until = None;
            self.open_page(pages::muster(party));
        }
    }

    pub(super) fn set_out(&mut self, party: &Roster) {
        let start = match self.adventure_for(party) {
            Ok(start) => start,
            Err(failure) => return self.complain("THEY CANNOT SET OUT YET", &failure),
        };
        if !self.save_before(Intent::SetOut(party.clone().into())) {
            return;
        }
        self.note_leaving(None);
        self.begin(start);
        // The worms may kill the party before any other save, and RESTART needs one.
        if let Err(failure) = self.save(SaveKind::Manual) {
            self.complain("THE GAME WAS NOT SAVED", &failure);
        }
    }

    /// Each is a game of its own, with its own luck, even if the party has set out before.
    fn adventure_for(&self, party: &Roster) -> Result<Start, Failure> {
        let chaos = self
            .setup
            .chaos
            .as_ref()
            .ok_or_else(|| Failure::new("The campaign is missing."))?;
        let seed = self.setup.seed ^ self.now.as_micros() as u32;
        let mut save = chaos
            .adventure_for(party, seed)
            .map_err(|it| it.advise("Rename them first."))?;
        (save.header.game_id, save.globals.random) = (seed.rotate_left(16), seed);
        Start::saved(
            save.write().map_err(Failure::new)?,
            self.setup.rules,
            &self.setup.art,
        )
    }

    /// A save that is dropped on the list of parties is one more of them. Tells whether it was.
    pub(super) fn receive_party(&mut self, path: &Path) -> bool {
        let is_asking = self.pages.last().and_then(|page| page.title()) == Some(pages::PARTIES);
        let bytes = is_asking
            .then(|| self.host.read(path, MAX_SAVE).ok())
            .flatten();
        let party = bytes.and_then(|bytes| FoundParty::in_file(path, &bytes));
        party.map(|party| self.muster(party.roster)).is_some()
    }

    /// Keeps a party that has just won Dungeon Master, and tells what is to follow the ending.
    pub(super) fn keep_victors(&mut self) -> Intent {
        let session = self
            .session
            .as_ref()
            .filter(|it| it.is_players() && self.setup.source.is_some());
        let game = session
            .map(|it| &it.game)
            .filter(|it| it.fate().is_won() && it.campaign() == Campaign::DungeonMaster);
        let Some(game) = game else {
            return Intent::Entrance;
        };
        let store = self.setup.saves.of_other_game(VICTORS);
        let kept = encode(game)
            .and_then(|save| store.add(SaveKind::Manual, game.id(), &save, &Companion::default()));
        self.victors = Some(Roster::from(&game.to_save()));
        if let Err(failure) = kept {
            self.complain("THE PARTY COULD NOT BE KEPT", &failure);
            return Intent::Entrance;
        }
        Intent::AfterVictory
    }

    pub(super) fn offer_sequel(&mut self) {
        self.show_entrance(Sequence::entrance());
        let library = Library::read(&*self.host);
        let sequel = library
            .known()
            .find(|it| it.edition.title == Campaign::ChaosStrikesBack);
        self.open_page(match sequel {
            Some(game) => pages::notice(KEPT, "THEIR STORY GOES ON IN CHAOS STRIKES BACK, NOW OR WHENEVER YOU LIKE.", [
                ("ON TO CHAOS STRIKES BACK", Intent::Switch(Pick::Known(game.files.clone()))),
                ("NOT NOW", Intent::Back),
            ]),
            None => pages::notice(KEPT, "THEIR STORY GOES ON IN CHAOS STRIKES BACK. IF YOU HAVE IT, DROP ITS DISKS ON THIS WINDOW.", [("OK", Intent::Back)]),
        });
    }

    /// After a change of game.
    pub(super) fn muster_victors(&mut self) {
        if let Some(party) = self.victors.take_if(|_| self.setup.chaos.is_some()) {
            self.muster(party);
        }
    }
}
