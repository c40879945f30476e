//! `cargo xtask ports`: tries the workspace on other platforms, from a Debian or Ubuntu machine.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};

use crate::{cargo, dist};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const ARM: &str = "aarch64-unknown-linux-gnu";
const MACOS: &str = "aarch64-apple-darwin";

#[derive(Args)]
pub struct Ports {
    /// The checks to run [default: all]
    checks: Vec<Check>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Check {
    /// Type-check the last commit as Windows checks it out: with CRLF, and without symlinks
    Checkout,
    /// Run all tests in such a checkout
    CheckoutTests,
    /// Build the Windows archive and, under Wine, solve a screenshot in both programs, and play, save and resume a game
    Windows,
    /// Under Wine, run the libraries' and the command line's tests in such a checkout
    WindowsTests,
    /// On a Wayland compositor, open a board through the file dialog and solve it
    Wayland,
    /// Run the solvers' tests for ARM64 under qemu
    Arm,
    /// Type-check both programs for macOS
    Macos,
}

impl Ports {
    pub fn run(self) -> Result<()> {
        let checks: &[Check] = if self.checks.is_empty() { Check::value_variants() } else { &self.checks };
        let mut failed = Vec::new();
        for &check in checks {
            match check.find_tools().and_then(|()| check.run()) {
                Ok(()) => println!("{check:?}: passed"),
                Err(error) => failed.push(format!("{check:?}: {error:#}")),
            }
        }
        ensure!(failed.is_empty(), "not every check passed\n{}", failed.join("\n"));
        Ok(())
    }
}

impl Check {
    fn run(self) -> Result<()> {
        match self {
            Self::Checkout => cargo::run(&mut in_checkout(&["check", "--workspace", "--all-targets"])?),
            Self::CheckoutTests => cargo::run(&mut in_checkout(&["test", "--workspace", "--no-fail-fast"])?),
            Self::Windows => {
                let prefix: PathBuf = wine_prefix()?;
                let mut dist = Command::new(env::current_exe()?);
                dist.args(["dist", "--target", WINDOWS, "--runner=wine"]);
                cargo::run(dist.env("WINEPREFIX", &prefix).env("LC_ALL", "C.UTF-8"))?;
                let archive: String = format!("dist/{}.zip", dist::archive_name(WINDOWS));
                let mut script = on_display(&["bash"], "wine.sh", &archive)?;
                cargo::run(script.arg(cargo::root().join(dist::SCREENSHOT.0)).env("WINEPREFIX", prefix))
            }
            Self::WindowsTests => {
                let mut test = in_checkout(&["test", "--release", "--no-fail-fast", "--target", WINDOWS])?;
                test.args(["--tests", "--workspace", "--exclude=puzzle-gui", "--exclude=xtask"]);
                test.env("WINEPREFIX", wine_prefix()?).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
                cargo::run(test.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine"))
            }
            Self::Wayland => {
                // Built as for the tests, whose dependencies are likely at hand.
                cargo::run(&mut cargo::command(&["test", "--no-run", "--workspace", "--test=window"]))?;
                cargo::run(&mut on_display(&["dbus-run-session", "bash"], "wayland.sh", "debug/puzzle-gui")?)
            }
            Self::Arm => {
                let mut test = cargo::command(&["test", "--release", "--no-fail-fast", "--target", ARM]);
                test.args(["--tests", "--package=puzzle-solvers"]);
                test.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
                test.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64");
                cargo::run(test.env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu"))
            }
            Self::Macos => {
                let mut check = cargo::command(&["check", "--release", "--target", MACOS]);
                cargo::run(check.args(["--package=puzzle-cli", "--package=puzzle-gui"]))
            }
        }
    }

    /// Says what to install, before anything is built.
    fn find_tools(self) -> Result<()> {
        let (target, packages) = match self {
            Self::Checkout | Self::CheckoutTests => (None, ""),
            Self::Windows | Self::WindowsTests => {
                (Some(WINDOWS), "gcc-mingw-w64-x86-64 wine wine64 xvfb xauth xdotool openbox unzip")
            }
            Self::Wayland => {
                (None, "xvfb xauth xdotool sway dbus-daemon xdg-desktop-portal xdg-desktop-portal-gtk")
            }
            Self::Arm => (Some(ARM), "gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user"),
            Self::Macos => (Some(MACOS), ""),
        };
        let is_missing = |package: &&str| {
            let status = Command::new("dpkg-query").args(["-W", "-f", "${Status}", package]).output();
            !status.is_ok_and(|status| status.stdout.ends_with(b"ok installed"))
        };
        let missing: Vec<&str> = packages.split_whitespace().filter(is_missing).collect();
        let mut steps: Vec<String> = Vec::new();
        if !missing.is_empty() {
            steps.push(format!("apt-get install {}", missing.join(" ")));
        }
        if let Some(target) = target {
            let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
            let library = cargo::output(rustc.args(["--print=target-libdir", "--target", target]))?;
            if !Path::new(library.trim()).is_dir() {
                steps.push(format!("rustup target add {target}"));
            }
        }
        if steps.is_empty() { Ok(()) } else { bail!("first run `{}`", steps.join(" && ")) }
    }
}

/// Runs a script of this folder on an X display of its own, with a file of the target folder as its argument.
fn on_display(shell: &[&str], script: &str, built: &str) -> Result<Command> {
    let mut command = Command::new("xvfb-run");
    command.args(["-a", "-s", "-screen 0 1280x900x24 -noreset"]).args(shell);
    command.arg(cargo::root().join("xtask/src/ports").join(script)).arg(cargo::target_dir()?.join(built));
    Ok(command)
}

/// A Windows of our own, with the one function that Rust needs and Wine 8.0 lacks.
fn wine_prefix() -> Result<PathBuf> {
    const SOURCE: &str = "char SystemFunction036(void *, unsigned long);
        int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }";
    let prefix: PathBuf = cargo::target_dir()?.join("wine");
    let (source, library) =
        (prefix.join("random.c"), prefix.join("drive_c/windows/system32/bcryptprimitives.dll"));
    if !library.exists() {
        cargo::run(Command::new("wineboot").env("WINEPREFIX", &prefix).env_remove("DISPLAY"))?;
    }
    if !library.exists() {
        fs::write(&source, SOURCE)?;
        cargo::run(Command::new("x86_64-w64-mingw32-gcc").arg("-shared").arg(source).arg("-o").arg(library))?;
    }
    Ok(prefix)
}

/// Cargo in a fresh clone with CRLF and no symlinks, building into our target folder.
fn in_checkout(arguments: &[&str]) -> Result<Command> {
    let target: PathBuf = cargo::target_dir()?;
    let clone: PathBuf = target.join("crlf");
    if clone.exists() {
        fs::remove_dir_all(&clone)?;
    }
    let mut git = Command::new("git");
    git.args(["clone", "--quiet", "-c", "core.autocrlf=true", "-c", "core.symlinks=false"]);
    cargo::run(git.arg(cargo::root()).arg(&clone))?;
    let mut command = cargo::command(arguments);
    // A wrapper keeps the clone's artifacts apart from ours, while the dependencies are shared.
    command.current_dir(clone).env("CARGO_TARGET_DIR", target).env("RUSTC_WORKSPACE_WRAPPER", "env");
    Ok(command)
}
