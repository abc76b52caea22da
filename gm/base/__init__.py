"""Text, files, errors and language, which all the rest is built on."""
