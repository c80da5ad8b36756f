"""Many games at once in NumPy. These restate the rules, and tests hold them to the engine."""
