//! The desktop game.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    join_console();
    puzzle_gui::run()
}

/// A windowed program has no console, so `--help` and errors go to that of the shell that started it, if any.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no call for this")]
fn join_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    // SAFETY: this is kernel32's signature. It takes no pointer, and fails harmlessly.
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}
