fn main() -> std::process::ExitCode {
    kavics::cli::main()
}
