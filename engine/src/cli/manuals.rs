//! The man pages and shell completions, made from the definition of the command line.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use torchlit_assets::failure::{Failure, InFile};

use super::arguments::Arguments;

const GAMES_SECTION: &str = "6";

/// Where each shell looks, below a folder such as `/usr/share`.
const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions/torchlit"),
    (Shell::Fish, "fish/vendor_completions.d/torchlit.fish"),
    (Shell::Zsh, "zsh/site-functions/_torchlit"),
];

/// Writes them if the environment names a folder. As a command, this would list itself in them.
pub fn write_if_asked() -> Option<Result<(), Failure>> {
    let share = PathBuf::from(env::var_os("TORCHLIT_WRITE_MANUALS")?);
    Some(write_all(&share).in_file(&share))
}

fn write_all(share: &Path) -> io::Result<()> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    for (shell, path) in COMPLETIONS {
        let mut file = create(share.join(path))?;
        clap_complete::generate(shell, &mut program, "torchlit", &mut file);
    }
    let source = format!("Torchlit {}", env!("CARGO_PKG_VERSION"));
    for command in program.get_subcommands().chain([&program]) {
        let page = Man::new(command.clone()).section(GAMES_SECTION);
        let path = share.join("man/man6").join(page.get_filename());
        page.source(&source).render(&mut create(path)?)?;
    }
    Ok(())
}

fn create(path: PathBuf) -> io::Result<fs::File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::File::create(path)
}
