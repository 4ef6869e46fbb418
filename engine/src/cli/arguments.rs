//! The commands and options. Their doc comments are the text of `--help`.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand, ValueEnum};
use torchlit_assets::edition::Language;
use torchlit_assets::failure::Failure;
use torchlit_screen::frame::SCREEN;
use torchlit_screen::smooth::window::WIDEST;

const ENVIRONMENT: &str = "\
Environment:
  TORCHLIT_HOME  A folder to use for settings and saves instead of the usual ones
  RUST_LOG       Turns on logging, as in RUST_LOG=torchlit=debug

Exit status: 0 done, 1 bad data or a failure, 2 wrong usage";

/// Plays Dungeon Master from your own files
#[derive(Debug, Parser)]
#[command(name = "torchlit", bin_name = "torchlit", version)]
#[command(args_conflicts_with_subcommands = true, after_help = ENVIRONMENT)]
pub struct Arguments {
    #[command(subcommand)]
    pub tool: Option<Tool>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Debug, Subcommand)]
pub enum Tool {
    /// Play with no window or sound, as fast as possible
    ///
    /// It reads no settings and writes only what it is asked to. Without PATH it plays the
    /// built-in adventure.
    Run(Box<Run>),
    /// Say what a file, a folder, an archive or a floppy image holds, and whether it is sound
    Inspect(crate::tools::Inspect),
    /// Unpack a file into pictures, sounds and text, or a floppy image into its files
    Extract(crate::tools::Extract),
    /// Build a file from such a folder
    Pack(crate::tools::Pack),
    /// List every mistake and doubt in a dungeon; the status is 1 if there is a mistake
    Check(crate::tools::Check),
    /// Show what the controllers are doing, and what each button is bound to
    Pad {
        /// Print the events instead of opening a window, as happens when there is no display
        #[arg(long)]
        print: bool,
    },
}

/// What to play, with or without a window.
#[derive(Clone, Debug, Default, Args)]
pub struct StartOptions {
    /// The game's folder, a folder above it, one of its files, an archive or a floppy image
    pub path: Option<PathBuf>,
    /// Which game to play, where PATH holds both
    #[arg(long, value_enum, ignore_case = true)]
    pub game: Option<GameName>,
    /// Which language to play in, among those that the files have
    #[arg(long, value_name = "en|fr|de")]
    pub language: Option<Language>,
    /// Use this dungeon, a file or a folder of text, with PATH's pictures
    #[arg(long, value_name = "FILE")]
    pub dungeon: Option<PathBuf>,
    /// Whose rules to follow [default: dos, but csbwin for Chaos Strikes Back]
    #[arg(long, value_enum, ignore_case = true)]
    pub rules: Option<RulesName>,
    /// How to show the dungeon [default: classic, or in play the one that was chosen last]
    #[arg(long, value_enum, ignore_case = true)]
    pub view: Option<ViewName>,
    /// Start from this saved game
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Begin with the champions of this saved game
    #[arg(long, value_name = "SAVE", conflicts_with = "load")]
    pub party: Option<PathBuf>,
    /// Begin at once on this square, with a ready party. Levels count from 1, as on the map
    #[arg(long, value_name = "LEVEL,X,Y")]
    pub at: Option<super::trial::Spot>,
    /// Obey this input script
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
    /// Replace a file that is there
    #[arg(short, long)]
    pub force: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum GameName {
    /// Dungeon Master
    Dm,
    /// Chaos Strikes Back
    Csb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum RulesName {
    /// The DOS 3.4 game
    Dos,
    /// The Atari ST game, as CSBWin plays it
    Csbwin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ViewName {
    /// The original's, to the pixel
    Classic,
    /// In true perspective and by torchlight, at any size
    Smooth,
}

/// Of a picture, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Default for Size {
    fn default() -> Self {
        Self {
            width: 1280,
            height: 800,
        }
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let length = |text: &str, least| {
            text.trim()
                .parse()
                .ok()
                .filter(|it| (least..=WIDEST as i32).contains(it))
        };
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| {
                Some(Self {
                    width: length(width, SCREEN.width)?,
                    height: length(height, SCREEN.height)?,
                })
            });
        size.ok_or_else(|| format!("write a width and a height, from 320x200 to {WIDEST}x{WIDEST}"))
    }
}

#[derive(Debug, Default, Args)]
pub struct Play {
    #[arg(skip)]
    pub test_pads: bool,
    /// Why an earlier attempt to start came to nothing.
    #[arg(skip)]
    pub failure: Option<Failure>,
    /// For the desktop's entry: there is no terminal to print a failure on.
    #[arg(long, hide = true)]
    pub from_desktop: bool,
    #[command(flatten)]
    pub start: StartOptions,
    /// Write what is played as an input script
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play the built-in adventure, whatever was played last
    #[arg(long, conflicts_with = "path")]
    pub adventure: bool,
    /// Start in full screen
    #[arg(long)]
    pub full_screen: bool,
    /// Show square pixels at a whole multiple, instead of filling a 4:3 picture
    #[arg(long)]
    pub square_pixels: bool,
    /// Switch rewinding off
    #[arg(long)]
    pub no_rewind: bool,
}

#[derive(Debug, Args)]
pub struct Run {
    #[command(flatten)]
    pub start: StartOptions,
    /// Stop after N ticks [default: after the tick of the last input, or when the game ends]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Write the state of the game, one row a tick
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Write the last frame as a PNG, of 320x200 in the classic view
    #[arg(long, value_name = "FILE")]
    pub shot: Option<PathBuf>,
    /// Write the run as an animated PNG, of 960x720 in the classic view
    #[arg(long, value_name = "FILE")]
    pub film: Option<PathBuf>,
    /// Start the film when the clock reads TICK
    #[arg(long, value_name = "TICK", requires = "film", default_value_t = 0)]
    pub film_from: u32,
    /// Write the last state as a DOS saved game
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// The size of the smooth view's shot, film or drawing [default: 1280x800]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Draw every tick, for measuring
    #[arg(long)]
    pub draw: bool,
}
