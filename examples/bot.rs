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
        let refusal = reply["error"].as_str().map(String::from);
        if refusal.is_none() {
            state = reply;
        }
        let order = match refusal.as_deref() {
            // The loot is all taken.
            Some("there is nothing left to explore") => json!({"do": "travel"}),
            // The way is barred.
            Some(_) => json!({"do": "wait"}),
            None if state["status"] != "playing" => break,
            None if state["threats"] != json!([]) => json!({"do": "toggle"}),
            None => json!({"do": "explore"}),
        };
        writeln!(orders, "{order}")?;
    }
    drop(orders);
    game.wait()?;
    println!("{} on turn {}", state["goal"], state["turn"]);
    Ok(())
}
