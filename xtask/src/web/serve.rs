//! A server for trying the page on this machine.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn run(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot serve on port {port}; choose another with --port: {error}"))?;
    println!("Serving http://{}/ until you press Ctrl+C.", server.server_addr());
    let files = super::files(site)?;
    for request in server.incoming_requests() {
        let wanted = match request.url().split('?').next().unwrap_or_default().trim_start_matches('/') {
            "" => "index.html",
            name => name,
        };
        // A name is looked up and never joined to a path, so nothing outside the folder can be asked for.
        let path = files.iter().find(|file| super::name(file) == wanted);
        let response = match path.and_then(|path| File::open(path).ok()) {
            Some(file) => {
                let kind = Header::from_bytes("Content-Type", media_type(wanted)).expect("it is ASCII");
                Response::from_file(file).with_header(kind).boxed()
            }
            None => Response::empty(404).boxed(),
        };
        // A browser may hang up at any time.
        let _ = request.respond(response);
    }
    Ok(())
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("otf") => "font/otf",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "text/plain",
    }
}
