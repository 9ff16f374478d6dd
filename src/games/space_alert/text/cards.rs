//! What a threat card says, put together from its data.

use rangeband_space_alert::{Amount, Body, Effect, Mark, Store, Threat, ThreatCard, Zones};
use rangeband_text::{self as text, tr};

use super::station;

/// "Attack 2, speed +1".
pub fn effects(card: &ThreatCard, mark: Mark) -> String {
    let each = card.effects(mark).iter().map(effect);
    let all = each.reduce(|first, next| tr!("list-comma", first = first, next = next));
    text::sentence_case(&all.unwrap_or_else(|| tr!("sa-effect-nothing")))
}

fn effect(effect: &Effect) -> String {
    let plain = |id: &str| tr!(&format!("sa-effect-{id}"));
    let counted = |id: &str, amount: i16| tr!(&format!("sa-effect-{id}"), amount = amount);
    let chosen = |id: &str, kind: &dyn std::fmt::Debug| tr!(&format!("sa-effect-{id}"), kind = format!("{kind:?}"));
    let blow = |id, zones: Zones, amount| tr!(id, zones = format!("{zones:?}"), amount = self::amount(amount));
    let stores = |store, zones: Zones| {
        tr!(
            if store == Store::Shield { "sa-effect-shields" } else { "sa-effect-reactors" },
            zones = format!("{zones:?}")
        )
    };
    match *effect {
        Effect::Attack(strength) => blow("sa-effect-attack", Zones::Own, Amount::Flat(strength)),
        Effect::AttackOn(zones, amount) => blow("sa-effect-attack", zones, amount),
        Effect::Damage(strength) => blow("sa-effect-damage", Zones::Own, Amount::Flat(strength)),
        Effect::DamageOn(zones, amount) => blow("sa-effect-damage", zones, amount),
        Effect::Heal(amount) => counted("heal", amount.into()),
        Effect::HealHalf => plain("heal-half"),
        Effect::Suffer(amount) => counted("suffer", amount.into()),
        Effect::SpeedUp(amount) => counted("speed-up", amount.into()),
        Effect::ShieldUp(amount) => counted("shield-up", amount.into()),
        Effect::ShieldBecomes(amount) => counted("shield", amount.into()),
        Effect::Wake => plain("wake"),
        Effect::Start(aura) => chosen("aura", &aura),
        Effect::Urge => plain("urge"),
        Effect::Drain(store, zones, amount) => tr!("sa-effect-drain", stores = stores(store, zones), amount = amount),
        Effect::Empty(store, zones) => tr!("sa-effect-empty", stores = stores(store, zones)),
        Effect::Leak(store, zones) => tr!("sa-effect-leak", stores = stores(store, zones)),
        Effect::Sabotage => plain("sabotage"),
        Effect::ChargeShield => plain("charge"),
        Effect::Go(way) => chosen("go", &way),
        Effect::Seek => plain("seek"),
        Effect::Spread(way) => chosen("spread", &way),
        Effect::Delay(victims) => tr!("sa-effect-delay", victims = chosen("victims", &victims)),
        Effect::KnockOut(victims) => tr!("sa-effect-knock-out", victims = chosen("victims", &victims)),
        Effect::DestroyRocket => plain("rocket"),
        Effect::DestroyFuel => plain("fuel"),
        Effect::DisableStoredSquad => plain("squad"),
        Effect::Doom(doom) => chosen("doom", &doom),
        Effect::IfDamaged(ref then) => tr!("sa-effect-if-damaged", then = self::effect(then)),
        Effect::IfDamageUnder(amount, ref then) => {
            tr!("sa-effect-if-under", amount = amount, then = self::effect(then))
        }
    }
}

fn amount(amount: Amount) -> String {
    match amount {
        Amount::Flat(amount) => amount.to_string(),
        Amount::PerHitPointLeft(each) => tr!("sa-amount-hit-points", each = each),
        Amount::PerCrewHere => tr!("sa-amount-crew"),
        Amount::PerReactorCube => tr!("sa-amount-cubes"),
    }
}

/// Its standing rules, in sentences.
pub fn rules(card: &ThreatCard) -> String {
    let stations = || text::list(card.stations.iter().map(station));
    let body = match card.body {
        Body::External => None,
        Body::Intruder => Some(tr!("sa-body-intruder", stations = stations())),
        Body::Malfunction(system) => {
            Some(tr!("sa-body-malfunction", system = format!("{system:?}"), stations = stations()))
        }
        Body::Breach => Some(tr!("sa-body-breach")),
    };
    let traits = card.traits.iter().map(|rule| tr!(&format!("sa-trait-{rule:?}")));
    let debris = (card.debris > 0).then(|| tr!("sa-trait-debris", amount = card.debris));
    let teamwork = (card.teamwork > 0).then(|| tr!("sa-trait-teamwork", amount = card.teamwork));
    Vec::from_iter(body.into_iter().chain(traits).chain(debris).chain(teamwork)).join(" ")
}

/// "White zone · serious".
pub fn origin(threat: &Threat) -> String {
    let lane = tr!("sa-lane", lane = threat.lane.word());
    if threat.card.serious { tr!("sa-serious", lane = lane) } else { lane }
}

/// What stands for a card that is yet to be drawn.
pub fn any_of_deck(is_serious: bool) -> String {
    tr!(if is_serious { "sa-field-serious" } else { "sa-edit-common" })
}

/// The whole card.
pub fn text(card: &ThreatCard) -> String {
    if card.is_face_down() {
        return tr!("sa-edit-drawn");
    }
    let (survived, destroyed) = card.points;
    let figures = tr!(
        "sa-card-figures",
        code = text::shortened(&card.code),
        hit_points = card.hit_points,
        shield = card.shield,
        speed = card.speed,
        survived = survived,
        destroyed = destroyed,
    );
    let marks = [Mark::X, Mark::Y, Mark::Z].map(|mark| {
        tr!("sa-card-mark", mark = text::Tone::Strong.on(format!("{mark:?}")), effects = effects(card, mark))
    });
    Vec::from_iter([figures].into_iter().chain(marks).chain([rules(card)])).join("\n").trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A missing message or value fails any test that reaches it.
    #[test]
    fn every_card_has_its_words() {
        let texts = Vec::from_iter(ThreatCard::base_game().iter().map(|card| text::plain(&text(card))));
        assert!(texts[11].contains("X: Attack 2, speed +1"), "{}", texts[11]);
        assert!(texts.iter().all(|text| text.lines().count() >= 4));
    }
}
