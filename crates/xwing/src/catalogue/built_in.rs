//! Reading the files of `assets/xwing`, which are built into the program.

use rangeband_core::Document;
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

pub(super) fn read<T: DeserializeOwned>(file: &str, text: &str) -> T {
    // Every start reads all the cards, and plain RON takes one pass where the reader of players' files takes many.
    // That one forgives more, and says where a fault is.
    let plain = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text);
    let read = plain.or_else(|_| Document::parse(file, text).and_then(|document| document.read()));
    read.unwrap_or_else(|faults| panic!("a file built into the program is faulty: {faults}"))
}
