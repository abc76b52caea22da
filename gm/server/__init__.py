"""Tables that are always there, for any frontend that serves several people and may run as several workers."""
