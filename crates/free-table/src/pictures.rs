//! The pictures that a piece may have. A file only ever picks from these, so its text is never taken for a path.

use std::collections::HashMap;
use std::sync::LazyLock;

/// What lies over what, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Board,
    Terrain,
    Figure,
    Marker,
}

const BOARDS: &[&str] = &[
    "space-alert/hull",
    "space-alert/trajectory-1",
    "space-alert/trajectory-2",
    "space-alert/trajectory-3",
    "space-alert/trajectory-4",
    "space-alert/trajectory-5",
    "space-alert/trajectory-6",
    "space-alert/trajectory-7",
];
const TERRAIN: &[&str] = &[
    "prisoners/cage-open",
    "prisoners/cage-shut",
    "prisoners/terrain-bone-field",
    "prisoners/terrain-boulder",
    "prisoners/terrain-mire",
    "prisoners/terrain-pit",
    "prisoners/terrain-rubble",
    "xwing/asteroid",
    "xwing/proton-bomb",
    "xwing/proximity-mine",
    "xwing/seismic-charge",
];
const FIGURES: &[&str] = &[
    "prisoners/role-beast",
    "prisoners/role-brute",
    "prisoners/role-guard",
    "prisoners/role-independent",
    "prisoners/role-melee",
    "prisoners/role-minion",
    "prisoners/role-missile",
    "prisoners/role-officer",
    "ships/aggressor",
    "ships/attackshuttle",
    "ships/awing",
    "ships/bwing",
    "ships/ewing",
    "ships/firespray31",
    "ships/hwk290",
    "ships/lambdaclassshuttle",
    "ships/lancerclasspursuitcraft",
    "ships/t70xwing",
    "ships/tieadvanced",
    "ships/tiebomber",
    "ships/tiefighter",
    "ships/tieinterceptor",
    "ships/tiephantom",
    "ships/vcx100",
    "ships/xwing",
    "ships/yt1300",
    "ships/ywing",
    "ships/z95headhunter",
    "space-alert/pawn",
    "space-alert/threat-alien",
    "space-alert/threat-ball",
    "space-alert/threat-bomb",
    "space-alert/threat-cloud",
    "space-alert/threat-crab",
    "space-alert/threat-crack",
    "space-alert/threat-creature",
    "space-alert/threat-fighter",
    "space-alert/threat-frigate",
    "space-alert/threat-gunship",
    "space-alert/threat-intruder",
    "space-alert/threat-jellyfish",
    "space-alert/threat-malfunction",
    "space-alert/threat-overload",
    "space-alert/threat-robot",
    "space-alert/threat-rock",
    "space-alert/threat-satellite",
    "space-alert/threat-slime",
    "space-alert/threat-spores",
    "xwing/container",
    "xwing/object",
    "xwing/satellite",
    "xwing/shuttle",
    "xwing/squadmate",
];
const MARKERS: &[&str] = &[
    "space-alert/action-a",
    "space-alert/action-b",
    "space-alert/action-battlebots",
    "space-alert/action-blue",
    "space-alert/action-c",
    "space-alert/action-lift",
    "space-alert/action-red",
    "space-alert/cube",
    "space-alert/damage-gravolift",
    "space-alert/damage-lower-weapon",
    "space-alert/damage-reactor",
    "space-alert/damage-shield",
    "space-alert/damage-structure",
    "space-alert/damage-upper-weapon",
    "space-alert/system-interceptors",
    "space-alert/system-rocket",
    "xwing/cloak",
    "xwing/condition",
    "xwing/damage",
    "xwing/data",
    "xwing/disabled",
    "xwing/escort",
    "xwing/evade",
    "xwing/exit",
    "xwing/focus",
    "xwing/ion",
    "xwing/lock",
    "xwing/marker",
    "xwing/protect",
    "xwing/reinforcement",
    "xwing/shield",
    "xwing/smuggler",
    "xwing/stress",
    "xwing/tracking",
];

const TIERS: [(Tier, &[&str]); 4] =
    [(Tier::Board, BOARDS), (Tier::Terrain, TERRAIN), (Tier::Figure, FIGURES), (Tier::Marker, MARKERS)];

pub fn pictures() -> impl Iterator<Item = &'static str> {
    TIERS.into_iter().flat_map(|(_, pictures)| pictures).copied()
}

/// It is asked for each piece in each frame, so it does not search the lists.
pub(crate) fn tier(picture: &str) -> Option<Tier> {
    static BY_NAME: LazyLock<HashMap<&str, Tier>> =
        LazyLock::new(|| TIERS.into_iter().flat_map(|(tier, all)| all.iter().map(move |&it| (it, tier))).collect());
    BY_NAME.get(picture).copied()
}
