//! What the devices report, in terms that name no window or controller library.

use torchlit_game::Command;

use super::control::Control;
use super::key::{Key, Modifiers};
use super::source::Source;

/// One thing that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown {
        key: Key,
        /// What the key types in the player's own layout.
        typed: Option<char>,
        modifiers: Modifiers,
        /// The desktop is repeating a held key. Only typing takes notice of these.
        repeat: bool,
    },
    KeyUp(Key),
    /// The mouse moved to this pixel of the 320 x 200 frame.
    MouseMoved {
        x: i32,
        y: i32,
    },
    MouseDown(MouseButton),
    MouseUp(MouseButton),
    /// The modifier keys that are down have changed. Clicks take notice of them.
    Modifiers(Modifiers),
    Pad(PadId, PadEvent),
    /// A button on a touch screen.
    ControlDown(Control),
    ControlUp(Control),
    /// A button on a touch screen that stands for one among the runes or the actions.
    Command(Command),
    /// The window lost the keyboard, so no release will come for what is held.
    FocusLost,
    FocusGained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
}

/// Tells one controller from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    /// Also sent at the start for each controller that is already there.
    Connected(PadInfo),
    Disconnected,
    /// A real controller reports only this, so that the player can correct it. It comes to the
    /// three below.
    Changed(Reading),
    Down(Button),
    Up(Button),
    /// From -1 to 1, with right and up positive. No dead zone has been applied.
    Moved(Axis, f32),
}

/// The state of one of a controller's switches or axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// Any number that is the same for it on every run.
    pub wire: u32,
    /// 0 or 1 for a switch, and from -1 to 1 for an axis.
    pub value: f32,
    pub guess: Guess,
}

/// What the system takes a switch or an axis for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Unknown,
    /// It is pressed at 1, and rests at 0 or at -1.
    Button(Button),
    /// The buttons at the low and the high end of an axis that rests in its middle.
    Pair(Button, Button),
    /// Right and up are positive.
    Stick(Axis),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PadInfo {
    pub name: String,
    /// The same for every controller of its model. A correction is remembered under it.
    pub model: String,
    /// Where the layout of its buttons came from.
    pub mapping: String,
    pub kind: PadKind,
    pub lacks_triggers: bool,
    pub lacks_sticks: bool,
}

/// Whose labels are printed on the buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadKind {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
    /// As on the Super Nintendo's.
    Retro,
}

/// A controller's button, by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl Button {
    /// In the order of a browser's standard mapping.
    pub const ALL: [Self; 16] = [
        Self::South,
        Self::East,
        Self::West,
        Self::North,
        Self::LeftShoulder,
        Self::RightShoulder,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Select,
        Self::Start,
        Self::LeftStick,
        Self::RightStick,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// A step through a menu, from keys or a controller. The four directions repeat while held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    /// The page or tab before this one: the left shoulder button, or Page Up.
    Previous,
    /// The page or tab after this one: the right shoulder button, or Page Down.
    Next,
}

/// A press outside play: on the title, at the entrance, in a dialog or a menu.
///
/// Every press of any key or button gives one, so any of them can skip an animation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MenuInput {
    pub nav: Option<Nav>,
    /// What the press is bound to in a menu.
    pub control: Option<Control>,
    /// The key, if a key was pressed.
    pub key: Option<Key>,
    pub typed: Option<char>,
    /// The frame pixel of a left click.
    pub click: Option<(i32, i32)>,
    /// What the press is bound to wherever the player is, such as the key that opened this menu.
    pub request: Option<Request>,
    /// The key or button itself, for a menu that rebinds it.
    pub source: Option<Source>,
}

/// Something that the player asks of the program and not of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The game's own disk dialog.
    SaveDialog,
    /// The pause menu.
    Menu,
    /// The same, because the controller in use has gone.
    PadLost,
    Map,
    Journal,
    Help,
    Screenshot,
    QuickSave,
    QuickLoad,
    Rewind,
    /// From the classic view to the smooth one, or back.
    ToggleView,
    ToggleFullScreen,
    Quit,
}
