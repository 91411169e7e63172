//! Turns the list of classes into `Class`, `Kind`, and the way from each to the class's file.

/// A line is `file: Class`, and then `=> Kind` if it takes part in a tick. `Kind(Type)` is made by
/// `Type::new(&Settings)`; a bare `Kind` is a unit struct of that name. Either implements `Behaviour`.
macro_rules! classes {
    (@behaviour $file:ident $kind:ident) => { $file::$kind };
    (@behaviour $file:ident $kind:ident $data:ident $type:ident) => { $data };
    (@option) => { None };
    (@option $value:expr) => { Some($value) };
    ($($file:ident: $class:ident $(=> $kind:ident $(($data:ident))?)?,)*) => {
        /// What a map says that a thing is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Class {
            $($class,)*
        }

        impl Class {
            pub const ALL: &[Self] = &[$(Self::$class,)*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$class => stringify!($file),)*
                }
            }

            #[inline]
            pub const fn spec(self) -> &'static ClassSpec {
                match self {
                    $(Self::$class => &$file::SPEC,)*
                }
            }
        }

        /// A class that takes part in a tick, with its settings.
        #[derive(Clone, Copy, Debug)]
        pub enum Kind {
            $($($kind $(($file::$data))?,)?)*
        }

        impl Kind {
            pub(super) fn of(item: &Item) -> Option<Self> {
                match item.class {
                    $(Class::$class => classes!(@option $(Self::$kind $(($file::$data::new(&item.settings)))?)?),)*
                }
            }
        }

        /// A `match` on a `Kind`, with the same body for each class's `Behaviour` and `ClassSpec`.
        macro_rules! ask {
            ($asked:expr, |$it:pat_param, $spec:pat_param| $body:expr) => {
                match $asked {
                    $($(Kind::$kind $((data @ $file::$data { .. }))? => {
                        let ($it, $spec) = (classes!(@behaviour $file $kind $(data $data)?), &$file::SPEC);
                        $body
                    })?)*
                }
            };
        }
    };
}

pub(super) use classes;
