//! Writes the inputs from which the fuzzer starts into the folder that is named.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = env::args_os()
        .nth(1)
        .ok_or(io::Error::other("name a folder"))?;
    let folder = PathBuf::from(folder);
    fs::create_dir_all(&folder)?;
    let mut seeds = torchlit_fuzz::seeds().into_iter();
    seeds.try_for_each(|(name, seed)| fs::write(folder.join(name), seed))
}
