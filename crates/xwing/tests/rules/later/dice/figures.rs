//! The odds of attacks that are given by their dice and cards, against figures that others have worked out.

use super::*;

fn read(dice: u8, words: &str, is_attacker: bool) -> Result<Described, WrongWord> {
    Described::read(
        dice,
        &Vec::from_iter(words.split_whitespace().map(String::from)),
        is_attacker,
        &Library::shipped().cards,
    )
}

fn odds(attack: u8, attacker: &str, defence: u8, defender: &str) -> Odds {
    read(attack, attacker, true).unwrap().odds_against(&read(defence, defender, false).unwrap(), Library::shipped())
}

#[test]
fn the_odds_are_the_published_figures() {
    let mut wrong = Vec::new();
    for (figure, attack, attacker, defence, defender, expected, none) in [
        ("x_d1", 3, "", 3, "", 0.673828125, 0.533691406),
        ("x_d2", 3, "focus lock", 3, "focus evade", 0.312852859, 0.730598927),
        ("x_d3", 3, "focus lock twice", 3, "focus evade", 0.976296251, 0.419614922),
        ("x_d4", 3, "focus lock", 0, "", 2.812500000, 0.000244141),
        ("x_d5", 3, "predator", 2, "focus", 0.863281250, 0.423828125),
        ("x_d6", 3, "predator2 focus", 3, "", 1.691093445, 0.107990265),
        ("x_d7", 3, "lonewolf focus", 2, "", 1.943115234, 0.062133789),
        ("x_d8", 4, "focus lock", 3, "lonewolf", 2.344401609, 0.033238776),
        ("x_d9", 3, "focus lock", 4, "autothrusters focus evade", 0.016294420, 0.983705580),
        ("x_d10", 3, "juke focus", 2, "", 2.111572266, 0.035400391),
        ("x_d11", 3, "juke focus", 3, "evade", 0.976409912, 0.311981201),
        ("x_d12", 3, "crackshot lock", 2, "evade", 1.531494141, 0.160644531),
        ("x_d13", 4, "expertise lock", 3, "focus evade", 0.946162641, 0.349852651),
        ("x_d14", 3, "accuracycorrector focus", 3, "focus", 0.688018799, 0.498199463),
        ("x_d15", 3, "twinlaserturret", 3, "", 0.932617188, 0.284826517),
        ("x_d16", 3, "twinlaserturret accuracycorrector", 2, "", 1.753906250, 0.015140533),
        ("x_d17", 4, "protontorpedoes guidancechips", 3, "focus", 1.646652222, 0.141410828),
        ("x_d18", 5, "advprotontorpedoes focus", 3, "focus", 3.108398437, 0.000238419),
        ("x_d19", 3, "manglercannon lock", 2, "", 1.531494141, 0.160644531),
        ("x_d20", 4, "fearlessness focus", 2, "focus", 2.751525879, 0.021667480),
        ("x_d21", 5, "fearlessness lock", 1, "", 4.375000000, 0.000366211),
        ("x_d22", 3, "focus lock", 1, "finn rey", 1.924216747, 0.039769173),
        ("x_d23", 3, "focus", 2, "ezrabridger stress", 1.074462891, 0.301269531),
        ("x_d24", 3, "focus", 2, "c3po1", 1.135986328, 0.358398438),
        ("x_d25", 3, "focus lock", 3, "emperorpalpatine", 0.804662704, 0.396502972),
        ("x_d26", 3, "wired stress", 2, "", 1.201629639, 0.275207520),
        ("x_d27", 3, "rage focus", 3, "", 1.700520515, 0.104142189),
        ("x_d28", 3, "wookieecommandos", 1, "", 1.519775391, 0.151611328),
        ("x_d29", 3, "focus", 2, "sensorcluster focus", 0.698730469, 0.439697266),
        ("x_d30", 4, "predator", 0, "sensorjammer", 1.621337891, 0.125000000),
        ("x_d31", 3, "rearadmiralchiraneau predator", 3, "focus", 0.788063049, 0.447593689),
        ("x_d32", 3, "focus lock", 2, "glitterstim", 1.567096710, 0.074058533),
    ] {
        let odds = odds(attack, attacker, defence, defender);
        let is_right = odds.is_exact && (odds.expected - expected).abs() < 1e-9 && (odds.damage[0] - none).abs() < 1e-9;
        wrong.extend((!is_right).then_some((figure, odds)));
    }
    assert_eq!(wrong, []);
}

#[test]
fn the_search_and_the_formula_agree_on_tokens_alone() {
    for (attacker, defender) in [("", "focus evade"), ("lock", "evade"), ("focus lock", "focus"), ("focus", "")] {
        // A card that does nothing to dice has them searched.
        let [plain, searched] = ["", "r2d2"].map(|card| odds(4, &format!("{attacker} {card}"), 3, defender));
        assert_eq!(plain, searched, "{attacker} at {defender}");
    }
}

#[test]
fn a_cards_conditions_are_met_but_its_cost_has_to_be_at_hand() {
    let mean = |attacker, defender| odds(3, attacker, 2, defender).expected;
    assert_eq!(mean("expertise", ""), mean("focus", ""));
    assert_eq!([mean("keyanfarlander", ""), mean("keyanfarlander stress", "")], [mean("", ""), mean("focus", "")]);
    assert_eq!(mean("howlrunner", ""), mean("predator", ""));
    assert_eq!(mean("focus lock", "darkcurse"), mean("", ""));
    assert_eq!(mean("focus darkcurse", ""), mean("focus", ""));
    assert_eq!(mean("omegaleader", "focus evade c3po"), mean("", ""));
    assert!(mean("focus", "c3po") < mean("focus", "c3po1"), "without a number, it makes the best guess");
}

#[test]
fn an_id_that_two_cards_share_names_the_one_that_changes_that_sides_dice() {
    let mean = |attacker| odds(3, attacker, 2, "").expected;
    assert_eq!(mean("ezrabridger"), mean("rearadmiralchiraneau"));
    assert_eq!([mean("upgrade:hansolo lock") > mean("lock"), mean("pilot:ezrabridger") == mean("")], [true; 2]);
}

#[test]
fn a_word_that_means_nothing_is_refused() {
    let fault = |words| read(3, words, true).err();
    assert_eq!(fault("predater"), Some(WrongWord::Unknown("predater".into(), Some("predator".into()))));
    assert!(["juke2", "evade", "é", "2", "crew:"].into_iter().all(|word| fault(word).is_some()));
    assert_eq!(fault("evade kirkanos"), None);
    assert_eq!(fault(&"predator ".repeat(12)), Some(WrongWord::TooMany(11)));
}

#[test]
fn every_card_gives_odds_on_either_side() {
    let cards = &Library::shipped().cards;
    let pilots = cards.pilots.iter().filter(|it| !it.abilities.is_empty()).map(|it| format!("pilot:{}", it.id));
    for id in pilots.chain(cards.upgrades.iter().map(|it| format!("upgrade:{}", it.id))) {
        let odds = odds(1, &format!("{id} focus lock stress"), 1, &format!("{id} focus evade"));
        assert!(odds.is_exact && (odds.damage.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{id}: {odds:?}");
    }
}
