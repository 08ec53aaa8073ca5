raise IOError, "from the library"
