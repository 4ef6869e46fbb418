//! A picture of the controller for each situation, labelled as it is bound now.

use torchlit_assets::colour::{BLACK, CYAN, DARK_GREY, LIGHT_GREY};
use torchlit_screen::frame::{Picture, Point, Rect, SCREEN};
use torchlit_screen::interface::{PadPart, PadPicture};
use torchlit_screen::look;

use super::Context;
use crate::input::Control::{self, *};
use crate::input::{Button, Layer, PadInput, Source, Stick, Tilt};

const PICTURE: PadPicture = PadPicture(Point::new((SCREEN.width - PadPicture::WIDTH) / 2, 84));
const LEFT_COLUMN: Rect = Rect::new(11, 68, 96, 12);
const RIGHT_COLUMN: Rect = Rect::new(214, 68, 98, 12);
const FIRST_LINE: Point = Point::new(11, 38);
const LINE_PITCH: i32 = 9;

/// Some controls, the layer in which they are given, and a few words.
type Step = (Layer, &'static [Control], &'static str);

pub struct Situation {
    layer: Layer,
    /// Lines above the picture, which tell the way to it. Steps that the controller lacks are left out.
    lines: &'static [&'static [Step]],
}

const CHAMPIONS: &[Control] = &Control::CHAMPIONS;

#[rustfmt::skip]
pub const SITUATIONS: [Situation; 4] = [
    Situation { layer: Layer::Dungeon, lines: &[
        &[(Layer::Carrying, &[Hand], "WITH A FULL HAND, THEN:")],
        &[(Layer::Hand, &[Stow], "STOW"), (Layer::Hand, &[Equip], "EQUIP"), (Layer::Hand, &[ThrowLeft, ThrowRight], "THROW"), (Layer::Hand, &[OtherPlace], "AIM"), (Layer::Hand, &[Use], "DROP")],
    ] },
    Situation { layer: Layer::Actions, lines: &[
        &[(Layer::Dungeon, &[Actions], "BEGINS. THEN"), (Layer::Fighters, CHAMPIONS, "FOR A CHAMPION.")],
        &[(Layer::Fighters, &[Strike], "SKIPS THAT: THE NEXT ONE STRIKES AS BEFORE.")],
    ] },
    Situation { layer: Layer::Runes, lines: &[
        &[(Layer::Dungeon, &[Actions], ""), (Layer::Fighters, &[Magic], "BEGINS. THEN"), (Layer::Casters, CHAMPIONS, "FOR A CASTER.")],
        &[(Layer::Casters, &[Recast], "SKIPS THAT, AND CASTS THE LAST SPELL AGAIN.")],
        &[(Layer::Runes, &[], "HOLDING THE LAST RUNE CASTS, TOO.")],
    ] },
    Situation { layer: Layer::Inventory, lines: &[
        &[(Layer::Dungeon, &[Inventory], "OPENS THE INVENTORY.")],
        &[(Layer::Inventory, &[Equip], "STOWS, IF IT IS HELD.")],
    ] },
];

#[rustfmt::skip]
const COLUMNS: [(Rect, [PadInput; 9]); 2] = {
    use Button::*;
    const fn button(button: Button) -> PadInput {
        PadInput::Button(button)
    }
    [
        (LEFT_COLUMN, [
            button(LeftTrigger), button(LeftShoulder), button(Up), button(Left), button(Right),
            button(Down), PadInput::Stick(Stick::Left, Tilt::Up), button(Button::LeftStick), button(Select),
        ]),
        (RIGHT_COLUMN, [
            button(RightTrigger), button(RightShoulder), button(North), button(West), button(South),
            button(East), PadInput::Stick(Stick::Right, Tilt::Right), button(Button::RightStick), button(Start),
        ]),
    ]
};

impl Situation {
    pub fn draw(&self, context: &Context, canvas: &mut Picture) {
        self.draw_lines(context, canvas);
        let (art, labels) = (&context.setup.art, context.input.pad_labels(self.layer));
        let mut parts = Vec::new();
        for (column, inputs) in COLUMNS {
            let present = inputs
                .into_iter()
                .filter_map(|it| Some((it, labels.control_of(it)?)));
            let mut line = column;
            for (input, control) in present {
                let label = labels.printed_on(Source::Pad(input));
                if let Some(control) = control {
                    label.draw(art, canvas, line.corner());
                    let indent = label.width().max(16) + 3;
                    let room = Rect::at(line.corner().moved(indent, 1), line.width - indent, 6);
                    look::write(art, canvas, room, &self.words(control), CYAN, BLACK);
                    line = line.moved(0, line.height);
                }
                parts.push((input.part(), label, control.is_some()));
            }
        }
        PICTURE.draw(canvas, |part| {
            let (_, label, is_live) = parts.iter().find(|it| it.0 == part)?;
            Some(if *is_live { label.colour } else { DARK_GREY })
        });
        for (part, label, _) in parts
            .iter()
            .filter(|(_, label, is_live)| *is_live && label.width() < 10)
        {
            if !matches!(part, PadPart::Select | PadPart::Start) {
                label.draw_text(art, canvas, PICTURE.area(*part).centre().moved(-4, -3));
            }
        }
    }

    fn draw_lines(&self, context: &Context, canvas: &mut Picture) {
        let (art, input) = (&context.setup.art, context.input);
        let has_magic_button = input.pad_labels(Layer::Dungeon).of(Magic).is_some();
        for (steps, row) in self.lines.iter().zip(0..) {
            let mut at = FIRST_LINE.moved(0, row * LINE_PITCH);
            for &(layer, controls, text) in *steps {
                // A step without words only leads to the next, for a controller that needs it.
                let hint = input.pad_labels(layer).hint(controls, text);
                if let Some(hint) = hint.filter(|_| !text.is_empty() || !has_magic_button) {
                    hint.draw(art, canvas, at);
                    at.x += hint.width() + if text.is_empty() { 0 } else { 5 };
                } else if controls.is_empty() {
                    look::write(
                        art,
                        canvas,
                        Rect::at(at.moved(0, 1), 296, 6),
                        text,
                        LIGHT_GREY,
                        BLACK,
                    );
                }
            }
        }
    }

    fn words(&self, control: Control) -> String {
        let words = match control {
            _ if self.layer.opener() == Some(control) => "BACK",
            Cancel => "BACK",
            Backward => "STEP BACK",
            StepLeft | StepRight => "SIDESTEP",
            TurnLeft | TurnRight => "TURN",
            Use => "TOUCH, TAKE",
            Actions => "CHOOSE A BLOW",
            Focus => "PARTY",
            Menu => "PAUSE",
            Accept => "TAKE, PUT",
            Up | Down | Left | Right => "MOVE",
            Previous | Next => "CHAMPION",
            CloseInventory => "CLOSE",
            Eat => "EAT, DRINK",
            _ => control.name(),
        };
        words.replace('_', " ").to_uppercase()
    }
}
