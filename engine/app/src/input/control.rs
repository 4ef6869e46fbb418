//! Everything that a key or a button can be bound to.

use super::event::{Nav, Request};

/// What the player is in the middle of. It decides which controls are live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// In the dungeon with an empty hand.
    Dungeon,
    /// In the dungeon with something in the hand.
    Carrying,
    /// Choosing what to do with the object in the hand.
    Hand,
    /// Choosing who acts.
    Fighters,
    /// Choosing from a champion's actions.
    Actions,
    /// Choosing who casts.
    Casters,
    Runes,
    /// Moving the focus over the screen, with no inventory open.
    Focus,
    Inventory,
    Renaming,
    Asleep,
    Frozen,
    /// Anywhere outside play.
    Menu,
}

use Layer::*;

impl Layer {
    /// The control that opens it, and so closes it too.
    pub fn opener(self) -> Option<Control> {
        Some(match self {
            Hand => Control::Hand,
            Fighters | Actions => Control::Actions,
            Casters | Runes => Control::Magic,
            Inventory => Control::Inventory,
            _ => return None,
        })
    }

    /// Whether a shortcut is half done.
    pub fn is_shortcut(self) -> bool {
        Control::Cancel.is_live(self)
    }
}

const WALKING: &[Layer] = &[Dungeon, Carrying, Hand, Fighters, Actions, Casters, Runes];
const EXPLORING: &[Layer] = &[Dungeon, Carrying];
const AIMING: &[Layer] = &[Dungeon, Carrying, Hand];
const HOLDING: &[Layer] = &[Carrying, Hand];
const PACKING: &[Layer] = &[Carrying, Hand, Focus, Inventory];
const STRIKING: &[Layer] = &[Dungeon, Carrying, Fighters, Actions];
const CHOOSING: &[Layer] = &[Fighters, Actions, Casters];
const PICKING: &[Layer] = &[Fighters, Casters];
const FOCUSING: &[Layer] = &[Focus, Inventory, Renaming, Menu];
const AWAKE: &[Layer] = &[Dungeon, Carrying, Inventory];
const PAGING: &[Layer] = &[Inventory, Renaming, Menu];
const ANYWHERE: &[Layer] = &[
    Dungeon, Carrying, Hand, Fighters, Actions, Casters, Runes, Focus, Inventory, Renaming, Asleep,
    Frozen, Menu,
];

macro_rules! controls {
    ($($control:ident $name:literal $layers:expr, $keys:literal, $pad:literal;)*) => {
        /// A thing that the player can do with one press.
        ///
        /// Where a key or button is bound to several controls that are live, the first one wins.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Control {
            $($control,)*
        }

        const TABLE: &[Row] = &[$(Row {
            control: Control::$control,
            name: $name,
            layers: $layers,
            keys: $keys,
            pad: $pad,
        },)*];
    };
}

struct Row {
    control: Control,
    name: &'static str,
    layers: &'static [Layer],
    keys: &'static str,
    pad: &'static str,
}

controls! {
    Forward "forward" WALKING, "W Up Numpad5", "Up LeftStickUp";
    Backward "backward" WALKING, "S Down Numpad2", "Down LeftStickDown";
    StepLeft "step_left" WALKING, "A Numpad1", "Left LeftStickLeft";
    StepRight "step_right" WALKING, "D Numpad3", "Right LeftStickRight";
    TurnLeft "turn_left" WALKING, "Q Left Numpad4", "LeftShoulder RightStickLeft";
    TurnRight "turn_right" WALKING, "E Right Numpad6", "RightShoulder RightStickRight";

    Use "use" AIMING, "Space Enter", "South";
    Hand "hand" &[Carrying], "H", "East";
    Cancel "cancel" &[Hand, Fighters, Actions, Casters, Runes], "Escape", "East";
    NextTarget "next_target" AIMING, "Tab", "East RightStickDown";
    OtherPlace "other_place" &[Hand], "", "Select";
    PreviousTarget "previous_target" AIMING, "Shift+Tab", "RightStickUp";
    Inventory "inventory" EXPLORING, "I", "North";
    CloseInventory "close_inventory" &[Inventory], "I Escape", "East North";
    Inventory1 "inventory_1" AWAKE, "1", "";
    Inventory2 "inventory_2" AWAKE, "2", "";
    Inventory3 "inventory_3" AWAKE, "3", "";
    Inventory4 "inventory_4" AWAKE, "4", "";
    Focus "focus" &[Dungeon, Carrying, Focus], "G", "Select";

    Strike "strike" STRIKING, "F", "RightTrigger";
    Strike1 "strike_1" STRIKING, "F1", "";
    Strike2 "strike_2" STRIKING, "F2", "";
    Strike3 "strike_3" STRIKING, "F3", "";
    Strike4 "strike_4" STRIKING, "F4", "";
    Actions "actions" EXPLORING, "R", "West";
    Magic "magic" &[Dungeon, Carrying, Fighters, Actions], "C", "LeftTrigger";
    Recast "recast" &[Dungeon, Carrying, Casters], "T", "RightTrigger";
    Choice1 "choice_1" CHOOSING, "1", "";
    Choice2 "choice_2" CHOOSING, "2", "";
    Choice3 "choice_3" CHOOSING, "3", "";
    Choice4 "choice_4" CHOOSING, "4", "";
    Champion1 "champion_1" PICKING, "", "Left";
    Champion2 "champion_2" PICKING, "", "Up";
    Champion3 "champion_3" PICKING, "", "Right";
    Champion4 "champion_4" PICKING, "", "Down";
    Action1 "action_1" &[Actions], "", "North";
    Action2 "action_2" &[Actions], "", "South";
    Action3 "action_3" &[Actions], "", "Select";
    Rune1 "rune_1" &[Runes], "1", "Left";
    Rune2 "rune_2" &[Runes], "2", "Up";
    Rune3 "rune_3" &[Runes], "3", "Right";
    Rune4 "rune_4" &[Runes], "4", "West";
    Rune5 "rune_5" &[Runes], "5", "North";
    Rune6 "rune_6" &[Runes], "6", "South";
    Cast "cast" &[Runes], "Space Enter", "RightTrigger RightStickUp";
    TakeBack "take_back" &[Runes], "Backspace", "Select RightStickDown";

    Sleep "sleep" &[Dungeon, Carrying, Inventory], "Z", "";
    Stow "stow" PACKING, "V", "North";
    Equip "equip" PACKING, "X", "West";
    ThrowLeft "throw_left" HOLDING, "Comma", "LeftTrigger";
    ThrowRight "throw_right" HOLDING, "Period", "RightTrigger";
    DropLeft "drop_left" HOLDING, "Shift+Comma", "";
    DropRight "drop_right" HOLDING, "Shift+Period", "";
    Look "look" &[Inventory], "L", "LeftTrigger";
    Eat "eat" &[Inventory], "F", "RightTrigger";
    Lead "lead" &[Inventory], "G", "Select";

    Up "up" FOCUSING, "Up W", "Up LeftStickUp";
    Down "down" FOCUSING, "Down S", "Down LeftStickDown";
    Left "left" FOCUSING, "Left A", "Left LeftStickLeft";
    Right "right" FOCUSING, "Right D", "Right LeftStickRight";
    Accept "accept" FOCUSING, "Enter Space NumpadEnter", "South";
    Back "back" &[Focus, Menu], "Escape", "East";
    Erase "erase" &[Renaming], "Backspace", "West";
    NameDone "name_done" &[Renaming], "Shift+Enter", "Select RightTrigger";
    Previous "previous" PAGING, "Q PageUp", "LeftShoulder";
    Next "next" PAGING, "E PageDown", "RightShoulder";
    ZoomIn "zoom_in" &[Menu], "Equal NumpadAdd", "North RightTrigger";
    ZoomOut "zoom_out" &[Menu], "Minus NumpadSubtract", "West LeftTrigger";

    Wake "wake" &[Asleep], "Enter Space Z", "South East";
    Freeze "freeze" &[Dungeon, Carrying, Focus, Inventory, Asleep], "Pause", "";
    Unfreeze "unfreeze" &[Frozen], "Pause Escape Enter", "South East";
    Pointer "pointer" ANYWHERE, "", "RightStick";
    SaveDialog "save_dialog" AWAKE, "Alt+S", "";
    Menu "menu" ANYWHERE, "Escape F10", "Start";
    Map "map" ANYWHERE, "M", "LeftStick";
    Journal "journal" ANYWHERE, "J", "";
    Help "help" ANYWHERE, "Slash", "";
    Screenshot "screenshot" ANYWHERE, "F12", "";
    QuickSave "quick_save" ANYWHERE, "F5", "";
    QuickLoad "quick_load" ANYWHERE, "F9", "";
    Rewind "rewind" ANYWHERE, "Backspace", "";
    View "view" ANYWHERE, "F8", "";
    FullScreen "full_screen" ANYWHERE, "F11 Alt+Enter", "";
    Quit "quit" ANYWHERE, "Ctrl+Q", "";
}

impl Control {
    pub const INVENTORIES: [Self; 4] = [
        Self::Inventory1,
        Self::Inventory2,
        Self::Inventory3,
        Self::Inventory4,
    ];
    pub const STRIKES: [Self; 4] = [Self::Strike1, Self::Strike2, Self::Strike3, Self::Strike4];
    pub const CHOICES: [Self; 4] = [Self::Choice1, Self::Choice2, Self::Choice3, Self::Choice4];
    pub const CHAMPIONS: [Self; 4] = [
        Self::Champion1,
        Self::Champion2,
        Self::Champion3,
        Self::Champion4,
    ];
    pub const ACTIONS: [Self; 3] = [Self::Action1, Self::Action2, Self::Action3];
    pub const RUNES: [Self; 6] = [
        Self::Rune1,
        Self::Rune2,
        Self::Rune3,
        Self::Rune4,
        Self::Rune5,
        Self::Rune6,
    ];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.control)
    }

    /// Its name in the settings.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn layers(self) -> &'static [Layer] {
        self.row().layers
    }

    pub fn is_live(self, layer: Layer) -> bool {
        self.row().layers.contains(&layer)
    }

    pub fn is_walking(self) -> bool {
        self.layers() == WALKING
    }

    /// Its place in one of the numbered sets above.
    pub fn place_in(self, set: &[Self]) -> Option<usize> {
        set.iter().position(|&control| control == self)
    }

    /// What it asks of the program, if it is not meant for the party.
    pub fn request(self) -> Option<Request> {
        Some(match self {
            Self::SaveDialog => Request::SaveDialog,
            Self::Menu => Request::Menu,
            Self::Map => Request::Map,
            Self::Journal => Request::Journal,
            Self::Help => Request::Help,
            Self::Screenshot => Request::Screenshot,
            Self::QuickSave => Request::QuickSave,
            Self::QuickLoad => Request::QuickLoad,
            Self::Rewind => Request::Rewind,
            Self::View => Request::ToggleView,
            Self::FullScreen => Request::ToggleFullScreen,
            Self::Quit => Request::Quit,
            _ => return None,
        })
    }

    /// Whether it is of use only to somebody who sees the mark and the hints. The others also suit a
    /// player who has one hand on the mouse.
    pub fn needs_guide(self) -> bool {
        let moves_focus = matches!(self, Self::Up | Self::Down | Self::Left | Self::Right);
        let aims = matches!(self, Self::Use | Self::NextTarget | Self::PreviousTarget);
        moves_focus || aims || matches!(self, Self::Focus | Self::Hand | Self::Inventory)
    }

    pub fn nav(self) -> Option<Nav> {
        Some(match self {
            Self::Up => Nav::Up,
            Self::Down => Nav::Down,
            Self::Left => Nav::Left,
            Self::Right => Nav::Right,
            Self::Accept => Nav::Accept,
            Self::Back => Nav::Back,
            Self::Previous => Nav::Previous,
            Self::Next => Nav::Next,
            _ => return None,
        })
    }

    pub(super) fn default_keys(self) -> &'static str {
        self.row().keys
    }

    pub(super) fn default_pad(self) -> &'static str {
        self.row().pad
    }

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }
}
