//! `settings.ron`. Whatever is wrong with it, play goes on.

use std::path::PathBuf;

use rangeband_core::{Cause, Document, Faults, FieldPath};

use super::{SCALES, SPEEDS, Settings, VOLUMES};
use crate::{KnownFile, WriteError};

pub const FORMAT: u32 = 1;
const MOST_PLAYERS: usize = 8;
const NAME: &str = "settings.ron";

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsError {
    Damaged(Faults),
    /// It was damaged, and now has this path.
    SetAside(Faults, PathBuf),
    /// A later version wrote it, in this format.
    Newer(u32),
    /// It cannot be read or written, which says nothing about what is in it.
    OutOfReach(Faults),
}

pub struct SettingsFile(pub(super) PathBuf);

impl SettingsFile {
    pub fn at_home() -> Self {
        Self(crate::home().join(NAME))
    }

    /// Changes nothing on disk. With no file, the settings are the usual ones.
    pub fn read(&self) -> Result<Settings, SettingsError> {
        self.read_from(&mut KnownFile::new(&self.0))
    }

    fn read_from(&self, file: &mut KnownFile) -> Result<Settings, SettingsError> {
        if !self.0.exists() {
            return Ok(Settings::default());
        }
        let text = file.read().map_err(|faults| match crate::read_bytes(&self.0) {
            Ok(_) => SettingsError::Damaged(faults),
            Err(_) => SettingsError::OutOfReach(faults),
        })?;
        parse(&text)
    }

    /// As [`SettingsFile::read`], but moves a damaged file out of the way.
    pub fn open(&self) -> Result<Settings, SettingsError> {
        self.open_from(&mut KnownFile::new(&self.0))
    }

    fn open_from(&self, file: &mut KnownFile) -> Result<Settings, SettingsError> {
        self.read_from(file).map_err(|error| {
            let SettingsError::Damaged(faults) = error else { return error };
            let aside = crate::free_path(&self.0.with_file_name(""), "settings", "ron.damaged");
            match crate::rename(&self.0, &aside) {
                Ok(()) => SettingsError::SetAside(faults, aside),
                Err(_) => SettingsError::Damaged(faults),
            }
        })
    }

    /// Writes what differs between two sets over the file as it now is, so that another copy's changes last too.
    pub fn change(&self, before: &Settings, after: &Settings) -> Result<(), SettingsError> {
        loop {
            let mut file = KnownFile::new(&self.0);
            let (kept, news) = match self.open_from(&mut file) {
                Ok(kept) if self.0.exists() => (with_changes(kept, before, after), Ok(())),
                Ok(_) => (after.clone(), Ok(())),
                Err(error @ SettingsError::SetAside(..)) => (after.clone(), Err(error)),
                Err(error) => return Err(error),
            };
            match file.write(print(&kept)) {
                Ok(()) => return news,
                // Another copy wrote between our reading and our writing.
                Err(WriteError::Taken { has_changed: true, .. }) => {}
                Err(error) => return Err(SettingsError::OutOfReach(error.into())),
            }
        }
    }
}

fn with_changes(mut kept: Settings, before: &Settings, after: &Settings) -> Settings {
    macro_rules! carry_over {
            ($($field:ident),+) => {$(
                if before.$field != after.$field {
                    kept.$field.clone_from(&after.$field);
                }
            )+};
        }
    carry_over!(
        language,
        scale,
        animation_speed,
        reduced_motion,
        volume,
        scrolling,
        obvious_answers,
        turn_with_seat,
        keys,
        players
    );
    kept
}

pub fn print(settings: &Settings) -> String {
    ron::ser::to_string_pretty(settings, ron::ser::PrettyConfig::new()).unwrap_or_default() + "\n"
}

pub fn parse(text: &str) -> Result<Settings, SettingsError> {
    let document = Document::parse(NAME, text).map_err(SettingsError::Damaged)?;
    // The format comes first, since a later one may have fields that would read as faults.
    if let Some(found) = document.read_field("settings_format").ok().filter(|&found: &u32| found > FORMAT) {
        return Err(SettingsError::Newer(found));
    }
    let mut read: Settings = document.read().map_err(SettingsError::Damaged)?;
    read.players.truncate(MOST_PLAYERS);
    let numbers = [
        ("scale", read.scale, SCALES),
        ("animation_speed", read.animation_speed, SPEEDS),
        ("volume", read.volume, VOLUMES),
    ];
    let stray = numbers.into_iter().filter(|&(_, number, [min, .., max])| !(min..=max).contains(&number));
    let field_faults = Vec::from_iter(stray.map(|(field, _, [min, .., max])| {
        FieldPath::top().field(field).fault(Cause::new("file-out-of-range").with("min", min).with("max", max))
    }));
    match field_faults.is_empty() {
        true => Ok(Settings { settings_format: FORMAT, ..read }),
        false => Err(SettingsError::Damaged(document.faults(field_faults))),
    }
}
