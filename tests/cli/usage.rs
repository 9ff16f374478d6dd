use crate::Desk;

#[test]
fn list_shows_the_shipped_scenarios_from_any_folder() {
    let desk = Desk::new();
    let text = desk.run("list").succeeds().out;
    assert!(
        text.lines().any(|line| line.starts_with("den-of-thieves ") && line.ends_with(" Den of Thieves")),
        "{text}"
    );
    for arguments in ["list --json", "--json list"] {
        let listed = desk.run(arguments).succeeds().json();
        let den = listed["scenarios"].as_array().unwrap().iter().find(|entry| entry["id"] == "den-of-thieves");
        assert_eq!(den.unwrap()["name"], "Den of Thieves");
    }
}

#[test]
fn help_names_every_command() {
    let help = Desk::new().run("--help").succeeds().out;
    for command in ["play", "open", "list", "check", "replay", "sim", "xwing"] {
        assert!(help.contains(&format!("\n  {command} ")), "{command} is not in {help}");
    }
}

#[test]
fn wrong_usage_exits_with_2_and_prints_only_to_standard_error() {
    let desk = Desk::new();
    for (arguments, saying) in [
        ("lsit", "list"),
        ("replay", "<SAVE>"),
        ("xwing", "odds"),
        ("sim den-of-thieves", "--games"),
        ("sim den-of-thieves --games 0", "--games"),
        ("sim den-of-thieves --games many --json", "--games"),
        ("sim den-of-thieves --games 1 --threads 0", "--threads"),
        ("sim den-of-thieves --games 1 --bots clever", "random"),
        ("sim den-of-thieves --games 1 --bots random,random,random", "2 seats"),
        ("play den-of-thieves --seed soon", "--seed"),
    ] {
        assert_eq!(desk.run(arguments).fails(2, saying).out, "", "{arguments}");
    }
}
