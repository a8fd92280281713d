mod files;
mod forms;
mod user;
mod words;
