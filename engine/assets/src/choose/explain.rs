//! Saying what is missing, where we looked, and what we found instead.

use torchlit_formats::Kind;
use torchlit_formats::save::Save;
use torchlit_game::Campaign;

use super::FoundGame;
use super::candidate::{Candidate, Content};
use super::candidates::{Candidates, Named};
use crate::containers::{Format, MAX_FOLDERS_DOWN};
use crate::failure::Failure;

const PICTURES: &str = "pictures (GRAPHICS.DAT)";
const DUNGEON: &str = "dungeon (DUNGEON.DAT)";
const WHAT_IS_NEEDED: &str = "Torchlit plays Dungeon Master and Chaos Strikes Back from your own \
    copy. Name its folder, archive or floppy image.";
const FAULTS_SHOWN: usize = 8;

impl Candidates<'_> {
    /// What was named is never passed over for its neighbour.
    pub(super) fn check_named(&self) -> Result<(), Failure> {
        let path = &self.named;
        let is_used = self.files.iter().any(|file| file.path.starts_with(path));
        let fault = self.fault_of(path).filter(|_| !is_used);
        let cause = match (fault, self.named_is) {
            (Some(fault), _) => return Err(fault),
            (None, Named::File) if !is_used && Format::is_usual_ending(path) => {
                "this is not a ZIP, another archive or a floppy with files, whatever its name says"
            }
            (None, Named::Folder) if !self.has_seen_named && self.tree.node(path).is_err() => {
                return Err(Failure::in_file(
                    path,
                    "there is no such file in the container",
                ));
            }
            _ => return Ok(()),
        };
        Err(Failure::in_file(path, cause).advise("Download or copy it again."))
    }

    pub(super) fn no_game(&self) -> Failure {
        let first = |test: fn(&Candidate) -> bool| self.files.iter().find(|file| test(file));
        let is_utility_disk = !self.parts_of_campaign().is_empty();
        let lone = first(|it| it.is_dungeon()).or(first(|it| it.plan().is_some()));
        match (first(|it| it.edition().is_some()), lone) {
            _ if is_utility_disk => {
                let cause = "this is the utility disk of Chaos Strikes Back, and the game disk is missing";
                Failure::in_file(&self.named, cause).advise(
                    "Drop the game disk on the window too, or name a folder that holds both.",
                )
            }
            (Some(set), None) => self.missing(DUNGEON, Some(set)),
            (_, Some(file)) if file.is_dungeon() && self.is_worth_completing() => self
                .missing(PICTURES, Some(file))
                .advise("This dungeon needs a game's pictures. Once you have played your copy, give this again."),
            (_, Some(file)) => self.missing(PICTURES, Some(file)),
            (None, None) => self.missing(&format!("{PICTURES} or {DUNGEON}"), None),
        }
    }

    pub(super) fn no_pictures(&self) -> Failure {
        self.missing(PICTURES, None)
    }

    pub(super) fn only_the_other_game(&self, title: Campaign) -> Failure {
        Failure::in_file(
            &self.named,
            format!("found a game {}, but not {title}", self.place()),
        )
        .advise("Name the folder, archive or floppy image that holds it.")
    }

    fn missing(&self, what: &str, usable: Option<&Candidate>) -> Failure {
        if let Some(limit) = self.cut_short.clone() {
            return Failure::in_file(&self.named, limit);
        }
        let mut failure = Failure::in_file(
            &self.named,
            format!("found no usable {what} {}", self.place()),
        );
        if let Some(file) = usable {
            failure = failure.with_detail(Failure::in_file(&file.path, "this one is fine"));
        }
        let mut unread = self
            .files
            .iter()
            .filter(|it| it.content == Content::Save(None));
        if let Some(save) = unread.next()
            && let Some(Err(why)) = self.kept.get(&save.hash).map(|it| Save::read_lenient(it))
        {
            failure = failure.with_detail(Failure::in_file(&save.path, why));
        }
        let mut faults = Vec::from_iter(&self.faults);
        faults.sort_by_key(|(kind, _)| !matches!(kind, Some(Kind::Graphics | Kind::Dungeon)));
        for (_, fault) in faults.into_iter().take(FAULTS_SHOWN) {
            failure = failure.with_detail(fault.clone().in_brief());
            let is_new = |it: &&String| !failure.advice.contains(it);
            let advice = Vec::from_iter(fault.advice.iter().filter(is_new).cloned());
            failure.advice.extend(advice);
        }
        failure.advise(WHAT_IS_NEEDED)
    }

    fn place(&self) -> String {
        match self.named_is {
            Named::Folder => format!("in this folder or up to {MAX_FOLDERS_DOWN} folders down"),
            Named::Container(format) => format!("in this {format}"),
            Named::File => "in or beside this file".to_owned(),
        }
    }

    /// What the player should know of a game that does play.
    pub(super) fn remarks(&self, game: &FoundGame) -> Vec<Failure> {
        let is_near = |fault: &Failure| {
            (fault.file.as_ref()).is_some_and(|file| game.dungeon().steps_to(file) <= 1)
        };
        let faults = self
            .faults
            .iter()
            .filter(|(kind, it)| kind.is_some() && is_near(it));
        let mut remarks = Vec::from_iter(faults.take(FAULTS_SHOWN).map(|(_, fault)| Failure {
            cause: format!("passed over: {}", fault.cause),
            ..fault.clone()
        }));
        if game.lacks_campaign() {
            let cause = "the utility disk is missing. It holds the adventure (MINI.DAT), and \
                without it there is only the prison";
            let advice = "Drop it on the window, or name a folder that holds both disks.";
            remarks.push(Failure::new(cause).advise(advice));
        }
        remarks.extend(
            self.cut_short
                .clone()
                .map(|it| Failure::in_file(&self.named, it)),
        );
        remarks
    }
}
