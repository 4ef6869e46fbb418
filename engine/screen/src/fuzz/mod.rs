//! Changed and made-up files, loaded, played and drawn. `scripts/fuzz` makes these run long.

mod player;
mod soak;

use torchlit_adventure as adventure;
use torchlit_assets::catalogue::items;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::{Graphics, Item, ItemKind, Layout, ZoneRecord};
use torchlit_formats::save::Save;
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Game, Rules};
use torchlit_kit::files::{OpenSave, repair};
use torchlit_kit::games::{editions, jumble, seeds};
use torchlit_kit::{Rng, bytes, fuzz, pick, reference, text};

use self::player::play;
use crate::art::Art;
use crate::samples::{adventure_art, any_art};
use crate::view::missing_art;

fn any_rules(rng: &mut Rng) -> Rules {
    *pick(&[Rules::DOS, Rules::DOS, Rules::CSBWIN], rng)
}

/// Piles up changes, leaving out each one that gets the file refused.
fn worst_accepted<File: Clone, Loaded>(
    mut file: File,
    rng: &mut Rng,
    change: impl Fn(&mut File, &mut Rng),
    load: impl Fn(&File) -> Option<Loaded>,
) -> Option<Loaded> {
    let mut loaded = None;
    for _ in 0..rng.u8(1..8) {
        let mut changed = file.clone();
        (0..rng.u8(1..8)).for_each(|_| change(&mut changed, rng));
        if let Some(accepted) = load(&changed) {
            (file, loaded) = (changed, Some(accepted));
        }
    }
    loaded
}

#[test]
fn changed_save() {
    let saves: Vec<OpenSave> = seeds::saves().iter().map(OpenSave::new).collect();
    fuzz("changed save", 12, |rng| {
        let (rules, save) = (any_rules(rng), pick(&saves, rng).clone());
        let load = |save: &OpenSave| Game::load(&Save::read(&save.file()).ok()?, rules).ok();
        let game = worst_accepted(save, rng, OpenSave::mutate, load);
        game.map(|game| play(game, any_art(rng), rng)).is_some()
    });
}

#[test]
fn changed_dungeon() {
    let dungeons = seeds::dungeons();
    fuzz("changed dungeon", 8, |rng| {
        let (rules, seed, file) = (any_rules(rng), rng.u32(..), pick(&dungeons, rng).clone());
        let change = |file: &mut Vec<u8>, rng: &mut Rng| {
            let reach = (*pick(&[256, usize::MAX, usize::MAX], rng)).min(file.len());
            bytes::overwrite(&mut file[..reach], rng);
        };
        let load = |file: &Vec<u8>| {
            let mut file = file.clone();
            repair(&mut file);
            Game::new(&Dungeon::read(&file).ok()?, rules, seed).ok()
        };
        let game = worst_accepted(file, rng, change, load);
        game.map(|game| play(seeds::manned(game, rng), any_art(rng), rng))
            .is_some()
    });
}

#[test]
fn jumbled_dungeon() {
    fuzz("jumbled dungeon", 20, |rng| {
        let game = Game::new(&jumble::dungeon(rng), any_rules(rng), rng.u32(..));
        game.map(|game| play(seeds::manned(game, rng), any_art(rng), rng))
            .is_ok()
    });
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_fans_dungeons_and_the_original_play_with_the_built_in_pictures() {
    let mut files = vec![reference::read("data/dos34/DATA/DUNGEON.DAT")];
    for entry in std::fs::read_dir(reference::path("data/dungeons")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.starts_with("unsupported") {
            files.push(reference::read(&format!("data/dungeons/{name}")));
        }
    }
    assert!(files.len() >= 6);
    for file in files {
        let game = Game::new(&Dungeon::read(&file).unwrap(), Rules::DOS, 1).unwrap();
        assert_eq!(missing_art(&game, adventure_art()), [""; 0]);
        let rng = &mut Rng::with_seed(file.len() as u64);
        play(game.clone(), adventure_art(), rng);
        for _ in 0..6 {
            play(seeds::manned(game.clone(), rng), adventure_art(), rng);
        }
    }
}

#[test]
fn changed_graphics() {
    let (saves, editions) = (seeds::saves(), editions::all());
    fuzz("changed graphics", 10, |rng| {
        let mut graphics = pick(&editions, rng).clone();
        (0..rng.u8(1..60)).for_each(|_| misplace_picture(&mut graphics, rng));
        misplace_zones(&mut graphics, rng);
        spoil_tables(&mut graphics, rng);
        let game = Game::load(pick(&saves, rng), Rules::DOS).unwrap();
        play(game, &Art::new(graphics), rng);
        true
    });
}

/// Puts a picture of another size where the screen expects its usual one.
fn misplace_picture(graphics: &mut Graphics, rng: &mut Rng) {
    let pictures = ..graphics.edition().item_count();
    let other = graphics.image(rng.u16(pictures));
    let picture = other.unwrap_or(torchlit_formats::Image::new(rng.u16(1..4), rng.u16(1..4)));
    // Where no picture belongs, this is refused.
    _ = graphics.set(rng.u16(pictures), &Item::Image(picture));
}

fn misplace_zones(graphics: &mut Graphics, rng: &mut Rng) {
    let mut layout = Layout::default();
    for number in 700..3810 {
        let [x, y] = [(); 2].map(|()| rng.i16(..) >> rng.u8(4..12));
        let parent = if rng.bool() { 0 } else { rng.u16(700..=number) };
        let parent = if parent == number { 0 } else { parent };
        layout.push(
            number,
            ZoneRecord {
                kind: rng.u16(..19),
                parent,
                x,
                y,
            },
        );
    }
    // The editions that have no layout refuse it.
    if rng.bool() {
        _ = graphics.set(items::number("layout").unwrap(), &Item::Layout(layout));
    }
}

/// The Atari's, and the lists of words.
fn spoil_tables(graphics: &mut Graphics, rng: &mut Rng) {
    let edition = graphics.edition();
    let is_table = |&item: &u16| matches!(edition.kind(item), ItemKind::Data | ItemKind::Texts);
    for item in (0..edition.item_count()).filter(is_table) {
        let mut table = graphics.bytes(item).unwrap().into_owned();
        for _ in 0..rng.usize(..=table.len() / 8) {
            let at = rng.usize(..table.len());
            table[at] = rng.u8(..);
        }
        graphics.set(item, &Item::Data(table)).unwrap();
    }
}

#[test]
fn script() {
    let dungeon = adventure::dungeon().unwrap();
    let mut start = Game::new(&dungeon, Rules::DOS, 2).unwrap();
    start.set_portraits(adventure_art().portraits());
    let opening: Vec<&str> = seeds::WALKTHROUGH.lines().take(120).collect();
    let opening = opening.join("\n");
    fuzz("script", 200, |rng| {
        let Ok(script) = text::mutated(&opening, rng).parse::<Script>() else {
            return false;
        };
        assert_eq!(script.to_string().parse().as_ref(), Ok(&script));
        let mut game = start.clone();
        let mut replay = Replay::new(script, &game);
        for _ in 0..player::TICKS {
            replay.tick(&mut game);
        }
        true
    });
}
