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
    for command in
        ["play", "open", "list", "check", "replay", "sim", "rate", "advise", "review", "xwing", "completions"]
    {
        assert!(help.contains(&format!("\n  {command} ")), "{command} is not in {help}");
    }
}

#[test]
fn the_examples_in_the_help_run() {
    let desk = Desk::new();
    desk.write("my-squad.xws", r#"{"faction": "rebel", "pilots": [{"name": "rookiepilot", "ship": "xwing"}]}"#);
    let help = desk.run("--help").succeeds().out;
    let examples = Vec::from_iter(help.lines().filter_map(|line| line.strip_prefix("  rangeband ")));
    assert_eq!(examples.len(), 5);
    for example in examples {
        desk.run(&if example.starts_with("play") { format!("{example} --help") } else { example.into() }).succeeds();
    }
}

#[test]
fn version_gives_the_name_and_the_number() {
    assert_eq!(Desk::new().run("--version").succeeds().out, concat!("rangeband ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_scenarios_and_levels() {
    let desk = Desk::new();
    desk.write("completions", desk.run("completions bash").succeeds().out);
    let script = r#". ./completions; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _rangeband rangeband "${@: -1}" "${@: -2:1}"; echo -n "${COMPREPLY[@]}""#;
    for (typed, offered) in [("sp", "space-alert"), ("play dog", "dogfight"), ("sim dogfight --bots st", "strong")] {
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", script, "bash", "rangeband"]).args(typed.split(' ')).current_dir(desk.path(""));
        assert_eq!(String::from_utf8(bash.output().unwrap().stdout).unwrap(), offered, "{typed}");
    }
    assert!(desk.run("completions fish --json").succeeds().json()["script"].as_str().unwrap().contains("-l seed"));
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
