//! Finding an encoder. The Hub is a small server of the test's own.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Output;
use std::sync::{Arc, Mutex};

use tagfall::encoder::FILES;

use crate::Folder;

const TOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/encoder");

/// Has the toy encoder under any name but `no/such`.
pub struct Hub {
    address: String,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Hub {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let hub = Self { address: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let requests = hub.requests.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let head = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
                let request = head.collect::<Vec<_>>().swap_remove(0);
                let file = FILES.iter().position(|file| request.contains(file) && !request.contains("no/such"));
                let body = file.map_or_else(Vec::new, |file| fs::read(format!("{TOY}/{}", FILES[file])).unwrap());
                let (status, size) = (if file.is_some() { "200 OK" } else { "404 Not Found" }, body.len());
                let head = format!(
                    "HTTP/1.1 {status}\r\nx-repo-commit: 1\r\netag: {size}\r\ncontent-range: bytes 0-0/{size}\r\n\
                     content-length: {size}\r\nconnection: close\r\n\r\n"
                );
                requests.lock().unwrap().push(request);
                // The client hangs up once it has the headers that it wants.
                let _ = stream.write_all(&[head.as_bytes(), &body].concat());
            }
        });
        hub
    }

    /// Whether a command succeeded, and all that it wrote.
    pub fn run(&self, folder: &Folder, arguments: &str) -> (bool, String) {
        let Output { status, stdout, stderr } =
            folder.command(arguments).env("HF_ENDPOINT", &self.address).output().unwrap();
        (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }

    /// How many requests came since this was last called.
    pub fn new_requests(&self) -> usize {
        self.requests.lock().unwrap().drain(..).count()
    }
}

impl Folder {
    /// With the toy encoder in `toy`.
    pub fn with_encoder() -> Self {
        let folder = Self::new();
        FILES.iter().for_each(|file| folder.write(&format!("toy/{file}"), fs::read(format!("{TOY}/{file}")).unwrap()));
        folder
    }
}

#[test]
fn an_encoder_is_downloaded_once_and_can_be_copied_out() {
    let (hub, folder) = (Hub::start(), Folder::with_encoder());
    assert!(hub.run(&folder, "fetch some/toy").1.contains("some/toy is ready"));
    assert!(hub.new_requests() > 0);
    assert!(hub.run(&folder, "fetch some/toy -o copy").0);
    assert_eq!(hub.new_requests(), 0);
    assert_eq!(folder.json("fetch copy")[0]["checksum"], folder.json("fetch toy")[0]["checksum"]);
}

#[test]
fn an_encoder_that_cannot_be_had_is_a_clear_error() {
    let (hub, folder) = (Hub::start(), Folder::with_encoder());
    assert!(hub.run(&folder, "fetch no/such").1.contains("cannot download no/such"));
    assert!(hub.run(&folder, "fetch Xenova/all-MiniLM-L6-v2").1.contains("do not have the checksum"));
    hub.new_requests();
    assert!(hub.run(&folder, "fetch ./tyo").1.contains("./tyo is neither a folder nor a name on the"));
    assert!(hub.run(&folder, "fetch .").1.contains("config.json"));
    assert_eq!(hub.new_requests(), 0);
}

#[test]
fn copying_an_encoder_replaces_no_other_file() {
    let folder = Folder::with_encoder();
    folder.write("app/config.json", "{}");
    assert!(folder.fail("fetch toy -o app").contains("would be lost"));
    assert_eq!(folder.read("app/config.json"), b"{}");
}
