fn main() -> std::process::ExitCode {
    rangeband::app::run(rangeband::app::shipped_games())
}
