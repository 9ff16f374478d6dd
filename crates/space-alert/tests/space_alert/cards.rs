//! Each of the 55 threats: its figures, and all that it does when left alone.

use rangeband_space_alert::*;

use crate::table::table;

/// What it does in the red zone or inside, to a ship with 9 cubes on each shield and idle crew on the bridge and in
/// upper red. `red 2` is an attack, and `red 2!` damage that bypasses the shield.
fn left_alone(card: &ThreatCard) -> String {
    let threat = format!("{} 1{}", card.code, if card.is_internal() { "" } else { " red" });
    let reports = table(&threat, &["", "upper-red |"]).shields(9).reports();
    let words = reports.into_iter().filter_map(|report| {
        let words = match report {
            Report::Reached(_, mark) => return Some(format!("{mark:?}")),
            Report::Struck { zone, strength, absorbed, .. } => {
                format!("{zone:?} {strength}{}", if absorbed.is_some() { "" } else { "!" })
            }
            Report::Threatened(_, ThreatActionResult::Drained { store, zone, cubes }) => {
                format!("{zone:?}-{store:?}-{cubes}")
            }
            Report::Threatened(_, ThreatActionResult::ChargedShield { cubes, .. }) => format!("charges({cubes})"),
            Report::Threatened(_, threat_result) => format!("{threat_result:?}"),
            Report::Suffered { damage, .. } => format!("suffers({damage})"),
            Report::Delayed { member, .. } => format!("delays({})", member.0),
            Report::KnockedOut { member, .. } => format!("fells({})", member.0),
            Report::Lost(Loss::Doom(_, doom)) => format!("{doom:?}"),
            _ => return None,
        };
        Some(words.to_lowercase())
    });
    Vec::from_iter(words).join(" ")
}

/// Its name, its code, its hit points, shield and speed, its points, and what [`left_alone`] says.
macro_rules! cards {
    ($($name:ident $code:literal $figures:tt $points:tt $deeds:literal)+) => {
        $(#[test]
        fn $name() {
            let card = ThreatCard::find(ThreatCard::base_game(), $code).unwrap();
            assert_eq!(((card.hit_points, card.shield, card.speed), card.points), ($figures, $points));
            assert_eq!(left_alone(card), $deeds);
        })+

        #[test]
        fn every_card_has_its_test() {
            assert_eq!(Vec::from_iter(ThreatCard::base_game().iter().map(|card| &card.code)), [$($code),+]);
        }
    };
}

cards! {
    pulse_ball "E1-01" (5, 1, 2) (2, 4) "X red 1 white 1 blue 1 Y red 1 white 1 blue 1 Z red 2 white 2 blue 2"
    destroyer "E1-02" (5, 2, 2) (2, 4) "X red 1 Y red 2 Z red 2"
    stealth_fighter "E1-03" (4, 2, 3) (2, 4) "X woke Y red 2 Z red 2"
    energy_cloud "E1-04" (5, 3, 2) (2, 4)
        "X red-shield-9 white-shield-9 blue-shield-9 Y white 1 blue 1 Z white 2 blue 2"
    gunship "E1-05" (5, 2, 2) (2, 4) "X red 2 Y red 2 Z red 3"
    cryoshield_fighter "E1-06" (4, 1, 3) (2, 4) "X red 1 Y red 2 Z red 2"
    fighter "E1-07" (4, 2, 3) (2, 4) "X red 1 Y red 2 Z red 3"
    armored_grappler "E1-08" (4, 3, 2) (2, 4) "X red 1 Y healed(0) Z red 4"
    amoeba "E1-09" (8, 0, 2) (2, 4) "X healed(0) Y healed(0) Z red 5"
    meteoroid "E1-10" (5, 0, 5) (2, 4) "X Y Z red 5"
    frigate "SE1-01" (7, 2, 2) (4, 8) "X red 2 Y red 3 Z red 4"
    man_of_war "SE1-02" (9, 2, 1) (4, 8) "X red 2 speed(2) Y red 3 shield(3) Z red 5"
    leviathan_tanker "SE1-03" (8, 3, 2) (4, 8) "X red 2 Y red 2 healed(0) Z red 2"
    pulse_satellite "SE1-04" (4, 2, 3) (4, 8) "X red 1 white 1 blue 1 Y red 2 white 2 blue 2 Z red 3 white 3 blue 3"
    cryoshield_frigate "SE1-05" (7, 1, 2) (4, 8) "X red 2 Y red 3 Z red 4"
    interstellar_octopus "SE1-06" (8, 1, 2) (4, 8) "X Y Z red 16"
    maelstrom "SE1-07" (8, 3, 2) (4, 8) "X red-shield-9 white-shield-9 blue-shield-9 Y white 2 blue 2 Z white 3 blue 3"
    asteroid "SE1-08" (9, 0, 3) (4, 8) "X Y Z red 9"
    kamikaze "E2-01" (5, 2, 4) (3, 6) "X speed(5) shield(1) Y speed(6) shield(0) Z red 6"
    scout "E2-02" (3, 1, 2) (3, 6) "X started(strongerattacks) Y urged Z red 3!"
    phantom_fighter "E2-03" (3, 3, 3) (3, 6) "X woke Y red 2 Z red 3"
    swarm "E2-04" (3, 0, 2) (3, 6) "X red 1 Y red 2 white 1 blue 1 Z red 3 white 2 blue 2"
    jellyfish "E2-05" (13, -2, 2) (3, 6)
        "X red 1 white 1 blue 1 healed(0) Y red 1 white 1 blue 1 healed(0) Z red 2 white 2 blue 2"
    marauder "E2-06" (6, 1, 3) (3, 6) "X started(strongershields) Y red-shield-1 white-shield-1 blue-shield-1 Z red 4"
    minor_asteroid "E2-07" (7, 0, 4) (3, 6) "X Y Z red 7"
    behemoth "SE2-01" (7, 4, 2) (6, 12) "X red 2 Y red 3 Z red 6"
    juggernaut "SE2-02" (10, 3, 1) (6, 12) "X speed(3) red 2 Y speed(5) red 3 Z red 7"
    psionic_satellite "SE2-03" (5, 2, 2) (6, 12) "X delays(1) Y delays(0) delays(1) Z fells(0) fells(1)"
    nebula_crab "SE2-04" (7, 2, 2) (6, 12) "X shield(4) Y speed(4) shield(2) Z red 5 blue 5"
    nemesis "SE2-05" (9, 1, 3) (0, 12) "X red 1 suffers(1) Y red 2 suffers(2) Z destroyed"
    major_asteroid "SE2-06" (11, 0, 2) (6, 12) "X Y Z red 11"
    red_skirmishers "I1-01" (1, 0, 3) (2, 4) "X went(upperwhite) Y went(lowerwhite) Z white 3!"
    blue_skirmishers "I1-02" (1, 0, 3) (2, 4) "X went(upperwhite) Y went(lowerwhite) Z white 3!"
    blue_saboteur "I1-03" (1, 0, 4) (2, 4) "X went(lowerblue) Y blue-reactor-1 Z blue 2!"
    red_saboteur "I1-04" (1, 0, 4) (2, 4) "X went(lowerred) Y red-reactor-1 Z red 2!"
    blue_hacked_shields "I1-05" (3, 0, 2) (2, 4) "X blue-shield-9 Y blue-reactor-2 Z blue 2!"
    red_hacked_shields "I1-06" (3, 0, 2) (2, 4) "X red-shield-9 Y red-reactor-2 Z red 2!"
    unstable_warheads "I1-07" (3, 0, 3) (2, 4) "X Y Z blue 9!"
    red_commandos "SI1-01" (2, 0, 2) (4, 8) "X went(upperred) Y red 2! Z red 4! fells(1)"
    blue_commandos "SI1-02" (2, 0, 2) (4, 8) "X went(lowerblue) Y blue 2! Z blue 4!"
    alien "SI1-03" (2, 0, 2) (0, 8) "X woke Y went(upperwhite) white 1! Z takenover"
    fissure "SI1-04" (2, 0, 2) (0, 8) "X started(doubleownzone) Y started(doubleallzones) Z brokenapart"
    crossed_wires "SI1-05" (4, 0, 3) (4, 8)
        "X charges(0) white-reactor-3 white 3! Y white-shield-2 white 2! \
         Z red-reactor-2 red 2! white-reactor-0 blue-reactor-2 blue 2!"
    battlebot_uprising "SI1-06" (4, 0, 2) (4, 8) "X Y Z fells(1)"
    blue_slime "I2-01" (2, 0, 2) (3, 6) "X destroyedrocket Y spread({lowerwhite}) Z white 2! blue 2!"
    red_slime "I2-02" (2, 0, 2) (3, 6) "X disabledstoredsquad Y spread({lowerwhite}) Z red 2! white 2!"
    red_troopers "I2-03" (2, 0, 2) (3, 6) "X went(lowerred) Y went(lowerwhite) Z white 4!"
    blue_troopers "I2-04" (2, 0, 2) (3, 6) "X went(upperblue) Y went(upperwhite) Z white 4!"
    virus "I2-05" (3, 0, 3) (3, 6)
        "X red-reactor-1 white-reactor-1 blue-reactor-1 Y delays(0) delays(1) Z red 1! white 1! blue 1!"
    overheated_reactor "I2-06" (3, 0, 2) (3, 6) "X white 3! Y destroyedfuel Z white 3!"
    executioner "SI2-01" (2, 0, 2) (6, 12) "X went(upperwhite) fells(0) Y went(lowerwhite) Z white 3!"
    seeker "SI2-02" (2, 0, 2) (6, 15) "X went(upperred) Y went(upperwhite) Z white 5! fells(0)"
    power_system_overload "SI2-03" (7, 0, 3) (6, 12)
        "X white-reactor-2 Y red-reactor-1 white-reactor-1 blue-reactor-1 Z red 3! white 3! blue 3!"
    contamination "SI2-04" (3, 0, 2) (6, 12) "X delays(1) Y red 1! red 1! blue 1! blue 1! Z fells(1)"
    nuclear_device "SI2-05" (1, 0, 4) (0, 12) "X speed(5) Y speed(6) Z destroyed"
}

#[test]
fn s_54_points_go_by_colour_and_seriousness() {
    for card in ThreatCard::base_game() {
        let low = if card.colour == Colour::White { 2 } else { 3 } * (1 + u8::from(card.serious));
        let dooms = card.z.iter().any(|effect| matches!(effect, Effect::Doom(_)));
        let high = if card.name == "Seeker" { 15 } else { 2 * low };
        assert_eq!(card.points, (if dooms { 0 } else { low }, high), "{}", card.code);
        assert_eq!(card.serious, card.code.starts_with('S'), "{}", card.code);
        assert_eq!(card.colour == Colour::Yellow, card.code.contains("2-"), "{}", card.code);
    }
}
