//! The hero's save on this device.
//!
//! Saves go to two files in turn, so the one before the last is always there to fall back on.

use parlour_games::ghost_dungeon::{Career, Save, SaveError};

const FILES: [&str; 2] = ["dungeon-a.json", "dungeon-b.json"];
const REPLACED: &str = "dungeon-replaced.json";

pub trait Storage {
    fn read(&self, file: &str) -> Option<String>;
    fn write(&self, file: &str, contents: &str) -> Result<(), String>;
    fn remove(&self, file: &str) -> Result<(), String>;
}

pub struct Keeper<S> {
    storage: S,
    number: u64,
    /// Which file the next save goes to.
    next: usize,
    /// Each file as this window last saw it.
    known: [Option<String>; 2],
}

pub struct Opened<S> {
    pub keeper: Keeper<S>,
    /// `None` on a device with no hero, or none that can be read.
    pub career: Option<Career>,
    /// What was wrong with a save, and the file in which it is now kept.
    pub damage: Option<(SaveError, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unopened {
    NewerFormat(u32),
    /// A damaged save could not be kept aside, and so must not be written over.
    NoSpace(String),
}

impl<S: Storage> Keeper<S> {
    /// `now` names a file that is kept aside.
    pub fn open(storage: S, now: u64) -> Result<Opened<S>, Unopened> {
        let mut known = FILES.map(|file| storage.read(file));
        let saves = known.each_ref().map(|text| text.as_deref().map(Save::read));
        for save in &saves {
            if let Some(Err(SaveError::NewerFormat(format))) = save {
                return Err(Unopened::NewerFormat(*format));
            }
        }
        let (mut good, mut damage) = (Vec::new(), None);
        for (index, save) in saves.into_iter().enumerate() {
            match save {
                Some(Ok(save)) => good.push((index, save)),
                Some(Err(cause)) => {
                    let aside = FILES[index].replace(".json", &format!(".unreadable-{now}.json"));
                    let kept = storage.write(&aside, &known[index].take().unwrap_or_default());
                    kept.and_then(|()| storage.remove(FILES[index]))
                        .map_err(Unopened::NoSpace)?;
                    damage = Some((cause, aside));
                }
                None => {}
            }
        }
        let latest = good.into_iter().max_by_key(|(_, save)| save.number);
        let (next, number) = latest
            .as_ref()
            .map_or((0, 0), |(index, save)| (1 - index, save.number));
        Ok(Opened {
            keeper: Self {
                storage,
                number,
                next,
                known,
            },
            career: latest.map(|(_, save)| save.career),
            damage,
        })
    }

    /// Whether another window has played on. Its first save went where this one's next would.
    pub fn is_stale(&self) -> bool {
        self.storage.read(FILES[self.next]) != self.known[self.next]
    }

    pub fn save(&mut self, career: &Career) -> Result<(), String> {
        let number = self.number.saturating_add(1);
        let text = Save::write(number, career);
        self.storage.write(FILES[self.next], &text)?;
        self.known[self.next] = Some(text);
        (self.number, self.next) = (number, 1 - self.next);
        Ok(())
    }

    /// Saves an imported career, once the one that it replaces is safe.
    pub fn replace(&mut self, old: &Career, new: &Career) -> Result<(), String> {
        self.storage.write(REPLACED, &Save::write(0, old))?;
        self.save(new)
    }

    pub fn replaced(&self) -> Option<Career> {
        Some(Save::read(&self.storage.read(REPLACED)?).ok()?.career)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;

    use parlour_games::Seed;
    use parlour_games::ghost_dungeon::Move;

    use super::*;

    #[derive(Default)]
    struct Disk {
        files: RefCell<BTreeMap<String, String>>,
        is_full: Cell<bool>,
    }

    impl Storage for &Disk {
        fn read(&self, file: &str) -> Option<String> {
            self.files.borrow().get(file).cloned()
        }

        fn write(&self, file: &str, contents: &str) -> Result<(), String> {
            if self.is_full.get() {
                return Err("full".to_owned());
            }
            self.files
                .borrow_mut()
                .insert(file.to_owned(), contents.to_owned());
            Ok(())
        }

        fn remove(&self, file: &str) -> Result<(), String> {
            self.files.borrow_mut().remove(file);
            Ok(())
        }
    }

    /// Saves after each of this many steps.
    fn walk(disk: &Disk, steps: u32) -> Career {
        let Opened {
            mut keeper, career, ..
        } = Keeper::open(disk, 0).unwrap();
        let mut career = career.unwrap_or_else(|| Career::new(Seed::from_number(1)));
        career.set_out(Seed::from_number(1));
        for _ in 0..steps {
            let step = career
                .moves()
                .into_iter()
                .find(|chosen| matches!(chosen, Move::Step { .. }));
            career.play(step.unwrap()).unwrap();
            keeper.save(&career).unwrap();
        }
        career
    }

    fn steps(career: Option<Career>) -> Option<u32> {
        Some(career?.view()?.tally.steps)
    }

    #[test]
    fn the_latest_save_opens_whichever_file_it_is_in() {
        let disk = Disk::default();
        for taken in 1..=3 {
            walk(&disk, 1);
            let opened = Keeper::open(&disk, 0).unwrap();
            assert_eq!((steps(opened.career), opened.damage), (Some(taken), None));
        }
    }

    #[test]
    fn a_damaged_save_is_kept_aside_and_the_one_before_opens() {
        let disk = Disk::default();
        walk(&disk, 3);
        let torn = (&disk).read(FILES[0]).unwrap()[..200].to_owned();
        (&disk).write(FILES[0], &torn).unwrap();

        let opened = Keeper::open(&disk, 7).unwrap();
        assert_eq!(steps(opened.career), Some(2));
        assert_eq!(opened.damage.unwrap().1, "dungeon-a.unreadable-7.json");
        walk(&disk, 2);
        assert_eq!((&disk).read("dungeon-a.unreadable-7.json"), Some(torn));
        assert_eq!(Keeper::open(&disk, 8).unwrap().damage, None);
    }

    #[test]
    fn a_save_that_is_newer_or_cannot_be_kept_aside_is_left_as_it_is() {
        let newer = r#"{"game":"ghost-dungeon","format":2}"#;
        for (text, refusal) in [
            (newer, Unopened::NewerFormat(2)),
            ("{", Unopened::NoSpace("full".to_owned())),
        ] {
            let disk = Disk::default();
            (&disk).write(FILES[1], text).unwrap();
            disk.is_full.set(true);
            assert_eq!(Keeper::open(&disk, 0).err(), Some(refusal));
            assert_eq!((&disk).read(FILES[1]).as_deref(), Some(text));
        }
    }

    #[test]
    fn a_window_notices_that_another_has_played_on() {
        for elsewhere in 1..=2 {
            let disk = Disk::default();
            walk(&disk, 2);
            let keeper = Keeper::open(&disk, 0).unwrap().keeper;
            assert!(!keeper.is_stale());
            walk(&disk, elsewhere);
            assert!(keeper.is_stale());
        }
    }

    #[test]
    fn an_import_keeps_the_hero_that_it_replaces() {
        let disk = Disk::default();
        let old = walk(&disk, 2);
        let mut keeper = Keeper::open(&disk, 0).unwrap().keeper;
        keeper.replace(&old, &walk(&Disk::default(), 1)).unwrap();
        assert_eq!(steps(Keeper::open(&disk, 0).unwrap().career), Some(1));
        assert_eq!(steps(keeper.replaced()), Some(2));
    }
}
