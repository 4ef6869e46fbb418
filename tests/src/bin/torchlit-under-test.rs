//! The `torchlit` program again: Cargo shows a test only the programs of its own package.

fn main() -> std::process::ExitCode {
    torchlit::main()
}
