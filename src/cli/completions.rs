//! `rangeband completions`.

use clap::Args;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use serde_json::json;

use super::Report;
use crate::scenarios;

const TAKING_A_SCENARIO: [&str; 3] = ["play", "sim", "rate"];

#[derive(Args)]
#[command(after_help = "The .deb installs these by itself. Otherwise:
  rangeband completions bash > ~/.local/share/bash-completion/completions/rangeband
  rangeband completions fish > ~/.config/fish/completions/rangeband.fish
  rangeband completions zsh > ~/.zfunc/_rangeband    # with ~/.zfunc in fpath")]
pub struct Options {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(options: &Options, mut parser: clap::Command) -> Report {
    let ids = Vec::from_iter(scenarios::shipped().into_iter().map(|file| &*file.id.leak()));
    // Zsh would then offer no file names.
    if options.shell == Shell::Bash {
        for command in TAKING_A_SCENARIO {
            parser = parser.mut_subcommand(command, |command| {
                command.mut_arg("scenario", |scenario| scenario.value_parser(PossibleValuesParser::new(&ids)))
            });
        }
    }
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut parser, env!("CARGO_PKG_NAME"), &mut script);
    let mut text = String::from_utf8_lossy(&script).into_owned();
    // For fish, clap completes only options.
    if options.shell == Shell::Fish {
        let (commands, ids) = (TAKING_A_SCENARIO.join(" "), ids.join(" "));
        text += &format!("complete -c rangeband -n '__fish_seen_subcommand_from {commands}' -a '{ids}'");
    }
    Report { json: json!({ "script": text }), text }
}
