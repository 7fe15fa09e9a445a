//! Profiles that have been played on.

/// A file of `tests/samples`.
pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn sample_text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}

/// The id of the widget that stands for the monster with this number.
pub fn pet(number: u64) -> String {
    format!("pet-{number:016x}")
}

/// A `collection.toml` with materials to spare, and monsters of level 2, each given by its number and its species.
pub fn collection_text(monsters: &[(u64, &str)]) -> String {
    let table = |(number, species): &(u64, &str)| {
        format!("[monsters.{number:016x}]\nspecies = \"{species}\"\nlevel = 2\n")
    };
    format!(
        "version = 1\n[earnings]\n{:016x} = [100, 100, 100, 100]\n{}",
        1,
        String::from_iter(monsters.iter().map(table))
    )
}

/// An exported profile that holds these documents, each given by its name and its text.
pub fn export_of(documents: &[(&str, &str)]) -> Vec<u8> {
    let documents = documents.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
    (store::export::header(documents) + &store::export::ending()).into_bytes()
}
