//! Sets a program's stack size on Windows.
//!
//! The size comes from the header of the program's file, where linkers write 1 or 2 MiB. So the tool runs a
//! copy of the file with another size. This also leaves the original unlocked, so that the next build can
//! replace it.

use crate::process::Program;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::{fs, io};

/// Makes the copy in `folder`, once. An interpreter is not copied, because it finds its files beside its
/// executable.
pub fn with_stack(program: Program, stack: u64, folder: &Path) -> io::Result<Program> {
    if !program.is_standalone {
        return Ok(program);
    }
    let original = Path::new(&program.executable);
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((original, stack));
    let copy = folder.join(format!("{key:016x}")).join(original.file_name().unwrap_or_default());
    if !copy.exists() {
        let mut image = fs::read(original)?;
        if set_reserve(&mut image, stack).is_none() {
            return Ok(Program { is_standalone: false, ..program });
        }
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::write(&copy, image)?;
        copy_named_libraries(original, &copy)?;
    }
    Ok(Program { executable: copy.into(), ..program })
}

/// Sets `SizeOfStackReserve`. `None` if this is no PE image.
fn set_reserve(image: &mut [u8], stack: u64) -> Option<()> {
    const OPTIONAL_HEADER: usize = 24;
    const RESERVE: usize = 72;
    let header = u32::from_le_bytes(image.get(0x3C..0x40)?.try_into().ok()?) as usize;
    let optional = image
        .get_mut(header..)?
        .split_at_mut_checked(OPTIONAL_HEADER)
        .filter(|it| it.0.starts_with(b"PE\0\0"))?
        .1;
    let (width, stack) = match optional.get(..2)? {
        [0x0B, 0x02] => (8, stack),
        [0x0B, 0x01] => (4, stack.min(1 << 30)),
        _ => return None,
    };
    optional.get_mut(RESERVE..RESERVE + width)?.copy_from_slice(&stack.to_le_bytes()[..width]);
    Some(())
}

/// Copies the DLLs beside `original` whose names appear in it, and the DLLs that those name in turn.
fn copy_named_libraries(original: &Path, copy: &Path) -> io::Result<()> {
    let image = fs::read(original)?.to_ascii_lowercase();
    for entry in original.with_file_name("").read_dir()?.flatten() {
        let (name, place) = (entry.file_name().to_ascii_lowercase(), copy.with_file_name(entry.file_name()));
        let name = name.as_encoded_bytes();
        if name.ends_with(b".dll") && !place.exists() && memchr::memmem::find(&image, name).is_some() {
            fs::copy(entry.path(), &place)?;
            copy_named_libraries(&entry.path(), &place)?;
        }
    }
    Ok(())
}
