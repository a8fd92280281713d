mod autosaving;
mod continuing;
mod damage;
mod named_saves;
mod support;
