//! The page's size, and its results, speed and memory under Node.js, whose engine is Chromium's.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use puzzle_web::benchmark;

use crate::cargo;

const ROUNDS: usize = 3;

/// The bytes of all the files under gzip.
pub fn compressed_size(site: &Path) -> Result<usize> {
    let mut total = 0;
    for file in super::files(site)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&fs::read(file)?)?;
        total += gzip.finish()?.len();
    }
    Ok(total)
}

/// No test runs WebAssembly's vector instructions, so this holds them to the results of native code.
pub fn compare_results(site: &Path) -> Result<()> {
    let (native, web) = (benchmark::repeatable_searches(), text_in_node(site, "page.repeatable_searches()")?);
    ensure!(native.trim() == web.trim(), "the searches differ.\nNative:\n{native}\nWebAssembly:\n{web}");
    println!("{} searches find the same nodes and moves as native code.", native.lines().count());
    Ok(())
}

pub fn run(site: &Path) -> Result<()> {
    println!("| median of {ROUNDS}, on one thread | native | WebAssembly | ratio |\n|---|--:|--:|--:|");
    compare("100 random 4×4 proven, seconds", benchmark::seconds_for_proofs, || {
        in_node(site, "page.seconds_for_proofs()")
    })?;
    for side in [5, 7, 10] {
        compare(
            &format!("beam on {side}×{side}, million nodes a second"),
            || benchmark::beam_speed(side) / 1e6,
            || in_node(site, &format!("page.beam_speed({side}) / 1e6")),
        )?;
    }
    let megabytes = in_node(site, "(page.fill_memory(), memory.buffer.byteLength / 1e6)")?;
    println!("\nThe worker's memory after a 4×4 and a 5×5 in both metrics: {megabytes:.0} MB.");
    Ok(())
}

/// The two take turns, so that a busy machine slows both.
fn compare(what: &str, native: impl Fn() -> f64, web: impl Fn() -> Result<f64>) -> Result<()> {
    let rounds = (0..ROUNDS).map(|_| Ok((native(), web()?)));
    let (native, web): (Vec<f64>, Vec<f64>) = rounds.collect::<Result<_>>()?;
    let [native, web] = [native, web].map(|mut figures| {
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    });
    println!("| {what} | {native:.2} | {web:.2} | {:.2} |", web / native);
    Ok(())
}

fn in_node(site: &Path, expression: &str) -> Result<f64> {
    Ok(text_in_node(site, expression)?.trim().parse()?)
}

/// The value of an expression in a fresh copy of the page's module.
fn text_in_node(site: &Path, expression: &str) -> Result<String> {
    // Node.js would take a `.js` file outside a package for CommonJS.
    let script = format!(
        "import {{ readFileSync }} from 'node:fs';
         const page = await import('data:text/javascript;base64,' + readFileSync('puzzle_web.js', 'base64'));
         const {{ memory }} = page.initSync({{ module: readFileSync('puzzle_web_bg.wasm') }});
         console.log(String({expression}));"
    );
    let mut node = Command::new("node");
    cargo::output(node.current_dir(site).args(["--input-type=module", "--eval", &script]))
}
