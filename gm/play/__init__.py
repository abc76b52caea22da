"""The one way to play a table, for every frontend and test."""
