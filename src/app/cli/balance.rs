//! `quarry lab --runs N`.

use std::io::Write;

use super::Outcome;
use super::output::{progress_bar, write_json};
use crate::app::lab::balance::{Bot, Report, Visits, measure};
use crate::game::hunt::Terms;

pub(super) fn run(
    terms: Terms,
    bots: &[Bot],
    runs: u32,
    seed: u64,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let bar = progress_bar(runs.into(), "{pos}/{len} seeds, {eta} left");
    bar.tick();
    let reports = measure(terms, bots, seed, runs, || bar.inc(1));
    bar.finish_and_clear();
    if json {
        let seed = seed.to_string();
        return write_json(out, &serde_json::json!({ "first_seed": seed, "bots": reports }));
    }
    write_results(&reports, out)?;
    for report in &reports {
        if report.bot == Bot::Planner || bots.len() == 1 {
            write_details(report, out)?;
        }
    }
    Ok(())
}

fn write_results(reports: &[Report], out: &mut impl Write) -> Outcome {
    writeln!(out, "bot                  hunts     won  unfinished  most turns  deaths by floor")?;
    for Report { bot, record, unfinished, most_turns, deaths_by_floor, .. } in reports {
        let runs = record.runs;
        let won = record.percent();
        let deaths =
            Vec::from_iter(deaths_by_floor.iter().map(|deaths| format!("{deaths:>3}"))).join(" ");
        writeln!(
            out,
            "{bot:<19} {runs:>6} {won:>6.1}% {unfinished:>11} {most_turns:>11}  {deaths}"
        )?;
    }
    Ok(())
}

fn write_details(report: &Report, out: &mut impl Write) -> Outcome {
    if let Some((turns, upgrades)) = report.turns_to_win.zip(report.upgrades_to_win) {
        writeln!(
            out,
            "\nThe {}'s median win takes {turns} turns, with {upgrades} upgrades.",
            report.bot
        )?;
    }
    writeln!(
        out,
        "\nits floors   visits  turns   tense  warden    done   chest  killed    died  hearts lost"
    )?;
    let depths = (1..).zip(&report.floors).map(|(depth, visits)| (depth.to_string(), visits));
    let tasks = report.tasks.iter().map(|(task, visits)| (task.to_string(), visits));
    let places = report.places.iter().map(|(place, visits)| (place.to_string(), visits));
    for (name, visits) in
        depths.chain(places).chain(tasks).chain([("all".into(), &report.all_floors)])
    {
        write_visits(&name, visits, out)?;
    }
    writeln!(out, "\nits route     hunts     won")?;
    for (place, record) in &report.routes {
        writeln!(out, "{place:<12} {:>6} {:>6.1}%", record.runs, record.percent())?;
    }
    writeln!(out, "\nits killer   deaths")?;
    for (kind, deaths) in &report.deaths_by_monster {
        writeln!(out, "{kind:<12} {deaths:>6}")?;
    }
    writeln!(out, "\nits upgrade   hunts     won")?;
    for (upgrade, record) in &report.upgrades {
        writeln!(out, "{upgrade:<12} {:>6} {:>6.1}%", record.runs, record.percent())?;
    }
    Ok(())
}

fn write_visits(name: &str, it: &Visits, out: &mut impl Write) -> Outcome {
    let each = |total: u32| f64::from(total) / f64::from(it.visits.max(1));
    let tense = 100.0 * f64::from(it.tense_turns) / f64::from(it.turns.max(1));
    let turns = each(it.turns);
    let hearts = each(it.hearts_lost);
    let warden = 100.0 * each(it.with_warden);
    let done = 100.0 * each(it.tasks_done);
    let chest = 100.0 * each(it.chests);
    let died = 100.0 * each(it.deaths);
    let killed = 100.0 * f64::from(it.kills) / f64::from((it.kills + it.catches).max(1));
    Ok(writeln!(
        out,
        "{name:<12} {:>6} {turns:>6.0} {tense:>6.0}% {warden:>6.0}% {done:>6.0}% {chest:>6.0}% {killed:>6.0}% {died:>6.0}% {hearts:>12.2}",
        it.visits
    )?)
}
