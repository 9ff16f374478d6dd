//! `settings.ron`. Whatever is wrong with it, play goes on.

use std::path::PathBuf;

use rangeband_core::{Cause, Document, Faults, Route};
use rangeband_storage::{self as storage, KnownFile, WriteError};

use super::{SCALES, SPEEDS, Settings, VOLUMES};
use crate::words::{self, say};

pub(super) const FORMAT: u32 = 1;
const NAME: &str = "settings.ron";

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Damaged(Faults),
    /// It was damaged, and now has this path.
    SetAside(Faults, PathBuf),
    /// A later version wrote it, in this format.
    Newer(u32),
    /// It cannot be read or written, which says nothing about what is in it.
    OutOfReach(Faults),
}

impl Trouble {
    pub fn words(&self) -> String {
        match self {
            Self::SetAside(faults, path) => {
                say!("settings-set-aside", file = path.display().to_string(), faults = words::faults(faults))
            }
            Self::Newer(found) => say!("settings-newer", found = found, known = FORMAT),
            Self::Damaged(faults) | Self::OutOfReach(faults) => say!("settings-unkept", faults = words::faults(faults)),
        }
    }
}

pub struct SettingsFile(pub(super) PathBuf);

impl SettingsFile {
    pub fn at_home() -> Self {
        Self(storage::home().join(NAME))
    }

    /// Changes nothing on disk. With no file, the settings are the usual ones.
    pub fn read(&self) -> Result<Settings, Trouble> {
        self.read_from(&mut KnownFile::new(&self.0))
    }

    fn read_from(&self, file: &mut KnownFile) -> Result<Settings, Trouble> {
        if !self.0.exists() {
            return Ok(Settings::default());
        }
        let text = file.read().map_err(|faults| match storage::read_bytes(&self.0) {
            Ok(_) => Trouble::Damaged(faults),
            Err(_) => Trouble::OutOfReach(faults),
        })?;
        parse(&text)
    }

    /// As [`SettingsFile::read`], but moves a damaged file out of the way.
    pub fn open(&self) -> Result<Settings, Trouble> {
        self.open_from(&mut KnownFile::new(&self.0))
    }

    fn open_from(&self, file: &mut KnownFile) -> Result<Settings, Trouble> {
        self.read_from(file).map_err(|trouble| {
            let Trouble::Damaged(faults) = trouble else { return trouble };
            let aside = storage::free_path(&self.0.with_file_name(""), "settings", "ron.damaged");
            match storage::rename(&self.0, &aside) {
                Ok(()) => Trouble::SetAside(faults, aside),
                Err(_) => Trouble::Damaged(faults),
            }
        })
    }

    /// Writes what differs between two sets over the file as it now is, so that another copy's changes last too.
    pub fn change(&self, before: &Settings, after: &Settings) -> Result<(), Trouble> {
        loop {
            match self.change_once(before, after) {
                // Another copy wrote between our reading and our writing.
                Err(WriteError::Taken { has_changed: true, .. }) => {}
                other => return other.map_err(|error| Trouble::OutOfReach(error.into()))?,
            }
        }
    }

    fn change_once(&self, before: &Settings, after: &Settings) -> Result<Result<(), Trouble>, WriteError> {
        let mut file = KnownFile::new(&self.0);
        let (mut kept, news) = match self.open_from(&mut file) {
            Ok(kept) => (if self.0.exists() { kept } else { *after }, Ok(())),
            Err(trouble @ Trouble::SetAside(..)) => (*after, Err(trouble)),
            Err(trouble) => return Ok(Err(trouble)),
        };
        macro_rules! carry_over {
            ($($field:ident),+) => {$(
                if before.$field != after.$field {
                    kept.$field = after.$field;
                }
            )+};
        }
        carry_over!(language, scale, animation_speed, reduced_motion, volume, scrolling, keys);
        file.write(print(&kept)).map(|()| news)
    }
}

pub fn print(settings: &Settings) -> String {
    ron::ser::to_string_pretty(settings, ron::ser::PrettyConfig::new()).unwrap_or_default() + "\n"
}

pub fn parse(text: &str) -> Result<Settings, Trouble> {
    let document = Document::parse(NAME, text).map_err(Trouble::Damaged)?;
    // The format comes first, since a later one may have fields that would read as faults.
    if let Some(found) = document.read_field("settings_format").ok().filter(|&found: &u32| found > FORMAT) {
        return Err(Trouble::Newer(found));
    }
    let read: Settings = document.read().map_err(Trouble::Damaged)?;
    let numbers = [
        ("scale", read.scale, SCALES),
        ("animation_speed", read.animation_speed, SPEEDS),
        ("volume", read.volume, VOLUMES),
    ];
    let stray = numbers.into_iter().filter(|&(_, number, [min, .., max])| !(min..=max).contains(&number));
    let problems = Vec::from_iter(stray.map(|(field, _, [min, .., max])| {
        Route::top().field(field).problem(Cause::new("file-out-of-range").with("min", min).with("max", max))
    }));
    match problems.is_empty() {
        true => Ok(Settings { settings_format: FORMAT, ..read }),
        false => Err(Trouble::Damaged(document.faults(problems))),
    }
}
