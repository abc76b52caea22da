"""What every game is built from: chance, shapes, asks and a stack of steps."""
