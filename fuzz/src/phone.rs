//! What a phone sends. A request is written as JSON, so that its parts can be mutated like the fields of a file.

use std::hint::black_box;
use std::sync::LazyLock;

use rangeband::playable::Playable;
use rangeband::scenarios;
use rangeband_core::{Seat, Viewer, player_rng, random_command};
use rangeband_host::{Host, PhoneRefusal, PhoneRules};
use rangeband_phones::{Asked, Move, Request, Sent};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_text::Language;
use rangeband_xwing::XWing;
use serde_json::{Value, json};

/// Nothing listens there: it is only what Host and Origin must name.
const ADDRESS: &str = "127.0.0.1:7419";
const SEAT: Seat = Seat(0);

static HOSTS: LazyLock<(Host<XWing>, Host<Prisoners>, Host<SpaceAlert>)> =
    LazyLock::new(|| (host("den-of-thieves"), host("prisoners-terraforming"), host("space-alert")));

/// At its first secret decision. Its phone may send any command, which is more than a real one gets past the host.
fn host<G: Playable>(id: &str) -> Host<G> {
    let file = scenarios::find(id.as_ref()).expect("it is shipped");
    let (mut record, rng) = (G::start(&file.document, 1).expect("it is shipped"), &mut player_rng(1));
    while G::IS_DUEL && !record.game().decides_in_secret(SEAT) {
        let (seat, command) = random_command(record.game(), rng).expect("the game goes on");
        record.play(seat, command).expect("a random command is legal");
    }
    let mut host = Host::new(record);
    host.agree_to_practice();
    host.hand_to_phone(SEAT, PhoneRules { is_for_phone: |_| true, allows: |_| true });
    host
}

/// Whether it was granted.
pub fn try_out(text: &str) -> bool {
    let Some((request, body)) = serde_json::from_str(text).ok().as_ref().and_then(request) else { return false };
    match Asked::read(&request.into_parts().0, &body, ADDRESS.parse().expect("it is an address")) {
        Ok(Asked::Play(sent)) => play(&HOSTS.0, &sent) | play(&HOSTS.1, &sent) | play(&HOSTS.2, &sent),
        Ok(_) => true,
        Err(refusal) => black_box(refusal.to_json(Language::French)).is_empty(),
    }
}

/// A body that is a string stands for those very bytes, so that it need not be JSON.
fn request(written: &Value) -> Option<(Request<()>, Vec<u8>)> {
    let mut request = Request::builder().method(written["method"].as_str()?).uri(written["target"].as_str()?);
    for header in written["headers"].as_array()? {
        request = request.header(header["name"].as_str()?, header["value"].as_str()?);
    }
    let body = written["body"].as_str().map_or_else(|| written["body"].to_string(), str::to_owned);
    Some((request.body(()).ok()?, body.into_bytes()))
}

fn play<G: Playable>(before: &Host<G>, sent: &Sent) -> bool {
    let Ok(asked) = sent.read::<G::Command>() else { return false };
    let mut host = before.clone();
    let played = match asked {
        Move::Play(command) => host.play_on_phone(SEAT, command),
        Move::Draft(draft) => host.keep_phone_draft(SEAT, draft),
    };
    let (view, ..) = host.seen_on_phone(SEAT).expect("no command takes a seat from its phone");
    if let Err(PhoneRefusal::Rules(refusal)) = &played {
        assert!(!G::explain(&view, refusal).sentence().is_empty(), "a refusal says why");
    }
    assert!(played.is_ok() || host.steps() == before.steps(), "a refusal changes nothing");
    assert_ne!(host.viewer(), Viewer::Seat(SEAT), "the screen never gets the phone's secrets");
    played.is_ok()
}

pub fn seeds() -> Vec<String> {
    fn taps<G: Playable>(host: &Host<G>) -> impl Iterator<Item = Value> {
        let (game, mut rng) = (host.open_record().expect("it is practice").game(), player_rng(1));
        let commands = std::iter::from_fn(move || random_command(game, &mut rng)).filter(|(seat, _)| *seat == SEAT);
        commands
            .zip(["draft", "command", "command", "command", "command", "command"])
            .map(|((_, command), kind)| json!({ "stamp": 1, kind: command }))
    }
    let key = "0123456789abcdef".repeat(2);
    let headers = [("host", ADDRESS.to_owned()), ("origin", format!("http://{ADDRESS}"))];
    let headers = headers.map(|(name, value)| json!({ "name": name, "value": value }));
    let reads = ["/words?language=it", "/seat?after=3&language=fr", "/art/space-alert/pawn.svg"];
    let reads = reads.into_iter().map(|target| ("GET", target, json!("")));
    let taps = taps(&HOSTS.0).chain(taps(&HOSTS.1)).chain(taps(&HOSTS.2)).map(|body| ("POST", "/play", body));
    let all = reads.chain([("POST", "/join", json!({ "code": key, "key": key }))]).chain(taps);
    all.map(|(method, target, body)| {
        json!({ "method": method, "target": target, "headers": headers, "body": body }).to_string()
    })
    .collect()
}
