use crate::support::Home;

#[test]
fn help_has_examples_and_each_shell_has_completions() {
    let home = Home::new();
    home.run("--help").exits(0).prints(&["Examples:"]);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(home.run(&format!("completions {shell}")).exits(0).stdout.contains("time-limit"), "{shell}");
    }
}
