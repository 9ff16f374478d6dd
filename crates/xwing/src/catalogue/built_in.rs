//! Reading the files of `assets/xwing`, which are built into the program.

use rangeband_core::Document;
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

pub(super) fn read<T: DeserializeOwned>(file: &str, text: &str) -> T {
    let read = Document::parse(file, text).and_then(|document| document.read());
    read.unwrap_or_else(|faults| panic!("a file built into the program is faulty: {faults}"))
}
