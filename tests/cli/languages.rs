//! The command line in French and Italian.

use crate::Desk;

const ODDS: &str = "xwing odds --attack 3 --defence 2";

#[test]
fn words_and_numbers_follow_the_system_unless_settings_choose() {
    let desk = Desk::new();
    let [english, french, italian] = ["de:en", "fr_FR", "it_CH"].map(|tag| desk.run_in(tag, ODDS).succeeds().out);
    assert!(english.contains("0.896") && french.contains("0,896") && italian.contains("0,896"), "{english}{french}");
    assert!(french.contains("\u{a0}%") || french.contains("\u{202f}%"), "{french}");
    assert!(desk.run_in("it", "list").out.contains("Covo di ladri"));
    desk.write("settings.ron", "(language: French)");
    assert_eq!(desk.run_in("it", ODDS).out, french);
}

#[test]
fn json_is_the_same_in_every_language() {
    let desk = Desk::new();
    desk.write("bad.ron", "(game: \"xwing\", nmae: 1.5)");
    desk.write("game.ron", include_str!("../saves/format-1/prisoners-finished.ron"));
    for command in ["list", "check bad.ron", "replay game.ron", "replay none.ron", ODDS] {
        let [english, french] = ["en", "fr"].map(|tag| desk.run_in(tag, &format!("{command} --json")).json());
        assert_eq!(english, french, "{command}");
    }
}

#[test]
fn every_kind_of_game_is_told_with_decimal_commas_and_no_gaps() {
    let desk = Desk::new();
    for game in ["den-of-thieves", "prisoners", "space-alert"] {
        let save = format!("{}/tests/saves/format-1/{game}-finished.ron", env!("CARGO_MANIFEST_DIR"));
        std::fs::copy(save, desk.path("game.ron")).unwrap();
        for tag in ["fr", "it"] {
            let log = desk.run_in(tag, "replay game.ron").succeeds().out;
            let has_point = log.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b'.', b'0'..=b'9']));
            assert!(!has_point && !log.contains('{') && !log.contains(" the "), "{log}");
        }
    }
}
