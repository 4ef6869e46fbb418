//! The `torchlit` program.

fn main() -> std::process::ExitCode {
    torchlit::main()
}
