//! The player's own profiles, and the files that hold companies.

use std::sync::Arc;

use rangeband_core::{Document, Faults, FieldPath};
use rangeband_prisoners::{Library, Profile};
use rangeband_storage as storage;

pub const PROFILES: &str = "profiles";

/// The shipped library with the player's profiles, and the faults of the files that had to be left out.
pub fn library() -> (Library, Faults) {
    let (mut library, mut faults) = (Library::shipped().clone(), Vec::new());
    for path in storage::files_in(PROFILES, &["ron", "json"]) {
        let added = storage::read_document(&path).and_then(|file| add_profiles(&mut library, &file));
        faults.extend(added.err().into_iter().flat_map(|found| found.0));
    }
    (library, Faults(faults))
}

/// A file holds one profile, or a list of them.
pub fn add_profiles(library: &mut Library, file: &Document) -> Result<(), Faults> {
    let mut more = library.clone();
    if ["id", "name", "rank"].iter().any(|field| file.has_field(field)) {
        file.read_checked(|profile| more.add_profiles(&[profile], |_| FieldPath::top()))?;
    } else {
        file.read_checked(|all: Vec<Arc<Profile>>| more.add_profiles(&all, |index| FieldPath::top().item(index)))?;
    }
    *library = more;
    Ok(())
}

/// Whether a file is meant as a company, however faulty.
pub fn recognises(file: &Document) -> bool {
    file.has_field("models")
}
