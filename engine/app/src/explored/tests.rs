use torchlit_game::{Command, Direction, Game, Place, Rules, Side, Spell, Step};
use torchlit_kit::games::game_on;
use torchlit_screen::frame::Frame;
use torchlit_screen::view::View;
use torchlit_workshop::dungeon_text;

use crate::samples::adventure_art;

use super::*;

const FORWARD: Command = Command::Step(Step::Forward);

struct Walk {
    game: Game,
    explored: Explored,
}

impl Walk {
    /// Starts in the top left corner, facing east.
    fn on(grid: &str, squares: &str) -> Self {
        Self::start(game_on(&format!(
            "grid = '''\n{grid}'''\nsquare = [{squares}]"
        )))
    }

    fn start(game: Game) -> Self {
        let mut walk = Self {
            game,
            explored: Explored::default(),
        };
        walk.tick();
        walk
    }

    fn tick(&mut self) {
        self.game.run_events();
        self.explored.look(&self.game);
        self.game.finish_tick();
        self.explored.watch(&self.game, None, &[]);
    }

    fn obey(&mut self, commands: &[Command]) {
        for &command in commands {
            self.game.obey(command);
            self.explored.watch(&self.game, Some(command), &[]);
            (0..3).for_each(|_| self.tick());
        }
    }

    /// A row of the map as it is saved, from column 0.
    fn row(&self, y: usize) -> String {
        let saved = serde_json::to_value(&self.explored).unwrap();
        let row = saved["map"][0]["rows"][y + 1].as_str().unwrap();
        row.chars().skip(1).collect()
    }
}

#[test]
fn sight_ends_after_three_squares_or_at_what_blocks_it() {
    for (grid, squares, seen) in [
        ("......", "", "...."),
        ("..#...", "", "..#"),
        (
            ".D....",
            "{ at = [1, 0], things = [{ door = 'wooden' }] }",
            ".|",
        ),
        (
            ".D....",
            "{ at = [1, 0], things = [{ door = 'portcullis' }] }",
            ".|..",
        ),
        (
            ".D....",
            "{ at = [1, 0], state = 'open', things = [{ door = 'wooden' }] }",
            ".:..",
        ),
    ] {
        assert_eq!(Walk::on(grid, squares).row(0), seen, "{squares}");
    }
}

#[test]
fn secrets_are_mapped_as_what_they_seem_until_they_are_found() {
    let pits = "{ at = [1, 0], invisible = true, unchecked = true }, \
                { at = [2, 0], imaginary = true, unchecked = true }";
    assert_eq!(Walk::on(".PPF.", pits).row(0), "..O#");

    let mut walk = Walk::on(
        ".PF..",
        "{ at = [1, 0], imaginary = true, unchecked = true }",
    );
    assert_eq!(walk.row(0), ".O#");
    walk.obey(&[FORWARD; 3]);
    walk.obey(&[Command::Turn(Side::Left); 2]);
    assert_eq!(walk.row(0), ".o%..#");
}

/// Whatever is mapped must matter to the picture: with that square changed, the view differs.
#[test]
fn nothing_is_mapped_that_the_view_does_not_show() {
    let start = |squares: &[u8]| {
        let rows = squares
            .chunks(5)
            .map(|row| String::from_utf8_lossy(row) + "\n");
        let mut walk = Walk::on(&rows.collect::<String>(), "");
        let right = Command::Step(Step::Right);
        walk.obey(&[right, right]);
        walk.explored = Explored::default();
        walk.explored.look(&walk.game);
        walk
    };
    let picture = |game: &Game| {
        let (mut view, mut frame) = (View::new(), Frame::new());
        view.paint(game, adventure_art());
        view.show(&mut frame);
        frame
    };
    let (mut random, mut checked) = (torchlit_kit::Rng::with_seed(7), 0);
    for _ in 0..12 {
        let is_way_in = |index: usize| [0, 5, 10].contains(&index);
        let squares: Vec<u8> = (0..25)
            .map(|index| {
                b"#..."[if is_way_in(index) {
                    1
                } else {
                    random.usize(..4)
                }]
            })
            .collect();
        let walk = start(&squares);
        let shown = picture(&walk.game);
        for (place, _) in walk.explored.chart.marks(0) {
            let index = (5 * place.y + place.x) as usize;
            if !is_way_in(index) {
                let mut other = squares.clone();
                other[index] ^= b'#' ^ b'.';
                assert!(
                    picture(&start(&other).game) != shown,
                    "{place} in {squares:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 60, "{checked}");
}

#[test]
fn an_inscription_is_mapped_from_afar_and_read_from_close_by() {
    let wall = "{ at = [2, 0], things = [{ text = \"KEEP\\nOUT {j}\", side = 'west' }] }";
    let mut walk = Walk::on("..#", wall);
    let mark = walk.explored.chart.mark(Place::new(0, 2, 0)).unwrap();
    let fixtures: Vec<_> = mark.fixtures().collect();
    assert_eq!(fixtures, [(Direction::West, Fixture::Inscription)]);
    assert_eq!(walk.explored.journal.entries(), []);
    walk.obey(&[FORWARD, Command::Step(Step::Back), FORWARD]);
    let texts: Vec<_> = walk
        .explored
        .journal
        .entries()
        .iter()
        .map(Entry::text)
        .collect();
    assert_eq!(texts, ["KEEP\nOUT j"]);

    walk.explored
        .chart
        .set_note(Place::new(0, 1, 0), "Zoë's \"key\"");
    let saved = serde_json::to_string(&walk.explored).unwrap();
    let loaded: Explored = serde_json::from_str(&saved).unwrap();
    assert_eq!(loaded, walk.explored.to_keep());
}

#[test]
fn rewinding_takes_back_what_was_found_but_not_the_notes() {
    let mut walk = Walk::on(
        ".....#",
        "{ at = [5, 0], things = [{ text = 'END', side = 'west' }] }",
    );
    walk.obey(&[FORWARD]);
    let (tick, mut then) = (walk.game.now(), walk.explored.to_keep());
    walk.obey(&[FORWARD; 3]);
    assert_eq!(walk.explored.journal.entries().len(), 1);
    for explored in [&mut walk.explored, &mut then] {
        explored.chart.set_note(Place::new(0, 5, 0), "DEAD END");
    }
    walk.explored.rewind(tick);
    assert_eq!(walk.explored.to_keep(), then);
}

#[test]
fn a_hidden_pit_is_marked_by_falling_through_it() {
    let read = |name: &str| {
        Ok(match name {
            dungeon_text::MANIFEST => {
                "format = 1\nlevels = ['a', 'b']\nstart = [0, 0]\nfacing = 'east'"
            }
            "a.toml" => "grid = '.P#'\nsquare = [{ at = [1, 0], invisible = true }]",
            _ => "grid = '...'",
        }
        .into())
    };
    let dungeon = dungeon_text::pack(read).unwrap();
    let mut walk = Walk::start(Game::new(&dungeon, Rules::DOS, 1).unwrap());
    assert_eq!(walk.row(0), "..#");
    walk.obey(&[FORWARD]);
    assert_eq!(walk.row(0), ".O#");
    assert_eq!(walk.explored.chart.maps(), [0, 1]);
}

#[test]
fn what_the_first_release_saved_opens_whole() {
    let saved = r##"{
        "map": [{"map": 2, "rows": ["", " .#%OoT<>-_|:"], "fixtures": [[1, 0, 3, "altar"]],
                 "notes": [[0, 0, "HERE"]]}],
        "journal": [{"medium": "spell", "words": "Ful Ir", "at": [2, 0, 0]},
                    {"medium": "scroll", "words": "THE END", "at": [2, 0, 0]}]}"##;
    let Explored { chart, journal, .. } = serde_json::from_str(saved).unwrap();
    let mark = |x| chart.mark(Place::new(2, x, 0)).unwrap();
    assert_eq!(chart.marks(2).count(), 12);
    assert_eq!(mark(6).ground, Ground::Stairs { up: true });
    assert_eq!(mark(1).fixtures[3], Some(Fixture::Altar));
    assert_eq!(chart.note(Place::new(2, 0, 0)), Some("HERE"));
    assert_eq!(journal.entries()[0].spell(), Some(Spell::Fireball));
    assert_eq!(journal.entries()[1].text(), "THE END");
}

/// That dungeon is a knot of pits, stairs and teleporters, and its maps are not aligned.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_map_of_chaos_strikes_back_holds_only_what_is_there_and_was_in_sight() {
    use torchlit_game::Square;
    use torchlit_game::recording::{Input, Replay};
    use torchlit_kit::reference;

    let script = String::from_utf8(reference::read("oracle/csb-playthrough/inputs.txt")).unwrap();
    let mut game = Game::load(
        &reference::save("data/atari-csb/csbgame2.dat"),
        Rules::CSBWIN,
    )
    .unwrap();
    let (mut replay, mut explored) = (
        Replay::new(script.parse().unwrap(), &game),
        Explored::default(),
    );
    let mut trodden = std::collections::BTreeSet::new();
    while !replay.is_finished() && !game.clock_is_stopped() {
        game.run_events();
        trodden.insert(game.party().place);
        explored.look(&game);
        game.finish_tick();
        explored.watch(&game, None, &[]);
        while let Some(input) = replay.next_due(&game) {
            if let (Input::Command(command), _) = (input, input.apply(&mut game)) {
                explored.watch(&game, Some(command), &[]);
                trodden.extend((!game.party().is_between_maps()).then_some(game.party().place));
            }
        }
        game.effects().for_each(drop);
    }
    assert_eq!(explored.chart.maps().len(), 10);
    for (place, mark) in explored
        .chart
        .maps()
        .into_iter()
        .flat_map(|map| explored.chart.marks(map))
    {
        let is_true = match (mark.ground, game.square(place)) {
            (Ground::Stairs { up: seen }, Square::Stairs { up, .. }) => seen == up,
            (Ground::Wall, Square::Wall { .. })
            | (Ground::Wall | Ground::FalseWall | Ground::Floor, Square::FalseWall { .. })
            | (Ground::Pit | Ground::FalsePit | Ground::Floor, Square::Pit { .. })
            | (Ground::Teleporter | Ground::Floor, Square::Teleporter { .. })
            | (Ground::Door { .. }, Square::Door { .. })
            | (Ground::Floor, Square::Corridor { .. }) => true,
            _ => false,
        };
        let is_near = |it: &Place| {
            it.map == place.map && (it.x - place.x).abs().max((it.y - place.y).abs()) <= 3
        };
        assert!(is_true && trodden.iter().any(is_near), "{place}: {mark:?}");
    }
}
