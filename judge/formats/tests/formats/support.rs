use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use judge_formats::{Content, Package};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::ZipWriter;

/// Paths and what they hold.
pub type Files<'a> = &'a [(&'a str, &'a str)];

/// What a source gave, read while its files still existed.
#[derive(Debug)]
pub struct Imported {
    /// Each as `name: input -> answer`.
    pub cases: Vec<String>,
    pub package: Package,
}

impl From<Package> for Imported {
    fn from(mut package: Package) -> Self {
        package.notes.extend(package.cases.iter().filter_map(|case| Some(case.doubt.as_ref()?.note.clone())));
        let cases = package.cases.iter().map(|case| {
            let name = case.name.as_ref().map_or(String::new(), |name| format!("{name}: "));
            let expected = case.expected.as_ref().map_or("?".to_owned(), text);
            format!("{name}{} -> {expected}", text(&case.input))
        });
        Self { cases: cases.collect(), package }
    }
}

fn text(content: &Content) -> String {
    content.read(|raw| Ok(io::read_to_string(raw)?)).unwrap()
}

pub fn import(path: &Path) -> Result<Imported, String> {
    judge_formats::read(path, None).map(Imported::from).map_err(|error| format!("{error:#}"))
}

pub fn import_text(text: impl AsRef<[u8]>) -> Result<Imported, String> {
    judge_formats::read_text(text.as_ref()).map(Imported::from).map_err(|error| format!("{error:#}"))
}

pub fn import_folder(files: Files) -> Result<Imported, String> {
    import(folder(files).path())
}

pub fn import_zip(files: Files) -> Result<Imported, String> {
    let scratch = TempDir::new().unwrap();
    let path = scratch.path().join("download");
    write_zip(&path, files);
    import(&path)
}

pub fn folder(files: Files) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn write_zip(path: &Path, files: Files) {
    let mut zip = ZipWriter::new(io::BufWriter::new(File::create(path).unwrap()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().flush().unwrap();
}

#[track_caller]
pub fn assert_refused(result: Result<Imported, String>, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.contains(cause), "{error:?} does not say {cause:?}");
}
