//! Times the smooth view over the recorded playthrough. The rows are part of the table that
//! `scripts/bench` prints.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use torchlit_formats::dungeon::Dungeon;
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Game, Rules};
use torchlit_kit::reference;
use torchlit_screen::art::Art;
use torchlit_screen::play::PlayScreen;
use torchlit_screen::smooth::window::{Layers, Layout, Window};
use torchlit_screen::smooth::{AT_REST, Alone, Crew, SmoothView, Style};

const TICK: Duration = Duration::from_millis(220);
/// One tick in so many is drawn, at a moment that differs from each to the next.
const EVERY: u32 = 97;

struct Pair;

impl Crew for Pair {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            scope.spawn(work);
            work();
        });
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The time of each frame, interface and all, from the shortest to the longest.
fn frames(
    mut game: Game,
    script: Script,
    art: &Art,
    layout: &Layout,
    crew: &dyn Crew,
) -> Vec<Duration> {
    let (mut replay, mut screen) = (Replay::new(script, &game), PlayScreen::new());
    screen.set_smooth(Some(Style::full(TICK)), &game, art);
    let (mut window, mut times) = (Window::default(), Vec::new());
    while !game.clock_is_stopped() && !replay.is_finished() {
        let (tick, now) = (game.now(), TICK * game.now());
        // The tick before is looked at too, for there to be something to glide from.
        screen.tick(&mut game, (tick % EVERY < 2).then_some(art), now, &mut ());
        if tick % EVERY == 1 && game.view_is_visible() {
            let frame = screen.draw(&game, art, AT_REST).clone();
            let (layers, moment) = (Layers::of(&game, &frame), now + TICK * (tick % 7) / 7);
            times.extend(screen.smooth_mut().map(|view| {
                time(|| _ = black_box(window.compose((view, art, moment), layout, layers, crew)))
            }));
        }
        while let Some(input) = replay.next_due(&game) {
            screen.obey(&mut game, input, now, &mut ());
        }
    }
    times.sort();
    times
}

fn main() -> Result<(), Box<dyn Error>> {
    let yardstick: Option<f64> = std::env::var("TORCHLIT_BENCH_Y")
        .ok()
        .and_then(|it| it.parse().ok());
    let show = |time: Duration| {
        let in_y = yardstick.map(|y| format!(", {:.4} Y", time.as_secs_f64() / y));
        format!(
            "{:.2} ms{}",
            time.as_secs_f64() * 1000.0,
            in_y.unwrap_or_default()
        )
    };
    let script: Script =
        String::from_utf8(reference::read("oracle/dm-playthrough/inputs.txt"))?.parse()?;
    let dungeon = Dungeon::read(&reference::read("data/atari-dm/dungeon.dat"))?;
    let game = Game::new(&dungeon, Rules::CSBWIN, script.seed().unwrap_or_default())?;
    let art = Art::new(reference::dos_graphics());

    let loading = time(|| drop(black_box(SmoothView::new(Style::full(TICK), &game, &art))));
    println!("| Smooth view: making the textures | {} |", show(loading));
    let cases: [(_, _, _, &dyn Crew); 2] = [
        (1280, 800, "one core", &Alone),
        (1920, 1080, "two cores", &Pair),
    ];
    for (width, height, cores, crew) in cases {
        let times = frames(
            game.clone(),
            script.clone(),
            &art,
            &Layout::for_window(width, height),
            crew,
        );
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let (median, slow) = (times[times.len() / 2], times[times.len() * 99 / 100]);
        let [mean, median, slow] = [mean, median, slow].map(show);
        println!(
            "| A frame at {width}x{height} on {cores}: mean; median; 99th percentile | {mean}; {median}; {slow} |"
        );

        let from = vec![1u32; (width * height) as usize];
        let mut to = from.clone();
        let copies = (0..20).map(|_| time(|| black_box(&mut to).copy_from_slice(&from)));
        println!(
            "| Merely copying a picture of that size | {} |",
            show(copies.min().unwrap_or_default())
        );
    }
    Ok(())
}
