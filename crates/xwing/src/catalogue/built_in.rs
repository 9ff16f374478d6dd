//! Reading the files of `assets/xwing`, which are built into the program.

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

macro_rules! shipped {
    ($file:expr) => {
        $crate::catalogue::built_in::read($file, include_str!(concat!("../../../../assets/xwing/", $file)))
    };
}

/// The lists in these files of one folder, as one list.
macro_rules! shipped_lists {
    ($folder:literal: $($name:literal),+) => {
        <[Vec<_>]>::concat(&[$(shipped!(concat!($folder, "/", $name, ".ron"))),+])
    };
}

pub(super) use {shipped, shipped_lists};

/// They are plain RON: every start reads all the cards, and the forgiving reader of players' files is much slower.
pub(super) fn read<T: DeserializeOwned>(file: &str, text: &str) -> T {
    let read = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text);
    read.unwrap_or_else(|fault| panic!("a file built into the program is faulty: assets/xwing/{file}:{fault}"))
}
