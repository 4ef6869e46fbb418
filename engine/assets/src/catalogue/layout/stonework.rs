//! Where the pictures of walls, stairs, pits and door frames must lie to join up. These figures
//! follow from the pictures' sizes, of which there are two families.

/// The top left corner of a picture.
pub type Corner = [i32; 2];

/// The corners of a picture on the left and of one in the middle, for each depth from 0 to 3.
/// The right of the view is the mirror image of the left.
pub struct Series {
    pub left: [Corner; 4],
    pub middle: [Corner; 4],
}

pub struct Stonework {
    pub walls: Series,
    pub stairs_up: Series,
    pub stairs_down: Series,
    pub pits: Series,
    pub ceiling_pits: Series,
    /// The left post of a door straight ahead, for each depth from 1 to 3.
    pub posts: [Corner; 3],
    /// The outer post of the far door on the left.
    pub far_post: Corner,
    /// Whether anything but the farthest wall is drawn two lanes out.
    pub is_wide: bool,
    /// The width and height of a door, for each depth from 1 to 3.
    pub doors: [[i32; 2]; 3],
}

/// For a depth at which there is no such picture.
const NONE: Corner = [0, 0];

/// For pictures cut to their outlines, as the built-in adventure's are.
pub const TRIMMED: Stonework = Stonework {
    walls: Series {
        left: [[0, 0], [0, 9], [0, 19], [7, 25]],
        middle: [[0, 0], [32, 9], [59, 19], [77, 25]],
    },
    stairs_up: Series {
        left: [[0, 58], [0, 9], [-1, 24], [14, 26]],
        middle: [NONE, [32, 9], [62, 20], [78, 25]],
    },
    stairs_down: Series {
        left: [[0, 76], [0, 17], [0, 20], [13, 28]],
        middle: [NONE, [35, 17], [63, 24], [75, 25]],
    },
    pits: Series {
        left: [[-4, 126], [-3, 94], [-1, 76], [4, 65]],
        middle: [[27, 127], [43, 94], [66, 77], [79, 65]],
    },
    ceiling_pits: Series {
        left: [[0, 0], [0, 8], [0, 19], NONE],
        middle: [[27, 0], [42, 8], [67, 19], NONE],
    },
    posts: [[44, 13], [65, 21], [82, 27]],
    far_post: [16, 27],
    is_wide: true,
    doors: [[96, 88], [64, 61], [44, 38]],
};

/// For pictures padded to a multiple of 16 pixels, as those of the early Amiga are.
pub const PADDED: Stonework = Stonework {
    walls: Series {
        left: [[0, 0], [0, 9], [0, 20], [0, 25]],
        middle: [[0, 0], [32, 9], [60, 20], [74, 25]],
    },
    stairs_up: Series {
        left: [[0, 58], [0, 9], [0, 22], [0, 25]],
        middle: [NONE, [32, 9], [64, 22], [64, 25]],
    },
    stairs_down: Series {
        left: [[0, 76], [0, 18], [0, 24], [0, 28]],
        middle: [NONE, [32, 18], [64, 24], [64, 28]],
    },
    pits: Series {
        left: [[0, 124], [0, 93], [0, 77], [0, 66]],
        middle: [[16, 124], [32, 93], [64, 77], [64, 66]],
    },
    ceiling_pits: Series {
        left: [[0, 0], [0, 8], [0, 19], NONE],
        middle: [[16, 0], [32, 8], [64, 19], NONE],
    },
    posts: [[43, 14], [48, 22], [64, 27]],
    far_post: [0, 28],
    is_wide: false,
    doors: [[96, 88], [64, 61], [48, 41]],
};
