mod archery;
mod playing;
mod practice;
