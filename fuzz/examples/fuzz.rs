//! Fuzzes the target that `FUZZ_TARGET` names. It first writes that target's seeds and dictionary to the current
//! folder.

#![no_main]

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::Write;
use std::sync::LazyLock;
use std::{env, fs, panic};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use rangeband_core::player_rng;
use rangeband_fuzz::{Mutator, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let id = env::var("FUZZ_TARGET").unwrap_or_default();
    let found = Target::ALL.into_iter().find(|target| target.id() == id);
    found.unwrap_or_else(|| panic!("FUZZ_TARGET must be one of {:?}", Target::ALL.map(Target::id)))
});
static MUTATOR: LazyLock<Mutator> = LazyLock::new(|| Mutator::new(*TARGET));
thread_local!(static INPUT: RefCell<Vec<u8>> = RefCell::default());

fn write_seeds() -> std::io::Result<()> {
    fs::create_dir_all("corpus")?;
    for (nth, seed) in TARGET.seeds().iter().enumerate() {
        fs::write(format!("corpus/seed-{nth}"), seed)?;
    }
    let entry = |word: &str| format!("\"{}\"\n", String::from_iter(word.bytes().map(|byte| format!("\\x{byte:02x}"))));
    fs::write("dictionary", String::from_iter(BTreeSet::from_iter(MUTATOR.words().map(entry))))
}

/// Keeps the first file that panics at each place, so that one shallow fault does not end the search for others.
fn keep_panics() {
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|it| format!("{}-{}", it.file(), it.line())).unwrap_or_default();
        let name = format!("panic-{}", place.replace(|letter: char| !letter.is_alphanumeric(), "-"));
        if let Ok(mut file) = fs::File::create_new(&name) {
            eprintln!("{panic}\nThe file is kept as {name}.");
            INPUT.with_borrow(|bytes| _ = file.write_all(bytes));
        }
    }));
}

fuzz_target!(
    init: {
        write_seeds().expect("the current folder can be written");
        keep_panics();
    },
    |bytes: &[u8]| -> Corpus {
        INPUT.set(bytes.to_vec());
        panic::catch_unwind(|| TARGET.try_out(bytes)).map_or(Corpus::Reject, |_| Corpus::Keep)
    }
);

// libFuzzer's own mutations seldom leave a text well formed, so three in four change whole fields.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let text = str::from_utf8(&bytes[..size]).ok().filter(|_| !seed.is_multiple_of(4));
    match text.map(|text| MUTATOR.mutant(text, &mut player_rng(seed.into()))).filter(|it| it.len() <= most) {
        Some(mutant) => {
            bytes[..mutant.len()].copy_from_slice(mutant.as_bytes());
            mutant.len()
        }
        None => fuzzer_mutate(bytes, size, most),
    }
});
