//! A phone with no browser, on loopback. It keeps every byte that it is sent.

#![allow(dead_code, reason = "several kinds of test use it, and each needs a part")]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// Only a hang comes near this.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Phone {
    pub address: SocketAddr,
    pub code: String,
    pub key: String,
    pub language: &'static str,
}

/// A request that has been sent.
pub struct Call(pub TcpStream);

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub status: u16,
    /// With its headers.
    pub whole: String,
    pub json: Value,
}

impl Phone {
    pub fn scanning(link: &str) -> Self {
        let (address, code) = link.strip_prefix("http://").unwrap().split_once("/#").unwrap();
        Self { address: address.parse().unwrap(), code: code.into(), key: code.repeat(2), language: "en" }
    }

    pub fn joining(link: &str) -> Self {
        let phone = Self::scanning(link);
        assert_eq!(phone.join().status, 200);
        phone
    }

    pub fn join(&self) -> Reply {
        self.ask("POST", "/join?", &json!({ "code": self.code, "key": self.key }).to_string()).reply()
    }

    pub fn look(&self) -> Call {
        self.ask("GET", "/seat?", "")
    }

    pub fn await_news(&self, last: &Reply) -> Call {
        self.ask("GET", &format!("/seat?after={}&", last.json["revision"]), "")
    }

    /// `kind` is "command" or "draft".
    pub fn tap(&self, shown: &Reply, kind: &str, command: impl serde::Serialize) -> Call {
        self.ask("POST", "/play?", &json!({ "stamp": shown.json["stamp"], kind: command }).to_string())
    }

    /// For a server whose game runs by itself.
    pub fn play(&self, command: impl serde::Serialize) -> Reply {
        self.tap(&self.look().reply(), "command", command).reply()
    }

    pub fn ask(&self, method: &str, path: &str, body: &str) -> Call {
        self.send(&self.request(method, path, body))
    }

    pub fn request(&self, method: &str, path: &str, body: &str) -> String {
        let Self { address, key, language, .. } = self;
        let language = if path.ends_with(['?', '&']) { format!("language={language}") } else { String::new() };
        format!(
            "{method} {path}{language} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\n\
             Authorization: Bearer {key}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    pub fn send(&self, bytes: &str) -> Call {
        assert!(self.address.ip().is_loopback());
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        // The server may refuse it before it is all sent.
        _ = stream.write_all(bytes.as_bytes());
        Call(stream)
    }
}

impl Call {
    pub fn is_answered(&self) -> bool {
        self.0.set_nonblocking(true).unwrap();
        let is_answered = self.0.peek(&mut [0]).is_ok();
        self.0.set_nonblocking(false).unwrap();
        is_answered
    }

    /// Has `serve` do the game's part until there is an answer.
    pub fn served(self, mut serve: impl FnMut()) -> Reply {
        let started = Instant::now();
        while !self.is_answered() {
            assert!(started.elapsed() < PATIENCE, "no answer");
            serve();
            std::thread::sleep(Duration::from_millis(1));
        }
        self.reply()
    }

    /// Its status is 0 if the connection ended with no answer.
    pub fn reply(mut self) -> Reply {
        let mut bytes = Vec::new();
        _ = self.0.read_to_end(&mut bytes);
        let whole = String::from_utf8_lossy(&bytes).into_owned();
        let json = whole.split_once("\r\n\r\n").and_then(|(_, body)| serde_json::from_str(body).ok());
        let status = whole.split(' ').nth(1).and_then(|status| status.parse().ok());
        Reply { status: status.unwrap_or(0), json: json.unwrap_or_default(), whole }
    }
}

impl Reply {
    /// Its status and its kind, such as "409 stale". A refusal always says why.
    #[track_caller]
    pub fn refusal(&self) -> String {
        assert!(self.json["message"].as_str().is_some_and(|message| message.len() > 10), "{}", self.whole);
        assert_eq!(self.json.as_object().map(serde_json::Map::len), Some(2), "a refusal holds nothing else");
        format!("{} {}", self.status, self.json["error"].as_str().unwrap())
    }
}
