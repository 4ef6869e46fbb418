//! Times saving, loading and rewinding, and play in a dungeon at the format's limits. The rows
//! are part of the table that `scripts/bench` prints.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use torchlit_formats::dungeon::{Dungeon, Group, Map, Square, Thing};
use torchlit_formats::save::Save;
use torchlit_game::{Command, Game, Rules, Species, Step};

/// A step of rewind replays at most this many ticks from a copy of the game.
const REPLAYED_TICKS: u32 = 512;
/// Rewinding keeps this many copies.
const COPIES: usize = 23;

fn best_of_many<T>(mut work: impl FnMut() -> T) -> Duration {
    let mut time = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..20).map(|_| time()).min().unwrap_or_default()
}

fn wait(mut game: Game, ticks: u32) -> Game {
    for _ in 0..ticks {
        game.tick();
        game.effects().for_each(drop);
    }
    game
}

/// Open halls of the largest size, one above the other, with a pit, 16 groups and 64 objects in each.
fn shaft(levels: u8) -> Result<Dungeon, Box<dyn Error>> {
    let mut dungeon = Dungeon::default();
    for level in 0..levels {
        let mut map = Map {
            level,
            creatures: vec![Species::Mummy as u8],
            ..Map::new(32, 32)
        };
        map.tiles.fill(Square::Corridor { ornament: false }.into());
        map.tiles[usize::from(level % 2 == 0)].square = Square::Pit {
            imaginary: false,
            invisible: false,
            open: true,
        };
        dungeon.maps.push(map);
        for x in 16..32 {
            let mummy = Group {
                kind: Species::Mummy as u8,
                cells: Group::CENTRED,
                health: [50; 4],
                ..Group::default()
            };
            let group = dungeon.records.add(Thing::Group(mummy))?;
            dungeon.set_things(level.into(), x, x, &[group])?;
            let objects = [
                Thing::Weapon(Default::default()),
                Thing::Armour(Default::default()),
                Thing::Potion(Default::default()),
                Thing::Junk(Default::default()),
            ];
            for (object, y) in objects.into_iter().zip(4..) {
                let object = dungeon.records.add(object)?;
                dungeon.set_things(level.into(), x, y, &[object])?;
            }
        }
    }
    Ok(dungeon)
}

/// Drops through every level, which wakes all their creatures, and then waits.
fn descend(dungeon: &Dungeon) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new(dungeon, Rules::DOS, 1)?;
    for step in [Step::Back, Step::Forward]
        .into_iter()
        .cycle()
        .take(dungeon.maps.len() - 1)
    {
        game.obey(Command::Step(step));
        game = wait(game, 1);
    }
    assert_eq!(usize::from(game.party().place.map), dungeon.maps.len() - 1);
    Ok(wait(game, 10_000))
}

fn print_rewind_memory(dungeon: &str, game: &Game) {
    let copies = allocation_counter::measure(|| drop(black_box(vec![game.clone(); COPIES])));
    let megabytes = copies.bytes_max as f64 / f64::from(1 << 20);
    println!("| The copies kept for rewinding, {dungeon} | {megabytes:.1} MB |");
}

fn main() -> Result<(), Box<dyn Error>> {
    let path =
        std::env::var_os("TORCHLIT_BENCH_SAVE").ok_or("TORCHLIT_BENCH_SAVE names no saved game")?;
    let bytes = std::fs::read(path)?;
    let load = || Ok::<_, Box<dyn Error>>(Game::load(&Save::read(&bytes)?, Rules::DOS)?);
    let game = load()?;
    let row =
        |work: &str, time: Duration| println!("| {work} | {:.2} ms |", time.as_secs_f64() * 1000.0);
    row("Saving", best_of_many(|| game.to_save().write()));
    row("Loading", best_of_many(load));
    row(
        "The longest step of rewind",
        best_of_many(|| wait(game.clone(), REPLAYED_TICKS)),
    );
    print_rewind_memory("in Dungeon Master", &game);
    for levels in [6, 60] {
        let dungeon = shaft(levels)?;
        let deepest = descend(&dungeon)?;
        let (groups, objects) = (16 * u32::from(levels), 64 * u32::from(levels));
        let work = format!(
            "10,000 ticks on {levels} maps of 32 by 32, with {groups} groups and {objects} objects"
        );
        row(&work, best_of_many(|| descend(&dungeon)));
        print_rewind_memory("in that dungeon", &deepest);
    }
    Ok(())
}
