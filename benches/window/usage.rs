//! What Linux says that the program has used.

use crate::desktop::Desktop;

/// `/proc` counts in these, whatever the kernel's own tick.
const TICKS_A_SECOND: f64 = 100.0;

fn read(desktop: &Desktop, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", desktop.program_id())).unwrap()
}

/// User and system time, of all its threads.
pub fn processor_seconds(desktop: &Desktop) -> f64 {
    let status = read(desktop, "stat");
    let after_its_name = status.rsplit_once(") ").unwrap().1.split(' ');
    after_its_name.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
}

/// Resident memory now and at its peak, in MB.
pub fn megabytes(desktop: &Desktop) -> [f64; 2] {
    let status = read(desktop, "status");
    ["VmRSS:", "VmHWM:"].map(|field| {
        let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB"));
        kibibytes.unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    })
}
