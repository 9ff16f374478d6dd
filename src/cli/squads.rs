//! `--squads`, which `play`, `sim` and `rate` share.

use clap::Args;
use rangeband_text::tr;

use super::{CliGame, CommandError};
use crate::registry::Registry;
use crate::scenarios::ScenarioFile;

#[derive(Args)]
pub struct Squads {
    /// X-Wing's two squads in seat order, each a file or a ready-made squad's id; FILE#N is one of a container's
    #[arg(long, value_name = "A,B", value_parser = two_names)]
    squads: Option<[String; 2]>,
    /// Play a squad that an erratum has made illegal, in a casual game
    #[arg(long, requires = "squads")]
    casual: bool,
}

fn two_names(squads: &str) -> Result<[String; 2], &'static str> {
    let squads = Vec::from_iter(squads.split(',').map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned));
    squads.try_into().map_err(|_| "name two squads, with a comma between them")
}

impl Squads {
    pub fn are_given(&self) -> bool {
        self.squads.is_some()
    }

    /// The scenario with these squads in place of its own.
    pub fn put_in(&self, games: &Registry<CliGame>, file: ScenarioFile) -> Result<ScenarioFile, CommandError> {
        let Some(squads) = &self.squads else { return Ok(file) };
        let change = file.game_in(games)?.with_squads.ok_or_else(|| tr!("squads-not-here"))?;
        Ok(ScenarioFile { document: change(&file.document, squads, self.casual)?, ..file })
    }
}
