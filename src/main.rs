fn main() -> std::process::ExitCode {
    double_axel::run()
}
