//! The envelope around every message: `{"action": "…", "data": {…}}`.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Envelope<'a> {
    action: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub fn decode<M: DeserializeOwned>(text: &str) -> serde_json::Result<M> {
    // Our own frames need none of what follows, which reads the text twice more.
    let after_action = text
        .strip_prefix(r#"{"action":""#)
        .and_then(|rest| rest.split_once('"'));
    if after_action.is_some_and(|(_, rest)| rest.starts_with(r#","data":{"#))
        && let Ok(message) = serde_json::from_str(text)
    {
        return Ok(message);
    }
    let Envelope { action, data } = serde_json::from_str(text)?;
    let data = data.map_or("{}", RawValue::get);
    // serde would also read a struct from an array.
    if !text.trim_start().starts_with('{') || !data.starts_with('{') {
        return Err(Error::custom("a message and its data are JSON objects"));
    }
    // Raw JSON fields survive only if serde meets the tag first, and senders may order keys freely.
    let action = serde_json::to_string(&action)?;
    serde_json::from_str(&format!(r#"{{"action":{action},"data":{data}}}"#))
}

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("protocol messages serialise")
}
