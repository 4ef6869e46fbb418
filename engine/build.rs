//! Gives the program its icon and its version on Windows.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=torchlit.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("torchlit.ico");
    resources.set("ProductName", "Torchlit");
    resources.set("FileDescription", "Torchlit");
    // Not every toolchain has a resource compiler, and the program runs as well without.
    if let Err(cause) = resources.compile() {
        println!("cargo::warning=the program will have no icon: {cause}");
    }
}
