//! Saves as earlier builds wrote them. The samples are never regenerated: if one stops opening, write a migration.

use crate::Desk;

/// Each sample, with its number of steps and its result.
const SAMPLES: &[(&str, u32, Option<&str>)] = &[
    ("format-1/den-of-thieves-planning.ron", 84, None),
    ("format-1/den-of-thieves-finished.ron", 165, Some("The Empire wins")),
    ("format-1/den-of-thieves-set-up.ron", 3, None),
    ("format-1/space-alert-planning.ron", 9, None),
    ("format-1/space-alert-finished.ron", 59, Some("The ship is lost")),
    ("format-1/prisoners-bidding.ron", 1, None),
    ("format-1/prisoners-finished.ron", 103, Some("South wins")),
    ("format-1/free-table.ron", 15, None),
];

#[test]
fn every_sample_save_opens_whole() {
    let (desk, folder) = (Desk::new(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves"));
    for &(name, steps, result) in SAMPLES {
        desk.write("sample.ron", std::fs::read(folder.join(name)).unwrap());
        let report = desk.run("replay sample.ron --json").succeeds().json();
        assert_eq!(report["steps"], steps, "{name}");
        assert_eq!(report["result"].as_str().and_then(|words| words.split('.').next()), result, "{name}");
    }
}
