use std::collections::BTreeSet;

use rangeband_core::{Document, Game, Viewer};
use rangeband_text::{Language, in_language};
use rangeband_xwing::{ConditionId, Faction, Library, ScenarioFile, ShipId, Side, XWing};

use super::*;

fn in_each_language(text: impl Fn() -> String) -> [String; 3] {
    Language::ALL.map(|language| in_language(language, &text).replace('\u{a0}', " "))
}

fn read<T: serde::de::DeserializeOwned>(ron: &str) -> T {
    Document::parse("abilities.ron", ron).and_then(|document| document.read()).unwrap()
}

fn den_of_thieves() -> &'static Mission {
    Library::shipped().mission("den-of-thieves").unwrap()
}

fn worded(abilities: &str) -> [String; 3] {
    in_each_language(|| ability::card(&read::<Vec<Ability>>(abilities), Some(den_of_thieves())))
}

/// A message that is missing, or lacks a value, has panicked by now.
fn assert_whole_sentences(texts: &[String; 3]) {
    for text in texts {
        assert!(text.ends_with('.') && !text.starts_with(char::is_lowercase), "{text}");
        assert!(!["  ", ",,", "..", " ,", "( ", " )", "{", "xwing-"].iter().any(|slip| text.contains(slip)), "{text}");
    }
    assert_eq!(BTreeSet::from_iter(texts).len(), 3, "{texts:?}");
}

/// Each shipped card that says anything: the id that a written text would have, and its abilities.
fn shipped_cards() -> Vec<(String, &'static [Ability], Option<&'static Mission>)> {
    let Library { cards, missions, .. } = Library::shipped();
    let mut all = Vec::from_iter(cards.pilots.iter().map(|it| (pilot_key(it), &*it.abilities, None)));
    all.extend(cards.upgrades.iter().map(|it| (format!("xwing-upgrade-{}", it.id), &*it.abilities, None)));
    all.extend(cards.conditions.iter().map(|it| (format!("xwing-condition-{}", it.id), &*it.abilities, None)));
    all.extend(
        cards
            .damage_deck
            .iter()
            .chain(&cards.damage_deck_2015)
            .map(|it| (format!("xwing-damage-{}", it.id), &*it.abilities, None)),
    );
    for mission in missions {
        let rules = mission.special_rules.iter().map(|it| (&it.id, &*it.abilities));
        let cards = rules.chain(mission.token_ships.iter().map(|it| (&it.id, &*it.abilities)));
        all.extend(
            cards.map(|(id, abilities)| (format!("xwing-special-{}-{id}", mission.id), abilities, Some(mission))),
        );
    }
    all.retain(|card| !card.1.is_empty());
    all
}

#[test]
fn every_shipped_card_is_worded_in_every_language() {
    for (key, abilities, mission) in shipped_cards() {
        assert_whole_sentences(&in_each_language(|| ability::card(abilities, mission)));
        let texts = in_each_language(|| written_or_worded(&key, abilities, mission));
        // For the author of a card to read.
        println!("{key}\n  {}", texts.join("\n  "));
        assert_whole_sentences(&texts);
    }
    let cards = &Library::shipped().cards;
    for card in &cards.upgrades {
        let texts = in_each_language(|| rangeband_text::plain(&upgrade_text(card)));
        if card.sides.is_some() {
            println!("both sides of {}\n  {}", card.id, texts.join("\n  "));
        }
        assert_whole_sentences(&texts);
    }
    cards
        .pilots
        .iter()
        .for_each(|card| assert_eq!(pilot_text(card).is_empty(), card.abilities.is_empty(), "{}", card.id));
}

#[test]
fn what_a_card_says_about_building_is_worded_in_every_language() {
    let cards = &Library::shipped().cards;
    for card in cards.upgrades.iter().filter(|card| !building::building(card).is_empty()) {
        let texts = in_each_language(|| building::building(card));
        println!("{}\n  {}", card.id, texts.join("\n  "));
        assert_whole_sentences(&texts);
    }
    assert_eq!(
        upgrade_text(cards.upgrade("royalguardtie").unwrap()),
        "This card adds a slot: “Modification”. Your “Modification” cards must all differ. \
         To take this card, you need skill of 5 or more."
    );
}

#[test]
fn the_words_that_no_shipped_card_uses_are_worded_too() {
    for abilities in read::<Vec<Vec<Ability>>>(include_str!("samples.ron")) {
        assert_whole_sentences(&in_each_language(|| ability::card(&abilities, Some(den_of_thieves()))));
    }
}

#[test]
fn no_written_text_is_for_a_card_that_does_not_exist() {
    let duals = Library::shipped().cards.upgrades.iter().filter(|it| it.sides.is_some());
    let backs = duals.map(|it| upgrades::side_key(it, CardSide::Back));
    let cards = BTreeSet::from_iter(shipped_cards().into_iter().map(|card| card.0).chain(backs));
    for language in Language::ALL {
        let file = rangeband_assets::text(&format!("locales/{}/xwing-cards.ftl", language.code())).unwrap();
        let ids = file.lines().filter(|line| line.starts_with("xwing-")).filter_map(|line| line.split(' ').next());
        let written = Vec::from_iter(ids.filter(|id| !id.starts_with("xwing-blurb-")));
        assert!(!written.is_empty());
        written.iter().for_each(|&id| assert!(cards.contains(id), "{id}"));
    }
}

#[test]
fn a_written_text_replaces_the_worded_one_but_not_in_a_players_mission() {
    let shipped = Library::shipped().mission("political-escort").unwrap();
    let (own, shuttle) = (Mission { id: String::new(), ..shipped.clone() }, &shipped.token_ships[0]);
    let [written, worded] = [shipped, &own].map(|mission| mission_text(mission, &shuttle.id, &shuttle.abilities));
    assert_eq!(Some(&written), try_message("xwing-special-political-escort-shuttle", None).as_ref());
    assert_eq!(worded, ability::card(&shuttle.abilities, Some(&own)));
    assert_ne!(written, worded);
}

#[test]
fn namesakes_have_their_own_texts() {
    let pilots = &Library::shipped().cards.pilots;
    let boba = |faction| pilot_text(pilots.iter().find(|it| it.id == "bobafett" && it.faction == faction).unwrap());
    assert_eq!(
        boba(Faction::Imperial),
        "When you reveal your dial, you may change a bank to the other bank of that speed."
    );
    assert_eq!(boba(Faction::Scum), "When you attack or defend, you may reroll one die for each enemy at range 1.");
}

#[test]
fn verbs_agree_with_you_and_with_another_ship() {
    assert_eq!(
        worded("[When(window: Gained, only: [Token(Stress)], then: [Damage(You, 1)])]"),
        [
            "When you gain a stress token, suffer 1 damage.",
            "Quand vous recevez un marqueur de stress, subissez 1 dégât.",
            "Quando ricevi un segnalino tensione, subisci 1 danno.",
        ]
    );
    assert_eq!(
        worded("[When(window: Gained, of: (who: Enemies, range: 2), only: [Token(Ion)], then: [Damage(Subject, 2)])]"),
        [
            "When an enemy at range 1–2 gains an ion token, that ship suffers 2 damage.",
            "Quand un ennemi à portée 1–2 reçoit un marqueur d’ionisation, ce vaisseau subit 2 dégâts.",
            "Quando un nemico a gittata 1–2 riceve un segnalino ioni, quella nave subisce 2 danni.",
        ]
    );
}

#[test]
fn a_cost_and_a_choice_are_told_with_what_they_buy() {
    assert_eq!(
        worded("[When(window: WasHit, may: true, once: Game, pay: [Spend(Focus)], then: [SeeDial(Attacker)])]"),
        [
            "Once per game, when you are hit by an attack, you may spend a focus token to look at the attacker’s dial.",
            "Une fois par partie, quand vous êtes touché par une attaque, vous pouvez dépenser un marqueur de concentration \
             pour regarder le cadran de l’attaquant.",
            "Una volta a partita, quando subisci un attacco a segno, puoi spendere un segnalino concentrazione per guardare \
             l’indicatore dell’attaccante.",
        ]
    );
}

#[test]
fn a_denial_reaches_every_test_inside_it() {
    assert_eq!(
        worded("[Always(rule: Add(Agility, 1), only: [Not(Any([Has(You, Focus), AtLeast(Hull(You), 3)]))])]"),
        [
            "If you have no focus token and have at most 2 hull left, you have +1 agility.",
            "Si vous n’avez aucun marqueur de concentration et avez au plus 2 en coque, vous avez +1 en agilité.",
            "Se non hai nessun segnalino concentrazione e hai al massimo 2 di scafo, hai +1 di agilità.",
        ]
    );
}

#[test]
fn a_test_of_an_upgrade_names_its_slot() {
    assert_eq!(
        worded("[Always(rule: Add(Agility, 1), only: [Equipped(You, Cannon), Not(Equipped(You, Bomb))])]"),
        [
            "If you have any “Cannon” upgrade and have no “Bomb” upgrade, you have +1 agility.",
            "Si vous avez une amélioration « Canon » et n’avez pas d’amélioration « Bombe », vous avez +1 en agilité.",
            "Se hai una miglioria «Cannone» e non hai nessuna miglioria «Bomba», hai +1 di agilità.",
        ]
    );
}

#[test]
fn what_a_card_switches_on_is_told_with_its_switch() {
    let text = upgrade_text(Library::shipped().cards.upgrade("expose").unwrap());
    assert_eq!(text, "Action: for the rest of the round, you have +1 primary attack and −1 agility.");
}

#[test]
fn a_weapon_gives_its_figures_first() {
    assert_eq!(
        upgrade_text(Library::shipped().cards.upgrade("protontorpedoes").unwrap()),
        "One shot of 4 dice at range 2–3. It spends a lock. When you attack with this weapon, you may turn a focus into a crit."
    );
}

#[test]
fn a_missions_numbers_and_a_players_names_are_told_as_they_stand() {
    let mut mission = Mission { id: String::new(), ..den_of_thieves().clone() };
    mission.objects[0].name = "{ $name } Crate".into();
    let abilities: Vec<Ability> =
        read(r#"[Action(at: (objects: "containers", reach: Range("steal_attack_dice")), then: [Take])]"#);
    assert_eq!(
        ability::card(&abilities, Some(&mission)),
        "Action: pick one “{ $name } Crate” token at range 1–3. Take that token off the table."
    );
}

#[test]
fn a_token_tells_what_holding_it_does() {
    assert_eq!([Token::Cloak, Token::Focus].map(token_text), ["You have +2 agility and cannot attack.", ""]);
}

#[test]
fn the_references_examples_read_as_it_says() {
    let examples = Vec::from_iter(include_str!("../../../../../docs/reference/cards.md").split("```ron").skip(1));
    assert!(!examples.is_empty());
    for (abilities, rest) in examples.into_iter().map(|example| example.split_once("```").unwrap()) {
        assert_eq!(rest.lines().find_map(|line| line.strip_prefix("> ")), Some(&*worded(abilities)[0]));
    }
}

#[test]
fn every_kind_of_card_in_a_game_has_its_text() {
    let file = r#"(game: "xwing", name: "Test", rules: Ready("political-escort"), rebel: Printed, imperial: Ready("vaders-hunters"))"#;
    let scenario = read::<ScenarioFile>(file).resolve(Library::shipped()).unwrap();
    let view = XWing::new(&scenario).unwrap().view(Viewer::Seat(Side::First.seat()));
    let find = |id| view.ships.iter().find(|ship| ship.pilot.id == id).unwrap().id;
    let (first, vader, text) = (ShipId(0), find("darthvader"), |ship, card| card_text(&view, CardRef { ship, card }));
    assert_eq!(text(vader, Card::Pilot), "You take 1 extra action in your action step.");
    assert_eq!(text(first, Card::Borrowed(vader)), text(vader, Card::Pilot));
    assert_eq!(text(vader, Card::Upgrade(0)), upgrade_text(&view[vader].upgrades[0].card));
    assert_eq!(text(first, Card::Damage(DamageId(0))), "This card counts as 2 damage.");
    assert!(text(first, Card::Rule(0)).ends_with("That ship gains an evade token."));
    assert!(text(find("shuttle"), Card::Pilot).starts_with("As Activation starts, it may fly"));
    assert_eq!(card_name(&view, CardRef { ship: first, card: Card::Token(Token::Cloak) }), "Cloak token");
    // A damaged save may name any of these.
    let missing = [
        Card::Upgrade(99),
        Card::Damage(DamageId(250)),
        Card::Condition(ConditionId(99)),
        Card::Rule(99),
        Card::Borrowed(ShipId(99)),
    ];
    assert_eq!(missing.map(|card| text(first, card)), [""; 5]);
}
