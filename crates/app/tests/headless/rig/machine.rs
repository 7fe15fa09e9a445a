//! A simulated machine's network card, file dialog and downloads.

use std::io;
use std::sync::{Arc, Mutex};

use app::platform::{
    Audience, ChosenFile, Download, HostedServer, NearbySearch, Network, Reach, TextStream, Transfer,
};
use link::memory::SimulatedInternet;
use link::{Destination, Mesh, Name, RoomName, ServerUrl, Transport};
use send_wrapper::SendWrapper;
use system::Task;

pub struct FakeNetwork(pub SendWrapper<SimulatedInternet>);

impl Network for FakeNetwork {
    fn join(&self, destination: Destination) -> Mesh {
        Mesh::new(destination, self.transport())
    }

    fn transport(&self) -> Box<dyn Transport> {
        self.0.transport()
    }

    fn host(&self, _room: &RoomName) -> Result<Box<dyn HostedServer>, String> {
        Ok(Box::new(TheServer(Reach::at_home("10.0.0.2:3536".parse().unwrap()))))
    }

    fn search_nearby(&self) -> Option<Box<dyn NearbySearch>> {
        None
    }
}

/// A desktop game that hosts is given the network's one server, which every address leads to. Its router never answers.
struct TheServer(Reach);

impl HostedServer for TheServer {
    fn missing_site(&self) -> Option<String> {
        Some("/1/2".to_owned())
    }

    fn own_address(&self) -> ServerUrl {
        "127.0.0.1:3536".parse().unwrap()
    }

    fn reach(&self) -> Reach {
        self.0.clone()
    }

    fn open_to_internet(&mut self) {
        let ways_round = text::tr!("reach-ways-round", tcp = "3536", udp = "3536", address = "10.0.0.2");
        self.0.shortfall = Some(app::wording::sentences(&[text::tr!("reach-no-answer"), &ways_round]));
    }

    fn use_public_url(&mut self, url: ServerUrl) {
        self.0 = Reach { server: url, audience: Audience::TypedAddress, shortfall: None, ..self.reach() };
    }

    fn announce(&mut self, _host_name: Option<Name>) {}
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct FakeTransfer {
    /// What the player will choose in the next file dialog.
    pub to_choose: Mutex<Option<Vec<u8>>>,
    pub downloads: Arc<Mutex<Vec<File>>>,
}

impl Transfer for FakeTransfer {
    fn choose_file(&self) -> Task<'_, Option<io::Result<Box<dyn ChosenFile>>>> {
        Box::pin(async {
            self.to_choose.lock().unwrap().take().map(|bytes| Ok(Box::new(Chosen(bytes)) as _))
        })
    }

    fn begin_download(&self, name: &str) -> io::Result<Box<dyn Download>> {
        let file = File { name: name.to_owned(), bytes: Vec::new() };
        Ok(Box::new(Unfinished { file, downloads: self.downloads.clone() }))
    }

    fn download(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let file = File { name: name.to_owned(), bytes: bytes.to_vec() };
        Box::new(Unfinished { file, downloads: self.downloads.clone() }).finish()
    }

    fn decode_text(&self, bytes: &[u8]) -> Option<String> {
        String::from_utf8(bytes.to_vec()).ok()
    }
}

struct Chosen(Vec<u8>);

impl ChosenFile for Chosen {
    fn size(&self) -> io::Result<u64> {
        Ok(self.0.len() as u64)
    }

    fn read(&self, max_bytes: usize) -> Task<'_, io::Result<Vec<u8>>> {
        Box::pin(async move { Ok(self.0.iter().copied().take(max_bytes).collect()) })
    }

    fn text(&self) -> Task<'_, io::Result<Box<dyn TextStream>>> {
        Box::pin(async { Ok(Box::new(WholeText(Some(self.0.clone()))) as _) })
    }
}

/// Gives a file as one piece.
struct WholeText(Option<Vec<u8>>);

impl TextStream for WholeText {
    fn next_piece(&mut self) -> Task<'_, io::Result<Option<String>>> {
        Box::pin(async {
            self.0.take().map(String::from_utf8).transpose().map_err(|_| io::ErrorKind::InvalidData.into())
        })
    }
}

struct Unfinished {
    file: File,
    downloads: Arc<Mutex<Vec<File>>>,
}

impl Download for Unfinished {
    fn write<'a>(&'a mut self, bytes: &'a [u8]) -> Task<'a, io::Result<()>> {
        self.file.bytes.extend(bytes);
        Box::pin(async { Ok(()) })
    }

    fn finish(self: Box<Self>) -> io::Result<String> {
        self.downloads.lock().unwrap().push(self.file.clone());
        Ok(self.file.name)
    }
}
