//! A bot for the JSON protocol: it makes for the exit, and flips whatever gets in its way.
//!
//!     cargo build && cargo run --example bot -- target/debug/quarry first-chase

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let mut quarry = Command::new(args.next().ok_or("usage: bot QUARRY MAP")?);
    let mut game =
        quarry.arg("bot").args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut orders, replies) = game.stdin.take().zip(game.stdout.take()).ok_or("no pipes")?;

    let mut state = Value::Null;
    for line in BufReader::new(replies).lines().take(500) {
        let reply: Value = serde_json::from_str(&line?)?;
        let order = match reply["status"].as_str() {
            Some("playing") if reply["threats"] != json!([]) => json!({"do": "toggle"}),
            Some("playing") => json!({"do": "explore"}),
            // A refusal: the loot is all taken, or the way is barred.
            None if reply["error"] == "there is nothing left to explore" => json!({"do": "travel"}),
            None => json!({"do": "wait"}),
            Some(_) => Value::Null,
        };
        state = if reply["error"].is_null() { reply } else { state };
        if order.is_null() {
            break;
        }
        writeln!(orders, "{order}")?;
    }
    drop(orders);
    game.wait()?;
    println!("{} on turn {}", state["goal"], state["turn"]);
    Ok(())
}
