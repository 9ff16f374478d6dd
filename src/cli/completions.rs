//! `rangeband completions`.

use clap::Args;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use serde_json::json;

use super::Report;
use crate::scenarios;

#[derive(Args)]
#[command(after_help = "The .deb installs these by itself. Otherwise:
  rangeband completions bash > ~/.local/share/bash-completion/completions/rangeband
  rangeband completions fish > ~/.config/fish/completions/rangeband.fish
  rangeband completions zsh > \"${fpath[1]}/_rangeband\"")]
pub struct Options {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(options: &Options, mut parser: clap::Command) -> Report {
    // Only Bash falls back on file names when no id fits.
    if options.shell == Shell::Bash {
        let ids = PossibleValuesParser::new(scenarios::shipped().into_iter().map(|file| &*file.id.clone().leak()));
        for command in ["play", "sim", "rate"] {
            parser = parser.mut_subcommand(command, |command| {
                command.mut_arg("scenario", |scenario| scenario.value_parser(ids.clone()))
            });
        }
    }
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut parser, env!("CARGO_PKG_NAME"), &mut script);
    let text = String::from_utf8_lossy(&script).into_owned();
    Report { json: json!({ "script": text }), text }
}
