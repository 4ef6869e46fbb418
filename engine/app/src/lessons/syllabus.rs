//! The lessons of The Cold Beacon. Where several are due, the first is shown.

use torchlit_game::{Command, Content, Game, Look, ObjectKind, Place, Spot};

use super::{Lesson, Press};
use crate::input::Control::*;
use crate::input::Layer::{Carrying, Dungeon, Hand as Handling, Inventory as Packing};

/// A control cannot be reasoned out, and is told in three seconds. A puzzle gets twenty.
const A_MOMENT: u32 = 18;
const A_GOOD_THINK: u32 = 120;

const CELLARS: u8 = 0;
const CRYPT: u8 = 1;
const DEEP: u8 = 2;
const START: Place = Place::new(CELLARS, 1, 2);
const LOCK: Place = Place::new(CELLARS, 14, 4);
const LOCKED_DOOR: Place = Place::new(CELLARS, 13, 4);
const LEVER: Place = Place::new(CELLARS, 2, 11);
const BALLAST_GATE: Place = Place::new(CELLARS, 9, 8);
const PLATE: Place = Place::new(CELLARS, 12, 10);
const HEAVY_GATE: Place = Place::new(CELLARS, 15, 10);
const STAIR_TORCH: Place = Place::new(CELLARS, 19, 12);
const STAIR_DOOR: Place = Place::new(CELLARS, 18, 12);
const PIT: Place = Place::new(CRYPT, 10, 13);
const LAMP: Place = Place::new(DEEP, 9, 9);

const TURN: Press = (&[TurnLeft, TurnRight], Dungeon, "TURN");
const THROW: [crate::input::Control; 2] = [ThrowLeft, ThrowRight];

pub(super) const LESSONS: [Lesson; 17] = [
    Lesson {
        is_due: |game| is_in(game, CELLARS) && has_creature(game, 1),
        is_learnt: |_, command| matches!(command, Command::Action(_)),
        hint: "IT IS WITHIN REACH OF THE FRONT TWO.",
        patience: A_MOMENT / 3,
        by_pointer: "CLICK A WEAPON ON THE RIGHT, THEN A BLOW.",
        by_buttons: &[
            &[(&[Strike], Dungeon, "STRIKE")],
            &[(&[Actions], Dungeon, "CHOOSE A BLOW")],
        ],
    },
    Lesson {
        is_due: |game| is_in(game, CELLARS) && has_creature(game, 2),
        is_learnt: |_, command| matches!(command, Command::Action(_)),
        hint: "IT IS TOO FAR OFF FOR A BLADE.",
        patience: A_MOMENT,
        by_pointer: "STEP UP TO IT.",
        by_buttons: &[&[(&[Forward], Dungeon, "STEP UP TO IT")]],
    },
    Lesson {
        is_due: |game| game.view_is_visible() && game.party().place == START,
        is_learnt: |game, _| game.party().place != START,
        hint: "TORCHES BURN IN THE PASSAGE AHEAD.",
        patience: A_MOMENT / 3,
        by_pointer: "CLICK THE ARROWS ON THE RIGHT TO WALK AND TURN.",
        by_buttons: &[&[
            (&[Forward, StepLeft, Backward, StepRight], Dungeon, "WALK"),
            TURN,
        ]],
    },
    Lesson {
        is_due: |game| is_in(game, CELLARS) && has_portrait(game, 0),
        is_learnt: |game, _| game.party().members().next().is_some(),
        hint: "THE SLEEPER STIRS, AS IF WAITING FOR A TOUCH.",
        patience: A_MOMENT,
        by_pointer: "CLICK THE PORTRAIT.",
        by_buttons: &[&[(&[Use], Dungeon, "TOUCH THE PORTRAIT")]],
    },
    Lesson {
        is_due: |game| is_in(game, CELLARS) && (has_portrait(game, 1) || has_portrait(game, 3)),
        is_learnt: |game, _| game.party().members().next().is_some(),
        hint: "SOMEONE SLEEPS IN THE FRAME BESIDE YOU.",
        patience: A_MOMENT,
        by_pointer: "CLICK A BENT ARROW TO TURN AND FACE IT.",
        by_buttons: &[&[(TURN.0, Dungeon, "TURN AND FACE IT")]],
    },
    Lesson {
        is_due: |game| game.party().candidate().is_some() && game.panels().renaming.is_none(),
        is_learnt: |_, command| matches!(command, Command::Resurrect | Command::NameOk),
        hint: "YOU WILL NEED THE SKILLS THAT THEY HAD.",
        patience: A_MOMENT,
        by_pointer: "CLICK WAKE.",
        by_buttons: &[&[(&[Left, Accept], Packing, "CHOOSE WAKE")]],
    },
    Lesson {
        is_due: |game| holds(game, ObjectKind::Scroll) && game.panels().inventory.is_some(),
        is_learnt: has_read,
        hint: "THE EYE READS WHATEVER IS HELD UP TO IT.",
        patience: A_MOMENT,
        by_pointer: "PRESS ON THE EYE, AND KEEP PRESSING.",
        by_buttons: &[&[(&[crate::input::Control::Look], Packing, "HOLD TO READ")]],
    },
    Lesson {
        is_due: |game| is_in(game, CELLARS) && holds(game, ObjectKind::Scroll),
        is_learnt: has_read,
        hint: "SOMEONE COULD READ THIS, WITH THEIR PACK OPEN.",
        patience: A_MOMENT,
        by_pointer: "CLICK THE BARS BESIDE A NAME, AT THE TOP.",
        by_buttons: &[&[(&[Inventory], Carrying, "OPEN A PACK")]],
    },
    Lesson {
        is_due: |game| faces(game, LOCK) && holds(game, ObjectKind::IronKey),
        is_learnt: |game, _| !is_shut(game, LOCKED_DOOR),
        hint: "THAT KEY IS OF THE SAME IRON AS THE LOCK.",
        patience: A_MOMENT,
        by_pointer: "CLICK THE LOCK WITH THE KEY.",
        by_buttons: &[&[(&[Use], Carrying, "TRY IT IN THE LOCK")]],
    },
    Lesson {
        is_due: |game| faces(game, LEVER) && is_shut(game, BALLAST_GATE),
        is_learnt: |game, command| command == Command::TouchWall && faces(game, LEVER),
        hint: "A CHAIN RUNS FROM THIS LEVER INTO THE WALL.",
        patience: A_MOMENT,
        by_pointer: "CLICK THE LEVER.",
        by_buttons: &[&[(&[Use], Dungeon, "PULL IT")]],
    },
    Lesson {
        is_due: |game| faces(game, STAIR_TORCH) && is_shut(game, STAIR_DOOR),
        is_learnt: |game, _| !is_shut(game, STAIR_DOOR),
        hint: "THIS TORCH WEIGHS ON A CATCH.",
        patience: A_MOMENT,
        by_pointer: "CLICK THE TORCH, THEN A HAND AT THE TOP.",
        by_buttons: &[&[(&[Use], Dungeon, "TAKE THE TORCH")]],
    },
    Lesson {
        is_due: |game| {
            let is_bare = !(game.contents(PLATE)).any(|it| matches!(it.1, Content::Object(_)));
            is_bare && (faces(game, PLATE) || sees(game, HEAVY_GATE))
        },
        is_learnt: |game, _| game.party().place == HEAVY_GATE,
        hint: "THE PLATE DOES NOT CARE WHAT WEIGHS ON IT.",
        patience: A_GOOD_THINK,
        by_pointer: "PICK ANYTHING UP, AND CLICK THE PLATE WITH IT.",
        by_buttons: &[&[(&[Use], Carrying, "DROP ANYTHING ON THE PLATE")]],
    },
    Lesson {
        is_due: |game| sees(game, PIT) && matches!(game.look(PIT), Look::Pit { .. }),
        is_learnt: |game, command| matches!(command, Command::Throw(_)) && sees(game, PIT),
        hint: "THE PLATE IS OUT OF REACH OF ANY FOOT.",
        patience: A_GOOD_THINK / 2,
        by_pointer: "PICK ANYTHING UP, AND CLICK HIGH IN THE VIEW.",
        by_buttons: &[
            &[(&THROW, Carrying, "THROW WHAT YOU HAVE PICKED UP")],
            &[
                (&[Hand], Carrying, "WITH A THING IN HAND, THEN"),
                (&THROW, Handling, "THROW"),
            ],
        ],
    },
    Lesson {
        is_due: |game| faces(game, LAMP) && holds(game, ObjectKind::OrangeGem),
        is_learnt: |game, command| {
            command == Command::TouchWall && faces(game, LAMP) && game.party().hand.is_none()
        },
        hint: "THE EMBER BRIGHTENS, SO NEAR ITS HOME.",
        patience: A_MOMENT,
        by_pointer: "CLICK THE LAMP WITH THE EMBER.",
        by_buttons: &[&[(&[Use], Carrying, "SET IT IN THE LAMP")]],
    },
    Lesson {
        is_due: |game| {
            let ahead = game.party().ahead();
            let has_button = matches!(game.look(ahead), Look::Door { door, .. } if door.has_button);
            is_in(game, CELLARS) && has_button && is_shut(game, ahead)
        },
        is_learnt: |_, command| command == Command::PressDoorButton,
        hint: "SOMETHING GLINTS ON THE DOORPOST.",
        patience: A_MOMENT,
        by_pointer: "CLICK THE BUTTON TO THE RIGHT OF THE DOOR.",
        by_buttons: &[&[(&[Use], Dungeon, "PRESS THE BUTTON")]],
    },
    Lesson {
        is_due: |game| {
            let lies_there = |spot| game.top_of_pile(spot).is_some();
            let can_take = game.party().leader.is_some() && game.party().hand.is_none();
            is_in(game, CELLARS) && can_take && Spot::ALL.into_iter().any(lies_there)
        },
        is_learnt: |_, command| matches!(command, Command::Take(_)),
        hint: "WHAT THE KEEPERS LEFT IS YOURS.",
        patience: A_MOMENT,
        by_pointer: "CLICK A THING TO PICK IT UP.",
        by_buttons: &[&[(&[Use], Dungeon, "PICK IT UP")]],
    },
    Lesson {
        is_due: |game| game.view_is_visible() && game.party().darkness >= 4,
        is_learnt: |_, command| command == Command::Cast,
        hint: "A TORCH IN HAND WOULD HELP. SO WOULD TWO RUNES.",
        patience: A_GOOD_THINK / 2,
        by_pointer: "CLICK THE FIRST RUNE, THEN THE FOURTH, THEN CAST.",
        by_buttons: &[&[(&[Magic], Dungeon, "CAST LO, THEN FUL")]],
    },
];

fn is_in(game: &Game, floor: u8) -> bool {
    game.view_is_visible() && game.party().place.map == floor
}

fn faces(game: &Game, place: Place) -> bool {
    game.view_is_visible() && game.party().ahead() == place
}

/// Whether it is one or two steps straight ahead, with nothing between.
fn sees(game: &Game, place: Place) -> bool {
    let ahead = game.party().ahead();
    let is_clear = game.look(ahead) != Look::Wall && !is_shut(game, ahead);
    faces(game, place)
        || game.view_is_visible() && is_clear && ahead.ahead(game.party().facing, 1) == place
}

fn is_shut(game: &Game, place: Place) -> bool {
    matches!(game.look(place), Look::Door { door, .. } if door.state.quarters_shut() == 4)
}

fn has_creature(game: &Game, steps: i16) -> bool {
    let place = game.party().place.ahead(game.party().facing, steps);
    sees(game, place) && game.group(place).is_some()
}

/// On the wall that is so many turns to the right.
fn has_portrait(game: &Game, turns: i32) -> bool {
    let (place, toward) = (game.party().place, game.party().facing + turns);
    let wall = place.ahead(toward, 1);
    game.look(wall) == Look::Wall && game.wall_face(wall, toward.opposite()).portrait.is_some()
}

fn holds(game: &Game, kind: ObjectKind) -> bool {
    (game.party().hand).is_some_and(|id| game.object(id).kind == kind)
}

fn has_read(game: &Game, command: Command) -> bool {
    command == Command::Look && holds(game, ObjectKind::Scroll)
}
