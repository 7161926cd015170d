//! The kit as a process: it answers `judge`'s requests, or is the interactor of one case.

use crate::failure::{self, catch, Failure};
use crate::tape::Recipe;
use crate::{wire, Dialogue, Kit, Reader, Source};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::{env, process, thread};

const STACK_BYTES: usize = 512 << 20;
const TESTLIB_WRONG: i32 = 1;
const TESTLIB_BROKEN: i32 = 3;

type Fields = Vec<Vec<u8>>;

pub fn main(kit: Kit) -> ! {
    failure::capture_panics();
    let work = move || match &env::args_os().skip(1).collect::<Vec<OsString>>()[..] {
        [mode] if mode == wire::SERVE => serve(&kit),
        [mode, group, input, ..] if mode == wire::INTERACT => {
            interact(&kit.for_group(&group.to_string_lossy()), input.as_ref())
        }
        _ => {
            eprintln!("This is a problem's kit. `judge test` and `judge stress` run it.");
            2
        }
    };
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    process::exit(worker.ok().and_then(|worker| worker.join().ok()).unwrap_or(TESTLIB_BROKEN))
}

fn serve(kit: &Kit) -> i32 {
    while let Ok(request) = wire::receive(&mut io::stdin().lock()) {
        let (status, fields) = match answer(kit, &request) {
            Ok(fields) => (wire::DONE, fields),
            Err(Failure::Declined) => (wire::DECLINED, Vec::new()),
            Err(Failure::Wrong(reason)) => (wire::WRONG, vec![reason.into_bytes()]),
            Err(Failure::Broken(reason)) => (wire::BROKEN, vec![reason.into_bytes()]),
        };
        let reply: Vec<&[u8]> = [status].into_iter().chain(fields.iter().map(Vec::as_slice)).collect();
        if wire::send(&mut io::stdout().lock(), &reply).is_err() {
            break;
        }
    }
    0
}

fn answer(kit: &Kit, request: &[Vec<u8>]) -> Result<Fields, Failure> {
    let [verb, group, arguments @ ..] = request else { return Err(misunderstood()) };
    if verb == wire::OUTLINE {
        return Ok(vec![kit.outline().into_bytes()]);
    }
    let kit = kit.for_group(&String::from_utf8_lossy(group));
    match (verb.as_slice(), arguments) {
        (wire::DESCRIBE, []) => {
            let tools = [
                kit.generator.is_some(),
                kit.brute.is_some(),
                kit.checker.is_some(),
                kit.interactor.is_some(),
            ];
            Ok(vec![wire::pack(&tools.map(u64::from)), wire::pack(&[brute_reach(&kit) as u64])])
        }
        (wire::GENERATE | wire::RECORD, [recipe]) => {
            let recipe = Recipe::from_numbers(&wire::unpack(recipe)).ok_or_else(misunderstood)?;
            generate(&kit, recipe, verb == wire::RECORD)
        }
        (wire::BRUTE, [input]) => {
            let (_, brute) = kit.brute.ok_or(Failure::Declined)?;
            Ok(vec![with_line_end(catch(|| brute(&mut Reader::new(input.as_slice())))?)])
        }
        (wire::CHECK, [input, output, answer]) => {
            let [input, output, answer] = [input, output, answer].map(|path| String::from_utf8_lossy(path));
            check(&kit, Path::new(&*input), Path::new(&*output), Path::new(&*answer))
        }
        _ => Err(misunderstood()),
    }
}

fn brute_reach(kit: &Kit) -> usize {
    kit.brute.map_or(usize::MAX, |(size, _)| size)
}

fn generate(kit: &Kit, recipe: Recipe, record: bool) -> Result<Fields, Failure> {
    let generator = kit.generator.ok_or(Failure::Declined)?;
    let reach = brute_reach(kit);
    let mut source = Source::following(recipe, reach, record);
    let input = with_line_end(catch(|| generator(&mut source))?);
    let (largest, sum) = source.sizes_drawn();
    let mut fields = vec![input, wire::pack(&[largest, sum, u64::from(largest <= reach as u64)])];
    fields.extend(source.into_tape().map(|tape| wire::pack(&tape.to_numbers())));
    Ok(fields)
}

fn check(kit: &Kit, input: &Path, output: &Path, answer: &Path) -> Result<Fields, Failure> {
    let checker = kit.checker.as_ref().ok_or(Failure::Declined)?;
    let mut input = Reader::trusted("input", open(input)?);
    let mut output = Reader::of_solution(open(output)?);
    let mut answer =
        if answer == Path::new("") { Reader::unknown() } else { Reader::trusted("answer", open(answer)?) };
    let score = catch(|| checker(&mut input, &mut output, &mut answer))?.map_err(Failure::Wrong)?;
    catch(|| output.require_end())?;
    Ok(Vec::from_iter(score.map(String::into_bytes)))
}

fn interact(kit: &Kit, input: &Path) -> i32 {
    let dialogue = || {
        let interactor = kit.interactor.as_ref().ok_or(Failure::Declined)?;
        let mut input = Reader::trusted("input", open(input)?);
        let mut solution = Dialogue::over_standard_streams();
        let score = catch(|| interactor(&mut input, &mut solution))?.map_err(Failure::Wrong)?;
        io::stdout().write_all(&[wire::END_OF_DIALOGUE]).and_then(|()| io::stdout().flush()).ok();
        catch(|| solution.require_end()).map(|()| score)
    };
    let (status, message) = match dialogue() {
        Ok(None) => return 0,
        Ok(Some(score)) => (0, format!("points {score}")),
        Err(Failure::Wrong(reason)) => (TESTLIB_WRONG, reason),
        Err(Failure::Declined) => (TESTLIB_BROKEN, crate::wire::UNWRITTEN.to_owned()),
        Err(Failure::Broken(reason)) => (TESTLIB_BROKEN, reason),
    };
    eprintln!("{message}");
    status
}

fn open(path: &Path) -> Result<BufReader<File>, Failure> {
    let unreadable = |error| Failure::Broken(format!("cannot read {}: {error}", path.display()));
    File::open(path).map(BufReader::new).map_err(unreadable)
}

fn with_line_end(mut text: String) -> Vec<u8> {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text.into_bytes()
}

fn misunderstood() -> Failure {
    Failure::Broken("does not understand the request: `judge` and `kit` are different versions".to_owned())
}
