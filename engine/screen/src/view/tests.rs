use torchlit_formats::graphics::{Edition, Graphics};
use torchlit_game::{Command, Side, Spot};
use torchlit_kit::games::game_on;

use super::*;
use crate::frame::Rect;
use crate::samples::adventure_art;

fn painted(game: &Game) -> View {
    let mut view = View::new();
    view.paint(game, adventure_art());
    view
}

/// The view down a row of squares, with `things` on the one that is `depth` steps away.
fn looking_at(row: &str, depth: u8, things: &str) -> View {
    painted(&game_on(&format!(
        "grid = '{row}'\n[[square]]\nat = [{depth}, 0]\nthings = [{things}]"
    )))
}

/// The part of the screen in which two views differ.
fn difference(one: &View, other: &View) -> Option<Rect> {
    let pixels = one
        .picture
        .pixels()
        .iter()
        .zip(other.picture.pixels())
        .zip(0..);
    let changed = pixels.filter(|((one, other), _)| one != other);
    let areas =
        changed.map(|(_, index)| Rect::new(index % VIEW_BOX.width, index / VIEW_BOX.width, 1, 1));
    areas.reduce(Rect::union).map(painter::on_screen)
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    outer.union(inner) == outer
}

#[test]
fn a_creature_shrinks_with_distance_and_is_out_of_sight_at_four_squares() {
    let empty = looking_at("......", 1, "");
    let height = |depth| {
        let view = looking_at("......", depth, "{ creatures = 'mummy', health = [9] }");
        difference(&view, &empty).map_or(0, |area| area.height)
    };
    let heights = [1, 2, 3, 4].map(height);
    assert!(
        heights.is_sorted_by(|nearer, farther| nearer > farther),
        "{heights:?}"
    );
    assert_eq!(heights[3], 0);
}

#[test]
fn a_small_creature_beside_the_party_is_out_of_sight() {
    let beside = |things: &str| {
        let level = format!("grid = '''..\n..'''\n[[square]]\nat = [0, 1]\nthings = [{things}]");
        painted(&game_on(&level))
    };
    for species in ["mummy", "screamer", "skeleton", "ghost"] {
        let view = beside(&format!("{{ creatures = '{species}', health = [9] }}"));
        assert_eq!(difference(&view, &beside("")), None, "{species}");
    }
}

#[test]
fn a_wall_hides_what_is_behind_it() {
    let view = looking_at(
        ".#..",
        2,
        "{ creatures = 'mummy', health = [9] }, { object = 'chest' }",
    );
    assert_eq!(difference(&view, &looking_at(".#..", 2, "")), None);
}

#[test]
fn objects_within_reach_can_be_clicked_where_they_are_drawn() {
    let empty = looking_at("...", 0, "");
    for (depth, cell, spot) in [
        (0, "north-east", Some(Spot::NearLeft)),
        (0, "south-east", Some(Spot::NearRight)),
        (1, "south-west", Some(Spot::FarRight)),
        (1, "north-west", Some(Spot::FarLeft)),
        (1, "north-east", None),
    ] {
        let view = looking_at(
            "...",
            depth,
            &format!("{{ object = 'chest', cell = '{cell}' }}"),
        );
        let drawn = difference(&view, &empty).unwrap();
        for (pile, its_spot) in view.targets().piles.into_iter().zip(Spot::ALL) {
            assert_eq!(
                pile.is_some_and(|pile| encloses(pile.area, drawn)),
                spot == Some(its_spot)
            );
        }
    }
}

#[test]
fn only_an_alcove_shows_what_is_in_a_wall() {
    let in_wall = |ornament| {
        looking_at(
            ".#",
            1,
            &format!("{{ ornament = {ornament} }}, {{ object = 'apple' }}"),
        )
    };
    let (alcove, fountain) = (*in_wall(1).targets(), *in_wall(35).targets());
    assert!(alcove.ahead.is_alcove() && fountain.ahead.is_fountain());
    assert!(
        alcove
            .ornament
            .unwrap()
            .contains(alcove.piles[4].unwrap().area.centre())
    );
    assert_eq!(fountain.piles, [None; 5]);
}

#[test]
fn a_doors_button_can_be_clicked_only_from_the_next_square() {
    let door = "{ door = 'wooden', button = true }";
    let near = looking_at(".D.", 1, door);
    let button = difference(&near, &looking_at(".D.", 1, "{ door = 'wooden' }")).unwrap();
    assert_eq!(near.targets().ahead, Ahead::Door);
    assert!(encloses(near.targets().ornament.unwrap(), button));
    assert_eq!(*looking_at("..D.", 2, door).targets(), Targets::default());
}

#[test]
fn an_inscription_can_be_read_only_from_the_next_square() {
    let differs = |row, depth| {
        let [one, other] = ["KEEP OUT", "KEEP ON"]
            .map(|words| looking_at(row, depth, &format!("{{ text = '{words}' }}")));
        difference(&one, &other).is_some()
    };
    assert!(differs(".#", 1));
    assert!(!differs("..#", 2));
}

#[test]
fn a_teleporter_shimmers_while_the_rest_stands_still() {
    let game =
        game_on("grid = '..T.'\n[[square]]\nat = [2, 0]\nthings = [{ teleporter = [0, 0] }]");
    let first = painted(&game);
    let mut second = first.clone();
    second.paint(&game, adventure_art());
    assert!(encloses(
        Rect::new(59, 52, 106, 74),
        difference(&first, &second).unwrap()
    ));
}

#[test]
fn a_view_that_is_used_again_keeps_nothing_of_the_last_picture() {
    let mut game =
        game_on("grid = '...'\n[[square]]\nat = [1, 0]\nthings = [{ object = 'chest' }]");
    let mut view = painted(&game);
    game.obey(Command::Turn(Side::Right));
    view.paint(&game, adventure_art());
    assert_eq!(difference(&view, &painted(&game)), None);
    assert_eq!(view.targets().piles, [None; 5]);
}

#[test]
fn missing_art_is_named_and_draws_nothing() {
    let game = game_on(
        "grid = '...'\n[[square]]\nat = [1, 0]\nthings = [{ creatures = 'red dragon', health = [9] }]",
    );
    let blank = Art::new(Graphics::new(Edition::Dos));
    assert!(missing_art(&game, &blank).contains(&"creature RedDragon (map 0)".to_owned()));

    let mut view = painted(&game);
    view.paint(&game, &blank);
    assert!(
        view.picture
            .pixels()
            .iter()
            .all(|&pixel| pixel == colour::BLACK)
    );
}
