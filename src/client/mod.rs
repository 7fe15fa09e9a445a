use crate::net::{Name, link::*, plan::Map};
#[derive(Clone, Copy)]
pub struct Tile {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}
#[derive(Default)]
pub enum Start {
    #[default]
    Menu,
    Room {
        server: ServerUrl,
        room: RoomName,
        watch: bool,
    },
    SyncTest(crate::net::synctest::Setup),
}
#[derive(Default)]
pub struct Launch {
    pub start: Start,
    pub name: Option<Name>,
    pub map: Option<Map>,
    pub impairment: Impairment,
    pub tile: Option<Tile>,
}
pub fn open(_: Launch, _: fn()) {}
